"""A tool's or a table's inputs, described for the form that asks for them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import assert_never, cast

from .. import wire
from ..base.errors import RulesError
from ..base.model import Entry, Field
from ..base.numerals import parse_flag
from ..data import tables
from ..data.catalog import Catalog, table_of, tool_of
from ..data.json_values import to_json
from ..data.records import Record
from ..data.text import plain
from ..reading.lists import split_items
from ..reading.reader import Reader
from ..reading.writing import as_typed, option_label


def inputs_of(entry: Entry) -> tuple[Field, ...]:
    if entry.tool:
        return entry.tool.inputs
    table = table_of(entry)
    draws = Field("draws", "Draws", "integer", min=1, max=100, default=str(table.draws))
    match table.shape:
        case "lookup":
            return (Field("key", table.key, "row", kinds=(entry.id,)),)
        case "weighted":
            return (draws,)
        case "ranged":
            return (Field("modifier", table.modifier or "Modifier", "integer", default="0"), draws)
        case _:
            assert_never(table.shape)


def type_of(entry: Entry) -> wire.ToolType:
    return entry.tool.type if entry.tool else "table"


def tap(tool: Entry, value: object, inputs: Mapping[str, object]) -> wire.Tap:
    """What a tap on a number runs. The number goes to the first input that `inputs` leaves out."""
    given = {name: as_typed(item) for name, item in inputs.items()}
    free = next((field.name for field in tool_of(tool).inputs if field.name not in given), "")
    if free and value is not None:
        given[free] = as_typed(value)
    return {"target": tool.target, "inputs": given, "input": free}


def describe(catalog: Catalog, field: Field, options: Iterable[object] = ()) -> wire.Input:
    """`options` pairs what to send with what to show. `many` means any number of them."""
    inner = field.each if field.type == "list" else field
    choices = list(map(_option, options)) or _choices(catalog, inner)
    default = canonical(catalog, field, field.default or "")
    description = {
        "name": field.name,
        "label": field.label,
        "type": field.type,
        "many": field.type == "list",
        "options": choices,
        "gm_only": _gm_only(catalog, inner),
        "default": default,
        "initial": default and _structured(field, default),
        "optional": field.optional,
        "personal": field.personal,
        "min": to_json(field.min),
        "max": to_json(field.max),
        "unit": field.unit.removeprefix("+"),
        "help": plain(field.help),
        "group": field.group,
    }
    given = {key: value for key, value in description.items() if value or type(value) is int}
    return cast(wire.Input, given)


def _option(option: object) -> list[str]:
    if type(option) is Record and option.entry and not (option.row or option.detail):
        return [option.entry.id, option.entry.name]  # as below, for the hundreds that a list has
    return [as_typed(option), option_label(option)]


def canonical(catalog: Catalog, field: Field, text: str) -> str:
    """`Very Difficult` as `very-difficult`, which is what a form's option holds."""
    if not text or not (field.holds in ("an option", "a link") or field.type == "list"):
        return text
    try:
        return as_typed(Reader(catalog).read(field, text))
    except RulesError:
        return text


def as_given(catalog: Catalog, field: Field, text: str) -> wire.Given:
    """Typed text as the field's control holds it."""
    return _structured(field, canonical(catalog, field, text))


def _structured(field: Field, text: str) -> wire.Given:
    if field.type == "flag" and (flag := parse_flag(text)) is not None:
        return flag
    if field.type == "list" and field.item and (field.item.options or field.item.kinds):
        return split_items(text)
    return text


def _gm_only(catalog: Catalog, field: Field) -> list[str]:
    listed = catalog.game.gm_only
    kinds = field.kinds if field.type == "link" and listed else ()
    ids = ((kind, entry_id) for kind in kinds for entry_id in catalog.entries(kind))
    return [entry_id for kind, entry_id in ids if kind in listed or f"{kind}/{entry_id}" in listed]


def _choices(catalog: Catalog, field: Field) -> list[list[str]]:
    match field.type:
        case "choice":
            return [[str(option), option.label] for option in field.options]
        case "row":
            table = catalog.table(field.kinds[0])[1]
            return [
                [row.id, tables.first_words(row) if table.rollable else plain(row.key)]
                for row in table.rows
            ]
        case "link":
            entries = [entry for kind in field.kinds for entry in catalog.entries(kind).values()]
            return [[one.id, one.name] for one in sorted(entries, key=lambda e: e.name.lower())]
        case (
            "text" | "integer" | "number" | "dice" | "flag" | "formula" | "record" | "list" | "map"
        ):
            return []
        case _:
            assert_never(field.type)
