"""The ops of `wire.sheets`."""

from ..base.errors import ToolError
from ..wire import sheets as wire
from ..wire.common import GameMessage
from .games import Games


def sheet_kinds(games: Games, asked: GameMessage) -> list[wire.SheetKind]:
    raise ToolError("This game has no sheets.")


def sheet_new(games: Games, asked: wire.NewSheetMessage) -> list[wire.Living]:
    raise ToolError("This game has no sheets.")


def sheet_view(games: Games, asked: wire.SheetMessage) -> wire.Living:
    raise ToolError("This game has no sheets.")


def sheet_change(games: Games, asked: wire.ChangeMessage) -> wire.SheetsChanged:
    raise ToolError("This game has no sheets.")


def sheet_diff(games: Games, asked: wire.DiffMessage) -> list[wire.Changed]:
    raise ToolError("This game has no sheets.")


def sheet_choices(games: Games, asked: wire.ChoicesMessage) -> list[wire.SheetChoice]:
    raise ToolError("This game has no sheets.")
