"""JSON Schema for a game's data files, from its own kinds, for completion in editors."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, assert_never

from ..compiler.declarations import ENTRY_KEYS, FIELD_KEYS, INPUT_KEYS, KIND_KEYS, PLAIN_TYPES
from ..compiler.dialect import DIALECT_KEYS
from ..compiler.drafts import DEFAULT_KEYS, GAME_KEYS
from ..compiler.fights import FIGHT_KEYS
from ..compiler.games import BOOK_KEYS
from ..compiler.remembering import REMEMBER_KEYS
from ..compiler.sheet_fields import LINE_KEYS, SHEET_FIELD_KEYS
from ..compiler.sheets import SHEET_KEYS, SHEET_KIND_KEYS
from ..compiler.tables import TABLE_KEYS
from ..compiler.tool_sheets import CHANGE_KEYS
from ..compiler.tool_values import VALUE_KEYS
from ..compiler.tools import EXAMPLE_KEYS, OFFER_KEYS, TOOL_KEYS
from ..core.base.model import BUILT_IN_KINDS, TOOL_TYPES, Field, Game
from ..loader.hints import HINT_KEYS

FOLDER = "schemas"
Schema = dict[str, Any]
# An editor reads `12` as a number and `yes` as a flag, where the loader reads text.
_SCALAR = ["string", "number", "boolean", "null"]
_NAMES = {"type": ["array", *_SCALAR], "items": {"type": _SCALAR}}
_NO_VALUE = {"enum": ["(gap)", "-", "–", "—", None]}
_OUR_START = re.compile(
    rb'{\s*"\$schema": .*\s*"title": .*\s*"type": [^]]*],\s*"properties": {\s*"format": {\s*"const"'
)


def schema_comment(game: str) -> str:
    return f"# yaml-language-server: $schema=../../{FOLDER}/{game}.json\n"


def write_schemas(root: Path, games: Iterable[Game]) -> list[Path]:
    """Returns the files that are now up to date. One that somebody else wrote is left alone."""
    paths = []
    for game in games:
        path = schema_path(root, game)
        data = (json.dumps(game_schema(game), ensure_ascii=False, indent=1) + "\n").encode()
        old = path.read_bytes().replace(b"\r\n", b"\n") if path.exists() else b""
        if not old or _OUR_START.match(old):
            if old != data:
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(data)
            paths.append(path)
    return paths


def schema_path(root: Path, game: Game) -> Path:
    return root / FOLDER / f"{game.id}.json"


def game_schema(game: Game) -> Schema:
    """One schema serves game.yaml and every other data file."""
    types = {"type": "string", "examples": [*PLAIN_TYPES, "list of text", "map of integer"]}
    field = {"anyOf": [types, _object(FIELD_KEYS, type=types)]}
    examples = {"type": "array", "items": _object(EXAMPLE_KEYS)}
    change = _object(CHANGE_KEYS)
    sheet_field = _object(SHEET_FIELD_KEYS, type=types, line=_object(LINE_KEYS))
    sheet_kind = _object(
        SHEET_KIND_KEYS, sheet=_object(SHEET_KEYS), fields=_each({"anyOf": [types, sheet_field]})
    )
    declared_kind = {
        "if": {"type": "object", "required": ["sheet"]},
        "then": sheet_kind,
        "else": _object(KIND_KEYS, fields=_each(field)),
    }
    tool = _object(
        (*ENTRY_KEYS, *TOOL_KEYS),
        type={"enum": list(TOOL_TYPES)},
        inputs=_each({"anyOf": [types, _object(INPUT_KEYS, type=types)]}),
        values=_each({"anyOf": [{"type": _SCALAR}, _object(VALUE_KEYS)]}),
        remembers=_each({"anyOf": [types, _object(REMEMBER_KEYS, type=types)]}),
        next=_each(_object(OFFER_KEYS)),
        roles=_each(_NAMES),
        changes={"anyOf": [change, {"type": "array", "items": change}]},
        examples=examples,
    )
    shelves = {
        kind.id: _each(_object(ENTRY_KEYS, **{f.name: _value(f, game) for f in kind.fields}))
        for kind in game.kinds.values()
        if kind.id not in BUILT_IN_KINDS
    }
    top = _object(
        GAME_KEYS,
        format={"const": 1},
        book=_object(BOOK_KEYS),
        dice=_object(DIALECT_KEYS),
        front_page={"anyOf": [_NAMES, _each(_NAMES)]},
        gm_only={"anyOf": [_NAMES, _each({"const": "(remove)"})]},
        fights=_each(_object(FIGHT_KEYS)),
        defaults=_object(DEFAULT_KEYS),
        kinds=_each(declared_kind),
        tables=_each(_object((*ENTRY_KEYS, *TABLE_KEYS), examples=examples)),
        tools=_each(tool),
    )
    # A game's search files share its schema, unless it has a kind by one of their keys' names.
    hints = {key: _each({"type": ["array", *_SCALAR]}) for key in HINT_KEYS}
    top["properties"] = hints | top["properties"] | shelves
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": game.name} | top


def _object(keys: Iterable[str], /, **described: Schema) -> Schema:
    properties: Schema = {key: {} for key in keys}
    properties |= described
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _each(schema: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": schema}


def _shape(field: Field, game: Game) -> Schema:
    match field.type:
        case "text" | "dice" | "formula" | "row":
            return {"type": _SCALAR}
        case "integer" | "number":
            return {"anyOf": [{"type": field.type}, {"type": "string", "pattern": "[0-9½¼¾⅓⅔⅛]"}]}
        case "flag":
            return {"enum": ["yes", "no", "Yes", "No", True, False]}
        case "choice":
            labels = [option.label for option in field.options]
            spellings = dict.fromkeys([*labels, *map(str, field.options), *map(str.lower, labels)])
            return {"anyOf": [{"enum": list(spellings)}, {"type": "number"}]}
        case "link":
            names = [e.name for kind in field.kinds for e in game.entries.get(kind, {}).values()]
            return {"type": ["string", "array"], "examples": names[:500]}
        case "record":
            return _object((), **{inner.name: _value(inner, game) for inner in field.fields})
        case "list":
            item = _value(field.each, game)
            return {"anyOf": [{"type": "array", "items": item}, {"type": "string"}, item]}
        case "map":
            return _each(_value(field.each, game))
        case _:
            assert_never(field.type)


def _value(field: Field, game: Game) -> Schema:
    others = [_NO_VALUE, *([{"enum": list(field.also)}] if field.also else [])]
    return {
        "title": field.label,
        "description": field.help or field.type,
        "anyOf": [_shape(field, game), *others],
    }
