"""What an author tells search, in `search/<game>/`: the questions that pages answer, and words.

These files stand apart from the data so that they reserve no kind or key there, and so that a new
question doesn't change the game's version, which shared results carry.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ..compiler.drafts import GameDraft
from ..compiler.index import BrokenLink, Index
from ..compiler.node_reader import NodeReader
from ..compiler.nodes import Node, Scalar
from ..compiler.problems import Problems
from ..core.base.model import Location
from ..core.base.names import slugify, suggestion
from ..core.base.values import Ref
from .files import read_text
from .unpublished import Unpublished
from .yaml_text import parse_yaml

SEARCH = "search"
HINT_KEYS = ("format", "questions", "thesaurus")


class Hints(NamedTuple):
    questions: Mapping[str, tuple[str, ...]] = {}  # by target, with its anchor if it has one
    thesaurus: Mapping[str, tuple[str, ...]] = {}  # the game's term, and players' words for it


def read_hints(
    unpublished: Unpublished, game: GameDraft, index: Index, problems: Problems
) -> Hints:
    reader = NodeReader(problems)
    targets = _Targets(game, index, reader)
    questions: dict[str, tuple[str, ...]] = {}
    thesaurus: dict[str, tuple[str, ...]] = {}
    for path in _files(unpublished, game.id):
        keys = _top_keys(path, unpublished.name(path), reader)
        for key, node in reader.pairs(keys.get("questions"), "each page and its questions"):
            if target := targets.find(key):
                questions[target] = questions.get(target, ()) + reader.texts(node)
        for key, node in reader.pairs(keys.get("thesaurus"), "each term and players' words for it"):
            thesaurus[key.text] = thesaurus.get(key.text, ()) + reader.texts(node)
    return Hints(questions, thesaurus)


def warn_of_strays(unpublished: Unpublished, games: Collection[str], problems: Problems) -> None:
    """Only a warning, since a project may have a folder of this name for some other purpose."""
    for folder in (unpublished.root / SEARCH).glob("[!._]*/"):
        if slugify(folder.name) not in games and any(folder.glob("*.y*ml")):
            message = f'There is no game "{folder.name}", so search doesn\'t read this folder.'
            at = Location(f"{SEARCH}/{folder.name}")
            problems.warn(at, message + suggestion(folder.name, games))


def _files(unpublished: Unpublished, game: str) -> list[Path]:
    folders = (one for one in (unpublished.root / SEARCH).glob("*/") if slugify(one.name) == game)
    return [
        path for folder in sorted(folders) for path in unpublished.files(folder, ".yaml", ".yml")
    ]


@lru_cache(maxsize=64)  # a preview reads them on every save
def _parsed(name: str, text: str) -> tuple[Node | None, Problems]:
    found = Problems()
    return parse_yaml(name, text, found), found


def _top_keys(path: Path, name: str, reader: NodeReader) -> dict[str, Node]:
    top, found = _parsed(name, read_text(path, name, reader.problems) or "")
    reader.problems.extend(found)
    keys = reader.keys(top, HINT_KEYS, "a search file")
    if "format" in keys:
        return keys if reader.check_format(keys["format"]) else {}
    if keys:
        reader.problems.error(Location(name), 'Add the line "format: 1".')
    return keys


class _Targets:
    """Names pages as links do. An overlay may rename or remove one without fault."""

    def __init__(self, game: GameDraft, index: Index, reader: NodeReader) -> None:
        self._game = game
        self._index = index
        self._reader = reader
        written = GameDraft(game.id, game.place, kinds=game.kinds)
        drafts = [d.original for s in game.entries.values() for d in s.values() if d.original]
        for draft in drafts + [draft for *_, removed in game.overlays for draft in removed]:
            written.entries.setdefault(draft.kind, {})[draft.id] = draft.original or draft
        self._before_overlays = Index([written])

    def find(self, key: Scalar) -> str | None:
        name = key.text.removeprefix("[[").removesuffix("]]")
        if self._index.is_unpublished(self._game.id, name):
            return None
        found = self._index.resolve(self._game.id, name)
        if isinstance(found, BrokenLink):
            earlier = self._before_overlays.resolve(self._game.id, name)
            if isinstance(earlier, Ref):
                _, kind, entry = earlier.target.partition("#")[0].split("/", 2)
                return earlier.target if entry in self._game.entries.get(kind, {}) else None
            self._reader.error(key, found.message)
        elif not found.target.startswith(f"{self._game.id}/"):
            self._reader.error(key, f"This is another game's page. Move it to its {SEARCH} folder.")
        else:
            return found.target
        return None
