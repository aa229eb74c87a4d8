"""A grid from one worksheet of an xlsx workbook, as its writer sees it."""

from __future__ import annotations

import re
import warnings
import zipfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.worksheet.worksheet import Worksheet

from ..core.base.names import slugify, suggestion
from ..errors import UserError
from ..loader.files import FILE_BYTES
from .cell_formats import as_shown
from .grids import MOST_CELLS, MOST_COLUMNS, Grid, tidied
from .incoming import Incoming

_UNPACKED_BYTES = 10 * FILE_BYTES
_CELL = re.compile(rb"<(?:\w+:)?c[ >]")
_SPREAD = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?\bref=["'](\w+:\w+)""")
# By row and column, each from 1.
_Texts = dict[tuple[int, int], str]


def workbook_grid(path: Path, wanted: str | None, incoming: Incoming) -> Grid:
    try:
        _check_size(path)
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            results, formulas = (
                openpyxl.load_workbook(file, data_only=data_only) for data_only in (True, False)
            )
    except UserError:
        raise
    except Exception as error:  # a damaged part fails in whatever way its parser does
        raise UserError(f"{path.name} isn't a workbook. Save it again as .xlsx or CSV.") from error
    written = _chosen(formulas.worksheets, wanted, path.name, incoming)
    worksheet = results[written.title]
    rows, columns = _hidden(worksheet)
    texts: _Texts = {}
    for place, cell in _cells(worksheet).items():
        if cell.value is not None:
            texts[place] = as_shown(cell.value, cell.number_format)
        # A formula that gave an empty text is saved with the type of text.
        elif _cells(written)[place].data_type == "f" and cell.data_type == "n":
            if cell.row not in rows and cell.column not in columns:
                raise UserError(
                    f"{path.name}:{cell.row}: the formula in {cell.coordinate} has no saved "
                    "result. Open the workbook in a spreadsheet program, and save it."
                )
    unseen = (cell for at, cell in _cells(worksheet).items() if texts.get(at) == "" and cell.value)
    incoming.leave_out("cell", (cell.coordinate for cell in unseen), " that a format hides")
    _fill_merged(worksheet, texts)
    incoming.leave_out("hidden row", sorted({row for row, _ in texts} & rows))
    hidden = sorted({column for _, column in texts} & columns)
    incoming.leave_out("hidden column", (_column_name(column, texts) for column in hidden))
    cells = _cells(worksheet).values()
    incoming.leave_out("comment", (cell.coordinate for cell in cells if cell.comment), " on cells")
    links = (cell.coordinate for cell in cells if cell.hyperlink)
    incoming.leave_out("link", links, " from cells, whose words are kept")
    shown = {at: text for at, text in texts.items() if at[0] not in rows and at[1] not in columns}
    return replace(tidied(path.name, _as_rows(shown)), separator="\t")


def _check_size(path: Path) -> None:
    """openpyxl makes an object for each cell, and for each place in a merged or linked range."""
    with zipfile.ZipFile(path) as archive:
        if sum(item.file_size for item in archive.infolist()) > _UNPACKED_BYTES:
            raise UserError(f"The limit for a workbook is {_UNPACKED_BYTES // 10**6} MB unpacked.")
        cells = 0
        for part in map(archive.read, archive.namelist()):
            cells += sum(1 for _ in _CELL.finditer(part))
            for spread in _SPREAD.findall(part):
                left, top, right, bottom = (n or 0 for n in range_boundaries(spread.decode()))
                cells += (abs(right - left) + 1) * (abs(bottom - top) + 1)
    if cells > MOST_CELLS:
        raise UserError(f"The limit for an import is {MOST_CELLS:,} cells.")


def _cells(worksheet: Any) -> dict[tuple[int, int], Any]:
    """Those that the file holds. The public ways make every cell up to the farthest styled one."""
    cells: dict[tuple[int, int], Any] = worksheet._cells
    return cells


def _chosen(worksheets: list[Any], wanted: str | None, file: str, incoming: Incoming) -> Any:
    filled = [s for s in worksheets if any(cell.value is not None for cell in _cells(s).values())]
    visible = [worksheet for worksheet in filled if worksheet.sheet_state == "visible"]
    chosen = [s for s in filled if slugify(s.title) == slugify(wanted)] if wanted else visible
    chosen = [worksheet for worksheet in chosen if worksheet.title == wanted] or chosen
    if not filled:
        raise UserError(f"{file} has no rows.")
    if len(chosen) != 1:
        fix = suggestion(wanted or "", [worksheet.title for worksheet in visible or filled])
        raise UserError(f"Say which worksheet of {file} to read, with --sheet.{fix}")
    others = [worksheet for worksheet in filled if worksheet not in chosen]
    incoming.leave_out(
        "hidden worksheet", (worksheet.title for worksheet in others if worksheet not in visible)
    )
    incoming.leave_out(
        "other worksheet", (worksheet.title for worksheet in others if worksheet in visible)
    )
    return chosen[0]


def _hidden(worksheet: Worksheet) -> tuple[set[int], set[int]]:
    rows = {at for at, row in worksheet.row_dimensions.items() if row.hidden or row.height == 0}
    columns = {
        at
        for run in worksheet.column_dimensions.values()
        if run.hidden or run.width == 0
        for at in range(run.min or 0, min(run.max or 0, 20_000) + 1)
    }
    return rows, columns


def _column_name(column: int, texts: _Texts) -> str:
    """By its letter alone, unless it has a heading in one of the first rows."""
    heading = next((texts[row, column] for row in range(1, 6) if (row, column) in texts), "")
    return get_column_letter(column) + (f" ({heading[:40]})" if heading else "")


def _fill_merged(worksheet: Worksheet, texts: _Texts) -> None:
    """A merged cell's value is that of every place it covers, unless it is a title across rows."""
    first_column = min((column for _, column in texts), default=1)
    for merged in worksheet.merged_cells.ranges:
        is_title = merged.min_col == first_column < merged.max_col
        if (text := texts.get((merged.min_row, merged.min_col))) and not is_title:
            texts |= dict.fromkeys(merged.cells, text)


def _as_rows(texts: _Texts) -> list[tuple[int, list[str]]]:
    lines = sorted({row for row, _ in texts})
    width = max((column for _, column in texts), default=0)
    if width * len(lines) > MOST_CELLS:
        raise UserError(f"The limits are {MOST_COLUMNS} columns and {MOST_CELLS:,} cells.")
    return [(row, [texts.get((row, at), "") for at in range(1, width + 1)]) for row in lines]
