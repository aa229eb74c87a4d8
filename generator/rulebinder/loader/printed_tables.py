"""Tables as books print them: in halves, side by side, or one straight under another."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, count, pairwise

from markdown_it.token import Token

from ..compiler import coverage
from ..compiler.drafts import Draft
from ..compiler.nodes import Items, Node, Pairs
from ..compiler.problems import Problems
from ..core.base.errors import RulesError
from ..core.base.model import TABLES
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


class ChapterTables:
    """Gives a chapter's tables their ids, which are their addresses."""

    def __init__(self) -> None:
        self.drafts: dict[str, Draft] = {}
        self._numbered: list[str] = []

    def add(self, heading: str, tables: list[tuple[str, Pairs]]) -> list[Draft]:
        """The first is numbered among those of its heading, and the rest take their labels."""
        stem = heading[:76]
        taken = sum(table_id.startswith(stem) for table_id in self._numbered)
        self._numbered.append(f"{stem}-{taken + 1}" if taken else stem)
        added: list[Draft] = []
        for label, table in tables:
            wanted = (
                slugify(f"{stem[:55]} {label}")[:76].strip("-") if added else self._numbered[-1]
            )
            ids = chain([wanted], (f"{wanted}-{n}" for n in count(2)))
            table_id = next(one for one in ids if one not in self.drafts)
            self.drafts[table_id] = Draft(TABLES, table_id, table, table)
            added.append(self.drafts[table_id])
        return added


def rollable_tables(
    place: Node, printed: list[dict[int, list[str]]], name: str, problems: Problems
) -> list[tuple[str, Pairs]]:
    """What a chapter's table rolls as, each with its first column's label. All, or none."""
    parts = [
        [[row[at] for at in half] for half in halves for row in cells[half != halves[0] :]]
        for cells in (list(rows.values()) for rows in printed)
        for halves in side_by_side(cells)
    ]
    tables: list[tuple[str, Pairs]] = []
    for header, *rows in parts:
        # A table under a wider one has empty cells to fill the width.
        while (
            len(parts) > 1 and header and not any(row[len(header) - 1] for row in (header, *rows))
        ):
            header = header[:-1]
        rows = [row[: len(header)] for row in rows if any(row)]
        keys = _table_keys(place, header, rows, problems) if len(header) > 1 and rows else None
        if keys is None:
            return []
        label = next(column_labels(header[1:]))
        keys["name"] = place.beside(f"{name}: {label}" if len(parts) > 1 else name)
        if len(parts) > 1 and not tables:
            keys["aliases"] = Items(place, [place.beside(name)])
        tables.append((label, Pairs(place, [(place.beside(k), v) for k, v in keys.items()])))
    return tables


def _table_keys(
    place: Node, header: list[str], rows: Cells, problems: Problems
) -> dict[str, Node] | None:
    if not (roll := die_in(header[0])):
        return None
    try:
        zeros = coverage.zeros_of(roll, modified=False)
    except RulesError:
        return None
    keyed = [(key, parse_range(key, zeros) or ()) for key in (row[0].strip("*_") for row in rows)]
    for _, fault in coverage.faults(roll, keyed, modified=False):
        problems.warn(place.at, f"This table stays as it is, with no roll button. {fault}")
        return None
    written = [
        (
            place.beside(key),
            Items(place, [place.beside(re.sub(r"<br ?/?>", " ", cell)) for cell in row[1:]]),
        )
        for (key, _), row in zip(keyed, rows, strict=True)
    ]
    return {
        "roll": place.beside(roll),
        "columns": Items(place, [place.beside(label) for label in column_labels(header[1:])]),
        "rows": Pairs(place, list(written)),
    }
