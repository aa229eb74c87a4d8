"""Nested JSON, as a reader would want it: names, text and small records, and no plumbing."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from ..core.base.names import field_name, slugify
from .incoming import Incoming, Plain, Reference, Written
from .inference import DASHES, ByName, is_empty
from .markup import as_markdown, has_markup, without_secrets
from .phrasing import NAME_KEYS, TEXT_KEYS, Phraser, is_plain, key_among, name_of, table_of
from .reshaping import Joined, Shape

_ID_KEYS = ("index", "slug", "key", "id", "pk", "uuid", "guid")
_STAMPS = ("created_at", "updated_at", "createdat", "updatedat")
_WRAPPERS = ("fields", "system", "data", "attributes", "properties")
_ADDRESS = re.compile(
    r"/[\w.~%-]+/\S*|https?://(?:api\.|\S*/api/)\S*|[^\s/]*/\S*\.(?:png|jpe?g|webp|svg|gif)", re.I
)
_LANGUAGE = re.compile(r"[a-z]{2}(?:[-_][A-Za-z]{2,4})?")
_TYPE_WORDS = ("string", "number", "object", "array", "reference", "multiple", "choice", "entries")
_PARAGRAPH = 80  # characters. Shorter texts in a list are its items.
_MOST_BOOKKEEPING = 2  # keys beside a wrapper: the row's type and its id
_DEEPEST_RECORD = 2


class Names:
    """The entries that a reference may mean, by kind."""

    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        self._counts = {kind: Counter(map(slugify, listed)) for kind, listed in names.items()}

    def reference(self, name: str, clues: list[str]) -> str:
        """A link, if a clue (a key, or a part of an address) names a kind with one such entry."""
        for clue in map(_singular, clues):
            for kind, counts in self._counts.items():
                own = _singular(kind)
                is_meant = clue == own or clue.endswith(f"-{own}") or own.endswith(f"-{clue}")
                if is_meant and counts[slugify(name)] == 1 and slugify(name):
                    return Reference.to(kind, name)
        return name


def _singular(words: str) -> str:
    return re.sub(r"(?:ies|y|e?s|e)$", "", re.sub(r"ss$", "sses", slugify(words)))


def unwrapped(record: Plain) -> Plain:
    """A database's row keeps its content under one key, beside its own bookkeeping."""
    wrappers = _WRAPPERS if not name_of(record) else _WRAPPERS[:3]
    key = next((k for k in wrappers if isinstance(record.get(k), dict)), None)
    if key is None:
        return record
    outer = {k: v for k, v in record.items() if k != key}
    if name_of(record[key]) and not name_of(record) and len(outer) <= _MOST_BOOKKEEPING:
        outer = {f"_{k.lstrip('_')}" if is_plain(v) else k: v for k, v in outer.items()}
    return outer | {f"{key} {k}" if k in outer else k: v for k, v in record[key].items()}


def readable(records: list[Plain], shape: Shape, names: Names, incoming: Incoming) -> list[Plain]:
    kept = {field_name(re.split(r"[.\]]", path)[-1]) for path in shape.keep}
    cleaner = _Cleaner(kept | set(map(field_name, shape.fields)), names)
    phraser = Phraser(kept)
    ids = [key for key in _keys(records) if field_name(key) not in kept and _is_id(key, records)]
    cleaner.plumbing |= set(ids)
    records = [cleaner.record({k: v for k, v in r.items() if k not in ids}) for r in records]
    columns: dict[str, list[Any]] = {}
    for key in _keys(records):
        columns |= _shaped(key, [record.get(key) for record in records], phraser)
    # A stat block ends with its paragraphs, even where the file's keys are in alphabetical order.
    columns = dict(sorted(columns.items(), key=lambda one: any(map(_is_paragraphs, one[1]))))
    incoming.leave_out("key", sorted(cleaner.plumbing), " that only a program needs")
    incoming.leave_out("key", sorted(phraser.repeats), " whose values the text beside them gives")
    incoming.leave_out("translation", sorted(cleaner.languages))
    incoming.leave_out("secret", cleaner.secrets, " for the GM alone")
    return [
        _untitled({key: values[n] for key, values in columns.items() if values[n] is not None})
        for n in range(len(records))
    ]


