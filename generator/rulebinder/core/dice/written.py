"""Dice as a person writes them, where a closing comparison may test the total.

`5d10>=8` counts dice, but `3d6<=12` can only mean the sum. A tool's own pool is read by `parse`,
and counts whatever its target is.
"""

from __future__ import annotations

import re
from functools import lru_cache

from ..base.errors import DiceError
from .syntax import Expression, Pool, TotalTest, faces_of, fixed_value, parse

_LAST_COMPARISON = re.compile(r"([<>=!]=|[<>=≤≥≠])[^<>=≤≥≠]*$")
_SPELLINGS = {"==": "=", "≤": "<=", "≥": ">=", "≠": "!="}
_AWAITS_FACES = re.compile(r"(?:r|ro|!)\s*$", re.I)


@lru_cache(maxsize=4096)
def parse_written(source: str) -> Expression:
    """As `parse`, but the result has a `test` where the comparison is about the total."""
    comparison = _LAST_COMPARISON.search(source)
    if not comparison:
        return parse(source)
    try:
        counting = parse(source)
    except DiceError as error:
        before = source[: comparison.start()]
        if error.position < len(before) or _AWAITS_FACES.search(before):
            raise
        return _tested(source, comparison)
    last = counting.pools[-1]
    if _idle_comparison(last) is not None or _ends_a_sum(counting):
        return _tested(source, comparison)
    return _without_idle(counting)


def _idle_comparison(pool: Pool) -> int | None:
    """Where the pool counts or explodes by a comparison that can't tell its faces apart."""
    if isinstance(pool.sides, int | str):
        faces = faces_of(pool.sides)
        for modifier in pool.modifiers:
            if modifier.name in ("count", "!") and not modifier.divides(faces):
                return modifier.position
    return None


def _ends_a_sum(expression: Expression) -> bool:
    """`2d6+1d8>=7` and `5+1d20>=15`: nobody adds a count to a sum, or one die's count to 5."""
    *others, last = expression.pools
    if not last.counts or any(pool.counts for pool in others):
        return False
    before = expression.source[: last.position]
    return bool(re.search("[-+−–—]", before) and (others or last.how_many == 1))


def _without_idle(expression: Expression) -> Expression:
    for pool in expression.pools:
        if (position := _idle_comparison(pool)) is not None:
            message = "Every face passes this, or none does. To test the total, put it last."
            raise DiceError(message, expression.source, position)
    return expression


def _tested(source: str, comparison: re.Match[str]) -> Expression:
    start, end = comparison.span(1)
    try:
        rolled = _without_idle(parse(source[:start]))
        # The padding keeps an error's position true.
        target = fixed_value(source, parse(" " * end + source[end:]).root)
    except DiceError as error:
        raise DiceError(str(error), source, error.position) from None
    if not isinstance(target, int):
        raise DiceError("Test a total against a number, as in 3d6<=12.", source, end)
    sign = _SPELLINGS.get(comparison[1], comparison[1])
    return rolled._replace(source=source, test=TotalTest(sign, target))
