"""The field that a gap's path leads to, so that a sheet can check an answer and show it."""

from __future__ import annotations

from ..base.errors import ToolError
from ..base.model import Field
from ..data.catalog import Catalog


def field_of_gap(catalog: Catalog, path: str) -> Field:
    """Text, if the path goes on to something that has no type of its own."""
    kind, entry_id, *parts = path.split("/")
    entry = catalog.game.entries.get(kind, {}).get(entry_id)
    if entry is None:
        raise ToolError(f'There is no gap "{path[:80]}".')
    field = Field(path, entry.name, "record", fields=tuple(catalog.fields_of(entry).values()))
    label = entry.name
    for part in parts:
        inner = next((one for one in field.fields if one.name == part), None)
        field, label = inner or field.each, f"{label}: {inner.label}" if inner else label
    sort = "text" if field.type == "record" else field.type
    return field._replace(name=path, label=label, type=sort, default=None, optional=True)
