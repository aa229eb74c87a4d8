"""Mythus Prime on sheets and in its own fight."""

import json

import pytest
from playing import Table, changed, lines
from support import entries, our_games, play

from rulebinder.core import ToolError
from rulebinder.core.base.errors import GapError
from rulebinder.core.data.pack import pack_game
from rulebinder.core.service import Service
from rulebinder.core.state.view import faults_in, view_of

table = Table("mythus")
TRAITS = ("mental", "physical", "spiritual")
GRADE_GAPS = {f"tables/prime-casting-difficulty/{n}/multiplier": 1 for n in (1, 5)}


def cristof(*changes):
    scores = {"mental": 40, "physical": 50, "spiritual": 30, "joss": 2}
    sheet = table.made(
        "prime-persona", vocation="mercenary-soldier-prime", weapons="sabre-prime", **scores
    )
    return changed(sheet, *changes)


def skeleton(*changes):
    return changed(table.made("prime-ops/skeleton-warrior-prime"), *changes)


def strike(attacker, defender, dice, **inputs):
    line = view_of(attacker)["attacks"][0]
    return table.tap(line, inputs, dice, attacker=attacker, defender=defender)


@pytest.mark.parametrize("seed", range(28))
def test_a_generated_persona_keeps_to_the_book(seed):
    vocation = list(entries("mythus", "prime-vocations"))[seed % 7]
    values = play("mythus/prime-persona", seed=seed, vocation=vocation)["values"]
    sheet = table.made("prime-persona", seed, vocation=vocation)
    assert faults_in(sheet) == []
    assert sheet.name == values["name"] != ""
    assert sum(sheet[trait] for trait in TRAITS) == 120
    assert all(21 <= sheet[trait] <= 60 for trait in TRAITS)
    assert sheet["wound_level"] == sheet["physical"] * 3 // 4
    assert 2 <= sheet["joss"]["left"] <= 14
    listed = [*values["universal_areas"], *values["vocational_areas"], *values["bonus_areas"]]
    assert sorted(dict(sheet["steep"].items()).values()) == sorted(one["value"] for one in listed)
    assert sheet["heka_points"] == values["heka"]
    assert sheet["armor_points"] == values["armor_points"] > 0
    assert sheet["attacks"][0].value == values["attacks"][0]["value"]
    assert sheet["sec"] >= 4 or not any(weapon["freemen_only"] for weapon in sheet["weapons"])
    assert len(sheet["casting_steep"]) == len(sheet["castings"])
    if vocation.split("-")[0] in ("alchemist", "astrologer", "wisewoman"):
        assert sheet["heka"]["left"] >= max(casting["cost"] for casting in sheet["castings"])


def test_each_area_can_be_learned_under_its_plain_name():
    blank = changed(table.made("prime-personas"), ("set", "aps", 10))
    for area in entries("mythus", "prime-areas"):
        _, sheet = table.use("prime-learn-area", {"area": area}, actor=blank)
        assert dict(sheet["area_steep"]) == {area.removesuffix("-prime"): 5}


def test_every_casting_can_be_cast_and_spends_its_heka():
    every = list(entries("mythus", "castings"))
    areas = ("Apotropaism", "Astrology", "Dweomercræft", "Herbalism", "Mysticism", "Priestcræft")
    caster = cristof(("add", "castings", every), *(("set", f"steep.{name}", 60) for name in areas))
    foe = changed(table.made("prime-ops/bandit-leader-prime"), ("set", "physical_damage", 30))
    aimed = {
        line["tap"]["inputs"]["which"]: line
        for line in (
            *lines(caster, "castings"),
            *lines(caster, "for_others"),
            *view_of(caster)["attacks"][1:],
        )
    }
    assert set(aimed) == set(every)
    for key, line in aimed.items():
        casting = caster["castings"].find(key)
        roles = {line["tap"]["role"]: caster} | {one["name"]: foe for one in line["tap"]["others"]}
        extra = {"extra_heka": 10} if casting["does"] == "armor" else {}
        values, after, *_ = table.tap(line, GRADE_GAPS | extra, **roles)
        assert after["heka"]["lost"] == values["heka_spent"] >= casting["cost"]


def test_a_casting_needs_its_heka_and_a_stone_is_used_up():
    caster = skeleton(
        ("set", "heka_points", 30),
        ("set", "steep.Dweomercræft", 50),
        ("add", "castings", "heka-trap"),
        (
            "add",
            "reservoirs",
            [{"name": "Opal", "heka": 50}, {"name": "Star", "heka": 50, "survives": True}],
        ),
    )
    with pytest.raises(ToolError, match="has 30 Heka for this, and it takes 35"):
        table.use("prime-casting", {"which": "heka-trap"}, actor=caster)
    for store, left in (("Opal", [50]), ("Star", [50, 15])):
        _, after = table.use(
            "prime-casting", {"which": "heka-trap", "reservoir": store}, actor=caster
        )
        assert ([one["heka"] for one in after["reservoirs"]], after["heka"]["left"]) == (left, 30)


def test_new_heka_armor_waits_until_the_old_is_gone():
    armored = cristof(("set", "physical_damage.temporary", 5))
    with pytest.raises(ToolError, match="still has Heka armor"):
        table.use(
            "prime-casting",
            {"casting": "armor-physical", "steep": 50, "extra_heka": 9},
            actor=armored,
        )


