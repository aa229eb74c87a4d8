"""The compiler's entry: drafts and overlays in, checked games and problems out.

1. Overlays are laid over the drafts while both are still nodes, so that a house rule is checked
   exactly as the book's own is.
2. Every name is indexed, so that a link may lead forward, or into another game.
3. Each entry is read: its values get their types, and its links their targets.
4. Fields that have a formula are worked out, each after those that it reads.
5. Prose that pulls a value in, as `[[Sword > cost]]` does, is read again.
6. What needs whole games is proved: embeds, defaults, chains of rolls and old addresses.

Each pass covers every game before the next begins. A problem stops none of them, so that one run
reports all that is wrong. Passes 3 to 6 leave out a game that `reuse` still has whole.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..core.base.model import Game
from ..core.data.catalog import Catalog
from ..core.dice import written_in
from .drafts import GameDraft
from .fight_proofs import prove_fights
from .files import Files, UncheckedFiles
from .games import GameReader
from .index import Index
from .inline import prove_inline
from .node_reader import NodeReader
from .nodes import Node
from .overlays import overlaid
from .problems import NOTE, Problems
from .proofs import prove_structure
from .remembering import with_remembered_kind
from .reuse import CompileCache, Given, NotedFiles, Settled


class Compiled(NamedTuple):
    """The games are fit to play only if no problem is an error."""

    games: dict[str, Game]
    problems: Problems
    drafts: dict[str, GameDraft]  # with their overlays laid over them
    names: Index


def compile_games(
    drafts: Iterable[GameDraft],
    overlays: Mapping[str, Iterable[Node]],
    files: Files | None = None,
    cache: CompileCache | None = None,
) -> Compiled:
    """`overlays` are by game, in the order to lay them. Neither they nor the drafts are changed."""
    given = {draft.id: Given(draft, [*overlays.get(draft.id, ())]) for draft in drafts}
    return _compiled(given, files or UncheckedFiles(), cache or CompileCache())


def _compiled(given: dict[str, Given], files: Files, cache: CompileCache) -> Compiled:
    problems = Problems()
    laid = {key: overlaid(NodeReader(problems), *one) for key, one in given.items()}
    laid = {key: with_remembered_kind(NodeReader(problems), draft) for key, draft in laid.items()}
    index = Index(laid.values())
    renamed = index.changed_since(cache.index) if cache.index else None
    earlier, cache.settled = cache.settled if renamed == set() else {}, {}
    settled = {key: one for key, one in earlier.items() if one.holds_for(given.get(key), files)}

    noted = {key: NotedFiles(files) for key in laid if key not in settled}
    readers = {key: GameReader(noted[key], laid[key], index, Problems()) for key in noted}
    for reader in readers.values():
        with written_in(reader.dialect):
            reader.read_entries(cache.still_good(reader.game, renamed))
    cache.index = index
    cache.games = {key: cache.games[key] for key in settled}
    cache.games |= {key: (reader.game, reader.reusable) for key, reader in readers.items()}

    games = {key: (readers.get(key) or settled[key]).game for key in laid}
    entwined = _finish(readers, games, laid)
    if not entwined.isdisjoint(settled):
        return _compiled(given, files, cache)  # each pass must see the other game as it then is
    for key, reader in readers.items():
        is_sound = not index.cuts and all(one.severity == NOTE for one in reader.problems)
        if is_sound and key not in entwined:
            settled[key] = Settled(given[key], noted[key], games[key], reader.problems)
    cache.settled = settled
    for key in laid:
        problems += readers[key].problems if key in readers else settled[key].notes
    return Compiled(games, problems, laid, index)


def _finish(
    readers: dict[str, GameReader], games: dict[str, Game], laid: dict[str, GameDraft]
) -> set[str]:
    """Passes 4 to 6. It gives the games that read another, or that another read."""
    entwined: set[str] = set()

    def catalog(key: str) -> Catalog:
        def other(name: str) -> Game | None:
            entwined.update((key, name))
            return games.get(name)

        return Catalog(games[key], other)

    for key, reader in readers.items():
        with written_in(reader.dialect):
            reader.compute(catalog(key))
    for key, reader in readers.items():
        with written_in(reader.dialect):
            games[key] = reader.finish(catalog(key))
    for key, reader in readers.items():
        with written_in(reader.dialect):
            prove_structure(catalog(key), reader.embeds, reader.problems)
            prove_inline(games[key], laid[key], reader.problems)
            prove_fights(games[key], laid[key], reader.problems)
    return entwined
