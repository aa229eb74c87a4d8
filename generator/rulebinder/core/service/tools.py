"""The ops of `wire.tools`."""

from __future__ import annotations

from ..data.amounts import read_value
from ..results.as_json import result_json
from ..results.links import link_json, request_in
from ..results.odds import odds_json
from ..tools.form_state import worked_out
from ..tools.request import Request
from ..wire import tools as wire
from ..wire.common import GameMessage, WorkedOut
from .games import Games


def form(games: Games, asked: wire.ToolMessage) -> dict[str, WorkedOut]:
    rules, entry = games.playable(asked["target"])
    return worked_out(rules.catalog, entry, request_with_roles(games, asked))


def run(games: Games, asked: wire.ToolMessage) -> wire.Result:
    rules, entry = games.playable(asked["target"])
    return result_json(rules.result(entry, request_with_roles(games, asked), lenient=True))


def odds(games: Games, asked: wire.OddsMessage) -> wire.Odds:
    rules, entry = games.playable(asked["target"])
    return odds_json(
        *rules.odds(entry, request_with_roles(games, asked), asked.get("of", "outcome"))
    )


def link(games: Games, asked: wire.ToolMessage) -> wire.Link:
    rules, entry = games.playable(asked["target"])
    return link_json(rules.catalog, entry, request_with_roles(games, asked))


def value(_: Games, asked: wire.ValueMessage) -> wire.Reading:
    return read_value(asked["text"], asked.get("by", 0), asked.get("unit", ""))


def examples(games: Games, asked: GameMessage) -> wire.ExamplesRun:
    from ..examples import faults  # as in `request_with_roles`

    rules = games.rules(asked["target"])
    listed = [(entry, one) for entry in rules.game.all_entries() for one in entry.examples]
    listed = [(entry, one) for entry, one in listed if not one.superseded]
    found = [f"{e.target}: {fault}" for e, one in listed for fault in faults(rules, e, one)]
    return {"ran": len(listed), "faults": found}


def request_with_roles(games: Games, asked: wire.ToolMessage) -> Request:
    if not asked.get("roles"):
        return request_in(asked)
    from ..state.files import open_sheet  # only now, so that a plain roll loads nothing of sheets

    catalog = games.playable(asked["target"])[0].catalog
    roles = {role: open_sheet(catalog, file) for role, file in asked["roles"].items()}
    return request_in(asked)._replace(roles=roles)
