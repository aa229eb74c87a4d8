"""What a run has to show: its fields, its lines and its steps."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from ..base.model import Entry, Field
from ..base.values import Ref
from ..data.records import Record
from ..dice import Roll


class Line(NamedTuple):
    """One row of a sheet, such as a weapon. A tap runs the tool `rolls` with `inputs`."""

    label: str | Record
    value: Any = None
    note: str = ""
    rolls: str | None = None
    inputs: Mapping[str, Any] | None = None


class FieldStyle(TypedDict, total=False):
    """How a field appears on the sheet."""

    label: str
    group: str
    unit: str
    rolls: str
    keys: str
    rests_on: Iterable[str]


class ResultField(NamedTuple):
    value: Any
    look: FieldStyle
    stand_ins: tuple[Ref, ...] = ()
    settable: Field | None = None  # how a player types it; None for a derived value
    options: Sequence[Any] = ()
    was_set: bool = False
    hidden: bool = False


class Explained(NamedTuple):
    text: str
    roll: Roll | None = None
    verdict: str = ""  # the headline of the check that made this roll, if another tool called it


class RolledRow(NamedTuple):
    """A table's row as rolled, with the rows that it led to."""

    table: Entry
    row: Record
    roll: Roll | None
    cells: dict[str, str]  # with their dice rolled
    then: tuple[RolledRow, ...] = ()

    @property
    def own_text(self) -> str:
        assert self.table.table
        labels = {column.name: column.label for column in self.table.table.columns}
        return "; ".join(
            f"{labels[name]}: {text}" if index else text
            for index, (name, text) in enumerate(self.cells.items())
        )

    @property
    def text(self) -> str:
        led_to = "; ".join(drawn.text for drawn in self.then)
        return f"{self.own_text.rstrip('.')} → {led_to}" if led_to else self.own_text
