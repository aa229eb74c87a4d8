"""A game as the bytes that the build hands to the browser, each entry unpacked on first use.

Only the build and the device's own press write a pack, so it is trusted as the game's own Python
is. No stranger's bytes are ever unpickled.
"""

from __future__ import annotations

import io
import pickle
from collections.abc import Callable, Iterator, Mapping, ValuesView

from ..base.model import Entry, Game, Location

Alter = Callable[[Entry], Entry]


class _Shelf(Mapping[str, Entry]):
    def __init__(self, packed: dict[str, bytes], book: Mapping[str, Entry], alter: Alter) -> None:
        self._alter = alter
        self._book = book
        self._packed = packed
        self._opened: dict[str, Entry] = {}
        self._whole: dict[str, Entry] | None = None

    def __getitem__(self, entry_id: str) -> Entry:
        if entry_id not in self._opened:
            packed = self._packed[entry_id]
            entry = self._alter(pickle.loads(packed)) if packed else self._book[entry_id]
            self._opened[entry_id] = entry
        return self._opened[entry_id]

    def values(self) -> ValuesView[Entry]:
        """Rules go through whole kinds, which is far quicker on a plain dict."""
        if self._whole is None:
            self._whole = {entry_id: self[entry_id] for entry_id in self._packed}
        return self._whole.values()

    def __contains__(self, entry_id: object) -> bool:
        return entry_id in self._packed

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


def pack_game(game: Game, book: Game | None = None) -> bytes:
    """An entry that `book` has too is left empty, and unpacking takes it from there."""

    def packed(entry: Entry) -> bytes:
        known = book and book.entries.get(entry.kind, {}).get(entry.id)
        return b"" if known is entry or known == entry else _dumps(_for_play(entry))

    shelves = {
        kind: {entry.id: packed(entry) for entry in entries.values()}
        for kind, entries in game.entries.items()
    }
    return _dumps((game._replace(entries={}, text="", legal="", overlays=()), shelves))


def unpack_game(packed: bytes, book: Game | None = None, alter: Alter | None = None) -> Game:
    """`alter` is given each entry as it is first used."""
    game, shelves = pickle.loads(packed)
    assert isinstance(game, Game)
    known = book.entries if book else {}
    alter = alter or (lambda entry: entry)
    entries = {kind: _Shelf(one, known.get(kind, {}), alter) for kind, one in shelves.items()}
    return game._replace(entries=entries)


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
