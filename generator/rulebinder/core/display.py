"""Values as text to read, and as JSON."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from .numerals import decimal_places, format_number
from .records import Record
from .text import GAP, link, plain
from .values import Choice, Gap, Ref

NONE = "—"


def show(value: Any, unit: str = "") -> str:
    """One line of Markdown, links and all."""
    if value is None:
        return NONE
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, int | Fraction):
        return format_number(value, unit)
    if isinstance(value, Choice):
        return value.label
    if isinstance(value, Ref):
        return link(value)
    if isinstance(value, Gap):
        return GAP
    if isinstance(value, list | tuple):
        return ", ".join(show(item, unit) for item in value) or NONE
    if isinstance(value, Mapping) or (isinstance(value, Record) and not value.entry):
        pairs = (show(k) + ("" if v is None else f" {show(v, unit)}") for k, v in value.items())
        return ", ".join(pairs) or NONE
    return str(value)


def to_json(value: Any) -> Any:
    """An entry is its id and a choice its slug. A fraction with no short decimal is `"1/3"`."""
    if value is None or isinstance(value, bool | int):
        return value
    if isinstance(value, Fraction):
        if decimal_places(value) is None:
            return str(value)
        return float(value) if value.denominator > 1 else int(value)
    if isinstance(value, Choice):
        return str(value)
    if isinstance(value, Record) and value.entry:
        if value.row:
            return value.name
        return f"{value.id} ({value.detail})" if value.detail else value.id
    if isinstance(value, list | tuple):
        return [to_json(item) for item in value]
    if isinstance(value, Mapping | Record):
        return {plain(show(key)): to_json(item) for key, item in value.items()}
    return plain(show(value))
