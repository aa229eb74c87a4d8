"""`Run`: all that a tool is handed, whether it is written in YAML or in Python."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from ..base import limits
from ..base.errors import InputError, LimitError, ToolError
from ..base.model import TOOLS, Entry
from ..base.names import field_name, suggestion
from ..base.units import agreed
from ..base.values import Choice, Number
from ..data.records import Record
from ..dice import is_dice, parse_written
from ..dice.sources import DiceSource
from ..formulas import Functions, parse_formula
from ..formulas.operands import number
from ..reading.writing import as_typed
from .fields import Fields
from .inputs import Inputs, as_tapped
from .offers import Offered, offered
from .request import Request
from .rolls import Journal
from .yaml_values import work_out


class Settled(BaseException):
    """Ends a run that was only for its outcome. A procedure's `except Exception` lets it by."""


class Run(Fields):
    """One use of one tool. docs/tools.md describes each method."""

    def __init__(
        self, journal: Journal, entry: Entry, request: Request, *, lenient: bool = False
    ) -> None:
        super().__init__(journal, request, lenient=lenient)
        self._entry = entry
        self.headline = ""
        self.offers: list[Offered] = []
        self.only_outcome = False  # while the odds of the outcome are counted
        self.defaults: dict[str, Any] = {}  # the inputs that nobody gave, as they were assumed

    @property
    def journal(self) -> Journal:
        return self._journal

    @property
    def explains(self) -> bool:
        """False while odds are counted, when nobody reads the steps."""
        return not self._journal.quiet

    @property
    def numbers(self) -> Record:
        return self._reader.numbers(self._entry.id)

    def numbers_of(self, tool: str) -> Record:
        return self._reader.numbers(tool)

    def value_of(self, tool: str, name: str, /, **known: Any) -> Any:
        return self._reader.value_of(tool, name, **known)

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
        self.headline = agreed(text) if self.explains else text

    def offer(self, label: str, runs: str, /, **inputs: Any) -> None:
        """Put a button under the result that runs a tool or a table with these inputs.

        `runs` is its id, with `tables/` before it if a tool has that id too. What a tool offers
        while another has called it is dropped.
        """
        if self.is_read:
            self.offers.append(offered(label, self._reader.catalog.playable(runs), inputs))

    @property
    def is_read(self) -> bool:
        """Whether a player will see this run's own result."""
        return self.explains and self._journal.depth == 0

    def outcome(self, label: str, *, final: bool = False) -> None:
        """`final` promises that it won't change, so its odds needn't walk the rest of the rule."""
        self.show("outcome", label if isinstance(label, Choice) else Choice(label))
        if final and self.only_outcome:
            raise Settled

    def tool(self, tool: str, /, **inputs: Any) -> dict[str, Any]:
        """Another tool's values. Its steps join these."""
        return self.check("", tool, **inputs)

    def check(self, label: str, tool: str, /, **inputs: Any) -> dict[str, Any]:
        """As `tool`. A check's roll and headline lead this result too, under `label`."""
        entry = self._reader.catalog.entry(TOOLS, tool)
        assert entry.tool
        declared = {field.name: field for field in entry.tool.inputs}
        if self._journal.depth >= limits.NESTING:
            raise LimitError(f"The limit is {limits.NESTING} tools deep.")
        settings = {name: as_typed(v) for name, v in inputs.items() if name not in declared}
        inner = Run(self._journal, entry, Request(settings))
        first_step = len(self._journal.steps)
        self._journal.depth += 1
        try:
            inner.perform(as_tapped(entry.tool.inputs, inputs))
        finally:
            self._journal.depth -= 1
        self._reader.cite(entry)
        if entry.tool.type == "check":
            self._journal.judge(first_step, label or entry.name, inner.headline)
        return inner.values

    @property
    def values(self) -> dict[str, Any]:
        return {name: shown.value for name, shown in self.shown.items()}

    def perform(self, given: Mapping[str, Any]) -> None:
        """Run the tool's rule on these inputs, each typed text or a ready value."""
        decided = self.inputs_from(given)
        self._reader.note_use(self._entry, "")
        inputs = decided.values()
        self.defaults = {name: inputs[name] for name in decided.default}
        for field in decided.unused() if self._journal.depth == 0 else ():
            self._journal.notices.append(f"{field.label} doesn't apply here, so it wasn't used.")
        if self._journal.depth == 0:
            self._refuse_tests(given)
        self.apply_rule(inputs)

    def _refuse_tests(self, given: Mapping[str, Any]) -> None:
        """The tool would count the dice of `3d6<=12`, but the player meant to test the total."""
        assert self._entry.tool
        for field in self._entry.tool.inputs:
            text = given.get(field.name)
            if field.type == "dice" and is_dice(text) and (test := parse_written(str(text)).test):
                message = f'{field.label}: Give only the dice, without the test "{test}".'
                raise InputError(message, field.name)

    def apply_rule(self, inputs: Mapping[str, Any]) -> None:
        """As `perform`, with every input already decided."""
        tool = self._entry.tool
        assert tool
        self._journal.work.spend()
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
            "dice": lambda dice: self.dice(dice, why),
            "draw": lambda table, modifier=0: self.draw(str(table), int(number(modifier))),
            "tool": lambda tool, /, **inputs: self.check(why, str(tool), **inputs),
        }

    def inputs_from(self, given: Mapping[str, Any]) -> Inputs:
        assert self._entry.tool
        return Inputs(self._reader, self._entry.tool.inputs, given, self._without_dice)

    def _without_dice(self, formula: str, inputs: Mapping[str, Any]) -> Any:
        aside = Journal(self._reader, _NoDice())  # its steps are no part of the result
        aside.depth, aside.work = self._journal.depth, self._journal.work
        numbers = self.numbers
        read = {name: numbers[name] for name in parse_formula(formula).names if name in numbers}
        return Run(aside, self._entry, Request()).formula(formula, {**read, **inputs})


class _NoDice(DiceSource):
    def die(self, sides: int) -> int:
        raise ToolError("A form shows this value before the roll, so it can't roll dice.")


def procedure_of(package: str, name: str) -> Callable[..., None]:
    """The function `module.function` in a game's Python."""
    if not package:
        raise ToolError(f"{name} is Python, but mkdocs.yml names no folder that has this game's.")
    module, _, function = name.rpartition(".")
    found: Callable[..., None] = getattr(import_module(f"{package}.{module}"), function)
    return found
