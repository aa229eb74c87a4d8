"""Values that come from other values: a field's formula, and a value pulled into prose."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from ..core.base.errors import GapError, RulesError
from ..core.base.model import Entry, Field
from ..core.base.names import field_name, slugify, suggestion
from ..core.base.values import Gap, Ref, Value
from ..core.data import tables
from ..core.data.catalog import Catalog
from ..core.data.display import show
from ..core.data.records import Record
from ..core.data.text import ANY_LINK
from ..core.formulas import parse_formula
from ..core.reading.reader import Reader
from .problems import Problems


class _Fields(Mapping[str, Any]):
    def __init__(self, record: Record, names: list[str]) -> None:
        self._record = record
        self._names = names

    def __getitem__(self, name: str) -> Any:
        if name not in self._names:
            raise KeyError(name)
        return self._record[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class ComputingReader(Reader):
    """Fills in computed fields. A formula that reads another entry's gets it filled in first."""

    def __init__(self, catalog: Catalog, problems: Problems) -> None:
        super().__init__(catalog)
        self._problems = problems
        self._started: set[str] = set()

    def record(self, entry: Entry, detail: str = "") -> Record:
        record = super().record(entry, detail)
        if entry.target not in self._started and entry.game == self.catalog.game.id:
            self._started.add(entry.target)
            fields = self.catalog.fields_of(entry)
            for field in fields.values():
                if field.formula and not entry.table:
                    self._compute(entry, field, _Fields(record, list(fields)))
        return record

    def _compute(self, entry: Entry, field: Field, known: _Fields) -> None:
        assert isinstance(entry.fields, dict)
        given = entry.fields.get(field.name)
        formula = parse_formula(field.formula)
        try:
            value = formula.evaluate(known, self.functions())
        except GapError:
            value = given or Gap(
                f"{entry.kind}/{entry.id}/{field.name}", f"{entry.name}: {field.label}"
            )
        except RulesError as error:
            # An entry may leave any field out, and then it has nothing to compute from.
            if all(name in entry.fields or name not in list(known) for name in formula.names):
                self._problems.error(entry.location, f"{field.label} ({field.formula}): {error}")
            return
        value = _stored(value)
        if field.type == "integer" and isinstance(value, Fraction):
            message = f"{field.label} comes to {value}. Round it with floor() or ceil()."
            self._problems.error(entry.location, message)
        elif given is not None and not isinstance(given, Gap) and given != value:
            message = f"{field.label} is {show(given)}, but {field.formula} gives {show(value)}."
            self._problems.error(entry.location, message)
        elif value is not None:
            entry.fields[field.name] = value


def _stored(value: Any) -> Value:
    if isinstance(value, Record):
        return value.entry.ref if value.entry and not value.row else str(value)
    stored: Value = tuple(map(_stored, value)) if isinstance(value, list) else value
    return stored


def pulled(catalog: Catalog, ref: Ref, path: list[str]) -> str:
    """The text of `[[Name > field]]`. Raises `LookupError` with a message."""
    entry = catalog.follow(ref)
    if entry is None:
        raise LookupError(f'"{ref.name}" has no values to show.')
    value: Any = entry.tool.numbers if entry.tool else entry.fields
    fields = catalog.fields_of(entry)
    if entry.table:
        try:
            value = tables.find_row(entry, entry.table, path[0]).cells
        except RulesError as error:
            raise LookupError(str(error)) from None
        path = path[1:] or [entry.table.columns[0].name]
    unit = ""
    for step in path:
        field = fields.get(field_name(step))
        unit = field.unit if field else unit
        keys = value if isinstance(value, Mapping) else {}
        names = {slugify(key.label if isinstance(key, Ref) else key): key for key in keys}
        if slugify(step) not in names and not field:
            raise LookupError(f'{entry.name} has no "{step}".{suggestion(step, names)}')
        value = keys.get(names.get(slugify(step), ""))
        fields = {inner.name: inner for inner in field.fields} if field else {}
    text = show(value, unit)
    if any(">" in link[2].partition("|")[0] for link in ANY_LINK.finditer(text)):
        raise LookupError("That value is itself pulled from elsewhere. Pull it from there.")
    return text
