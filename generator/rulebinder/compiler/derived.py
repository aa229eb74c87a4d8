"""Values that come from other values: formulas of fields and columns, and pulls into prose."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any

from ..core.base.errors import GapError, RulesError
from ..core.base.model import Entry, Field, Mark, Row
from ..core.base.names import field_name, slugify, suggestion
from ..core.base.values import Gap, Ref, Value
from ..core.data import tables
from ..core.data.catalog import Catalog
from ..core.data.display import show
from ..core.data.records import Record
from ..core.data.text import ANY_LINK, link, plain
from ..core.formulas import parse_formula
from ..core.reading.reader import Reader
from .problems import Problems
from .veils import is_secret, marked


class Names(Mapping[str, Any]):
    """What a formula may name: a record's fields, each read only if it is needed, and `more`."""

    def __init__(self, record: Record, fields: Iterable[str], **more: Any) -> None:
        self._record = record
        self._fields = list(fields)
        self._more = {name: value for name, value in more.items() if name not in self._fields}

    def __getitem__(self, name: str) -> Any:
        return self._record[name] if name in self._fields else self._more[name]

    def __iter__(self) -> Iterator[str]:
        return iter([*self._fields, *self._more])

    def __len__(self) -> int:
        return len(self._fields) + len(self._more)


def keys_of(row: Row) -> list[int | str]:
    """The ends of a row's ranges, or else its name."""
    return [end for span in row.spans for end in span if end is not None] or [plain(row.key)]


def has_computed_cells(entry: Entry) -> bool:
    return bool(entry.table and any(column.formula for column in entry.table.columns))


def with_inherited_marks(entry: Entry, sources: Iterable[tuple[str, Ref]]) -> Entry:
    """`sources` pairs each field that rests on a stand-in with the entry that has it."""
    fields = {mark.field for mark in entry.marks if mark.type == "stand_in"}
    marks = (
        Mark("stand_in", f"This rests on a stand-in in {link(source)}.", field, inherited=True)
        for field, source in dict.fromkeys(sources)
        if not fields & {"", field}
    )
    return entry._replace(marks=(*entry.marks, *marks))


