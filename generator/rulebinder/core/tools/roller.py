"""Where a run gets all of its chance, and the explanation that each roll leaves."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from ..base import limits
from ..base.errors import ToolError
from ..base.limits import Budget
from ..data.catalog import Catalog
from ..dice import Roll, parse
from ..dice.sources import DiceSource, SeededDice, ThrownDice
from ..formulas import Functions
from ..formulas.operands import EmptyError, described, written
from ..reading.reader import Reader
from .parts import Step
from .request import Request
from .walking import Walker

Option = TypeVar("Option")


class Roller:
    """One request's dice, steps and limits, shared by every tool and table that it reaches."""

    def __init__(self, reader: Reader, source: DiceSource, *, explains: bool = True) -> None:
        self.reader = reader
        self.source = source
        self.explains = explains  # False when only the values are wanted, as for odds
        self.steps: list[Step] = []
        self.notices: list[str] = []
        self.depth = 0  # of tools within tools
        self.within = ""  # the label of the innermost of them
        self.work = Budget(
            limits.WORK_PER_RUN,
            f"The limit is {limits.WORK_PER_RUN:,} units of work, such as rolls, for one result.",
        )
        self.table_rolls = Budget(
            limits.TABLE_ROLLS_PER_RUN,
            f"The limit is {limits.TABLE_ROLLS_PER_RUN:,} table rolls for one result.",
        )

    def explain(self, text: str, roll: Roll | None = None) -> None:
        self.work.spend(1 + len(text) // 500 + (roll.count // 10 if roll else 0))
        if self.explains:
            self.steps.append(Step(text, roll))

    def judge(self, first_step: int, label: str, verdict: str) -> None:
        """Put a check's headline by its first roll, unless checks within it have put theirs."""
        rolls = [n for n in range(first_step, len(self.steps)) if self.steps[n].roll]
        if verdict and rolls and not any(self.steps[n].verdict for n in rolls):
            self.steps[rolls[0]] = self.steps[rolls[0]]._replace(text=label, verdict=verdict)

    def roll(self, dice: object, why: str = "") -> Roll:
        rolled = Roll(parse(str(dice_of(dice))), self.source)
        if rolled.pools:
            self.explain(why, rolled)
        return rolled

    def total(self, dice: object, why: str = "") -> tuple[int, Roll | None]:
        """There is no roll for a plain number, nor for odds, which take the total in one go."""
        dice = dice_of(dice)
        if isinstance(dice, int):
            return dice, None
        if isinstance(self.source, Walker):
            self.work.spend()
            return self.source.total(dice), None
        rolled = self.roll(dice, why)
        return rolled.total, rolled

    def choose(self, options: Iterable[Option], weights: Sequence[int] | None = None) -> Option:
        listed = list(options)
        self.work.spend()
        if not listed or (weights is not None and not any(weights)):
            raise ToolError("There is nothing to choose from.")
        if len(listed) == 1:
            return listed[0]
        source = self.source
        return listed[source.weighted(weights) if weights else source.die(len(listed)) - 1]

    @property
    def is_seeded(self) -> bool:
        return isinstance(self.source, SeededDice)

    def functions(self, why: str = "") -> Functions:
        """What any formula that rolls may call. `why` labels its rolls."""
        rolling: Functions = {
            "roll": lambda dice: self.total(dice, why)[0],
            "dice": lambda dice: self.roll(dice, why).faces,
            "pick": self._pick,
        }
        return {**self.reader.functions(), **rolling}

    def _pick(self, options: object) -> object:
        if not isinstance(options, list):
            raise ToolError(f"Expected a list, but found {described(options)}.")
        return self.choose(options) if options else None

    def settle(self, *, lenient: bool) -> None:
        """Account for thrown dice that were too few or too many."""
        source = self.source
        if not isinstance(source, ThrownDice):
            return
        if source.ran_out:
            self.notices.append("This took more dice than you gave, so the rest were rolled.")
        if source.remaining and lenient:
            self.notices.append(f"Not needed: {', '.join(map(str, source.remaining))}.")
        else:
            source.finish()


def roller_for(catalog: Catalog, request: Request, *, may_roll: bool = False) -> Roller:
    """With `may_roll`, the seed takes over when the dice that were thrown run out."""
    source: DiceSource = SeededDice(request.seed)
    if request.dice is not None:
        source = ThrownDice(request.dice, source if may_roll else None)
    return Roller(Reader(catalog, request.inputs), source)


def dice_of(value: object) -> str | int:
    """Dice or a whole number, from a field, a choice or a row that spells them."""
    dice = written(value)
    if not isinstance(dice, (str, int)):
        sort = EmptyError if dice is None else ToolError
        raise sort(f"Expected dice, but found {described(dice)}.")
    return dice
