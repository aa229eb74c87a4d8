"""The ops of `wire.dice`."""

from __future__ import annotations

import re

from .. import dice
from ..base.model import Dialect
from ..dice.dialect import adopt
from ..dice.sources import new_seed, parse_faces
from ..reading.modifier import with_modifier
from ..reading.scalars import read_number
from ..results import odds
from ..wire.dice import Chart, ChartMessage, NotationsMessage, Roll, RollMessage
from .games import Games

# A label runs to the end of its line, so a semicolon in one parts nothing.
_NOTATION = re.compile(r"[^;\n]*?(?:#|//).*|[^;\n]+")


def roll(_: Games, asked: RollMessage) -> Roll:
    _adopt_dialect(asked)
    thrown = parse_faces(asked["dice"]) if asked.get("dice") else None
    notation = with_modifier(asked["notation"], asked.get("modifier", ""))
    # A restored snapshot would repeat the dice of a roll with no seed.
    seed = asked["seed"] if "seed" in asked else new_seed()
    return dice.roll(notation, seed=seed, dice=thrown).to_json()


def chart(_: Games, asked: ChartMessage) -> Chart:
    _adopt_dialect(asked)
    least = asked.get("least")
    return odds.chart(asked["notation"], read_number(least) if least else None)


def notations(_: Games, asked: NotationsMessage) -> list[str]:
    return [one.strip() for one in _NOTATION.findall(asked["text"]) if one.strip()]


def _adopt_dialect(asked: RollMessage | ChartMessage) -> None:
    if own := asked.get("dialect"):
        adopt(Dialect(own["sides"], own["letter"], own["keep"], own["pairs"]))
