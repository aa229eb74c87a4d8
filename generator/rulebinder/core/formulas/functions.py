"""What a formula's operators and functions do. They reach nothing but the values given."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import TypeAlias

from ..base import limits
from ..base.errors import LimitError, ToolError
from ..base.names import slugify, suggestion
from ..base.values import Choice, Number, simplest
from ..data.display import show
from ..data.items import DerivedMap, Items
from ..data.parted import Called, Earlier, Parted
from ..data.records import Record
from ..data.row_text import RowText
from ..data.text import plain
from ..dice import is_dice
from .operands import SKIPPED, EmptyError, as_number, described, number, settled
from .wording import WORDING

# A formula may call any of these with any values, so each checks what it is given.
Functions: TypeAlias = Mapping[str, Callable[..., object]]


def arithmetic(how: Callable[[Number, Number], Number], left: object, right: object) -> Number:
    try:
        result = how(number(left), number(right))
    except ZeroDivisionError:
        raise ToolError("This divides by zero.") from None
    limits.small_enough(max(abs(result.numerator), result.denominator))
    return simplest(result)


def calculate(how: Callable[[Number, Number], Number], left: object, right: object) -> object:
    if how is operator.sub and (left is SKIPPED) != (right is SKIPPED):
        return arithmetic(how, settled(left) or 0, settled(right) or 0)
    return SKIPPED if left is SKIPPED or right is SKIPPED else arithmetic(how, left, right)


def add(left: object, right: object) -> object:
    """Numbers are summed, and lists or words are joined."""
    if left is SKIPPED or right is SKIPPED:
        return right if left is SKIPPED else left
    if isinstance(left, list) and isinstance(right, list):
        return left + right
    if _is_words(left) and _is_words(right):
        return join(left, right)
    return arithmetic(operator.add, left, right)


def join(left: object, right: object) -> str:
    return "".join(show(part) for part in (left, right) if settled(part) is not None)


def _is_words(value: object) -> bool:
    if not isinstance(value, (str, Record)):
        return False
    return as_number(value) is None and not is_dice(show(value))


def order(how: Callable[[Number, Number], bool], left: object, right: object) -> bool:
    return left is not SKIPPED and right is not SKIPPED and how(number(left), number(right))


def power(base: Number, exponent: Number) -> Number:
    if exponent.denominator != 1:
        raise ToolError("A power must be a whole number.")
    if abs(exponent.numerator) > 4 * limits.NUMBER_DIGITS:
        raise LimitError(limits.NUMBER_REFUSAL)
    return Fraction(base) ** int(exponent)


def same(left: object, right: object) -> bool:
    """Words match in any letter case, and an entry or a row matches its id or its name."""
    left, right = settled(left), settled(right)
    if isinstance(left, (int, Fraction)) != isinstance(right, (int, Fraction)):
        return as_number(left) == as_number(right)
    if isinstance(right, Record) and not isinstance(left, Record):
        left, right = right, left
    if isinstance(left, Record) and isinstance(right, RowText) and right.is_of(left):
        return True
    if isinstance(left, Record) and isinstance(right, str):
        return Choice(right) in (left.id, Choice(left.name), Choice(left.label))
    if isinstance(left, str) and isinstance(right, str):
        return Choice(left) == Choice(right) or _names(left, right) or _names(right, left)
    return bool(left == right)


def _names(words: str, row: str) -> bool:
    if isinstance(words, RowText) or not isinstance(row, RowText):
        return False
    return Choice(words) == Choice(row.wording)


def holds(item: object, collection: object) -> bool:
    if isinstance(collection, str):
        sought = item.name if isinstance(item, Record) else show(item)
        return f"-{slugify(sought)}-" in f"-{slugify(show(collection))}-"
    return any(same(item, other) for other in items_of(collection))


def member(owner: object, key: object) -> object:
    """A record's field, a map's value or a list's item. Never a Python attribute."""
    if owner is None or owner is SKIPPED:
        return owner
    if key is SKIPPED:
        return key
    if isinstance(owner, RowText) and isinstance(key, str):
        return owner.cell(key)
    if isinstance(owner, list) and isinstance(key, int):
        if not -len(owner) <= key < len(owner):
            if isinstance(owner, Earlier):
                return SKIPPED
            raise ToolError(f"The list has {len(owner)} items, counted from 0, and no item {key}.")
        return owner[key]
    if isinstance(owner, Items) and not owner.has_field(key):
        return None if key is None else owner.find(key)
    if isinstance(owner, list):
        found = [settled(member(item, key)) for item in owner]
        return _gathered(found) if owner and isinstance(owner[0], Parted) else found
    if isinstance(key, (str, int, Record)):
        if isinstance(owner, Record):
            return owner[str(key) if isinstance(key, int) else key]
        if isinstance(owner, Mapping):
            wanted = slugify(key.label if isinstance(key, Record) else str(key))
            for name, value in owner.items():
                if slugify(str(name)) == wanted:
                    return SKIPPED if value is None and isinstance(owner, Parted) else value
            if isinstance(owner, Called) and wanted in map(slugify, owner.declared):
                return SKIPPED
            if isinstance(owner, DerivedMap):
                return None
            raise ToolError(f'There is no "{key}" here.{suggestion(str(key), map(str, owner))}')
    raise ToolError(f"Expected something with the field {described(key)}, not {described(owner)}.")


