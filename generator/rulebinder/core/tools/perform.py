"""Running a tool once: its inputs are decided, then its procedure runs, then its YAML values."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from importlib import import_module

from ..base import limits
from ..base.errors import FormulaError, InputError, LimitError, ToolError, UnknownInputError
from ..base.model import TOOLS, Entry, Tool
from ..base.names import suggestion
from ..base.untyped import GameValue
from ..data.catalog import tool_of
from ..data.parted import Called
from ..dice import is_dice, parse_written
from ..dice.sources import DiceSource
from ..formulas import Functions, parse_formula
from ..reading.writing import as_typed
from .inputs import Inputs, as_tapped
from .request import Request
from .roller import Roller
from .run import Run
from .use import ToolUse
from .yaml_values import work_out


def perform(roller: Roller, entry: Entry, request: Request, *, lenient: bool = False) -> ToolUse:
    """Run a tool on what a player typed."""
    use = begin(roller, entry, request, lenient=lenient)
    decided = inputs_from(roller, entry, request.inputs)
    roller.reader.note_use(entry, "")
    inputs = decided.values()
    use.defaults = {name: inputs[name] for name in decided.default}
    for field in decided.unused():
        roller.notices.append(f"{field.label} doesn't apply here, so it wasn't used.")
    _refuse_tests(use)
    apply_rule(use, inputs)
    return use


def begin(roller: Roller, entry: Entry, request: Request, *, lenient: bool = False) -> ToolUse:
    """A use of the tool with nothing done yet."""
    return ToolUse(roller, entry, request, _nested, lenient)


def inputs_from(roller: Roller, entry: Entry, given: Mapping[str, object]) -> Inputs:
    """The tool's inputs, each decided when it is asked for. `given` holds text or ready values."""

    def without_dice(formula: str, inputs: Mapping[str, object]) -> object:
        aside = Roller(roller.reader, NoDice())  # its steps are no part of the result
        aside.depth, aside.work = roller.depth, roller.work
        numbers = roller.reader.numbers(entry.id)
        read = {name: numbers[name] for name in parse_formula(formula).names if name in numbers}
        return begin(aside, entry, Request()).formula(formula, {**read, **inputs})

    return Inputs(roller.reader, tool_of(entry).inputs, given, without_dice)


def apply_rule(use: ToolUse, inputs: Mapping[str, object]) -> None:
    """Run the tool's rule, with every input already decided."""
    use.roller.work.spend()
    use.inputs = inputs
    if use.tool.procedure:
        procedure = procedure_of(use.roller.reader.catalog.game.package, use.tool.procedure)
        left_out = keys_not_taken(use.tool, procedure)
        procedure(Run(use), **{k: v for k, v in inputs.items() if k not in left_out})
    try:
        work_out(use, inputs)
    except FormulaError as error:
        _ask_if_empty(use, inputs, error)
        raise
    fields = use.fields.by_name
    for name in use.request.inputs:
        settable = name in fields and fields[name].settable
        if not (settable or name in inputs or "/" in name or use.lenient):
            known = [
                *inputs,
                *use.tool.roles,
                *(key for key, field in fields.items() if field.settable),
            ]
            message = f'{use.entry.name} has no input "{name}".{suggestion(name, known)}'
            raise UnknownInputError(message, name)


def keys_not_taken(tool: Tool, procedure: Callable[..., object]) -> list[str]:
    """A `key of` input is mostly for the tool's `from` and `changes`, so Python needn't take it."""
    keys = [field.name for field in tool.inputs if field.key_of]
    if not keys:
        return keys
    code = procedure.__code__
    taken = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return [name for name in keys if name not in taken]


def functions_without_dice(roller: Roller, entry: Entry) -> Functions:
    return begin(Roller(roller.reader, NoDice()), entry, Request()).functions()


def procedure_of(package: str, name: str) -> Callable[..., GameValue]:
    """The function `module.function` in a game's Python."""
    if not package:
        raise ToolError(f"{name} is Python, but mkdocs.yml names no folder that has this game's.")
    module, _, function = name.rpartition(".")
    found: Callable[..., GameValue] = getattr(import_module(f"{package}.{module}"), function)
    return found


def _nested(
    roller: Roller, label: str, tool: str, given: Mapping[str, object]
) -> dict[str, object]:
    entry = roller.reader.catalog.entry(TOOLS, tool)
    if roller.depth >= limits.NESTING:
        raise LimitError(f"The limit is {limits.NESTING} tools deep.")
    declared = tool_of(entry).inputs
    names = {field.name for field in declared}
    fields = {name: as_typed(value) for name, value in given.items() if name not in names}
    use = begin(roller, entry, Request(fields))
    roller.reader.note_use(entry, "")
    first_step = len(roller.steps)
    roller.depth += 1
    outer, roller.within = roller.within, label or tool
    try:
        apply_rule(use, inputs_from(roller, entry, as_tapped(declared, given)).values())
    finally:
        roller.depth -= 1
        roller.within = outer
    roller.reader.cite(entry)
    if use.tool.type == "check":
        roller.judge(first_step, label or entry.name, use.headline)
    values = Called(use.fields.values())
    values.declared = tuple(value.name for value in use.tool.values)
    return values


def _ask_if_empty(use: ToolUse, inputs: Mapping[str, object], error: FormulaError) -> None:
    """An optional input is needed after all when a formula can't be worked out without it."""
    read = parse_formula(error.source).names
    for field in use.tool.inputs:
        if field.name in read and inputs[field.name] is None:
            message = f"Give a value for {field.label} ({field.name}=...)."
            raise InputError(message, field.name) from error


def _refuse_tests(use: ToolUse) -> None:
    """The tool would count the dice of `3d6<=12`, but the player meant to test the total."""
    for field in use.tool.inputs:
        text = use.request.inputs.get(field.name, "")
        if field.type == "dice" and is_dice(text) and (test := parse_written(text).test):
            message = f'{field.label}: Give only the dice, without the test "{test}".'
            raise InputError(message, field.name)


class NoDice(DiceSource):
    def die(self, sides: int) -> int:
        raise ToolError("This value is shown before any roll, so it can't roll dice.")
