"""Setting, adding and removing within one stored value."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..base.errors import ToolError
from ..base.model import Field
from ..base.names import suggestion
from ..data.items import Items
from ..reading.reader import Reader
from ..reading.writing import as_typed
from ..wire.sheets import Verb
from .stored import (
    Path,
    checked_name,
    gap_in,
    inner_field,
    is_item,
    key_among,
    listed,
    map_key,
    new_item,
    read_stored,
    to_stored,
    within_limit,
)

_COUNTS = ("rounds", "turns")
_DURATION = (*_COUNTS, "turn", "at", "lasts")


class Edit(NamedTuple):
    verb: Verb
    path: Path  # from the value in hand
    value: object
    once: bool = False  # adding what a list has already updates that item

    @property
    def deeper(self) -> Edit:
        return self._replace(path=self.path[1:], once=False)


def field_at(field: Field, path: Path) -> Field:
    is_item_of_list = False
    for part in path:
        goes_in = field.type in ("list", "map") and not is_item_of_list
        is_item_of_list = field.type == "list"
        field = field.each if goes_in else inner_field(field, part)
    return field


def edited(reader: Reader, field: Field, stored: Any, edit: Edit) -> Any:
    """What to store instead."""
    if not edit.path and edit.verb == "set":
        return to_stored(reader, field, edit.value)
    if not edit.path and edit.verb == "remove" and edit.value is None:
        return None
    if field.type == "list":
        items = _kept(field, stored, list)
        if not all(map(is_item, items)):
            raise _unfit(field)
        now = read_stored(reader, field, items, (), lambda *_: None)
        return _list(reader, field, items, edit, now)
    if field.type == "map":
        return _map(reader, field, _kept(field, stored, dict), edit)
    if field.type == "record" and edit.path:
        return _facts(reader, field, _kept(field, stored, dict), edit)
    raise ToolError(f"{field.label} is a single value, which can only be set.")


def _kept(field: Field, stored: Any, sort: type) -> Any:
    if stored is None or gap_in(stored):
        return sort()
    if not isinstance(stored, sort):
        raise _unfit(field)
    return sort(stored)


def _unfit(field: Field) -> ToolError:
    return ToolError(f"{field.label} holds a value that no longer fits. Remove that first.")


def _list(reader: Reader, field: Field, items: list[Any], edit: Edit, now: Items) -> list[Any]:
    def key_of(wanted: object) -> str | None:
        text = as_typed(wanted.get("item", wanted.get("name")) if type(wanted) is dict else wanted)
        return text if any(item["id"] == text for item in items) else now.key_of(text)

    if edit.verb == "add" and not edit.path:
        for sent in listed(field, edit.value):
            _add(items, new_item(reader, field.each, sent, {i["id"] for i in items}), edit.once)
        return list(within_limit(field, items))
    if edit.verb == "remove" and len(edit.path) < 2:
        gone = {key_of(wanted) for wanted in edit.path or listed(field, edit.value)}
        return [item for item in items if item["id"] not in gone]
    key = key_of(edit.path[0])
    if key is None:
        raise ToolError(
            f'{field.label} has no "{edit.path[0][:80]}".{suggestion(edit.path[0], now.keys)}'
        )
    return [_item(reader, field.each, i, edit.deeper) if i["id"] == key else i for i in items]


def _add(items: list[Any], new: dict[str, Any], once: bool) -> None:
    def identity(item: dict[str, Any]) -> object:
        return item.get("value", item.get("name")) or item.get("facts")

    place = next((n for n, old in enumerate(items) if identity(old) == identity(new)), None)
    if place is None or not once:
        items.append(new)
        return
    old, added = items[place].get("facts", {}), new.get("facts", {})
    facts = {name: fact for name, fact in (old | added).items() if name not in _DURATION}
    facts |= _longer(*({k: one[k] for k in _DURATION if k in one} for one in (old, added)))
    items[place] = {k: v for k, v in (items[place] | {"facts": facts}).items() if v != {}}


def _longer(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """A condition with no duration lasts until it is removed."""
    if not (old and new):
        return {}
    counts = [n for n in _COUNTS if type(old.get(n)) is int and type(new.get(n)) is int]
    return new | old if any(old[n] > new[n] for n in counts) else old | new


def _item(reader: Reader, each: Field, item: dict[str, Any], edit: Edit) -> dict[str, Any]:
    parts: dict[str, Any]
    if not edit.path:
        parts = {"facts" if each.type == "record" else "value": to_stored(reader, each, edit.value)}
    elif edit.path == ("name",) and each.type in ("link", "row"):
        parts = {"name": checked_name(as_typed(edit.value).strip()) or None}
    else:
        parts = {"facts": _facts(reader, each, dict(item.get("facts", {})), edit) or None}
    changed = {name: part for name, part in (item | parts).items() if part is not None}
    if each.type != "record" and changed.keys().isdisjoint(("value", "name")):
        raise ToolError(f"{each.label}: An item can't be empty. Remove it instead.")
    return changed


def _facts(reader: Reader, field: Field, facts: dict[str, Any], edit: Edit) -> dict[str, Any]:
    if (
        edit.verb == "remove"
        and edit.path[1:] == ()
        and edit.value is None
        and edit.path[0] in facts
    ):
        del facts[edit.path[0]]
        return facts
    inner = inner_field(field, edit.path[0])
    facts[inner.name] = edited(reader, inner, facts.get(inner.name), edit.deeper)
    return {name: value for name, value in facts.items() if value is not None}


def _map(reader: Reader, field: Field, values: dict[str, Any], edit: Edit) -> dict[str, Any]:
    def key_of(name: str, *, own: bool) -> str:
        if key := key_among(values, name):
            return key
        if not (spelt := map_key(reader, field, name, own=own)):
            raise ToolError(f"{field.label}: Give a name.")
        return key_among(values, spelt) or spelt

    if edit.path and (edit.verb != "remove" or len(edit.path) > 1):
        key = key_of(edit.path[0], own=False)
        values[key] = edited(reader, field.each, values.get(key), edit.deeper)
    elif edit.verb == "remove":
        for name in edit.path or listed(field, edit.value):
            values.pop(key_of(as_typed(name), own=True), None)
    else:
        for sent in edit.value if isinstance(edit.value, list) else [edit.value]:
            given = sent if isinstance(sent, dict) else {"item": sent}
            key = key_of(as_typed(given.get("item") or given.get("name")), own="name" in given)
            value = to_stored(reader, field.each, given.get("value"))
            values[key] = values.get(key) if value is None else value
    return dict(within_limit(field, values))
