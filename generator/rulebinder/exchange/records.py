"""Entries of one kind, from records."""

from __future__ import annotations

import re
from typing import Any

from ..compiler.declarations import TAKEN_NAMES
from ..core.base.model import Field, Game
from ..core.base.names import field_name, label_of
from ..core.base.numerals import parse_number
from ..core.data.text import plain
from ..errors import UserError
from .amounts import DecimalMark, Mark, amount_in, is_numeric
from .grids import MOST_COLUMNS
from .identity import ids_for
from .incoming import Cleared, Ids, Incoming, Plain, Written, as_prose, counted, id_for, named
from .inference import DASHES, fitted, infer, is_empty, labelled, shortest
from .record_rows import Records
from .text_tables import lift_tables

# An entry's own keys, and the headings that mean them, the likeliest first.
_OWN_KEYS = {
    "name": ("name", "title"),
    "aliases": ("aliases", "alias"),
    "summary": ("summary",),
    "text": ("text", "description", "desc"),
    "page": ("page",),
    "source": ("source",),
}
_HEADLINE = re.compile(r"level|rank|tier|cr|challenge(_rating)?|hp|hit_points|ac|cost|price")
_MARKED_NAME = re.compile(r"(\*\*|__|\*)\w[^*]*\1|\[[^\[\]]+\]\(|\[\[[^\[\]]+\]\]$")


def import_records(
    records: Records, kind_id: str, game: Game | None, decimal: Mark | None, incoming: Incoming
) -> None:
    columns = _columns(records.values)
    entries: list[Plain] = [{} for _ in records.values]
    for key, heading in _own_columns(columns).items():
        for entry, value in zip(entries, columns.pop(heading), strict=True):
            if not is_empty(value):
                entry[key] = _own_value(key, value)
    mark = DecimalMark(list(columns.values()), records.places, decimal, records.usual_marks)
    declared = game.kinds[kind_id].fields if game and kind_id in game.kinds else ()
    fields: Plain = {}
    for heading, name in _field_names(list(columns), declared).items():
        field = next((field for field in declared if field.name == name), None)
        values = columns[heading]
        if _holds_numbers(field, values, records.places):
            values = mark.pointed(values)
        declaration, written = infer(values)
        if field:
            written = [fitted(field, value) for value in values]
        if "_" not in heading and heading.casefold() != label_of(name).casefold():
            declaration["label"] = heading
        elif name == field_name(heading):
            declaration |= labelled(heading)
        fields[name] = shortest(declaration | _grouping(name, list(columns)))
        for entry, given, value in zip(entries, values, written, strict=True):
            if value is not None or (field and given in DASHES):
                entry[name] = Cleared("–") if value is None else value
    if mark.readings and not decimal:
        incoming.notes.append(
            f"Read {' and '.join(mark.readings.values())}. To change that, use --decimal."
        )
    incoming.kinds[kind_id] = _overview(fields, entries) | {"fields": fields}
    existing = game.entries.get(kind_id, {}) if game else {}
    names = {entry.id: entry.name for entry in existing.values()}
    incoming.entries[kind_id] = _shelf(entries, records.places, names, incoming.notes)
    lift_tables(kind_id, incoming)


def _columns(records: list[Plain]) -> dict[str, list[Any]]:
    """By heading. Keys spelt in two ways, and never both in one record, are one column."""
    keys = list(dict.fromkeys(key for record in records for key in record))
    if not keys:
        raise UserError("There are no records to import.")
    if len(keys) > MOST_COLUMNS:
        raise UserError(f"The limit is {MOST_COLUMNS} columns.")
    columns: dict[str, list[Any]] = {}
    for key in keys:
        twin = next((other for other in columns if field_name(other) == field_name(key)), key)
        if twin != key and not any(key in record and twin in record for record in records):
            columns[twin] = [r.get(key, old) for r, old in zip(records, columns[twin], strict=True)]
        else:
            columns[key] = [record.get(key) for record in records]
    return columns


def _field_names(headings: list[str], declared: tuple[Field, ...]) -> dict[str, str]:
    """A heading names a field that the kind has by its name, or else by its label."""
    given = set(map(field_name, headings))
    known = {field_name(f.label): f.name for f in declared if f.name not in given and not f.group}
    known |= {field.name: field.name for field in declared}
    ids, names = Ids(), {}
    for heading in headings:
        name = field_name(heading) or "column"
        name = known.get(name) or (f"original_{name}" if name in TAKEN_NAMES else name)
        names[heading] = ids.new(name).replace("-", "_")
    return names


