"""Passing the turn.

No index says whose turn it is. Each fighter counts the turns that they have had, and the next is
whoever's place comes first among those with a turn to come. So adding, removing or moving one
fighter can't skip another, or give one a second go.
"""

from __future__ import annotations

from typing import Protocol

from ..base.errors import ToolError
from ..wire.fights import Fighter
from .order import Order, Place


class Happenings(Protocol):
    """What play sets off as it goes. Each may change the fighters' standing."""

    def reached(self, place: Place) -> None: ...

    def turn_ended(self, fighter: Fighter, place: Place | None) -> None:
        """A turn that is taken out of order has no place."""

    def round_ended(self) -> None: ...

    def round_began(self) -> None: ...


class Turns:
    def __init__(self, order: Order, happenings: Happenings) -> None:
        self._order = order
        self._fight = order.fight
        self._happenings = happenings

    @property
    def current(self) -> Fighter | None:
        return self._order.find(self._fight["current"])

    def next(self) -> None:
        """End the turn, or begin the fight, or the next round if nobody could act in this one."""
        if fighter := self.current:
            if not self._order.takes_all_at_once(fighter):
                fighter["spent"] += 1
            self._end_turn(fighter)
            self.settle()
        elif not self._order.fighters:
            raise ToolError("Add a fighter first.")
        else:
            self._new_round()
            self._find_current()

    def act(self, fighter: Fighter) -> None:
        """Spend an action. If it was the turn's last, play moves on."""
        fighter["spent"] += 1
        if fighter is self.current:
            order = self._order
            if not (order.takes_all_at_once(fighter) and order.can_act(fighter)):
                self._end_turn(fighter)
        self.settle()

    def delay(self) -> None:
        if fighter := self.current:
            fighter["delayed"], self._fight["interrupting"] = True, False
            self._fight["together"] = [i for i in self._fight["together"] if i != fighter["id"]]
            self.settle()

    def interrupt(self, fighter: Fighter) -> None:
        """Give a fighter their next turn now. Play then goes on from where it was."""
        if not (self._fight["round"] and self._order.left(fighter)):
            raise ToolError(f"{fighter['name']} has no action left in this round.")
        self._fight["current"], self._fight["interrupting"] = fighter["id"], True

    def join(self, fighter: Fighter) -> None:
        front = self._order.front() if self.is_under_way() else None
        self._order.put_in_place(fighter)
        while front and self._is_before(fighter, front):
            fighter["turns"] += 1
            fighter["spent"] += not self._order.takes_all_at_once(fighter)

    def remove(self, fighter: Fighter) -> None:
        if fighter is self.current:
            self._fight["current"], self._fight["interrupting"] = "", False
        self._order.fighters.remove(fighter)

    def is_under_way(self) -> bool:
        """Whether anyone has done anything in this round, other than being passed over."""
        order = self._order
        able = (one for one in order.fighters if not order.is_out(one))
        return any(one["turns"] or one["spent"] or one["delayed"] for one in able)

    def settle(self) -> None:
        """Find whose turn it is now. With nobody able to act, it stops after one new round."""
        if not self._fight["round"] or self._fight["interrupting"]:
            return
        self._find_current()
        if not self.current and any(not self._order.is_out(f) for f in self._order.fighters):
            self._new_round()
            self._find_current()

    def _is_before(self, fighter: Fighter, other: Fighter) -> bool:
        order = self._order
        return order.has_turn(fighter) and order.next_place(fighter) < order.next_place(other)

    def _find_current(self) -> None:
        order = self._order
        while fighter := order.front():
            self._happenings.reached(order.next_place(fighter))
            if order.can_act(fighter):
                self._fight["current"] = fighter["id"]
                self._note_ties(fighter)
                return
            fighter["spent"] += not order.takes_all_at_once(fighter) and order.left(fighter) > 0
            self._end_turn(fighter)
        self._fight["current"] = ""

    def _note_ties(self, fighter: Fighter) -> None:
        order = self._order
        if not order.rule.ties_together or fighter["id"] in self._fight["together"]:
            return

        def moment(one: Fighter) -> tuple[object, ...]:
            tier, time, _ = order.next_place(one)
            return tier, time, None if one["delayed"] or order.is_spaced() else one["initiative"]

        self._fight["together"] = []
        able = (one for one in order.fighters if order.has_turn(one) and order.can_act(one))
        tied = [one["id"] for one in able if moment(one) == moment(fighter)]
        self._fight["together"] = tied if len(tied) > 1 else []

    def _end_turn(self, fighter: Fighter) -> None:
        fight, order = self._fight, self._order
        place = None if fight["interrupting"] else order.next_place(fighter)
        front = order.front()
        was_delayed, fighter["delayed"] = fighter["delayed"], False
        fighter["turns"] += 1
        # One who waited takes up the round where it now is, and keeps their other actions.
        while was_delayed and front and front is not fighter and self._is_before(fighter, front):
            if front["delayed"]:
                break
            fighter["turns"] += 1
        fight["current"], fight["interrupting"] = "", False
        fight["together"] = [other for other in fight["together"] if other != fighter["id"]]
        self._happenings.turn_ended(fighter, place)

    def _new_round(self) -> None:
        fight = self._fight
        if fight["round"]:
            self._happenings.round_ended()
        fight["round"] += 1
        fight["together"] = []
        for fighter in fight["fighters"]:
            fighter["turns"], fighter["spent"], fighter["delayed"] = 0, 0, False
        self._happenings.round_began()
