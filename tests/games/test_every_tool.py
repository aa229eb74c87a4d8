"""What holds for every tool and table of every game."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from support import our_games, play

from rulebinder.core import Request

GAMES = list(our_games().games)
# What shows when a link or a blank isn't filled, or Python's own text slips out.
LEFT_OVER = re.compile(r"\[\[|\{\w+\}|\bFraction\(|object at 0x|\['|\bTrue\b|\bFalse\b")


def tools(game, *sorts):
    every = our_games().games[game].entries["tools"].values()
    return [f"{game}/tools/{entry.id}" for entry in every if entry.tool.type in sorts]


def assert_finished(target, result):
    """It is in words for a player, and its link gives it again."""
    assert result["text"], target
    assert not LEFT_OVER.search(result["text"]), (target, result["text"])
    query = dict(parse_qsl(urlsplit(result["link"]).query, keep_blank_values=True))
    game, _, name = target.partition("/")
    rules = our_games().rules(game)
    again = rules.run(rules.find(name), Request.from_query(query))
    assert (again["values"], again["text"]) == (result["values"], result["text"]), target


def test_the_games_have_no_problems():
    assert our_games().problems == []


@pytest.mark.parametrize("game", GAMES)
def test_one_tap_gives_a_result_and_asks_for_no_gap(game):
    tables = our_games().games[game].entries["tables"].values()
    rollable = [f"{game}/tables/{entry.id}" for entry in tables if entry.table.rollable]
    for target in tools(game, "check", "calculator") + rollable:
        for seed in range(5):
            assert_finished(target, play(target, seed=seed))


@pytest.mark.parametrize(
    "target", [target for game in GAMES for target in tools(game, "generator")]
)
def test_keeping_every_field_changes_nothing_and_every_tap_runs(target):
    for seed in range(5):
        made = play(target, seed=seed)
        choices = [field["choice"] for field in made["fields"] if "choice" in field]
        kept = {choice["name"]: choice["typed"] for choice in choices if choice["can_set"]}
        assert play(target, seed=seed, **kept)["values"] == made["values"]
        for field in made["fields"] if seed < 2 else ():
            for tap in (one["tap"] for one in [field, *field.get("lines", ())] if "tap" in one):
                assert_finished(tap["target"], play(tap["target"], seed=1, **tap["inputs"]))
