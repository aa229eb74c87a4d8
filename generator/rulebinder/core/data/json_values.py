"""Values as JSON."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from ..base.numerals import decimal_places
from ..base.values import Choice
from .display import show
from .items import Item
from .records import Record
from .text import plain


def to_json(value: object) -> object:
    """An entry is its id and a choice its slug. A fraction with no short decimal is `"1/3"`."""
    if value is None or isinstance(value, (bool, int)):
        return value
    if isinstance(value, str):
        return str(value) if isinstance(value, Choice) else plain(str(value))
    if isinstance(value, Record) and value.entry:
        if value.row:
            return value.name
        return f"{value.id} ({value.detail})" if value.detail else value.id
    if isinstance(value, Item) and value.own_name:
        return value.own_name
    if isinstance(value, (list, tuple)):
        return [to_json(item) for item in value]
    if isinstance(value, Fraction):
        if decimal_places(value) is None:
            return str(value)
        return float(value) if value.denominator > 1 else int(value)
    if isinstance(value, (Mapping, Record)):
        return {plain(show(key)): to_json(item) for key, item in value.items()}
    return plain(show(value))
