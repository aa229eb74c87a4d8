"""A sheet's file: checking one from outside, and following renamed fields."""

from __future__ import annotations

import json
from collections.abc import Collection
from typing import cast

from ..base import limits
from ..base.errors import LimitError, ToolError
from ..base.model import SheetKind
from ..data.catalog import FOR_PLAYERS, Catalog
from ..wire.sheets import SheetFile
from .sheet import Sheet

FORMAT = 1
_PARTS = {"id": str, "game": str, "kind": str, "name": str, "values": dict}
_OPTIONAL_PARTS = {"overrides": dict, "origin": str}


def checked_file(data: object) -> SheetFile:
    """The JSON as a sheet's file, or an error that says why it is none."""
    if not isinstance(data, dict) or "format" not in data or "values" not in data:
        raise ToolError("This is not a sheet: it has no format and values.")
    if type(data["format"]) is not int or data["format"] < FORMAT:
        raise ToolError('This sheet is damaged: its "format" is malformed.')
    if data["format"] > FORMAT:
        raise ToolError("This sheet was made by a newer Rulebinder. Update, and open it again.")
    file = data | {name: sort() for name, sort in _OPTIONAL_PARTS.items() if name not in data}
    for name, sort in (_PARTS | _OPTIONAL_PARTS).items():
        if not isinstance(file.get(name), sort) or (name == "id" and not file[name]):
            raise ToolError(f'This sheet is damaged: its "{name}" is missing or malformed.')
    checked = cast(SheetFile, file)
    require_small(checked)
    return checked


def require_small(file: SheetFile) -> None:
    level: list[Collection[object]] = [file]
    for _ in range(limits.NESTING):
        held = (one.values() if isinstance(one, dict) else one for one in level)
        level = [part for parts in held for part in parts if isinstance(part, dict | list)]
        if not level:
            break
        if any(len(part) > limits.SHEET_ITEMS for part in level):
            raise LimitError(f"The limit for a list on a sheet is {limits.SHEET_ITEMS:,} items.")
    if level:
        raise LimitError(f"The limit for a sheet is {limits.NESTING} levels of nesting.")
    try:
        size = len(json.dumps(file, ensure_ascii=False, allow_nan=False))
    except ValueError:
        raise ToolError("This sheet is damaged: it holds a number that is no number.") from None
    if size > limits.SHEET_SIZE:
        raise LimitError(f"The limit for a sheet is {limits.SHEET_SIZE:,} characters.")


def open_sheet(catalog: Catalog, data: object) -> Sheet:
    """A sheet of this game, from any JSON."""
    file, game = checked_file(data), catalog.game
    if file["game"] != game.id:
        raise ToolError(f'This sheet is of the game "{file["game"][:80]}", and not of {game.name}.')
    kinds = game.sheets.values()
    kind = game.sheets.get(file["kind"]) or next((k for k in kinds if file["kind"] in k.was), None)
    if kind is None:
        why = "" if game.withheld_kinds is None else f" {FOR_PLAYERS}"
        raise ToolError(f'{game.name} has no kind of sheet "{file["kind"][:80]}".{why}')
    values, overrides = (_renamed(kind, file[part]) for part in ("values", "overrides"))
    return Sheet(catalog, {**file, "kind": kind.id, "values": values, "overrides": overrides})


def _renamed(kind: SheetKind, stored: dict[str, object]) -> dict[str, object]:
    """An old name whose new one has a value too stays as it is, and so is flagged."""
    stored = dict(stored)
    for field in kind.fields.values():
        for old in field.was:
            if old in stored and field.name not in stored:
                stored[field.name] = stored.pop(old)
    return stored
