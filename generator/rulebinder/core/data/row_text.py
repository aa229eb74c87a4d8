"""A table's result as a tool's value: text to read, whose columns a formula can still reach."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ..base.errors import GapError, ToolError
from ..base.names import field_name
from .records import Record


class RowText(str):
    """`row` finds the row. `rolled` has the totals of the cells that hold nothing but dice.

    `cells` has each cell's text as it came out.
    """

    row: Callable[[], Record]
    rolled: Mapping[str, int]
    cells: Mapping[str, str]

    def __new__(
        cls,
        text: str,
        row: Callable[[], Record],
        rolled: Mapping[str, int],
        cells: Mapping[str, str] = {},
    ) -> RowText:
        rolled_text = super().__new__(cls, text)
        rolled_text.row, rolled_text.rolled, rolled_text.cells = row, rolled, cells
        return rolled_text

    def cell(self, column: str) -> object:
        """Dice that were rolled with the row are the number that the text shows."""
        name = field_name(column)
        is_first = name in ("name", "text") and name not in self.cells
        told = next(iter(self.cells), "") if is_first else name
        try:
            row = self.row()
        except ToolError:
            if told not in self.cells:
                raise
            return self.rolled.get(told, self.cells[told])  # kept from a row that is made of others
        if name in self.rolled:
            return self.rolled[name]
        is_told = told in self.cells and "![[" in str(row.raw.get(told))
        return self.cells[told] if is_told else row[column]

    @property
    def wording(self) -> str:
        """What stands in a sentence: the first column alone, and not the labels of the others."""
        return next(iter(self.cells.values())) if len(self.cells) > 1 else str(self)

    def is_of(self, row: Record) -> bool:
        try:
            return self.row() == row
        except ToolError:
            return False

    @property
    def first_cell(self) -> object:
        """The text itself, if a player typed what is no row."""
        try:
            return self.cell(next(iter(self.row().keys()), "text"))
        except GapError:
            raise
        except ToolError:
            return str(self)
