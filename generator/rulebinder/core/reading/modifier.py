"""Adding the tray's Modifier to dice that a player chose or typed."""

from __future__ import annotations

from ..base.errors import ToolError
from ..dice import Expression, parse_written
from ..dice.syntax import Operation, Several
from ..dice.wording import notation
from .scalars import sum_of


def with_modifier(dice: str, modifier: str) -> str:
    """It goes on the total, so `3d6<=12` with 2 is `3d6 + 2 <= 12`, and on each of several."""
    plus = sum_of(modifier) if modifier.strip() else 0
    if not isinstance(plus, int):
        raise ToolError(f'Modifier: Expected a whole number, but found "{modifier[:40]}".')
    if not plus:
        return dice
    expression = parse_written(dice)
    if expression.counts:
        raise ToolError("These dice count successes, so set the Modifier to 0 to roll them.")
    return notation(_plus(expression, plus))


def _plus(expression: Expression, plus: int) -> Expression:
    if isinstance(root := expression.root, Several):
        return expression._replace(root=Several(tuple(_plus(one, plus) for one in root.rolls)))
    return expression._replace(root=Operation(root, (("+" if plus > 0 else "-", abs(plus), 0),)))
