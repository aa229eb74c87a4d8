"""The parts that the messages of several topics share."""

from typing import Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

# A link's query. To a page it is opaque, except that an input's text is under the input's name.
Query: TypeAlias = dict[str, str]
# What a control holds: a flag, the ids chosen for a list, or else an option's id or typed text.
Given: TypeAlias = str | bool | list[str]
# Each switch on it ends in `assert_never`. Add a word here, and mypy names those that miss it.
FieldType: TypeAlias = Literal[
    "text",
    "integer",
    "number",
    "dice",
    "flag",
    "formula",
    "record",
    "choice",
    "link",
    "row",
    "list",
    "map",
]
ToolType: TypeAlias = Literal["check", "calculator", "generator", "table"]
MarkType: TypeAlias = Literal["stand_in", "gap", "erratum", "ruling", "overlay"]


class Span(TypedDict):
    """A piece of a line of text. A page never reads it as markup."""

    text: str
    url: NotRequired[str]
    dice: NotRequired[str]
    style: NotRequired[Literal["strong", "em"]]


Spans: TypeAlias = list[Span]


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
    version: int
    tap: bool


class WorkedOut(TypedDict, total=False):
    """What an input's formulas make of it. An `idle` one plays no part in this case.

    `options` are the keys that a sheet in one of the tool's roles offers.
    """

    by: Literal["follows", "set_by", "from"]
    options: list[tuple[str, str]]
    value: str
    given: Given
    idle: bool
    unknown: bool


class Input(TypedDict):
    """What a form asks for. Each option pairs what to send with what to show.

    `initial` is the `default` as a control holds it. An input is `derived` if a formula can give
    its value. It `reads` the inputs that its formulas rest on, directly or not, and `set_by` lists
    the choices to clear so that it isn't set. `roles` are those whose sheets can fill it. One
    that `is_key` gets only its options from them. `gm_only` has the options that are spoilers.
    """

    name: str
    label: str
    type: FieldType
    many: NotRequired[bool]
    options: NotRequired[list[tuple[str, str]]]
    gm_only: NotRequired[list[str]]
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
    roles: NotRequired[list[str]]
    is_key: NotRequired[bool]
    at_first: NotRequired[WorkedOut]


class Tap(TypedDict):
    """What a tap on a number runs. `input` names the one that takes the number."""

    target: str
    inputs: Query
    input: str


class Fault(TypedDict):
    """`position` is in `source`, `input` names the input at fault, and `needs` asks for a gap.

    `also` holds the other gaps of the same entry or row, and `page` is where the book has them all.
    """

    message: str
    source: NotRequired[str]
    position: NotRequired[int]
    input: NotRequired[str]
    needs: NotRequired[Input]
    also: NotRequired[list[Input]]
    page: NotRequired[str]


class GameMessage(TypedDict):
    """`target` is a game's id."""

    target: str


class Op(NamedTuple):
    message: type
    answer: object
