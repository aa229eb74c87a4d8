"""Exact odds for a tree of dice."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial, reduce
from typing import assert_never, cast

from ..base import limits
from ..base.limits import Budget
from ..base.values import Number
from . import weights
from .arithmetic import EXTREMES, FUNCTIONS, ROUNDING, apply, apply_exactly
from .dialect import cached_by_dialect
from .parser import parse
from .pool_odds import depth_followed, die_weights, group_weights, mixture, pool_weights
from .syntax import (
    EXPLOSIONS,
    Bracket,
    Call,
    Expression,
    Group,
    Labelled,
    Node,
    Operation,
    Pool,
    Several,
    check_pool,
    faces_of,
)
from .weights import Weights
from .written import parse_written

_REFUSAL = (
    "These odds are past the limit on work: too many dice, sides or totals to count exactly. "
    "Try a smaller roll."
)
_FRACTION_WORK = 15  # what an operation on fractions costs, in the units of `ODDS_WORK`


def odds(notation: str) -> dict[int, Fraction]:
    """The exact chance of each total, lowest first.

    An exploding die is followed until one more explosion is a chance in a million. Raises
    `LimitError` past 100,000 totals or about half a second of work.
    """
    expression = parse_written(notation)
    ways = _ways(expression.source, expression.root)
    everything = sum(ways.values())
    chances = {weight: Fraction(weight, everything) for weight in set(ways.values())}
    return {total: chances[weight] for total, weight in ways.items()}


def chance_of_success(notation: str) -> Fraction | None:
    """The chance that the total passes its test, as in `3d6<=12`. None if there is no test."""
    expression = parse_written(notation)
    if not expression.test:
        return None
    ways = _ways(expression.source, expression.root)
    passing = sum(weight for total, weight in ways.items() if expression.test.passes(total))
    return Fraction(passing, sum(ways.values()))


@cached_by_dialect
def ways_to_roll(notation: str) -> Weights:
    """Each total's weight for a tool's or a table's dice, lowest first. Shared: don't change it."""
    expression = parse(notation)
    return _ways(expression.source, expression.root)


@lru_cache(maxsize=256)
def explosion_depth(expression: Expression) -> int:
    """The most explosions that the odds follow a die through. 0 if nothing explodes."""
    depths = [0]
    for pool in expression.pools:
        for modifier in (one for one in pool.modifiers if one.name in EXPLOSIONS):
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


def _weights(source: str, node: Node, work: Budget, *, exact: bool = False) -> Weights:
    """With `exact`, as inside `round`, the totals may be fractions."""
    match node:
        case Pool():
            return _pool(source, node, work)
        case int():
            return {int(node): 1}
        case Operation():
            return _operation(source, node, work, exact)
        case Bracket():
            return _signed(_weights(source, node.inner, work, exact=exact), node.sign)
        case Labelled():
            return _weights(source, node.inner, work, exact=exact)
        case Call():
            exact, function = exact or node.name in ROUNDING, FUNCTIONS[node.name]
            each = [_weights(source, one, work, exact=exact) for one in node.arguments]
            if node.name in EXTREMES:
                return reduce(lambda a, b: _combined(a, b, function, work, exact), each)
            return _mapped(each[0], function, work)
        case Group():
            return group_weights(_members(source, node, work), node.modifiers, work)
        case Several():
            return _several(node, work)
        case _:
            assert_never(node)


def _operation(source: str, node: Operation, work: Budget, exact: bool) -> Weights:
    left = _weights(source, node.first, work, exact=exact)
    for operator, operand, position in node.rest:
        right = _weights(source, operand, work, exact=exact)
        has_fractions = exact and any(type(total) is not int for total in (*left, *right))
        if operator in "+-" and not has_fractions:
            left = weights.add(left, _signed(right, -1 if operator == "-" else 1), work)
        else:
            operate: Callable[..., Number] = apply_exactly if exact else apply
            how = partial(operate, source, operator, position=position)
            left = _combined(left, right, how, work, exact)
    return left


def _combined(
    left: Weights,
    right: Weights,
    how: Callable[[int, int], Number],
    work: Budget,
    exact: bool,
) -> Weights:
    work.spend(len(left) * len(right) * _FRACTION_WORK * exact)
    # Totals are only keys there, so the fractions within a rounding do as well as whole numbers.
    return weights.combine(left, right, cast("Callable[[int, int], int]", how), work)


def _mapped(ways: Weights, function: Callable[[int], Number], work: Budget) -> Weights:
    return _combined(ways, {0: 1}, lambda total, _: function(total), work, exact=True)


def _members(source: str, group: Group, work: Budget) -> list[Weights]:
    if not group.pools:
        return [_weights(source, member, work) for member in group.members]
    dice = []
    for count, sides, *_ in group.pools:
        assert isinstance(count, int)
        assert isinstance(sides, (int, str))
        weights.reserve(len(faces_of(sides)), 0, work)
        dice += [die_weights(faces_of(sides))] * count
    return dice


def _several(several: Several, work: Budget) -> Weights:
    total = {0: 1}
    for one in dict.fromkeys(several.rolls):
        ways = _weights(one.source, one.root, work)
        if one.test and several.are_tests:
            ways = {int(passed): n for passed, n in _mapped(ways, one.test.passes, work).items()}
        total = weights.add(total, weights.repeat(ways, several.rolls.count(one), work), work)
    return total


def _signed(ways: Weights, sign: int) -> Weights:
    return ways if sign == 1 else {-total: weight for total, weight in ways.items()}


def _pool(source: str, pool: Pool, work: Budget) -> Weights:
    if isinstance(pool.how_many, int) and isinstance(pool.sides, int):
        work.spend(50)
        return pool_weights(pool.how_many, faces_of(pool.sides), pool.modifiers, work)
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
