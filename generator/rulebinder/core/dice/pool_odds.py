"""The exact distribution of one pool or group, whatever its modifiers and their order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import takewhile
from math import ceil, lcm, log
from typing import TypeAlias, TypeVar

from ..base import limits
from ..base.limits import Budget
from . import weights
from .syntax import CLAMPS, COUNTS, EXPLOSIONS, KEEPS, SORTS, UNIQUES, Faces, Modifier
from .weights import Weights

# The weight of each hand: the faces still kept, highest first.
Hands: TypeAlias = dict[tuple[int, ...], int]
Score: TypeAlias = Callable[[int], int]
Key = TypeVar("Key")


def pool_weights(count: int, faces: Faces, modifiers: Sequence[Modifier], work: Budget) -> Weights:
    weights.reserve(len(faces), 0, work)
    die = die_weights(faces)
    if not modifiers:
        return weights.repeat(die, count, work)
    score, modifiers = _scoring(modifiers)
    if modifiers and _only_keep(modifiers):
        return _best(die, count, modifiers, score, work)
    one_die: Hands = {(face,): weight for face, weight in die.items()}
    if modifiers and modifiers[0].name in UNIQUES:
        hands = _unique(count, die, modifiers[0], faces, work)
        return _scored(_modified(hands, modifiers[1:], faces, work), score)

    leading = list(takewhile(lambda modifier: modifier.name not in KEEPS, modifiers))
    rest = modifiers[len(leading) :]
    if not rest and len(leading) == 1 and leading[0].name in ("!", "!p"):
        return weights.repeat(_exploding_die(faces, leading[0], score, work), count, work)
    one_die = _modified(one_die, leading, faces, work)
    if not rest:
        return weights.repeat(_scored(one_die, score), count, work)

    if all(len(hand) == 1 for hand in one_die) and _only_keep(rest):
        return _best(_scored(one_die, int), count, rest, score, work)

    # Dice that the first keep will drop can go as they come, which keeps the hands few.
    if rest[0].name[0] == "k":
        one_die = _kept(one_die, rest[0])
    hands = {(): 1}
    for _ in range(count):
        hands = _joined(hands, one_die, work)
        if rest[0].name[0] == "k":
            hands = _kept(hands, rest[0])
    return _scored(_modified(hands, rest, faces, work), score)


def group_weights(members: list[Weights], modifiers: Sequence[Modifier], work: Budget) -> Weights:
    """Unlike a pool's dice, each member has a distribution of its own."""
    score, keeps = _scoring(modifiers)
    start, stop = _window(keeps, len(members))
    if stop - start == len(members):
        total = {0: 1}
        for member in members:
            scored = _scored({(value,): weight for value, weight in member.items()}, score)
            total = weights.add(total, scored, work)
        return total
    # Only as many as reach the kept places, from the nearer end, need be remembered.
    if stop <= len(members) - start:
        remembered, places = Modifier("kh", "=", stop, 0), slice(start, stop)
    else:
        remembered, places = Modifier("kl", "=", len(members) - start, 0), slice(stop - start)
    hands: Hands = {(): 1}
    for member in members:
        alone: Hands = {(value,): weight for value, weight in member.items()}
        hands = _kept(_joined(hands, alone, work), remembered)
    return _scored(hands, score, places)


def die_weights(faces: Faces) -> Weights:
    return dict.fromkeys(faces, 1) if isinstance(faces, range) else Counter(faces)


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


def _scoring(modifiers: Sequence[Modifier]) -> tuple[Score, Sequence[Modifier]]:
    """What a kept face adds to the total, and the modifiers that decide which are kept."""
    deciding = [one for one in modifiers if one.name not in COUNTS and one.name not in SORTS]
    counts = [one.matching() for one in modifiers if one.name in COUNTS]
    if not counts:
        return int, deciding
    passing, failing = [*counts, ()][:2]
    return (lambda face: 1 if face in passing else -(face in failing)), deciding


def _only_keep(modifiers: Sequence[Modifier]) -> bool:
    return all(modifier.name in KEEPS for modifier in modifiers)


def _best(
    die: Weights, count: int, keeps: Sequence[Modifier], score: Score, work: Budget
) -> Weights:
    ranks = [(score(face), die[face]) for face in sorted(die, reverse=True)]
    return weights.keep(ranks, count, *_window(keeps, count), work)


