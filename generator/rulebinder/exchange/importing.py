"""`rulebinder import`: recognising a file, and handing it to the right importer."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..compiler.problems import Problems
from ..core.base.model import BUILT_IN_KINDS, Game
from ..core.base.names import field_name, slugify, suggestion
from ..errors import UserError
from ..loader import Project, ProjectError
from ..loader.files import FILE_BYTES, read_text
from .amounts import Mark
from .datasworn import import_datasworn, is_datasworn
from .foundry import foundry_tables, is_foundry
from .grids import Grid
from .headers import stacked
from .incoming import Ids, Incoming
from .json_files import json_grid, json_records, parse_json
from .record_rows import Records, records_in
from .records import import_records
from .tables import import_tables, tables_in
from .text_files import delimited_grid, text_grids, unfenced
from .workbooks import workbook_grid

_WORKBOOKS = (".xlsx", ".xlsm")
_DELIMITED = (".csv", ".tsv", ".tab")
_JSON_LINES = (".jsonl", ".ndjson", ".db")
_UNREADABLE = (
    ".xls",
    ".ods",
    ".numbers",
    ".doc",
    ".docx",
    ".odt",
    ".rtf",
    ".pdf",
    ".html",
    ".htm",
    ".xml",
    ".yaml",
    ".yml",
    ".toml",
)


def read_import(
    project: Project,
    path: Path,
    game: str,
    *,
    kind: str | None = None,
    table: str | None = None,
    worksheet: str | None = None,
    roll: str | None = None,
    header: bool | None = None,
    decimal: Mark | None = None,
) -> Incoming:
    incoming, existing = Incoming(), project.games.get(game)
    table = as_id(table, "--table") if table else ""
    content = _content(path)
    if is_datasworn(content):
        return import_datasworn(content, path.name, existing)
    if is_foundry(content):
        if kind:
            raise UserError(f"{path.name} holds Foundry's RollTables. Leave out --kind.")
        import_tables(foundry_tables(content, path.name, incoming), table, roll, existing, incoming)
        return incoming
    if not (kind or table):
        raise UserError("Say what this file holds: --kind KIND for entries, or --table ID.")
    found: list[Grid] | Records
    if content is None or isinstance(content, str):
        found = _grids(path, content or "", worksheet, bool(table), incoming)
    elif table:
        grid, dice = json_grid(content, path.name, incoming)
        found, roll = [grid], roll or dice
    else:
        read = json_records(content, path.name, incoming)
        found = [read] if isinstance(read, Grid) else read
    if header is not None and isinstance(found, list):
        found = [replace(grid, headed=header) for grid in found]
    if table and isinstance(found, list):
        import_tables(tables_in(found, table, incoming), table, roll, existing, incoming)
    else:
        _import_kinds(found, as_id(kind or "", "--kind"), existing, decimal, incoming)
    return incoming


def _import_kinds(
    found: list[Grid] | Records, kind: str, game: Game | None, decimal: Mark | None, into: Incoming
) -> None:
    """The first list of records takes `kind`, and any others add their titles to it."""
    if kind in BUILT_IN_KINDS:
        raise UserError(f'"{kind}" is built in. Choose another kind, or import one --table.')
    fields = game.kinds[kind].fields if game and kind in game.kinds else ()
    known = {field_name(kind), *(field.name for field in fields)}
    first, *others = records_in(found, known, into) if isinstance(found, list) else [found]
    import_records(first, kind, game, decimal, into)
    ids = Ids([kind])
    for records in others:
        own = ids.new(f"{kind} {records.title}")
        into.notes.append(f"The table at {records.places[0]} has other headings, so it is {own}.")
        import_records(records, own, game, decimal, into)


def _content(path: Path) -> Any:
    """A JSON file's list or object, another file's text, or None for a workbook."""
    suffix = path.suffix.lower()
    if not path.is_file():
        raise UserError(f"There is no file {path}.")
    if path.stat().st_size > FILE_BYTES:
        raise UserError(f"The limit for an import is {FILE_BYTES // 10**6} MB.")
    if suffix in _UNREADABLE:
        raise UserError(f"{suffix} files can't be read. Save it as .xlsx, CSV or plain text.")
    if suffix in _WORKBOOKS:
        return None
    text = unfenced(_text(path))
    if suffix in _JSON_LINES:
        text = "[" + ",\n".join(line for line in text.split("\n") if line.strip()) + "]"
    elif suffix != ".json" and not re.match(r'\s*[\[{][\s\[{]*"', text):
        return text
    document = parse_json(text, path.name)
    if not isinstance(document, dict | list):
        raise UserError(f"{path.name} should hold one list of records.")
    return document


def _grids(
    path: Path, text: str, worksheet: str | None, as_table: bool, into: Incoming
) -> list[Grid]:
    suffix, file = path.suffix.lower(), path.name
    if suffix in _WORKBOOKS:
        return stacked(workbook_grid(path, worksheet, into))
    if suffix in _DELIMITED:
        return stacked(delimited_grid(text, file))
    grids = text_grids(text, file, into, as_table=as_table)
    if not worksheet:
        return grids
    chosen = [grid for grid in grids if slugify(grid.title) == slugify(worksheet)]
    if not chosen:
        fix = suggestion(worksheet, [grid.title for grid in grids if grid.title])
        raise UserError(f'{file} has no table under a heading "{worksheet}".{fix}')
    others = (grid for grid in grids if grid not in chosen)
    into.leave_out("other table", (grid.title or grid.at(grid.rows[0]) for grid in others))
    return chosen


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
