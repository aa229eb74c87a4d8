"""What the page asks of the core. Each message and each answer is JSON."""

from __future__ import annotations

import json
from fractions import Fraction
from typing import Any

from . import answers
from .catalog import Catalog
from .chance import parse_faces
from .dice import odds, parse, roll, wording
from .edited import read_value
from .errors import GapError, RulesError
from .model import Entry, Game
from .numerals import percent
from .pack import unpack_game
from .tools.examples import faults
from .tools.forms import describe
from .tools.request import Request
from .tools.rules import Rules

Json = dict[str, Any]


class Service:
    def __init__(self) -> None:
        self._rules: dict[str, Rules] = {}

    def add_game(self, packed: bytes) -> None:
        game = unpack_game(packed)
        self._rules[game.id] = Rules(Catalog(game, self._game))

    def handle(self, message: str) -> str:
        """`{"ok": ...}` or `{"error": {"message": ...}}`, for `{"op": ..., ...}`."""
        asked = json.loads(message)
        try:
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
        return self._rules[game_id], self._rules[game_id].find(name)

    def _op_roll(self, asked: Json) -> Json:
        thrown = parse_faces(asked["dice"]) if asked.get("dice") else None
        return roll(asked["notation"], seed=asked["seed"], dice=thrown).to_json()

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
        """For each total: the chance of exactly it and of at least it, as shares and as words."""
        chances = odds(asked["notation"])
        expression = parse(asked["notation"])
        totals, at_least = [], Fraction(1)
        for total, chance in chances.items():
            totals.append(
                [total, float(chance), float(at_least), percent(chance), percent(at_least)]
            )
            at_least -= chance
        wanted = asked.get("least")
        reached = sum(
            (p for n, p in chances.items() if wanted is not None and n >= wanted), Fraction()
        )
        return {
            "notation": wording.notation(expression.root),
            "totals": totals,
            "mean": sum(total * float(chance) for total, chance in chances.items()),
            "explodes": expression.explodes,
            "least": {"percent": percent(reached), "fraction": str(reached)},
        }

    def _op_examples(self, asked: Json) -> Json:
        rules = self._rules[asked["target"]]
        examples = [(entry, one) for entry in rules.game.all_entries() for one in entry.examples]
        found = [f"{e.target}: {fault}" for e, one in examples for fault in faults(rules, e, one)]
        return {"ran": len(examples), "faults": found}
