from fractions import Fraction

import pytest
from support import entries, our_games, play

from rulebinder.core import RulesError
from rulebinder.core.base.errors import GapError
from rulebinder.core.tools.request import Request

MULTIPLIERS = {"Ultra-Vital": 4, "Super-Vital": 3, "Vital": 2, "Non-Vital": 1}


def values(tool, **given):
    return play(f"mythus/{tool}", **given)["values"]


def test_every_combat_tool_answers_with_its_defaults():
    tools = [
        tool
        for tool in our_games().games["mythus"].entries["tools"].values()
        if "/combat/" in tool.location.file
    ]
    assert len(tools) > 25
    for tool in tools:
        for seed in range(10):
            assert values(tool.id, seed=seed), tool.id


def test_lethal_attacks_keep_the_rules():
    seen = set()
    for seed in range(200):
        got = values("lethal-attack", seed=seed, steep=55, pmpow=18, armor="full chain mail")
        seen.add(got["outcome"])
        assert (got["bac"], got["fac"]) == (60, 60)
        assert ("taken" in got) == (got["roll"] <= 60)
        if "taken" not in got:
            continue
        rolled, left_over = divmod(got["gross"], MULTIPLIERS[got["area"]])
        assert not left_over
        assert rolled == 34 if got["roll"] <= 6 else 14 <= rolled <= 34
        assert got["taken"] == max(0, got["gross"] - 42)
        levels = sum(got["taken"] >= level for level in (60, 72, 80))
        assert got["state"] == ("Standing", "Dazed", "Critical", "Dead")[levels]
        assert ("permanent_damage" in got) == (levels == 2)
    assert seen == {"hit", "special-hit", "miss", "special-miss"}


@pytest.mark.parametrize(
    ("bac", "dice", "outcome"),
    [
        (100, [96], "miss"),
        (101, [96, 50], "hit"),
        (125, [99], "special-miss"),
        (126, [99], "miss"),
        (175, [100], "special-miss"),
        (176, [100, 7, 50], "hit"),
        (176, [100, 9], "miss"),
        (176, [100, 10], "special-miss"),
    ],
)
def test_a_high_chance_misses_less(bac, dice, outcome):
    assert values("quick-attack", bac=bac, damage=5, dice=dice)["outcome"] == outcome


def test_the_chance_never_falls_below_a_tenth_of_bac():
    assert values("quick-attack", bac=50, modifier=-90, dice=[6])["fac"] == 5


def test_four_armor_figures_go_by_location():
    blow = {"damage": 20, "armor_points": "40, 30, 20, 10", "physical": 200}
    taken = [values("quick-attack", dice=[30, at], **blow)["taken"] for at in (10, 25, 40, 41)]
    assert taken == [40, 30, 20, 10]
    with pytest.raises(RulesError, match="one armor figure, or four"):
        values("quick-attack", armor_points="1, 2", seed=1)


def test_a_lost_weapon_figure_is_asked_for_and_then_used():
    with pytest.raises(GapError):
        values("lethal-attack", weapon="axe-hand", seed=1)
    answer = {"weapons/axe-hand/weapon_points": 4}
    assert values("lethal-attack", weapon="axe-hand", seed=1, **answer)["bac"] == 44


def test_weapons_meet_armor_in_their_own_ways():
    blow = {"steep": 25, "pmpow": 12, "armor_points": 10, "joss": "special", "dice": [20, 90]}
    assert values("lethal-attack", weapon="rapier", **blow)["taken"] == 24 - 20
    assert values("lethal-attack", weapon="bec-de-corbin", **blow)["taken"] == 18


def test_damage_bonuses_run_on_past_their_tables():
    assert values("damage-bonus", bac=86, pmpow=23)["bonus"] == 14 + 11
    assert values("damage-bonus", bac=86, pmpow=23, attack="martial arts")["bonus"] == 11


def test_a_link_is_cheaper_at_effect_level():
    assert not values("mental-attack", link_heka=10, taken=71)["linked"]
    assert values("mental-attack", link_heka=10, taken=72)["linked"]


