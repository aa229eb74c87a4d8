"""Dice by themselves: a roll, and a chart of its totals."""

from typing import NotRequired, TypedDict

from .common import Op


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


class RollMessage(TypedDict):
    """`dice` and `modifier` are as typed."""

    notation: str
    seed: NotRequired[str | int]
    dice: NotRequired[str]
    modifier: NotRequired[str]


class ChartMessage(TypedDict):
    notation: str
    least: NotRequired[float | None]


OPS = {"roll": Op(RollMessage, Roll), "chart": Op(ChartMessage, Chart)}
