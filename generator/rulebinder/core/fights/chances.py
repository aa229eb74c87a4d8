"""The chance that an attack hits, and that it drops its target, while the GM's finger is raised.

An attack with a parry and a wound has millions of ways to fall. So a chance is exact only where the
ways are few. Otherwise it is sampled, in short batches. Every defense meets the same blows: in each
run, the damage and all that follows it get the same dice, whether or not a parry was rolled first.
Two defenses then differ by what they do, and not by the luck of their samples.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from math import sqrt

from ..base.fight_rules import FightRule
from ..base.model import Entry
from ..base.names import slugify
from ..base.numerals import percent
from ..data.catalog import Catalog
from ..dice import Roll
from ..dice.sources import DiceSource, SeededDice
from ..reading.reader import Reader
from ..state.changes import changed_by
from ..state.sheet import Sheet
from ..tools.inputs import copied
from ..tools.perform import apply_rule, begin, inputs_from
from ..tools.proposals import proposed
from ..tools.request import Request
from ..tools.roles import SheetInputs
from ..tools.roller import Roller, roller_for
from ..tools.use import Settled, ToolUse
from ..tools.walking import TooManyWays, Walker
from ..wire.fights import Chances, Tally

_MOST_WAYS = 300
_BATCH = 50
_ENOUGH_FOR_A_DROP = 150  # it is the rarer, so its first batches would mislead
_SAMPLES = 1000
_STRIDE = (sqrt(5) - 1) / 2  # its multiples spread most evenly


class _SampleDice(DiceSource):
    """One run's dice. The first goes evenly round its faces, and the rest go by `purpose`."""

    def __init__(self, run: int) -> None:
        self._run = run
        self._streams: dict[str, SeededDice] = {}
        self._is_first = True
        self.purpose = ""

    def die(self, sides: int) -> int:
        if self._is_first:
            self._is_first = False
            return int((self._run + 0.5) * _STRIDE % 1 * sides) + 1
        if self.purpose not in self._streams:
            self._streams[self.purpose] = SeededDice(self._run, self.purpose)
        return self._streams[self.purpose].die(sides)


class _Roller(Roller):
    def roll(self, dice: object, why: str = "") -> Roll:
        if isinstance(self.source, _SampleDice):
            self.source.purpose = f"{self.within}/{why}"
        return super().roll(dice, why)


class _Attack:
    def __init__(self, catalog: Catalog, rule: FightRule, entry: Entry, request: Request) -> None:
        self._catalog = catalog
        self._entry = entry
        self._request = SheetInputs(catalog, entry, request).read_all()
        roller = roller_for(catalog, self._request)
        self._inputs = inputs_from(roller, entry, self._request.inputs).values()
        self._hits = rule.hits if _names_hits(rule, entry) else ()
        target = self._request.roles["defender"]
        assert isinstance(target, Sheet)
        self._target = target
        self._verdicts: dict[str, tuple[bool, bool]] = {}
        self.counts_changes = not self._hits
        self.can_drop = bool(target.kind.out) and not target.out

    def hits(self, dice: DiceSource) -> bool:
        if self.counts_changes:
            return self.lands(dice)[0]
        return self._is_hit(self._use(dice, counted="outcome"))

    def drops(self, dice: DiceSource) -> bool:
        return self.lands(dice)[1]

    def lands(self, dice: DiceSource) -> tuple[bool, bool]:
        """Whether it hits, and whether the target is then out."""
        use = self._use(dice, counted="defender.out")
        changes = [change for change in proposed(use) if change["sheet"] == self._target.id]
        if (key := repr(changes)) not in self._verdicts:
            after = changed_by(self._target, changes)
            self._verdicts[key] = (after.file != self._target.file, self.can_drop and after.out)
        is_changed, is_out = self._verdicts[key]
        return is_changed if self.counts_changes else self._is_hit(use), is_out

    def _is_hit(self, use: ToolUse) -> bool:
        outcome = use.fields.by_name.get("outcome")
        return outcome is not None and outcome.value in self._hits

    def _use(self, dice: DiceSource, counted: str) -> ToolUse:
        roller = _Roller(Reader(self._catalog, self._request.inputs), dice, explains=False)
        use = begin(roller, self._entry, self._request)
        use.counted = counted
        with suppress(Settled):
            apply_rule(use, copied(self._inputs))
        return use


def chances(
    catalog: Catalog, rule: FightRule, entry: Entry, request: Request, earlier: Tally | None
) -> Chances:
    """`request` has a defender. With the `earlier` tally, one more batch is sampled."""
    attack = _Attack(catalog, rule, entry, request)
    tally = earlier or Tally(runs=0, hits=0, drops=0, hit=_exactly(attack.hits))
    answer = Chances(hit=tally["hit"], affect=attack.counts_changes, drop="")
    if tally["hit"] and not earlier:
        answer["drop"] = _exactly(attack.drops) if attack.can_drop else ""
        if answer["drop"] or not attack.can_drop:
            return answer
    for run in range(tally["runs"], tally["runs"] + _BATCH):
        hit, drop = attack.lands(_SampleDice(run))
        tally["runs"] += 1
        tally["hits"] += hit
        tally["drops"] += drop
    answer["hit"] = tally["hit"] or _roughly(tally["hits"], tally["runs"])
    if attack.can_drop and tally["runs"] >= _ENOUGH_FOR_A_DROP:
        answer["drop"] = _roughly(tally["drops"], tally["runs"])
    return {**answer, "tally": tally} if tally["runs"] < _SAMPLES else answer


def _names_hits(rule: FightRule, entry: Entry) -> bool:
    """Whether the tool's outcomes can be among `hits`. A spell's may have other names."""
    assert entry.tool
    cases = [case for one in entry.tool.values if one.name == "outcome" for case, _ in one.cases]
    shown = [slugify(example.expect.get("outcome", "")) for example in entry.examples]
    known = {*cases, *shown} - {""}
    return bool(rule.hits) and (not known or not known.isdisjoint(rule.hits))


def _exactly(happens: Callable[[DiceSource], bool]) -> str:
    """Empty if the dice have too many ways to fall."""
    walker, chance = Walker(), Fraction()
    for _ in range(_MOST_WAYS):
        try:
            chance += happens(walker) * Fraction(*walker.chance())
        except TooManyWays:
            return ""
        if walker.breadth() > _MOST_WAYS:
            return ""
        if not walker.advance():
            return percent(chance, exact=not walker.depth)
    return ""


def _roughly(count: int, runs: int) -> str:
    return f"≈{round(100 * count / runs)}%"
