"""Answers what a page asks. `wire` declares each op's message and its answer."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from . import wire
from .base.errors import GapError, RulesError, ToolError
from .base.model import Entry, Game
from .base.names import suggestion
from .data.amounts import read_value
from .data.catalog import Catalog
from .data.pack import unpack_game
from .dice import roll
from .dice.sources import parse_faces
from .examples import faults
from .messages import read_message
from .reading.modifier import with_modifier
from .results.as_json import fault_json, result_json
from .results.links import link_json, request_in
from .results.odds import chart, odds_json
from .rules import Rules
from .tools.form_state import worked_out
from .tools.forms import describe


class Service:
    """The games that a page has loaded. It holds nothing of the player's."""

    def __init__(self) -> None:
        self._rules: dict[str, Rules] = {}
        self.handlers: dict[str, Callable[[Any], object]] = {
            "roll": self._roll,
            "chart": self._chart,
            "form": self._form,
            "run": self._run,
            "odds": self._odds,
            "link": self._link,
            "value": self._value,
            "examples": self._examples,
        }

    def add_game(self, packed: bytes) -> None:
        game = unpack_game(packed)
        self._rules[game.id] = Rules(Catalog(game, self._game))

    def handle(self, text: str) -> str:
        """`{"ok": ...}` or `{"error": {"message": ...}}`, for `{"op": ..., ...}`."""
        try:
            op, message = read_message(text)
            return json.dumps({"ok": self.handlers[op](message)})
        except RulesError as error:
            fault = fault_json(error)
            if isinstance(error, GapError):
                fault["needs"] = describe(self._find(message)[0].catalog, error.field)
            return json.dumps({"error": fault})

    def _game(self, game_id: str) -> Game | None:
        return self._rules[game_id].game if game_id in self._rules else None

    def _rules_of(self, game_id: str) -> Rules:
        if game_id not in self._rules:
            hint = suggestion(game_id, self._rules)
            raise ToolError(f'This site has no game "{game_id[:80]}".{hint}')
        return self._rules[game_id]

    def _find(self, asked: wire.ToolMessage) -> tuple[Rules, Entry]:
        game_id, _, name = asked["target"].partition("/")
        rules = self._rules_of(game_id)
        return rules, rules.find(name)

    def _roll(self, asked: wire.RollMessage) -> wire.Roll:
        thrown = parse_faces(asked["dice"]) if asked.get("dice") else None
        notation = with_modifier(asked["notation"], asked.get("modifier", ""))
        return roll(notation, seed=asked.get("seed"), dice=thrown).to_json()

    def _chart(self, asked: wire.ChartMessage) -> wire.Chart:
        return chart(asked["notation"], asked.get("least"))

    def _form(self, asked: wire.ToolMessage) -> dict[str, wire.WorkedOut]:
        rules, entry = self._find(asked)
        return worked_out(rules.catalog, entry, request_in(asked))

    def _run(self, asked: wire.ToolMessage) -> wire.Result:
        rules, entry = self._find(asked)
        return result_json(rules.result(entry, request_in(asked), lenient=True))

    def _odds(self, asked: wire.OddsMessage) -> wire.Odds:
        rules, entry = self._find(asked)
        return odds_json(*rules.odds(entry, request_in(asked), asked.get("of", "outcome")))

    def _link(self, asked: wire.ToolMessage) -> wire.Link:
        rules, entry = self._find(asked)
        return link_json(rules.catalog, entry, request_in(asked))

    def _value(self, asked: wire.ValueMessage) -> wire.Reading:
        return read_value(asked["text"], asked.get("step", 0), asked.get("unit", ""))

    def _examples(self, asked: wire.GameMessage) -> wire.ExamplesRun:
        rules = self._rules_of(asked["target"])
        examples = [(entry, one) for entry in rules.game.all_entries() for one in entry.examples]
        found = [f"{e.target}: {fault}" for e, one in examples for fault in faults(rules, e, one)]
        return {"ran": len(examples), "faults": found}
