"""Exact odds for a tree of dice."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache, partial

from ..base import limits
from ..base.limits import Budget
from . import weights
from .pool_odds import depth_followed, mixture, pool_weights
from .syntax import Expression, Node, Operation, Pool, apply, check_pool, faces_of, parse
from .weights import Weights
from .written import parse_written

_REFUSAL = (
    "These odds are past the limit on work: too many dice, sides or totals to count exactly. "
    "Try a smaller roll."
)


def odds(notation: str) -> dict[int, Fraction]:
    """The exact chance of each total, lowest first.

    An exploding die is followed until one more explosion is a chance in a million. Raises
    `LimitError` past 100,000 totals or about half a second of work.
    """
    ways = _ways(notation, parse_written(notation).root)
    everything = sum(ways.values())
    chances = {weight: Fraction(weight, everything) for weight in set(ways.values())}
    return {total: chances[weight] for total, weight in ways.items()}


def chance_of_success(notation: str) -> Fraction | None:
    """The chance that the total passes its test, as in `3d6<=12`. None if there is no test."""
    expression = parse_written(notation)
    if not expression.test:
        return None
    ways = _ways(notation, expression.root)
    passing = sum(weight for total, weight in ways.items() if expression.test.passes(total))
    return Fraction(passing, sum(ways.values()))


@lru_cache(maxsize=256)
def ways_to_roll(notation: str) -> Weights:
    """Each total's weight for a tool's or a table's dice, lowest first. Shared: don't change it."""
    return _ways(notation, parse(notation).root)


@lru_cache(maxsize=256)
def explosion_depth(expression: Expression) -> int:
    """The most explosions that the odds follow a die through. 0 if nothing explodes."""
    depths = [0]
    for pool in expression.pools:
        for modifier in (one for one in pool.modifiers if one.name == "!"):
            sorts = (
                [pool.sides]
                if isinstance(pool.sides, str)
                else _ways(expression.source, pool.sides)
            )
            depths += [depth_followed(faces_of(sides), modifier) for sides in sorts]
    return max(depths)


@lru_cache(maxsize=256)
def _ways(source: str, root: Node) -> Weights:
    work = Budget(limits.ODDS_WORK, _REFUSAL)
    ways = _weights(source, root, work)
    weights.reserve(len(ways), 0, work)
    return dict(sorted(ways.items()))


def _weights(source: str, node: Node, work: Budget) -> Weights:
    if isinstance(node, int):
        return {node: 1}
    if isinstance(node, Pool):
        return _pool(source, node, work)
    if not isinstance(node, Operation):
        return _signed(_weights(source, node.inner, work), node.sign)
    left = _weights(source, node.first, work)
    for operator, operand, position in node.rest:
        right = _weights(source, operand, work)
        if operator in "+-":
            left = weights.add(left, _signed(right, -1 if operator == "-" else 1), work)
        else:
            how = partial(apply, source, operator, position=position)
            left = weights.combine(left, right, how, work)
    return left


def _signed(ways: Weights, sign: int) -> Weights:
    return ways if sign == 1 else {-total: weight for total, weight in ways.items()}


def _pool(source: str, pool: Pool, work: Budget) -> Weights:
    counts = _weights(source, pool.how_many, work)
    sorts = {pool.sides: 1} if isinstance(pool.sides, str) else _weights(source, pool.sides, work)
    parts = []
    for count, count_weight in counts.items():
        for sides, sides_weight in sorts.items():
            work.spend(50)
            check_pool(source, pool, count, sides)
            part = pool_weights(count, faces_of(sides), pool.modifiers, work)
            parts.append((count_weight * sides_weight, part))
    return parts[0][1] if len(parts) == 1 else mixture(parts, work)
