"""Dice: notation, rolls and exact odds."""

from .dialect import standard, written_in
from .finding import find_dice, is_dice
from .parser import parse
from .probability import chance_of_success, explosion_depth, odds, ways_to_roll
from .rolling import Roll, roll
from .syntax import Expression
from .written import parse_written

__all__ = [
    "Expression",
    "Roll",
    "chance_of_success",
    "explosion_depth",
    "find_dice",
    "is_dice",
    "odds",
    "parse",
    "parse_written",
    "roll",
    "standard",
    "ways_to_roll",
    "written_in",
]
