"""What a result offers to do next: another tool or a table, with its inputs filled in."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..base.errors import ToolError
from ..base.model import Entry
from ..base.names import suggestion
from ..reading.writing import as_typed
from .forms import inputs_of


class Offered(NamedTuple):
    """A button under a result. `inputs` are as a player would type them."""

    label: str
    entry: Entry
    inputs: Mapping[str, str]


def offered(label: str, entry: Entry, inputs: Mapping[str, Any]) -> Offered:
    """An input whose value is none is left out."""
    require_inputs(entry, inputs)
    return Offered(label, entry, {k: as_typed(v) for k, v in inputs.items() if v is not None})


def require_inputs(entry: Entry, names: Iterable[str]) -> None:
    """Raises `ToolError` unless the tool or table takes an input of each name."""
    known = [field.name for field in inputs_of(entry)]
    for name in names:
        if name not in known:
            raise ToolError(f'{entry.name} has no input "{name}".{suggestion(name, known)}')
