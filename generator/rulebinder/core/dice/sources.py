"""The one source of dice. Swap it, and a rule is seeded, fed real dice or walked for its odds."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import floor

from ..base.errors import ThrownDiceError

# Links hold seeds, so what a seed gives must never change.
_MASK = (1 << 64) - 1
_INCREMENT = 0x9E3779B97F4A7C15
_MOST_LANES = 64
_FUDGE_FACES = {"+": 1, "-": -1}


class DiceSource:
    """Where faces come from. A subclass needs only `die`."""

    __slots__ = ()

    def die(self, sides: int) -> int:
        """A face from 1 to `sides`."""
        raise NotImplementedError

    def dice(self, count: int, sides: int) -> list[int]:
        """`count` faces, each from 1 to `sides`."""
        return [self.die(sides) for _ in range(count)]

    def pass_over(self, roll: Callable[[DiceSource], object]) -> None:
        """Leave a roll unmade. Only a seed's dice move on, so that later rolls are unaffected."""

    def aside(self) -> DiceSource:
        """Dice for what released links never rolled. Only a seed's dice must be spared those."""
        return self

    def fudge(self) -> int:
        """A Fudge die: -1, 0 or 1."""
        return self.die(3) - 2

    def one_of(self, faces: Sequence[int]) -> int:
        """A die with these numbers on its faces."""
        return faces[self.die(len(faces)) - 1]

    def digits(self, count: int) -> int:
        """Six-siders read as the digits of one number, as on a d66."""
        return int("".join(map(str, self.dice(count, 6))))

    def weighted(self, weights: Sequence[int]) -> int:
        """An index, each as likely as its weight."""
        if (excess := sum(weights).bit_length() - 64) > 0:
            # No die has more sides than a word has values. Rounding up keeps every index possible.
            weights = [-(-weight >> excess + 1) for weight in weights]
        face = self.die(sum(weights))
        for index, weight in enumerate(weights):
            face -= weight
            if face <= 0:
                return index
        raise AssertionError("a face beyond the die")


class SeededDice(DiceSource):
    """SplitMix64, started from the 64-bit FNV-1a hash of `seed`, a zero byte and `stream`.

    Streams of one seed are independent. Without a seed, it starts from the system's entropy.
    """

    __slots__ = ("_aside", "_state")
    _aside: SeededDice

    def __init__(self, seed: int | str | None = None, stream: str = "") -> None:
        if seed is None:
            self._state = int.from_bytes(os.urandom(8))
            return
        state = 0xCBF29CE484222325
        for byte in f"{seed}\0{stream}".encode("utf-8", "replace"):
            state = (state ^ byte) * 0x100000001B3 & _MASK
        self._state = state

    def die(self, sides: int) -> int:
        return self.dice(1, sides)[0]

    def pass_over(self, roll: Callable[[DiceSource], object]) -> None:
        roll(self)

    def aside(self) -> DiceSource:
        if not hasattr(self, "_aside"):
            self._aside = SeededDice(self._state, "aside")
        return self._aside

    def dice(self, count: int, sides: int) -> list[int]:
        # Words in the last, partial run of `sides` would favour low faces.
        fair_words = (1 << 64) - (1 << 64) % sides
        state = self._state
        if 5 < count <= _MOST_LANES:
            # The loop below for all the dice at once, each in a lane of one long integer.
            ones, increments, mask = _lanes(count)
            lanes = (state * ones + increments) & mask
            lanes = ((lanes ^ lanes >> 30) & mask) * 0xBF58476D1CE4E5B9 & mask
            lanes = ((lanes ^ lanes >> 27) & mask) * 0x94D049BB133111EB & mask
            lanes ^= lanes >> 31
            words = [lanes >> at & _MASK for at in range(0, 128 * count, 128)]
            if max(words) < fair_words:
                self._state = (state + _INCREMENT * count) & _MASK
                return [word % sides + 1 for word in words]
        faces: list[int] = []
        while count:
            word = state = (state + _INCREMENT) & _MASK
            word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & _MASK
            word = (word ^ word >> 27) * 0x94D049BB133111EB & _MASK
            word ^= word >> 31
            if word < fair_words:
                faces.append(word % sides + 1)
                count -= 1
        self._state = state
        return faces


@cache
def _lanes(count: int) -> tuple[int, int, int]:
    """A lane has 128 bits, so that no product spills into the next."""
    ones = sum(1 << 128 * lane for lane in range(count))
    increments = sum(_INCREMENT * (lane + 1) << 128 * lane for lane in range(count))
    return ones, increments, ones * _MASK