class ComputingReader(Reader):
    """Fills in computed values. A formula that reads another entry's gets it filled in first."""

    def __init__(self, catalog: Catalog, problems: Problems) -> None:
        super().__init__(catalog)
        self._problems = problems
        self._started: set[str] = set()
        # By entry, each computed field that read a stand-in, and that stand-in.
        self.inherited: dict[str, list[tuple[str, Ref]]] = {}
        # By entry, each computed field that read what is for the GM alone.
        self.veiled: dict[str, list[str]] = {}
        self._read_a_secret = False

    def note_use(self, entry: Entry, field: str) -> None:
        super().note_use(entry, field)
        sources = self.inherited.get(entry.target, ())
        self.stand_ins += [ref for name, ref in sources if name == field]
        is_veiled = field in self.veiled.get(entry.target, ())
        self._read_a_secret |= is_veiled or is_secret(self.catalog, entry, field)

    def record(self, entry: Entry, detail: str = "") -> Record:
        self.fill(entry)
        return super().record(entry, detail)

    def row(self, table: Entry, row: Row) -> Record:
        self.fill(table)
        return super().row(table, row)

    def entries(self, kind: str) -> list[Record]:
        for entry in self.catalog.entries(kind).values():
            self.fill(entry)
        return super().entries(kind)

    def rows(self, table_name: str) -> list[Record]:
        self.fill(self.catalog.table(table_name)[0])
        return super().rows(table_name)

    def fill(self, entry: Entry) -> None:
        if entry.target in self._started or entry.game != self.catalog.game.id:
            return
        self._started.add(entry.target)
        fields = self.catalog.fields_of(entry)
        for field in (field for field in fields.values() if field.formula):
            if not entry.table:
                self._compute(entry, None, field, Names(self.record(entry), fields))
            for row in entry.table.rows if entry.table else ():
                known = Names(self.row(entry, row), fields, key=keys_of(row)[0])
                self._compute(entry, row, field, known)
                assert isinstance(row.cells, dict)
                for name in (name for name in fields if name in row.cells):
                    row.cells[name] = row.cells.pop(name)  # back into the columns' order

    def _compute(self, entry: Entry, row: Row | None, field: Field, known: Names) -> None:
        values = row.cells if row else entry.fields
        assert isinstance(values, dict)
        label = f"{field.label} in the row {row.id}" if row else field.label
        given = values.get(field.name)
        formula = parse_formula(field.formula)
        outer, self.stand_ins = self.stand_ins, []
        had_read_a_secret, self._read_a_secret = self._read_a_secret, False
        try:
            value = formula.evaluate(known, self.functions())
        except GapError:
            path = [entry.kind, entry.id, *([row.id] if row else []), field.name]
            value = given or Gap("/".join(path), f"{entry.name}: {label}")
        except RulesError as error:
            # An entry may leave any field out, and then it has nothing to compute from.
            absent = self.catalog.fields_of(entry).keys() - values.keys()
            if not formula.names.keys() & (absent - {field.name} if row else absent):
                self._problems.error(entry.location, f"{label} ({field.formula}): {error}")
            return
        finally:
            read, self.stand_ins = self.stand_ins, outer
            is_veiled, self._read_a_secret = self._read_a_secret, had_read_a_secret
        if is_veiled and not row and not is_secret(self.catalog, entry, ""):
            self.veiled.setdefault(entry.target, []).append(field.name)
        if given is None or isinstance(given, Gap):
            sources = self.inherited.setdefault(entry.target, [])
            found = dict.fromkeys(("" if row else field.name, ref) for ref in read)
            sources += [source for source in found if source not in sources]
        value = _stored(value)
        if field.type == "integer" and isinstance(value, Fraction):
            message = f"{label} comes to {value}. Round it with floor() or ceil()."
            self._problems.error(entry.location, message)
        elif given is not None and not isinstance(given, Gap) and given != value:
            message = f"{label} is {show(given)}, but {field.formula} gives {show(value)}."
            self._problems.error(entry.location, message)
        elif value is not None:
            values[field.name] = value


def _stored(value: Any) -> Value:
    if isinstance(value, Record):
        return value.entry.ref if value.entry and not value.row else str(value)
    stored: Value = tuple(map(_stored, value)) if isinstance(value, list) else value
    return stored


def pulled(catalog: Catalog, ref: Ref, path: list[str]) -> tuple[str, bool]:
    """The text of `[[Name > field]]`, and whether it is a stand-in. Raises `LookupError`."""
    entry = catalog.follow(ref)
    if entry is None:
        raise LookupError(f'"{ref.name}" has no values to show.')
    parts = ("", field_name(path[0]))
    is_stand_in = any(mark.type == "stand_in" and mark.field in parts for mark in entry.marks)
    value: Any = entry.tool.numbers if entry.tool else entry.fields
    fields = catalog.fields_of(entry)
    if entry.table:
        try:
            value = tables.find_row(entry, entry.table, path[0]).cells
        except RulesError as error:
            raise LookupError(str(error)) from None
        path = path[1:] or [entry.table.columns[0].name]
    unit = ""
    for segment in path:
        field = fields.get(field_name(segment))
        unit = field.unit if field else unit
        keys = value if isinstance(value, Mapping) else {}
        names = {slugify(key.label if isinstance(key, Ref) else key): key for key in keys}
        if slugify(segment) not in names and not field:
            raise LookupError(f'{entry.name} has no "{segment}".{suggestion(segment, names)}')
        value = keys.get(names.get(slugify(segment), ""))
        fields = {inner.name: inner for inner in field.fields} if field else {}
    text = show(value, unit)
    if any(">" in link[2].partition("|")[0] for link in ANY_LINK.finditer(text)):
        raise LookupError("That value is itself pulled from elsewhere. Pull it from there.")
    return marked(text) if is_secret(catalog, entry, parts[1]) else text, is_stand_in
