"""A field's value as a sheet's file holds it, and back.

A whole number or a flag is itself, and any other single value is text as a player would type it. A
map or a record is an object. A list holds objects, each with an `id` of its own, by which the
page's store merges them: `{"id", "value", "name", "facts"}`. A gap is `{"gap", "label"}`.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Mapping, Sized
from typing import NotRequired, TypeAlias, TypedDict, TypeGuard, TypeVar

from ..base import limits
from ..base.errors import GapError, LimitError, RulesError, ToolError
from ..base.model import Field
from ..base.names import field_name, slugify, suggestion
from ..base.values import Gap
from ..data.catalog import Catalog
from ..data.items import Item, Items
from ..data.records import Record
from ..reading.lists import split_items, split_pairs
from ..reading.reader import Reader
from ..reading.writing import as_typed, option_label
from ..tools.changes import as_sent

Path: TypeAlias = tuple[str, ...]
# Told of a stored value that doesn't fit, with its path and the cause.
Flag: TypeAlias = Callable[[Path, object, str], None]
UNKNOWN_FIELD = "The rules no longer have this field."
Held = TypeVar("Held", bound=Sized)


class StoredItem(TypedDict):
    """One item of a list. `name` is the player's own for it."""

    id: str
    value: NotRequired[object]
    name: NotRequired[str]
    facts: NotRequired[dict[str, object]]


def read_stored(reader: Reader, field: Field, stored: object, path: Path, flag: Flag) -> object:
    """The value, or a `Gap`. Whatever doesn't fit is flagged, and read as if it weren't there."""
    if stored is not None:
        try:
            return _read(reader, field, stored, path, flag)
        except GapError:
            raise
        except RulesError as error:
            flag(path, stored, str(error).removeprefix(f"{field.label}: "))
    if field.default:
        return _read(reader, field, to_stored(reader, field, field.default), path, flag)
    if field.type in ("list", "map"):
        return _read(reader, field, [] if field.type == "list" else {}, path, flag)
    return False if field.type == "flag" else None


def _read(reader: Reader, field: Field, stored: object, path: Path, flag: Flag) -> object:
    if gap := gap_in(stored):
        return gap
    if field.type == "list":
        if not are_items(stored):
            raise ToolError("The rules expect a list here.")
        declared = fields_of_items(reader.catalog, field.each)
        items = {
            item["id"]: _item(reader, field.each, declared, item, (*path, item["id"]), flag)
            for item in stored
        }
        return Items({key: item for key, item in items.items() if item is not None}, declared)
    if field.type in ("map", "record"):
        if not isinstance(stored, dict):
            raise ToolError("The rules expect names with a value each here.")
        if field.type == "record":
            facts = _facts(reader, field.fields, stored, path, flag)
            return Record(reader, facts, {inner.name: inner for inner in field.fields})
        each = field.each._replace(default=None)
        values = {k: read_stored(reader, each, v, (*path, k), flag) for k, v in stored.items()}
        return Record(reader, values, each)
    if isinstance(stored, list | dict):
        raise ToolError("The rules expect a single value here.")
    if type(stored) is int and field.type == "integer" and field.min is None and field.max is None:
        return stored
    return reader.read(field, as_typed(stored))


def _item(
    reader: Reader,
    each: Field,
    declared: dict[str, Field],
    stored: StoredItem,
    path: Path,
    flag: Flag,
) -> object:
    own_name, of = stored.get("name", ""), None
    if each.type != "record" and not (own_name and "value" not in stored):
        plain = each._replace(default=None)
        value = read_stored(reader, plain, stored.get("value", ""), path, flag)
        if not isinstance(value, Record):
            return reader.wrap(value, each)
        of = value
    facts = _facts(reader, each.fields, stored.get("facts", {}), path, flag)
    return Item(reader, of, declared, facts, path[-1], own_name)


def _facts(
    reader: Reader, fields: Iterable[Field], stored: Mapping[str, object], path: Path, flag: Flag
) -> dict[str, object]:
    """An edit of an entry's field that isn't stored leaves the entry's own value to be read."""
    declared = {field.name: field for field in fields}
    for name in stored.keys() - declared.keys():
        flag((*path, name), stored[name], UNKNOWN_FIELD)
    facts = {
        name: read_stored(reader, field, stored.get(name), (*path, name), flag)
        for name, field in declared.items()
        if name in stored or not field.optional
    }
    return {name: value for name, value in facts.items() if value is not None}


def fields_of_items(catalog: Catalog, each: Field) -> dict[str, Field]:
    """Those of every kind or table that the list links to, and the item's own."""
    if each.type == "row":
        shared = list(catalog.table(each.kinds[0])[1].columns)
    else:
        kinds = map(catalog.game.kinds.get, each.kinds)
        shared = [field for kind in kinds if kind for field in kind.fields]
    return {field.name: field for field in (*shared, *each.fields)}


