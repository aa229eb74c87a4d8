"""The dice that an imported table is rolled with."""

from __future__ import annotations

from collections.abc import Iterator

from ..compiler import coverage
from ..core.base.errors import RulesError
from ..core.base.ranges import parse_range
from ..core.dice import find_dice
from ..errors import UserError

COMMON_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)


def dice_in_title(title: str) -> list[str]:
    return [title[start:end] for start, end in find_dice(title)]


def dice_for(keys: list[str], named: list[str], earlier: str, place: str) -> str:
    """The first of the dice that the table names to give each total one row.

    If it names none, those that it had `earlier` in the game are tried, and then the plainest.
    """
    complaint = ""
    for roll in named or [*filter(None, [earlier]), *_likely_dice(keys)]:
        try:
            zeros = coverage.zeros_of(roll, modified=False)
            keyed = [(key, parse_range(key, zeros) or ()) for key in keys]
            faults = [fault for _, fault in coverage.faults(roll, keyed, modified=False)]
        except RulesError as error:
            faults = [str(error)]
        if not faults:
            return roll
        complaint = complaint or " ".join(faults[:5])
    raise UserError(f"{place}: no dice fit these rows. {complaint} To name the dice, use --roll.")


def _likely_dice(keys: list[str]) -> Iterator[str]:
    spans = [span for key in keys for span in parse_range(key) or ()]
    ends = [end for span in spans for end in span if end is not None]
    low, high = min(ends), max(ends)
    if keys[-1].endswith("0") and low == 0 and high <= 9:
        yield "d10"
    if (low, high) in ((11, 66), (111, 666)):
        yield f"d{high}"
    if low > 1 and high % low == 0 and high // low in COMMON_SIDES:
        yield f"{low}d{high // low}"
    if any(span.high is None or span.low is None for span in spans):
        sides = next((sides for sides in COMMON_SIDES if sides >= high), high)
        yield from (f"{low}d6",) if 1 < low < 4 and high <= 6 * low else ()
        yield f"d{sides}"
    if low == 1:
        yield "d100" if high == 100 else f"d({high})" if high in (66, 666) else f"d{high}"
    if low <= 0:
        yield f"d{high - low + 1}{low - 1}"
    if (low, high) == (1, 100) or low > 1:
        yield f"d{high}"
        yield from (f"2d{high // 2}",) if low == 2 else ()
