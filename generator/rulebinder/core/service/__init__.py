"""Answers what a page asks. Each topic of `wire` has a module here, with a function for each op."""

from __future__ import annotations

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from ..base.errors import GapError, RulesError
from ..data.pack import unpack_game
from ..dice import written_in
from ..messages import read_message
from ..results.as_json import fault_json
from ..tools.forms import describe
from ..wire import TOPICS
from . import dice, tools  # noqa: F401 (a first roll needs these, and other topics load when asked)
from .games import Games


class Service:
    """It holds the games that a page has loaded, and nothing of the player's."""

    def __init__(self) -> None:
        self.games = Games()

    def add_game(self, packed: bytes) -> None:
        self.games.add(unpack_game(packed))

    def handle(self, text: str) -> str:
        """`{"ok": ...}` or `{"error": {"message": ...}}`, for `{"op": ..., ...}`."""
        try:
            op, message = read_message(text)
            with written_in(None):
                return json.dumps({"ok": handler_of(op)(self.games, message)})
        except RulesError as error:
            fault = fault_json(error)
            if isinstance(error, GapError):
                catalog = self.games.last_used.catalog
                fault["needs"] = describe(catalog, error.field)
                fault["also"] = [describe(catalog, other) for other in error.others]
                fault["page"] = error.page
            return json.dumps({"error": fault})


def handler_of(op: str) -> Callable[[Games, Any], object]:
    topic = next(topic for topic, ops in TOPICS.items() if op in ops)
    handler: Callable[[Games, Any], object] = getattr(import_module(f"{__name__}.{topic}"), op)
    return handler
