"""Single values as people type them: numbers, flags, choices, dice and formulas."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import assert_never

from ..base.errors import FormulaError, ToolError
from ..base.model import Field
from ..base.names import suggestion
from ..base.numerals import format_number, parse_flag, parse_number
from ..base.values import Choice, Number
from ..dice import parse
from ..formulas import parse_formula
from ..formulas.operands import as_number

_SUM = re.compile(r"(?!.*(?:\*\*|//))[0-9.()\s+*/×÷−–-]+")


def read_scalar(field: Field, text: str) -> bool | Number | str:
    """A value that needs no game to read. Data files use this too."""
    if field.also and (word := _among(text, map(Choice, field.also))):
        return word
    match field.type:
        case "integer" | "number":
            return _number(field, text)
        case "flag":
            return read_flag(text)
        case "choice":
            return read_choice(field.options, text)
        case "dice":
            parse(text)
        case "formula":
            parse_formula(text)
        case "text" | "link" | "row" | "record" | "list" | "map":
            pass  # without a game, there is nothing to check
        case _:
            assert_never(field.type)
    return text


def read_flag(text: str) -> bool:
    flag = parse_flag(text)
    if flag is None:
        raise ToolError(f'Expected yes or no, but found "{text[:40]}".')
    return flag


def read_number(text: str) -> Number:
    return _as_number(parse_number(text), text, whole=False)


def read_count(most: int, text: str) -> int:
    """A whole number from 1 to `most`."""
    count = _as_number(parse_number(text), text, whole=True)
    _check_between(1, most, count)
    return int(count)


def read_choice(options: Sequence[Choice], text: str) -> Choice:
    choice = _among(text, options)
    if choice is None:
        labels = [option.label for option in options]
        raise ToolError(f'"{text[:40]}" is not one of the choices.{suggestion(text, labels)}')
    return choice


def read_number_or_sum(field: Field, text: str) -> bool | Number | str:
    """Only a player's sums are worked out: in a data file, 1-3 is more likely a range."""
    if not _among(text, map(Choice, field.also)):
        number = sum_of(text.replace(_unit(field), " " if _unit(field) else ""))
        if number is not None:
            return _fitting(field, number, text)
    return read_scalar(field, text)


def check_bounds(field: Field, number: Number) -> None:
    _check_between(field.min, field.max, number)


def sum_of(text: str) -> Number | None:
    """A number, or arithmetic such as `43+5`. None if it is neither."""
    number = parse_number(text)
    text = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", text.lower().replace("x", "*"))
    if number is not None or not _SUM.fullmatch(text):
        return number
    try:
        return as_number(parse_formula(text).evaluate({}))
    except FormulaError:
        return None


def _unit(field: Field) -> str:
    return field.unit.removeprefix("+").strip()


def _number(field: Field, text: str) -> Number:
    unit = _unit(field)
    return _fitting(field, parse_number(text.removeprefix(unit).removesuffix(unit)), text)


def _fitting(field: Field, number: Number | None, text: str) -> Number:
    number = _as_number(number, text, whole=field.type == "integer")
    check_bounds(field, number)
    return number


def _as_number(number: Number | None, text: str, *, whole: bool) -> Number:
    if number is None or (whole and isinstance(number, Fraction)):
        wanted = "a whole number" if whole else "a number"
        raise ToolError(f'Expected {wanted}, but found "{text[:40]}".')
    return number


def _check_between(least: Number | None, most: Number | None, number: Number) -> None:
    if least is not None and number < least:
        raise ToolError(f"The least is {format_number(least)}, not {format_number(number)}.")
    if most is not None and number > most:
        raise ToolError(f"The most is {format_number(most)}, not {format_number(number)}.")


def _among(text: str, options: Iterable[Choice]) -> Choice | None:
    wanted = Choice(text)
    return next((option for option in options if option == wanted), None)
