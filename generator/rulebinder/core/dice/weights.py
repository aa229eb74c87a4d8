"""Exact arithmetic on distributions, each a map from a total to its whole-number weight.

A distribution is also a polynomial. Packed into one integer, with a slot for each total, it is
convolved by Python's own multiplication, which is far quicker than a loop.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import compress
from math import comb
from operator import mul
from typing import TypeAlias

from ..base import limits
from ..base.limits import Budget

Weights: TypeAlias = dict[int, int]
_MOST_BITS = 12_000  # Python prints no integer of more than 4,300 digits
_SHORT = 500  # bytes of an integer that costs little to multiply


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
    order, so all that each face needs to know is how many dice already have theirs.
    """
    if start >= stop:
        return {0: 1}
    if start > count - stop:
        return keep(ranks[::-1], count, count - stop, count - start, work)
    scores, face_weights = zip(*ranks, strict=True)
    if scores[0] < scores[-1]:  # falling scores keep the integers short
        mirrored = keep([(-score, weight) for score, weight in ranks], count, start, stop, work)
        return {-total: weight for total, weight in mirrored.items()}
    places, weight_left = stop - start, sum(face_weights)
    slots = (max(scores) - min(scores)) * places + 1
    width = _width(slots, weight_left.bit_length() * count, work)
    work.spend(len(ranks) * stop * (stop + 3) // 2 * (4 + slots * width * (4 + width) // 4000))
    if places == stop == count - 1 and slots * width <= _SHORT:
        return _all_but_the_last(ranks, count, min(scores), width)
    kept = [0] * start + list(range(places))  # by how many dice are placed
    deals = {weight: _deals(count, stop, weight) for weight in set(face_weights)}
    # Each kept die is counted from the lowest score so far.
    dealt, finished, lowest = [1], 0, scores[0]
    for score, weight in ranks:
        fall, rise = 0, (score - lowest) * width * 8
        if rise < 0:
            fall, rise, lowest = -rise, 0, score
            finished <<= fall * places
        leaving, reaching = deals[weight]
        weight_left -= weight
        rest = [weight_left ** (count - placed) for placed in range(stop)]
        for placed, packed in enumerate(dealt):
            # As if this face filled every kept place. Those that it leaves come off again below.
            dealt[placed] = packed = packed << fall * kept[placed] + rise * (places - kept[placed])
            falling_short = sum(map(mul, leaving[placed], rest))
            finished += packed * ((weight + weight_left) ** (count - placed) - falling_short)
        dealt = [
            sum(map(mul, dealt, ways)) >> rise * (places - kept[placed])
            for placed, ways in enumerate(reaching)
        ]
    return _unpack(finished, width, lowest * places)


def reserve(outcomes: int, bits: int, work: Budget) -> None:
    """Pay for holding, and later reducing, this many fractions of this size."""
    if outcomes > limits.ODDS_OUTCOMES or bits > _MOST_BITS:
        work.spend(work.left + 1)
    work.spend(outcomes * (4 + bits // 25))


def _all_but_the_last(ranks: list[tuple[int, int]], count: int, lowest: int, width: int) -> Weights:
    """Each face is the one dropped in the hands that it adds to those of the faces before it."""
    die = before = finished = 0
    for score, weight in ranks:
        shift = (score - lowest) * width * 8
        die += weight << shift
        hands = die**count
        finished += hands - before >> shift
        before = hands
    return _unpack(finished, width, lowest * (count - 1))


def _deals(count: int, stop: int, weight: int) -> tuple[list[list[int]], list[tuple[int, ...]]]:
    """The ways for one face to go from so many dice placed to so many, by each of the two."""
    leaving = [
        [0] * placed + [comb(count - placed, more) * weight**more for more in range(stop - placed)]
        for placed in range(stop)
    ]
    return leaving, [ways[: n + 1] for n, ways in enumerate(zip(*leaving, strict=True))]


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
    read = int.from_bytes
    slots = [read(raw[at : at + width], "little") for at in range(0, len(raw), width)]
    return dict(compress(enumerate(slots, lowest), slots))
