"""The dice that an imported table is rolled with."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

from ..compiler import coverage
from ..core.base.errors import RulesError
from ..core.base.ranges import describe_totals, parse_range
from ..core.dice import find_dice, parse, ways_to_roll
from ..errors import UserError

COMMON_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_Result = TypeVar("_Result")


@dataclass
class Covered(Generic[_Result]):
    keys: dict[str, str]  # the table's `roll`, and its `modifier` if it needs one
    rows: dict[str, list[_Result]]  # by range. A range that no result holds has none.
    missing: str  # those ranges, in words


def covering(
    roll: str, spans: list[tuple[int, int, _Result]], *, is_modified: bool = False
) -> Covered[_Result]:
    """Rows that give each total one row, from results that may overlap or leave totals out."""
    totals = list(ways_to_roll(roll))
    if not parse(roll).pools:
        roll = f"1d1{totals[0] - 1:+}".removesuffix("+0")

    def reached(low: int, high: int) -> list[int]:
        return totals[bisect_left(totals, low) : bisect_left(totals, high + 1)]

    is_modified = is_modified or not all(reached(low, high) for low, high, _ in spans)
    edges = {edge for low, high, _ in spans for edge in (low, high + 1)}
    starts = sorted(edges | {min(*edges, totals[0]), max(*edges, totals[-1] + 1)})
    held: dict[int, list[_Result]] = {start: [] for start in starts}
    for low, high, result in spans:
        for start in starts[bisect_left(starts, low) : bisect_left(starts, high + 1)]:
            held[start].append(result)
    rows, missing = {}, []
    for low, end in pairwise(starts):
        if is_modified or reached(low, end - 1):
            key = f"{low}{' to ' if low < 0 else '-'}{end - 1}" if end - low > 1 else str(low)
            rows[key] = held[low]
            missing += [] if held[low] else reached(low, end - 1)
    keys = {"roll": roll} | ({"modifier": "Modifier"} if is_modified else {})
    return Covered(keys, rows, describe_totals(missing) if missing else "")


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
