"""The ops of `wire.sheets`."""

from __future__ import annotations

from ..base import limits
from ..base.model import TOOLS
from ..reading.scalars import read_count
from ..results.links import request_in
from ..state.changes import apply
from ..state.choices import choices
from ..state.differences import differences
from ..state.files import checked_file, open_sheet, require_small
from ..state.making import new_sheets
from ..state.sheet import Sheet
from ..state.view import living
from ..wire import sheets as wire
from ..wire.common import GameMessage
from .games import Games


def opened(games: Games, data: object) -> Sheet:
    return open_sheet(games.rules(checked_file(data)["game"]).catalog, data)


def sheet_kinds(games: Games, asked: GameMessage) -> list[wire.SheetKind]:
    game = games.rules(asked["target"]).game
    return [
        {
            "id": kind.id,
            "label": kind.label,
            "target": f"{game.id}/{kind.id}",
            "generators": [
                {"target": f"{game.id}/{TOOLS}/{tool}", "name": name}
                for tool, name in kind.generators
            ],
            "entry_kinds": list(kind.sources),
        }
        for kind in game.sheets.values()
    ]


def sheet_new(games: Games, asked: wire.NewSheetMessage) -> list[wire.Living]:
    game_id, _, name = asked["target"].partition("/")
    request = request_in(
        {"target": name, "query": asked.get("query", {}), "request": asked.get("request", {})}
    )
    made = new_sheets(
        games.rules(game_id),
        name,
        request,
        read_count(limits.NEW_SHEETS, asked.get("count", "1")),
        seed=asked["seed"],
        taken=asked.get("taken", ()),
        lenient=True,
    )
    return [living(sheet) for sheet in made]


def sheet_view(games: Games, asked: wire.SheetMessage) -> wire.Living:
    return living(opened(games, asked["sheet"]))


def sheet_change(games: Games, asked: wire.ChangeMessage) -> wire.SheetsChanged:
    named = {change["sheet"] for change in asked["changes"]}
    sheets = {file["id"]: opened(games, file) for file in asked["sheets"] if file["id"] in named}
    after, changed = apply(sheets, asked["changes"])
    for sheet in after.values():
        require_small(sheet.file)
    return {"sheets": [living(sheet) for sheet in after.values()], "changed": changed}


def sheet_diff(games: Games, asked: wire.DiffMessage) -> list[wire.Changed]:
    return differences(opened(games, asked["before"]), opened(games, asked["after"]))


def sheet_choices(games: Games, asked: wire.ChoicesMessage) -> list[wire.SheetChoice]:
    return choices(opened(games, asked["sheet"]), tuple(asked["path"]), asked["words"])
