"""All that is for the GM alone: what `gm_only` lists, and whatever can't work without it."""

from __future__ import annotations

import fnmatch
import json
from collections.abc import Iterable, Iterator, Mapping

from ..core.base.model import (
    REMEMBERED,
    TABLES,
    TOOLS,
    Entry,
    Field,
    Game,
    Recipe,
    SheetKind,
    ToolValue,
)
from ..core.base.names import slugify
from ..core.base.values import Ref
from ..core.data.catalog import Catalog
from ..loader import Project
from ..loader.memo import Memo
from ..loader.unpublished import MARKDOWN_FILES
from .python_parts import python_of
from .reads import ANY, Read, formula_reads, quoted_in, reads_of, texts_in

FIGHTS = "#fights"  # stands for a kind in a fight's target, and no kind's id can be that
# By target, the target that it needs, or "" if `gm_only` lists it. A kind has its entries here too.
Hidden = dict[str, str]


def hidden_things(
    project: Project, failing: Mapping[str, str] = {}, memo: Memo | None = None
) -> Hidden:
    """`failing` is what was found to be in need only by trying it."""
    hidden = dict(failing)
    for game in project.games.values():
        hidden |= dict.fromkeys(_listed(game), "")
    wanted: dict[str, Wants] = {}
    for game in project.games.values() if hidden else ():
        wanted |= _wants_in(project, game, memo)
    while more := {
        target: min(missing)
        for target, needed in wanted.items()
        if target not in hidden and (missing := _missing(needed, hidden))
    }:
        hidden |= more
    return hidden


# Each need is met while any one of its targets is there.
Wants = set[frozenset[str]]


def _wants_in(project: Project, game: Game, memo: Memo | None) -> dict[str, Wants]:
    def found() -> dict[str, Wants]:
        return dict(Needs(project, game).of_everything())

    if not memo:
        return found()
    known = memo.file(
        f"needs {game.id}",
        project.print_of(game.id),
        lambda: json.dumps(found(), default=list).encode(),
    )
    return {target: {*map(frozenset, wants)} for target, wants in json.loads(known).items()}


def _missing(wants: Wants, hidden: Hidden) -> list[str]:
    unmet = (min(choices) for choices in wants if all(one in hidden for one in choices))
    return [kind if (kind := one.rpartition("/")[0]) in hidden else one for one in unmet]


def _listed(game: Game) -> Iterator[str]:
    yield from (f"{game.id}/{name}" for name in game.gm_only)
    removed = (entry for overlay in game.overlays for entry in overlay.removed)
    entries = [*game.all_entries(), *removed]
    listed = [e for e in entries if e.kind in game.gm_only or f"{e.kind}/{e.id}" in game.gm_only]
    yield from (entry.target for entry in listed)
    # A table that is printed in a chapter is an entry too.
    files = {entry.location.file for entry in listed if not entry.table}
    printed = {file for file in files if file.lower().endswith(MARKDOWN_FILES)}
    yield from (e.target for e in entries if e.table and e.location.file in printed)


