"""Answers what a page asks. Each topic of `wire` has a module here, with a function for each op."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache
from importlib import import_module

from ..base.errors import GapError, RulesError
from ..base.model import Game
from ..data.pack import Alter, unpack_game
from ..dice import written_in
from ..messages import read_message
from ..results.as_json import fault_json
from ..tools.forms import describe
from ..wire import TOPICS
from . import dice, tools  # noqa: F401 (a first roll needs these, and other topics load when asked)
from .games import Games

_as_json = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode


class Service:
    """It holds the games that a page has loaded, and nothing of the player's."""

    def __init__(self) -> None:
        self.games = Games()
        self._published: dict[str, Game] = {}
        self._alter: Alter | None = None

    def hide_spoilers(self) -> None:
        """In the games that are added from now on."""
        from ..data.withheld import without_spoilers  # few devices need it

        self._alter = without_spoilers

    def add_game(self, packed: bytes) -> None:
        game = unpack_game(packed, None, self._alter)
        self._published[game.id] = game
        self.games.add(game)

    def use_edition(self, game_id: str, pack: str) -> None:
        """Play by the house rules that the press packed, or with no pack by the book again."""
        book = self._published[game_id]
        self.games.add(unpack_game(bytes.fromhex(pack), book, self._alter) if pack else book)

    def handle(self, text: str) -> str:
        """`{"ok": ...}` or `{"error": {"message": ...}}`, for `{"op": ..., ...}`."""
        try:
            op, message = read_message(text)
            with written_in(None):
                return _as_json({"ok": handler_of(op)(self.games, message)})
        except RulesError as error:
            fault = fault_json(error)
            if isinstance(error, GapError):
                catalog = self.games.last_used.catalog
                fault["needs"] = describe(catalog, error.field)
                fault["also"] = [describe(catalog, other) for other in error.others]
                fault["page"] = error.page
            return _as_json({"error": fault})


@cache
def handler_of(op: str) -> Callable[[Games, object], object]:
    topic = next(topic for topic, ops in TOPICS.items() if op in ops)
    handler: Callable[[Games, object], object] = getattr(import_module(f"{__name__}.{topic}"), op)
    return handler
