"""Keeping a field changes nothing else, and rerolling one moves only what comes after it."""

import random

import pytest
from support import our_games

from rulebinder.core.base.errors import GapError
from rulebinder.core.tools.request import Request

GENERATORS = [
    f"{game.id}/{entry.id}"
    for game in our_games().games.values()
    for entry in game.entries["tools"].values()
    if entry.tool.type == "generator"
]


def sheet(target, query):
    game, _, name = target.partition("/")
    rules = our_games().rules(game)
    return rules.run(rules.find(name), Request.from_query(query), lenient=True)


def keepable(result):
    choices = (field["choice"] for field in result["fields"] if "choice" in field)
    return {choice["name"]: choice["typed"] for choice in choices if choice["can_set"]}


def seen(result):
    """All that a player reads, stand-in marks and working included."""
    return result["values"], result["text"], result["steps"]


@pytest.mark.parametrize("target", GENERATORS)
def test_keeping_any_field_changes_nothing(target):
    made = sheet(target, {"seed": "s1"})
    for name, text in keepable(made).items():
        assert seen(sheet(target, {"seed": "s1", name: text})) == seen(made), name


@pytest.mark.parametrize("target", GENERATORS)
def test_a_session_of_keeps_rerolls_and_new_seeds(target):
    chance = random.Random(target)
    now = sheet(target, {"seed": "start"})
    for turn in range(1, 7):
        free = [name for name in keepable(now) if name not in now["query"]]
        if len(free) < 2:
            break
        kept, rerolled = chance.sample(free, 2)
        keep = {kept: keepable(now)[kept]}
        before, now = now, sheet(target, now["query"] | keep)
        assert seen(now) == seen(before), kept

        rerolls = f"{now['query'].get('_reroll', '')},{rerolled}.{turn}"
        step = {"seed": f"seed{turn}"} if turn % 3 == 0 else {"_reroll": rerolls}
        try:
            now = sheet(target, now["query"] | step)
        except GapError:
            break
        assert kept in now["refused"] or keepable(now).get(kept, keep[kept]) == keep[kept]
        assert sheet(target, now["query"])["values"] == now["values"]


@pytest.mark.parametrize("target", GENERATORS)
def test_a_reroll_moves_nothing_that_was_decided_before_it(target):
    made = sheet(target, {"seed": "s2"})
    order, fields = list(made["values"]), sorted(keepable(made))
    for name in random.Random(target).sample(fields, min(6, len(fields))):
        now = sheet(target, {"seed": "s2", "_reroll": f"{name}.1"})["values"]
        same = order if now[name] == made["values"][name] else order[: order.index(name)]
        assert {key: now[key] for key in same} == {key: made["values"][key] for key in same}, name


@pytest.mark.parametrize(
    ("target", "kept", "rerolled"),
    [
        ("mythus/prime-persona", "physical", "net_worth"),
        ("mythus/heroic-persona", "trait", "handedness"),
        ("mythus/other-persona", "power", "joss"),
        ("mythus/other-persona", "sec", "joss"),
    ],
)
def test_a_reroll_is_the_same_with_another_field_kept(target, kept, rerolled):
    for seed in ("s1", "s2", "s3"):
        free = sheet(target, {"seed": seed, "_reroll": f"{rerolled}.1"})
        assert rerolled in free["values"]
        keep = {name: text for name, text in keepable(free).items() if name == kept}
        assert seen(sheet(target, free["query"] | keep)) == seen(free)


def test_a_kept_field_that_a_new_sheet_cannot_have_is_explained():
    keep = {
        "bonus_mental": keepable(sheet("mythus/heroic-persona", {"seed": "s1"}))["bonus_mental"]
    }
    made = [sheet("mythus/heroic-persona", {"seed": f"n{n}"} | keep) for n in range(6)]
    for one in made:
        assert ("bonus_mental" in one["refused"]) != (keep.items() <= keepable(one).items())
