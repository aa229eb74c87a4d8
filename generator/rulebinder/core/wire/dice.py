"""Dice by themselves: a roll, and a chart of its totals."""

from typing import NotRequired, TypedDict

from .common import Op


class Die(TypedDict):
    """`thrown` is what the dice showed, where `face` was worked out from that: `6+6+2`."""

    face: int
    thrown: NotRequired[str]
    dropped: NotRequired[bool]
    rerolled: NotRequired[bool]
    exploded: NotRequired[bool]
    counted: NotRequired[bool]
    failed: NotRequired[bool]


class Pool(TypedDict):
    """`inner` holds the rolls that gave its number of dice or of sides."""

    notation: str
    dice: list[Die]
    total: int
    inner: list["Pool"]


class Roll(TypedDict):
    """Several rolls made at once are in `rolls`. A `rounded` total lost a fraction."""

    total: int
    notation: str
    text: str
    parts: list[str | Pool]
    success: NotRequired[bool]
    test: NotRequired[str]
    counted: NotRequired[bool]
    rounded: NotRequired[bool]
    label: NotRequired[str]
    rolls: NotRequired[list["Roll"]]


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


class Dialect(TypedDict):
    """How a game writes dice. Typed dice come with it, so that they wait for no game to load."""

    sides: int
    letter: str
    keep: str
    pairs: bool


class RollMessage(TypedDict):
    """`dice` and `modifier` are as typed."""

    notation: str
    seed: NotRequired[str | int]
    dice: NotRequired[str]
    modifier: NotRequired[str]
    dialect: NotRequired[Dialect]


class ChartMessage(TypedDict):
    """`least` is the total to reach, as typed."""

    notation: str
    least: NotRequired[str]
    dialect: NotRequired[Dialect]


class NotationsMessage(TypedDict):
    """`text` is as typed, with several rolls on lines of their own or between semicolons."""

    text: str


OPS = {
    "roll": Op(RollMessage, Roll),
    "chart": Op(ChartMessage, Chart),
    "notations": Op(NotationsMessage, list[str]),
}
