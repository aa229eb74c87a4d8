"""A change to a sheet, written as the JSON in which it travels."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..base.values import Gap, Ref
from ..data.display import show
from ..data.items import Item
from ..data.records import Record
from ..data.text import plain
from ..reading.writing import as_typed
from ..wire.sheets import Change, Verb
from .request import InRole


def change_of(
    sheet: InRole, verb: Verb, path: Sequence[object], value: object, facts: Mapping[str, object]
) -> Change | None:
    """None if there is nothing to do: the path leads nowhere on this sheet, or the amount is 0."""
    if any(part is None for part in path) or not sheet.declares(str(path[0])):
        return None
    if verb in ("lose", "gain") and not value:
        return None
    parts = [part.key if isinstance(part, Item) else plain(show(part)) for part in path]
    change: Change = {"sheet": sheet.file["id"], "verb": verb, "path": parts}
    if verb == "add":
        given = {name: as_sent(fact) for name, fact in facts.items() if fact is not None}
        listed = value if isinstance(value, (list, tuple)) else [value]
        items = [as_sent(item) for item in listed if item is not None]
        change["value"] = [given | (i if isinstance(i, dict) else {"item": i}) for i in items]
    elif verb == "remove" and isinstance(value, Item):
        change["value"] = value.key
    elif value is not None:
        change["value"] = as_sent(value)
    return change


def as_sent(value: object) -> object:
    """Any value as JSON that reads back as it. A gap stays a gap, and a sheet is its id."""
    if value is None or isinstance(value, (bool, int)):
        return value
    if isinstance(value, Gap):
        return {"gap": value.path, "label": value.label}
    if isinstance(value, Ref):
        entry_id = value.target.rpartition("/")[2]
        return f"{entry_id} ({value.detail})" if value.detail else entry_id
    if isinstance(value, (list, tuple)):
        return [as_sent(item) for item in value]
    if isinstance(value, InRole):
        return value.file["id"]
    if isinstance(value, Item):
        named = {"item": as_typed(value) if value.entry else "", "name": value.own_name}
        facts = {name: as_sent(fact) for name, fact in value.facts.items()}
        return {key: text for key, text in named.items() if text} | facts
    if isinstance(value, Mapping) or (isinstance(value, Record) and not value.entry):
        pairs = value.raw if isinstance(value, Record) else value
        return {plain(show(key)): as_sent(item) for key, item in pairs.items()}
    return as_typed(value)
