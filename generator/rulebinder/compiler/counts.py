"""Checking how often a `repeat`, or `times=` in text, asks for something."""

from __future__ import annotations

import re
from fractions import Fraction

from ..core.base import limits
from ..core.base.errors import DiceError, LimitError
from ..core.dice import odds

_RANGE = re.compile(r"([0-9]{1,6}) *[-–] *([0-9]{1,6})")
_RARE = Fraction(1, 1000)  # exploding dice have no highest total


def miscount(source: str) -> str:
    """What is wrong with a count that is plain dice or a number, if anything."""
    if (ends := _RANGE.fullmatch(source)) and (low := int(ends[1])) < (high := int(ends[2])):
        dice = f"1d{high - low + 1}{low - 1:+}".removesuffix("+0")
        return f'"{source}" is a subtraction. For {low} to {high}, write {dice}.'
    try:
        chances = odds(source)
    except (DiceError, LimitError):
        return ""  # a formula, which only a run can work out
    if sum(chance for total, chance in chances.items() if total > limits.REPEATS) > _RARE:
        return f"The limit is {limits.REPEATS} repeats, and this may ask for {max(chances):,}."
    return ""
