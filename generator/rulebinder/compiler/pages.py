"""A game's Markdown files, found as links that were written for another site builder name them."""

from __future__ import annotations

import re
from collections import defaultdict

from ..core.base.model import TABLES
from ..core.base.names import slugify
from ..core.base.values import Ref
from .drafts import GameDraft

_ENDING = re.compile(r"(?i)(?:/(?:index|readme))?(?:\.(?:md|markdown|html?))?/*$")


def _segments(path: str) -> tuple[str, ...]:
    return tuple(filter(None, map(slugify, _ENDING.sub("", path).split("/"))))


class Pages:
    def __init__(self, game: GameDraft) -> None:
        self.is_bare = "format" not in game.keys
        self.of_file: dict[str, list[Ref]] = defaultdict(list)  # a split file has several
        self.blocks: dict[tuple[str, str], Ref] = {}  # tables, by their file and Obsidian's id
        self._old: dict[tuple[str, ...], str] = {}
        self._ending_in: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for draft in (draft for shelf in game.entries.values() for draft in shelf.values()):
            file = draft.key.source.file
            if not file.lower().endswith((".md", ".markdown")):
                continue
            ref = Ref(f"{game.id}/{draft.kind}/{draft.id}", draft.name)
            if draft.kind == TABLES:
                self.blocks.update({(file, draft.block.lower()): ref} if draft.block else {})
                continue
            self.of_file[file].append(ref)
            self._old.update(dict.fromkeys(map(_segments, draft.addresses), file))
            segments = _segments(file)
            for at in range(len(segments)):
                self._ending_in[segments[at:]].add(file)
        for refs in self.of_file.values():
            refs.sort(key=lambda ref: ("/chapters/" not in ref.target, ref.target.count("/")))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pages) and vars(self) == vars(other)

    def once_at(self, address: str) -> str | None:
        """The file whose `permalink` or `redirect_from` this is."""
        return self._old.get(_segments(address))

    def named(self, written: str, beside: str) -> str | None:
        """The file whose path ends as this does, as Obsidian finds it: the nearest of several.

        Without a game.yaml, the folder may be a part of the one that the path counts from.
        """
        segments = _segments(written)
        for at in range(len(segments) if self.is_bare else 1):
            files = self._ending_in.get(segments[at:], set())
            near = [file for file in files if _segments(file)[:-1] == _segments(beside)[:-1]]
            if files:
                return next(iter(near or files)) if len(near or files) == 1 else None
        return None
