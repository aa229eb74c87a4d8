"""What a player keeps of a game in play: living sheets, and the fights that they are in."""

from .files import open_sheet
from .making import new_sheets
from .sheet import Sheet
from .summary import sheet_json

__all__ = ["Sheet", "new_sheets", "open_sheet", "sheet_json"]
