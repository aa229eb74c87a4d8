"""What Raiders' forms show is what is rolled, and its odds are those of the whole rule."""

from fractions import Fraction

import pytest
from support import our_games, play

from rulebinder.core.tools.perform import inputs_from
from rulebinder.core.tools.request import Request
from rulebinder.core.tools.roller import roller_for


def values(tool, **given):
    return play(f"raiders/{tool}", **given)["values"]


@pytest.mark.parametrize(
    ("given", "dice", "damage"),
    [
        ({"weapon": "303-rifle", "damage": "1d6"}, [6, 6], 16),
        ({"weapon": "303-rifle", "creature": "ghoul", "damage": "1d6+1d2"}, [6, 6], 16),
        ({"damage": "1d4", "distance": 10}, [4], 4),
        ({"weapon": "empty-hands", "damage": "1d6"}, [6], 6),
        ({"weapon": "hotchkiss-gun", "damage": "1d4"}, [4, 1], 4),
    ],
)
def test_a_chosen_weapon_sets_the_damage(given, dice, damage):
    assert values("attack", hit_points="", dice=[10, *dice], **given)["damage_taken"] == damage


def test_wound_follows_full_hit_points():
    blow = {"weapon": "", "skill": 100, "seed": 1, "hit_points": 20}
    assert values("attack", damage=10, **blow)["victim"] == "Minor wound"
    assert values("attack", damage=11, **blow)["victim"] == "Major wound"
    assert values("attack", damage=10, wound=6, **blow)["victim"] == "Major wound"
    hurt = values("attack", damage=10, lost=8, **blow)
    assert (hurt["victim"], hurt["hit_points_left"]) == ("Minor wound", 2)
    assert values("take-damage", damage=10, hit_points=20)["outcome"] == "minor-wound"
    small = {"damage": 5, "hit_points": 8, "dice": [1, 10]}
    assert values("take-damage", **small)["outcome"] == "major-wound"
    assert values("take-damage", damage=4, hit_points=5, full_hit_points=12)["hit_points_left"] == 1


@pytest.mark.parametrize(
    ("tool", "given", "shown"),
    [
        ("horror-check", {"horror": "trench-warfare", "loss": "1d20"}, {"loss": "1d10"}),
        ("horror-check", {"horror": "facing-cthulhu", "score": "61"}, {"rationality": 61}),
        ("attack", {"weapon": "16-gauge-shotgun", "distance": "75"}, {"damage": "1d10"}),
        ("resist-malady", {"grays": "5"}, {"potency": 150}),
        ("resist-malady", {"malady": "major-radiation"}, {"potency": 180}),
        ("study-a-text", {"book": "book-of-eibon", "influence": "7"}, {"influence": 2}),
        ("evoke-an-entity", {"intensity": "7"}, {"offered": 7}),
    ],
)
def test_an_input_shows_what_decides_it(tool, given, shown):
    rules = our_games().rules("raiders")
    decided = inputs_from(roller_for(rules.catalog, Request()), rules.find(tool), given)
    assert {name: decided.value(name) for name in shown} == shown


@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("attack", {"defense_skill": 70}),
        ("attack", {"damage_modifier": "1d4"}),
        ("improvement-roll", {"mentor": 90}),
        ("pact-gift", {"pact": 40, "entity_pow": 90}),
    ],
)
def test_an_input_that_does_not_apply_says_so(tool, given):
    (notice,) = play(f"raiders/{tool}", seed=1, **given)["notices"]
    assert "wasn't used" in notice


@pytest.mark.parametrize(
    ("tool", "given", "of", "value", "chance"),
    [
        ("attack", {"weapon": "", "damage": "1d2", "skill": "10"}, "damage_taken", "2", "11/200"),
        ("attack", {}, "outcome", "hit", "46/100"),
        ("horror-check", {"loss": "8", "type": "cosmic terror"}, "lasts", "8", "1/2"),
        ("search-time", {}, "outcome", "success", "46/100"),
    ],
)
def test_odds_walk_the_whole_rule(tool, given, of, value, chance):
    rules = our_games().rules("raiders")
    odds, _ = rules.odds(rules.find(tool), Request(given), of)
    assert (odds.exact, odds.chances[value]) == (True, Fraction(chance))