def test_a_full_practitioner_casts_one_rating_easier():
    for steep, grade, chance in [(20, 1, 40), (25, 1, 75), (95, 9, 190)]:
        cast = values("casting-roll", steep=steep, grade=grade, full="yes", dice=[50])
        assert cast["chance"] == chance
    with pytest.raises(RulesError, match="beyond"):
        values("casting-roll", steep=20, grade=5, seed=1)


def test_an_armor_sheet_adds_pieces_by_location():
    sheet = values("armor-sheet", pieces="plate-armor, armet, shield-small-kite")
    assert sheet["cutting"] == "55, 35, 35, 35"
    assert sheet["electrical"] == "-40, -15, -30, -30"


def test_no_weapon_lacks_what_an_attack_reads():
    for weapon in entries("mythus", "weapons").values():
        if weapon.fields["use"] != "ammunition":
            assert {"weapon_points", "damage", "damage_type"} <= weapon.fields.keys()


def test_the_attack_forms_fit_a_phone():
    for name in ("lethal-attack", "quick-attack", "mental-attack", "spiritual-attack"):
        fields = entries("mythus", "tools")[name].tool.inputs
        assert sum(not field.group for field in fields) <= 6, name


@pytest.mark.parametrize(
    ("joss", "roll", "outcome", "gross"),
    [("special", 30, "special-hit", 18), ("minimal", 2, "minimal-hit", 3)],
)
def test_joss_changes_the_kind_of_hit(joss, roll, outcome, gross):
    got = values("quick-attack", joss=joss, dice=[roll, 90])
    assert (got["outcome"], got["gross"]) == (outcome, gross)
    assert values("quick-attack", joss=joss, dice=[60])["outcome"] == "miss"


def test_joss_gets_claws_through_hard_armor_as_a_normal_hit():
    claws = {"weapon": "bagh-nakh", "weapons/bagh-nakh/weapon_points": 0, "hard_armor": "yes"}
    assert values("lethal-attack", dice=[30], **claws)["outcome"] == "miss"
    got = values("lethal-attack", joss="special", pmpow=12, dice=[30, 90, 2, 3], **claws)
    assert (got["outcome"], got["gross"]) == ("hit", 5)


def test_only_a_bow_built_for_it_adds_strength():
    shot = {"weapon": "bow-medium-composite", "steep": 30, "pmpow": 18, "dice": [90]}
    assert values("lethal-attack", **shot)["bonus"] == 0
    assert values("lethal-attack", strength_bow="yes", **shot)["bonus"] == 6
    with pytest.raises(RulesError, match="Only a bow"):
        values("lethal-attack", weapon="crossbow-hand-bolt", strength_bow="yes", seed=1)


def test_a_blow_that_armor_stops_brings_no_new_shock():
    got = values("quick-attack", damage=5, armor_points=50, wounds=65, dice=[30, 90])
    assert got["state"] == "Dazed"
    assert "shock_modifier" not in got


@pytest.mark.parametrize(
    ("pieces", "message"),
    [("armet, skull-cap-iron", "one helmet"), ("taces, taces", "listed twice")],
)
def test_an_armor_sheet_refuses_what_cannot_be_worn_together(pieces, message):
    with pytest.raises(RulesError, match=message):
        values("armor-sheet", pieces=pieces)


def test_the_odds_of_a_failed_aim_match_its_dice():
    aim = {"bac": "50", "damage": "1", "location": "failed aim"}
    landed = sum(
        values("quick-attack", dice=[30, at], **aim)["outcome"] == "hit" for at in range(1, 101)
    )
    rules = our_games().rules("mythus")
    odds, _ = rules.odds(rules.find("quick-attack"), Request(aim, None, None, {}))
    assert landed == 80
    assert odds.chances["hit"] == Fraction(45, 100) * Fraction(landed, 100)


def test_a_weapons_gaps_are_asked_together_with_the_page():
    with pytest.raises(GapError, match="236-237 of the book") as asked:
        play("mythus/lethal-attack", weapon="mace", seed=1, **{"weapons/mace/speed": 5})
    lost = {field.name.split("/")[-1] for field in (asked.value.field, *asked.value.others)}
    assert lost == {"weapon_points", "damage", "damage_type", "reach", "composition", "price"}
