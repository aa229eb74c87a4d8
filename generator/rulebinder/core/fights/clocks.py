"""When each condition that lasts some rounds loses one."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..wire.fights import Clock, Fighter
from .order import Order, Place


class Duration(NamedTuple):
    """A condition with rounds left. If it names no `fighter`, it goes by when it was laid on."""

    id: tuple[str, ...]
    rounds: int
    fighter: str = ""
    at: Literal["start", "end"] = "start"


class Clocks:
    def __init__(self, order: Order) -> None:
        self._order = order
        self._fight = order.fight

    def follow(self, durations: Iterable[Duration]) -> None:
        """Start a clock for each condition that is new or was renewed, and drop the others'."""
        known = {tuple(clock["condition"]): clock for clock in self._fight["clocks"]}
        self._fight["clocks"] = [
            {**known[one.id], "rounds": one.rounds}
            if one.id in known and one.rounds <= known[one.id]["rounds"]
            else self._started(one)
            for one in durations
        ]

    def run_to(self, place: Place, at: Literal["start", "end"]) -> list[Clock]:
        """The clocks that lose a round by the start or the end of the turn at that place."""
        return self._count(clock for clock in self._uncounted() if self._is_due(clock, place, at))

    def run_out_round(self) -> list[Clock]:
        return self._count(self._uncounted())

    def hand_on(self, leaving: Fighter) -> None:
        """What went by a fighter's turn goes by the start of the next one's, which is as late."""
        fighters = self._order.fighters
        after = fighters[fighters.index(leaving) + 1 :]
        for clock in self._fight["clocks"]:
            if clock["fighter"] == leaving["id"]:
                clock["at"] = "start" if after else "end"
                heir = after or [one for one in fighters if one is not leaving][-1:]
                clock["fighter"] = heir[0]["id"] if heir else ""

    def _uncounted(self) -> list[Clock]:
        return [one for one in self._fight["clocks"] if one["counted"] < self._fight["round"]]

    def _is_due(self, clock: Clock, now: Place, at: str) -> bool:
        if not (fighter := self._order.find(clock["fighter"])):
            return False
        due = self._order.place(fighter, clock["turn"])
        return due < now or (due == now and clock["at"] in ("start", at))

    def _count(self, clocks: Iterable[Clock]) -> list[Clock]:
        counted = list(clocks)
        for clock in counted:
            clock["counted"] = self._fight["round"]
            clock["rounds"] -= 1
        return counted

    def _started(self, duration: Duration) -> Clock:
        order, this_round = self._order, self._fight["round"]
        clock = Clock(
            condition=list(duration.id),
            fighter="",
            turn=0,
            at=duration.at,
            rounds=duration.rounds,
            counted=this_round,
        )
        front = order.front() if this_round else None
        if named := order.find(duration.fighter):
            clock["fighter"] = named["id"]
            if named["id"] == self._fight["current"]:
                clock["turn"] = named["turns"]
            elif front and order.has_turn(named) and not named["delayed"]:
                clock["turn"], clock["counted"] = named["turns"], this_round - 1
        elif front and not front["delayed"]:
            clock["fighter"], clock["turn"] = front["id"], front["turns"]
        return clock
