"""The tree that dice notation is read into."""

from __future__ import annotations

import re
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ..base import limits
from ..base.errors import DiceError, LimitError

KEEPS = ("kh", "kl", "dh", "dl")
EXPLOSIONS = ("!", "!!", "!p", "!!p")  # `!!` adds to the same die, and `p` takes 1 from each extra
CLAMPS = ("min", "max")
UNIQUES = ("u", "uo")
SORTS = ("sa", "sd")
COUNTS = ("count", "fail")
_ENDLESS = 10 ** (2 * limits.NUMBER_DIGITS)


class _AllBut(NamedTuple):
    number: int

    def __contains__(self, other: object) -> bool:
        return other != self.number


class _Between:
    """A `range` would search one by one for a value that is a subclass of `int`."""

    __slots__ = ("high", "low")

    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high

    def __contains__(self, other: object) -> bool:
        return isinstance(other, int) and self.low <= other <= self.high


@lru_cache(maxsize=256)
def _passing(comparison: str, number: int) -> Container[int]:
    if comparison == "!=":
        return _AllBut(number)
    if comparison == "=":
        return frozenset([number])
    low = {">": number + 1, ">=": number}.get(comparison, -_ENDLESS)
    high = {"<": number - 1, "<=": number}.get(comparison, _ENDLESS)
    return _Between(low, high)


class TotalTest(NamedTuple):
    """What the total must be for a success, as in `3d6<=12`."""

    comparison: str
    target: int

    def passes(self, total: int) -> bool:
        return total in _passing(self.comparison, self.target)

    def __str__(self) -> str:
        sign = {"<=": "≤", ">=": "≥", "!=": "≠"}.get(self.comparison, self.comparison)
        return f"{sign} {self.target}"


class Modifier(NamedTuple):
    """A keep takes `number` dice. The others act on faces that pass the comparison."""

    name: str
    comparison: str
    number: int | None  # None: the top face explodes, the bottom one is rerolled, any is unique
    position: int

    def matching(self, faces: Faces = ()) -> Container[int]:
        number = self.number
        if number is None:
            if self.name in UNIQUES:
                return _Between(faces[0], faces[-1])
            number = faces[-1] if self.name in EXPLOSIONS else faces[0]
        return _passing(self.comparison, number)

    def divides(self, faces: Faces) -> bool:
        """Whether some faces match and some don't."""
        matching = self.matching(faces)
        telling = [faces[0], faces[-1]]
        if self.number is not None and self.number in faces:
            telling.append(self.number)
        return len({face in matching for face in telling}) == 2

    def window(self, count: int) -> tuple[int, int]:
        """The slice of `count` dice, highest first, that stays."""
        taken = min(1 if self.number is None else self.number, count)
        if self.name[0] == "k":
            return (0, taken) if self.name == "kh" else (count - taken, count)
        return (taken, count) if self.name == "dh" else (0, count - taken)


class Pool(NamedTuple):
    """Some dice of one sort. `sides` is a number, a tree, or text: `F`, `66` or `{1,1,2}`."""

    how_many: Node
    sides: Node | str
    modifiers: tuple[Modifier, ...]
    position: int
    notation: str

    @property
    def counts(self) -> bool:
        return bool(self.modifiers) and self.modifiers[-1].name in COUNTS


class Group(NamedTuple):
    """`{1d8, 1d6}kh1`: its members' totals are kept and counted as a pool's faces are."""

    members: tuple[Node, ...]
    modifiers: tuple[Modifier, ...]
    suffix: str  # the modifiers, as written
    pools: tuple[Pool, ...] = ()  # in `{2d6+1d8}kh2`, those whose dice are kept one by one


class Operation(NamedTuple):
    """Operands of one precedence, worked left to right. Each has its operator's position."""

    first: Node
    rest: tuple[tuple[str, Node, int], ...]


class Bracket(NamedTuple):
    inner: Node
    sign: int = 1
    written: bool = True  # False for a bare minus sign


class Call(NamedTuple):
    name: str
    arguments: tuple[Node, ...]
    position: int


class Labelled(NamedTuple):
    """`2d6[fire]`"""

    inner: Node
    label: str


class Several(NamedTuple):
    """Rolls made at once. Their total is the sum or, if each is a test, how many succeed."""

    rolls: tuple[Expression, ...]

    @property
    def are_tests(self) -> bool:
        return all(one.test for one in self.rolls)


class Spelt(int):
    """Half of a decimal: `×1.5` is worked as `×3/2`, with 3 spelt "1.5" and 2 not at all."""

    spelling: str

    def __new__(cls, number: int, spelling: str = "") -> Spelt:
        spelt = super().__new__(cls, number)
        spelt.spelling = spelling
        return spelt


Node: TypeAlias = int | Pool | Group | Operation | Bracket | Call | Labelled | Several
Faces: TypeAlias = range | tuple[int, ...]  # lowest first; a face may stand more than once


class Expression(NamedTuple):
    source: str
    root: Node
    pools: tuple[Pool, ...]
    counts: bool = False  # whether any pool or group counts what passes
    simple: tuple[Pool, int, int, int] | None = None  # for `2d6+3`: its pool, 2, 6 and 3
    # Only `parse_written` gives these.
    test: TotalTest | None = None
    comment: str = ""

    @property
    def explodes(self) -> bool:
        return any(one.name in EXPLOSIONS for pool in self.pools for one in pool.modifiers)


@lru_cache(maxsize=64)
def faces_of(sides: int | str) -> Faces:
    if isinstance(sides, int):
        return range(1, sides + 1)
    if sides == "F":
        return range(-1, 2)
    if sides[0] == "{":
        return tuple(sorted(map(int, sides[1:-1].split(","))))
    return tuple(n for n in range(int(sides) + 1) if re.fullmatch(f"[1-6]{{{len(sides)}}}", str(n)))


def check_pool(source: str, pool: Pool, count: int, sides: int | str) -> None:
    """Refuse a pool that can't be rolled with this count and these sides."""
    if count < 0:
        raise DiceError(f"You can't roll {count} dice.", source, pool.position)
    if count > limits.DICE_PER_ROLL:
        raise LimitError(f"The limit is {limits.DICE_PER_ROLL:,} dice in one roll.")
    if isinstance(sides, int) and sides < 1:
        raise DiceError(f"A die can't have {sides} sides.", source, pool.position)
    if isinstance(sides, int) and sides > limits.SIDES:
        raise LimitError(f"The limit is {limits.SIDES:,} sides on a die.")
    for modifier in pool.modifiers:
        if modifier.name in ("r", "u", *EXPLOSIONS) and (why := _endless(modifier, count, sides)):
            raise DiceError(f"This never ends: {why}.", source, modifier.position)


def _endless(modifier: Modifier, count: int, sides: int | str) -> str:
    faces = faces_of(sides)
    if faces[0] not in modifier.matching(faces) or modifier.divides(faces):
        return ""
    if modifier.name != "u":
        return "every face is rerolled" if modifier.name == "r" else "every face explodes"
    different = len(faces if isinstance(faces, range) else set(faces))
    return f"{count} dice can't all differ" if count > different else ""
