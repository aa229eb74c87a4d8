"""Trying every branch of every tool's formulas, so that what passes `check` runs.

An example takes one path through a tool. Here each part of a formula is tried on samples of all
that it could be given: every entry of a kind, every row of a table, every choice. A part is at
fault if it fails on all of them, since no condition around it could mend that.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, assert_never

from ..core.base.errors import RulesError, ToolError
from ..core.base.model import Entry, Field, Offer, Picking, SheetKind, Table, Tool, ToolValue
from ..core.base.names import suggestion
from ..core.base.values import Choice
from ..core.data.catalog import table_of
from ..core.data.parted import Parted
from ..core.data.records import Record
from ..core.data.row_dice import quantities
from ..core.data.row_text import RowText
from ..core.data.tables import require_roll
from ..core.dice import parse
from ..core.formulas import BUILT_IN, Formula, parse_formula, template_parts
from ..core.formulas.operands import number
from ..core.formulas.wording import WORDING
from ..core.reading.reader import Reader
from ..core.reading.writing import as_typed
from ..core.tools.forms import inputs_of
from ..core.tools.offers import require_inputs
from ..core.tools.roller import dice_of
from ..core.tools.value_rules import names_read, within
from .samples import (
    FLAGS,
    NUMBERS,
    UNKNOWN,
    Sampler,
    Samples,
    check_arguments,
    either,
    listed,
    samples_of,
    tried,
    worked_out,
)


class Rehearsal:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._values: dict[str, dict[str, Samples]] = {}
        self._inputs: dict[str, dict[str, Samples]] = {}  # with the tool's numbers
        self.faults: list[tuple[Entry | SheetKind, str, RulesError]] = []
        self._functions: dict[str, Callable[..., Samples]] = {
            **{name: partial(_built_in, name) for name in BUILT_IN},
            "roll": _rolled,
            "dice": lambda dice: listed(_rolled(dice)),
            "pick": _each_of,
            "entries": lambda kind: _named(lambda name: reader.entries(str(name)), kind),
            "rows": lambda table: _named(lambda name: reader.rows(str(name)), table),
            "draw": self._draw,
            "lookup": self._lookup,
            "entry": self._entry,
            "numbers": lambda tool: _named(lambda name: reader.numbers(str(name)), tool),
            "tool": self._tool,
            "value_of": self._value_of,
        }

    def values_of(self, entry: Entry, tool: Tool) -> dict[str, Samples]:
        """Samples of each of a tool's values. Its faults are noted the first time."""
        if entry.id in self._values:
            return self._values[entry.id]
        values = self._values[entry.id] = {declared.name: UNKNOWN for declared in tool.values}
        numbers = self._reader.numbers(entry.id)
        known = {name: tried(numbers.__getitem__, Samples((name,))) for name in tool.numbers}
        for field in tool.inputs:
            known[field.name] = self._input(field)
        for field in tool.inputs:
            with self._noting(entry, field.name):
                for source in filter(None, (field.when, field.set_by, field.follows)):
                    self._formula(source, known)
        self._inputs[entry.id] = dict(known)
        if tool.procedure:
            known = {}  # Python may give any of these names another value
        for declared in tool.values:
            has_condition = declared.when or declared.repeat or tool.procedure
            with self._noting(entry, declared.name):
                if declared.how == "formula" and not has_condition:
                    values[declared.name] = self._formula(declared.source, known, always_runs=True)
                else:
                    values[declared.name] = self._value(declared, known)
            known[declared.name] = values[declared.name]
        with self._noting(entry, "say"):
            self._say(tool.say, known)
        for offer in tool.next:
            with self._noting(entry, offer.label):
                self._offer(offer, known)
        return values

    def _offer(self, offer: Offer, known: dict[str, Samples]) -> None:
        if offer.when:
            self._formula(offer.when, known)
        entry = self._reader.catalog.playable(offer.runs)
        require_inputs(entry, offer.inputs)
        for field in inputs_of(entry):
            if field.name in offer.inputs:
                given = self._formula(offer.inputs[field.name], known)
                tried(partial(self._read_back, field), given)

    def _read_back(self, field: Field, value: Any) -> Any:
        """Only a value's sort is tried, since a sample may be outside the input's limits."""
        return self._reader.read(field._replace(min=None, max=None), as_typed(value))

    @contextmanager
    def _noting(self, entry: Entry | SheetKind, name: str) -> Iterator[None]:
        try:
            yield
        except RulesError as error:
            self.faults.append((entry, name, error))

    def _input(self, field: Field) -> Samples:
        match field.type:
            case "integer" | "number":
                found = NUMBERS
            case "flag":
                found = FLAGS
            case "dice":
                found = Samples(("2d6",), invented=True)
            case "choice":
                found = Samples(field.options)
            case "row":
                found = samples_of(self._reader.rows(field.kinds[0]))
            case "link":
                found = samples_of(e for kind in field.kinds for e in self._reader.entries(kind))
            case "list":
                found = listed(self._input(field.each))
            case "map":
                found = Samples((Record(self._reader, {"any": 2}, field.each),), invented=True)
                found = found if field.each.holds == "a number" else UNKNOWN
            case "text" | "formula" | "record":
                found = UNKNOWN
            case _:
                assert_never(field.type)
        return either([found, Samples(tuple(map(Choice, field.also)))]) if field.also else found

    def _formula(
        self, source: str, known: dict[str, Samples], always_runs: bool = False
    ) -> Samples:
        return Sampler(
            parse_formula(source), known, self._functions, always_runs=always_runs
        ).whole()

    def _say(self, text: str, known: dict[str, Samples]) -> None:
        for part in template_parts(text):
            if isinstance(part, Formula):
                self._formula(part.source, known)

    def _value(self, declared: ToolValue, known: dict[str, Samples]) -> Samples:
        if declared.when:
            self._formula(declared.when, known)
        if not (rule := declared.repeat):
            return self._once(declared, known)
        times = self._formula(rule.times, known)
        tried(lambda one: _is_collection(one) or number(one), times)
        subjects = _each_of(times, alone=False)
        is_a_number = times.values and not any(map(_is_collection, times.values))
        goes_through_none = is_a_number and "item" not in known and not _repeats_within(declared)
        if goes_through_none and "item" in names_read(declared):
            raise ToolError('Only a repeat that goes through a list has an "item". Read "number".')
        scope = {**known, "number": NUMBERS, "earlier": UNKNOWN, "item": subjects}
        items = self._once(declared, scope)
        if rule.until:
            self._formula(
                rule.until, scope | {part.name: UNKNOWN for part in declared.values} | {"it": items}
            )
        return UNKNOWN if rule.join is not None else listed(items)._replace(invented=True)

    def _parts(self, declared: ToolValue, known: dict[str, Samples]) -> Samples:
        scope = dict(known)
        for part in declared.values:
            scope[part.name] = self._value(part, scope)
        self._say(declared.source, scope)
        return samples_of(
            map(Parted, _maps({p.name: scope[p.name] for p in declared.values})), invented=True
        )

    def _picked(self, declared: ToolValue, known: dict[str, Samples]) -> Samples:
        rule = declared.picking or Picking()
        among = self._formula(rule.among, known) if rule.among else Samples((declared.source,))
        if declared.how != "pick":
            options = self._rows(among) if rule.roll else self._draw(among)
        elif rule.among:
            options = _each_of(among)
        else:
            options = samples_of(
                declared.words or (declared.source and self._reader.entries(declared.source))
            )
            if not options.values:
                raise ToolError("There is nothing to choose from.")
        for source in filter(None, (rule.modifier, rule.weight)):
            tried(number, self._formula(source, {**known, "it": options}))
        tables = [table_of(row.entry) for row in options.values] if rule.modifier else []
        if tables and not rule.roll and all(table.shape != "ranged" for table in tables):
            raise ToolError('This table has no dice for a modifier to change. Give a "roll".')
        if rule.roll:
            _rolled(self._formula(rule.roll, known))
        if rule.where:
            self._formula(rule.where, {**known, "it": options})
        return _told(options) if declared.how == "table" else options

    def _once(self, declared: ToolValue, known: dict[str, Samples]) -> Samples:
        match declared.how:
            case "formula":
                return self._formula(declared.source, known)
            case "cases":
                for _, condition in declared.cases:
                    if condition:
                        self._formula(condition, known)
                return samples_of(case for case, _ in declared.cases)
            case "table" | "row" | "pick":
                return self._picked(declared, known)
            case "values":
                return self._parts(declared, known)
            case "swap":
                return UNKNOWN
            case "say":
                self._say(declared.source, known)
                parts = list(template_parts(declared.source))
                is_fixed = not any(isinstance(part, Formula) for part in parts)
                is_fixed &= "![[" not in declared.source
                return samples_of(["".join(map(str, parts))]) if is_fixed else UNKNOWN
            case _:
                assert_never(declared.how)

    def _rows(self, table: Samples) -> Samples:
        tables = _named(lambda name: self._reader.rows(str(name)), table)
        return samples_of(row for rows in tables.values for row in rows)

    def _draw(self, table: Samples, modifier: Samples = NUMBERS) -> Samples:
        _named(lambda name: require_roll(self._reader.catalog.table(str(name))[0]), table)
        tried(number, modifier)
        return self._rows(table)

    def _lookup(self, table: Samples, key: Samples) -> Samples:
        rows = self._rows(table)
        if table.invented or key.invented or not key.values:
            tried(lambda given: given or number(given), key)
            return rows
        return tried(self._reader.functions()["lookup"], table, key)

    def _entry(self, kind: Samples, name: Samples) -> Samples:
        shelves = _named(lambda written: self._reader.entries(str(written)), kind)
        if kind.invented or name.invented or not name.values:
            return samples_of(entry for entries in shelves.values for entry in entries)
        return tried(self._reader.functions()["entry"], kind, name)

    def _tool(self, tool: Samples, /, **inputs: Samples) -> Samples:
        def called(name: Any) -> list[dict[str, Any]] | None:
            entry, body = self._reader.catalog.tool(str(name))
            self._check_inputs(entry, body, inputs)
            values = self.values_of(entry, body)
            if body.procedure:
                return None
            return _maps(values)

        results = _named(called, tool).values
        return samples_of((one for result in results for one in result), invented=True)

    def _value_of(self, tool: Samples, name: Samples, /, **_known: Samples) -> Samples:
        if not name.invented and not tool.invented:
            tried(self._reader.functions()["value_of"], tool, name)
        return UNKNOWN

    def _check_inputs(self, entry: Entry, tool: Tool, given: dict[str, Samples]) -> None:
        by_name = {field.name: field for field in tool.inputs}
        for name, value in given.items():
            if name not in by_name and tool.type != "generator":
                raise ToolError(f'{entry.name} has no input "{name}".{suggestion(name, by_name)}')
            is_text = all(isinstance(one, str) for one in value.values)
            if name in by_name and is_text and not value.invented:
                tried(partial(self._reader.read, by_name[name]), Samples(value.values))
        for field in tool.inputs:
            has_default = field.default is not None and not field.personal
            decided = has_default or field.follows or field.set_by or field.when or field.optional
            if not (decided or field.name in given or field.type in ("flag", "list", "map")):
                raise ToolError(f"{entry.name} needs a value for {field.name}.")


