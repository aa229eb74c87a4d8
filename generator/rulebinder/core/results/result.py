"""What a run gives. `as_text` and `as_json` write it out, and neither runs or reads a rule again.

Its text is Markdown with links, as `data.text` describes.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..base.model import Entry, Field
from ..base.values import Ref
from ..data.catalog import Catalog
from ..tools.offers import Offered
from ..tools.parts import RolledRow, Step
from ..tools.request import Request
from ..wire import Mark, Tap
from ..wire.sheets import Change, Changed


class ShownValue(NamedTuple):
    value: object
    text: str
    unit: str = ""
    tap: Tap | None = None


class ResultLine(NamedTuple):
    label: str
    shown: ShownValue
    note: str = ""


class FieldChoice(NamedTuple):
    """How a player may change a generator's field."""

    declared: Field
    options: Sequence[object]
    typed: str  # what keeps the value that it has
    was_set: bool
    can_set: bool  # typed text can't stand for a row, a list or parts


class ResultField(NamedTuple):
    name: str
    label: str
    group: str
    shown: ShownValue | list[ResultLine]
    rests_on_stand_in: bool = False
    choice: FieldChoice | None = None


class Result(NamedTuple):
    catalog: Catalog
    entry: Entry
    request: Request  # with its seed, so that it gives this result again
    values: Mapping[str, object]  # by name, hidden ones too
    headline: str = ""
    fields: tuple[ResultField, ...] = ()  # a tool's, in the order shown
    rows: tuple[RolledRow, ...] = ()  # a table's
    steps: tuple[Step, ...] = ()
    offers: tuple[Offered, ...] = ()
    uses: tuple[Ref, ...] = ()  # the rules that it rests on
    stand_ins: tuple[Ref, ...] = ()
    marks: tuple[Mark, ...] = ()
    answered: tuple[Field, ...] = ()  # the gaps that the player filled
    notices: tuple[str, ...] = ()
    assumed: tuple[tuple[Field, str], ...] = ()  # the defaults that a tap used, as text
    inputs: Mapping[str, object] = {}  # as they were decided
    proposed: tuple[Change, ...] = ()  # to the sheets in its roles
    changes: tuple[Changed, ...] = ()  # what those would do
    refused: Mapping[str, str] = {}  # why each field that the player set was rolled instead
