"""Prints: short hashes that say whether a value is exactly what an earlier build had.

They are stricter than `==`, to which 1 is True, a choice is its slug and a map has no order.
"""

from __future__ import annotations

import hashlib
import io
import pickle
from collections.abc import Iterable
from pathlib import Path

from ..core.base.model import Entry, Game


def print_of(*values: object) -> str:
    """The pickle is only hashed. None is ever stored or loaded."""
    out = io.BytesIO()
    pickler = pickle.Pickler(out, protocol=5)
    pickler.fast = True  # no memo, so equal values give equal bytes
    pickler.dump(values)
    return hashlib.sha256(out.getbuffer()).hexdigest()[:20]


def print_of_files(root: Path, paths: Iterable[Path]) -> str:
    return print_of([(path.relative_to(root).as_posix(), path.read_bytes()) for path in paths])


class Prints:
    """The print of each entry and each game is worked out once."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[Entry, str]] = {}
        self._games: dict[str, tuple[Game, str]] = {}

    def of_entry(self, entry: Entry) -> str:
        """Without its place, which moves whenever a line is added above it."""
        target = entry.target
        known = self._known.get(target)
        if not known or known[0] is not entry:
            known = self._known[target] = (entry, print_of(entry[:_PLACE], entry[_PLACE + 1 :]))
        return known[1]

    def of_game(self, game: Game) -> str:
        known = self._games.get(game.id)
        if not known or known[0] is not game:
            shelves = {
                k: [*map(self.of_entry, shelf.values())] for k, shelf in game.entries.items()
            }
            known = self._games[game.id] = (game, print_of(game._replace(entries={}), shelves))
        return known[1]


_PLACE = Entry._fields.index("location")
