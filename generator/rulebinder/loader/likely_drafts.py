"""Marks that mostly mean a draft, but that a game can also mean in its own way.

A `drafts` folder may hold potions, and a card may be tagged `draft`. Such a file is left out unless
it is plainly a part of the game, or `published.txt` shows that it is out already.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path, PurePosixPath

from ..compiler.drafts import Draft
from ..compiler.problems import Problems
from ..core.base.model import CHAPTERS, Location
from ..core.base.names import field_name
from .chapters import id_parts
from .front_matter import as_text, read_front_matter
from .published import FILE, recorded
from .unpublished import DRAFTS, says_it_is_published

_TAG = re.compile(r"(?i)(?:^|,) *#?(?:drafts?|wip) *(?:,|$)|(?:^| )#(?:drafts?|wip)(?: |$)")
_MAY_BE_TAGGED = re.compile(r"(?i)draft|wip")
_HEAD = 4000  # characters, in which to look for a tag before any YAML is read


class LikelyDrafts:
    def __init__(self, root: Path, problems: Problems) -> None:
        self._root = root
        self._problems = problems

    @cached_property
    def _published(self) -> set[str]:
        return recorded(self._root)

    def holds_page(self, game: str, name: str, inner: str, texts: Mapping[str, str]) -> bool:
        """`texts` are the game's Markdown, by the path from its folder, as `inner` is."""
        text = texts[inner]
        is_filed, is_tagged = in_drafts_folder(name), _is_tagged(text)
        if not (is_filed or is_tagged) or says_it_is_published(text):
            return False
        page = "/".join(id_parts(inner)[0])
        shelves = [
            shelf
            for path, other in texts.items()
            if f"{page}/".startswith(f"{(shelf := '/'.join(id_parts(path)[0]))}/")
            and read_front_matter(path, other, Problems(), lenient=True).setting("entries")
        ]
        # Among entries, tags are a field, and `drafts` may be their kind.
        if shelves and (not is_filed or any(one.rpartition("/")[2] == DRAFTS for one in shelves)):
            return False
        fix = 'write "draft: true" in its front matter. To keep it, write "draft: false"'
        return self._holds(name, [f"{game}/{CHAPTERS}/{page}/"], fix)

    def holds_data(self, game: str, name: str, entries: list[Draft]) -> bool:
        """For a YAML file in a `drafts` folder."""
        if not entries or any(entry.kind == DRAFTS for entry in entries):
            return False
        fix = 'name its folder "_drafts". To keep it, move it out of that folder'
        return self._holds(name, (f"{game}/{one.kind}/{one.id}/" for one in entries), fix)

    def _holds(self, name: str, addresses: Iterable[str], fix: str) -> bool:
        if self._published.isdisjoint(addresses):
            self._problems.leave_out(Location(name), DRAFTS)
            return True
        message = (
            f"This looks like a draft, but {FILE} lists it, so it stays. To withdraw it, {fix}."
        )
        self._problems.warn(Location(name), message)
        return False


def in_drafts_folder(name: str) -> bool:
    return DRAFTS in PurePosixPath(name.lower()).parts[:-1]


def _is_tagged(text: str) -> bool:
    if not (text.startswith("---") and _MAY_BE_TAGGED.search(text, 0, _HEAD)):
        return False
    others = read_front_matter("", text, Problems(), lenient=True).others
    tags = (as_text(node) for key, node in others.items() if field_name(key) in ("tag", "tags"))
    return any(map(_TAG.search, tags))
