"""A formula's values as the numbers, dice or words that an operator needs, and their limits."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

from ..base import limits
from ..base.errors import FormulaError, LimitError, ToolError
from ..base.numerals import parse_number
from ..base.values import Choice, Number
from ..data.display import show
from ..data.records import Record
from ..data.row_text import RowText
from ..data.text import plain
from ..dice import is_dice

Made = TypeVar("Made")


class _Skipped:
    def __bool__(self) -> bool:
        return False


# A value that `when` skipped. Sums and text leave it out, and what else rests on it is none.
SKIPPED = _Skipped()


class EmptyError(ToolError):
    """A number was wanted of a value that is none."""


def rests_on_nothing(error: FormulaError) -> bool:
    return isinstance(error.__context__, EmptyError)


def settled(value: object) -> object:
    return None if value is SKIPPED else value


def written(value: object) -> object:
    """What a choice or a row says, where a number or dice are wanted. Other values stay."""
    if isinstance(value, RowText):
        value = value.first_cell
    elif isinstance(value, Record) and value.row and len(value) == 1:
        value = value.values()[0]
    return value.label if isinstance(value, Choice) else value


def as_number(value: object) -> Number | None:
    """A column holds text unless it is declared otherwise, so text may spell a number."""
    value = written(value)
    if isinstance(value, (int, Fraction)):
        return +value
    return parse_number(value) if isinstance(value, str) else None


def number(value: object) -> Number:
    if isinstance(value, (int, Fraction)):
        return +value
    if (found := as_number(value)) is not None:
        return found
    hint = ""
    if is_dice(written(value)):
        hint = " To roll dice from a field, write roll(...)."
        hint += ' To add to them unrolled, write "{dice}+{bonus}", in quotes.'
    elif isinstance(value, Record) and value.entry:
        hint = " Name one of its fields after a dot."
    elif isinstance(value, (Mapping, Record)) and {"left", "lost", "max"} <= {*value}:
        raise ToolError('Expected a number, but found a pool. Add ".left", ".lost" or ".max".')
    sort = EmptyError if settled(value) is None else ToolError
    raise sort(f"Expected a number, but found {described(value)}.{hint}")


def described(value: object) -> str:
    """For a message."""
    if isinstance(value, list):
        return "a list"
    if isinstance(value, Mapping) or (isinstance(value, Record) and not value.entry):
        return "several named values"
    return "nothing" if settled(value) is None else f'"{plain(show(value)[:400])[:40]}"'


def words(value: object) -> str:
    """A value inside a formula's quotes. A choice is its slug there, and a number is bare."""
    if settled(value) is None:
        return ""
    is_plain = isinstance(value, (str, int, Fraction)) and not isinstance(value, bool)
    return str(value) if is_plain else show(value)


def bounded(value: Made) -> Made:
    """The value, unless it is past the limit. A list may hold another many times over."""
    if isinstance(value, (str, list, dict)):
        _room_after(value, limits.VALUE_SIZE, 0)
    return value


def _room_after(value: object, room: int, depth: int) -> int:
    if isinstance(value, str):
        room -= len(value)
    elif isinstance(value, (list, dict)):
        for item in value.values() if isinstance(value, dict) else value:
            room = _room_after(item, room - limits.ITEM_SIZE, depth + 1)
    if room < 0 or depth > limits.NESTING:
        raise LimitError(
            f"The limits for a value are {limits.VALUE_SIZE:,} characters, "
            f"{limits.VALUE_SIZE // limits.ITEM_SIZE:,} items and {limits.NESTING} lists deep."
        )
    return room
