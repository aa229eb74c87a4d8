"""What a run leaves behind: its fields and their lines, its steps, and the rows that it rolled."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypedDict

from ..base.model import Entry, Field, Row
from ..base.values import Ref
from ..data.catalog import table_of
from ..data.records import Record
from ..dice import Roll


class Line(NamedTuple):
    """One row of a field, such as a weapon. Give `run.show` a list of them.

    A `label` that is a `Record` links to its page. A tap runs the tool `rolls` with `inputs`, and
    with `value` as the first input that `inputs` leaves out.
    """

    label: str | Record
    value: object = None
    note: str = ""
    rolls: str | None = None
    inputs: Mapping[str, object] | None = None


class FieldStyle(TypedDict, total=False):
    """How a field appears in the result."""

    label: str
    group: str  # the heading that it stands under
    unit: str
    rolls: str  # the tool that a tap on its number runs
    keys: str  # the kind that a map's names link to
    rests_on: Iterable[str]  # the fields whose stand-in mark it inherits
    hidden: bool  # among the result's values, but not shown


class FieldValue(NamedTuple):
    """A field as its run left it."""

    value: object
    style: FieldStyle
    stand_ins: tuple[Ref, ...] = ()
    settable: Field | None = None  # what a player keeps or sets it by; None for a derived value
    options: Sequence[object] = ()
    was_set: bool = False
    hidden: bool = False
    kept_as: str | None = None  # only if it can't be typed: what keeps it, if anything can


class Step(NamedTuple):
    """One line of a result's explanation."""

    text: str
    roll: Roll | None = None
    verdict: str = ""  # the headline of the check that made this roll, if another tool called it


class RolledRow(NamedTuple):
    """A table's row as rolled, with the rows that it led to."""

    table: Entry
    row: Row
    roll: Roll | None
    cells: dict[str, str]  # with their dice rolled
    then: tuple[RolledRow, ...] = ()

    @property
    def own_text(self) -> str:
        labels = {column.name: column.label for column in table_of(self.table).columns}
        return "; ".join(
            f"{labels[name]}: {text}" if index else text
            for index, (name, text) in enumerate(self.cells.items())
        )

    @property
    def text(self) -> str:
        led_to = "; ".join(row.text for row in self.then)
        return f"{self.own_text.rstrip('.')} → {led_to}" if led_to else self.own_text
