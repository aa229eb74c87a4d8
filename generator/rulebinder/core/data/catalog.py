"""Finding a game's entries by what people call them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache

from ..base.errors import ToolError
from ..base.model import BUILT_IN_KINDS, TABLES, TOOLS, Entry, Field, Game, Table, Tool
from ..base.names import slugify, suggestion
from ..base.values import Ref
from .text import LINK, plain

FOR_PLAYERS = "This site is for players, and leaves out what is for the GM alone."
_PLAYABLE = (TOOLS, TABLES)


class Catalog:
    """One game, with the indexes that its tools need, each made on first use."""

    def __init__(self, game: Game, other_game: Callable[[str], Game | None] = lambda _: None):
        self.game = game
        self._other_game = other_game
        self._names: dict[str, dict[str, str]] = {}
        self._fields: dict[tuple[str, str, str], dict[str, Field]] = {}
        self._listed: dict[str, list[tuple[Entry, dict[str, Field]]]] = {}
        # For `state.memory`, which must go when this does.
        self.remembered: dict[Hashable, object] = {}

    def entries(self, kind: str) -> Mapping[str, Entry]:
        is_known = kind in self.game.kinds or kind in (self.game.withheld_kinds or ())
        if not is_known and kind not in BUILT_IN_KINDS:
            raise ToolError(f'There is no kind "{kind}".{suggestion(kind, self.game.kinds)}')
        return self.game.entries.get(kind, {})

    def find(self, kind: str, name: str) -> Entry | None:
        """By id, name, alias or old id, or by a link, which is what an entry is as text."""
        entries = self.entries(kind)
        if name in entries:
            return entries[name]
        if link := LINK.fullmatch(str(name)):
            return entries.get(link[2].removeprefix(f"{self.game.id}/{kind}/"))
        if kind not in self._names:
            names = {old.old.split("/")[-1]: e.id for e in entries.values() for old in e.was}
            names |= {slugify(alias): e.id for e in entries.values() for alias in e.aliases}
            names |= {slugify(e.name): e.id for e in reversed(list(entries.values()))}
            self._names[kind] = names | {key: key for key in entries}
        return entries.get(self._names[kind].get(slugify(name), ""))

    def entry(self, kind: str, name: str) -> Entry:
        entry = self.find(kind, name)
        if entry is None:
            known = [entry.name for entry in self.entries(kind).values()]
            name = plain(str(name))
            raise ToolError(f'There is no "{name[:80]}" among the {kind}.{self.hint(name, known)}')
        return entry

    def playable(self, name: str) -> Entry:
        """A tool, or else a table. `tables/ID` and `tools/ID` say which."""
        kind, _, rest = name.partition("/")
        kinds, name = ((kind,), rest) if kind in (TOOLS, TABLES) else ((TOOLS, TABLES), name)
        for kind in kinds:
            if entry := self.find(kind, name):
                return entry
        known = [key for kind in kinds for key in self.entries(kind)]
        raise ToolError(f'{self.game.name} has no tool or table "{name}".{self.hint(name, known)}')

    def hint(self, name: str, known: Iterable[str]) -> str:
        """What follows the message that nothing has this name."""
        return suggestion(name, known) if self.game.withheld_kinds is None else f" {FOR_PLAYERS}"

    def withholds(self, name: str) -> bool:
        """Whether this is an edition for players that lacks the tool or the table."""
        if self.game.withheld_kinds is None:
            return False
        kind, _, rest = name.partition("/")
        return not (self.find(kind, rest) if rest else any(self.find(k, name) for k in _PLAYABLE))

    def table(self, name: str) -> tuple[Entry, Table]:
        entry = self.entry(TABLES, name)
        return entry, table_of(entry)

    def tool(self, name: str) -> tuple[Entry, Tool]:
        entry = self.entry(TOOLS, name)
        return entry, tool_of(entry)

    def ref(self, name: str) -> Ref | None:
        """A link that a procedure wrote by name: `Name`, `kind/id` or `Chapter#Heading`."""
        name, _, heading = name.partition("#")
        kind, _, rest = name.partition("/")
        if kind == self.game.id and rest in self.game.kinds:
            return None  # a kind's own page, and no reason to open every entry
        kinds = sorted(self.game.kinds, key=lambda kind: self.game.kinds[kind].glossary)
        if kind in self.game.kinds and rest:
            kinds, name = [kind], rest
        for kind in ["chapters"] if heading else kinds:
            if entry := self.find(kind, name):
                return Ref(entry.target + (f"#{slugify(heading)}" if heading else ""), entry.name)
        return None

    def follow(self, ref: Ref) -> Entry | None:
        game_id, kind, entry_id = _parts_of(ref.target)
        game = self.game if game_id == self.game.id else self._other_game(game_id)
        return game.entries.get(kind, {}).get(entry_id) if game else None

    def game_of(self, entry: Entry) -> Game:
        game = self.game if entry.game == self.game.id else self._other_game(entry.game)
        assert game
        return game

    def fields_of(self, entry: Entry) -> dict[str, Field]:
        """A table's columns, or the fields of the entry's kind."""
        key = (entry.game, entry.kind, entry.id if entry.kind == TABLES else "")
        if (known := self._fields.get(key)) is None:
            game = self.game_of(entry)
            fields = entry.table.columns if entry.table else game.kinds[entry.kind].fields
            known = self._fields[key] = {field.name: field for field in fields}
        return known

    def with_fields(self, kind: str) -> list[tuple[Entry, dict[str, Field]]]:
        """Every entry of the kind, each with its `fields_of`."""
        if kind not in self._listed:
            self._listed[kind] = [(one, self.fields_of(one)) for one in self.entries(kind).values()]
        return self._listed[kind]


@lru_cache(maxsize=4096)
def _parts_of(target: str) -> tuple[str, ...]:
    return (*target.partition("#")[0].split("/", 2), "")[:3]


def table_of(entry: Entry) -> Table:
    if not isinstance(entry.body, Table):
        raise ToolError(f"{entry.name} is not a table.")
    return entry.body


def tool_of(entry: Entry) -> Tool:
    if not isinstance(entry.body, Tool):
        raise ToolError(f"{entry.name} is not a tool.")
    return entry.body
