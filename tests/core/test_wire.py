"""The messages between a page and the core."""

import json
from typing import get_type_hints

import pytest
from support import REPOSITORY

from rulebinder.core.data.pack import pack_game
from rulebinder.core.messages import fits
from rulebinder.core.service import Service, handler_of
from rulebinder.core.tools.form_state import form_of
from rulebinder.core.wire import OPS, Form
from rulebinder.runtime.wire_types import declarations

AMBUSH = """
    tools:
      ambush:
        name: Ambush
        type: generator
        inputs:
          night: {type: flag, default: "true"}
          moods: {type: "list of choice of Very Calm, Angry", optional: yes}
          dark: {type: flag, follows: night}
        values:
          size: 1d100
          reach: 1d100
"""


def asker(game):
    service = Service()
    service.add_game(pack_game(game))

    def ask(op, **message):
        answer = json.loads(service.handle(json.dumps({"op": op, **message})))
        assert "ok" in answer, answer
        assert fits(answer["ok"], OPS[op].answer), answer
        return answer["ok"]

    return ask


def test_the_pages_types_are_up_to_date():
    saved = (REPOSITORY / "site_templates/js/wire.d.ts").read_text(encoding="utf-8")
    assert saved == declarations() + "\n", "Run `make types`."


def test_each_op_has_a_handler_of_its_types():
    handled = {op: tuple(get_type_hints(handler_of(op)).values())[1:] for op in OPS}
    assert handled == OPS


def test_every_answer_is_as_declared(marsh):
    ask = asker(marsh.games["marsh"])
    for entry in marsh.games["marsh"].all_entries():
        if entry.tool or (entry.table and entry.table.rollable):
            assert fits(json.loads(json.dumps(form_of(marsh.rules("marsh").catalog, entry))), Form)
            ask("form", target=entry.target)
    for name in ("wade", "stranger"):
        assert ask("run", target=f"marsh/{name}", request={"seed": "a"})["summary"]
    assert sum(ask("odds", target="marsh/tools/wade")["shares"].values()) == pytest.approx(1)
    assert ask("roll", notation="(d4)d6+1 <= 9", seed="a")["test"]
    assert ask("value", text="$5", by=1)["number"] == 6
    assert ask("examples", target="marsh")["faults"] == []
    assert ask("notations", text="d4; d6\n\n d8 # up; down") == ["d4", "d6", "d8 # up; down"]
    assert ask("chart", notation="d4", least="")["totals"][1] == {
        "total": 2,
        "exactly": {"share": 0.25, "percent": "25%"},
        "at_least": {"share": 0.75, "percent": "75%"},
    }


def test_a_request_travels_as_structure_and_as_a_link(load):
    ask, target = asker(load(AMBUSH).checked().games["test"]), "test/tools/ambush"
    query = {"night": "ON", "moods": "angry; Very Calm", "size": "7", "_reroll": "reach.2"}
    result = ask("run", target=target, query=query, request={"seed": "a"})
    request = result["request"]
    assert request["inputs"] == {"night": True, "moods": ["angry", "very-calm"]}
    assert (request["fields"], request["set_fields"]) == ({"size": "7"}, ["size"])
    assert request["rerolls"] == {"reach": 2}
    assert ask("run", target=target, request=request)["values"] == result["values"]
    linked = ask("link", target=target, request=request)["query"]
    assert ask("link", target=target, query=linked)["request"] == request | {"version": 1}
    assert (
        ask("form", target=target, request={"inputs": {"night": False}})["dark"]["given"] is False
    )


@pytest.mark.parametrize("part", [[], {"rerolls": {"a": "1"}}, {"inputs": {"a": [1]}}])
def test_a_malformed_request_is_refused(part):
    message = json.dumps({"op": "run", "target": "marsh/tools/wade", "request": part})
    assert (
        '"request" is missing or malformed'
        in json.loads(Service().handle(message))["error"]["message"]
    )