def gap_in(stored: object) -> Gap | None:
    if isinstance(stored, dict) and stored.keys() == {"gap", "label"}:
        return Gap(str(stored["gap"]), str(stored["label"]))
    return None


def are_items(stored: object) -> TypeGuard[list[StoredItem]]:
    return isinstance(stored, list) and all(
        isinstance(item, dict)
        and isinstance(item.get("id"), str)
        and isinstance(item.get("name", ""), str)
        and isinstance(item.get("facts", {}), dict)
        for item in stored
    )


def to_stored(reader: Reader, field: Field, sent: object) -> object:
    """What to store for a typed or a sent value. None is nothing. Raises if it doesn't fit."""
    if sent is None or (isinstance(sent, str) and not sent.strip()):
        return None
    if gap_in(sent):
        return sent
    if field.type == "list":
        items: list[StoredItem] = []
        for one in listed(field, sent):
            items.append(new_item(reader, field.each, one, {item["id"] for item in items}))
        return within_limit(field, items)
    if field.type in ("map", "record"):
        pairs = dict(split_pairs(sent, field.each)) if isinstance(sent, str) else sent
        if not isinstance(pairs, dict):
            raise ToolError(f"{field.label}: Give names with a value each.")
        if field.type == "record":
            return stored_facts(reader, field, pairs)
        values = {
            map_key(reader, field, name, own=True): to_stored(reader, field.each, value)
            for name, value in pairs.items()
        }
        return within_limit(field, values)
    if isinstance(sent, list | dict):
        raise ToolError(f"{field.label}: Give a single value.")
    return as_sent(reader.read(field, as_typed(sent)))


def listed(field: Field, sent: object) -> list[object]:
    """Commas part typed items, unless each is free text that may hold its own."""
    if isinstance(sent, str) and field.each.type not in ("text", "record"):
        return list(split_items(sent))
    return [one for one in (sent if isinstance(sent, list) else [sent]) if one not in (None, "")]


def new_item(reader: Reader, each: Field, sent: object, taken: Container[str]) -> StoredItem:
    facts = dict(sent) if isinstance(sent, dict) and not gap_in(sent) else {"item": sent}
    value, item = facts.pop("item", None), StoredItem(id="")
    if each.type == "record":
        name = facts.pop("name", value)
        first = next((f.name for f in each.fields if f.name == "name"), each.fields[0].name)
        facts = facts if name is None else {first: name} | facts
        words = facts.get(first)
    else:
        name = as_typed(facts.pop("name", None)).strip()
        if each.holds != "a link":
            name, value = "", name if value is None else value
        if (held := to_stored(reader, each, value)) is not None:
            item["value"] = held
        if checked_name(name):
            item["name"] = name
        if held is None and not name:
            raise ToolError(f"{each.label}: Say what to add.")
        words = item.get("value", name)
    if stored := stored_facts(reader, each, facts):
        item["facts"] = stored
    stem = slugify(words if isinstance(words, str) else "")[:40] or "item"
    keys = (f"{stem}-{n}" if n > 1 else stem for n in range(1, limits.SHEET_ITEMS + 3))
    return {**item, "id": next((key for key in keys if key not in taken), stem)}


def stored_facts(reader: Reader, field: Field, sent: Mapping[str, object]) -> dict[str, object]:
    facts = {}
    for name, value in sent.items():
        inner = inner_field(field, name)
        facts[inner.name] = to_stored(reader, inner, value)
    return {name: value for name, value in facts.items() if value is not None}


def inner_field(field: Field, name: str) -> Field:
    inner = next((one for one in field.fields if one.name == field_name(name)), None)
    if inner is None:
        hint = suggestion(name, [one.name for one in field.fields])
        raise ToolError(f'{field.label} has no "{name[:80]}".{hint}')
    return inner


def map_key(reader: Reader, field: Field, name: str, *, own: bool) -> str:
    """A name as the book spells it. With `own`, one that the book lacks is the player's."""
    try:
        link = Field(field.name, field.label, "link", kinds=field.keys)
        return checked_name(option_label(reader.read(link, name)) if field.keys else name.strip())
    except ToolError:
        if not own:
            raise
        return checked_name(name.strip())


def key_among(names: Iterable[str], wanted: str) -> str | None:
    slug = slugify(wanted)
    return next((name for name in names if name == wanted or slug == slugify(name) != ""), None)


def checked_name(name: str) -> str:
    if len(name) > limits.NAME_LENGTH:
        raise LimitError(f"The limit for a name is {limits.NAME_LENGTH} characters.")
    return name


def within_limit(field: Field, items: Held) -> Held:
    if len(items) > limits.SHEET_ITEMS:
        raise LimitError(f"The limit for {field.label} is {limits.SHEET_ITEMS:,} items.")
    return items
