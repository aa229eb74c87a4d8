"""What a kind's list page can filter and sort on."""

from __future__ import annotations

import re
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from ..core.dice import odds
from ..core.display import show
from ..core.errors import RulesError
from ..core.model import Entry, Field, Game, Kind
from ..core.names import slugify
from ..core.text import plain
from ..core.values import Choice, Gap, Ref

_MOST_OPTIONS = 300
_MOST_NUMBERS_LISTED = 12
RULE_SET = Field("rule_set", "Rule set", "list", Field("", "", "choice"))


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
            declared = (field.item or field).options
            ordered = sorted(values, key=lambda value: _order(value, declared))
            options = {_token(value): plain(show(value, field.unit)) for value in ordered}
            filters.append(Filter(field, list(options.items())))
    return filters


def row_values(entry: Entry, filters: list[Filter], game: Game) -> dict[str, list[str]]:
    return {
        field.name: [_token(item) for item in _items(value_of(entry, field, game))]
        for field, _ in filters
    }


def sort_key(value: Any, field: Field) -> str:
    """A number to sort by, where the text would sort badly. Dice sort by their mean."""
    if _is_number(value):
        return str(float(value))
    if isinstance(value, Choice) and value in field.options:
        return str(field.options.index(value))
    return _mean(value) if field.type == "dice" and isinstance(value, str) else ""


@lru_cache(maxsize=4096)
def _mean(dice: str) -> str:
    try:
        return f"{sum(total * float(chance) for total, chance in odds(dice).items()):.2f}"
    except RulesError:
        return ""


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


def _order(value: Any, declared: tuple[Choice, ...]) -> tuple[int, Any]:
    if _is_number(value):
        return (0, value)
    if value in declared:
        return (1, declared.index(value))
    return (2, re.sub("[0-9]+", lambda digits: digits[0].zfill(9), slugify(plain(show(value)))))
