"""Records and grids from JSON."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..compiler.nodes import NESTING
from ..core.base.names import field_name
from ..errors import UserError
from .damage import refuse_damaged_records
from .grids import MOST_CELLS, MOST_COLUMNS, Exact, Grid, tidied
from .incoming import Incoming, Plain
from .inference import is_empty
from .record_rows import Records

_TITLE_KEYS = ("name", "title")
_MOST_WRAPPER_NUMBERS = 2  # with more, a named object is a record and not a list's title page
_JSON_TEXT = re.compile(r'[\[{][\s\[{]*"')
_DICE_KEYS = ("formula", "dice", "die", "roll")


def parse_json(text: str, name: str) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> Plain:
        if len(found := dict(pairs)) < len(pairs):
            keys = [key for key, _ in pairs]
            twice = next(key for key in found if keys.count(key) > 1)
            raise UserError(f'{name}: the key "{twice}" stands twice in one object.')
        return found

    too_deep = UserError(f"The limit for an import is {NESTING} levels of nesting.")
    try:
        document = json.loads(
            text, object_pairs_hook=unique, parse_float=Exact, parse_constant=str, strict=False
        )
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise UserError(f"{name} isn't JSON: {error}.") from error
    level = [document]
    for _ in range(NESTING):
        holders = (
            one.values() if isinstance(one, dict) else one
            for one in level
            if isinstance(one, dict | list)
        )
        level = [item for holder in holders for item in holder]
    if level:
        raise too_deep
    return document


def json_records(document: Any, file: str, incoming: Incoming) -> Records | Grid:
    """A list of lists is a grid, whose first row may be a header."""
    items, around = _records_in(document, file)
    incoming.leave_out("key", around, " beside the list")
    if all(isinstance(item, list) for item in items):
        return _rows(items, file)
    numbered = {n: item for n, item in enumerate(items, 1) if not is_empty(item)}
    records = [_decoded(i, file) if isinstance(i, dict) else {"Name": i} for i in numbered.values()]
    places = [f"{file}, record {n}" for n in numbered]
    refuse_damaged_records(records, places)
    return Records(records, places, usual_marks=",.")


def _decoded(record: Plain, file: str) -> Plain:
    """A database's column may hold JSON as text, under a name such as `actions_json`."""
    decoded = {}
    for key, value in record.items():
        name = key.removesuffix("_json")
        if isinstance(value, str) and (name != key or _JSON_TEXT.match(value)):
            with suppress(UserError):
                value = parse_json(value, file)
        elif isinstance(value, dict):
            value = _decoded(value, file)
        decoded[key if name in record else name] = value
    return decoded


def _records_in(document: Any, file: str) -> tuple[list[Any], Plain]:
    """They are a list, the values of an object, one record, or any of those inside a wrapper."""
    if not isinstance(document, dict):
        return _one_list(document, file)
    lists = [value for value in document.values() if isinstance(value, list)]
    if _value_of(document, _TITLE_KEYS):
        holds_records = len(lists) == 1 and any(isinstance(one, dict | list) for one in lists[0])
        numbers = sum(type(value) is int for value in document.values())
        if not holds_records or numbers > _MOST_WRAPPER_NUMBERS:
            return [document], {}
    objects = {key: value for key, value in document.items() if isinstance(value, dict)}
    if lists or not objects:
        return _one_list(document, file)
    around = {k: v for k, v in document.items() if k not in objects and not is_empty(v)}
    first, *others = objects.values()
    if not others and any(isinstance(one, dict | list) for one in first.values()):
        if not _value_of(first, _TITLE_KEYS):
            items, inner = _records_in(first, file)
            return items, around | inner
    named = (
        one if _value_of(one, _TITLE_KEYS) else {"name": k} | one for k, one in objects.items()
    )
    return list(named), around


def json_grid(document: Any, file: str, incoming: Incoming) -> tuple[Grid, str]:
    """The rows of a table, and the dice that it names."""
    items, around = _one_list(document, file)
    title, dice = _value_of(around, _TITLE_KEYS), _value_of(around, _DICE_KEYS)
    unread = (key for key, value in around.items() if str(value) not in (title, dice))
    incoming.leave_out("key", unread, " beside the list")
    if all(isinstance(item, list) for item in items):
        return replace(_rows(items, file), title=title), dice
    records = [dict(item) if isinstance(item, dict) else {"Result": item} for item in items]
    for record in records:
        for key in ("range", "roll"):
            ends = record.get(key)
            if isinstance(ends, dict):
                record[key] = f"{ends.get('min')}-{ends.get('max')}"
            elif isinstance(ends, list):
                record[key] = ("-" if len(ends) == 2 else ",").join(dict.fromkeys(map(str, ends)))
    nested = {key: None for record in records for key, value in record.items() if _is_nested(value)}
    incoming.leave_out("key", nested, " of the rows, which no cell can hold")
    keys = list(dict.fromkeys(key for record in records for key in record if key not in nested))
    if len(keys) > MOST_COLUMNS or len(keys) * len(records) > MOST_CELLS:
        raise UserError(f"The limits are {MOST_COLUMNS} columns and {MOST_CELLS:,} cells.")
    rows = [keys, *([_cell(record.get(key)) for key in keys] for record in records)]
    return replace(tidied(file, enumerate(rows)), title=title, headed=True), dice


def _one_list(document: Any, file: str) -> tuple[list[Any], Plain]:
    """The list, and whatever stands beside it."""
    if isinstance(document, list):
        return document, {}
    keys = document if isinstance(document, dict) else {}
    lists = [key for key, value in keys.items() if isinstance(value, list)]
    if len(lists) != 1:
        found = f", but it has {len(lists)}: {', '.join(lists[:20])}" if lists else ""
        raise UserError(f"{file} should hold one list of records{found}. Name one with --records.")
    return keys[lists[0]], {k: v for k, v in keys.items() if k not in lists and not is_empty(v)}


def _value_of(keys: Plain, names: tuple[str, ...]) -> str:
    return next((v for k, v in keys.items() if field_name(k) in names and isinstance(v, str)), "")


def _rows(items: list[list[Any]], file: str) -> Grid:
    return tidied(file, enumerate(([_cell(cell) for cell in row] for row in items), 1))


def _is_nested(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(map(_is_nested, value)))


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    return value if isinstance(value, str) else "" if value is None else str(value)