class _FreshDice(DiceSource):
    """For a roll that nobody will repeat. It is several times as quick as starting a seed."""

    __slots__ = ("_random",)

    def __init__(self) -> None:
        from _random import Random  # a page always has a seed, and so never loads this

        twister = Random()
        self._random = twister.random
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=twister.seed)

    def die(self, sides: int) -> int:
        return floor(self._random() * sides) + 1

    def dice(self, count: int, sides: int) -> list[int]:
        random = self._random
        if count == 1:
            return [floor(random() * sides) + 1]
        return [floor(random() * sides) + 1 for _ in range(count)]


fresh_dice = cache(_FreshDice)


class ThrownDice(DiceSource):
    """The faces thrown on a real table, in order. `then` rolls whatever is asked after them."""

    __slots__ = ("_faces", "_then", "_used", "ran_out")

    def __init__(self, faces: Iterable[int], then: DiceSource | None = None) -> None:
        self._faces = list(faces)
        self._used = 0
        self._then = then
        self.ran_out = False

    @property
    def remaining(self) -> list[int]:
        """The faces that nothing has used yet."""
        return self._faces[self._used :]

    def die(self, sides: int) -> int:
        if self._stand_by():
            assert self._then is not None
            return self._then.die(sides)
        face = self._next(f"d{sides}")
        if face == 0 and sides in (10, 100):
            return sides  # such dice print their top face as 0 or 00
        if not 1 <= face <= sides:
            raise ThrownDiceError(f"Die {self._used} is a d{sides}, which can't show {face}.")
        return face

    def dice(self, count: int, sides: int) -> list[int]:
        if 0 < len(self._faces) - self._used < count:
            raise ThrownDiceError(
                f"Too few dice: {count}d{sides} needs {count} faces, "
                f"and has only {len(self.remaining)}."
            )
        return super().dice(count, sides)

    def fudge(self) -> int:
        if self._stand_by():
            return super().fudge()
        face = self._next("dF")
        if face not in (-1, 0, 1):
            raise ThrownDiceError(f"Die {self._used} is a dF, which shows -1, 0 or 1, not {face}.")
        return face

    def one_of(self, faces: Sequence[int]) -> int:
        if self._stand_by():
            return super().one_of(faces)
        face = self._next("die with faces of its own")
        if face not in faces:
            raise ThrownDiceError(f"Die {self._used} has no face {face}.")
        return face

    def digits(self, count: int) -> int:
        if self.remaining and re.fullmatch(f"[1-6]{{{count}}}", str(self.remaining[0])):
            return self._next("d66")
        return super().digits(count)

    def pass_over(self, roll: Callable[[DiceSource], object]) -> None:
        if self._then and not self.remaining:
            self._then.pass_over(roll)

    def finish(self) -> None:
        """Refuse faces that nothing used: they mean that the roll wasn't the one intended."""
        if self.remaining:
            extra = ", ".join(map(str, self.remaining[:10]))
            raise ThrownDiceError(f"Too many dice: {self._used} used, with {extra} left over.")

    def _stand_by(self) -> bool:
        self.ran_out = self._then is not None and self._used >= len(self._faces)
        return self.ran_out

    def _next(self, die: str) -> int:
        if self._used >= len(self._faces):
            raise ThrownDiceError(f"Too few dice: after the {self._used} given comes a {die}.")
        self._used += 1
        return self._faces[self._used - 1]


def parse_faces(text: str) -> tuple[int, ...]:
    """Faces as typed, such as `18,9` or `3 4 4`. Fudge dice may be `+`, `-` and `0`.

    A dial pad has no space, so any of its signs may part two faces, as in `3*4*4` or `3+4+4`.
    """
    faces = []
    parted = re.sub(r"(?<=[0-9])\+(?=[0-9])", " ", text.replace("−", "-"))
    for word in re.findall(r"[^\s,;*#]+", parted):
        if word not in _FUDGE_FACES and not re.fullmatch(r"[-+]?[0-9]{1,9}", word):
            raise ThrownDiceError(f'"{word[:20]}" is not a face. List the faces, such as 3, 4, 6.')
        faces.append(_FUDGE_FACES.get(word) or int(word))
    return tuple(faces)


def new_seed() -> str:
    return os.urandom(6).hex()
