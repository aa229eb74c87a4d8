"""A game as the site has it, unpacked, with sets of house rules laid over it."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import count
from typing import Any, NamedTuple

from ..compiler import CompileCache, Compiled, Problems, compile_games, json_nodes, rehearse
from ..compiler.dialect import read_dialect
from ..compiler.drafts import GameDraft
from ..compiler.files import Address
from ..compiler.house_rules import (
    HouseRulesError,
    Overlay,
    named_overlay,
    read_overlay,
    tidy_name,
    written_overlay,
)
from ..compiler.node_reader import NodeReader
from ..compiler.nodes import Node
from ..compiler.overlays import overlaid
from ..compiler.shipping import Unpacker
from ..core.base.model import Location
from ..core.data.catalog import Catalog
from . import wire

_REMEMBERED = 6
_read_once = lru_cache(maxsize=32)(read_overlay)
_lines = count(1)  # no two nodes of any set share one, so a problem's line names its node


class RuleSet(NamedTuple):
    id: str
    name: str
    overlay: str

    @property
    def file(self) -> str:
        """What its nodes and its problems say that they are in."""
        return f"house rules/{self.id}"


Sets = tuple[RuleSet, ...]


def sets_in(asked: wire.Asked) -> Sets:
    return tuple(
        RuleSet(one["id"], tidy_name(one["name"]), one["overlay"]) for one in asked["sets"]
    )


@lru_cache(maxsize=32)
def nodes_of(rules: RuleSet) -> Node:
    """An entry whose change is as it was keeps its nodes, so the compiler can reuse it."""
    overlay = named_overlay(rules.name, overlay_of(rules))
    for kind, shelf in overlay.items():
        if isinstance(shelf, dict):
            overlay[kind] = {
                key: _change_nodes(rules.file, rules.name, kind, key, written_overlay(change))
                for key, change in shelf.items()
            }
    return json_nodes(rules.file, overlay, Problems(), _lines)


def overlay_of(rules: RuleSet) -> Overlay:
    """Callers share it, so none may alter it."""
    return _read_once(rules.overlay)


@lru_cache(maxsize=8192)
def _change_nodes(file: str, _name: str, _kind: str, _key: str, change: str) -> Node:
    return json_nodes(file, json.loads(change), Problems(), _lines)


def errors_in(problems: Problems) -> Problems:
    return Problems(problem for problem in problems if problem.severity == "error")


@cache
def _addresses_in(markdown: str) -> list[Address]:
    from ..loader.project_files import addresses_in  # late: see `service`

    return [*addresses_in(markdown)]


class _PublishedFiles:
    """Only the images and downloads that the site already has can be named."""

    def __init__(self, media: Mapping[str, object]) -> None:
        self._media = media

    def addresses_in(self, markdown: str) -> Iterator[Address]:
        return iter(_addresses_in(markdown))

    def exists(self, path: str) -> bool:
        return path in self._media

    def is_media(self, path: str, suffixes: tuple[str, ...]) -> bool:
        return path in self._media and path.lower().endswith(suffixes)

    def named(self, name: str, folder: str) -> list[str]:
        return [p for p in self._media if p.startswith(f"{folder}/") and p.endswith(f"/{name}")]

    def is_left_out(self, path: str) -> bool:
        return False


class Book:
    """`sources` are what `site/press_files.py` wrote: this game's, then those that it links to."""

    def __init__(self, sources: Sequence[Mapping[str, Any]]) -> None:
        self.source = sources[0]
        self.id: str = self.source["drafts"]["id"]
        self.media = {file: size for one in sources for file, size in one["media"].items()}
        self.unpacker = Unpacker()
        self._sources = {one["drafts"]["id"]: one for one in sources}
        self._drafts = {key: self.unpacker.game(s["drafts"]) for key, s in self._sources.items()}
        self.dialect = read_dialect(NodeReader(Problems()), self.draft.keys.get("dice"))
        self._files = _PublishedFiles(self.media)
        self._cache = CompileCache()
        self.compiled: Callable[[Sets], Compiled] = lru_cache(_REMEMBERED)(self._compiled)
        self.sound: Callable[[Sets], tuple[Sets, dict[str, Problems]]]
        self.sound = lru_cache(_REMEMBERED)(self._sound)

    @property
    def draft(self) -> GameDraft:
        return self._drafts[self.id]

    @cached_property
    def as_published(self) -> Compiled:
        return self.compiled(())

    def laid(self, sets: Sets) -> GameDraft:
        """The drafts alone, which is quick. A set that can't be read changes nothing."""
        return overlaid(NodeReader(Problems()), self.draft, self._readable(sets, Problems()))

    def with_others(self, draft: GameDraft) -> list[GameDraft]:
        return list((self._drafts | {self.id: draft}).values())

    def _readable(self, sets: Sets, problems: Problems) -> Iterator[Node]:
        for rules in sets:
            try:
                yield nodes_of(rules)
            except HouseRulesError as error:
                problems.error(Location(rules.file), str(error))

    def _compiled(self, sets: Sets) -> Compiled:
        unreadable = Problems()
        overlays = {self.id: [*self._readable(sets, unreadable)]}
        compiled = compile_games(self._drafts.values(), overlays, self._files, self._cache)
        compiled.problems.extend(unreadable)
        games, draft = compiled.games, compiled.drafts[self.id]
        for key, source in self._sources.items():
            games[key] = games[key]._replace(package=source["package"], version=source["version"])
        if not errors_in(compiled.problems):
            rehearse(Catalog(games[self.id], games.get), draft, compiled.problems, self.draft)
        return compiled

    def _sound(self, sets: Sets) -> tuple[Sets, dict[str, Problems]]:
        """The sets that compile, and by its id what is wrong with each of the rest."""
        if not errors_in(self.compiled(sets).problems):
            return sets, {}
        kept: Sets = ()
        broken = {}
        for rules in sets:
            if errors := errors_in(self.compiled((*kept, rules)).problems):
                broken[rules.id] = errors
            else:
                kept = (*kept, rules)
        return kept, broken
