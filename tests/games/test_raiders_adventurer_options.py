from math import ceil

import pytest
from support import entries, our_games, play

from rulebinder.core import Request

ATTRIBUTES = ("str", "con", "siz", "int", "pow", "dex", "cha")


def values(tool, **inputs):
    return play(f"raiders/{tool}", **inputs)["values"]


def test_optional_caps_hold():
    for seed in range(40):
        sheet = values("adventurer", seed=seed, skill_caps="yes", age=55)
        assert sheet["common_skills"]["Brawn"] <= 5 * max(sheet["young_str"], sheet["siz"])
        if sheet["education"] <= 16:
            cap = max(5 * sheet["education"], 2 * sheet["int"])
            assert sheet["common_skills"]["Research"] <= cap


def test_aging_lowers_attributes_and_what_follows_from_them():
    declined = 0
    for seed in range(60):
        sheet = values("adventurer", seed=seed, age=70, young_str=3)
        now = {key: sheet[key] for key in ATTRIBUTES}
        for key in set(ATTRIBUTES) - {"siz"}:
            assert now[key] == sheet[f"young_{key}"] - sheet["aging"].get(key.title(), 0)
        assert min(now.values()) >= 1
        assert sheet["hit_points"] == ceil((now["con"] + now["siz"]) / 2)
        assert sheet["rationality"] == 5 * max(now["int"], now["pow"])
        assert sheet["networking_points"] == now["cha"]
        declined += bool(sheet["aging"])
    assert declined > 50


def test_an_attribute_set_by_its_plain_name_is_as_played():
    for seed in range(20):
        sheet = values("adventurer", seed=seed, age=70, con=14, siz=10)
        assert (sheet["con"], sheet["hit_points"]) == (14, 12)
        assert "Con" not in sheet["aging"]


def test_an_old_adventurer_can_be_kept_and_rerolled():
    given = {"seed": 4, "age": 65}
    sheet = values("adventurer", **given)
    young = {key: score for key, score in sheet.items() if key.startswith("young_")}
    assert values("adventurer", **given, **young) == sheet
    again = [values("adventurer", **given, rerolls={"young_str": n}) for n in range(1, 6)]
    assert len({other["str"] for other in again}) > 1
    assert {other["young_dex"] for other in again} == {sheet["young_dex"]}


def test_inherited_size_goes_below_the_usual_roll():
    sizes = [values("adventurer", seed=seed, inherited_size="yes")["siz"] for seed in range(40)]
    assert 3 <= min(sizes) < 8 < max(sizes) <= 20


@pytest.mark.parametrize("profession", entries("raiders", "professions"))
def test_polyglot_takes_the_place_of_an_ability(profession):
    for seed in range(3):
        sheet = values("adventurer", seed=seed, profession=profession, polyglot="yes")
        held = [line["label"] for line in sheet["abilities"]]
        assert "Polyglot" in held
        assert entries("raiders", "special-abilities")[sheet["polyglot_replaces"]].name not in held
        assert sheet["polyglot_languages"] == ceil(sheet["common_skills"]["Native Tongue"] / 10)


def test_a_fighting_method_brings_its_abilities_to_the_weapons():
    given = {"profession": "scholar", "nature": "sleuth", "str": 11, "siz": 12}
    sheet = play("raiders/adventurer", seed=1, hobby="Fighting Method (Bartitsu)", **given)
    (lines,) = (field["lines"] for field in sheet["fields"] if field["name"] == "weapons")
    *_, stick, hands = lines
    assert "Improvised (Stun)" in str(stick["note"])
    assert hands["tap"]["inputs"]["damage"] == "1d6"
    assert len(sheet["values"]["method_abilities"]) == 2


@pytest.mark.parametrize(
    ("inputs", "scores"),
    [
        ({"bond": "Bond to a place or object"}, {"Drive": 44, "Bond": 51}),
        (
            {
                "bond": "My old sergeant",
                "bond_kind": "bond of loyalty",
                "bond_attribute": 9,
                "third_motivator": "Find my brother",
                "motivator_points": "drive 70, third 5",
            },
            {"Drive": 89, "Bond": 22, "Third": 24},
        ),
        (
            {"standing": "Ruling Elite", "bond": "Romantic bond", "bond_attribute": 16},
            {"Drive": 41, "Bond": 45, "Noblesse Oblige": 50},
        ),
    ],
)
def test_drives_and_bonds_are_scored(inputs, scores):
    given = {"standing": "Poor", "cha": 7, "int": 12, "pow": 13} | inputs
    assert values("adventurer", seed=1, motivator_scores="yes", **given)["motivators"] == scores


def test_all_optional_rules_keep_their_budgets():
    rules = dict.fromkeys(("motivator_scores", "cha_bonus", "int_bonus"), "yes")
    for seed in range(40):
        sheet = values("adventurer", seed=seed, level=8, cha=16, **rules)
        assert sum(sheet["free_points"].values()) == 350
        assert max(sheet["free_points"].values()) <= 40
        assert sum(sheet["motivator_points"].values()) == 25 * len(sheet["motivators"])
        assert sheet["charisma_contacts"] == 4
        assert sum(sheet["charisma_foes"].values()) <= 2


def linked(query):
    rules = our_games().rules("raiders")
    return rules.run(rules.find("adventurer"), Request.from_query(query), lenient=True)


def rolled(made):
    return [made["values"].get(f"young_{key}", made["values"][key]) for key in ATTRIBUTES]


def test_crossing_forty_keeps_the_attributes_and_their_rerolls():
    young = linked({"seed": "a1", "_reroll": "str.2", "_v": "1"})
    old = linked(young["query"] | {"age": "62"})
    assert rolled(old) == rolled(young)
    old = linked(old["query"] | {"_reroll": "str.2,young_dex.1"})
    assert rolled(linked(old["query"] | {"age": "39"})) == rolled(old) != rolled(young)


def test_a_released_link_to_an_old_adventurer_keeps_the_dice_that_it_had():
    opened = linked({"seed": "a1", "age": "62", "_data": "a5661e6a", "_v": "1"})
    assert rolled(opened) == rolled(linked(opened["query"])) == [9, 10, 16, 12, 9, 14, 15]
