"""Records from the rows under a header."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from ..core.base.names import field_name, slugify
from ..core.data.text import plain
from ..errors import UserError
from .damage import refuse_damage
from .grids import Grid, Row
from .headers import parts_of, without_total
from .incoming import Incoming, Plain


@dataclass
class Records:
    values: list[Plain]
    places: list[str]  # where each stands in its file
    title: str = ""
    # Which of `1,200` and `1.200` this format writes as English does, where no number tells.
    usual_marks: str = ""


def records_in(grids: list[Grid], known: Collection[str], incoming: Incoming) -> list[Records]:
    """Tables with the same headings are one list, and the others are kept apart."""
    alike: dict[frozenset[str], list[Records]] = {}
    for grid in grids:
        found = _under_header(grid, known, incoming)
        if found.values:
            alike.setdefault(frozenset(map(field_name, found.values[0])), []).append(found)
    if not alike:
        raise UserError(f"{grids[0].file} has a header, but no records under it.")
    for headings, (first, *rest) in alike.items():
        if len({one.title for one in (first, *rest)}) > 1 and "section" not in headings:
            for one in (first, *rest):
                one.values = [record | {"Section": one.title} for record in one.values]
        for one in rest:
            first.values += one.values
            first.places += one.places
    return [first for first, *_ in alike.values()]


def _under_header(grid: Grid, known: Collection[str], incoming: Incoming) -> Records:
    titles, header, body = parts_of(grid, known, incoming)
    incoming.leave_out("line", (row.quoted for row in titles), " above the table")
    if header:
        written = [plain(cell) if grid.is_markdown else cell for cell in header.cells]
        _refuse_long_rows(grid, header, body)
        body = [row for row in body if row.cells != header.cells]
    else:
        written = [""] * len(grid.letters)
        incoming.notes.append("There is no header, so the columns are numbered.")
    body = without_total(body, incoming)
    refuse_damage(grid, written, body)
    headings: dict[str, str] = {}
    for at, cell in enumerate(written, 1):
        heading = " ".join(cell.split()) if slugify(cell) else f"Column {at} {cell}".strip()
        heading = f"{heading} {at}" if field_name(heading) in headings else heading
        headings[field_name(heading)] = heading
    return Records(
        [dict(zip(headings.values(), row.cells, strict=True)) for row in body],
        [grid.at(row) for row in body],
        grid.title or (titles[-1].filled[0] if titles else ""),
        "" if grid.separator in (";", "\t") else ",",
    )


def _refuse_long_rows(grid: Grid, header: Row, body: list[Row]) -> None:
    last = max(at for at, cell in enumerate(header.cells) if cell)
    for row in body:
        if any(row.cells[last + 1 :]):
            raise UserError(
                f"{grid.at(row)}: this row has more cells than the header on line {header.line}. "
                "Give every column a heading, or quote a value that holds the separator."
            )
