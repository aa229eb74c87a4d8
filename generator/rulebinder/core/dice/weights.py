"""Exact arithmetic on distributions, each a map from a total to its whole-number weight.

A distribution is also a polynomial. Packed into one integer, with a slot for each total, it is
convolved by Python's own multiplication, which is far quicker than a loop.
"""

from __future__ import annotations

from collections.abc import Callable
from math import comb
from typing import TypeAlias

from ..base import limits
from ..base.limits import Budget

Weights: TypeAlias = dict[int, int]
_MOST_BITS = 12_000  # Python prints no integer of more than 4,300 digits


def combine(left: Weights, right: Weights, how: Callable[[int, int], int], work: Budget) -> Weights:
    bits = _bits(left) + _bits(right)
    reserve(0, bits, work)
    work.spend(len(left) * len(right) * (2 + bits // 200))
    result: Weights = {}
    for a, a_weight in left.items():
        for b, b_weight in right.items():
            total = how(a, b)
            result[total] = result.get(total, 0) + a_weight * b_weight
    return result


def add(left: Weights, right: Weights, work: Budget) -> Weights:
    slots = _span(left) + _span(right) + 1
    if slots * 8 > len(left) * len(right):
        return combine(left, right, int.__add__, work)
    width = _width(slots, _bits(left) + _bits(right), work)
    work.spend(_multiplying(slots * width))
    return _unpack(_pack(left, width) * _pack(right, width), width, min(left) + min(right))


def repeat(die: Weights, count: int, work: Budget) -> Weights:
    """The sum of `count` such dice."""
    if count <= 1:
        return die if count else {0: 1}
    slots = _span(die) * count + 1
    if len(die) == _span(die) + 1 and len(set(die.values())) == 1:
        reserve(slots, (len(die) ** count).bit_length(), work)
        return dict(enumerate(_fair_dice(count, len(die)), min(die) * count))
    width = _width(slots, _bits(die) * count, work)
    work.spend(_multiplying(slots * width))
    return _unpack(_pack(die, width) ** count, width, min(die) * count)


def keep(ranks: list[tuple[int, int]], count: int, start: int, stop: int, work: Budget) -> Weights:
    """The sum of places `start` to `stop` among `count` sorted dice.

    `ranks` is each face's score and weight, in the order sorted. Faces are dealt out in that
    order, so all that a step needs to know is how many dice already have theirs.
    """
    if start >= stop:
        return {0: 1}
    if start > count - stop:
        return keep(ranks[::-1], count, count - stop, count - start, work)
    lowest = min(score for score, _ in ranks)
    slots = (max(score for score, _ in ranks) - lowest) * (stop - start) + 1
    weight_left = sum(weight for _, weight in ranks)
    width = _width(slots, weight_left.bit_length() * count, work)
    work.spend(len(ranks) * stop * (stop + 3) // 2 * (4 + slots * width * (4 + width) // 4000))
    dealt = [1] + [0] * (stop - 1)
    finished = 0
    for score, weight in ranks:
        shift = (score - lowest) * width * 8
        weight_left -= weight
        following = [0] * stop
        for placed, packed in enumerate(dealt):
            if not packed:
                continue
            free, first_kept = count - placed, max(placed, start)
            filling = (weight + weight_left) ** free
            for showing in range(stop - placed):
                ways = comb(free, showing) * weight**showing
                kept = max(0, placed + showing - first_kept)
                following[placed + showing] += packed * ways << shift * kept
                filling -= ways * weight_left ** (free - showing)
            finished += packed * filling << shift * (stop - first_kept)
        dealt = following
    return _unpack(finished, width, lowest * (stop - start))


def reserve(outcomes: int, bits: int, work: Budget) -> None:
    """Pay for holding, and later reducing, this many fractions of this size."""
    if outcomes > limits.ODDS_OUTCOMES or bits > _MOST_BITS:
        work.spend(work.left + 1)
    work.spend(outcomes * (4 + bits // 25))


def _fair_dice(count: int, sides: int) -> list[int]:
    """The coefficients of ((1 - x^sides) / (1 - x))^count, by its derivative's recurrence."""
    last = count * (sides - 1)
    ways = [0] * sides + [1]
    for k in range(last // 2):
        ways.append(
            (
                (k + count) * ways[-1]
                + (k + 1 - sides - count * sides) * ways[-sides]
                + (last + sides - k) * ways[-sides - 1]
            )
            // (k + 1)
        )
    half = ways[sides:]
    return half + half[: last + 1 - len(half)][::-1]


def _span(weights: Weights) -> int:
    return max(weights) - min(weights)


def _bits(weights: Weights) -> int:
    return sum(weights.values()).bit_length()


def _width(slots: int, bits: int, work: Budget) -> int:
    reserve(slots, bits, work)
    return bits // 8 + 1


def _multiplying(size: int) -> int:
    return int(size**1.585) // 600


def _pack(weights: Weights, width: int) -> int:
    totals = range(min(weights), max(weights) + 1)
    slots = (weights.get(total, 0).to_bytes(width, "little") for total in totals)
    return int.from_bytes(b"".join(slots), "little")


def _unpack(packed: int, width: int, lowest: int) -> Weights:
    raw = packed.to_bytes(packed.bit_length() // 8 + 1, "little")
    slots = (int.from_bytes(raw[at : at + width], "little") for at in range(0, len(raw), width))
    return {total: weight for total, weight in enumerate(slots, lowest) if weight}
