"""What a kind's list page can filter and sort on."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any, NamedTuple

from ..core.base.model import Entry, Field, Game, Kind
from ..core.base.names import slugify
from ..core.base.values import Choice, Gap, Ref
from ..core.data.display import show
from ..core.data.text import plain
from .quantities import mean, quantity

_MOST_OPTIONS = 300
_MOST_NUMBERS_LISTED = 12
RULE_SET = Field("rule_set", "Rule set", "list", Field("rule_set", "Rule set", "choice"))


class Filter(NamedTuple):
    field: Field
    options: list[tuple[str, str]]  # none for a number, which gets a least and a most


def value_of(entry: Entry, field: Field, game: Game) -> Any:
    if field is RULE_SET:
        return tuple(map(Choice, entry.rule_sets or game.rule_sets))
    return entry.fields.get(field.name)


def rule_sets_of(entries: list[Entry], game: Game) -> list[str]:
    used = {name for entry in entries for name in entry.rule_sets or game.rule_sets}
    return [name for name in game.rule_sets if name in used]


def filters_of(kind: Kind, entries: list[Entry], game: Game) -> list[Filter]:
    fields = [field for field in kind.fields if field.name in kind.filters]
    filters = []
    for field in [RULE_SET, *fields] if game.rule_sets else fields:
        values = {item for entry in entries for item in _items(value_of(entry, field, game))}
        numbers = [value for value in values if _is_number(value)]
        if len(numbers) > _MOST_NUMBERS_LISTED:
            filters.append(Filter(field, []))
        elif 1 < len(values) <= _MOST_OPTIONS:
            ordered = sorted(values, key=lambda value: _order(value, field.each))
            options = {_token(value): plain(show(value, field.unit)) for value in ordered}
            filters.append(Filter(field, list(options.items())))
    return filters


def row_values(entry: Entry, filters: list[Filter], game: Game) -> dict[str, list[str]]:
    return {
        field.name: [_token(item) for item in _items(value_of(entry, field, game))]
        for field, _ in filters
    }


def sort_key(value: Any, field: Field) -> str:
    """A number to sort by, where the text would sort badly. A list sorts by its first item."""
    if isinstance(value, tuple):
        return sort_key(value[0], field.each)
    size = _size(value, field)
    return "" if size is None else f"{size:.12g}"


def _size(value: Any, field: Field) -> float | None:
    if _is_number(value):
        return float(value)
    if isinstance(value, Choice) and value in field.options:
        if None in (quantity(option.label) for option in field.options):
            return field.options.index(value)
    if field.type == "dice" and isinstance(value, str):
        return mean(value)
    if isinstance(value, Choice):
        return quantity(value.label) if field.options else None
    return quantity(plain(value[:200])) if isinstance(value, str) else None


def _items(value: Any) -> list[Any]:
    items = list(value) if isinstance(value, tuple | dict) else [value]
    return [
        Ref(item.target, item.name) if isinstance(item, Ref) else item
        for item in items
        if item is not None and not isinstance(item, Gap | dict | tuple)
    ]


def _is_number(value: Any) -> bool:
    return isinstance(value, int | Fraction) and not isinstance(value, bool)


def _token(value: Any) -> str:
    if _is_number(value):
        return f"{float(value):.10g}"
    if isinstance(value, Choice):
        return str(value)
    return str(Choice(value.name if isinstance(value, Ref) else plain(show(value))))


def _order(value: Any, field: Field) -> tuple[bool, float, str]:
    size = _size(value, field)
    words = re.sub("[0-9]+", lambda digits: digits[0].zfill(9), slugify(plain(show(value))))
    return (size is None, size or 0, words)
