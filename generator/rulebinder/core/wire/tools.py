"""Tools and tables: their forms, results and odds."""

from typing import NotRequired, TypedDict

from .common import (
    GameMessage,
    Given,
    Input,
    MarkType,
    Op,
    Query,
    Request,
    Spans,
    Tap,
    ToolType,
    WorkedOut,
)
from .dice import Roll
from .sheets import Change, Changed, Role, SheetFile


class Form(TypedDict):
    """`makes` is the label of the kind of sheet that a result can become."""

    name: str
    type: ToolType
    inputs: list[Input]
    roles: NotRequired[list[Role]]
    makes: NotRequired[str]


class ShownValue(TypedDict, total=False):
    value: Spans
    number: float
    unit: str
    tap: Tap


class ResultLine(ShownValue):
    label: Spans
    note: Spans


class FieldChoice(Input):
    """How a generator's field is changed. Send `typed` to keep it, and show `given` to edit it.

    Any can be rerolled. `set` says that the request kept or set it.
    """

    typed: str
    given: Given
    can_set: bool
    can_keep: bool
    set: bool
    rerolls: int


class ResultField(ShownValue):
    """It has either a `value` or `lines`."""

    name: str
    label: str
    group: str
    stand_in: bool
    lines: NotRequired[list[ResultLine]]
    choice: NotRequired[FieldChoice]


class RolledRow(TypedDict):
    table: str
    title: str
    row: str
    roll: Roll | None
    value: Spans
    then: list["RolledRow"]


class Step(TypedDict):
    """`verdict` is the headline of the check that made this roll, if another tool called it."""

    text: Spans
    roll: Roll | None
    verdict: NotRequired[Spans]


class Offer(TypedDict):
    """A button under a result, which runs `target`. `roles` gives the id of each role's sheet."""

    label: str
    target: str
    inputs: Query
    roles: NotRequired[dict[str, str]]


class Mark(TypedDict):
    """What a result rests on besides the book, with a link to where that is explained."""

    type: MarkType
    text: str
    url: str


class Assumed(TypedDict):
    label: str
    value: str


class Link(TypedDict):
    """One request in each of its forms. `link` is from the site's root."""

    request: Request
    query: Query
    link: str


class Result(Link):
    """A finished run. `summary` is its first lines, for the log. Only a tool has `assumed` on.

    A run with roles changes no sheet. `changes` says what would change, and `proposed` is what to
    send to `sheet_change` to make it so. Its link holds the figures that the sheets gave.
    """

    values: dict[str, object]
    type: ToolType
    title: str
    target: str
    url: str
    seed: str
    headline: Spans
    fields: list[ResultField]
    rows: list[RolledRow]
    steps: list[Step]
    next: list[Offer]
    uses: Spans
    stand_ins: Spans
    marks: list[Mark]
    answered: list[Input]
    notices: list[str]
    text: str
    summary: str
    assumed: NotRequired[list[Assumed]]
    refused: NotRequired[dict[str, str]]
    outcome: NotRequired[str | None]
    changes: NotRequired[list[Changed]]
    proposed: NotRequired[list[Change]]


class Odds(TypedDict):
    """Each outcome's chance as a fraction, in words, and as a share from 0 to 1.

    Odds that aren't `exact` are from `samples`, or follow explosions only to a `depth`.
    """

    exact: bool
    odds: dict[str, str]
    percent: dict[str, str]
    shares: dict[str, float]
    labels: NotRequired[dict[str, str]]
    samples: NotRequired[int]
    depth: NotRequired[int]
    mean: NotRequired[float]
    success: NotRequired[str]
    success_percent: NotRequired[str]


class Reading(TypedDict):
    """A value on a kept card. `typed` is what a tool's input gets."""

    value: Spans
    typed: str
    number: NotRequired[float]
    unit: NotRequired[str]


class ExamplesRun(TypedDict):
    ran: int
    faults: list[str]


class ToolMessage(TypedDict):
    """`target` is `game/tools/id` or `game/tables/id`. `request` is laid over a link's `query`."""

    target: str
    query: NotRequired[Query]
    request: NotRequired[Request]
    roles: NotRequired[dict[str, SheetFile]]


class OddsMessage(ToolMessage):
    """`of` is a value, or a sheet's after the changes: `defender.out` is "yes" or "no"."""

    of: NotRequired[str]


class ValueMessage(TypedDict):
    """`by` is what a stepper has added to the `text`."""

    text: str
    by: NotRequired[int]
    unit: NotRequired[str]


OPS = {
    "form": Op(ToolMessage, dict[str, WorkedOut]),
    "run": Op(ToolMessage, Result),
    "odds": Op(OddsMessage, Odds),
    "link": Op(ToolMessage, Link),
    "value": Op(ValueMessage, Reading),
    "examples": Op(GameMessage, ExamplesRun),
}
