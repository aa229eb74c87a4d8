"""A finished run as JSON, which is all that the page and the command line ever see."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..base.model import TOOLS, Entry
from ..base.names import label_of
from ..base.values import Choice, Ref
from ..data.display import show
from ..data.json_values import to_json
from ..data.records import Record
from ..data.text import Spans, plain, spans, words_of
from ..reading.writing import as_typed
from ..tools.forms import describe, inputs_of
from ..tools.parts import Line, ResultField, RolledRow
from ..tools.request import Request, encode_query
from ..tools.rolls import Journal
from ..tools.run import Run
from .marks import marks_of

Json = dict[str, Any]
_STALE = "The game's data has changed since this link was made, so the result may differ."


class Report:
    def __init__(self, journal: Journal, entry: Entry, request: Request, is_stale: bool) -> None:
        self._journal = journal
        self._catalog = journal.reader.catalog
        self._entry = entry
        self._request = request
        self._notices = [_STALE, *journal.notices] if is_stale else journal.notices

    def of_tool(self, run: Run) -> Json:
        assert self._entry.tool
        outcome = run.values.get("outcome")
        headline = run.headline or ("" if outcome is None else show(outcome))
        fields = [
            self._field(name, shown)
            for name, shown in run.shown.items()
            if not shown.hidden and (shown.settable or name != "outcome")
        ]
        groups = [*run.groups, *(field["group"] for field in fields)]
        fields.sort(key=lambda field: groups.index(field["group"]))
        values = {name: _json(value) for name, value in run.values.items()}
        result = self._result(self._entry.tool.type, headline, values, fields, [])
        result["assumed"] = self._assumed(run) if self._request.tap else []
        result["next"] = [
            {"label": label, "target": entry.target, "inputs": dict(inputs)}
            for label, entry, inputs in run.offers
        ]
        result["refused"] = run.refused
        result["outcome"] = str(outcome) if isinstance(outcome, Choice) else None
        return result

    def of_table(self, drawn: list[RolledRow]) -> Json:
        first = drawn[0]
        values: Json = {name: words_of(spans(text)) for name, text in first.cells.items()}
        assert first.row.row
        values |= {k: to_json(v) for k, v in first.row.row.cells.items() if not isinstance(v, str)}
        values |= {"row": first.row.id, "total": first.roll.total if first.roll else None}
        values["results"] = [words_of(spans(one.text)) for one in drawn]
        values.setdefault("result", words_of(spans(first.text)))
        return self._result("table", "", values, [], [self._row(one) for one in drawn])

    def _result(
        self, sort: str, headline: str, values: Json, fields: list[Json], rows: list[Json]
    ) -> Json:
        reader, entry = self._journal.reader, self._entry
        uses = {ref.target: ref for ref in (entry.tool.uses if entry.tool else ())} | reader.used
        query = self._request.query()
        result = {
            "values": values,
            "type": sort,
            "title": entry.name,
            "target": entry.target,
            "url": entry.url,
            "seed": self._request.seed,
            "query": query,
            "link": f"{entry.url}?{encode_query(query)}",
            "headline": self._spans(headline),
            "fields": fields,
            "rows": rows,
            "steps": [
                {"text": self._spans(text), "roll": roll.to_json() if roll else None}
                | ({"verdict": self._spans(verdict)} if verdict else {})
                for text, roll, verdict in self._journal.steps
            ],
            "next": [],
            "uses": [_link(ref) for target, ref in uses.items() if target != entry.target],
            "stand_ins": [_link(ref) for ref in dict.fromkeys(reader.stand_ins)],
            "marks": marks_of(reader, [entry.ref, *uses.values()]),
            "answered": [describe(self._catalog, field) for _, field in reader.answered.values()],
            "notices": self._notices,
        }
        return result | {"text": _text(result)}

    def _assumed(self, run: Run) -> list[Json]:
        """The defaults that a tap used. A form would have shown them."""
        return [
            {"label": field.label, "value": plain(show(run.defaults[field.name], field.unit))}
            for field in inputs_of(self._entry)
            if run.defaults.get(field.name, False) is not False
        ]

    def _spans(self, text: str) -> Spans:
        return spans(text, self._catalog.ref)

    def _row(self, drawn: RolledRow) -> Json:
        return {
            "table": drawn.table.target,
            "title": drawn.table.name,
            "row": drawn.row.id,
            "roll": drawn.roll.to_json() if drawn.roll else None,
            "value": self._spans(drawn.own_text),
            "then": [self._row(following) for following in drawn.then],
        }

    def _field(self, name: str, shown: ResultField) -> Json:
        value, look = shown.value, shown.look
        field: Json = {"name": name, "label": look.get("label") or label_of(name)}
        field["group"] = look.get("group", "")
        field["stand_in"] = bool(shown.stand_ins)
        lines = self._lines(shown)
        if lines is None:
            field |= self._value(value, look.get("unit", ""), look.get("rolls"), {})
        else:
            field["lines"] = [
                {"label": self._spans(show(line.label)), "note": self._spans(line.note)}
                | self._value(line.value, look.get("unit", ""), line.rolls, line.inputs or {})
                for line in lines
            ]
        if shown.settable:
            field["choice"] = describe(self._catalog, shown.settable, shown.options)
            field["choice"] |= {"typed": as_typed(value), "set": shown.was_set}
            field["choice"]["rerolls"] = self._request.rerolls.get(name, 0)
        return field

    def _lines(self, shown: ResultField) -> list[Line] | None:
        value, kind = shown.value, shown.look.get("keys")
        if isinstance(value, list) and value and isinstance(value[0], Line):
            return value
        if isinstance(value, Mapping) or (isinstance(value, Record) and not value.entry):
            return [
                Line(self._linked(kind, name), item, rolls=shown.look.get("rolls"))
                for name, item in value.items()
            ] or None
        return None

    def _linked(self, kind: str | None, name: Any) -> Any:
        if not kind or not isinstance(name, str):
            return name
        entry = self._catalog.find(kind, name) or self._catalog.find(kind, name.split(" (")[0])
        return Ref(entry.target, name) if entry else name

    def _value(self, value: Any, unit: str, rolls: str | None, inputs: Mapping[str, Any]) -> Json:
        is_number = isinstance(value, int) and not isinstance(value, bool)
        described: Json = {
            "value": [] if value is None and inputs else self._spans(show(value, unit))
        }
        if is_number:
            described |= {"number": value, "unit": unit}
        if rolls:
            described["tap"] = tap(self._catalog.entry(TOOLS, rolls), value, inputs)
        return described


def tap(tool: Entry, value: Any, inputs: Mapping[str, Any]) -> Json:
    """What a tap on a number runs. `input` names the one that takes the number."""
    assert tool.tool
    given = {name: as_typed(item) for name, item in inputs.items()}
    free = next((field.name for field in tool.tool.inputs if field.name not in given), "")
    if free and value is not None:
        given[free] = as_typed(value)
    return {"target": tool.target, "inputs": given, "input": free}


def _json(value: Any) -> Any:
    if isinstance(value, list) and value and isinstance(value[0], Line):
        return [
            {
                "label": words_of(spans(show(line.label))),
                "value": to_json(line.value),
                "note": words_of(spans(line.note)),
            }
            for line in value
        ]
    return to_json(value)


def _link(ref: Ref) -> dict[str, str]:
    return {"text": ref.label, "url": ref.url}


def _text(result: Json) -> str:
    lines = [words_of(result["headline"])] if result["headline"] else []

    def add_rows(rows: list[Json], indent: str) -> None:
        for row in rows:
            total = f" ({row['roll']['total']})" if row["roll"] else ""
            lines.append(f"{indent}{row['title']}{total}: {words_of(row['value'])}")
            add_rows(row["then"], indent + "  ")

    add_rows(result["rows"], "")
    group = ""
    for field in result["fields"]:
        if field["group"] != group:
            group = field["group"]
            lines += ["", group.upper()] if group else [""]
        mark = " *" if field["stand_in"] else ""
        lines.append(f"{field['label']}: {words_of(field.get('value', []))}".rstrip() + mark)
        for line in field.get("lines", ()):
            note = f" ({words_of(line['note'])})" if line["note"] else ""
            parts = filter(None, (words_of(line["label"]), words_of(line["value"])))
            lines.append(f"  {': '.join(parts)}{note}")
    if result["stand_ins"]:
        names = ", ".join(link["text"] for link in result["stand_ins"])
        lines += ["", f"* Rests on a stand-in ruling: {names}."]
    return "\n".join(lines).strip()
