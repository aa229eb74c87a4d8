"""The operators and functions of dice notation.

Totals are whole, so each division rounds down. Only inside `floor`, `ceil` or `round` is it exact.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil, floor
from typing import overload

from ..base import limits
from ..base.errors import DiceError, LimitError
from ..base.values import Number
from .syntax import Bracket, Node, Operation


def _sign(number: Number) -> int:
    return (number > 0) - (number < 0)


ROUNDING = ("floor", "ceil", "round")
EXTREMES = ("min", "max")  # of any number of rolls
FUNCTIONS: dict[str, Callable[..., Number]] = {
    "floor": floor,
    "ceil": ceil,
    "round": lambda number: _sign(number) * floor(abs(number) + Fraction(1, 2)),
    "abs": abs,
    "sign": _sign,
    "min": lambda *numbers: min(numbers),
    "max": lambda *numbers: max(numbers),
}


@overload
def apply(source: str, operator: str, left: int, right: int, position: int) -> int: ...
@overload
def apply(source: str, operator: str, left: Number, right: Number, position: int) -> Number: ...
def apply(source: str, operator: str, left: Number, right: Number, position: int) -> Number:
    if operator == "+":
        return left + right
    if operator == "-":
        return left - right
    if operator == "*":
        return limits.small_enough(left * right)
    if operator == "^":
        return _power(source, left, right, position)
    if right == 0:
        raise DiceError("This divides by zero.", source, position)
    return left // right if operator == "/" else left % right


def apply_exactly(
    source: str, operator: str, left: Number, right: Number, position: int
) -> Fraction:
    """As `apply`, but a division isn't rounded."""
    if operator == "/" and right:
        result = Fraction(left, right)
    else:
        result = Fraction(apply(source, operator, left, right, position))
    limits.small_enough(result.denominator)
    limits.small_enough(result.numerator)
    return result


def call(name: str, arguments: Sequence[Number]) -> Number:
    return FUNCTIONS[name](*arguments)


def fixed_value(source: str, node: Node) -> Node:
    """The node's number, if it is only numbers and operators."""
    if isinstance(node, Bracket):
        inner = fixed_value(source, node.inner)
        return inner * node.sign if isinstance(inner, int) else node
    if not isinstance(node, Operation):
        return node
    total = fixed_value(source, node.first)
    for operator, operand, position in node.rest:
        right = fixed_value(source, operand)
        if not isinstance(total, int) or not isinstance(right, int):
            return node
        total = apply(source, operator, total, right, position)
    return total


def _power(source: str, base: Number, exponent: Number, position: int) -> Number:
    if exponent < 0 or exponent.denominator != 1:
        raise DiceError("A power must be a whole number, 0 or more.", source, position)
    bits = max(abs(base.numerator), base.denominator).bit_length() - 1
    if bits * exponent > 4 * limits.NUMBER_DIGITS:
        raise LimitError(limits.NUMBER_REFUSAL)
    return limits.small_enough(base ** int(exponent))
