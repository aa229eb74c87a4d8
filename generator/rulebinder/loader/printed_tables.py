"""Tables as books print them: in halves, side by side, or one straight under another."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from markdown_it.token import Token

from ..compiler import coverage
from ..core.base.errors import RulesError
from ..core.base.names import slugify
from ..core.base.ranges import parse_range
from ..core.data.text import plain
from ..core.dice import parse

# A table's rows, with its header first.
Cells = list[list[str]]


def markdown_cells(tokens: list[Token], start: int) -> list[dict[int, list[str]]]:
    """The table that opens at `start`, as its cells by line.

    Markdown takes tables with no blank line between them for one, so there may be several.
    """
    rows: dict[int, list[str]] = {}
    for at in range(start, len(tokens)):
        token = tokens[at]
        if token.type == "table_close":
            break
        if token.type == "inline" and token.map:
            rows.setdefault(token.map[0] + 1, []).append(token.content)
    tables: list[dict[int, list[str]]] = [{}]
    for line, cells in rows.items():
        if is_rule(cells) and len(tables[-1]) > 2:
            tables.append(dict([tables[-1].popitem()]))
        else:
            tables[-1][line] = cells
    return tables


def is_rule(cells: list[str]) -> bool:
    """Whether this is the row of dashes under a header. A lone dash is a value: none."""
    return any(cells) and all(re.fullmatch(r"(:?-{2,}:?|:-:?|-:)?", cell) for cell in cells)


def die_in(heading: str) -> str | None:
    """The dice that a heading names: `d20`, `**1d6**` or `Roll (2d6)`."""
    dice = re.sub(r"(?i)\b(roll|result|die|dice)\b|[*_`():]", "", heading).strip()
    try:
        return dice if parse(dice).pools else None
    except RulesError:
        return None


def side_by_side(cells: Cells) -> list[list[list[int]]]:
    """Each table that stands across these rows, as the columns of each of its halves."""
    header, *rows = cells
    keys = [[row[at].strip("*_") for row in rows if row[at]] for at in range(len(header))]
    starts = [0]
    for at in range(2, len(header) - 1):
        ranged = sum(parse_range(key) is not None for key in keys[at]) > len(keys[at]) / 2
        headed = die_in(header[at]) or (header[at] and header[at] == header[0])
        unheaded = not header[at] and _counts_on(keys[starts[-1]], keys[at])
        if at > starts[-1] + 1 and ranged and (headed or unheaded):
            starts.append(at)
    if len(starts) == 1:
        return [[list(range(len(header)))]]
    tables: list[list[list[int]]] = []
    for start, end in pairwise([*starts, len(header)]):
        half = [at for at in range(start, end) if header[at] or keys[at]]
        first = tables[-1][0] if tables else []
        alike = len(first) == len(half) > 0 and header[start] in ("", header[first[0]])
        if alike and share_no_total(keys[first[0]], keys[start]):
            tables[-1].append(half)
        elif half:
            tables.append([half])
    return tables


def share_no_total(*columns: Iterable[str]) -> bool:
    """Whether these columns of ranges can be the parts of one table."""
    keyed = [(key, parse_range(key) or ()) for column in columns for key in column]
    return next(coverage.overlaps(keyed), None) is None


def _counts_on(before: list[str], after: list[str]) -> bool:
    last, first = (
        parse_range(keys[at]) if keys else None for keys, at in ((before, -1), (after, 0))
    )
    return bool(last and first and last[-1].high and first[0].low == last[-1].high + 1)


def column_labels(headings: list[str]) -> Iterator[str]:
    taken = {"then"}
    for number, heading in enumerate(headings, 1):
        label = plain(heading) if slugify(heading) else "Result"
        yield f"{label} {number}" if slugify(label) in taken else label
        taken.add(slugify(label))
