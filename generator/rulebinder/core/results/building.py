"""Making a `Result` of a finished run.

Showing a value can read more of the game, and so meet a gap or a stand-in. So every value is read
through first, and only then is the reader asked what the result rests on.
"""

from __future__ import annotations

from collections.abc import Mapping

from ..base.model import TOOLS, Entry
from ..base.names import label_of
from ..base.values import Ref
from ..data.catalog import Catalog
from ..data.display import show
from ..data.parted import Parted
from ..data.records import Record
from ..reading.writing import as_typed
from ..tools.forms import tap
from ..tools.parts import FieldValue, Line, RolledRow
from ..tools.proposals import outcomes, proposed
from ..tools.request import Request
from ..tools.roller import Roller
from ..tools.use import ToolUse
from .marks import marks_of
from .result import FieldChoice, Result, ResultField, ResultLine, ShownValue


def tool_result(use: ToolUse, request: Request) -> Result:
    catalog = use.roller.reader.catalog
    fields = [
        _field(catalog, name, field)
        for name, field in use.fields.by_name.items()
        if not field.hidden and (field.settable or (name != "outcome" and field.value is not None))
    ]
    groups = [*use.fields.groups, *(field.group for field in fields)]
    values = {name: _read_through(value) for name, value in use.fields.values().items()}
    outcome, changes = values.get("outcome"), proposed(use)
    untold = "" if fields or not use.tool.changes else use.entry.name  # it only makes changes
    return _result(use.roller, use.entry, request, values)._replace(
        headline=use.headline or (untold if outcome is None else show(outcome)),
        fields=tuple(sorted(fields, key=lambda field: groups.index(field.group))),
        offers=tuple(use.offers),
        inputs=use.inputs,
        proposed=tuple(changes),
        changes=tuple(one for _, changed in outcomes(use, changes) for one in changed),
        refused=use.fields.refused,
        assumed=tuple(
            (field, show(use.defaults[field.name], field.unit))
            for field in use.tool.inputs
            if request.tap and use.defaults.get(field.name, False) is not False
        ),
    )


def table_result(roller: Roller, entry: Entry, request: Request, rows: list[RolledRow]) -> Result:
    first = rows[0]
    values: dict[str, object] = dict(first.cells)
    values |= {name: cell for name, cell in first.row.cells.items() if not isinstance(cell, str)}
    values |= {"row": first.row.id, "total": first.roll.total if first.roll else None}
    values["results"] = [row.text for row in rows]
    values.setdefault("result", first.text)
    return _result(roller, entry, request, values)._replace(rows=tuple(rows))


def _result(roller: Roller, entry: Entry, request: Request, values: Mapping[str, object]) -> Result:
    reader = roller.reader
    uses = {ref.target: ref for ref in (entry.tool.uses if entry.tool else ())} | reader.used
    return Result(
        reader.catalog,
        entry,
        request,
        values,
        steps=tuple(roller.steps),
        uses=tuple(ref for target, ref in uses.items() if target != entry.target),
        stand_ins=tuple(dict.fromkeys(reader.stand_ins)),
        marks=marks_of(reader, [entry.ref, *uses.values()]),
        answered=tuple(field for _, field in reader.answered.values()),
        notices=tuple(roller.notices),
    )


def _read_through(value: object) -> object:
    """A stored map is read only when asked, so here it becomes a plain one."""
    if isinstance(value, (str, int)):
        return value
    if isinstance(value, Line):
        return value._replace(value=_read_through(value.value))
    if isinstance(value, (list, tuple)):
        return [_read_through(item) for item in value]
    if isinstance(value, dict) or (isinstance(value, Record) and not value.entry):
        return {key: _read_through(item) for key, item in value.items()}
    return value


def _field(catalog: Catalog, name: str, field: FieldValue) -> ResultField:
    value, style = field.value, field.style
    unit = style.get("unit", "")

    def shown(value: object, rolls: str | None, inputs: Mapping[str, object]) -> ShownValue:
        text = "" if value is None and inputs else show(value, unit)
        if not rolls or catalog.withholds(rolls):
            return ShownValue(value, text, unit)
        return ShownValue(value, text, unit, tap(catalog.entry(TOOLS, rolls), value, inputs))

    lines = [
        ResultLine(show(line.label), shown(line.value, line.rolls, line.inputs or {}), line.note)
        for line in _lines(catalog, field)
    ]
    return ResultField(
        name,
        style.get("label") or label_of(name),
        style.get("group", ""),
        lines or shown(value, style.get("rolls"), {}),
        bool(field.stand_ins),
        field.settable
        and FieldChoice(
            field.settable,
            field.options,
            field.kept_as or as_typed(value),
            field.was_set,
            can_set=field.kept_as is None,
        ),
    )


def _lines(catalog: Catalog, field: FieldValue) -> list[Line]:
    value, style = field.value, field.style
    if isinstance(value, (str, int)):
        return []
    if isinstance(value, list) and value and isinstance(value[0], Line):
        return value
    if isinstance(value, list) and value and isinstance(value[0], Parted):
        return [Line(str(number), item) for number, item in enumerate(value, 1)]
    if isinstance(value, Parted):
        return []
    if isinstance(value, Mapping) or (isinstance(value, Record) and not value.entry):
        return [
            Line(show(_linked(catalog, style.get("keys"), name)), item, rolls=style.get("rolls"))
            for name, item in value.items()
        ]
    return []


def _linked(catalog: Catalog, kind: str | None, name: object) -> object:
    if not kind or not isinstance(name, str):
        return name
    entry = catalog.find(kind, name) or catalog.find(kind, name.split(" (")[0])
    return Ref(entry.target, name) if entry else name
