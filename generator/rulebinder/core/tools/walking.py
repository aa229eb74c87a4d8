"""Odds by running a rule itself, once for each way that its dice can fall."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from itertools import count
from math import prod
from typing import NamedTuple, TypeVar

from ..base import limits
from ..dice import explosion_depth, parse, ways_to_roll
from ..dice.sources import DiceSource, SeededDice
from ..dice.weights import Weights

# Walking gives up, and sampling stops early, after this many of a tool's units of work.
_WALKING_WORK = 300_000
_SAMPLING_WORK = 60_000
_LONGEST_WALK = 60
_PROBES = 20

Outcome = TypeVar("Outcome", bound=Hashable)


class Odds(NamedTuple):
    chances: dict[str, Fraction]
    samples: int = 0  # 0 when every outcome was walked
    depth: int = 0  # how many explosions were followed; 0 when no die explodes

    @property
    def exact(self) -> bool:
        return not self.samples and not self.depth


class TooManyWays(BaseException):
    """Not an `Exception`, so that a procedure's own `except` can't swallow it."""


class CountedPart(NamedTuple):
    answers: list[object]  # one of each sort
    weights: list[int]
    fields: set[str]  # those that the part shows


class Counted:
    """What `merging` and `sums` have counted so far, which every path of one walk shares."""

    def __init__(self) -> None:
        self.parts: dict[Hashable, CountedPart] = {}
        self.items: dict[Hashable, Weights | None] = {}  # None if one isn't a whole number
        self.sums: dict[Hashable, tuple[list[int], list[int]]] = {}  # totals, and their weights


class Walker(DiceSource):
    """Dice that take each path in turn, as an odometer does. A summed roll is one fork."""

    __slots__ = ("_at", "_forks", "_path", "counted", "depth")

    def __init__(self, counted: Counted | None = None) -> None:
        self.counted = counted or Counted()
        self._path: list[int] = []
        self._forks: list[Sequence[int]] = []
        self._at = 0
        self.depth = 0

    def die(self, sides: int) -> int:
        if sides > limits.WAYS_WALKED:
            raise TooManyWays
        return self._fork((1,) * sides) + 1

    def weighted(self, weights: Sequence[int]) -> int:
        possible = [index for index, weight in enumerate(weights) if weight]
        return possible[self._fork([weights[index] for index in possible])]

    def total(self, dice: str) -> int:
        ways = ways_to_roll(dice)
        self.depth = max(self.depth, explosion_depth(parse(dice)))
        return list(ways)[self._fork(list(ways.values()))]

    def chance(self) -> tuple[int, int]:
        """The chance of the path just taken, as a numerator and a denominator."""
        ways = everything = 1
        for branch, weights in zip(self._path, self._forks, strict=True):
            ways *= weights[branch]
            everything *= sum(weights)
        return ways, everything

    def breadth(self) -> int:
        """How many paths there would be, if all forked as the one just taken did."""
        return prod(map(len, self._forks))

    def advance(self) -> bool:
        """Move to the next path. False after the last."""
        self._at = 0
        while self._path and self._path[-1] + 1 == len(self._forks[-1]):
            self._path.pop()
            self._forks.pop()
        if self._path:
            self._path[-1] += 1
        return bool(self._path)

    def _fork(self, weights: Sequence[int]) -> int:
        if self._at == len(self._path):
            if self._at == _LONGEST_WALK:
                raise TooManyWays
            self._path.append(0)
            self._forks.append(weights)
        self._at += 1
        return self._path[self._at - 1]


class _Probe(Walker):
    """One path at random. Its `breadth` is, on average, the number of paths that there are."""

    __slots__ = ("_dice",)

    def __init__(self, counted: Counted, dice: DiceSource) -> None:
        super().__init__(counted)
        self._dice = dice

    def _fork(self, weights: Sequence[int]) -> int:
        super()._fork(weights)
        return self._dice.die(len(weights)) - 1


def _is_hopeless(rule: Callable[[DiceSource], object], walker: Walker) -> bool:
    dice = SeededDice("paths")
    probes = [_Probe(walker.counted, dice) for _ in range(_PROBES)]
    for probe in probes:
        rule(probe)
    return sum(probe.breadth() for probe in probes) > 5 * _PROBES * limits.WAYS_WALKED


def odds_of(rule: Callable[[DiceSource], tuple[str, int]], *, estimates: bool = False) -> Odds:
    """`rule` gives an outcome and the work that it took. Past the budget it is sampled.

    With `estimates`, a walk that is far past the budget is given up soon after it starts.
    """
    walker, paths = Walker(), count()

    def watched(source: DiceSource) -> tuple[str, int]:
        if next(paths) == 20 * _PROBES and _is_hopeless(rule, walker):
            raise TooManyWays
        return rule(source)

    try:
        return Odds(walked(watched if estimates else rule, walker), depth=walker.depth)
    except TooManyWays:
        source = SeededDice("odds")
        seen: Counter[str] = Counter()
        samples = work = 0
        while samples < limits.SAMPLES and (work < _SAMPLING_WORK or samples % 100):
            outcome, taken = rule(source)
            seen[outcome] += 1
            samples, work = samples + 1, work + taken
        # A sample can't show that an outcome is certain, so room is left for one that never came.
        everything = samples + (len(seen) == 1)
        return Odds({outcome: Fraction(n, everything) for outcome, n in seen.items()}, samples)


def walked(
    rule: Callable[[DiceSource], tuple[Outcome, int]], walker: Walker
) -> dict[Outcome, Fraction]:
    """The chance of each outcome. With too many ways, it ends the whole walk for `odds_of`."""
    shares: Counter[tuple[Outcome, int]] = Counter()
    work = 0
    for _ in range(limits.WAYS_WALKED):
        outcome, taken = rule(walker)
        ways, everything = walker.chance()
        shares[outcome, everything] += ways
        work += taken
        if not walker.advance():
            chances: dict[Outcome, Fraction] = {}
            for (outcome, everything), ways in shares.items():
                chances[outcome] = chances.get(outcome, 0) + Fraction(ways, everything)
            return chances
        if work > _WALKING_WORK:
            break
    raise TooManyWays
