"""What a tap on a sheet's number or line runs."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from ..base.model import Entry
from ..reading.writing import as_inputs
from ..tools.forms import tap
from ..tools.offers import require_inputs
from ..tools.roles import roles_of
from ..wire.sheets import Role, SheetTap
from .derive import SheetValues
from .stored import Path


def sheet_tap(
    sheet: SheetValues, rolls: str, value: object, inputs: Mapping[str, object], path: Path
) -> SheetTap | None:
    """The sheet takes the tool's first role for its kind. A `key of` input gets the path's key."""
    if sheet.catalog.withholds(rolls):
        return None
    entry, tool = sheet.catalog.tool(rolls)
    require_inputs(entry, inputs)
    role = next((role for role, kinds in tool.roles.items() if sheet.kind.id in kinds), "")
    typed = {k: text for name, one in inputs.items() for k, text in as_inputs(name, one).items()}
    for field in (field for field in tool.inputs if field.key_of):
        is_this = len(path) > 1 and field.key_of == f"{role}.{path[0]}"
        typed.setdefault(field.name, path[1] if is_this else "")
    tapped = cast(SheetTap, tap(entry, value, typed))
    if role:
        tapped["role"], tapped["others"] = role, other_roles(entry, role)
    return tapped


def other_roles(entry: Entry, role: str) -> list[Role]:
    return [other for other in roles_of(entry) if other["name"] != role]
