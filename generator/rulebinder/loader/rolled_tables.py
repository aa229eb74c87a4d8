"""What a printed table rolls as, or why it doesn't."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..core.base.ranges import parse_range
from . import table_layouts as layouts
from .printed_tables import Cells, column_labels, die_in, side_by_side
from .table_keys import (
    Context,
    Refusal,
    dice_for,
    dice_named,
    fault_in,
    heads_a_roll,
    key_in,
    words_in,
)
from .table_mending import mended

_EACH_COLUMN = re.compile(
    r"(?i)\b(?:each|per|every|both|all(?: \w+)?) (?:of the \w* ?)?columns?\b"
    r"|\broll\w*\b[^.\n]{0,40}\b(?:separately|independently|once for each|twice and combine)\b"
)
_FIGURE = re.compile(r"[^\w]*[0-9][0-9\W]*(?:[^\W0-9]{1,3}\.?)?[0-9\W]*|\W*")


class Rolled(NamedTuple):
    roll: str  # empty if the rows are equally likely
    columns: list[str]
    rows: Cells  # each starts with its key
    is_modified: bool = False
    lost: str = ""  # the totals that had no row, and so are gaps

    def each_column(self) -> list[Rolled]:
        return [
            self._replace(columns=[label], rows=[[row[0], row[at]] for row in self.rows])
            for at, label in enumerate(self.columns, 1)
        ]


class Reading(NamedTuple):
    tables: list[Rolled]
    refusal: Refusal | None = None  # only for a table that has numbers, or names dice
    title: str = ""  # from a row above the header
    rest: Sequence[list[str]] = ()  # columns beside the tables
    notes: Sequence[str] = ()  # rows that are no results


def read_headed(cells: Cells) -> list[Rolled]:
    """The plainest sort, which needs no judgement: the first heading is a die that fits."""
    tables = []
    for halves in side_by_side(cells):
        header = [cells[0][at] for at in halves[0]]
        rows = [[row[at] for at in half] for half in halves for row in cells[1:]]
        rows = [[row[0].strip("*_"), *row[1:]] for row in rows if any(row)]
        roll = die_in(header[0]) if len(header) > 1 and rows else None
        if not roll or fault_in(roll, layouts.column(rows, 0)):
            return []
        tables.append(Rolled(roll, [*column_labels(header[1:])], rows))
    return tables


def read_stacked(stacked: list[Cells], context: Context) -> Reading:
    """Tables with no blank line between them, which roll together or not at all."""
    readings = [one for cells in stacked for one in _read_pieces(cells, context)]
    for at, reading in enumerate(readings):
        if not reading.tables or (at and reading.rest):
            return Reading([], reading.refusal)
    return readings[0]._replace(
        tables=[table for reading in readings for table in reading.tables],
        notes=[note for reading in readings for note in reading.notes],
    )


def _read_pieces(cells: Cells, context: Context) -> list[Reading]:
    """A header among the rows may start another table, with no row of dashes under it."""
    whole = read_table(cells, context)
    if whole.tables:
        return [whole]
    starts = [
        at
        for at in range(2, len(cells) - 1)
        if heads_a_roll(cells[at][0]) and key_in(cells[at + 1][0]) and key_in(cells[at - 1][0])
    ]
    pieces = pairwise([0, *starts, len(cells)])
    return [read_table(cells[start:end], context) for start, end in pieces] if starts else [whole]


def read_table(cells: Cells, context: Context) -> Reading:
    """All the tables that stand in these cells, or none."""
    titles, cells = layouts.with_header(cells)
    if len(cells) < 2:
        return Reading([])
    title = words_in(" ".join(titles))
    context = context._replace(heading=f"{title}\n{context.heading}".strip())
    parts, rest = layouts.apart(layouts.upright(cells))
    if not parts:
        return _unnumbered(cells, context)
    tables: list[Rolled] = []
    notes: list[str] = []
    for header, *rows in parts:
        table = _numbered(header, rows, context, notes)
        if isinstance(table, Refusal):
            return Reading([], table)
        alone = rolls_each_column(table, header, context)
        tables += table.each_column() if alone else [table]
    return Reading(tables, None, title, rest, notes)


def rolls_each_column(table: Rolled, header: list[str], context: Context) -> bool:
    if len(table.columns) < 2:
        return False
    as_many_dice = f"{len(table.columns)}{table.roll.lower().removeprefix('1')}"
    return bool(
        _EACH_COLUMN.search(f"{context.near}\n{header[0]}")
        or all(table.roll in dice_named(cell) for cell in header[1:])
        or as_many_dice in dice_named(context.heading.lower())
    )


def _numbered(
    header: list[str], printed: Cells, context: Context, notes: list[str]
) -> Rolled | Refusal:
    is_meant = heads_a_roll(header[0])
    rows: Cells = []
    stray = ""
    for first, *cells in filter(any, printed):
        if key := key_in(first):
            rows.append([key, *cells])
        elif not any(words_in(cell).strip("-–—") for cell in cells):
            notes += [first] if words_in(first).strip("-–—") else []
        elif rows and not words_in(first):
            rows[-1][1:] = [_joined(*pair) for pair in zip(rows[-1][1:], cells, strict=True)]
        elif words_in(first).strip("-–—"):
            stray = stray or words_in(first)
        else:
            notes.append(" ".join(filter(None, ["—" * bool(first), *cells])))
    if len(header) < 2 or not rows:
        return Refusal("It has no results beside its numbers.", is_meant)
    keys = layouts.as_digits(layouts.column(rows, 0))
    has_words = not all(_FIGURE.fullmatch(words_in(cell)) for row in rows for cell in row[1:])
    # A blank corner leaves the dice to the headings beside it, as in "Effect (d6)".
    beside = [cell for cell in header[1:] if dice_named(cell)] if not header[0] else []
    context = context._replace(heading="\n".join([*beside, context.heading]))
    dice = dice_for(header[0], keys, has_words, context)
    labels = [*column_labels([words_in(cell) for cell in header[1:]])]
    if isinstance(dice, Refusal) and not stray:
        for roll in dice_named(header[0])[:1] or dice_named(context.heading)[: dice.is_fault]:
            if whole := mended(roll, rows):
                return Rolled(roll, labels, whole[0], lost=whole[1])
    if isinstance(dice, Refusal) and not (stray and is_meant):
        return dice
    if stray or isinstance(dice, Refusal):
        return Refusal(f'The row "{stray[:40]}" starts with no number.', is_meant)
    rows = [[key, *row[1:]] for key, row in zip(keys, rows, strict=True)]
    if _is_shuffled(keys):
        rows.sort(key=lambda row: _lowest(row[0]))
    return Rolled(dice.roll, labels, rows, dice.is_modified)


def _joined(above: str, below: str) -> str:
    return f"{above} {below}".strip()


def _lowest(key: str) -> int:
    return (parse_range(key) or [(0, 0)])[0][0] or 0


def _is_shuffled(keys: list[str]) -> bool:
    """As the halves of a table are when it is numbered across."""
    return all(key.isdigit() and int(key) for key in keys) and keys[:2] in (["1", "3"], ["1", "4"])


def _unnumbered(cells: Cells, context: Context) -> Reading:
    header, *rows = cells
    # A block id alone may be there only so that another note can embed the table.
    is_plain = len(header) == 1 or not any(re.search("[0-9]", cell) for row in rows for cell in row)
    if context.is_rolled or (context.has_block_id and is_plain and len(rows) > 1):
        labels = [*column_labels([words_in(cell) for cell in header])]
        return Reading([Rolled("", labels, [["", *row] for row in rows])])
    if die_in(header[0]) and len(rows) > 1:
        stray = next((words_in(row[0]) for row in rows if not key_in(row[0])), "")
        return Reading([], Refusal(f'The row "{stray[:40]}" starts with no number.', True))
    return Reading([])
