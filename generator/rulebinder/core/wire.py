"""Every message between a page and the core, declared once. Each travels as JSON.

A page sends `{"op": NAME, ...}`, where the rest is the op's message in `OPS`. It gets
`{"ok": ANSWER}` or `{"error": Fault}`. The command line's `--json` prints the same shapes.

The page never parses text: whatever it needs to know of a value is given here as structure.
`make types` writes `site_templates/js/wire.d.ts` from this file, with the classes' docstrings.
"""

from typing import Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

# A link's query. To a page it is opaque, except that an input's text is under the input's name.
Query: TypeAlias = dict[str, str]
# What a control holds: a flag, the ids chosen for a list, or else an option's id or typed text.
Given: TypeAlias = str | bool | list[str]
ToolType: TypeAlias = Literal["check", "calculator", "generator", "table"]
MarkType: TypeAlias = Literal["stand_in", "gap", "erratum", "ruling", "overlay"]


class Span(TypedDict):
    """A piece of a line of text. A page never reads it as markup."""

    text: str
    url: NotRequired[str]
    dice: NotRequired[str]
    style: NotRequired[Literal["strong", "em"]]


Spans: TypeAlias = list[Span]


class Die(TypedDict):
    face: int
    dropped: NotRequired[bool]
    rerolled: NotRequired[bool]
    exploded: NotRequired[bool]
    counted: NotRequired[bool]


class Pool(TypedDict):
    """`inner` holds the rolls that gave its number of dice or of sides."""

    notation: str
    dice: list[Die]
    total: int
    inner: list["Pool"]


class Roll(TypedDict):
    total: int
    notation: str
    text: str
    parts: list[str | Pool]
    success: NotRequired[bool]
    test: NotRequired[str]
    counted: NotRequired[bool]


class Request(TypedDict, total=False):
    """Everything that decides a result, as a link holds it.

    `inputs` are the tool's own, `fields` are a generator's that were kept or set, and `answers`
    fill gaps, by path. `set_fields` names the `fields` that are set, and not just kept. `dice` are
    the faces thrown, as typed, and `data` is the version of the game that it was made with.
    """

    inputs: dict[str, Given]
    fields: dict[str, Given]
    answers: dict[str, Given]
    seed: str
    dice: str
    rerolls: dict[str, int]
    set_fields: list[str]
    data: str
    tap: bool


class WorkedOut(TypedDict, total=False):
    """What an input's formulas make of it. An `idle` one plays no part in this case."""

    by: Literal["follows", "set_by"]
    value: str
    given: Given
    idle: bool
    unknown: bool


class Input(TypedDict):
    """What a form asks for. Each option pairs what to send with what to show.

    `initial` is the `default` as a control holds it. An input is `derived` if a formula can give
    its value. It `reads` the inputs that its formulas rest on, directly or not, and `set_by` lists
    the choices to clear so that it isn't set.
    """

    name: str
    label: str
    type: str
    many: NotRequired[bool]
    options: NotRequired[list[tuple[str, str]]]
    default: NotRequired[str]
    initial: NotRequired[Given]
    optional: NotRequired[bool]
    personal: NotRequired[bool]
    min: NotRequired[float]
    max: NotRequired[float]
    unit: NotRequired[str]
    help: NotRequired[str]
    group: NotRequired[str]
    derived: NotRequired[bool]
    reads: NotRequired[list[str]]
    set_by: NotRequired[list[str]]
    at_first: NotRequired[WorkedOut]


class Form(TypedDict):
    name: str
    type: ToolType
    inputs: list[Input]


class Tap(TypedDict):
    """What a tap on a number runs. `input` names the one that takes the number."""

    target: str
    inputs: Query
    input: str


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

    Without `can_set`, it can only be rerolled. `set` says that the request kept or set it.
    """

    typed: str
    given: Given
    can_set: bool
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
    """A button under a result, which runs `target`."""

    label: str
    target: str
    inputs: Query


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
    """A finished run. `summary` is its first lines, for the log. Only a tool has the last three."""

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


class Share(TypedDict):
    share: float
    percent: str


class ChartTotal(TypedDict):
    total: int
    exactly: Share
    at_least: Share


class Chance(TypedDict):
    """`fraction` is empty where explosions were cut short."""

    percent: str
    fraction: str


class Chart(TypedDict):
    notation: str
    totals: list[ChartTotal]
    mean: float
    explodes: bool
    least: Chance
    success: Chance | None


class Reading(TypedDict):
    """A value on a kept card. `typed` is what a tool's input gets."""

    value: Spans
    typed: str
    number: NotRequired[float]
    unit: NotRequired[str]


class ExamplesRun(TypedDict):
    ran: int
    faults: list[str]


class Fault(TypedDict):
    """`position` is in `source`, `input` names the input at fault, and `needs` asks for a gap."""

    message: str
    source: NotRequired[str]
    position: NotRequired[int]
    input: NotRequired[str]
    needs: NotRequired[Input]


class RollMessage(TypedDict):
    """`dice` and `modifier` are as typed."""

    notation: str
    seed: NotRequired[str | int]
    dice: NotRequired[str]
    modifier: NotRequired[str]


class ToolMessage(TypedDict):
    """`target` is `game/tools/id` or `game/tables/id`. `request` is laid over a link's `query`."""

    target: str
    query: NotRequired[Query]
    request: NotRequired[Request]


class OddsMessage(ToolMessage):
    of: NotRequired[str]


class ValueMessage(TypedDict):
    text: str
    step: NotRequired[int]
    unit: NotRequired[str]


class ChartMessage(TypedDict):
    notation: str
    least: NotRequired[float | None]


class GameMessage(TypedDict):
    """`target` is a game's id."""

    target: str


class Op(NamedTuple):
    message: type
    answer: object


OPS = {
    "roll": Op(RollMessage, Roll),
    "chart": Op(ChartMessage, Chart),
    "form": Op(ToolMessage, dict[str, WorkedOut]),
    "run": Op(ToolMessage, Result),
    "odds": Op(OddsMessage, Odds),
    "link": Op(ToolMessage, Link),
    "value": Op(ValueMessage, Reading),
    "examples": Op(GameMessage, ExamplesRun),
}
