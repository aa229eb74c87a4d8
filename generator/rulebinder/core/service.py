"""What the page asks of the core. Each message and each answer is JSON."""

from __future__ import annotations

import json
from typing import Any

from . import answers
from .base.errors import GapError, RulesError, ToolError
from .base.model import Entry, Game
from .base.names import suggestion
from .data.amounts import read_value
from .data.catalog import Catalog
from .data.pack import unpack_game
from .dice import roll
from .dice.sources import parse_faces
from .examples import faults
from .reading.modifier import with_modifier
from .rules import Rules
from .tools.form_state import worked_out
from .tools.forms import describe
from .tools.request import Request

Json = dict[str, Any]
_NOTHING = type(None)
# What each op's message holds. A part that may be nothing may also be left out.
_MESSAGES: dict[str, dict[str, tuple[type, ...]]] = {
    "roll": {
        "notation": (str,),
        "seed": (str, int, _NOTHING),
        "dice": (str, _NOTHING),
        "modifier": (str, _NOTHING),
    },
    "form": {"target": (str,), "query": (dict,)},
    "run": {"target": (str,), "query": (dict,)},
    "value": {"text": (str,), "step": (int, _NOTHING), "unit": (str, _NOTHING)},
    "odds": {"target": (str,), "query": (dict,), "of": (str, _NOTHING)},
    "chart": {"notation": (str,), "least": (int, float, _NOTHING)},
    "examples": {"target": (str,)},
}


def _read_message(message: str) -> Json:
    """A stored screen or a link can put anything in a message, so its shape is checked."""
    try:
        asked = json.loads(message)
    except (ValueError, RecursionError):
        raise ToolError("This request is not JSON.") from None
    op = asked.get("op") if isinstance(asked, dict) else None
    if not isinstance(op, str) or op not in _MESSAGES:
        raise ToolError(f'A request needs an "op": one of {", ".join(_MESSAGES)}.')
    for name, types in _MESSAGES[op].items():
        part = asked.get(name)
        texts = part.values() if isinstance(part, dict) else ()
        if not isinstance(part, types) or not all(isinstance(text, str) for text in texts):
            raise ToolError(f'This request is damaged: its "{name}" is missing or malformed.')
    return {name: part for name, part in asked.items() if part is not None}


class Service:
    def __init__(self) -> None:
        self._rules: dict[str, Rules] = {}

    def add_game(self, packed: bytes) -> None:
        game = unpack_game(packed)
        self._rules[game.id] = Rules(Catalog(game, self._game))

    def handle(self, message: str) -> str:
        """`{"ok": ...}` or `{"error": {"message": ...}}`, for `{"op": ..., ...}`."""
        try:
            asked = _read_message(message)
            answer = {"ok": getattr(self, f"_op_{asked['op']}")(asked)}
        except GapError as error:
            needs = describe(self._find(asked)[0].catalog, error.field)
            answer = {"error": answers.error_json(error) | {"needs": needs}}
        except RulesError as error:
            answer = {"error": answers.error_json(error)}
        return json.dumps(answer)

    def _game(self, game_id: str) -> Game | None:
        return self._rules[game_id].game if game_id in self._rules else None

    def _find(self, asked: Json) -> tuple[Rules, Entry]:
        game_id, _, name = asked["target"].partition("/")
        rules = self._rules_of(game_id)
        return rules, rules.find(name)

    def _rules_of(self, game_id: str) -> Rules:
        if game_id not in self._rules:
            hint = suggestion(game_id, self._rules)
            raise ToolError(f'This site has no game "{game_id[:80]}".{hint}')
        return self._rules[game_id]

    def _op_roll(self, asked: Json) -> Json:
        thrown = parse_faces(asked["dice"]) if asked.get("dice") else None
        notation = with_modifier(asked["notation"], asked.get("modifier", ""))
        return roll(notation, seed=asked.get("seed"), dice=thrown).to_json()

    def _op_form(self, asked: Json) -> Json:
        rules, entry = self._find(asked)
        return worked_out(rules.catalog, entry, Request.from_query(asked["query"]))

    def _op_run(self, asked: Json) -> Json:
        rules, entry = self._find(asked)
        return rules.run(entry, Request.from_query(asked["query"]), lenient=True)

    def _op_value(self, asked: Json) -> Json:
        return read_value(asked["text"], asked.get("step", 0), asked.get("unit", ""))

    def _op_odds(self, asked: Json) -> Json:
        rules, entry = self._find(asked)
        request = Request.from_query(asked["query"])
        return answers.odds_json(*rules.odds(entry, request, asked.get("of", "outcome")))

    def _op_chart(self, asked: Json) -> Json:
        return answers.chart(asked["notation"], asked.get("least"))

    def _op_examples(self, asked: Json) -> Json:
        rules = self._rules_of(asked["target"])
        examples = [(entry, one) for entry in rules.game.all_entries() for one in entry.examples]
        found = [f"{e.target}: {fault}" for e, one in examples for fault in faults(rules, e, one)]
        return {"ran": len(examples), "faults": found}