def in_words(record: Plain) -> Plain:
    """A row of a spreadsheet, with each field that a mapping put together as one text."""
    text = Phraser(set()).text
    return {k: Written(text(v, k)) if isinstance(v, Joined) else v for k, v in record.items()}


def _is_paragraphs(value: Any) -> bool:
    return isinstance(value, Written) and "\n" in value


def _keys(records: Iterable[Plain]) -> list[str]:
    return list(dict.fromkeys(key for record in records for key in record))


def _is_id(key: str, records: list[Plain]) -> bool:
    """Whether the column only spells each record's name for an address."""
    if field_name(key) not in _ID_KEYS:
        return False
    pairs = ((slugify(name_of(record)), slugify(str(record.get(key)))) for record in records)
    spelt = sum(bool(name) and name.split("-")[0] in value for name, value in pairs)
    return spelt > len(records) / 2


def _untitled(record: Plain) -> Plain:
    """Without a first heading that only repeats the name."""
    key = key_among(record, TEXT_KEYS)
    if key and isinstance(text := record[key], str) and text.startswith("#"):
        heading, _, rest = text.partition("\n")
        if slugify(heading) == slugify(name_of(record)):
            record[key] = type(text)(rest.strip())
    return record


class _Cleaner:
    """Takes out addresses and ids, and turns each object that is one value into that value."""

    def __init__(self, kept: set[str], names: Names) -> None:
        self._kept = kept
        self._names = names
        self.plumbing: set[str] = set()
        self.languages: set[str] = set()
        self.secrets: list[str] = []
        self._name = ""

    def record(self, record: Plain) -> Plain:
        self._name = name_of(record)
        return self._members(record, is_inner=False)

    def _members(self, node: Plain, *, is_inner: bool) -> Plain:
        members = {}
        for key, value in node.items():
            if field_name(key) not in self._kept and _is_plumbing(key, value, node, is_inner):
                self.plumbing |= set() if is_empty(value) else {key}
            elif not is_empty(cleaned := self._value(value, key)) or not is_inner:
                members[key] = cleaned
        return members

    def _value(self, value: Any, key: str) -> Any:
        if isinstance(value, Joined):
            return type(value)(self._value(item, key) for item in value)
        if isinstance(value, list):
            items = [self._value(item, key) for item in value]
            return items if all(map(is_plain, value)) else [i for i in items if not is_empty(i)]
        if isinstance(value, dict):
            return self._object(value, key)
        if isinstance(value, str) and has_markup(value) and field_name(key) not in NAME_KEYS:
            self.secrets += [f"in {self._name}"] if without_secrets(value) != value else []
            return Written(as_markdown(value))
        return value

    def _object(self, node: Plain, key: str) -> Any:
        if isinstance(node.get("en"), str) and all(map(_LANGUAGE.fullmatch, node)):
            self.languages |= node.keys() - {"en"}
            return self._value(node["en"], key)
        members = self._members(node, is_inner=True)
        by_name = {field_name(name): value for name, value in members.items()}
        if len(members) == 1 and (name := name_of(members)):
            addresses = (v for v in node.values() if isinstance(v, str) and "/" in v and v != name)
            parts = [part for one in addresses for part in one.rstrip("/").split("/")[-2:-1]]
            return self._names.reference(name, parts or [key])
        if by_name.keys() == {"value"}:
            return by_name["value"]
        unit = by_name.pop("unit", None) or by_name.pop("units", None)
        if isinstance(unit, str) and len(by_name) == 1 and is_plain(*by_name.values()):
            return f"{next(iter(by_name.values()))} {unit}"
        return members


