"""How much one request may ask of the core. docs/limits.md lists the same figures."""

from typing import TypeVar

from .errors import LimitError
from .values import Number

Size = TypeVar("Size", bound=Number)

NOTATION_LENGTH = 500
FORMULA_LENGTH = 1_000
NESTING = 30
DICE_PER_ROLL = 10_000
ROLLS_AT_ONCE = 100
SIDES = 1_000_000
NUMBER_DIGITS = 100
# A value's characters, with each item of a list counted as `ITEM_SIZE` more.
VALUE_SIZE = 200_000
ITEM_SIZE = 10
# For odds only: each die is followed through at least this many explosions, and on until one more
# is this rare. The last face stands.
EXPLOSION_DEPTH = 9
EXPLOSION_RARITY = 1_000_000
# In units of about one dictionary update, so that a refusal comes within a second.
ODDS_WORK = 2_000_000
ODDS_OUTCOMES = 100_000
# In units of about one roll, choice, field or step.
WORK_PER_RUN = 50_000
TABLE_ROLLS_PER_RUN = 1_000
REPEATS = 100
TYPED_LENGTH = 5_000
SHEET_SIZE = 1_000_000  # characters of JSON
SHEET_ITEMS = 1_000
NOTES_LENGTH = 100_000
NAME_LENGTH = 200
NEW_SHEETS = 50
FIGHTERS = 100
ACTIONS_PER_ROUND = 100
# A tool with more ways to fall than this has its odds sampled.
WAYS_WALKED = 20_000
SAMPLES = 10_000


_TOO_BIG = 10**NUMBER_DIGITS
NUMBER_REFUSAL = f"The limit for a number is {NUMBER_DIGITS} digits."


def small_enough(number: Size) -> Size:
    if not -_TOO_BIG < number < _TOO_BIG:
        raise LimitError(NUMBER_REFUSAL)
    return number


class Budget:
    """Work left for one request."""

    __slots__ = ("left", "refusal")

    def __init__(self, amount: int, refusal: str) -> None:
        self.left = amount
        self.refusal = refusal

    def spend(self, amount: int = 1) -> None:
        self.left -= amount
        if self.left < 0:
            raise LimitError(self.refusal)