class Needs:
    def __init__(self, project: Project, game: Game) -> None:
        self._game = game
        self._catalog = Catalog(game)
        self._python = reads_of(python_of(project, game.id)) if game.gm_only else None

    def of_everything(self) -> Iterator[tuple[str, Wants]]:
        game = self._game
        for kind in (TABLES, TOOLS):
            for entry in game.entries.get(kind, {}).values():
                yield entry.target, self.of_entry(entry)
        for sheet in game.sheets.values():
            if sheet.id != REMEMBERED:
                yield f"{game.id}/{sheet.id}", self._wants(self._sheet_reads(sheet))
        for fight in game.fights:
            reads = [
                *_in_formulas(fight),
                *(Read(TOOLS, one.tool) for one in (*fight.at_start, *fight.each_round)),
            ]
            sheets = self._any_of(fight.sheets or game.sheets.keys() - {REMEMBERED})
            yield f"{game.id}/{FIGHTS}/{fight.id}", self._wants(reads) | sheets

    def of_entry(self, entry: Entry) -> Wants:
        if table := entry.table:
            rolled = {name for row in table.rows for name in (*row.then, *row.inline)}
            cells = tuple(row.cells for row in table.rows)
            inline = (text for text in texts_in(cells) if "![[" in text) if table.rollable else ()
            reads = [*_in_fields(table.columns), *_in_formulas(tuple(inline))]
            linked = {frozenset([ref.target.partition("#")[0]]) for ref in _links_in(cells)}
            return self._wants([*reads, *(Read(TABLES, name) for name in rolled)]) | linked
        if not (tool := entry.tool):
            return set()
        reads = [
            *_in_fields(tool.inputs),
            *_in_values(tool.values),
            *self._in_python(tool.procedure),
        ]
        reads += _in_formulas((tool.say, tool.changes))
        wants = self._wants(reads) | (self.of_recipe(tool.makes) if tool.makes else set())
        for field in tool.inputs:
            if field.type == "link" and not (field.optional or field.when):
                shelves = (self._game.entries.get(kind, {}) for kind in field.kinds)
                wants |= self._any_of(f"{e.kind}/{e.id}" for s in shelves for e in s.values())
        return wants.union(*map(self._any_of, tool.roles.values()))

    def of_recipe(self, recipe: Recipe) -> Wants:
        reads = [Read(recipe.kind), *_in_formulas(recipe), *self._in_python(recipe.procedure)]
        return self._wants(reads)

    def of_formula(self, formula: str) -> Wants:
        return self._wants(formula_reads(formula))

    def _sheet_reads(self, sheet: SheetKind) -> Iterator[Read]:
        """Its Python is only tried, since a rare path that fails flags one value and no more."""
        for field in sheet.fields.values():
            yield from _in_fields([field.declared])
            yield from _in_formulas((field.value, field.pool, field.line, field.when))
            if field.tool:
                yield Read(TOOLS, field.tool)
        yield from _in_formulas((sheet.out, sheet.states))

    def _in_python(self, procedure: str) -> set[Read]:
        return self._python.of(procedure) if self._python and procedure else set()

    def _any_of(self, names: Iterable[str]) -> Wants:
        return set(filter(None, [frozenset(f"{self._game.id}/{name}" for name in names)]))

    def _wants(self, reads: Iterable[Read]) -> Wants:
        wants: Wants = set()
        for written, name in set(reads):
            kind = written if written in self._game.kinds else slugify(written)
            if kind in self._game.sheets:
                wants |= self._any_of([kind])
            elif kind in self._game.kinds and not name:
                wants |= self._any_of(f"{kind}/{one}" for one in self._game.entries[kind])
            elif kind in self._game.kinds and ANY in name:
                for entry_id in fnmatch.filter(self._game.entries[kind], name):
                    wants |= self._any_of([f"{kind}/{entry_id}"])
            elif kind in self._game.kinds and (entry := self._catalog.find(kind, name)):
                wants |= self._any_of([f"{kind}/{entry.id}"])
        return wants


def is_in_need(wants: Wants, hidden: Hidden) -> bool:
    return bool(_missing(wants, hidden))


def _in_formulas(value: object) -> Iterator[Read]:
    for text in texts_in(value):
        yield from formula_reads(text)


def _in_fields(fields: Iterable[Field]) -> Iterator[Read]:
    for field in fields:
        formulas = (field.formula, field.follows, field.set_by, field.when, field.from_sheet)
        yield from _in_formulas(formulas)
        if field.type == "row":
            yield from (Read(TABLES, table) for table in field.kinds)
        yield from _in_fields([*field.fields, *filter(None, [field.item])])


def _in_values(values: Iterable[ToolValue]) -> Iterator[Read]:
    for value in values:
        yield from _in_formulas(value._replace(values=()))
        yield from _in_values(value.values)
        among = value.picking.among if value.picking else ""
        if value.how in ("table", "row"):
            yield from (Read(TABLES, name) for name in quoted_in(among) or [value.source] if name)
        elif value.how == "pick" and value.source and not among:
            yield Read(value.source)


def _links_in(value: object) -> Iterator[Ref]:
    if isinstance(value, Ref):
        yield value
    elif isinstance(value, Mapping):
        yield from _links_in((*value, *value.values()))
    elif isinstance(value, tuple):
        for part in value:
            yield from _links_in(part)