def _gathered(parts: list[object]) -> list[object]:
    """`families.members` is all the members, and `rooms.trap` only the traps that there are."""
    lists = (part if isinstance(part, list) else [part] for part in parts if part is not None)
    return [item for items in lists for item in items]


def items_of(collection: object) -> list[object]:
    """A list's items, or a map's names."""
    if isinstance(collection, (list, Mapping, Record)):
        return list(collection)
    if settled(collection) is None:
        return []
    raise ToolError(f"Expected a list, but found {described(collection)}.")


def _numbers(values: Iterable[object], depth: int = 0) -> list[Number]:
    """Every number among some arguments, with lists and maps opened and nothing left out."""
    if depth > limits.NESTING:
        raise ToolError("These entries link to each other in a circle. Name a field.")
    found = []
    for value in values:
        if isinstance(value, list):
            found += _numbers(value, depth + 1)
        elif isinstance(value, (Mapping, Record)):
            found += _numbers(value.values(), depth + 1)
        elif value is not None:
            found.append(number(value))
    return found


def _extreme(choose: Callable[[list[Number]], Number]) -> Callable[..., Number]:
    def extreme(*values: object) -> Number:
        numbers = _numbers(values)
        if not numbers:
            raise EmptyError("There are no numbers to choose from.")
        return choose(numbers)

    return extreme


def _sum(*values: object) -> Number:
    total: Number = 0
    for value in _numbers(values):
        total = arithmetic(operator.add, total, value)
    return total


def _round(value: object, places: object = 0) -> Number:
    """Halves go up, as they do at a table."""
    scale = power(10, number(places))
    return arithmetic(Fraction, math.floor(number(value) * scale + Fraction(1, 2)), scale)


def _count(collection: object, *wanted: object) -> int:
    return sum(1 for item in items_of(collection) if not wanted or holds(item, list(wanted)))


def _first(count: object) -> slice:
    return slice(None if count is None else max(0, int(number(count))))


def _merge(*maps: object) -> dict[str, object]:
    """Where two have the same name, the later one's value stands."""
    merged: dict[str, object] = {}
    for one in filter(None, maps):
        if not isinstance(one, (Mapping, Record)):
            raise ToolError(f"Expected names with values, but found {described(one)}.")
        merged |= {plain(show(name)): value for name, value in one.items()}
    return merged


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
    "merge": _merge,
    "highest": lambda values, count=None: sorted(_numbers([values]), reverse=True)[_first(count)],
    "lowest": lambda values, count=None: sorted(_numbers([values]))[_first(count)],
    **WORDING,
}
# These take a skipped value as none. Any other function of one is skipped too.
TAKE_NONE = ("min", "max", "sum", "count", "merge", "tool")
