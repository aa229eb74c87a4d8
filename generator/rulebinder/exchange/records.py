"""Records of one kind, from rows under a header or from a JSON list."""

from __future__ import annotations

from typing import Any

from ..core.model import Kind
from ..core.names import field_name, label_of, slugify
from ..core.numerals import parse_number
from ..core.typed import items
from ..errors import UserError
from ..loader.declarations import TAKEN_NAMES
from .incoming import Incoming, Plain, as_prose, new_id
from .inference import infer, is_empty, shortest
from .sheets import MOST_COLUMNS, Rows

# An entry's own keys, and the headings that mean them, the likeliest first.
_OWN_KEYS = {
    "name": ("name", "title"),
    "aliases": ("aliases", "alias"),
    "summary": ("summary",),
    "text": ("text", "description", "desc"),
    "page": ("page",),
    "source": ("source",),
}


def records_under_header(rows: Rows, name: str, notes: list[str]) -> list[Plain]:
    start = _header_index(rows)
    for line, cells in rows[:start]:
        notes.append(f'Line {line} is above the header, so it is taken for a title: "{cells[0]}".')
    header = rows[start][1]
    last = max(at for at, cell in enumerate(header) if cell)
    headings: list[str] = []
    for at, cell in enumerate(header):
        heading = cell if slugify(cell) else f"Column {at + 1}"
        taken = field_name(heading) in map(field_name, headings)
        headings.append(f"{heading} {at + 1}" if taken else heading)
    for line, cells in rows[start + 1 :]:
        if any(cells[last + 1 :]):
            raise UserError(
                f"{name}:{line}: this row has more cells than the header on line {rows[start][0]}. "
                "Give every column a heading, or quote a value that holds the separator."
            )
    if slugify(rows[-1][1][0]) in ("total", "totals", "sum"):
        notes.append(f"Line {rows[-1][0]} looks like a total. If it is, delete its entry.")
    body = [cells for _, cells in rows[start + 1 :] if cells != header]
    return [dict(zip(headings[: last + 1], cells, strict=False)) for cells in body]


def _header_index(rows: Rows) -> int:
    """The first row that names a name column, or else the first that is mostly full."""
    widths = [sum(map(bool, cells)) for _, cells in rows[:20]]
    full = [at for at, width in enumerate(widths) if width > max(widths) / 2]
    for at, (_, cells) in enumerate(rows[:20]):
        if "name" in map(field_name, cells) and (at in full or at < full[0]):
            return at
    return full[0]


def import_records(records: list[Plain], kind_id: str, existing: Kind | None) -> Incoming:
    headings = list(dict.fromkeys(key for record in records for key in record))
    if not records or not headings:
        raise UserError("There are no records to import.")
    if len(headings) > MOST_COLUMNS:
        raise UserError(f"The limit is {MOST_COLUMNS} columns.")
    columns = {heading: [record.get(heading) for record in records] for heading in headings}
    own = _own_columns(columns)
    incoming = Incoming()
    entries: list[Plain] = [{} for _ in records]
    for key, heading in own.items():
        for entry, value in zip(entries, columns.pop(heading), strict=True):
            if not is_empty(value):
                entry[key] = _own_value(key, value)
    declared = {field.name: field for field in existing.fields} if existing else {}
    fields: Plain = {}
    for heading, values in columns.items():
        name = field_name(heading) or "column"
        name = f"original_{name}" if name in TAKEN_NAMES else name
        name = new_id(name, {slugify(taken) for taken in fields}).replace("-", "_")
        declaration, written = infer(values)
        if name in declared and declared[name].type == "list":
            written = [items(v) if isinstance(v, str) else v for v in written]
        elif name in declared and declared[name].type not in ("record", "map"):
            written = [_as_given(given, tidy) for given, tidy in zip(values, written, strict=True)]
        if "_" not in heading and heading.casefold() != label_of(name).casefold():
            declaration["label"] = heading
        fields[name] = shortest(declaration | _grouping(name, headings))
        for entry, value in zip(entries, written, strict=True):
            if value is not None:
                entry[name] = value
    shelf = incoming.entries[kind_id] = {}
    for number, entry in enumerate(entries, 1):
        if "name" not in entry:
            incoming.notes.append(
                f'Record {number} has no name, so it is called "Unnamed {number}".'
            )
        entry = {"name": f"Unnamed {number}"} | entry
        entry_id = new_id(entry["name"], shelf)
        if slugify(entry["name"]) in shelf:
            incoming.notes.append(
                f'Another record is named "{entry["name"]}". Its id is {entry_id}.'
            )
        shelf[entry_id] = dict(sorted(entry.items(), key=lambda item: item[0] == "text"))
    incoming.kinds[kind_id] = _overview(fields, entries) | {"fields": fields}
    return incoming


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
    return " ".join(str(value).split()) if key == "name" else as_prose(str(value).strip())


def _grouping(name: str, headings: list[str]) -> Plain:
    """Several columns such as `saving_throw_wisdom` read best under one heading."""
    words = name.split("_", 2)
    start = "_".join(words[:2]) + "_"
    if len(words) < 3 or sum(field_name(heading).startswith(start) for heading in headings) < 3:
        return {}
    return {"group": label_of(start[:-1]), "label": label_of(words[2])}


def _as_given(given: Any, tidy: Any) -> Any:
    return given if isinstance(tidy, list) and isinstance(given, str) else tidy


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
        (n for n in useful if type_of(n) in ("integer", "number")), key=lambda n: n.count("_")
    )
    flags = [name for name in useful if type_of(name) == "flag"]
    single = sorted((name for name in choices if type_of(name).startswith("choice")), key=len)
    return {
        "columns": [*numbers[:3], *single[:2]],
        "filters": [*numbers[:4], *choices[:8], *flags[:2]],
    }
