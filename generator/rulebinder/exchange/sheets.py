"""Rows of cells, from CSV, TSV, xlsx, or a table pasted as Markdown."""

from __future__ import annotations

import csv
import datetime
import io
import re
import zipfile
from collections import Counter
from pathlib import Path
from typing import Any

import openpyxl

from ..core.names import slugify, suggestion
from ..errors import UserError
from ..loader.files import FILE_BYTES

MOST_CELLS = 3_000_000
MOST_COLUMNS = 500
_UNPACKED_BYTES = 10 * FILE_BYTES
_DECIMAL = re.compile(r"[-+]?(?:[0-9]+([.,])(?:[0-9]{1,2}|[0-9]{4,})|0([.,])[0-9]+)")
_GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
# A row's line in its file, and its cells.
Rows = list[tuple[int, list[str]]]


def delimited_rows(text: str, name: str) -> Rows:
    csv.field_size_limit(FILE_BYTES)
    stated = re.match(r"sep=(.)\r?\n", text)
    separator = stated[1] if stated else max("\t;,|", key=lambda one: _fit(text, one))
    text = "\n" + text[stated.end() :] if stated else text
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{name}:{line}: a quote in this row isn't closed properly.") from error
    rows = tidied(rows, name)
    return _with_decimal_points(rows, name) if separator == ";" else rows


def _with_decimal_points(rows: Rows, name: str) -> Rows:
    """Semicolons often come with 1,5 for one and a half, and then 1.200 is twelve hundred."""
    cells = [(line, cell) for line, row in rows for cell in row]
    marks = {found[1] or found[2] for _, cell in cells if (found := _DECIMAL.fullmatch(cell))}
    unclear = next(((line, cell) for line, cell in cells if _GROUPED.fullmatch(cell)), None)
    if unclear and len(marks) != 1:
        raise UserError(
            f"{name}:{unclear[0]}: {unclear[1]} could be a decimal or a number of thousands. "
            "Write thousands with no separator, and decimals with other than three places."
        )

    def pointed(cell: str) -> str:
        is_number = re.fullmatch(r"[-+]?([0-9]+|[0-9]{1,3}(\.[0-9]{3})+)(,[0-9]+)?", cell)
        return cell.replace(".", "").replace(",", ".") if is_number and "," in marks else cell

    return [(line, [pointed(cell) for cell in row]) for line, row in rows]


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How many of the first rows this separator cuts into one same number of cells."""
    rows = csv.reader(io.StringIO(text[:100_000]), delimiter=separator, skipinitialspace=True)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, separator == ","))


def markdown_rows(text: str, name: str) -> Rows:
    """Empty if the text has no table with bars."""
    rows = []
    for line, written in enumerate(text.split("\n"), 1):
        if "|" in written and not re.fullmatch(r"[\s|:-]+", written):
            cells = re.split(r"(?<!\\)\|", re.sub(r"^\s*\||(?<!\\)\|\s*$", "", written))
            rows.append((line, [cell.replace("\\|", "|") for cell in cells]))
    return tidied(rows, name) if len(rows) > 1 else []


def workbook_rows(path: Path, wanted: str | None) -> Rows:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(item.file_size for item in archive.infolist()) > _UNPACKED_BYTES:
                raise UserError(
                    f"The limit for a workbook is {_UNPACKED_BYTES // 10**6} MB unpacked."
                )
        values, formulas = (_sheets(path, data_only) for data_only in (True, False))
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise UserError(f"{path.name} isn't a workbook. Save it again as .xlsx or CSV.") from error
    filled = [title for title, rows in formulas.items() if any(map(any, rows))]
    chosen = [title for title in filled if wanted is None or slugify(title) == slugify(wanted)]
    if len(chosen) != 1 and filled:
        fix = suggestion(wanted or "", filled)
        raise UserError(f"Say which sheet of {path.name} to read, with --sheet.{fix}")
    rows: Rows = []
    for title in chosen:
        for line, (cells, written) in enumerate(
            zip(values[title], formulas[title], strict=True), 1
        ):
            if any(
                a is None and str(b).startswith("=") for a, b in zip(cells, written, strict=True)
            ):
                raise UserError(
                    f"{path.name}:{line}: a formula here has no saved result. "
                    "Open the workbook in a spreadsheet program, and save it."
                )
            rows.append((line, [_cell_text(cell) for cell in cells]))
    return tidied(rows, path.name)


def _sheets(path: Path, data_only: bool) -> dict[str, list[tuple[Any, ...]]]:
    sheets: dict[str, list[tuple[Any, ...]]] = {}
    cells = 0
    with path.open("rb") as file:
        for sheet in openpyxl.load_workbook(file, read_only=True, data_only=data_only).worksheets:
            sheet.reset_dimensions()  # some programs state a wrong size
            for row in sheet.iter_rows(values_only=True):
                cells += len(row) + 1
                if cells > MOST_CELLS:
                    raise UserError(f"The limit for an import is {MOST_CELLS:,} cells.")
                sheets.setdefault(sheet.title, []).append(row)
    return sheets


def _cell_text(cell: Any) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.datetime):
        return cell.isoformat(" ").removesuffix(" 00:00:00")
    return "" if cell is None else str(cell)


def tidied(rows: Rows, name: str) -> Rows:
    """Without stray spaces, empty rows or empty columns, and with every row as wide."""
    stripped = [
        (line, [cell.replace("\xa0", " ").strip() for cell in cells]) for line, cells in rows
    ]
    kept = [
        (line, cells) for line, cells in stripped if any(cells) and not cells[0].startswith("```")
    ]
    used = sorted({at for _, cells in kept for at, cell in enumerate(cells) if cell})
    if len(used) > MOST_COLUMNS or len(used) * len(kept) > MOST_CELLS:
        raise UserError(f"The limits are {MOST_COLUMNS} columns and {MOST_CELLS:,} cells.")
    if not kept:
        raise UserError(f"{name} has no rows.")
    return [(line, [cells[at] if at < len(cells) else "" for at in used]) for line, cells in kept]
