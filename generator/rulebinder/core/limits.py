"""How much one request may ask of the core. docs/limits.md lists the same figures."""

from .errors import LimitError

NOTATION_LENGTH = 500
FORMULA_LENGTH = 1_000
NESTING = 30
DICE_PER_ROLL = 10_000
SIDES = 1_000_000
NUMBER_DIGITS = 100
# For odds only: each die is followed through this many explosions, and the last face stands.
EXPLOSION_DEPTH = 9
# In units of about one dictionary update, so that a refusal comes within a second.
ODDS_WORK = 2_000_000
ODDS_OUTCOMES = 100_000
STEPS_PER_RUN = 50_000
TABLE_ROLLS_PER_RUN = 1_000
TYPED_LENGTH = 5_000
# A tool with more ways to fall than this has its odds sampled.
WAYS_WALKED = 20_000
SAMPLES = 10_000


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
