"""Rows of cells, whatever file they came from."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..errors import UserError

MOST_CELLS = 3_000_000
MOST_COLUMNS = 500
_WIDE_NUMBER = re.compile("[０-９．，＋－ 0-9.,+-]+")
_EVEN = str.maketrans("\xa0", " ", "\u200b\ufeff\xad")


class Exact(str):
    """A number that its file stored as one, so that a point in it is a decimal point."""


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def quoted(self) -> str:
        return f'line {self.line} ("{", ".join(self.filled)[:60]}")'


@dataclass
class Grid:
    file: str
    rows: list[Row]
    letters: list[str]  # each column's, as a spreadsheet shows them
    title: str = ""
    headed: bool | None = None  # whether there is a header, if the format or the user says
    separator: str = ""
    is_markdown: bool = False

    def at(self, row: Row) -> str:
        return f"{self.file}:{row.line}"


def tidied(file: str, rows: Iterable[tuple[int, list[str]]]) -> Grid:
    """Without stray spaces, empty rows or empty columns, and with every row as wide."""
    stripped = (Row(line, [_stripped(cell) for cell in cells]) for line, cells in rows)
    kept = [row for row in stripped if any(row.cells)]
    used = sorted({at for row in kept for at, cell in enumerate(row.cells) if cell})
    if len(used) > MOST_COLUMNS or len(used) * len(kept) > MOST_CELLS:
        raise UserError(f"The limits are {MOST_COLUMNS} columns and {MOST_CELLS:,} cells.")
    if not kept:
        raise UserError(f"{file} has no rows.")
    even = [
        Row(line, [cells[at] if at < len(cells) else "" for at in used]) for line, cells in kept
    ]
    return Grid(file, even, [_letters(at) for at in used])


def _stripped(cell: str) -> str:
    if isinstance(cell, Exact):
        return cell
    if cell.isascii():
        return cell.strip()
    narrow = unicodedata.normalize("NFKC", cell) if _WIDE_NUMBER.fullmatch(cell) else cell
    return evened(narrow).strip()


def evened(text: str) -> str:
    """One spelling for what looks alike: accents and spaces."""
    return unicodedata.normalize("NFC", text).translate(_EVEN)


def _letters(column: int) -> str:
    """A, then Z and AA. The press reads pasted tables too, and has no openpyxl."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
