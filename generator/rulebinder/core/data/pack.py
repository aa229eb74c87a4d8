"""A game as the bytes that the build hands to the browser, each entry unpacked on first use.

Only the build writes a pack, and it travels beside the game's own Python, so it is trusted as
that is. No stranger's bytes are ever unpickled.
"""

from __future__ import annotations

import io
import pickle
from collections.abc import Iterator, Mapping

from ..base.model import Entry, Game, Location


class _Shelf(Mapping[str, Entry]):
    def __init__(self, packed: dict[str, bytes]) -> None:
        self._packed = packed
        self._opened: dict[str, Entry] = {}

    def __getitem__(self, entry_id: str) -> Entry:
        if entry_id not in self._opened:
            self._opened[entry_id] = pickle.loads(self._packed[entry_id])
        return self._opened[entry_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


def pack_game(game: Game) -> bytes:
    shelves = {
        kind: {entry.id: _dumps(_for_play(entry)) for entry in entries.values()}
        for kind, entries in game.entries.items()
    }
    return _dumps((game._replace(entries={}, text="", legal="", overlays=()), shelves))


def unpack_game(packed: bytes) -> Game:
    game, shelves = pickle.loads(packed)
    assert isinstance(game, Game)
    return game._replace(entries={kind: _Shelf(shelf) for kind, shelf in shelves.items()})


def _for_play(entry: Entry) -> Entry:
    """Without what only pages need."""
    return entry._replace(
        text="" if entry.chapter else entry.text,
        summary="",
        marks=tuple(mark._replace(text="") for mark in entry.marks),
        body=None if entry.chapter else entry.body,
        original=None,
        location=Location(),
    )


def _dumps(value: object) -> bytes:
    out = io.BytesIO()
    pickler = pickle.Pickler(out, protocol=5)
    pickler.fast = True  # no memo, so equal games give equal bytes
    pickler.dump(value)
    return out.getvalue()
