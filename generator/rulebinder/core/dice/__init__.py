"""Dice: notation, rolls and exact odds."""

from .finding import find_dice
from .probability import odds, ways_to_roll
from .rolling import Roll, roll
from .syntax import Expression, parse

__all__ = ["Expression", "Roll", "find_dice", "odds", "parse", "roll", "ways_to_roll"]