def _holds_numbers(field: Field | None, values: list[Any], places: list[str]) -> bool:
    """Amounts in several units stay text. A declared field takes no unit but its own."""
    units = {amount.unit: at for at, value in enumerate(values) if (amount := amount_in(value))}
    if field is None:
        return len(units) == 1 and is_numeric(values)
    if field.holds != "a number":
        return False
    own = field.unit.removeprefix("+").strip()
    for unit, at in units.items():
        if unit and unit.rstrip(".").casefold() != own.rstrip(".").casefold():
            raise UserError(
                f'{places[at]}: "{values[at]}" is in {unit}, but {field.label} is '
                f"{f'in {own}' if own else 'a plain number'} in this game. "
                "Convert it, or change the field's type to text."
            )
    return True


def _shelf(
    entries: list[Plain], places: list[str], existing: dict[str, str], notes: list[str]
) -> dict[str, Plain]:
    nameless = [place for entry, place in zip(entries, places, strict=True) if "name" not in entry]
    if nameless:
        notes.append(f'No name, so called "Unnamed": {named(nameless)}.')
    entries = [{"name": f"Unnamed {n}"} | entry for n, entry in enumerate(entries, 1)]
    ids = ids_for([entry["name"] for entry in entries], existing)
    numbered = [
        entry_id
        for entry_id, entry in zip(ids, entries, strict=True)
        if entry_id != id_for(entry["name"]) and entry_id not in existing
    ]
    if numbered:
        count = counted(len(numbered), "id")
        notes.append(f"Numbered {count}, since another entry has the name: {named(numbered)}.")
    return {
        entry_id: dict(sorted(entry.items(), key=lambda item: item[0] == "text"))
        for entry_id, entry in zip(ids, entries, strict=True)
    }


def _own_columns(columns: dict[str, list[Any]]) -> dict[str, str]:
    flat = [
        h for h, values in columns.items() if not any(isinstance(v, dict | list) for v in values)
    ]
    by_name = {field_name(heading): heading for heading in reversed(flat)}
    by_name |= {field_name(h): h for h in columns if field_name(h) == "aliases"}
    own = {}
    for key, names in _OWN_KEYS.items():
        if heading := next(filter(None, map(by_name.get, names)), None):
            own[key] = heading
    wordy = [h for h in flat if any(v and parse_number(str(v)) is None for v in columns[h])]
    if "name" not in own and not (first := [h for h in wordy if h not in own.values()]):
        raise UserError('No column holds names. Add one with the heading "Name".')
    return own if "name" in own else {"name": first[0]} | own


def _own_value(key: str, value: Any) -> Any:
    if key == "aliases":
        items = value if isinstance(value, list) else str(value).replace(";", ",").split(",")
        return [str(item).strip() for item in items if str(item).strip()]
    if isinstance(value, Written) and key in ("summary", "text"):
        return value
    text = str(value).strip()
    if key == "name":
        return " ".join((plain(text) if _MARKED_NAME.match(text) else text).split())
    return as_prose(text) if key in ("summary", "text") else text


def _grouping(name: str, headings: list[str]) -> Plain:
    """Several columns such as `saving_throw_wisdom` read best under one heading."""
    words = name.split("_", 2)
    start = "_".join(words[:2]) + "_"
    if len(words) < 3 or sum(field_name(heading).startswith(start) for heading in headings) < 3:
        return {}
    return {"group": label_of(start[:-1]), "label": label_of(words[2])}


def _overview(fields: Plain, entries: list[Plain]) -> Plain:
    """Of many fields, the list page shows those that most entries have and that vary."""
    if len(fields) <= 8:
        return {}

    def type_of(name: str) -> str:
        declared = fields[name]
        return str(declared if isinstance(declared, str) else declared["type"])

    def varies(name: str) -> bool:
        values = [str(entry[name]) for entry in entries if name in entry]
        return len(values) >= len(entries) * 0.5 and len(set(values)) > 1

    useful = [name for name in fields if varies(name)]
    choices = [name for name in useful if type_of(name).startswith(("choice", "list of choice"))]
    # Of many numbers, those with short names are the headline ones: "level", not "skill bonus x".
    numbers = sorted(
        (n for n in useful if type_of(n) in ("integer", "number")),
        key=lambda n: (not _HEADLINE.fullmatch(n), n.count("_")),
    )
    flags = [name for name in useful if type_of(name) == "flag"]
    single = sorted((name for name in choices if type_of(name).startswith("choice")), key=len)
    return {
        "columns": [*numbers[:3], *single[:2]],
        "filters": [*numbers[:4], *choices[:8], *flags[:2]],
    }
