"""Grids from CSV, TSV and Markdown."""

from __future__ import annotations

import csv
import io
import re
import textwrap
from collections import Counter
from dataclasses import replace

from markdown_it.rules_block.table import escapedSplit

from ..compiler.problems import Problems
from ..core.base.model import Location
from ..core.data.text import plain
from ..errors import UserError
from ..loader.files import FILE_BYTES
from ..loader.hidden import without_hidden
from ..loader.markdown import MARKDOWN
from ..loader.printed_tables import is_rule, markdown_cells
from .grids import Grid, tidied
from .headers import stacked
from .incoming import Incoming
from .pasted import pasted_grids

_FENCE = re.compile(r"^[ \t]*(?:```|~~~)[\w -]*$", re.M)


def unfenced(text: str) -> str:
    """Without the fences that a table has when it is copied from a chat or a forum."""
    return textwrap.dedent(_FENCE.sub("", text)) if _FENCE.match(text.lstrip()) else text


def without_comments(text: str, file: str, incoming: Incoming) -> str:
    """A row that its author commented out must not come back as an entry, and be published."""
    shown = without_hidden(text, Location(file), Problems())
    kept = set(shown.split("\n"))
    cut = (n for n, line in enumerate(text.split("\n"), 1) if line.strip() and line not in kept)
    incoming.leave_out("line", cut, ", in whole or in part, as comments and hidden text")
    return shown


def delimited_grid(text: str, file: str, separators: str = "\t;,|") -> Grid:
    csv.field_size_limit(FILE_BYTES)
    stated = re.match(r"sep=(.)\n", text)
    separator = stated[1] if stated else max(separators, key=lambda one: _fit(text, one))
    text = "\n" + text[stated.end() :] if stated else text
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if not is_rule([cell.strip() for cell in cells]):
                rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{file}:{line}: a quote in this row isn't closed properly.") from error
    return replace(tidied(file, rows), separator=separator)


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How many of the first rows this separator cuts into one same number of cells."""
    rows = list(csv.reader(io.StringIO(text[:100_000]), delimiter=separator, skipinitialspace=True))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if separator != "\t" and widths.total() <= sum(map(any, rows)) / 3:
        return (0, separator == ",")  # a mark in a few rows of a single column
    return max(((count, width) for width, count in widths.items()), default=(0, separator == ","))


def markdown_grids(text: str, file: str, incoming: Incoming) -> list[Grid]:
    """Each table, titled with the heading above it. Empty if there is none."""
    text = textwrap.dedent(text)
    lines = text.split("\n")
    tokens = MARKDOWN.parse(text) if "|" in text else []
    grids: list[Grid] = []
    read: set[int] = set()
    title, title_line = "", 0
    for at, token in enumerate(tokens):
        if token.type == "heading_open" and token.map:
            title, title_line = plain(tokens[at + 1].content), token.map[0] + 1
        for cells in markdown_cells(tokens, at) if token.type == "table_open" else ():
            rows = {
                line: _whole_row(row, lines[line - 1], f"{file}:{line}")
                for line, row in cells.items()
                if "|" in lines[line - 1]
            }
            read |= {*rows, min(rows, default=0) + 1, title_line}
            if any(map(any, rows.values())):
                grid = tidied(file, rows.items())
                # Markdown needs a header, so some leave it blank and put theirs in bold below.
                top = grid.rows[0]
                headed = top.line == min(rows) or all(cell[:2] == "**" for cell in top.filled)
                grids.append(replace(grid, title=title, headed=headed, is_markdown=True))
    if grids:
        unread = [n for n, line in enumerate(lines, 1) if line.strip() and n not in read]
        quoted = (
            f'line {n} ("{textwrap.shorten(lines[n - 1], 30, placeholder="…")}")' for n in unread
        )
        incoming.leave_out("line", quoted, " outside the tables")
    return grids


def _whole_row(cells: list[str], written: str, place: str) -> list[str]:
    """Markdown drops the cells past its header's last, without a word."""
    if len(escapedSplit(written.strip().lstrip("> ").removeprefix("|").rstrip("| \t"))) > len(
        cells
    ):
        raise UserError(
            f"{place}: this row has more cells than its header. Write a bar inside a cell as \\|, "
            "and leave a blank line between tables."
        )
    return cells


def text_grids(text: str, file: str, into: Incoming, *, as_table: bool) -> list[Grid]:
    """From text that no file name gives the shape of: Markdown, cells, or a book's lines."""
    text = without_comments(text, file, into)
    lines = [line for line in text.split("\n") if line.strip()]
    grids = markdown_grids(text, file, into)
    if not grids and sum("|" in line for line in lines) > len(lines) / 2:
        grids = stacked(delimited_grid(text, file, "|"))
    elif not grids:
        grids = pasted_grids(text, file, into) if as_table else stacked(delimited_grid(text, file))
    return grids