def test_a_foes_lost_figure_is_asked_for_and_a_zombie_halves_blunt_blows():
    zombie = table.made("prime-ops/zombie-prime")
    assert view_of(zombie)["needs"][0]["name"].endswith("/physical")
    with pytest.raises(GapError):
        strike(cristof(), zombie, [30, 3, 3, 3])
    zombie = changed(zombie, ("set", "physical", 40))
    club = {"item": "bludgeon-prime", "damage": "3D6"}
    clubman = cristof(("remove", "weapons", None), ("add", "weapons", club))
    assert [strike(one, zombie, [30, 3, 3, 3])[0]["damage"] for one in (cristof(), clubman)] == [
        9,
        4,
    ]


@pytest.mark.parametrize(
    ("inputs", "dice", "damage", "joss"),
    [
        ({"joss": "sure hit"}, [2, 2, 2], 6, (1, 1)),
        ({"joss": "special if it hits"}, [30], 18, (1, 1)),
        ({"joss": "special if it hits"}, [90], 0, (2, 1)),
        ({"ward": "joss for a miss"}, [], 0, (2, 0)),
        ({"ward": "joss for least damage"}, [30], 3, (2, 0)),
        ({"ward": "joss for least damage"}, [1, 2, 2, 2], 6, (2, 0)),
        ({"joss": "sure hit", "ward": "joss for a miss"}, [30, 1, 1, 2], 4, (1, 0)),
    ],
)
def test_joss_bends_an_attack_and_is_spent(inputs, dice, damage, joss):
    _, hero, foe = strike(cristof(), skeleton(("set", "joss", 1)), dice, **inputs)
    assert foe["physical_damage"]["lost"] == damage
    assert (hero["joss"]["left"], foe["joss"]["left"]) == joss


def test_powers_conditions_and_heka_armor_count_in_an_attack():
    foe = skeleton(("add", "powers", ["never-misses-prime", "very-fast-prime"]))
    _, _, hero = strike(foe, cristof(("set", "physical_damage.temporary", 5)), [2] * 6)
    assert (hero["physical_damage"]["lost"], hero["physical_damage"]["temporary"]) == (4, 0)
    assert foe["initiative"] == -3
    assert (
        strike(cristof(), skeleton(("add", "conditions", "illuminated")), [99])[0]["chance"] == 75
    )
    with pytest.raises(ToolError, match="no Joss"):
        strike(cristof(), skeleton(), None, ward="joss for a miss")


def test_a_crossbow_shoots_every_other_turn():
    hero = cristof(("remove", "weapons", None), ("add", "weapons", "crossbow-light-prime"))
    _, hero, _ = strike(hero, skeleton(), [99])
    _, hero = table.tap(view_of(hero)["attacks"][0], actor=hero)
    assert strike(hero, skeleton(), [3])[0]["damage"] == 24
    assert hero["attack_rate"] == 1


def test_aps_buy_five_steep_a_month_and_no_more_than_is_saved():
    hero, riding = cristof(("set", "aps", 7)), {"area": "Riding"}
    _, hero = table.use("prime-raise-steep", riding | {"points": 5}, actor=hero)
    with pytest.raises(ToolError, match="at most 5 a month"):
        table.use("prime-raise-steep", riding, actor=hero)
    _, hero = table.use("prime-raise-steep", riding | {"new_month": "yes"}, actor=hero)
    assert (hero["area_steep"]["riding"], hero["aps"]) == (61, 1)
    with pytest.raises(ToolError, match="costs 3"):
        table.use("prime-raise-trait", actor=hero)
    with pytest.raises(ToolError, match="already"):
        table.use("prime-learn-area", {"area": "riding-prime"}, actor=hero)


def test_a_fight_rolls_initiative_each_turn_and_renews_first_aid():
    hero = cristof(("set", "physical_damage", 38))
    _, hero = table.use("prime-healing", dice=[99], actor=hero)
    with pytest.raises(ToolError, match="has had First Aid"):
        table.use("prime-healing", actor=hero)
    gypsy = changed(
        table.made("prime-ops/gypsy-prime"),
        ("set", "physical", 30),
        ("set", "wielding", "fist-prime"),
    )
    service, sheets, state = Service(), {one.id: one.file for one in (hero, gypsy)}, {}
    service.add_game(pack_game(our_games().games["mythus"]))

    def do(what, **action):
        message = {"op": "fight", "target": "mythus", "sheets": list(sheets.values())}
        message |= state | {"action": {"do": what, **action}, "seed": str(state)[-60:]}
        answer = json.loads(service.handle(json.dumps(message)))["ok"]
        state["fight"] = answer["fight"]
        sheets.update({one["sheet"]["id"]: one["sheet"] for one in answer["sheets"]})
        return {one["id"]: one for one in answer["view"]["fighters"]}

    do("rule", rule="prime", options=[])
    do("join", newcomers=[{"id": key} for key in sheets])
    do("initiative", fighter=hero.id, dice="4")
    seen = do("initiative", fighter=gypsy.id, dice="5")
    assert [seen[key]["initiative"] for key in sheets] == ["6", "5"]
    do("next")
    assert (state["fight"]["current"], gypsy["attack_rate"]) == (gypsy.id, 2)
    assert "conditions" not in sheets[hero.id]["values"]
    scores = {do("next")[hero.id]["initiative"] for _ in range(12)}
    assert len(scores) > 2
    assert all(3 <= int(score) <= 12 for score in scores)
