"""What a form must show of the inputs that have formulas, before anything is rolled."""

from __future__ import annotations

from collections.abc import Mapping

from .. import wire
from ..base.errors import InputError, RulesError
from ..base.model import REMEMBERED, Entry, Field
from ..data.catalog import Catalog
from ..reading.writing import as_typed
from .forms import as_given, describe, inputs_of, type_of
from .inputs import Inputs, as_tapped, choices_read, names_read
from .perform import inputs_from
from .request import Request
from .roles import SheetInputs, roles_of, states_from_sheets
from .roller import roller_for


def form_of(catalog: Catalog, entry: Entry) -> wire.Form:
    """A form as the build writes it, with what its defaults lead to."""
    declared = {field.name: field for field in inputs_of(entry)}
    inputs = {name: describe(catalog, field) for name, field in declared.items()}
    for name, at_first in worked_out(catalog, entry, Request()).items():
        field = declared[name]
        inputs[name]["at_first"] = at_first
        inputs[name]["reads"] = sorted(_rests_on(field, declared))
        inputs[name]["derived"] = bool(field.follows or field.set_by)
        if field.set_by:
            setters = choices_read(field.set_by, declared)
            inputs[name]["set_by"] = [one for one in setters if _can_be_cleared(declared[one])]
    roles = roles_of(entry)
    for name, field in declared.items():
        source = field.from_sheet or field.key_of
        if read := names_read(source, [role["name"] for role in roles]):
            inputs[name]["roles"] = read
        if field.key_of:
            inputs[name]["is_key"] = True
    # The page fills in what a tool remembers, so the form neither asks for it nor for its sheet.
    remembers = entry.tool.remembers if entry.tool else ()
    asked = [one for name, one in inputs.items() if name not in remembers]
    roles = [role for role in roles if not (remembers and role["name"] == REMEMBERED)]
    form: wire.Form = {"name": entry.name, "type": type_of(entry), "inputs": asked}
    if roles:
        form["roles"] = roles
    if entry.tool and entry.tool.makes:
        form["makes"] = catalog.game.sheets[entry.tool.makes.kind].label
    return form


def worked_out(catalog: Catalog, entry: Entry, request: Request) -> dict[str, wire.WorkedOut]:
    """One input's fault hides only what rests on it. The roll will say what the fault is."""
    fields = [field for field in inputs_of(entry) if _formulas(field)]
    withheld = _without_options(catalog, entry, request)
    if not (fields or request.roles):
        return withheld
    if request.tap:
        request = request._replace(inputs=as_tapped(inputs_of(entry), request.inputs))
    sheets = SheetInputs(catalog, entry, request)
    from_sheets = states_from_sheets(sheets, entry) if request.roles else {}
    inputs = inputs_from(roller_for(catalog, sheets.request), entry, sheets.request.inputs)
    states = {field.name: _state(catalog, inputs, field) for field in fields}
    for field in inputs_of(entry):
        state = states.get(field.name, {})
        if field.name in sheets.filled and not (state.get("by") or state.get("idle")):
            text = sheets.request.inputs[field.name]
            states[field.name] = {
                "by": "from",
                "value": text,
                "given": as_given(catalog, field, text),
            }
        elif field.name in from_sheets:
            states[field.name] = {**state, **from_sheets[field.name]}
    return states | withheld


def _without_options(catalog: Catalog, entry: Entry, request: Request) -> dict[str, wire.WorkedOut]:
    """A key has nothing to offer without its sheet, nor a link to what a site for players lacks."""
    withheld = set(catalog.game.withheld_kinds or ())

    def has_none(field: Field) -> bool:
        if field.key_of:
            return not names_read(field.key_of, request.roles)
        kinds = field.each.kinds if field.each.type == "link" else ()
        return bool(kinds) and withheld.issuperset(kinds) and not request.inputs.get(field.name)

    return {field.name: {"idle": True} for field in inputs_of(entry) if has_none(field)}


def _state(catalog: Catalog, inputs: Inputs, field: Field) -> wire.WorkedOut:
    name = field.name
    try:
        value = inputs.value(name)
    except RulesError as error:
        return {} if isinstance(error, InputError) and error.name == name else {"unknown": True}
    if name in inputs.idle:
        return {"idle": True}
    if name not in inputs.set_by | inputs.follows:
        return {}
    text = as_typed(value)
    return {
        "by": "set_by" if name in inputs.set_by else "follows",
        "value": text,
        "given": as_given(catalog, field, text),
    }


def _formulas(field: Field) -> list[str]:
    return [formula for formula in (field.when, field.set_by, field.follows) if formula]


def _rests_on(field: Field, declared: Mapping[str, Field]) -> set[str]:
    formulas = [*_formulas(field), field.from_sheet]
    read = {name for formula in formulas for name in names_read(formula, declared)}
    return read.union(*(_rests_on(declared[name], declared) for name in read))


def _can_be_cleared(field: Field) -> bool:
    return field.type == "flag" or field.optional
