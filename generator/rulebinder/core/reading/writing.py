"""Values written out as a player would type them: in a form, a link or a command."""

from __future__ import annotations

from collections.abc import Mapping

from ..base.values import Choice
from ..data.items import Item
from ..data.records import Record


def as_typed(value: object) -> str:
    """The text that `Reader.read` turns back into `value`."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, (str, int)):
        return str(value)
    if isinstance(value, Record) and value.entry:
        return f"{value.id} ({value.detail})" if value.detail else value.id
    if isinstance(value, (Mapping, Record)):
        return ", ".join(f"{option_label(key)} {as_typed(item)}" for key, item in value.items())
    if isinstance(value, (list, tuple)):
        return ", ".join(map(as_typed, value))
    return "" if value is None else str(value)


def as_inputs(name: str, value: object) -> dict[str, str]:
    """A value as the input `name`. What a player changed of an entry goes with it: `name/field`."""
    if not isinstance(value, Item):
        return {name: as_typed(value)}
    if not value.entry:
        return {name: ""}
    edits = {f"{name}/{field}": as_typed(value.facts[field]) for field in value.edited}
    return {name: as_typed(value), **edits}


def option_label(option: object) -> str:
    return option.label if isinstance(option, (Record, Choice)) else str(option)
