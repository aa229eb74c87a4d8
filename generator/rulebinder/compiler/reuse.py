"""What one compile keeps for the next: whole games that nothing has touched, and single entries."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from ..core.base.model import Game
from .drafts import GameDraft
from .files import Address, Files
from .games import ReusableEntries
from .index import Index
from .nodes import Node
from .problems import Problems

_Answer = TypeVar("_Answer")


class NotedFiles:
    """Passes each question on and notes the answer, so that a later compile can ask again."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._answers: list[tuple[Callable[[Files], object], object]] = []

    def agrees_with(self, files: Files) -> bool:
        return all(question(files) == answer for question, answer in self._answers)

    def addresses_in(self, markdown: str) -> Iterable[Address]:
        return self._files.addresses_in(markdown)  # it depends on no file

    def exists(self, path: str) -> bool:
        return self._ask(lambda files: files.exists(path))

    def is_media(self, path: str, suffixes: tuple[str, ...]) -> bool:
        return self._ask(lambda files: files.is_media(path, suffixes))

    def named(self, name: str, folder: str) -> list[str]:
        return self._ask(lambda files: files.named(name, folder))

    def is_left_out(self, path: str) -> bool:
        return self._ask(lambda files: files.is_left_out(path))

    def _ask(self, question: Callable[[Files], _Answer]) -> _Answer:
        answer = question(self._files)
        self._answers.append((question, answer))
        return answer


class Given(NamedTuple):
    draft: GameDraft
    overlays: list[Node]


class Settled(NamedTuple):
    """A game that compiled without a fault, read no other game, and was read by none."""

    given: Given
    files: NotedFiles
    game: Game
    notes: Problems

    def holds_for(self, given: Given | None, files: Files) -> bool:
        if not given or given.draft is not self.given.draft:
            return False
        return given.overlays == self.given.overlays and self.files.agrees_with(files)


@dataclass
class CompileCache:
    """Hand the same one to each compile, and what has the same nodes isn't read again."""

    index: Index | None = None
    games: dict[str, tuple[Game, ReusableEntries]] = field(default_factory=dict)
    settled: dict[str, Settled] = field(default_factory=dict)

    def still_good(self, game: Game, renamed: set[str] | None) -> ReusableEntries:
        """`renamed` is what `Index.changed_since` gives."""
        if renamed is None or game.id not in self.games:
            return {}
        earlier, entries = self.games[game.id]
        if _declared(earlier) != _declared(game):
            return {}
        return {key: read for key, read in entries.items() if read.names.isdisjoint(renamed)}


def _declared(game: Game) -> object:
    """All of a game's head that reading an entry depends on."""
    kinds = {key: kind._replace(text="") for key, kind in game.kinds.items()}
    return kinds, game.rule_sets, game.dice
