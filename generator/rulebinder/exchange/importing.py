"""`rulebinder import`: recognising a file, and handing it to the right importer."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from ..core.model import BUILT_IN_KINDS
from ..core.names import slugify
from ..errors import UserError
from ..loader import Project
from ..loader.files import FILE_BYTES, read_text
from ..loader.problems import Problems, ProjectError
from ..loader.yaml_text import NESTING
from . import sheets
from .datasworn import import_datasworn, is_datasworn
from .incoming import Incoming, Plain
from .records import import_records, records_under_header
from .tables import import_table, manuscript_rows

_DELIMITED = (".csv", ".tsv", ".tab")


def read_import(
    project: Project,
    path: Path,
    game: str,
    *,
    kind: str | None = None,
    table: str | None = None,
    sheet: str | None = None,
    roll: str | None = None,
) -> Incoming:
    suffix = path.suffix.lower()
    if not path.is_file():
        raise UserError(f"There is no file {path}.")
    if path.stat().st_size > FILE_BYTES:
        raise UserError(f"The limit for an import is {FILE_BYTES // 10**6} MB.")
    if suffix in (".xls", ".ods", ".numbers", ".docx", ".pdf"):
        raise UserError(f"{suffix} files can't be read. Save it as .xlsx, CSV or plain text.")
    text = "" if suffix == ".xlsx" else _text(path)
    document = _json(text, path.name) if suffix == ".json" else None
    if is_datasworn(document):
        try:
            return import_datasworn(document)
        except (KeyError, TypeError, AttributeError, IndexError) as error:
            raise UserError(f"{path.name} isn't Datasworn as we know it ({error!r}).") from error
    if not (kind or table):
        raise UserError("Say what this file holds: --kind KIND for entries, or --table ID.")
    if suffix == ".json":
        records = _records_in(document, path.name)
        rows = _as_rows(records, path.name) if table else []
    elif suffix == ".xlsx":
        rows = sheets.workbook_rows(path, sheet)
    elif suffix in _DELIMITED:
        rows = sheets.delimited_rows(text, path.name)
    else:
        read = manuscript_rows if table else sheets.delimited_rows
        rows = sheets.markdown_rows(text, path.name) or read(text, path.name)
    if table:
        return import_table(rows, as_id(table, "--table"), path.name, roll)
    kind = as_id(kind or "", "--kind")
    if kind in BUILT_IN_KINDS:
        raise UserError(f'"{kind}" is built in. Choose another kind, or import one --table.')
    notes: list[str] = []
    if suffix != ".json":
        records = records_under_header(rows, path.name, notes)
    existing = project.games[game].kinds.get(kind) if game in project.games else None
    incoming = import_records(records, kind, existing)
    incoming.notes[:0] = notes
    return incoming


def as_id(text: str, option: str) -> str:
    if not slugify(text) or len(text) > 60 or set(text) & set("./\\"):
        raise UserError(f'{option} takes an id of letters, digits and hyphens, not "{text[:60]}".')
    return slugify(text)


def _text(path: Path) -> str:
    problems = Problems()
    text = read_text(path, path.name, problems)
    if text is None:
        raise ProjectError(problems)
    if "\0" in text:
        raise UserError(f"{path.name} isn't UTF-8 text. Save it as UTF-8.")
    return text


def _json(text: str, name: str) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> Plain:
        if len(found := dict(pairs)) < len(pairs):
            keys = [key for key, _ in pairs]
            twice = next(key for key in found if keys.count(key) > 1)
            raise UserError(f'{name}: the key "{twice}" stands twice in one object.')
        return found

    too_deep = UserError(f"The limit for an import is {NESTING} levels of nesting.")
    try:
        document = json.loads(text, object_pairs_hook=unique, parse_float=str, parse_constant=str)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise UserError(f"{name} isn't JSON: {error}.") from error
    level = [document]
    for _ in range(NESTING):
        holders = (
            one.values() if isinstance(one, dict) else one
            for one in level
            if isinstance(one, dict | list)
        )
        level = [item for holder in holders for item in holder]
    if level:
        raise too_deep
    return document


def _records_in(document: Any, name: str) -> list[Plain]:
    if isinstance(document, dict):
        lists = [value for value in document.values() if isinstance(value, list)]
        document = lists[0] if len(lists) == 1 else document
    if not isinstance(document, list):
        raise UserError(f"{name} should hold one list of records.")
    if all(isinstance(item, list) for item in document):
        return [{f"Result {n or ''}": cell for n, cell in enumerate(item)} for item in document]
    return [item if isinstance(item, dict) else {"Name": item} for item in document if item]


def _as_rows(records: list[Plain], name: str) -> sheets.Rows:
    """A `min` and a `max`, or a `range` of two, become one range."""
    tidy = []
    for record in records:
        record = dict(record)
        ends = record.pop("range") if isinstance(record.get("range"), list) else None
        if "min" in record and "max" in record:
            ends = [record.pop("min"), record.pop("max")]
        leading = {"Roll": "-".join(dict.fromkeys(map(str, ends)))} if ends else {}
        tidy.append(leading | record)
    headings = list(dict.fromkeys(key for record in tidy for key in record))
    cells = [["" if r.get(key) is None else str(r[key]) for key in headings] for r in tidy]
    return sheets.tidied(list(enumerate([headings, *cells])), name)
