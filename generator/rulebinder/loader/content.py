"""A game's Markdown files, once each is read, into its drafts."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import count

from ..compiler.drafts import Draft, GameDraft
from ..compiler.node_reader import NodeReader
from ..compiler.nodes import Pairs, Scalar
from ..core.base.model import CHAPTERS, TABLES
from ..core.base.names import slugify
from .chapters import Chapter
from .front_matter import FrontMatter
from .markdown_entries import add_entries

_CONTENTS = re.compile(r"^- \[\[#[^\]]+\]\]$", re.M)


def add_chapters(reader: NodeReader, game: GameDraft, chapters: list[Chapter]) -> None:
    """A file whose front matter has `entries` makes entries of all the pages under it."""
    kinds = {
        chapter.pages[0].id: kind
        for chapter in chapters
        if (kind := chapter.front.setting("entries")) and not kind.text.isdigit()
    }
    taken = {table.id for one in chapters for table in one.tables if not table.is_inferred}
    taken |= game.entries.get(TABLES, {}).keys()
    entries: dict[str, list[tuple[Draft, FrontMatter]]] = {}
    named: dict[str, Scalar] = {}
    for chapter in chapters:
        chapter = _with_free_ids(chapter, taken)
        parts = {page.id for page in chapter.pages[1:]}
        for page in chapter.pages:
            kind = _kind_of(page.id, kinds)
            if kind and not _is_only_contents(page, parts):
                named.setdefault(slugify(kind.text), kind)
                front = FrontMatter({}, {}, "") if page.id in parts else chapter.front
                entries.setdefault(slugify(kind.text), []).append((page, front))
            else:
                game.add(reader, _beside_its_folder(page, game))
        for table in chapter.tables:
            game.add(reader, table)
    for name, pages in entries.items():
        add_entries(reader, game, named[name], pages)
    for kind in kinds.values():
        if slugify(kind.text) not in entries:
            reader.problems.warn(
                kind.at,
                "No page stands under this one, so there are no entries. Put this in the "
                'index.md of their folder, or add "split".',
            )


def _kind_of(page_id: str, kinds: dict[str, Scalar]) -> Scalar | None:
    folder = page_id
    while page_id not in kinds and (folder := folder.rpartition("/")[0]):
        if folder in kinds:
            return kinds[folder]
    return None


def _is_only_contents(page: Draft, parts: set[str]) -> bool:
    """Such as the letter that a split file's entries stand under, or a subfolder's index."""
    text, order = page.node.get("text"), page.node.get("order")
    leads_on = page.id in parts and isinstance(text, Scalar) and bool(_CONTENTS.search(text.text))
    return leads_on or (isinstance(order, Scalar) and order.text == "-1")


def _beside_its_folder(page: Draft, game: GameDraft) -> Draft:
    """`a.md` and `a/README.md` would have one address, so the later keeps its file's name."""
    first = game.entries.get(CHAPTERS, {}).get(page.id)
    file = page.key.source.file
    if first is None or first.key.source.file.count("/") == file.count("/"):
        return page
    return replace(page, id=f"{page.id}/{slugify(file.rpartition('/')[2].rpartition('.')[0])}")


def _with_free_ids(chapter: Chapter, taken: set[str]) -> Chapter:
    """A table that was only inferred gives way to any other of its id."""
    own = {table.id for table in chapter.tables}
    pages, tables = chapter.pages, []
    for table in chapter.tables:
        if table.is_inferred and table.id in taken:
            free = next(
                one for n in count(2) if (one := f"{table.id}-{n}") not in taken and one not in own
            )
            old, new = (f"![[{TABLES}/{one}]]" for one in (table.id, free))
            pages, table = [_reworded(page, old, new) for page in pages], replace(table, id=free)
        taken.add(table.id)
        tables.append(table)
    return chapter._replace(pages=pages, tables=tables)


def _reworded(page: Draft, old: str, new: str) -> Draft:
    pairs = [
        (key, node.beside(node.text.replace(old, new)) if isinstance(node, Scalar) else node)
        for key, node in page.node
    ]
    return replace(page, node=Pairs(page.node, pairs))