def _is_plumbing(key: str, value: Any, holder: Plain, is_inner: bool) -> bool:
    name = field_name(key)
    if (key.startswith(("_", "$")) and name not in NAME_KEYS) or name in _STAMPS:
        return True
    if is_inner and name in _ID_KEYS and name_of(holder):
        return True
    first = value[0] if isinstance(value, list) and value else value
    if not isinstance(first, str):
        return False
    # A tag that says which shape the object has.
    is_tag = is_inner and name.endswith("type") and isinstance(value, str)
    if is_tag and (value in holder or value in _TYPE_WORDS or re.fullmatch(r"[a-z]+_\w+", value)):
        return True
    return len(first) < 500 and bool(_ADDRESS.fullmatch(first))


def _shaped(key: str, values: list[Any], phraser: Phraser) -> dict[str, list[Any]]:
    """The column, or the columns that it is split into. Each holds values of one shape."""
    present = [value for value in values if not is_empty(value) and value not in DASHES]
    items = [item for value in present for item in (value if isinstance(value, list) else [value])]
    objects = [item for item in items if isinstance(item, dict)]
    is_listed = any(isinstance(value, list) for value in present)
    if all(map(is_plain, present)):
        return {key: values}
    if is_listed and len(objects) == len(items) and all(map(_pair, objects)):
        lists = [value if isinstance(value, list) else [] for value in values]
        maps = [ByName(filter(None, map(_pair, one))) for one in lists]
        if sum(map(len, maps)) == len(objects):
            return {key: list(maps)}
    if not _needs_words(key, present, items):
        return {key: values}
    is_section = field_name(key) in TEXT_KEYS or any(key_among(o, TEXT_KEYS) for o in objects)
    if not is_listed and len(objects) == len(items) and not is_section:
        parts = [name for name in _keys(objects) if any(_depth(o.get(name)) for o in objects)]
        if len(parts) > 1 and not any(map(table_of, objects)):
            columns: dict[str, list[Any]] = {}
            for name in _keys(objects):
                inner = [value.get(name) if isinstance(value, dict) else None for value in values]
                columns |= _shaped(f"{field_name(key)}_{field_name(name)}", inner, phraser)
            return columns
    return {key: [None if is_empty(one) else Written(phraser.text(one, key)) for one in values]}


def _needs_words(key: str, present: list[Any], items: list[Any]) -> bool:
    """Whether a list or a record would read badly, or couldn't hold the values."""
    if field_name(key) in TEXT_KEYS or any(isinstance(value, Joined) for value in present):
        return True
    if all(map(is_plain, items)):
        texts = [item for item in items if isinstance(item, str)]
        is_prose = sum(map(len, texts)) > _PARAGRAPH * len(items)
        return is_prose or any(text.startswith("|") for text in texts)
    if not all(isinstance(item, dict) for item in items) or any(map(table_of, present)):
        return True
    is_listed = any(isinstance(value, list) for value in present)
    if is_listed and all(key_among(one, ("value",)) and not name_of(one) for one in items):
        return True
    return (
        any(key_among(one, TEXT_KEYS) and (is_listed or name_of(one)) for one in items)
        or max(map(_depth, present)) > _DEEPEST_RECORD
        or _is_uneven(items)
    )


def _is_uneven(objects: list[Plain]) -> bool:
    """Whether some key holds objects in one place and plain values in another."""
    return any(
        len({isinstance(one[key], dict) for one in objects if key in one}) > 1
        for key in _keys(objects)
    )


def _pair(node: Plain) -> tuple[str, Any] | None:
    """A name and its number, such as a skill and its bonus."""
    if len(node) != 2 or not all(map(is_plain, node.values())):
        return None
    (_, name), (key, number) = sorted(node.items(), key=lambda one: not isinstance(one[1], str))
    is_amount = field_name(key) in ("value", "bonus", "modifier", "quantity", "count", "amount")
    is_named = isinstance(name, str) and not key_among(node, ("type",))
    return (name, number) if is_named and is_amount and type(number) is int else None


def _depth(value: Any) -> int:
    """A list of plain values counts as one of them."""
    if isinstance(value, dict):
        return 1 + max(map(_depth, value.values()), default=0)
    if isinstance(value, list) and not all(map(is_plain, value)):
        return 1 + max(map(_depth, value))
    return 0
