"""A game's drafts into the game."""

from __future__ import annotations

import posixpath
import re
from contextlib import suppress
from typing import NamedTuple

from ..core.base.model import (
    BUILT_IN_KINDS,
    CHAPTERS,
    TABLES,
    TOOLS,
    Book,
    Entry,
    Game,
    Kind,
    Overlay,
)
from ..core.base.names import field_name, label_of
from ..core.base.values import Ref
from ..core.data.catalog import Catalog
from ..core.dice import written_in
from .addresses import IMAGES
from .agreement import with_disagreement_marked
from .declarations import Declarations
from .derived import ComputingReader, has_computed_cells, pulled, with_inherited_marks
from .dialect import read_dialect
from .drafts import Draft, GameDraft, is_sheet_kind
from .entries import read_entry
from .fights import read_fights
from .files import Files
from .front_page import read_front_page
from .gm_only import read_gm_only
from .index import Index
from .node_reader import NodeReader
from .nodes import Node
from .problems import Problems
from .prose import Embed, Prose
from .sheets import read_sheet_kinds
from .values import ValueReader

BOOK_KEYS = ("title", "authors", "year", "publisher", "rights")
COLOUR = "#[0-9a-fA-F]{6}"
COLOUR_HELP = 'Write a colour in quotes, such as "#2f7d6d".'


class ReadEntry(NamedTuple):
    """An entry that holds for as long as its node, its game's kinds and all that it asked do."""

    node: Node
    entry: Entry
    embeds: list[Embed]
    names: set[str]  # the slugs that it looked up
    pulls: bool
    pulled: list[tuple[Ref, list[str], tuple[str, bool] | None]]  # None where there was no value


# By the identity of a draft's node, which is held so that no other can take its place, and by
# whether its values have been pulled in.
ReusableEntries = dict[tuple[int, bool], ReadEntry]


