"""Making changes to sheets. Nothing is changed in place."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeVar

from ..base import limits
from ..base.errors import GapError, InputError, LimitError, ToolError
from ..base.model import Field, SheetField
from ..base.names import field_name, suggestion
from ..base.values import Number, simplest
from ..formulas.operands import number
from ..reading.writing import as_typed
from ..tools.changes import as_sent
from ..wire.sheets import Change, Changed, SheetFile, Verb
from .derive import SheetValues
from .differences import differences
from .edits import Edit, edited, field_at
from .gaps import field_of_gap
from .pools import PARTS, Pool, Pools, stored_pool
from .stored import Path, checked_name, key_among, to_stored

AnySheet = TypeVar("AnySheet", bound=SheetValues)


def apply(
    sheets: Mapping[str, AnySheet], changes: Sequence[Change]
) -> tuple[dict[str, AnySheet], list[Changed]]:
    """The sheets that then differ, by id, and what differs. One change that fails fails all."""
    if len(changes) > limits.SHEET_ITEMS:
        raise LimitError(f"The limit is {limits.SHEET_ITEMS:,} changes at once.")
    after, changed = {}, []
    for sheet_id in dict.fromkeys(change["sheet"] for change in changes):
        if sheet_id not in sheets:
            raise ToolError("A change names a sheet that isn't here.")
        before = sheets[sheet_id]
        sheet = changed_by(before, [change for change in changes if change["sheet"] == sheet_id])
        if sheet.file != before.file:
            after[sheet_id] = sheet
            changed += differences(before, sheet)
    return after, changed


def changed_by(sheet: AnySheet, changes: Sequence[Change]) -> AnySheet:
    for change in changes:
        path = tuple(change["path"])
        try:
            sheet = sheet.with_file(_changed(sheet, change["verb"], path, change.get("value")))
        except GapError:
            raise
        except ToolError as error:
            raise InputError(str(error), ".".join(path)) from error
    return sheet


def _changed(sheet: SheetValues, verb: Verb, path: Path, value: object) -> SheetFile:
    file = sheet.file
    if not path:
        raise ToolError("A change needs a path.")
    if "/" in path[0]:
        return _answered(sheet, path[0], as_typed(value).strip() if verb == "set" else "")
    name = path[0] if path[0] in file["values"] or path[0] in file["overrides"] else None
    name = name or field_name(path[0])
    if name == "name":
        if verb != "set" or not (text := " ".join(as_typed(value).split())):
            raise ToolError("A sheet needs a name.")
        return {**file, "name": checked_name(text)}
    if name == "notes":
        return _with(file, "values", name, _notes(sheet, verb, as_typed(value)) or None)
    field = sheet.kind.fields.get(name)
    if field is None:
        if verb == "remove" and (name in file["values"] or name in file["overrides"]):
            return _with(_with(file, "values", name, None), "overrides", name, None)
        hint = suggestion(name, ["name", "notes", *sheet.kind.fields])
        raise ToolError(f'This sheet has no field "{path[0][:80]}".{hint}')
    if field.pool:
        return _pool_changed(sheet, field, verb, path[1:], value)
    return _value_changed(sheet, field, Edit(verb, path[1:], value, field.once))


def _with(file: SheetFile, part: str, name: str, stored: object) -> SheetFile:
    held = dict(file["values"] if part == "values" else file["overrides"])
    if stored is None:
        held.pop(name, None)
    else:
        held[name] = stored
    return {**file, "values": held} if part == "values" else {**file, "overrides": held}


def _notes(sheet: SheetValues, verb: Verb, text: str) -> str:
    if verb == "add":
        text = f"{sheet['notes']}\n{text}".strip()
    if len(text) > limits.NOTES_LENGTH:
        raise LimitError(f"The limit for notes is {limits.NOTES_LENGTH:,} characters.")
    return "" if verb == "remove" else text


def _answered(sheet: SheetValues, gap: str, text: str) -> SheetFile:
    if text:
        sheet.reader.read(field_of_gap(sheet.catalog, gap), text)
    return _with(sheet.file, "overrides", gap, text or None)


def _value_changed(sheet: SheetValues, field: SheetField, edit: Edit) -> SheetFile:
    file, name = sheet.file, field.name
    part, other = ("overrides", "values") if field.is_derived else ("values", "overrides")
    held = file["overrides"] if field.is_derived else file["values"]
    if edit.verb == "remove" and not edit.path and edit.value is None:
        # A value from when the field was of the other sort is flagged, and goes first.
        stray = name in (file["values"] if field.is_derived else file["overrides"])
        return _with(file, other if stray else part, name, None)
    declared = sheet.override_field(field) if field.is_derived else field.declared
    if declared is None:
        raise ToolError(f"{field.label} is worked out from the rest of the sheet. Change that.")
    if edit.verb in ("lose", "gain"):
        amount = _amount(sheet, field, edit.value) * (-1 if edit.verb == "lose" else 1)
        current = sheet.unaffected.at((name, *edit.path))
        _require_fitting(sheet, field, (name, *edit.path))
        moved = _moved(sheet, field_at(declared, edit.path), current, amount)
        edit = edit._replace(verb="set", value=as_sent(moved))
    stored = held.get(name)
    if stored is None:
        stored = to_stored(sheet.reader, declared, declared.default)
    stored = edited(sheet.reader, declared, stored, edit)
    is_empty = stored in ([], {}) and not declared.default
    return _with(file, part, name, None if is_empty else stored)


def _require_fitting(sheet: SheetValues, field: SheetField, path: Path) -> None:
    """Counting from a value that can't be read would write over it."""
    if any(path[: len(flagged)] == flagged for flagged in sheet.flagged):
        raise ToolError(f"{field.label} holds a value that no longer fits. Set or remove it first.")


