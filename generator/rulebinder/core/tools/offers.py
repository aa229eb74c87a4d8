"""What a result offers to do next: another tool or a table, with its inputs filled in."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..base.errors import ToolError
from ..base.model import Entry
from ..base.names import suggestion
from ..reading.writing import as_inputs
from .forms import inputs_of
from .request import InRole


class Offered(NamedTuple):
    """A button under a result. `inputs` are as a player would type them."""

    label: str
    entry: Entry
    inputs: Mapping[str, str]
    roles: Mapping[str, str] = {}  # the id of the sheet in each


def offered(
    label: str, entry: Entry, given: Mapping[str, object], sheets: Mapping[str, InRole]
) -> Offered:
    """`given` holds inputs, and roles, each with the one among `sheets` that fills it.

    An input whose value is none is left out. A role that isn't given keeps its sheet.
    """
    roles = entry.tool.roles if entry.tool else {}
    inputs = {name: value for name, value in given.items() if name not in roles}
    require_inputs(entry, inputs)
    typed = [as_inputs(name, value) for name, value in inputs.items() if value is not None]
    playing = {role: sheets.get(str(given.get(role, role))) for role in roles}
    return Offered(
        label,
        entry,
        {name: text for one in typed for name, text in one.items()},
        {r: one.file["id"] for r, one in playing.items() if one and one.file["kind"] in roles[r]},
    )


def require_inputs(entry: Entry, names: Iterable[str]) -> None:
    """Raises `ToolError` unless the tool or table takes an input of each name."""
    known = [field.name for field in inputs_of(entry)]
    for name in names:
        if name not in known:
            raise ToolError(f'{entry.name} has no input "{name}".{suggestion(name, known)}')
