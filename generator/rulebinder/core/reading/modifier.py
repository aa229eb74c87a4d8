"""Adding the tray's Modifier to dice that a player chose or typed."""

from __future__ import annotations

from ..base.errors import ToolError
from ..dice import parse_written
from ..dice.wording import notation
from .scalars import sum_of


def with_modifier(dice: str, modifier: str) -> str:
    """It goes on the total, so `3d6<=12` with 2 is `3d6+2 <= 12`."""
    plus = sum_of(modifier) if modifier.strip() else 0
    if not isinstance(plus, int):
        raise ToolError(f'Modifier: Expected a whole number, but found "{modifier[:40]}".')
    if not plus:
        return dice
    expression = parse_written(dice)
    if any(pool.counts for pool in expression.pools):
        raise ToolError("These dice count successes, so set the Modifier to 0 to roll them.")
    test = expression.test
    total = f"{notation(expression._replace(test=None))}{plus:+}"
    return f"{total} {test.comparison} {test.target}" if test else total