def _moved(sheet: SheetValues, field: Field, current: object, amount: Number) -> object:
    """A number stops at its bounds. A choice or a row moves that many places along its list."""
    if field.type in ("choice", "row"):
        levels: Sequence[object] = field.options or sheet.reader.rows(field.kinds[0])
        place = (levels.index(current) if current in levels else 0) + int(amount)
        return levels[max(0, min(len(levels) - 1, place))]
    total = number(current or 0) + amount
    total = total if field.min is None else max(field.min, total)
    return simplest(total if field.max is None else min(field.max, total))


def _amount(sheet: SheetValues, field: SheetField, value: object) -> Number:
    return number(sheet.reader.read(Field(field.name, field.label, "number"), as_typed(value)))


def _pool_changed(
    sheet: SheetValues, field: SheetField, verb: Verb, path: Path, value: object
) -> SheetFile:
    held, name = sheet[field.name], field.name
    if isinstance(value, dict) and verb == "set":
        for key, one in value.items():
            sheet = sheet.with_file(_pool_changed(sheet, field, verb, (*path, key), one))
        return sheet.file
    if path[-1:] == ("max",):
        return _maximum_changed(sheet, field, Edit(verb, path[:-1], value))
    stored = sheet.file["values"].get(name)
    if verb == "remove":
        kept = stored if isinstance(stored, dict) and path else {}
        return _with(
            sheet.file, "values", name, {k: v for k, v in kept.items() if k != path[0]} or None
        )
    if held is None:
        return sheet.file
    amount = _amount(sheet, field, value)
    if verb != "set":
        _require_fitting(sheet, field, (name, *path))
    if not isinstance(held, Pools):
        return _with(
            sheet.file, "values", name, _pool_after(field, held, verb, path, amount) or None
        )
    by_name = dict(stored) if isinstance(stored, dict) else {}
    if path and (key := key_among(held.by_name, path[0])):
        by_name[key] = _pool_after(field, held.by_name[key], verb, path[1:], amount)
    elif path and path[0] not in PARTS:
        hint = suggestion(path[0], held.by_name)
        raise ToolError(f'{field.label} has no pool "{path[0][:80]}".{hint}')
    else:
        by_name |= _spread(field, held, verb, path, amount)
    return _with(
        sheet.file, "values", name, {key: one for key, one in by_name.items() if one} or None
    )


def _maximum_changed(sheet: SheetValues, field: SheetField, edit: Edit) -> SheetFile:
    declared, held = sheet.override_field(field), sheet.file["overrides"].get(field.name)
    assert declared
    if edit.verb in ("lose", "gain"):
        amount = _amount(sheet, field, edit.value) * (-1 if edit.verb == "lose" else 1)
        most = number(sheet.unaffected.at((field.name, *edit.path, "max")) or 0)
        edit = edit._replace(verb="set", value=as_sent(most + amount))
    stored = edited(sheet.reader, declared, held, edit)
    return _with(sheet.file, "overrides", field.name, None if stored == {} else stored)


def _pool_after(
    field: SheetField, pool: Pool, verb: Verb, path: Path, amount: Number
) -> dict[str, object]:
    parts = ("left", "lost", *(["temporary"] if pool.rule.temporary else []))
    part = path[0] if path else pool.shown if verb == "set" else "left"
    if part not in parts or len(path) > 1 or verb == "add":
        raise ToolError(f"{field.label} is a pool: set, lose or gain its {' or '.join(parts)}.")
    if verb == "set":
        try:
            return pool.after_setting(part, amount)
        except GapError:
            raise
        except ToolError as error:
            raise ToolError(f"{field.label}: {error}") from error
    amount = -amount if (verb == "lose") != (part == "lost") else amount
    if part == "temporary":
        return stored_pool(pool.lost, max(0, pool.temporary + amount))
    return pool.after_loss(-amount) if amount < 0 else pool.after_gain(amount)


def _spread(
    field: SheetField, pools: Pools, verb: Verb, path: Path, amount: Number
) -> dict[str, object]:
    """Each pool takes what it can in turn, and the last takes all that is left."""
    changed: dict[str, object] = {}
    if verb == "set":
        part = path[0] if path else "lost" if field.pool and field.pool.counts_up else "left"
        lost = amount if part == "lost" else pools["max"] - amount
        verb, path, amount = "lose", (), lost - pools["lost"]
    if amount < 0:
        verb, amount = "gain" if verb == "lose" else "lose", -amount
    for place, (name, pool) in enumerate(pools.by_name.items(), 1):
        room = max(0, (pool.left or 0) + pool.temporary if verb == "lose" else pool.lost)
        share = amount if place == len(pools.by_name) else min(amount, room)
        changed[name] = _pool_after(field, pool, verb, path, share)
        amount -= share
    return changed
