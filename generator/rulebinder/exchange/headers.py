"""Telling a grid's titles, its header and its body apart."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from ..core.base.names import field_name, slugify
from ..core.base.numerals import parse_number
from ..core.base.ranges import parse_range
from ..errors import UserError
from ..loader.printed_tables import die_in
from .grids import Grid, Row, tidied
from .incoming import Incoming

# Words that head a column wherever they stand, and those that do so at a row's start.
_HEADINGS = {"name", "title", "result", "description", "desc", "text", "roll", "weight", "effect"}
_HEADINGS |= {"type", "level", "cost", "price", "notes", "summary", "category", "outcome", "id"}
_HEADINGS |= {"nom", "nombre", "nome", "naam", "namn", "navn", "nazwa", "ergebnis", "resultat"}
_FIRST_HEADINGS = {"item", "creature", "monster", "spell", "weapon", "skill", "term", "npc"}
_FIRST_HEADINGS |= {"encounter", "event", "entry", "condition", "class", "ability", "location"}
_FIGURE = re.compile(r"[-+−$£€]*(?:[0-9]|d[0-9%])|(?:yes|no|true|false)$", re.I)


class Parts(NamedTuple):
    titles: list[Row]
    header: Row | None
    body: list[Row]


def parts_of(grid: Grid, known: Collection[str], incoming: Incoming) -> Parts:
    """`known` are field names that would be headings here, such as the kind's own."""
    start = 0 if grid.is_markdown else _first_full_row(grid.rows)
    first, *rest = grid.rows[start:]
    headed = _is_header(first.cells, rest, known) if grid.headed is None else grid.headed
    if headed is None:
        raise UserError(
            f'{grid.at(first)}: is "{", ".join(first.filled)[:60]}" a header, or the first row? '
            "Say which, with --header or --no-header."
        )
    if not headed:
        start = 0 if grid.headed is False else start
        return Parts(grid.rows[:start], None, grid.rows[start:])
    if rest and not grid.is_markdown and _continues_header(first.cells, rest):
        incoming.notes.append(f"Read {rest[0].quoted} as a part of the header.")
        first, rest = Row(first.line, joined_headings(first.cells, rest[0].cells)), rest[1:]
    elif start and _groups_headings(grid.rows[start - 1].cells):
        start -= 1
        first = Row(first.line, joined_headings(grid.rows[start].cells, first.cells))
    return Parts(grid.rows[:start], first, rest)


def stacked(grid: Grid) -> list[Grid]:
    """The tables of a grid that holds one under another, each under a header of its own."""
    rows = grid.rows
    top = _first_full_row(rows)
    starts = [0]
    for at in range(top + 2, len(rows) - 1) if len(grid.letters) > 1 else ():
        if _starts_table(rows[at - 2 : at + 2], rows[top].cells):
            titled = len(rows[at - 1].filled) == 1 and rows[at - 1].line > rows[at - 2].line + 1
            starts.append(at - 1 if titled else at)
    if len(starts) == 1:
        return [grid]
    pieces = []
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        piece = tidied(grid.file, rows[start:end])
        letters = [
            c for at, c in enumerate(grid.letters) if any(r.cells[at] for r in rows[start:end])
        ]
        pieces.append(replace(grid, rows=piece.rows, letters=letters))
    return pieces


def _starts_table(rows: list[Row], header: list[str]) -> bool:
    """Whether the third of these four rows is a header."""
    second_above, above, row, below = rows
    if die_in(row.cells[0]) and die_in(header[0]):
        return parse_range(below.cells[0]) is not None
    titled = len(above.filled) == 1 and above.line > second_above.line + 1
    stands_apart = titled or row.line > above.line + 1
    if stands_apart and die_in(row.cells[0]) and below.cells[0].lstrip("0").startswith("1"):
        return not die_in(below.cells[0])
    is_heading = field_name(row.cells[0]) in _HEADINGS | _FIRST_HEADINGS and len(row.filled) > 1
    in_words = row.cells == header or not any(map(_FIGURE.match, row.cells))
    return is_heading and in_words and (stands_apart or row.cells[0] == header[0])