class GameReader:
    """One game's part in three passes: `read_entries`, then `compute`, then `finish`.

    Each pass ends for every game before the next begins, since a formula or a pulled value may
    read another game. `game` is usable from the start, and its entries fill in.
    """

    def __init__(self, files: Files, draft: GameDraft, index: Index, problems: Problems) -> None:
        self._files = files
        self._draft = draft
        self._index = index
        self.problems = problems
        self._reader = NodeReader(problems)
        self._catalog: Catalog | None = None  # once every value is known
        self._pulled: list[tuple[Ref, list[str], tuple[str, bool] | None]] = []
        self._earlier: ReusableEntries = {}
        self._pulling: list[Draft] = []
        self._entries: dict[str, dict[str, Entry]] = {}
        self.embeds: list[Embed] = []
        self.dialect = read_dialect(self._reader, draft.keys.get("dice"))
        with written_in(self.dialect):
            self.game = self._head()
        self.reusable: ReusableEntries = {}

    def read_entries(self, earlier: ReusableEntries) -> None:
        """Types each value and resolves each link. `earlier` spares the nodes that it knows."""
        self._earlier = earlier
        for kind in self.game.kinds.values():
            shelf = self._entries[kind.id] = {}
            is_computed = any(field.formula for field in kind.fields)
            for draft in self._draft.entries.get(kind.id, {}).values():
                entry = self._entry(draft)
                # `compute` fills fields in, and must leave the reusable entry as it was read.
                shelf[draft.id] = _with_own_fields(entry) if is_computed else entry

    def compute(self, catalog: Catalog) -> None:
        """Fills in the fields and the columns that have a formula."""
        computing = ComputingReader(catalog, self._reader.problems)
        for kind in self.game.kinds.values():
            is_computed = any(field.formula for field in kind.fields)
            for entry in self._entries[kind.id].values():
                if is_computed or has_computed_cells(entry):
                    computing.fill(entry)
                    if entry.original:
                        ComputingReader(catalog, Problems()).fill(entry.original)
        for shelf in self._entries.values():
            for entry in shelf.values():
                if sources := computing.inherited.get(entry.target):
                    entry = shelf[entry.id] = with_inherited_marks(entry, sources)
                if veiled := computing.veiled.get(entry.target):
                    shelf[entry.id] = entry._replace(veiled_fields=tuple(veiled))

    def finish(self, catalog: Catalog) -> Game:
        """Reads again whatever prose pulls a value in, now that every value is known."""
        self._catalog = catalog
        again = [self._entry(draft) for draft in self._pulling]
        for entry in again:
            computed = self._entries[entry.kind][entry.id]
            inherited = (mark for mark in computed.marks if mark.inherited)
            self._entries[entry.kind][entry.id] = entry._replace(
                fields={**computed.fields, **entry.fields},
                marks=tuple(dict.fromkeys((*entry.marks, *inherited))),
                veiled_fields=computed.veiled_fields,
            )
        self._finish_tables(catalog, again)
        if CHAPTERS in self._entries:
            chapters = sorted(self._entries[CHAPTERS].values(), key=_reading_order)
            self._entries[CHAPTERS] = {chapter.id: chapter for chapter in chapters}
        game = self._head()
        prose = self._prose(NodeReader(Problems()))
        overlays = tuple(
            Overlay(name, prose(text), tuple(map(self._quietly, removed)))
            for name, text, removed in self._draft.overlays
        )
        values = ValueReader(self._reader, self._index, game.id, self._prose(self._reader))
        game = game._replace(sheets=read_sheet_kinds(values, catalog, self._draft))
        return game._replace(overlays=overlays, veiled={**game.veiled, **prose.veiled})

    def _finish_tables(self, catalog: Catalog, read_again: list[Entry]) -> None:
        for entry in filter(has_computed_cells, read_again):
            for version in filter(None, (entry, entry.original)):
                ComputingReader(catalog, Problems()).fill(version)
        tables = self._entries.get(TABLES, {})
        for draft in self._draft.entries.get(TABLES, {}).values():
            if condition := draft.node.get("agrees"):
                entry = tables[draft.id]
                tables[draft.id] = with_disagreement_marked(self._reader, catalog, entry, condition)

    def _prose(self, reader: NodeReader, target: str = "", home: str = "") -> Prose:
        pull = self._pull if self._catalog else None
        return Prose(reader, self._index, self._files, self._draft.id, target, pull, home)

    def _pull(self, ref: Ref, path: list[str]) -> tuple[str, bool]:
        assert self._catalog
        found = None
        try:
            found = pulled(self._catalog, ref, path)
            return found
        finally:
            self._pulled.append((ref, path, found))

    def _pulls_the_same(self, known: ReadEntry) -> bool:
        self._pulled = []
        for ref, path, _ in known.pulled:
            with suppress(LookupError):
                self._pull(ref, path)
        return self._pulled == known.pulled

    def _read(self, reader: NodeReader, draft: Draft) -> tuple[Entry, Prose]:
        target = f"{self._draft.id}/{draft.kind}/{draft.id}"
        prose = self._prose(reader, target, draft.key.source.file)
        values = ValueReader(reader, self._index, self._draft.id, prose)
        kinds = self.game.kinds if draft.kind in self.game.kinds else _built_in(BUILT_IN_KINDS)
        entry = read_entry(values, draft, kinds, self.game.rule_sets)
        sources = ((_part(entry, draft, node), source) for node, source in prose.stand_ins)
        return with_inherited_marks(entry, sources), prose

    def _quietly(self, draft: Draft) -> Entry:
        """What an overlay replaced may link to what it removed, and that is no fault."""
        return self._read(NodeReader(Problems()), draft)[0]

    def _entry(self, draft: Draft) -> Entry:
        key = (id(draft.node), self._catalog is not None)
        known = self._earlier.get(key)
        if known and self._pulls_the_same(known):
            self.reusable[key] = known
        else:
            known = self._read_anew(draft, key)
        self.embeds += known.embeds
        if known.pulls and not self._catalog:
            self._pulling.append(draft)
        return known.entry

    def _read_anew(self, draft: Draft, key: tuple[int, bool]) -> ReadEntry:
        problems_before = len(self._reader.problems)
        self._index.asked, self._pulled = set(), []
        entry, prose = self._read(self._reader, draft)
        pulls, quiet = prose.pulls, Problems()
        if draft.original:
            original, its_prose = self._read(NodeReader(quiet), draft.original)
            entry, pulls = entry._replace(original=original), pulls or its_prose.pulls
        read = ReadEntry(draft.node, entry, prose.embeds, self._index.asked, pulls, self._pulled)
        self._index.asked, self._pulled = set(), []
        is_sound = len(self._reader.problems) == problems_before and not quiet
        if is_sound and not (prose.addresses or has_computed_cells(entry)):
            self.reusable[key] = read
        return read

    def _head(self) -> Game:
        draft, reader = self._draft, self._reader
        keys, prose = draft.keys, self._prose(reader)
        declarations = Declarations(reader, self._index, draft.id)
        declared = {key: node for key, node in draft.kinds.items() if not is_sheet_kind(node)}
        kinds = {key: declarations.kind(key, node, prose) for key, node in declared.items()}
        book = reader.keys(keys.get("book"), BOOK_KEYS, "a book")
        accent = reader.text(keys.get("accent"))
        if "accent" in keys and not re.fullmatch(COLOUR, accent):
            reader.error(keys["accent"], COLOUR_HELP)
        game = Game(
            draft.id,
            reader.words(keys.get("name")) or label_of(draft.id),
            kinds | _built_in(tuple(kind for kind in BUILT_IN_KINDS if draft.entries.get(kind))),
            self._entries,
            reader.words(keys.get("summary")),
            prose(keys.get("text")),
            accent,
            self._logo(keys.get("logo")),
            declarations.entry_id(TOOLS, keys.get("main_check")),
            Book(
                authors=reader.texts(book.get("authors")),
                **{key: reader.words(book.get(key)) for key in BOOK_KEYS if key != "authors"},
            ),
            prose(keys.get("legal")),
            prose(keys.get("left_out")),
            reader.texts(keys.get("rule_sets")),
            addresses=prose.addresses,
            veiled=prose.veiled,
            front_page=read_front_page(reader, self._index, draft),
            fights=read_fights(reader, declarations, keys.get("fights")),
            dice=self.dialect,
            location=draft.place.at,
            gm_only=read_gm_only(reader, draft),
            withheld_kinds=draft.withheld_kinds,
        )
        self.embeds += prose.embeds
        return game

    def _logo(self, node: Node | None) -> str:
        if node is None or not (written := self._reader.text(node)):
            return ""
        path = posixpath.normpath(posixpath.join(posixpath.dirname(node.source.file), written))
        if self._files.is_left_out(path):
            return ""
        if not self._files.is_media(path, IMAGES):
            self._reader.error(node, f'There is no image "{written}" in the project.')
            return ""
        return path


def _with_own_fields(entry: Entry) -> Entry:
    original = entry.original and _with_own_fields(entry.original)
    return entry._replace(fields=dict(entry.fields), original=original)


def _part(entry: Entry, draft: Draft, node: Node) -> str:
    """The field that holds the node, or "" for a table's rows, or else the entry's text."""
    key = next((field_name(key.text) for key, value in draft.node if value.holds(node)), "")
    return key if key in entry.fields else "" if key == "rows" else "text"


def _built_in(kinds: tuple[str, ...]) -> dict[str, Kind]:
    return {kind: Kind(kind, label_of(kind)) for kind in kinds}


def _reading_order(entry: Entry) -> tuple[object, ...]:
    order = entry.chapter.order if entry.chapter else None
    folder = entry.id if order == -1 and entry.id != "introduction" else entry.id.rpartition("/")[0]
    numbered = re.sub(r"[0-9]+", lambda digits: digits[0].zfill(9), entry.id)
    return (folder, order is None, order or 0, numbered)