def _maps(values: Mapping[str, Samples]) -> list[dict[str, Any]]:
    """One map for each of the longest run of samples, so that every sample is in one."""
    most = max((len(found.values) for found in values.values()), default=0)
    return [
        {k: v.values[n % len(v.values)] if v.values else None for k, v in values.items()}
        for n in range(most)
    ]


def _repeats_within(declared: ToolValue) -> bool:
    return any(
        part.repeat or part.name == "item" for part in within(declared) if part is not declared
    )


def _is_collection(value: object) -> bool:
    return isinstance(value, list | Mapping) or (isinstance(value, Record) and not value.entry)


def _each_of(collections: Samples, *, alone: bool = True) -> Samples:
    """The items of lists, and the names of maps. `alone` lets anything else stand for itself."""
    items: list[Any] = []
    for one in collections.values:
        if isinstance(one, Record) and one.entry and one.entry.table and not one.row:
            return UNKNOWN
        items += one if _is_collection(one) else [one] * alone
    return samples_of(items, invented=collections.invented)


def _named(find: Callable[[Any], Any], name: Samples) -> Samples:
    """What a name finds. A name that is made up during the run can't be tried."""
    is_made_up = name.invented and any(isinstance(value, str) for value in name.values)
    return UNKNOWN if is_made_up else tried(find, name)


def _told(rows: Samples) -> Samples:
    tables = [table_of(row.entry) for row in rows.values]
    if any("![[" in str(cell) for row in rows.values for cell in row.raw.values()):
        return UNKNOWN  # such a cell may come to a number, or to anything else
    if any(table.draws > 1 for table in tables):
        return Samples(("several rows",), invented=True)
    return samples_of(map(_as_told, tables, rows.values), invented=True)


def _as_told(table: Table, row: Record) -> RowText:
    assert row.row
    rolled = dict.fromkeys(quantities(row.row, table.columns), 2)
    return RowText(row.text, lambda: row, rolled)


def _rolled(dice: Samples) -> Samples:
    tried(lambda value: parse(str(dice_of(value))), dice)
    return NUMBERS


def _built_in(name: str, /, *given: Samples, **named: Samples) -> Samples:
    function = BUILT_IN[name]
    check_arguments(name, function, given, named)
    if not named:
        tried(function, *given)
    if name in ("floor", "ceil", "round", "abs") and not named:
        return worked_out(function, *given)
    return UNKNOWN if name in ("merge", "highest", "lowest", *WORDING) else NUMBERS
