"""A result or an error as JSON, the same for the page and for the command line."""

from __future__ import annotations

from .. import wire
from ..base.errors import InputError, NotationError
from ..base.values import Choice
from ..data.catalog import Catalog
from ..data.display import show
from ..data.json_values import to_json
from ..data.text import LINK, plain, spans
from ..reading.lists import split_items
from ..tools.forms import describe, type_of
from ..tools.kept_dice import read_kept_dice
from ..tools.offers import Offered
from ..tools.parts import Line, RolledRow, Step
from ..wire.tools import Offer
from .as_text import result_text, summary_of
from .links import link_json
from .result import FieldChoice, Result, ResultField, ShownValue


def result_json(result: Result) -> wire.Result:
    catalog, entry, text = result.catalog, result.entry, result_text(result)
    link = link_json(catalog, entry, result.request)
    described: wire.Result = {
        "values": {name: value_json(value) for name, value in result.values.items()},
        "type": type_of(entry),
        "title": entry.name,
        "target": entry.target,
        "url": entry.url,
        "seed": result.request.seed or "",
        "request": link["request"],
        "query": link["query"],
        "link": link["link"],
        "headline": spans(result.headline, catalog.ref),
        "fields": [_field(result, field) for field in result.fields],
        "rows": [_row(catalog, row) for row in result.rows],
        "steps": [_step(catalog, step) for step in result.steps],
        "next": list(map(_offer, result.offers)),
        "uses": [{"text": ref.label, "url": ref.url} for ref in result.uses],
        "stand_ins": [{"text": ref.label, "url": ref.url} for ref in result.stand_ins],
        "marks": list(result.marks),
        "answered": [describe(catalog, field) for field in result.answered],
        "notices": list(result.notices),
        "text": text,
        "summary": summary_of(result, text),
    }
    if entry.tool:
        outcome = result.values.get("outcome")
        described["assumed"] = [{"label": f.label, "value": plain(v)} for f, v in result.assumed]
        described["refused"] = dict(result.refused)
        described["outcome"] = str(outcome) if isinstance(outcome, Choice) else None
    if entry.tool and entry.tool.roles:
        described["changes"], described["proposed"] = list(result.changes), list(result.proposed)
    return described


def fault_json(error: Exception) -> wire.Fault:
    fault: wire.Fault = {"message": str(error)}
    if isinstance(error, NotationError):
        fault["source"], fault["position"] = error.source, error.position
    if isinstance(error, InputError):
        fault["input"] = error.name
    return fault


def value_json(value: object) -> object:
    if isinstance(value, list) and value and isinstance(value[0], Line):
        return [
            {"label": plain(show(one.label)), "value": to_json(one.value), "note": plain(one.note)}
            for one in value
        ]
    return to_json(value)


def _offer(offer: Offered) -> Offer:
    described: Offer = {
        "label": offer.label,
        "target": offer.entry.target,
        "inputs": dict(offer.inputs),
    }
    return {**described, "roles": dict(offer.roles)} if offer.roles else described


def _step(catalog: Catalog, step: Step) -> wire.Step:
    described: wire.Step = {
        "text": spans(step.text, catalog.ref),
        "roll": step.roll.to_json() if step.roll else None,
    }
    if step.verdict:
        described["verdict"] = spans(step.verdict, catalog.ref)
    return described


def _row(catalog: Catalog, row: RolledRow) -> wire.RolledRow:
    return {
        "table": row.table.target,
        "title": row.table.name,
        "row": row.row.id,
        "roll": row.roll.to_json() if row.roll else None,
        "value": spans(row.own_text, catalog.ref),
        "then": [_row(catalog, following) for following in row.then],
    }


def _field(result: Result, field: ResultField) -> wire.ResultField:
    catalog = result.catalog
    described: wire.ResultField = {
        "name": field.name,
        "label": field.label,
        "group": field.group,
        "stand_in": field.rests_on_stand_in,
    }
    if isinstance(field.shown, ShownValue):
        described = {**described, **_shown(catalog, field.shown)}
    else:
        described["lines"] = [
            {
                "label": spans(line.label, catalog.ref),
                "note": spans(line.note, catalog.ref),
                **_shown(catalog, line.shown),
            }
            for line in field.shown
        ]
    if field.choice:
        rerolls = result.request.rerolls.get(field.choice.declared.name, 0)
        described["choice"] = _choice(catalog, field.choice, rerolls)
    return described


def _shown(catalog: Catalog, shown: ShownValue) -> wire.ShownValue:
    described: wire.ShownValue = {"value": spans(shown.text, catalog.ref)}
    if isinstance(shown.value, int) and not isinstance(shown.value, bool):
        described["number"], described["unit"] = shown.value, shown.unit
    if shown.tap:
        described["tap"] = shown.tap
    return described


def _choice(catalog: Catalog, choice: FieldChoice, rerolls: int) -> wire.FieldChoice:
    asked = describe(catalog, choice.declared, choice.options)
    given: wire.Given = choice.typed
    if "options" not in asked:
        given = LINK.sub(r"\3", choice.typed).replace("**", "")
    elif "many" in asked:
        given = split_items(choice.typed)
    return {
        **asked,
        "typed": choice.typed,
        "given": given,
        "can_set": choice.can_set,
        "can_keep": choice.can_set or bool(read_kept_dice(choice.typed)),
        "set": choice.was_set,
        "rerolls": rerolls,
    }
