"""A living sheet."""

from __future__ import annotations

from collections.abc import Sequence

from ..tools.request import InRole
from ..wire.sheets import Change, Changed
from .changes import changed_by
from .derive import SheetValues
from .differences import differences


class Sheet(SheetValues, InRole):
    """Read a value with `sheet["name"]`. A sheet never changes: `after` gives a new one."""

    def after(self, changes: Sequence[Change]) -> tuple[Sheet, list[Changed]]:
        """The sheet with these changes made in order, and what then differs."""
        sheet = changed_by(self, changes)
        return sheet, differences(self, sheet)