def _window(keeps: Sequence[Modifier], count: int) -> tuple[int, int]:
    start, stop = 0, count
    for modifier in keeps:
        first, last = modifier.window(stop - start)
        start, stop = start + first, start + last
    return start, stop


def _modified(hands: Hands, modifiers: Sequence[Modifier], faces: Faces, work: Budget) -> Hands:
    for modifier in modifiers:
        keeps = modifier.name in KEEPS
        hands = _kept(hands, modifier) if keeps else _each_die(hands, modifier, faces, work)
    return hands


def _split(faces: Faces, modifier: Modifier, less: int = 0) -> tuple[Hands, Hands]:
    """The faces that the modifier leaves alone, and those that it acts on, each `less` so much."""
    matching = modifier.matching(faces)
    stops: Hands = {}
    goes_on: Hands = {}
    for face, weight in die_weights(faces).items():
        (goes_on if face in matching else stops)[face - less,] = weight
    return stops, goes_on


def _either(
    stops: dict[Key, int], goes_on: Hands, further: dict[Key, int], work: Budget
) -> dict[Key, int]:
    return mixture([(sum(stops.values()), stops), (sum(goes_on.values()), further)], work)


def _extra_total(faces: Faces, modifier: Modifier, score: Score, work: Budget) -> Weights:
    """What the dice that follow one explosion add up to."""
    stops, goes_on = _split(faces, modifier, less=modifier.name[-1] == "p")
    last, again = _scored(stops, score), _scored(goes_on, score)
    extra = _scored(stops | goes_on, score)
    for _ in range(depth_followed(faces, modifier) - 1 if goes_on else 0):
        extra = _either(last, goes_on, weights.add(again, extra, work), work)
    return extra


def _exploding_die(faces: Faces, modifier: Modifier, score: Score, work: Budget) -> Weights:
    stops, goes_on = _split(faces, modifier)
    if not goes_on:
        return _scored(stops, score)
    further = weights.add(_scored(goes_on, score), _extra_total(faces, modifier, score, work), work)
    return _either(_scored(stops, score), goes_on, further, work)


def _replacing(modifier: Modifier, faces: Faces, work: Budget) -> Callable[[int], Hands]:
    """What becomes of a die that the modifier acts on."""
    name = modifier.name
    if name in CLAMPS:
        return lambda _: {(modifier.number or 0,): 1}
    if name.startswith("!!"):
        extra = _extra_total(faces, modifier, int, work)
        return lambda face: {(face + total,): weight for total, weight in extra.items()}
    stops, goes_on = _split(faces, modifier, less=name == "!p")
    fresh = stops if name == "r" else stops | goes_on
    if name not in EXPLOSIONS:
        return lambda _: fresh
    for _ in range(depth_followed(faces, modifier) - 1 if goes_on else 0):
        fresh = _either(stops, goes_on, _joined(goes_on, fresh, work), work)
    return lambda face: _joined({(face,): 1}, fresh, work)


def _each_die(hands: Hands, modifier: Modifier, faces: Faces, work: Budget) -> Hands:
    """The hands after every matching die in them is rerolled, changed or explodes."""
    matching, replacing = modifier.matching(faces), _replacing(modifier, faces, work)
    parts = []
    for hand, weight in hands.items():
        outcomes: Hands = {tuple(face for face in hand if face not in matching): 1}
        for face in hand:
            if face in matching:
                outcomes = _joined(outcomes, replacing(face), work)
        work.spend(10 + len(hand))
        parts.append((weight, outcomes))
    return mixture(parts, work)


def _unique(count: int, die: Weights, modifier: Modifier, faces: Faces, work: Budget) -> Hands:
    """Each die in turn is rerolled if it shows what an earlier one does."""
    matching, sides = modifier.matching(faces), len(faces)
    hands: Hands = {(): 1}
    for _ in range(count):
        parts = []
        for hand, weight in hands.items():
            taken = {face for face in hand if face in matching}
            again = sum(die[face] for face in taken) if modifier.name == "uo" else 0
            ways: Hands = {
                (face,): n * (again + sides * (face not in taken)) for face, n in die.items()
            }
            possible = {face: n for face, n in ways.items() if n}
            parts.append((weight, _joined({hand: 1}, possible, work)))
        hands = mixture(parts, work)
    return hands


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


def _scored(hands: Hands, score: Score, places: slice = slice(None)) -> Weights:
    totals: Weights = {}
    for hand, weight in hands.items():
        total = sum(map(score, hand[places]))
        totals[total] = totals.get(total, 0) + weight
    return totals
