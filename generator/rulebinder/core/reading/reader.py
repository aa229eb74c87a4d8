"""One request's view of a game: what it read, and the gaps that the player filled."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import assert_never

from ..base import limits
from ..base.errors import GapError, InputError, LimitError, RulesError, ToolError
from ..base.model import Entry, Field, Row, Table
from ..base.names import suggestion
from ..base.values import Gap, Number, Ref
from ..data import tables
from ..data.catalog import Catalog
from ..data.records import Record, question_for
from ..formulas import BUILT_IN, Functions, parse_formula
from ..formulas.operands import number
from .lists import DETAIL, each_once, respelt, split_items, split_pairs
from .scalars import read_number_or_sum, read_scalar


class Reader:
    def __init__(self, catalog: Catalog, answers: Mapping[str, str] | None = None) -> None:
        self.catalog = catalog
        self.answers = answers or {}  # for gaps, by path, as typed
        self.answered: dict[str, tuple[Gap, Field]] = {}
        self.used: dict[str, Ref] = {}
        self.stand_ins: list[Ref] = []
        # A rule may ask for these many times. Each goes by the name that it was asked for by.
        self._rows: dict[str, tuple[Entry, list[Record]]] = {}
        self._numbers: dict[str, Record] = {}

    def record(self, entry: Entry, detail: str = "") -> Record:
        return Record(self, entry.fields, self.catalog.fields_of(entry), entry, detail=detail)

    def row(self, table: Entry, row: Row) -> Record:
        self.note_use(table, "")
        return Record(self, row.cells, self.catalog.fields_of(table), table, row)

    def entry(self, kind: str, name: str) -> Record:
        return self.record(self.catalog.entry(kind, name))

    def entries(self, kind: str) -> list[Record]:
        listed = self.catalog.with_fields(kind)
        return [Record(self, entry.fields, declared, entry) for entry, declared in listed]

    def rows(self, table_name: str) -> list[Record]:
        if table_name not in self._rows:
            entry, table = self.catalog.table(table_name)
            columns = self.catalog.fields_of(entry)
            rows = [Record(self, row.cells, columns, entry, row) for row in table.rows]
            self._rows[table_name] = entry, rows
        entry, rows = self._rows[table_name]
        self.note_use(entry, "")
        return list(rows)

    def lookup(self, table_name: str, key: Number | str | Record) -> Record:
        entry, table = self.catalog.table(table_name)
        if isinstance(key, Record):
            same_table = key.entry and key.entry.target == entry.target
            key = key.id if same_table else key.name
        return self.row(entry, tables.find_row(entry, table, key))

    def numbers(self, tool: str) -> Record:
        """A tool's constants."""
        if tool not in self._numbers:
            entry, body = self.catalog.tool(tool)
            declared = _number_fields(tuple(body.numbers))
            self._numbers[tool] = Record(self, body.numbers, declared, entry)
        return self._numbers[tool]

    def value_of(self, tool: str, name: str, /, **known: object) -> object:
        """One of a tool's `values` alone. None if its formula reads more than is `known`."""
        entry, body = self.catalog.tool(tool)
        formulas = {
            one.name: one.source for one in body.values if one.how == "formula" and not one.repeat
        }
        if name not in formulas:
            raise ToolError(f'{entry.name} has no formula "{name}".{suggestion(name, formulas)}')
        formula = parse_formula(formulas[name])
        known = dict(self.numbers(tool).items()) | known
        if not formula.names.keys() <= known.keys():
            return None
        # Without itself, so that two values can't call each other for ever.
        functions = {key: one for key, one in self.functions().items() if key != "value_of"}
        return formula.evaluate(known, functions)

    def functions(self) -> Functions:
        """What a formula may call without any dice."""
        return {
            **BUILT_IN,
            "lookup": lambda table, key: self.lookup(
                str(table), key if isinstance(key, (str, Record)) else number(key)
            ),
            "entries": lambda kind: self.entries(str(kind)),
            "rows": lambda table: self.rows(str(table)),
            "numbers": lambda tool: self.numbers(str(tool)),
            "value_of": lambda tool, name, /, **known: self.value_of(str(tool), str(name), **known),
            "entry": lambda kind, name: self.entry(
                str(kind), name.name if isinstance(name, Record) else str(name)
            ),
        }

    def note_use(self, entry: Entry, field: str) -> None:
        if entry.overlays or type(entry.body) is Table:
            self.cite(entry)
        for mark in entry.marks:
            if mark.type == "stand_in" and mark.field in ("", field):
                self.stand_ins.append(entry.ref)

    def page_of(self, gap: Gap) -> str:
        kind, entry_id, *_ = f"{gap.path}/".split("/")
        entry = self.catalog.game.entries.get(kind, {}).get(entry_id)
        return entry.page if entry else ""

    def cite(self, entry: Entry) -> None:
        if (target := entry.target) not in self.used:
            self.used[target] = entry.ref

    def wrap(self, value: object, field: Field | None) -> object:
        """A stored value as a tool sees it."""
        if isinstance(value, Gap):
            return self._answer(value, question_for(value, field))
        if isinstance(value, Ref):
            entry = self.catalog.follow(value)
            return self.record(entry, value.detail) if entry else value
        if isinstance(value, tuple):
            return [self.wrap(item, field.item if field else None) for item in value]
        if isinstance(value, dict):
            if field and field.type == "record":
                return Record(self, value, {inner.name: inner for inner in field.fields})
            return Record(self, value, field.item if field else None)
        return value

    def read(self, field: Field, text: str) -> object:
        """The value that `text` stands for, or an `InputError` that names the field."""
        if len(text) > limits.TYPED_LENGTH:
            raise LimitError(f"The limit for {field.label} is {limits.TYPED_LENGTH:,} characters.")
        try:
            return self._read(field, text.strip())
        except RulesError as error:
            raise InputError(f"{field.label}: {error}", field.name) from error

    def _read(self, field: Field, text: str) -> object:
        match field.type:
            case "integer" | "number":
                return read_number_or_sum(field, text)
            case "text" | "dice" | "flag" | "formula" | "choice":
                return read_scalar(field, text)
            case "link":
                return self._link(field.kinds, text)
            case "row":
                return self.lookup(field.kinds[0], text)
            case "list":
                return [self._read(field.each, item) for item in split_items(text)]
            case "map":
                return self._map(field, text)
            case "record":
                return self._record(field, text)
            case _:
                assert_never(field.type)

    def _map(self, field: Field, text: str) -> dict[str, object]:
        pairs = split_pairs(text, field.each)
        if field.keys:
            pairs = [(self._link(field.keys, name).label, value) for name, value in pairs]
        return {name: self._read(field.each, value) for name, value in each_once(pairs).items()}

    def _record(self, field: Field, text: str) -> Record:
        given = respelt(split_pairs(text, field), [inner.name for inner in field.fields])
        values = {f.name: self._read(f, given[f.name]) for f in field.fields if f.name in given}
        return Record(self, values, {inner.name: inner for inner in field.fields})

    def _link(self, kinds: tuple[str, ...], text: str) -> Record:
        kinds = kinds or tuple(self.catalog.game.kinds)
        detailed = DETAIL.fullmatch(text)
        for name, detail in [(text, ""), *([detailed.groups()] if detailed else [])]:
            for kind in kinds:
                if entry := self.catalog.find(kind, name):
                    self.cite(entry)
                    return self.record(entry, detail)
        known = [entry.name for kind in kinds for entry in self.catalog.entries(kind).values()]
        raise ToolError(f'There is nothing called "{text[:80]}".{self.catalog.hint(text, known)}')

    def _answer(self, gap: Gap, field: Field) -> object:
        if gap.path not in self.answers:
            raise GapError(field)
        self.answered[gap.path] = (gap, field)
        return self.read(field, self.answers[gap.path])


@lru_cache(maxsize=1024)
def _number_fields(names: tuple[str, ...]) -> dict[str, Field]:
    return {name: Field(name, name, "number") for name in names}
