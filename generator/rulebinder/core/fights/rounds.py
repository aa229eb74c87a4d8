"""What passing time does to the sheets: durations run down, and each round's tools run."""

from __future__ import annotations

from collections.abc import Iterable

from ..base.errors import RulesError
from ..base.fight_rules import RoundTool
from ..base.model import TOOLS
from ..data.catalog import tool_of
from ..data.text import plain
from ..rules import Rules
from ..tools.request import Request
from ..wire.fights import Clock, Fighter
from ..wire.sheets import Change
from .cast import Cast, Condition, fault_of
from .clocks import Clocks, Duration
from .initiative import roll_initiative
from .order import Order, Place


class Rounds:
    """The `Happenings` of a fight between sheets. `news` tells the GM of each that matters."""

    def __init__(self, rules: Rules, order: Order, cast: Cast, seed: str) -> None:
        self._rules = rules
        self._order = order
        self._cast = cast
        self._seed = seed
        self._fresh: set[tuple[str, ...]] = set()
        self.clocks = Clocks(order)
        self.news: list[str] = []

    def change(self, changes: list[Change]) -> None:
        """A fighter's own turn doesn't count against a condition that it brought on them."""
        current = [self._order.fight["current"]]
        before = {one.id: one.item["turns"] for one in self._cast.conditions(current)}
        self._cast.change(changes)
        after = self._cast.conditions(current)
        self._fresh = {one.id for one in after if one.item["turns"] != before.get(one.id)}
        self.follow_conditions()

    def follow_conditions(self) -> None:
        """Call it before play moves on from any change, so that a duration starts from now."""
        self.clocks.follow(
            Duration(
                one.id,
                one.item["rounds"],
                one.item["turn"] or "",
                "end" if one.item["at"] == "end" else "start",
            )
            for one in self._conditions()
            if one.item["rounds"] is not None
        )

    def reached(self, place: Place) -> None:
        self._run_down(self.clocks.run_to(place, "start"))

    def turn_ended(self, fighter: Fighter, place: Place | None) -> None:
        if place:
            self._run_down(self.clocks.run_to(place, "end"))
        if not self._order.is_out(fighter):
            own = self._cast.conditions([fighter["id"]])
            counting = [one for one in own if one.item["turns"] and one.id not in self._fresh]
            self._count_off(counting, "turns")
        self._fresh = set()

    def round_ended(self) -> None:
        # A condition of two rounds has its effect at the end of both.
        self._use_all(self._order.rule.each_round)
        self._run_down(self.clocks.run_out_round())

    def round_began(self) -> None:
        order = self._order
        if order.fight["round"] == 1:
            self._use_all(order.rule.at_start)
        elif order.rule.reroll:
            self.roll_all()

    def roll_all(self) -> None:
        for fighter in self._order.fighters:
            roll_initiative(self._order.rule, self._cast, fighter, self._seed)
        self._order.sort()

    def _conditions(self) -> Iterable[Condition]:
        return self._cast.conditions(fighter["id"] for fighter in self._order.fighters)

    def _run_down(self, clocks: list[Clock]) -> None:
        if due := {tuple(clock["condition"]) for clock in clocks}:
            self._count_off([one for one in self._conditions() if one.id in due], "rounds")

    def _count_off(self, conditions: list[Condition], fact: str) -> None:
        for sheet, path, item in conditions:
            if item[fact] > 1:
                self._cast.change([Change(sheet=sheet, verb="lose", path=[*path, fact], value="1")])
            else:
                self._cast.change([Change(sheet=sheet, verb="remove", path=path)])
                self.news.append(f"{self._order.fighter(sheet)['name']}: {item.name} ends.")

    def _use_all(self, tools: Iterable[RoundTool]) -> None:
        for each in tools:
            for fighter in self._order.fighters:
                if not fighter["bare"] and not fighter["out"]:
                    self._use(each, fighter)
        self.follow_conditions()

    def _use(self, each: RoundTool, fighter: Fighter) -> None:
        entry = self._rules.catalog.entry(TOOLS, each.tool)
        sheet = self._cast.sheets[fighter["id"]]
        if sheet.kind.id not in tool_of(entry).roles.get("actor", ()):
            return
        try:
            if each.when and not self._cast.evaluate(each.when, fighter):
                return
            seed = f"{self._seed}/{each.tool}/{fighter['id']}"
            result = self._rules.result(entry, Request(seed=seed, tap=True, roles={"actor": sheet}))
            changed = self._cast.change(result.proposed)
        except RulesError as error:
            self.news.append(f"{fighter['name']}: {entry.name} wasn't run. {fault_of(error)}")
            return
        said = f"{fighter['name']}, {entry.name}: {plain(result.headline)}".rstrip(": ")
        self.news += [said, *(one["words"] for one in changed)]
