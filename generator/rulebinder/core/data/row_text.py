"""A table's result as a tool's value: text to read, whose columns a formula can still reach."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from ..base.errors import GapError, ToolError
from ..base.names import field_name
from .records import Record


class RowText(str):
    """`row` finds the row. `rolled` has the totals of the cells that hold nothing but dice."""

    row: Callable[[], Record]
    rolled: Mapping[str, int]

    def __new__(cls, text: str, row: Callable[[], Record], rolled: Mapping[str, int]) -> RowText:
        rolled_text = super().__new__(cls, text)
        rolled_text.row, rolled_text.rolled = row, rolled
        return rolled_text

    def cell(self, column: str) -> Any:
        """Dice that were rolled with the row are the number that the text shows."""
        row, name = self.row(), field_name(column)
        return self.rolled[name] if name in self.rolled else row[column]

    @property
    def first_cell(self) -> Any:
        """The text itself, if a player typed what is no row."""
        try:
            return self.cell(next(iter(self.row().keys()), "text"))
        except GapError:
            raise
        except ToolError:
            return str(self)
