"""Keeping a field that can't be typed, such as one goblin with its parts, by keeping its dice."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..data.display import show
from ..dice.sources import SeededDice
from ..reading.writing import as_typed

_WRITTEN = re.compile(r"~(.*)~([^~]+)~([0-9]{1,6})", re.S)


class KeptDice(NamedTuple):
    """`mark` tells whether the dice still give the value: what it rests on may have changed."""

    seed: str
    stream: str
    mark: int

    def __str__(self) -> str:
        return f"~{self.seed}~{self.stream}~{self.mark}"


def read_kept_dice(text: str) -> KeptDice | None:
    found = _WRITTEN.fullmatch(text.strip())
    return KeptDice(found[1], found[2], int(found[3])) if found else None


def mark_of(value: object) -> int:
    return SeededDice(as_typed(value), show(value)).die(999_999)
