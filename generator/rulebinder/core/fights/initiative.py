"""A fighter's score: from the game's formula, from real dice, or as typed."""

from __future__ import annotations

from ..base.errors import RulesError, ThrownDiceError
from ..base.fight_rules import FightRule
from ..base.values import Number
from ..dice import roll
from ..dice.sources import parse_faces
from ..formulas.operands import number
from ..reading.scalars import read_number
from ..wire.fights import Fighter
from .cast import Cast, fault_of

_ROLL_OFFS = 4  # any who are still tied go in the order that they joined


def roll_initiative(rule: FightRule, cast: Cast, fighter: Fighter, seed: str) -> None:
    """With new dice. A score that the game can't give stays as it was typed."""
    fighter["seed"] = f"{seed}/{fighter['id']}"
    reroll_as_seeded(rule, cast, fighter)


def reroll_as_seeded(rule: FightRule, cast: Cast, fighter: Fighter) -> None:
    """The roll-offs and the score that the fighter's seed gives under this rule."""
    fighter["dice"], fighter["ties"] = "", []
    if rule.tie_dice:
        seeds = (f"{fighter['seed']}/{n}" for n in range(_ROLL_OFFS))
        fighter["ties"] = [roll(rule.tie_dice, seed=one).total for one in seeds]
    if rule.initiative and not fighter["bare"]:
        work_out_initiative(rule, cast, fighter)


def work_out_initiative(rule: FightRule, cast: Cast, fighter: Fighter) -> None:
    """With the dice that the fighter already has."""
    roller = cast.roller(fighter, fighter["seed"], parse_faces(fighter["dice"]))
    try:
        score = cast.evaluate(rule.initiative, fighter, roller)
        roller.settle(lenient=False)
        fighter["rolls"] = any(step.roll for step in roller.steps)
        _set(fighter, None if score is None else number(score), typed=False)
    except ThrownDiceError:
        raise
    except RulesError as error:
        if not fighter["typed"]:
            _set(fighter, None, typed=False)
            fighter["fault"] = fault_of(error)


def type_initiative(fighter: Fighter, text: str) -> None:
    fighter["dice"] = ""
    _set(fighter, read_number(text) if text.strip() else None, typed=bool(text.strip()))


def _set(fighter: Fighter, score: Number | None, *, typed: bool) -> None:
    fighter["initiative"] = None if score is None else float(score)
    fighter["typed"], fighter["fault"] = typed, ""
