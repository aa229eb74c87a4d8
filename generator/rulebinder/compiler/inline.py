"""Checking each `![[...]]` of a game's rolled rows and of its tools' `say`."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from ..core.base.errors import RulesError, ToolError
from ..core.base.model import TABLES, TOOLS, Entry, Game
from ..core.base.names import field_name, suggestion
from ..core.data.catalog import table_of
from ..core.data.display import show
from ..core.data.inline import Inline, insides, read_inline
from ..core.data.text import INLINE
from ..core.formulas import parse_formula
from ..core.tools.value_rules import within
from .counts import miscount
from .drafts import GameDraft
from .problems import Problems
from .tool_scope import WITHOUT_CHANCE
from .tool_values import IN_A_REPEAT

_FUNCTIONS = (*WITHOUT_CHANCE, "roll", "dice", "pick")
_TOO_DEEP = re.compile(r"!\[\[[^\[\]\n_]*+_[^\[\]\n]*+\]\]")
_OF_ANY_ROW = ("id", "name", "text", "low", "high")


def prove_inline(game: Game, draft: GameDraft, problems: Problems) -> None:
    """A row may be reached from any table or tool, so it may read the names of any."""
    read: list[tuple[Entry, str, Inline]] = []

    def report(entry: Entry, inside: str, error: RulesError) -> None:
        written = inside.partition("|")[2] or inside
        problems.error(draft.entries[entry.kind][entry.id].node.find(written), str(error))

    texts = [(entry, text) for entry, text in _texts(game) if "![[" in text]
    found = {(entry.ref, inside): entry for entry, text in texts for inside in insides(text)}
    for (_, inside), entry in found.items():
        try:
            read.append((entry, inside, read_inline(inside)))
        except RulesError as error:
            report(entry, inside, error)
    of_tools = {*_names_of_tools(game)} if read else set()
    names = {inline.name for _, _, inline in read if inline.name} | of_tools
    named = [inline for _, _, inline in read if inline.name and inline.name not in of_tools]
    for entry, inside, inline in read:
        try:
            _check(game, inline, names)
            _check_columns_read(game, inline, named)
        except RulesError as error:
            report(entry, inside, error)
        if (table := _table_of(game, inline)) and not table_of(table).rollable:
            problems.warn(
                draft.entries[entry.kind][entry.id].node.find(f"[[{table.name}"),
                f'{table.name} has no "roll", so this is only a link. To link, leave out the "!".',
            )
    readable = {inside: inline for _, inside, inline in read}
    namings = [inline.name for inline in named]
    for entry, text in texts:
        if _TOO_DEEP.search(INLINE.sub("_", text)):
            message = "Alternatives may hold one more level of ![[...]]. Make a table of the rest."
            report(entry, "![[", ToolError(message))
        for name in _read_too_soon([readable[one] for one in insides(text) if one in readable]):
            if namings.count(name) == 1:
                message = f'"{name}" is read before it is named. Move "as {name}" to its first use.'
                report(entry, f"={name}", ToolError(message))


def _read_too_soon(inlines: list[Inline]) -> Iterator[str]:
    read: set[str] = set()
    for inline in inlines:
        if inline.name in read:
            yield inline.name
        # What can't be read has been reported.
        with suppress(RulesError):
            read.update(*(parse_formula(source).names for source in inline.formulas))


def _table_of(game: Game, inline: Inline) -> Entry | None:
    entry = game.entries.get(TABLES, {}).get(inline.table_in(game.id))
    return entry if entry and entry.table else None


def _check_columns_read(game: Game, inline: Inline, named: list[Inline]) -> None:
    for name, column in re.findall(r"(?<![\w.])(\w+)\.(\w+)", " ".join(inline.formulas)):
        tables = [_table_of(game, one) for one in named if one.name == field_name(name)]
        columns = [one.name for table in tables if table for one in table_of(table).columns]
        if all(tables) and columns and field_name(column) not in (*columns, *_OF_ANY_ROW):
            raise ToolError(f'"{name}" has no column "{column}".{suggestion(column, columns)}')


def _texts(game: Game) -> Iterator[tuple[Entry, str]]:
    for entry in (*game.entries.get(TABLES, {}).values(), *game.entries.get(TOOLS, {}).values()):
        texts = []
        if entry.table and entry.table.rollable:
            cells = (cell for row in entry.table.rows for cell in row.cells.values())
            texts = [show(cell) for cell in cells if isinstance(cell, str | tuple)]
        elif entry.tool:
            parts = (part for value in entry.tool.values for part in within(value))
            texts = [entry.tool.say, *(p.source for p in parts if p.how in ("say", "values"))]
        yield from ((entry, text) for text in texts)


def _names_of_tools(game: Game) -> Iterator[str]:
    yield from IN_A_REPEAT
    for tool in filter(None, (entry.tool for entry in game.entries.get(TOOLS, {}).values())):
        yield from (*tool.numbers, *(field.name for field in tool.inputs))
        yield from (part.name for value in tool.values for part in within(value))


def _check(game: Game, inline: Inline, names: Collection[str]) -> None:
    for formula in map(parse_formula, inline.formulas):
        for name in (name for name in formula.names if name not in names):
            what = 'is no tool\'s value, and no pick is named so with "as"'
            raise ToolError(f'"{name}" {what}.{suggestion(name, names)}')
        for name in (name for name in formula.calls if name not in _FUNCTIONS):
            hint = suggestion(name, _FUNCTIONS)
            raise ToolError(f'"{name}" is no function that can be used here.{hint}')
    if inline.times and (fault := miscount(inline.times)):
        raise ToolError(fault)
    entry = _table_of(game, inline)
    if not (entry and entry.table and entry.table.rollable):
        if inline.target and inline != Inline(inline.target):
            raise ToolError("Only a table of this game that has a roll can be rolled in place.")
        return
    if inline.modifier and entry.table.shape != "ranged":
        raise ToolError(f'{entry.name} has no dice for a modifier to change. Give it a "roll".')
    columns = [column.name for column in entry.table.columns]
    if inline.column and inline.column not in columns:
        hint = suggestion(inline.column, columns)
        raise ToolError(f'{entry.name} has no column "{inline.column}".{hint}')
