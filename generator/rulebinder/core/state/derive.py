"""Reading a sheet. Each value is worked out when it is first read, and then remembered.

A value is stored or derived, then overridden, then changed by effects. Reading one that rests on a
gap raises `GapError`. Any other fault leaves the value empty, and its `Working` says why.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Self

from ..base.errors import FormulaError, GapError, InputError, RulesError, ToolError
from ..base.model import TOOLS, Entry, Field, SheetField, Tool, ToolValue
from ..base.names import field_name, suggestion
from ..base.untyped import GameValue
from ..base.values import Choice, Ref
from ..data.catalog import Catalog
from ..data.display import show
from ..data.items import DerivedMap, Items
from ..data.records import Record
from ..data.text import plain
from ..formulas import Functions, parse_formula
from ..formulas.functions import member
from ..formulas.operands import EmptyError, rests_on_nothing
from ..tools.changes import as_sent
from ..tools.perform import NoDice, begin, procedure_of
from ..tools.request import Request
from ..tools.roller import Roller
from ..tools.run import Run
from ..tools.use import ToolUse
from ..tools.yaml_values import filled
from ..wire.sheets import SheetFile
from .effects import Applied, Effect, effects_in, with_effects
from .memory import Flags, Found, Key, SheetMemory, sign_for
from .overrides import overridden, override_field
from .pools import Pool, Pools, WorkedOut, amounts, require_maxima
from .scope import Scope
from .stored import Path, read_stored

BUILT_IN_NAMES = ("name", "notes", "out", "unaffected", "kind", "states")


class Working:
    """How one value was found."""

    def __init__(self) -> None:
        self.value: object = None
        self.by_rule: object = None  # before any override
        self.base: object = None  # before any effect
        self.sign: object = None  # see `memory`
        self.read: dict[str, bool] = {}  # each field that it read, and whether that was empty
        self.steps: list[str] = []
        self.stand_ins: list[Ref] = []
        self.effects: list[Applied] = []
        self.problem = ""
        self.doubt = ""  # a failure that the empty fields which it read may not explain


class SheetValues(WorkedOut):
    """`answers` fill gaps, beside those that the sheet keeps. Only `unaffected` gives `memory`."""

    def __init__(
        self,
        catalog: Catalog,
        file: SheetFile,
        answers: Mapping[str, str] | None = None,
        *,
        memory: SheetMemory | None = None,
    ) -> None:
        self.catalog = catalog
        self.kind = catalog.game.sheets[file["kind"]]
        self.file = file
        self._given_answers = answers or {}
        kept = {path: str(text) for path, text in file["overrides"].items() if "/" in path}
        self.answers: Mapping[str, str] = {**kept, **self._given_answers}
        self._is_affected = memory is None
        own = (file["id"], file["kind"])
        self.memory = memory or SheetMemory(catalog, own, self.answers, self._sign_of)
        self.reader = self.memory.reader
        super().__init__(self.reader, self.kind.fields)
        self._in_hand: dict[str, Working] = {}

    @property
    def id(self) -> str:
        return self.file["id"]

    @property
    def name(self) -> str:
        self._note("file", "name")
        return self.file["name"]

    @property
    def flagged(self) -> Flags:
        """The stored values that were read and don't fit, each with the cause."""
        return self.memory.flags

    @cached_property
    def unaffected(self) -> Self:
        """The same sheet, without any effects."""
        if not self._is_affected:
            return self
        return type(self)(self.catalog, self.file, self._given_answers, memory=self.memory)

    @property
    def out(self) -> bool:
        """Whether its kind's `out` holds, which says that the fighter can't go on."""
        return bool(self.kind.out and self.formula(self.kind.out))

    @property
    def states(self) -> list[Choice]:
        """Those of its kind's `states` that hold now, in the order declared."""
        return [state for state, test in self.kind.states if self.formula(test)]

    def with_file(self, file: SheetFile) -> Self:
        """A sheet of the same game and answers, from a file that was checked already."""
        return type(self)(self.catalog, file, self._given_answers)

    def answering(self, answers: Mapping[str, str]) -> Self:
        """The same sheet, with these typed answers for gaps, by path."""
        return type(self)(self.catalog, self.file, answers) if answers else self

    def declares(self, name: str) -> bool:
        """Whether it has a field of this name, with a value or not."""
        return field_name(name) in (*self.kind.fields, "name", "notes")

    def __getitem__(self, field: str | Ref | Record) -> GameValue:
        """The value after overrides and effects. An empty one is `None`, or an empty list or map.

        A field that only another kind of sheet has is `None` too, and any other raises `ToolError`.
        """
        name = field if isinstance(field, str) and field in self._values else field_name(str(field))
        if name not in self.kind.fields:
            return self._built_in(name)
        declared = self.kind.fields[name]
        value = self._pool(declared) if declared.pool else self._value(name)
        if self._in_hand:
            next(reversed(self._in_hand.values())).read[name] = _is_empty(value)
        # What is remembered must outlast a procedure that changes what it is handed.
        if type(value) is list:
            return value.copy()
        return DerivedMap(value) if type(value) is DerivedMap else value

    def __str__(self) -> str:
        return self.name

    def displayed(self, unit: str) -> str:
        return self.name

    def at(self, path: Path) -> object:
        """The value at a path, or None if there is none."""
        value: object = self
        for part in path:
            value = value.find(part) if isinstance(value, Items) else member(value, part)
        return value

    def formula(
        self, source: str, known: Mapping[str, object] | None = None, tool: str = ""
    ) -> object:
        """A formula over the sheet's fields and `known`. It is none if it rests on nothing."""
        scope = Scope(self, self.reader, self.kind.fields, known or {}, tool)
        try:
            return parse_formula(source).evaluate(scope, self._functions)
        except FormulaError as error:
            if scope.met_nothing or rests_on_nothing(error):
                return None
            raise

    def filled(self, template: str, known: Mapping[str, object], tool: str = "") -> str:
        """Text with each `{formula}` filled in."""
        return filled(template, lambda formula: self.formula(formula.source, known, tool))

    def stored(self, field: SheetField) -> object:
        """What the file holds for the field, before any effect."""

        def read() -> object:
            return self._read(field.declared, self._held(field.name), (field.name,))

        self._note("file", field.name)
        return self.reader.wrap(
            self.memory.recall(("stored", field.name, True), read), field.declared
        )

    def applies(self, field: SheetField) -> bool:
        """Whether this sheet has the field, which it does unless its `when` fails."""
        return not field.when or bool(self.formula(field.when, tool=field.tool))

    def working(self, name: str) -> Working:
        """For a pool, that of its maximum."""
        working = self._working(name)
        self.memory.note(("working", name, self._is_affected), working)
        return working

    def remembered(self, what: str, name: str, find: Callable[[], Found]) -> Found:
        """What `find` gives. It must read nothing of the sheet but through its methods."""
        return self.memory.recall((what, name, self._is_affected), find)

    def override_field(self, field: SheetField) -> Field | None:
        """How a player types an override of a derived value. None if it can have none."""
        try:
            by_rule = None if field.pool or field.is_typed else self.working(field.name).by_rule
        except GapError:
            by_rule = None
        return override_field(field, by_rule)

    def _value(self, name: str) -> object:
        working = self._working(name)
        self.memory.note(("value", name, self._is_affected), working.sign)
        if self.memory.is_working:
            self.reader.stand_ins += working.stand_ins
        return working.value

    def _working(self, name: str) -> Working:
        if name in self._in_hand:
            raise ToolError(f'"{name}" would be worked out from itself. Break the circle.')
        return self.remembered("working", name, lambda: self._new_working(name))

    def _new_working(self, name: str) -> Working:
        working = self._in_hand[name] = Working()
        outer, self.reader.stand_ins = self.reader.stand_ins, []
        try:
            self._work_out(self.kind.fields[name], working)
        except GapError:
            raise
        except RulesError as error:
            working.problem = str(error)
        finally:
            del self._in_hand[name]
            working.stand_ins = list(dict.fromkeys(self.reader.stand_ins))
            self.reader.stand_ins = outer
        if working.problem or isinstance(working.value, WorkedOut):
            self.memory.note(("once", name, True), working)  # it holds for this version alone
        working.sign = (sign_for(working.value, working), working.stand_ins)
        return working

    def _held(self, name: str) -> object:
        self._note("file", name)
        return self.file["values"].get(name)

    def _note(self, what: str, name: str) -> None:
        if self.memory.is_working:
            key = (what, name, self._is_affected)
            self.memory.note(key, self._sign_of(key))

    def _sign_of(self, key: Key) -> object:
        what, name, is_affected = key
        sheet, file = self if is_affected else self.unaffected, self.file
        match what:
            case "file" if name == "name":
                return file["name"]
            case "file":
                return repr(file["values"].get(name))
            case "override":
                return repr(file["overrides"].get(name))
            case "effects":
                return [
                    (*effect[1:], as_sent(effect.source)) for effect in sheet._effects.get(name, ())
                ]
            case "value":
                return sheet._working(name).sign
            case "working":
                return sheet._working(name)
        return None

    def _work_out(self, field: SheetField, working: Working) -> None:
        if not self.applies(field):
            return
        working.read.clear()
        override = self.file["overrides"].get(field.name)
        self._note("override", field.name)
        if not field.is_derived:
            working.base = self.stored(field)
        else:
            try:
                working.base = working.by_rule = self._derived(field, working)
            except GapError:
                if override is None:
                    raise
            if override is not None:
                working.base = overridden(
                    self.reader, field, working.by_rule, override, self.memory.flag
                )
        read = dict(working.read)
        effects = self._effects.get(field.name, ())
        self._note("effects", field.name)
        working.value = with_effects(working.base, effects, self.formula, working.effects)
        if type(working.value) is dict:
            working.value = DerivedMap(working.value)
        working.read = read

    def _derived(self, field: SheetField, working: Working) -> object:
        if field.pool:
            return self.formula(field.pool.max) if field.pool.max else None
        if field.value:
            return self._by_rule(field.value, field.tool)
        use = self._use(explains=True)
        try:
            value = procedure_of(self.catalog.game.package, field.procedure)(Run(use), self)
        except GapError:
            raise
        except (RulesError, TypeError, ValueError, LookupError, AttributeError) as error:
            failure = f"{field.procedure} fails. {type(error).__name__}: {error}"
            if any(working.read.values()) or self._read_an_empty_pool(working):
                working.doubt = "" if _comes_of_emptiness(error) else failure
                return None  # as on a blank sheet, which no procedure should have to allow for
            raise ToolError(failure) from error
        working.steps = [step.text for step in use.roller.steps]
        if isinstance(value, dict) and field.declared.type == "map":
            return Record(self.reader, value, field.declared.each)
        return value

    def _read_an_empty_pool(self, working: Working) -> bool:
        pools = (self[name] for name in [*working.read] if self.kind.fields[name].pool)
        return any(isinstance(pool, Pool) and pool.left is None for pool in pools)

    def _by_rule(self, rule: ToolValue, tool: str) -> object:
        if rule.how == "cases":
            tests = ((case, self.formula(test or "yes", tool=tool)) for case, test in rule.cases)
            # A condition that can't be told leaves the value empty, and never picks a later case.
            case, holds = next((pair for pair in tests if pair[1] or pair[1] is None), (None, None))
            return case if holds else None
        if rule.how == "say":
            return self.filled(rule.source, {}, tool)
        return self.formula(rule.source, tool=tool)

    def _pool(self, field: SheetField) -> Pool | Pools | None:
        rule, name, held = field.pool, field.name, self._held(field.name)
        assert rule
        if not self.applies(field):
            return None

        def pool(stored: object, path: Path, maximum: Callable[[], object]) -> Pool:
            if amounts(stored) is None:
                self.memory.flag(path, stored, "The rules expect a pool here.")
            return Pool(self.reader, rule, stored, maximum, self.formula)

        if not rule.many:
            return pool(held, (name,), lambda: self._value(name))
        if held is not None and not isinstance(held, dict):
            self.memory.flag((name,), held, "The rules expect a pool for each name here.")
        by_name = held if isinstance(held, dict) else {}
        maxima = {plain(show(k)): v for k, v in require_maxima(self._value(name)).items()}
        for key in by_name.keys() - maxima.keys():
            self.memory.flag((name, key), by_name[key], "The sheet no longer has this pool.")
        return Pools(
            self.reader,
            {k: pool(by_name.get(k), (name, k), _constant(most)) for k, most in maxima.items()},
        )

    def _built_in(self, name: str) -> object:
        if name in ("name", "id", "out", "unaffected", "states"):
            return getattr(self, name)
        if name in ("notes", "kind"):
            return str(self._held(name) or "") if name == "notes" else self.kind.id
        # A tool's formula serves each kind that can take its role.
        if any(name in kind.fields for kind in self.catalog.game.sheets.values()):
            return None
        raise ToolError(f'A sheet has no field "{name}".{suggestion(name, self.kind.fields)}')

    def _read(self, field: Field, stored: object, path: Path) -> object:
        return read_stored(self.reader, field, stored, path, self.memory.flag)

    @cached_property
    def _effects(self) -> Mapping[str, list[Effect]]:
        bearers = [f for f in self.kind.fields.values() if f.bears_effects and self._is_affected]
        # Apart from the value in hand, which rests only on the effects that name it.
        return self.remembered(
            "all effects", "", lambda: effects_in(self.catalog, map(self.stored, bearers))
        )

    @cached_property
    def _functions(self) -> Functions:
        """Each call of a tool has its own limit of work, since a sheet may be read for hours."""

        def tool(name: object, /, **inputs: object) -> object:
            return self._use(explains=False).functions()["tool"](name, **inputs)

        return {**self.reader.functions(), "tool": tool}

    def _use(self, *, explains: bool) -> ToolUse:
        return use_for_sheet(Roller(self.reader, NoDice(), explains=explains), self.kind.label)


def use_for_sheet(roller: Roller, name: str) -> ToolUse:
    """Formulas and procedures run within a tool's use, so a sheet gives them an empty one."""
    entry = Entry(roller.reader.catalog.game.id, TOOLS, "", name, body=Tool("calculator"))
    return begin(roller, entry, Request())


def _constant(value: object) -> Callable[[], object]:
    return lambda: value


def _comes_of_emptiness(error: Exception) -> bool:
    if isinstance(error, FormulaError):
        return rests_on_nothing(error)
    is_of_lack = isinstance(error, EmptyError | InputError | IndexError)
    return is_of_lack or any(word in str(error) for word in ("None", "empty"))


def _is_empty(value: object) -> bool:
    return value is None or (isinstance(value, list | dict | Record) and not value)
