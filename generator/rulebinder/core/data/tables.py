"""Which row a total or a name finds, and how likely each row is."""

from __future__ import annotations

from fractions import Fraction

from ..base.errors import ToolError
from ..base.model import Entry, Row, Table
from ..base.names import suggestion
from ..base.numerals import format_number, parse_number
from ..base.values import Choice, Number
from ..dice import ways_to_roll
from .display import show
from .text import plain


def row_at(table: Table, total: Number) -> int | None:
    """The index of the row that holds `total`."""
    for index, row in enumerate(table.rows):
        for span in row.spans:
            if span.holds(total):
                return index
    return None


def rolled_row(entry: Entry, total: int) -> int:
    """As `row_at`, but a total past either end takes the end row."""
    table = require_roll(entry)
    index = row_at(table, total)
    if index is not None:
        return index
    ends = [
        (end, index)
        for index, row in enumerate(table.rows)
        for span in row.spans
        for end in span
        if end is not None
    ]
    if min(ends)[0] < total < max(ends)[0]:
        raise ToolError(f"{entry.name} has no row for {total}.")
    return (min(ends) if total < min(ends)[0] else max(ends))[1]


def find_row(entry: Entry, table: Table, key: Number | str) -> Row:
    """The row for a number, or for a row's id, name or first cell."""
    if not isinstance(key, str):
        if table.shape == "ranged" and isinstance(key, int):
            return table.rows[rolled_row(entry, key)]
        index = row_at(table, key)
        if index is not None:
            return table.rows[index]
        key = format_number(key)
    if exact := next((row for row in table.rows if row.id == key), None):
        return exact
    wanted = Choice(key)
    for name_of in (lambda row: row.id, lambda row: Choice(plain(row.key)), first_words):
        for row in table.rows:
            if Choice(name_of(row)) == wanted:
                return row
    number = parse_number(key)
    if number is not None and (index := row_at(table, number)) is not None:
        return table.rows[index]
    known = [plain(row.key) or first_words(row) for row in table.rows]
    raise ToolError(f'{entry.name} has no row for "{key[:80]}".{suggestion(key, known)}')


def first_words(row: Row) -> str:
    return plain(show(next((cell for cell in row.cells.values() if cell is not None), "")))


def require_roll(entry: Entry) -> Table:
    table = entry.table
    if not (table and table.rollable):
        raise ToolError(f"{entry.name} is for looking up, and has no roll.")
    return table


def row_weights(entry: Entry, modifier: int = 0) -> list[int]:
    table = require_roll(entry)
    if table.shape == "weighted":
        return [row.weight for row in table.rows]
    ways = ways_to_roll(table.roll)
    # Most rows of a long table are single totals, and searching for each would be quadratic.
    singles = {
        span.low: index
        for index, row in enumerate(table.rows)
        for span in row.spans
        if span.low == span.high
    }
    weights = [0] * len(table.rows)
    for total, weight in ways.items():
        index = singles.get(total + modifier)
        weights[rolled_row(entry, total + modifier) if index is None else index] += weight
    return weights


def row_chances(entry: Entry, modifier: int = 0) -> list[Fraction]:
    weights = row_weights(entry, modifier)
    everything = sum(weights)
    return [Fraction(weight, everything) for weight in weights]
