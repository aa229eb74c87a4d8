"""The odds of a list whose items matter only as a sum: one item is walked, and then convolved."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from math import lcm

from ..base import limits
from ..base.errors import LimitError
from ..base.limits import Budget
from ..data.parted import Parted
from ..dice import weights
from ..formulas.functions import member
from ..formulas.operands import as_number
from .use import ToolUse
from .walking import TooManyWays, Walker, walked


def summed_items(
    use: ToolUse, key: Hashable, part: str, count: int, make: Callable[[], object]
) -> list[object] | None:
    """A list as long as the real one, with the same sum. None if it must be made as usual."""
    roller, outer = use.roller, use.roller.source
    if not isinstance(outer, Walker) or not count:
        return None
    items, sums = outer.counted.items, outer.counted.sums
    if key not in items:
        items[key] = _one_item(use, outer, part, make)
    if (item := items[key]) is None:
        return None
    if (key, count) not in sums:
        try:
            ways = weights.repeat(item, count, Budget(limits.ODDS_WORK, ""))
        except LimitError:
            raise TooManyWays from None
        sums[key, count] = list(ways), list(ways.values())
    amounts = [roller.choose(*sums[key, count]), *[0] * (count - 1)]
    return [Parted({part: amount}) if part else amount for amount in amounts]


def _one_item(
    use: ToolUse, outer: Walker, part: str, make: Callable[[], object]
) -> dict[int, int] | None:
    roller, walker = use.roller, Walker(outer.counted)
    budgets = roller.work.left, roller.table_rolls.left

    def amount(_: object) -> tuple[object, int]:
        item = make()
        spent = budgets[0] - roller.work.left
        roller.work.left, roller.table_rolls.left = budgets
        return as_number(member(item, part) if part else item), spent

    roller.source = walker
    try:
        chances = walked(amount, walker)
    finally:
        roller.source = outer
    outer.depth = max(outer.depth, walker.depth)
    scale = lcm(*(chance.denominator for chance in chances.values()))
    whole = {n: int(chance * scale) for n, chance in chances.items() if type(n) is int}
    return whole if len(whole) == len(chances) else None
