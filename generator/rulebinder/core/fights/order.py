"""Where each fighter stands in the round, and how many actions they have. It reads no sheet."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil, floor
from typing import NamedTuple

from ..base import limits
from ..base.errors import ToolError
from ..base.fight_rules import FightRule, Surprise
from ..base.values import Number
from ..wire.fights import Fight, Fighter

_ROUNDS_LOST: dict[Surprise | None, int] = {"loses-the-round": 1, "loses-two-rounds": 2}
ON_TIME, LATE, DELAYED = range(3)


class Standing(NamedTuple):
    """What a fighter's sheet says. The defaults are those of a bare name."""

    rate: Number = 1  # actions a round
    spacing: Number = 0
    out: bool = False
    cannot_act: bool = False
    fault: str = ""


class Place(NamedTuple):
    """A moment in the round. Play goes from the least to the greatest."""

    tier: int
    time: float  # the pass, or the count of initiative if actions are spaced
    position: int


class Order:
    def __init__(
        self, rule: FightRule, fight: Fight, standing: Callable[[Fighter], Standing]
    ) -> None:
        self.rule = rule
        self.fight = fight
        self.fighters = fight["fighters"]
        self.standing = standing

    def find(self, fighter_id: str) -> Fighter | None:
        return next((one for one in self.fighters if one["id"] == fighter_id), None)

    def fighter(self, fighter_id: str) -> Fighter:
        if found := self.find(fighter_id):
            return found
        raise ToolError("That fighter is no longer in the fight.")

    def is_out(self, fighter: Fighter) -> bool:
        return fighter["out"] or self.standing(fighter).out

    def surprise(self, fighter: Fighter) -> Surprise | None:
        """What surprise does to the fighter in this round."""
        effect = self.rule.surprise.get(fighter["surprise"])
        if effect == "loses-a-turn" and fighter["turns"]:
            return None
        since = self._rounds_in(fighter) - _ROUNDS_LOST.get(effect, 1)
        if since == 1 and effect in _ROUNDS_LOST and self.rule.ambushed_act_last:
            return "acts-last"
        return effect if since <= 0 else None

    def actions(self, fighter: Fighter) -> int:
        """All that the fighter has in this round."""
        if self.surprise(fighter) in _ROUNDS_LOST:
            return 0
        rate, spacing, *_ = self.standing(fighter)
        if spacing > 0:
            count = floor(self._span(fighter) / spacing) + 1
        else:
            rounds = self._rounds_in(fighter)
            whole = ceil if rate < 1 else floor  # nobody spends their first round waiting
            count = whole(rate * rounds) - whole(rate * (rounds - 1))
        return max(0, min(count, limits.ACTIONS_PER_ROUND))

    def left(self, fighter: Fighter) -> int:
        return max(0, self.actions(fighter) - fighter["spent"])

    def takes_all_at_once(self, fighter: Fighter) -> bool:
        return self.rule.all_actions and self.standing(fighter).spacing <= 0

    def has_turn(self, fighter: Fighter) -> bool:
        """Whether play is still to come to the fighter in this round, if only to pass over them."""
        if not fighter["turns"]:
            return True
        return self.left(fighter) > 0 and not self.takes_all_at_once(fighter)

    def can_act(self, fighter: Fighter) -> bool:
        standing = self.standing(fighter)
        is_down = standing.out or standing.cannot_act
        if fighter["out"] or (is_down and fighter["id"] not in self.fight["together"]):
            return False
        if self.surprise(fighter) not in (None, "acts-last"):
            return False
        # One who attacks only every other round may still move in between.
        return self.left(fighter) > 0 or (0 < standing.rate < 1 and not fighter["spent"])

    def is_spaced(self) -> bool:
        return bool(self.rule.spacing) and any(self.standing(f).spacing > 0 for f in self.fighters)

    def place(self, fighter: Fighter, turn: int) -> Place:
        """When the fighter's turn of that number, from 0, is due."""
        spacing = self.standing(fighter).spacing
        time = self._count(fighter) + float(turn * (spacing or 1)) if self.is_spaced() else turn
        tier = LATE if self.surprise(fighter) == "acts-last" else ON_TIME
        return Place(tier, time, self.fighters.index(fighter))

    def next_place(self, fighter: Fighter) -> Place:
        if fighter["delayed"]:
            return Place(DELAYED, 0, self.fighters.index(fighter))
        return self.place(fighter, fighter["turns"])

    def front(self) -> Fighter | None:
        """The one whose place comes next, or None when the round is over."""
        return min(filter(self.has_turn, self.fighters), key=self.next_place, default=None)

    def put_in_place(self, fighter: Fighter) -> None:
        """Before the first fighter that it beats. The others keep the order that they have."""
        if fighter in self.fighters:
            self.fighters.remove(fighter)
        beaten = (n for n, one in enumerate(self.fighters) if self._rank(fighter) < self._rank(one))
        self.fighters.insert(next(beaten, len(self.fighters)), fighter)
        self._measure_round()

    def sort(self) -> None:
        self.fighters.sort(key=self._rank)
        self._measure_round()

    def move(self, fighter: Fighter, by: int) -> None:
        start = self.fighters.index(fighter)
        end = max(0, min(start + by, len(self.fighters) - 1))
        if self.standing(fighter).spacing > 0:
            # Spaced actions go by the count, so a new place needs a new score.
            fighter["initiative"], fighter["typed"] = self.fighters[end]["initiative"], True
        self.fighters.insert(end, self.fighters.pop(start))

    def _rounds_in(self, fighter: Fighter) -> int:
        return max(1, self.fight["round"] - fighter["joined"] + 1)

    def _count(self, fighter: Fighter) -> float:
        """The score, signed so that the least goes first. One with none goes last."""
        score = fighter["initiative"]
        if score is None:
            return self.fight["until"]
        return score if self.rule.lowest_first else -score

    def _rank(self, fighter: Fighter) -> tuple[bool, float, list[int]]:
        if fighter["initiative"] is None:
            return (True, 0, [])
        return (False, self._count(fighter), [-face for face in fighter["ties"]])

    def _span(self, fighter: Fighter) -> float:
        """The points of initiative from a fighter's first spaced action to the round's end."""
        if self.rule.ambush_lasts and any(self.surprise(f) in _ROUNDS_LOST for f in self.fighters):
            return self.rule.ambush_lasts
        return max(0, self.fight["until"] - self._count(fighter))

    def _measure_round(self) -> None:
        """It is stored so that the round doesn't shrink when its slowest fighter drops."""
        scored = [one for one in self.fighters if one["initiative"] is not None]
        counts = [self._count(one) for one in scored if not self.is_out(one)]
        self.fight["until"] = max(counts, default=0)
