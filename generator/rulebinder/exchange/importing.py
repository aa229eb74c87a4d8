"""`rulebinder import`: recognising a file, and handing it to the right importer."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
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
from .foundry import import_foundry, is_foundry
from .grids import Grid
from .headers import stacked
from .incoming import Ids, Incoming
from .json_files import json_grid, json_records, parse_json
from .nested import Names, in_words, readable, unwrapped
from .phrasing import name_of
from .record_rows import Records, records_in
from .records import import_records
from .reshaping import Shape, records_at, reshaped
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
    more: Sequence[Path] = (),
    kind: str | None = None,
    table: str | None = None,
    worksheet: str | None = None,
    roll: str | None = None,
    header: bool | None = None,
    decimal: Mark | None = None,
    shape: Shape | None = None,
) -> Incoming:
    """`more` are other files of JSON, to be read together with the first."""
    incoming, existing, shape = Incoming(), project.games.get(game), shape or Shape()
    table = as_id(table, "--table") if table else ""
    files = [(one, _content(one)) for one in (path, *more)]
    if shape.records:
        files = [(one, records_at(content, shape.records)) for one, content in files]
    contents = [content for _, content in files]
    if replace(shape, records="") != Shape() and (table or not all(map(_may_be_entries, contents))):
        raise UserError("--field, --drop, --keep and --only shape entries, with --kind.")
    if all(map(is_datasworn, contents)):
        return import_datasworn({one.name: content for one, content in files}, project, game)
    if all(map(is_foundry, contents)):
        if kind:
            raise UserError(f"{path.name} holds Foundry's RollTables. Leave out --kind.")
        return import_foundry(contents, table, roll or "", existing)
    if more:
        _import_together(files, kind, table, _Entries(existing, decimal, shape, incoming))
        return incoming
    if not (kind or table):
        raise UserError("Say what this file holds: --kind KIND for entries, or --table ID.")
    content = contents[0]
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
        return incoming
    entries, kind = _Entries(existing, decimal, shape, incoming), _kind_id(kind or "")
    if isinstance(found, list):
        entries.add_grids(found, kind)
    else:
        entries.add_json({kind: found})
    return incoming


@dataclass
class _Entries:
    game: Game | None
    decimal: Mark | None
    shape: Shape
    into: Incoming

    def add_grids(self, grids: list[Grid], kind: str) -> None:
        """The first list of records takes `kind`, and any others add their titles to it."""
        fields = self.game.kinds[kind].fields if self.game and kind in self.game.kinds else ()
        known = {field_name(kind), *(field.name for field in fields)}
        first, *others = records_in(grids, known, self.into)
        first.values = list(map(in_words, reshaped(first.values, self.shape, self.into)))
        import_records(first, kind, self.game, self.decimal, self.into)
        ids = Ids([kind])
        for records in others:
            own, place = ids.new(f"{kind} {records.title}"), records.places[0]
            self.into.notes.append(f"The table at {place} has other headings, so it is {own}.")
            import_records(records, own, self.game, self.decimal, self.into)

    def add_json(self, by_kind: dict[str, Records]) -> None:
        """A reference becomes a link to any of these kinds, or of those that the game has."""
        shelves = self.game.entries if self.game else {}
        for records in by_kind.values():
            records.values = list(map(unwrapped, reshaped(records.values, self.shape, self.into)))
        names = {kind: Counter(e.name for e in shelf.values()) for kind, shelf in shelves.items()}
        for kind, records in by_kind.items():
            names[kind] = names.get(kind, Counter()) | Counter(map(name_of, records.values))
        known = Names({k: v.elements() for k, v in names.items() if k not in BUILT_IN_KINDS})
        for kind, records in by_kind.items():
            noted = len(self.into.notes)
            records.values = readable(records.values, self.shape, known, self.into)
            import_records(records, kind, self.game, self.decimal, self.into)
            if len(by_kind) > 1:
                self.into.notes[noted:] = [f"{kind}: {note}" for note in self.into.notes[noted:]]


def _import_together(
    files: list[tuple[Path, Any]], kind: str | None, table: str, entries: _Entries
) -> None:
    """Without `kind`, each file's name gives its kind, less the words that all begin with."""
    stems = [slugify(path.stem).split("-") for path, _ in files]
    while all(stem[1:] and stem[0] == stems[0][0] for stem in stems):
        stems = [stem[1:] for stem in stems]
    by_kind: dict[str, Records] = {}
    for (path, content), stem in zip(files, stems, strict=True):
        is_json = isinstance(content, dict | list) and _may_be_entries(content) and not table
        read = json_records(content, path.name, entries.into) if is_json else None
        if not isinstance(read, Records):
            raise UserError(
                f"Import {path.name} by itself. Files go together only if all are Datasworn, "
                "all are Foundry's tables, or all are entries in JSON."
            )
        records = by_kind.setdefault(_kind_id(kind or "-".join(stem)), read)
        if records is not read:
            records.values += read.values
            records.places += read.places
    entries.add_json(by_kind)


def _may_be_entries(content: Any) -> bool:
    return not (is_datasworn(content) or is_foundry(content))


def _kind_id(text: str) -> str:
    if (kind := as_id(text, "--kind")) in BUILT_IN_KINDS:
        raise UserError(f'"{kind}" is built in. Choose another kind, or import one --table.')
    return kind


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
