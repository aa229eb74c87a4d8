"""Single values as people type them: numbers, flags, choices, dice and formulas."""

from __future__ import annotations

import re
from collections.abc import Iterable
from fractions import Fraction

from ..base.errors import FormulaError, ToolError
from ..base.model import Field
from ..base.names import suggestion
from ..base.numerals import format_number, parse_flag, parse_number
from ..base.values import Choice, Number
from ..dice import parse
from ..formulas import parse_formula

_SUM = re.compile(r"(?!.*(?:\*\*|//))[0-9.()\s+*/×÷−–-]+")


def read_scalar(field: Field, text: str) -> bool | Number | str:
    """A value that needs no game to read. Data files use this too."""
    if field.also and (word := _among(text, map(Choice, field.also))):
        return word
    if field.type in ("integer", "number"):
        return _number(field, text)
    if field.type == "flag":
        flag = parse_flag(text)
        if flag is None:
            raise ToolError(f'Expected yes or no, but found "{text[:40]}".')
        return flag
    if field.type == "choice":
        choice = _among(text, field.options)
        if choice is None:
            labels = [option.label for option in field.options]
            raise ToolError(f'"{text[:40]}" is not one of the choices.{suggestion(text, labels)}')
        return choice
    if field.type == "dice":
        parse(text)
    if field.type == "formula":
        parse_formula(text)
    return text


def read_scalar_or_sum(field: Field, text: str) -> bool | Number | str:
    """Only a player's sums are worked out: in a data file, 1-3 is more likely a range."""
    if field.type in ("integer", "number") and not _among(text, map(Choice, field.also)):
        number = sum_of(text.replace(_unit(field), " " if _unit(field) else ""))
        if number is not None:
            return _fitting(field, number, text)
    return read_scalar(field, text)


def check_bounds(field: Field, number: Number) -> None:
    if field.min is not None and number < field.min:
        raise ToolError(f"The least is {format_number(field.min)}, not {format_number(number)}.")
    if field.max is not None and number > field.max:
        raise ToolError(f"The most is {format_number(field.max)}, not {format_number(number)}.")


def sum_of(text: str) -> Number | None:
    """A number, or arithmetic such as `43+5`. None if it is neither."""
    number = parse_number(text)
    text = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", text.lower().replace("x", "*"))
    if number is not None or not _SUM.fullmatch(text):
        return number
    try:
        total: Number = parse_formula(text).evaluate({})
    except FormulaError:
        return None
    return total


def _unit(field: Field) -> str:
    return field.unit.removeprefix("+").strip()


def _number(field: Field, text: str) -> Number:
    unit = _unit(field)
    return _fitting(field, parse_number(text.removeprefix(unit).removesuffix(unit)), text)


def _fitting(field: Field, number: Number | None, text: str) -> Number:
    if number is None or (field.type == "integer" and isinstance(number, Fraction)):
        wanted = "a whole number" if field.type == "integer" else "a number"
        raise ToolError(f'Expected {wanted}, but found "{text[:40]}".')
    check_bounds(field, number)
    return number


def _among(text: str, options: Iterable[Choice]) -> Choice | None:
    wanted = Choice(text)
    return next((option for option in options if option == wanted), None)
