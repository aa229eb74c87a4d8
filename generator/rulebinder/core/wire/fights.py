"""A fight: what the page stores of it, what it may ask, and what the tracker draws."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from .common import Op, Query
from .sheets import Change, Changed, Living, SheetFile, SheetMaker
from .tools import ToolMessage

Side: TypeAlias = Literal["party", "foes", "others"]
# The actions that may change whose turn it is, without anyone having taken one.
Arrangement: TypeAlias = Literal[
    "rule",
    "join",
    "remove",
    "mark",
    "surprise",
    "initiative",
    "reroll",
    "declare",
    "move",
    "spend",
    "interrupt",
]


class Fighter(TypedDict):
    """`id` is its sheet's, unless it is `bare`: only a name.

    `initiative` was `typed`, or worked out, or else `fault` says why there is none. If that
    `rolls`, it took the `dice` thrown, or else the `seed`'s. `ties` are its roll-offs. This round
    it has had `turns` and `spent` actions. `out` is the GM's word, as for one who fled.
    """

    id: str
    name: str
    bare: bool
    side: Side
    joined: int
    initiative: NotRequired[float | None]
    typed: bool
    seed: str
    rolls: bool
    dice: str
    ties: list[int]
    fault: str
    turns: int
    spent: int
    delayed: bool
    surprise: str
    out: bool


class Clock(TypedDict):
    """When a condition loses a round: `at` the start or end of a `fighter`'s `turn`, from 0.

    With no `fighter`, that is the round's end. It had `rounds` left after the round `counted`.
    `condition` is a sheet's id, and then the path to the item.
    """

    condition: list[str]
    fighter: str
    turn: int
    at: Literal["start", "end"]
    rounds: int
    counted: int


class Fight(TypedDict):
    """`fighters` are in order. `round` is 0 until the fight begins.

    `current` may be `interrupting`. Those `together` act at this moment whatever befalls them.
    Spaced actions go on `until` a score.
    """

    format: int
    rule: str
    options: list[str]
    round: int
    fighters: list[Fighter]
    current: str
    interrupting: bool
    together: list[str]
    until: float
    clocks: list[Clock]


class FighterView(TypedDict):
    """It has `left` of its `actions`."""

    id: str
    initiative: str
    actions: int
    left: int
    out: bool
    surprised: bool
    fault: str


class FightRuleView(TypedDict):
    """`declares` names the fields of a sheet that its score rests on.

    Each of its `options` is a name and a label.
    """

    id: str
    round: str
    options: list[tuple[str, str]]
    surprises: list[str]
    declares: list[str]


class FightView(TypedDict):
    """`fighters` are in the order of play. `rules` has the id and name of each of the game's."""

    rule: FightRuleView
    rules: list[tuple[str, str]]
    fighters: list[FighterView]


class Newcomer(TypedDict):
    """With a `name`, it has no sheet."""

    id: str
    name: NotRequired[str]
    side: NotRequired[Side]


class Deed(TypedDict):
    """A tool's result, to be applied. `query` is its link's, and `roles` name fighters."""

    fighter: str
    target: str
    query: Query
    roles: dict[str, str]
    changes: list[Change]


class FightAction(TypedDict):
    """What to `do`, to which `fighter`. Each takes only the parts that it needs.

    `initiative` and `dice` are as typed. `by` counts places down the order, or actions spent.
    A `surprise` befalls one fighter, or else one `side` and no other. A `deed` that is `free` keeps
    the turn.
    """

    do: Literal["look", "next", "delay", "apply"] | Arrangement
    fighter: NotRequired[str]
    rule: NotRequired[str]
    options: NotRequired[list[str]]
    newcomers: NotRequired[list[Newcomer]]
    side: NotRequired[Side]
    surprise: NotRequired[str]
    out: NotRequired[bool]
    initiative: NotRequired[str]
    dice: NotRequired[str]
    by: NotRequired[int]
    changes: NotRequired[list[Change]]
    deed: NotRequired[Deed]
    free: NotRequired[bool]


class FightMessage(TypedDict):
    """`target` is a game's id. Without a `fight`, a new one is made."""

    target: str
    fight: NotRequired[Fight]
    sheets: list[SheetFile]
    action: FightAction
    seed: str


class FightAnswer(TypedDict):
    """`sheets` are only those that changed. `news` tells what happened without being asked for."""

    fight: Fight
    view: FightView
    sheets: list[Living]
    changed: list[Changed]
    news: list[str]


class AimMessage(ToolMessage):
    """An attack in a fight that goes by the `rule` with this id."""

    rule: str


class Defense(TypedDict):
    """Lay `inputs` over the attack's. Without a `label`, the target has no choice to make."""

    label: str
    inputs: Query
    needs_action: bool


class Tally(TypedDict):
    """What has been sampled so far. `hit` is that chance, if it is known exactly."""

    runs: int
    hits: int
    drops: int
    hit: str


class ChancesMessage(AimMessage):
    tally: NotRequired[Tally]


class Chances(TypedDict):
    """Each is such as "45%" or "≈12%", or empty if it doesn't apply.

    `hit` is the chance to `affect` the target at all, if the game doesn't say what a hit is.
    To sharpen them, ask again with the `tally`. Each answer is quick, so that no tap waits long.
    """

    hit: str
    affect: bool
    drop: str
    tally: NotRequired[Tally]


class FoeSearch(TypedDict):
    """`target` is a game's id."""

    target: str
    words: str


OPS = {
    "fight_foes": Op(FoeSearch, list[SheetMaker]),
    "fight": Op(FightMessage, FightAnswer),
    "fight_defenses": Op(AimMessage, list[Defense]),
    "fight_chances": Op(ChancesMessage, Chances),
}
