"""A sheet's values as JSON, stored and derived together."""

from __future__ import annotations

from ..base.errors import GapError, RulesError
from ..data.items import Item
from ..data.json_values import to_json
from ..data.records import Record
from ..data.text import GAP
from ..results.as_json import value_json
from .derive import SheetValues
from .pools import Pool, Pools
from .view import view_of


def sheet_json(sheet: SheetValues) -> dict[str, object]:
    """What `rulebinder sheet show --json` prints."""
    view = view_of(sheet)
    return {
        "name": sheet.name,
        "kind": sheet.kind.id,
        "values": {name: _part(sheet, name) for name in ("name", *sheet.kind.fields, "notes")},
        "states": view["states"],
        "out": view["out"],
        "overridden": [name for name in sheet.file["overrides"] if name in sheet.kind.fields],
        "flagged": view["flagged"],
        "gaps": [need["name"] for need in view["needs"]],
    }


def _part(owner: Record, name: str | Record) -> object:
    try:
        return _json(owner[name])
    except GapError:
        return GAP
    except RulesError:
        return None


def _json(value: object) -> object:
    if isinstance(value, Pool):
        parts = ("left", "lost", "max", *["temporary"] * bool(value.temporary))
        return {part: _part(value, part) for part in parts}
    if isinstance(value, Pools):
        totals = {part: _part(value, part) for part in ("left", "lost", "max")}
        return totals | {"pools": {name: _json(pool) for name, pool in value.by_name.items()}}
    if isinstance(value, Item) and value.facts:
        named = {"item": to_json(value)} if value.entry or value.own_name else {}
        return named | {name: _part(value, name) for name in value.facts}
    if isinstance(value, list) and any(isinstance(item, Item) for item in value):
        return list(map(_json, value))
    return value_json(value)
