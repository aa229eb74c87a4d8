"""Setting, adding and removing within one stored value."""

from __future__ import annotations

from typing import NamedTuple, cast

from ..base.errors import ToolError
from ..base.model import Field
from ..base.names import suggestion
from ..data.items import Items
from ..reading.reader import Reader
from ..reading.writing import as_typed
from ..wire.sheets import Verb
from .stored import (
    Path,
    StoredItem,
    are_items,
    checked_name,
    gap_in,
    inner_field,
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


def edited(reader: Reader, field: Field, stored: object, edit: Edit) -> object:
    """What to store instead."""
    if not edit.path and edit.verb == "set":
        return to_stored(reader, field, edit.value)
    if not edit.path and edit.verb == "remove" and edit.value is None:
        return None
    if field.type == "list":
        items = [] if stored is None or gap_in(stored) else stored
        if not are_items(items):
            raise _unfit(field)
        now = read_stored(reader, field, items, (), lambda *_: None)
        assert isinstance(now, Items)
        return _list(reader, field, list(items), edit, now)
    if field.type == "map":
        return _map(reader, field, _named(field, stored), edit)
    if field.type == "record" and edit.path:
        return _facts(reader, field, _named(field, stored), edit)
    raise ToolError(f"{field.label} is a single value, which can only be set.")


def _named(field: Field, stored: object) -> dict[str, object]:
    if stored is None or gap_in(stored):
        return {}
    if not isinstance(stored, dict):
        raise _unfit(field)
    return dict(stored)


def _unfit(field: Field) -> ToolError:
    return ToolError(f"{field.label} holds a value that no longer fits. Remove that first.")


def _list(
    reader: Reader, field: Field, items: list[StoredItem], edit: Edit, now: Items
) -> list[StoredItem]:
    def key_of(wanted: object) -> str | None:
        text = as_typed(wanted.get("item", wanted.get("name")) if type(wanted) is dict else wanted)
        return text if any(item["id"] == text for item in items) else now.key_of(text)

    if edit.verb == "add" and not edit.path:
        for sent in listed(field, edit.value):
            _add(items, new_item(reader, field.each, sent, {i["id"] for i in items}), edit.once)
        return within_limit(field, items)
    if edit.verb == "remove" and len(edit.path) < 2:
        gone = {key_of(wanted) for wanted in edit.path or listed(field, edit.value)}
        return [item for item in items if item["id"] not in gone]
    key = key_of(edit.path[0])
    if key is None:
        raise ToolError(
            f'{field.label} has no "{edit.path[0][:80]}".{suggestion(edit.path[0], now.keys)}'
        )
    return [_item(reader, field.each, i, edit.deeper) if i["id"] == key else i for i in items]


def _add(items: list[StoredItem], new: StoredItem, once: bool) -> None:
    def identity(item: StoredItem) -> object:
        return item.get("value", item.get("name")) or item.get("facts")

    place = next((n for n, old in enumerate(items) if identity(old) == identity(new)), None)
    if place is None or not once:
        items.append(new)
        return
    old, added = items[place].get("facts", {}), new.get("facts", {})
    facts = {name: fact for name, fact in (old | added).items() if name not in _DURATION}
    facts |= _longer(*({k: one[k] for k in _DURATION if k in one} for one in (old, added)))
    items[place] = _with_facts(items[place], facts)


def _longer(old: dict[str, object], new: dict[str, object]) -> dict[str, object]:
    """A condition with no duration lasts until it is removed."""
    if not (old and new):
        return {}
    counts = ((old.get(name), new.get(name)) for name in _COUNTS)
    outlasts = any(type(was) is int and type(now) is int and was > now for was, now in counts)
    return new | old if outlasts else old | new


def _item(reader: Reader, each: Field, item: StoredItem, edit: Edit) -> StoredItem:
    parts: dict[str, object]
    if not edit.path:
        parts = {"facts" if each.type == "record" else "value": to_stored(reader, each, edit.value)}
    elif edit.path == ("name",) and each.holds == "a link":
        parts = {"name": checked_name(as_typed(edit.value).strip()) or None}
    else:
        parts = {"facts": _facts(reader, each, dict(item.get("facts", {})), edit) or None}
    changed = {name: part for name, part in {**item, **parts}.items() if part is not None}
    if each.type != "record" and changed.keys().isdisjoint(("value", "name")):
        raise ToolError(f"{each.label}: An item can't be empty. Remove it instead.")
    return cast(StoredItem, changed)


def _with_facts(item: StoredItem, facts: dict[str, object]) -> StoredItem:
    changed: StoredItem = {**item, "facts": facts}
    if not facts:
        del changed["facts"]
    return changed


def _facts(reader: Reader, field: Field, facts: dict[str, object], edit: Edit) -> dict[str, object]:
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


def _map(reader: Reader, field: Field, values: dict[str, object], edit: Edit) -> dict[str, object]:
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
    return within_limit(field, values)