def without_total(body: list[Row], incoming: Incoming) -> list[Row]:
    if len(body) < 2 or not _is_total(body[-1], body[:-1]):
        return body
    incoming.leave_out("row", [body[-1].quoted], " of totals")
    return body[:-1]


def joined_headings(upper: list[str], lower: list[str]) -> list[str]:
    pairs = zip(upper, lower, strict=True)
    return [" ".join(dict.fromkeys(cell for cell in pair if cell.strip("-–—"))) for pair in pairs]


def _is_total(row: Row, above: list[Row]) -> bool:
    """An entry may be called Total too, but then it has words of its own or adds nothing up."""
    label, *figures = row.filled
    if slugify(label) not in ("total", "totals", "grand-total", "sum"):
        return False
    sums = (
        parse_number(cell) == sum(parse_number(other.cells[at]) or 0 for other in above)
        for at, cell in enumerate(row.cells)
    )
    return any(sums) or not any(cell[0].isalpha() for cell in figures)


def _first_full_row(rows: list[Row]) -> int:
    """The first row that names a name column, or else the first that is mostly full."""
    widths = [len(row.filled) for row in rows[:20]]
    full = [at for at, width in enumerate(widths) if width > max(widths) / 2]
    # "Title: My spells" over a table is a label and its value.
    headers = [
        at
        for at, row in enumerate(rows[:20])
        if "name" in map(field_name, row.cells) and not row.cells[0].endswith(":")
    ]
    # An entry may be called Name, but then it has figures beside it.
    headers = [
        at
        for at in headers
        if at <= full[0]
        or not any(map(_FIGURE.match, rows[at].cells))
        or widths[at] > widths[full[0]]
    ]
    return next((at for at in headers if at in full or at < full[0]), full[0])


def _is_header(cells: list[str], body: list[Row], known: Collection[str]) -> bool | None:
    """None where nothing tells."""
    columns = [[row.cells[at] for row in body[:200] if row.cells[at]] for at in range(len(cells))]
    pairs = [(cell, column) for cell, column in zip(cells, columns, strict=True) if cell]
    for at, (cell, column) in enumerate(pairs):
        name = field_name(cell)
        words = {*_HEADINGS, *known, *(_FIRST_HEADINGS if at == 0 else ())}
        if {name, name.removesuffix("s"), f"{name}s"} & words and cell not in column[1:]:
            return True
    if len(cells) == 1:
        return False
    figures = [cell for cell, column in pairs if column and all(map(_FIGURE.match, column))]
    if figures:
        return not all(map(_FIGURE.match, figures))
    if any(cell in column for cell, column in pairs):
        return False
    # A header is in one letter case throughout, whatever its columns are in.
    cases = [(cell[0].islower(), {one[0].islower() for one in column}) for cell, column in pairs]
    if len({lower for lower, _ in cases}) > 1:
        return False if all(lower in below for lower, below in cases) else None
    return True if len(body) > 1 and any(below == {not lower} for lower, below in cases) else None


def _continues_header(header: list[str], body: list[Row]) -> bool:
    """A second row of headings or of units has no name of its own, and words above figures."""
    second, *rest = body
    if second.cells[0] not in ("", header[0]) or not rest or second.cells == header:
        return False
    over_figures = [
        cell for at, cell in enumerate(second.cells) if cell and _FIGURE.match(rest[0].cells[at])
    ]
    return bool(over_figures) and not any(re.search("[0-9]", cell) for cell in second.filled)


def _groups_headings(above: list[str]) -> bool:
    """A heading merged across columns stands in each, where a title stands once."""
    filled = [cell for cell in above if cell]
    return not above[0] and len(set(filled)) < len(filled)
