"""Values as a player types them: in a form, in a link and on the command line."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeVar

from . import limits
from .dice import parse
from .errors import FormulaError, InputError, LimitError, RulesError, ToolError
from .formulas import parse_formula
from .model import Field
from .names import slugify, suggestion
from .numerals import format_number, parse_flag, parse_number
from .records import Record
from .values import Choice, Number

if TYPE_CHECKING:
    from .reading import Reader

Item = TypeVar("Item")
_ITEM = re.compile(r"(?:\([^()]*\)|[^,;\n])+")
_PAIR = re.compile(r"(.+?)(?:\s*[:=]\s*|\s+)([^\s:=]+)")
_SUM = re.compile(r"(?!.*(?:\*\*|//))[0-9.()\s+*/×÷−–-]+")
# `Swim-40` and `Swim - 40`, but not `Swim -40`
_DASHED_PAIR = re.compile(r"(.*(?:[^\W0-9]|\)))(?:[-–—]\s*|\s+[-–—]\s+)([0-9]\S*)")
DETAIL = re.compile(r"(.+?)\s*\(([^()]+)\)")


def read(reader: Reader, field: Field, text: str) -> Any:
    """The value that `text` stands for, or an `InputError` that names the field."""
    if len(text) > limits.TYPED_LENGTH:
        raise LimitError(f"The limit for {field.label} is {limits.TYPED_LENGTH:,} characters.")
    try:
        return _read(reader, field, text.strip())
    except RulesError as error:
        raise InputError(f"{field.label}: {error}", field.name) from error


def write(value: Any) -> str:
    """The text that `read` turns back into `value`."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Record) and value.entry:
        return f"{value.id} ({value.detail})" if value.detail else value.id
    if isinstance(value, Mapping | Record):
        return ", ".join(f"{_key(key)} {write(item)}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(write, value))
    return "" if value is None else str(value)


def items(text: str) -> list[str]:
    return [item.strip() for item in _ITEM.findall(text) if item.strip()]


def respelt(pairs: Iterable[tuple[str, Item]], names: Iterable[str]) -> dict[str, Item]:
    """Each value under the one of `names` that was meant, in any letter case or punctuation."""
    known = {slugify(name): name for name in names}

    def meant(name: str) -> str:
        if slugify(name) not in known:
            raise ToolError(f'"{name[:80]}" is not open here.{suggestion(name, known.values())}')
        return known[slugify(name)]

    return _once((meant(name), value) for name, value in pairs)


def scalar(field: Field, text: str) -> bool | Number | str:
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


def _key(key: Any) -> str:
    return key.label if isinstance(key, Record | Choice) else str(key)


def _read(reader: Reader, field: Field, text: str) -> Any:
    if field.type == "link":
        return _link(reader, field.kinds, text)
    if field.type == "row":
        return reader.lookup(field.kinds[0], text)
    if field.type == "list":
        assert field.item
        return [_read(reader, field.item, item) for item in items(text)]
    if field.type == "map":
        assert field.item
        pairs = _pairs(text, field.item)
        if field.keys:
            pairs = [(_link(reader, field.keys, name).label, value) for name, value in pairs]
        return {name: _read(reader, field.item, value) for name, value in _once(pairs).items()}
    if field.type == "record":
        given = respelt(_pairs(text, field), [inner.name for inner in field.fields])
        values = {f.name: _read(reader, f, given[f.name]) for f in field.fields if f.name in given}
        return Record(reader, values, {inner.name: inner for inner in field.fields})
    # Only a player's sums are worked out: in a data file, 1-3 is more likely a range.
    if field.type in ("integer", "number") and not _among(text, map(Choice, field.also)):
        number = sum_of(text.replace(_unit(field), " " if _unit(field) else ""))
        if number is not None:
            return _fitting(field, number, text)
    return scalar(field, text)


def _pairs(text: str, holds: Field) -> list[tuple[str, str]]:
    is_signed = holds.unit.startswith("+") or (holds.min or 0) < 0
    pairs = []
    for item in items(text):
        if holds.type in ("integer", "number") and (dashed := _DASHED_PAIR.fullmatch(item)):
            pairs.append((dashed[1], f"-{dashed[2]}" if is_signed else dashed[2]))
        elif pair := _PAIR.fullmatch(item):
            pairs.append((pair[1], pair[2]))
        else:
            raise ToolError(f'"{item[:40]}" needs a name and a value, such as "Swim 40".')
    return pairs


def _once(pairs: Iterable[tuple[str, Item]]) -> dict[str, Item]:
    named: dict[str, Item] = {}
    for name, value in pairs:
        if name in named:
            raise ToolError(f'"{name[:80]}" is given twice. Give each name once.')
        named[name] = value
    return named


def _link(reader: Reader, kinds: tuple[str, ...], text: str) -> Record:
    kinds = kinds or tuple(reader.catalog.game.kinds)
    detailed = DETAIL.fullmatch(text)
    for name, detail in [(text, ""), *([detailed.groups()] if detailed else [])]:
        for kind in kinds:
            if entry := reader.catalog.find(kind, name):
                reader.cite(entry)
                return reader.record(entry, detail)
    known = [entry.name for kind in kinds for entry in reader.catalog.entries(kind).values()]
    raise ToolError(f'There is nothing called "{text[:80]}".{suggestion(text, known)}')
