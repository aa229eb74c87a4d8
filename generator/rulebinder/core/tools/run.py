"""`Run`: all that a tool is handed, whether it is written in YAML or in Python."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from .. import limits, typed
from ..errors import InputError, LimitError, ToolError
from ..formulas import Functions, parse_formula
from ..formulas.functions import number
from ..model import TOOLS, Entry, Field
from ..names import field_name, suggestion
from ..records import Record
from ..values import Choice, Number
from .fields import Fields
from .request import Request
from .rolls import Journal
from .steps import work_out


class Run(Fields):
    """One use of one tool. docs/tools.md describes each method."""

    def __init__(
        self, journal: Journal, entry: Entry, request: Request, *, lenient: bool = False
    ) -> None:
        super().__init__(journal, request, lenient=lenient)
        self._entry = entry
        self.headline = ""

    @property
    def explains(self) -> bool:
        """False while odds are counted, when nobody reads the steps."""
        return not self._journal.quiet

    @property
    def numbers(self) -> Record:
        return self._numbers(self._entry)

    def numbers_of(self, tool: str) -> Record:
        return self._numbers(self._reader.catalog.entry(TOOLS, tool))

    def entry(self, kind: str, name: str) -> Record:
        return self._reader.entry(kind, name)

    def entries(self, kind: str) -> list[Record]:
        return self._reader.entries(kind)

    def lookup(self, table: str, key: Number | str | Record) -> Record:
        return self._reader.lookup(table, key)

    def rows(self, table: str) -> list[Record]:
        return self._reader.rows(table)

    def formula(self, text: str, values: Mapping[str, Any]) -> Any:
        named = {field_name(name): value for name, value in values.items()}
        return parse_formula(text).evaluate(named, self.functions())

    def say(self, text: str) -> None:
        self.headline = text

    def outcome(self, label: str) -> None:
        self.show("outcome", label if isinstance(label, Choice) else Choice(label))

    def tool(self, tool: str, /, **inputs: Any) -> dict[str, Any]:
        """Another tool's values. Its steps join these."""
        entry = self._reader.catalog.entry(TOOLS, tool)
        assert entry.tool
        declared = {field.name: field for field in entry.tool.inputs}
        if self._journal.depth >= limits.NESTING:
            raise LimitError(f"The limit is {limits.NESTING} tools deep.")
        settings = {name: typed.write(v) for name, v in inputs.items() if name not in declared}
        inner = Run(self._journal, entry, Request(settings))
        self._journal.depth += 1
        try:
            inner.perform({name: value for name, value in inputs.items() if name in declared})
        finally:
            self._journal.depth -= 1
        self._reader.cite(entry)
        return inner.values

    @property
    def values(self) -> dict[str, Any]:
        return {name: shown.value for name, shown in self.shown.items()}

    def perform(self, given: Mapping[str, Any]) -> None:
        """Run the tool's rule on these inputs, each typed text or a ready value."""
        tool = self._entry.tool
        assert tool
        self._journal.work.spend()
        self._reader.touch(self._entry, "")
        inputs = {field.name: self._input(field, given.get(field.name)) for field in tool.inputs}
        if tool.procedure:
            procedure_of(self._reader.catalog.game.package, tool.procedure)(self, **inputs)
        work_out(self, tool, inputs)
        for name in self._request.inputs:
            settable = name in self.shown and self.shown[name].settable
            if not (settable or name in inputs or "/" in name or self._lenient):
                known = [*inputs, *(key for key, shown in self.shown.items() if shown.settable)]
                message = f'{self._entry.name} has no input "{name}".{suggestion(name, known)}'
                raise InputError(message, name)

    def functions(self, why: str = "") -> Functions:
        """What a formula may call during this run. `why` labels its rolls."""
        return {
            **self._reader.functions(),
            "roll": lambda dice: self.roll(dice, why),
            "dice": lambda dice: self.dice(str(dice), why),
            "draw": lambda table, modifier=0: self.draw(str(table), int(number(modifier))),
            "tool": lambda tool, /, **inputs: self.tool(str(tool), **inputs),
        }

    def _numbers(self, entry: Entry) -> Record:
        assert entry.tool
        declared = {name: Field(name, name, "number") for name in entry.tool.numbers}
        return Record(self._reader, entry.tool.numbers, declared, entry)

    def _input(self, field: Field, value: Any) -> Any:
        if value is None or (isinstance(value, str) and not value.strip()):
            emptied = value is not None and (field.optional or field.type in ("list", "map"))
            value = None if emptied else field.default
        if value is None:
            if field.type == "flag":
                return False
            if field.type in ("list", "map") and not field.optional:
                return [] if field.type == "list" else {}
            if not field.optional:
                raise InputError(f"Give a value for {field.label} ({field.name}=...).", field.name)
            return None
        if isinstance(value, str) or (field.type in ("dice", "row") and isinstance(value, int)):
            return typed.read(self._reader, field, str(value))
        if isinstance(value, Record) and field.type in ("choice", "row"):
            is_row = field.type == "row"
            return self.lookup(field.kinds[0], value) if is_row else self._input(field, value.name)
        return value


def procedure_of(package: str, name: str) -> Callable[..., None]:
    """The function `module.function` in a game's Python."""
    if not package:
        raise ToolError(f"{name} is Python, but mkdocs.yml names no folder that has this game's.")
    module, _, function = name.rpartition(".")
    found: Callable[..., None] = getattr(import_module(f"{package}.{module}"), function)
    return found
