"""A Mythus result rests only on what was given, and its odds are those of what is rolled."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from support import entries, our_games, play

from rulebinder.core import RulesError
from rulebinder.core.base.errors import InputError
from rulebinder.core.tools.request import Request

VERDICTS = {"taken", "total", "state", "knocked_out"}


def tapped(tool, dice, **inputs):
    rules = our_games().rules("mythus")
    given = {name: str(value) for name, value in inputs.items()}
    return rules.run(rules.find(tool), Request(given, dice=tuple(dice), tap=True))


def chances(tool, of="outcome", **inputs):
    rules = our_games().rules("mythus")
    given = {name: str(value) for name, value in inputs.items()}
    odds, _ = rules.odds(rules.find(tool), Request(given), of)
    assert odds.exact
    return odds.chances


@pytest.mark.parametrize("kind", ["cutting", "impact", "stunning"])
def test_a_tapped_attack_gives_the_damage_and_no_verdict(kind):
    result = tapped("quick-attack", [30, 5], bac=50, damage=90, damage_type=kind)
    assert result["values"]["gross"] == 360
    assert not VERDICTS & result["values"].keys()
    assert "armor" in result["text"].splitlines()[0]


def test_a_personas_tapped_weapon_gives_no_verdict():
    blow = {"weapon": "sword-long", "steep": 55, "pmpow": 18, "senses": 60}
    values = tapped("lethal-attack", [1, 5], **blow)["values"]
    assert values["gross"] == 136
    assert not VERDICTS & values.keys()


def test_a_stat_blocks_attack_rolls_its_damage():
    assert tapped("creature-hit", [30, 30, 4], bac=50, damage="1d6")["values"]["gross"] == 8
    assert tapped("creature-hit", [30, 30], bac=50, damage="varies")["values"]["multiplier"] == 2


def test_armor_without_a_physical_trait_gives_only_the_damage_taken():
    values = play("mythus/quick-attack", damage=99, armor_points=9, physical="", dice=[30, 90])[
        "values"
    ]
    assert VERDICTS & values.keys() == {"taken"}


def test_only_armor_points_stop_an_impact():
    blow = {"damage": 20, "damage_type": "impact", "dice": [30, 90]}
    assert play("mythus/quick-attack", armor="full chain mail", **blow)["values"]["taken"] == 20
    assert play("mythus/quick-attack", armor_points=5, **blow)["values"]["taken"] == 15


@pytest.mark.parametrize(
    ("tool", "given", "asked"),
    [
        ("shock-roll", {"modifier": 10}, "pmcap"),
        ("catch-a-disease", {"contagiousness": 50}, "category"),
        ("initiative", {"speed": 10}, "weapon"),
        ("quick-attack", {"bac": 45}, "damage"),
    ],
)
def test_a_tap_asks_for_someones_figure(tool, given, asked):
    with pytest.raises(InputError) as raised:
        tapped(tool, [], **given)
    assert raised.value.name == asked


def test_a_castings_page_has_one_steep_and_its_own_grade():
    tools = entries("mythus", "tools")
    steeps = {
        (field.label, field.type, field.personal)
        for tool in (
            "casting-calculator",
            "casting-roll",
            "scrying-through-walls",
            "baraka-reservoir",
        )
        for field in tools[tool].tool.inputs
        if field.name == "steep"
    }
    assert len(steeps) == 1
    for casting in entries("mythus", "castings").values():
        assert f"casting-roll|casting={casting.id}]]" in casting.text


def test_an_input_that_plays_no_part_is_named():
    result = play("mythus/ks-roll", difficulty="easy", foe_steep=30, seed=1)
    assert result["values"]["chance"] < 90
    assert "Difficulty" in result["notices"][0]


@pytest.mark.parametrize(
    ("tool", "given", "meant"),
    [
        ("heka-pool", {"scores": "MMCp 18"}, "MMCap"),
        ("heka-pool", {"areas": "Magik 18"}, "Magick"),
        ("prime-initiative", {"fighters": "Jakob, Cristof", "dazed": "Jacob"}, "Jakob"),
        ("heroic-persona", {"attributes": "MRCpa 18"}, "MRCap"),
        ("creature-generator", {"creature": "human", "attributes": "PMPwo 9"}, "PMPow"),
    ],
)
def test_a_misspelt_name_gets_a_suggestion(tool, given, meant):
    with pytest.raises(RulesError, match=f'Did you mean .*"{meant}"'):
        play(f"mythus/{tool}", seed=1, **given)


def test_the_bank_is_never_more_than_net_worth():
    persona = play("mythus/heroic-persona", seed="f20")["values"]
    assert persona["bank"] == persona["net_worth"]
    for seed in range(20):
        assert (
            play("mythus/starting-wealth", sec=7, bank=190000, seed=seed)["values"]["net_worth"]
            >= 190000
        )


def test_the_odds_of_damage_are_counted_through_the_whole_rule():
    taken = chances("creature-hit", of="gross", bac=20, damage=1)
    assert taken["4"] == Fraction(20, 100) * Fraction(10, 100)
    assert chances("insanity-check", of="points")["4"] > 0


@pytest.mark.parametrize("no_ties", ["no", "yes"])
def test_the_odds_of_a_contest_are_those_of_its_rolls(no_ties):
    sides = {"steep": 54, "foe_steep": 63, "shift": 1, "foe_shift": 2}
    # Each side's first roll of every kind of result stands for the rest of that kind.
    own, foe = {}, {}
    for roll in range(1, 101):
        values = play("mythus/ks-roll", dice=[roll, roll], **sides)["values"]
        own.setdefault(values["outcome"], []).append(roll)
        foe.setdefault(values["foe_result"].partition(",")[0], []).append(roll)
    ways = Counter()
    for mine, theirs in product(own.values(), foe.values()):
        verdict = play("mythus/ks-contest", dice=[mine[0], theirs[0]], **sides)["values"]["outcome"]
        ways[verdict] += len(mine) * len(theirs)
    if no_ties == "yes":
        del ways["tie"]
    rolled = {verdict: Fraction(count, ways.total()) for verdict, count in ways.items()}
    assert chances("ks-contest", no_ties=no_ties, **sides) == rolled


def test_the_odds_of_an_insanity_check_are_those_of_its_rolls():
    rolls = [play("mythus/ks-roll", steep=60, dice=[roll])["values"] for roll in range(1, 101)]
    failing = Fraction(sum("failure" in roll["outcome"] for roll in rolls), 100)
    assert chances("insanity-check", mr=60, sm=60)["aberration"] == failing**2
