"""A player's own figure in place of one that the rules work out."""

from __future__ import annotations

from collections.abc import Mapping

from ..base.model import Field, SheetField
from ..base.numerals import parse_number
from ..data.display import show
from ..data.records import Record
from ..data.text import plain
from ..dice import is_dice
from ..reading.reader import Reader
from .stored import Flag, Path, key_among, read_stored


def override_field(field: SheetField, by_rule: object) -> Field | None:
    """How an override is typed. None if the value can have none. A pool's is of its maximum."""
    if field.pool:
        most = Field(field.name, field.label, "number")
        return most._replace(type="map", item=most) if field.pool.many else most
    if field.is_typed:
        return None if field.declared.type in ("list", "record") else field.declared
    return _field_for(field.declared, by_rule)


def overridden(
    reader: Reader, field: SheetField, by_rule: object, stored: object, flag: Flag
) -> object:
    """An override that doesn't fit is flagged, and leaves what the rules give."""
    declared = override_field(field, by_rule)
    if declared is None:
        flag((field.name,), stored, "This value can't be overridden.")
        return by_rule
    unfit = set[Path]()

    def noted(path: Path, held: object, problem: str) -> None:
        unfit.add(path)
        flag(path, held, problem)

    value = read_stored(reader, declared, stored, (field.name,), noted)
    if (field.name,) in unfit:
        return by_rule
    value = reader.wrap(value, declared)
    if declared.type == "map" and isinstance(value, Record):
        ruled = by_rule.items() if isinstance(by_rule, Mapping | Record) else ()
        merged = {plain(show(name)): one for name, one in ruled}
        given = ((name, one) for name, one in value.items() if one is not None)
        return merged | {key_among(merged, name) or name: one for name, one in given}
    is_loose = not field.is_typed and by_rule is None
    number = parse_number(value) if is_loose and isinstance(value, str) else None
    return value if number is None else number


def _field_for(field: Field, value: object) -> Field | None:
    """The type of a derived field that declares none, by the value that it has."""
    if isinstance(value, Record) and value.entry:
        if value.row:
            return field._replace(type="row", kinds=(value.entry.id,))
        return field._replace(type="link", kinds=(value.entry.kind,))
    if isinstance(value, Mapping | Record):
        each = _field_for(field, next(iter(value.values()), 0))
        return each and field._replace(type="map", item=each)
    if isinstance(value, str):
        return field._replace(type="dice") if is_dice(value) else field
    if isinstance(value, list | tuple):
        return None
    if value is None:
        return field
    return field._replace(type="flag" if isinstance(value, bool) else "number")
