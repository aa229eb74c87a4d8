"""What a formula's operators and functions do. They reach nothing but the values given."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, TypeAlias

from .. import limits
from ..errors import LimitError, ToolError
from ..names import slugify, suggestion
from ..records import Record
from ..values import Choice, Number, simplest

Functions: TypeAlias = Mapping[str, Callable[..., Any]]
_TOO_BIG = 10**limits.NUMBER_DIGITS
_REFUSAL = f"The limit for a number is {limits.NUMBER_DIGITS} digits."


def number(value: Any) -> Number:
    if isinstance(value, int | Fraction):
        return +value
    found = "nothing" if value is None else f'"{str(value)[:40]}"'
    hint = " To roll dice from a field, write roll(...)." if isinstance(value, str) else ""
    raise ToolError(f"Expected a number, but found {found}.{hint}")


def arithmetic(how: Callable[[Any, Any], Number], left: Any, right: Any) -> Number:
    try:
        result = how(number(left), number(right))
    except ZeroDivisionError:
        raise ToolError("This divides by zero.") from None
    if abs(result.numerator) >= _TOO_BIG or result.denominator >= _TOO_BIG:
        raise LimitError(_REFUSAL)
    return simplest(result)


def power(base: Number, exponent: Number) -> Number:
    if exponent.denominator != 1:
        raise ToolError("A power must be a whole number.")
    if abs(exponent.numerator) > 4 * limits.NUMBER_DIGITS:
        raise LimitError(_REFUSAL)
    return Fraction(base) ** int(exponent)


def same(left: Any, right: Any) -> bool:
    """Words match in any letter case, and an entry or a row matches its id or its name."""
    if isinstance(right, Record) and not isinstance(left, Record):
        left, right = right, left
    if isinstance(left, Record) and isinstance(right, str):
        return Choice(right) in (left.id, Choice(left.name), Choice(left.label))
    if isinstance(left, str) and isinstance(right, str):
        return Choice(left) == Choice(right)
    return bool(left == right)


def holds(item: Any, collection: Any) -> bool:
    return any(same(item, other) for other in _items(collection))


def member(owner: Any, key: Any) -> Any:
    """A record's field, a map's value or a list's item. Never a Python attribute."""
    if owner is None:
        return None
    if isinstance(owner, list) and isinstance(key, int):
        if not -len(owner) <= key < len(owner):
            raise ToolError(f"The list has {len(owner)} items, counted from 0, and no item {key}.")
        return owner[key]
    if isinstance(owner, list):
        return [member(item, key) for item in owner]
    if isinstance(key, str | int | Record):
        if isinstance(owner, Record):
            return owner[str(key) if isinstance(key, int) else key]
        if isinstance(owner, Mapping):
            wanted = slugify(key.label if isinstance(key, Record) else str(key))
            for name, value in owner.items():
                if slugify(str(name)) == wanted:
                    return value
            raise ToolError(f'There is no "{key}" here.{suggestion(str(key), map(str, owner))}')
    raise ToolError(f'"{str(owner)[:40]}" has no "{str(key)[:40]}".')


def _items(collection: Any) -> list[Any]:
    if isinstance(collection, list | Mapping | Record):
        return list(collection)
    if collection is None:
        return []
    raise ToolError(f'Expected a list, but found "{str(collection)[:40]}".')


def _numbers(values: Any) -> list[Number]:
    """Every number among some arguments, with lists and maps opened and nothing left out."""
    found = []
    for value in values:
        if isinstance(value, list):
            found += _numbers(value)
        elif isinstance(value, Mapping | Record):
            found += _numbers(value.values())
        elif value is not None:
            found.append(number(value))
    return found


def _extreme(choose: Callable[[list[Number]], Number]) -> Callable[..., Number]:
    def extreme(*values: Any) -> Number:
        numbers = _numbers(values)
        if not numbers:
            raise ToolError("There are no numbers to choose from.")
        return choose(numbers)

    return extreme


def _sum(*values: Any) -> Number:
    total: Number = 0
    for value in _numbers(values):
        total = arithmetic(operator.add, total, value)
    return total


def _round(value: Any, places: Any = 0) -> Number:
    """Halves go up, as they do at a table."""
    scale = power(10, number(places))
    return arithmetic(Fraction, math.floor(number(value) * scale + Fraction(1, 2)), scale)


def _count(collection: Any, *wanted: Any) -> int:
    return sum(1 for item in _items(collection) if not wanted or holds(item, list(wanted)))


BUILT_IN: Functions = {
    "floor": lambda value: math.floor(number(value)),
    "ceil": lambda value: math.ceil(number(value)),
    "round": _round,
    "abs": lambda value: abs(number(value)),
    "min": _extreme(min),
    "max": _extreme(max),
    "sum": _sum,
    "clamp": lambda value, low, high: max(number(low), min(number(high), number(value))),
    "count": _count,
}
