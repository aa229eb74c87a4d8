"""The exact distribution of one pool, whatever its modifiers and their order."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import takewhile
from math import ceil, lcm, log
from typing import TypeAlias, TypeVar

from ..base import limits
from ..base.limits import Budget
from . import weights
from .syntax import KEEPS, Faces, Modifier
from .weights import Weights

# The weight of each hand: the faces still kept, highest first.
Hands: TypeAlias = dict[tuple[int, ...], int]
Key = TypeVar("Key")


def pool_weights(count: int, faces: Faces, modifiers: Sequence[Modifier], work: Budget) -> Weights:
    weights.reserve(len(faces), 0, work)
    if not modifiers:
        return weights.repeat(dict.fromkeys(faces, 1), count, work)
    score: Callable[[int], int] = int
    if modifiers[-1].name == "count":
        counted = modifiers[-1].matching(faces)
        score, modifiers = (lambda face: int(face in counted)), modifiers[:-1]

    leading = list(takewhile(lambda modifier: modifier.name not in KEEPS, modifiers))
    rest = modifiers[len(leading) :]
    if not rest and [modifier.name for modifier in leading] == ["!"]:
        return weights.repeat(_exploding_die(faces, leading[0], score, work), count, work)
    one_die: Hands = {(face,): 1 for face in faces}
    for modifier in leading:
        one_die = _each_die(one_die, modifier, faces, work)
    if not rest:
        return weights.repeat(_scored(one_die, score), count, work)

    if all(len(hand) == 1 for hand in one_die) and all(m.name in KEEPS for m in rest):
        start, stop = 0, count
        for modifier in rest:
            first, last = modifier.window(stop - start)
            start, stop = start + first, start + last
        ranks = [(score(face), weight) for (face,), weight in sorted(one_die.items(), reverse=True)]
        return weights.keep(ranks, count, start, stop, work)

    # Dice that the first keep will drop can go as they come, which keeps the hands few.
    if rest[0].name[0] == "k":
        one_die = _kept(one_die, rest[0])
    hands: Hands = {(): 1}
    for _ in range(count):
        hands = _joined(hands, one_die, work)
        if rest[0].name[0] == "k":
            hands = _kept(hands, rest[0])
    for modifier in rest:
        keeps = modifier.name in KEEPS
        hands = _kept(hands, modifier) if keeps else _each_die(hands, modifier, faces, work)
    return _scored(hands, score)


def depth_followed(faces: Faces, modifier: Modifier) -> int:
    """How many explosions it takes before one more is too rare to matter."""
    matching = modifier.matching(faces)
    exploding = sum(face in matching for face in faces)
    needed = log(limits.EXPLOSION_RARITY, len(faces) / exploding) if exploding else 0
    return max(limits.EXPLOSION_DEPTH, ceil(needed))


def mixture(parts: list[tuple[int, dict[Key, int]]], work: Budget) -> dict[Key, int]:
    """One distribution from several, each as likely as the weight beside it."""
    common = lcm(*{sum(part.values()) for _, part in parts})
    weights.reserve(0, common.bit_length(), work)
    mixed: dict[Key, int] = {}
    for share, part in parts:
        work.spend(len(part) * (2 + common.bit_length() // 200))
        scale = share * (common // sum(part.values()))
        for key, weight in part.items():
            mixed[key] = mixed.get(key, 0) + weight * scale
    return mixed


def _exploding_die(
    faces: Faces, modifier: Modifier, score: Callable[[int], int], work: Budget
) -> Weights:
    matching = modifier.matching(faces)
    stops = _scored({(face,): 1 for face in faces if face not in matching}, score)
    goes_on = _scored({(face,): 1 for face in faces if face in matching}, score)
    die = _scored({(face,): 1 for face in faces}, score)
    for _ in range(depth_followed(faces, modifier) if goes_on else 0):
        further = weights.add(goes_on, die, work)
        die = mixture([(sum(stops.values()), stops), (sum(goes_on.values()), further)], work)
    return die


def _each_die(hands: Hands, modifier: Modifier, faces: Faces, work: Budget) -> Hands:
    """The hands after every matching die in them is rerolled or explodes."""
    matching = modifier.matching(faces)
    stops: Hands = {(face,): 1 for face in faces if face not in matching}
    goes_on: Hands = {(face,): 1 for face in faces if face in matching}
    fresh = stops if modifier.name == "r" else stops | goes_on
    if modifier.name == "!" and goes_on:
        for _ in range(depth_followed(faces, modifier) - 1):
            further = _joined(goes_on, fresh, work)
            fresh = mixture([(len(stops), stops), (len(goes_on), further)], work)

    parts = []
    for hand, weight in hands.items():
        staying = hand if modifier.name == "!" else tuple(f for f in hand if f not in matching)
        outcomes: Hands = {staying: 1}
        for face in hand:
            if face in matching:
                outcomes = _joined(outcomes, fresh, work)
        work.spend(10 + len(hand))
        parts.append((weight, outcomes))
    return mixture(parts, work)


def _joined(left: Hands, right: Hands, work: Budget) -> Hands:
    longest = max(map(len, left)) + max(map(len, right))
    bits = sum(left.values()).bit_length()
    weights.reserve(0, bits, work)
    work.spend(len(left) * len(right) * (6 + longest // 4 + bits // 200))
    joined: Hands = {}
    for a, a_weight in left.items():
        for b, b_weight in right.items():
            hand = tuple(sorted(a + b, reverse=True))
            joined[hand] = joined.get(hand, 0) + a_weight * b_weight
    return joined


def _kept(hands: Hands, modifier: Modifier) -> Hands:
    kept: Hands = {}
    for hand, weight in hands.items():
        start, stop = modifier.window(len(hand))
        kept[hand[start:stop]] = kept.get(hand[start:stop], 0) + weight
    return kept


def _scored(hands: Hands, score: Callable[[int], int]) -> Weights:
    totals: Weights = {}
    for hand, weight in hands.items():
        total = sum(map(score, hand))
        totals[total] = totals.get(total, 0) + weight
    return totals
