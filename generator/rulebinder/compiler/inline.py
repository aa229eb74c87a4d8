"""Checking each `![[...]]` of a game's rolled rows and of its tools' `say`."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ..core.base.errors import RulesError, ToolError
from ..core.base.model import TABLES, TOOLS, Entry, Game
from ..core.base.names import suggestion
from ..core.data.display import show
from ..core.data.inline import INLINE, Inline, read_inline
from ..core.formulas import parse_formula
from ..core.tools.value_rules import within
from .drafts import GameDraft
from .problems import Problems
from .tool_scope import WITHOUT_CHANCE
from .tool_values import IN_A_REPEAT

_FUNCTIONS = (*WITHOUT_CHANCE, "roll", "dice", "pick")


def prove_inline(game: Game, draft: GameDraft, problems: Problems) -> None:
    """A row may be reached from any table or tool, so it may read the names of any."""
    read: list[tuple[Entry, str, Inline]] = []

    def report(entry: Entry, inside: str, error: RulesError) -> None:
        written = inside.partition("|")[2] or inside
        problems.error(draft.entries[entry.kind][entry.id].node.find(written), str(error))

    for entry, inside in _inlines(game):
        try:
            read.append((entry, inside, read_inline(inside)))
        except RulesError as error:
            report(entry, inside, error)
    names = {inline.name for _, _, inline in read} | {*_names_of_tools(game)} if read else set()
    for entry, inside, inline in read:
        try:
            _check(game, inline, names)
        except RulesError as error:
            report(entry, inside, error)


def _inlines(game: Game) -> Iterator[tuple[Entry, str]]:
    for entry in (*game.entries.get(TABLES, {}).values(), *game.entries.get(TOOLS, {}).values()):
        texts = []
        if entry.table and entry.table.rollable:
            cells = (cell for row in entry.table.rows for cell in row.cells.values())
            texts = [show(cell) for cell in cells if isinstance(cell, str | tuple)]
        elif entry.tool:
            parts = (part for value in entry.tool.values for part in within(value))
            texts = [entry.tool.say, *(p.source for p in parts if p.how in ("say", "values"))]
        for inside in dict.fromkeys(INLINE.findall("\n".join(texts))):
            yield entry, inside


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
    entry = game.entries.get(TABLES, {}).get(inline.table_in(game.id))
    if not (entry and entry.table and entry.table.rollable):
        if inline.target and inline != Inline(inline.target):
            raise ToolError("Only a table of this game that has a roll can be rolled in place.")
        return
    columns = [column.name for column in entry.table.columns]
    if inline.column and inline.column not in columns:
        hint = suggestion(inline.column, columns)
        raise ToolError(f'{entry.name} has no column "{inline.column}".{hint}')
