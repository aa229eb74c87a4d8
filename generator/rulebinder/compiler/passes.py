"""The compiler's entry: drafts and overlays in, checked games and problems out.

1. Overlays are laid over the drafts while both are still nodes, so that a house rule is checked
   exactly as the book's own is.
2. Every name is indexed, so that a link may lead forward, or into another game.
3. Each entry is read: its values get their types, and its links their targets.
4. Fields that have a formula are worked out, each after those that it reads.
5. Prose that pulls a value in, as `[[Sword > cost]]` does, is read again.
6. What needs whole games is proved: embeds, defaults, chains of rolls and old addresses.

Each pass covers every game before the next begins. A problem stops none of them, so that one run
reports all that is wrong.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ..core.base.model import Game
from ..core.data.catalog import Catalog
from ..core.dice import written_in
from .drafts import GameDraft
from .fight_proofs import prove_fights
from .files import Files, UncheckedFiles
from .games import GameReader, ReusableEntries
from .index import Index
from .inline import prove_inline
from .node_reader import NodeReader
from .nodes import Node
from .overlays import overlaid
from .problems import Problems
from .proofs import prove_structure
from .remembering import with_remembered_kind


class Compiled(NamedTuple):
    """The games are fit to play only if no problem is an error."""

    games: dict[str, Game]
    problems: Problems
    drafts: dict[str, GameDraft]  # with their overlays laid over them
    names: Index


@dataclass
class CompileCache:
    """Hand the same one to each compile, and an entry whose nodes are the same isn't read again."""

    index: Index | None = None
    games: dict[str, tuple[Game, ReusableEntries]] = field(default_factory=dict)

    def still_good(self, game: Game, index: Index) -> ReusableEntries:
        changed = index.changed_since(self.index) if self.index else None
        if changed is None or game.id not in self.games:
            return {}
        earlier, entries = self.games[game.id]
        if _declared(earlier) != _declared(game):
            return {}
        return {key: read for key, read in entries.items() if read.names.isdisjoint(changed)}


def _declared(game: Game) -> object:
    """All of a game's head that reading an entry depends on."""
    kinds = {key: kind._replace(text="") for key, kind in game.kinds.items()}
    return kinds, game.rule_sets, game.dice


def compile_games(
    drafts: Iterable[GameDraft],
    overlays: Mapping[str, Iterable[Node]],
    files: Files | None = None,
    cache: CompileCache | None = None,
) -> Compiled:
    """`overlays` are by game, in the order to lay them. Neither they nor the drafts are changed."""
    files, cache, problems = files or UncheckedFiles(), cache or CompileCache(), Problems()
    laid = {
        draft.id: overlaid(NodeReader(problems), draft, overlays.get(draft.id, ()))
        for draft in drafts
    }
    laid = {key: with_remembered_kind(NodeReader(problems), draft) for key, draft in laid.items()}
    index = Index(laid.values())
    readers = {key: GameReader(files, draft, index, problems) for key, draft in laid.items()}
    games = {key: reader.game for key, reader in readers.items()}

    for reader in readers.values():
        with written_in(reader.dialect):
            reader.read_entries(cache.still_good(reader.game, index))
    cache.index = index
    cache.games = {key: (reader.game, reader.reusable) for key, reader in readers.items()}
    for key, reader in readers.items():
        with written_in(reader.dialect):
            reader.compute(Catalog(games[key], games.get))
    for key, reader in readers.items():
        with written_in(reader.dialect):
            games[key] = reader.finish(Catalog(games[key], games.get))
    for key, reader in readers.items():
        with written_in(reader.dialect):
            prove_structure(Catalog(games[key], games.get), reader.embeds, problems)
            prove_inline(games[key], laid[key], problems)
            prove_fights(games[key], laid[key], problems)
    return Compiled(games, problems, laid, index)
