"""Advanced Mythus on sheets: what is generated keeps to the book, and every attack can be made."""

import pytest
from support import entries, our_games, play

from rulebinder.core import Request, ToolError
from rulebinder.core.base.errors import GapError
from rulebinder.core.state.making import kind_for, new_sheets
from rulebinder.core.state.view import view_of

ANSWERS = {"integer": "5", "number": "1", "dice": "2d6", "text": "Spear"}
METAL = ("metal", "mail", "plate", "studded")


def rules():
    return our_games().rules("mythus")


def made(name, seed="1", **inputs):
    return new_sheets(rules(), name, Request(inputs, seed), seed=f"{name}{seed}{inputs}")[0]


def changed(sheet, *changes):
    sent = [
        {"sheet": sheet.id, "verb": verb, "path": path.split("."), "value": value}
        for verb, path, value in changes
    ]
    return sheet.after(sent)[0]


def use(tool, inputs=None, dice=None, seed="1", **roles):
    """The result, and each role's sheet once its changes are made."""
    request = Request({k: str(v) for k, v in (inputs or {}).items()}, seed, dice, roles=roles)
    result = rules().result(rules().find(tool), request)
    own = {
        role: [one for one in result.proposed if one["sheet"] == sheet.id]
        for role, sheet in roles.items()
    }
    return result.values, *(roles[role].after(own[role])[0] for role in roles)


def tapped(line, inputs=None, **given):
    return use(
        line["tap"]["target"].split("/")[-1], line["tap"]["inputs"] | (inputs or {}), **given
    )


def answering(line, **roles):
    """Makes the attack, and counts how often the book had to be opened."""
    answers, asked = {}, 0
    while True:
        try:
            return tapped(line, answers, dice=None, **roles), asked
        except GapError as gap:
            asked += 1
            for field in (gap.field, *gap.others):
                answers[field.name] = (
                    str(field.options[0]) if field.options else ANSWERS[field.type]
                )


def faults(view):
    fields = [field for group in view["groups"] for field in group["fields"]]
    return [*view["flagged"], *(field["problem"] for field in fields if field.get("problem"))]


def mage(**inputs):
    return made("heroic-persona", vocation="green-school", quirks="well-spoken", **inputs)


@pytest.mark.parametrize("seed", range(12))
def test_a_generated_persona_keeps_to_the_book(seed):
    vocations = [*entries("mythus", "vocations"), *entries("mythus", "races")]
    inputs = {"vocation": vocations[seed * 7 % len(vocations)]} if seed % 4 else {}
    values = play("mythus/heroic-persona", seed=seed, **inputs)["values"]
    sheet = made("heroic-persona", str(seed), **inputs)
    assert faults(view_of(sheet)) == []
    assert sheet.name == values["name"] != ""

    scores = dict(sheet["attributes"].items())
    for name, score in scores.items():
        assert 6 <= score <= min(scores[name[:2] + "Cap"], 30 if name[0] == "P" else 40)
    for name in ("mental", "physical", "spiritual", "wound_level", "mental_effect_level"):
        assert sheet[name] == values[name]
    for area, steep in sheet["steep"].items():
        assert 0 <= steep <= sheet[sheet["area_traits"][area].lower()]
    assert 0 <= sheet["joss"]["left"] == values["joss"] <= 14
    assert values["bank"] <= values["net_worth"]

    assert sheet["weapons"]
    assert all((one["min_pmpow"] or 0) <= scores["PMPow"] for one in sheet["weapons"])
    assert sheet["armor"].name == values["armor"]
    assert (sheet["heka"]["max"] if sheet["heka"] else 0) == sum(values.get("heka", {}).values())
    for casting in sheet["castings"]:
        steep = sheet["area_steep"][casting["ks_area"].id]
        assert casting["grade"] <= max(1, (steep - 1) // 10)
    if values.get("practice") == "Full":
        assert values[values["trait"].lower()] >= 101


@pytest.mark.parametrize("vocation", ["green-school", "healer", "shaman"])
def test_a_caster_has_heka_and_castings(vocation):
    hero = play("mythus/heroic-persona", seed=3, vocation=vocation, quirks="well-spoken")["values"]
    other = play("mythus/other-persona", seed=3, vocation=vocation, power="IV")["values"]
    for values in (hero, other):
        assert values["castings"]
        assert values["heka_total"] == sum(values["heka"].values()) > 0


def test_a_mage_draws_no_metal_but_may_be_given_it():
    given = {"vocation": "gray-school", "power": "III", "type": "Evil Persona"}
    for seed in range(5):
        given["vocation"] = "shaman" if seed % 2 else "gray-school"
        result = play("mythus/other-persona", seed=seed, **given)
        sheet = made("other-persona", str(seed), **given)
        assert faults(view_of(sheet)) == []
        assert sheet["armor"].name == result["values"]["armor"]
        assert not any(word in result["values"]["armor"] for word in METAL)
        assert result["text"].count("\nArmor: ") == 1
        assert f"Armor: {sheet['armor'].name}" in result["text"]
    assert made("other-persona", worn="Full plate armor", **given)["armor"].id == "full-plate-armor"


def test_every_creature_makes_a_sheet_that_attacks_and_is_attacked():
    hero, armed, skipped = made("heroic-persona", vocation="cavalier"), set(), []
    sword = view_of(hero)["attacks"][0]
    for entry in entries("mythus", "creatures").values():
        if not kind_for(rules().catalog, entry):
            skipped.append(entry.id)
            continue
        foe = made(f"creatures/{entry.id}")
        view = view_of(foe)
        assert faults(view) == [], entry.id
        for line in view["attacks"]:
            armed.add(entry.id)
            line["tap"]["inputs"]["difficulty"] = "easy"
            (values, _, hurt), asked = answering(line, attacker=foe, defender=hero)
            assert asked <= 1, entry.id
            assert hurt["physical_damage"]["lost"] == values.get("taken", 0), entry.id
        (values, _, hurt), _ = answering(sword, attacker=hero, defender=foe)
        assert hurt["physical_damage"]["lost"] == values.get("taken", 0), entry.id
    assert skipped == ["giant"]
    assert {"military-company", "nomads", "orc", "werewolf", "griffon", "lemure"} <= armed
    assert {"goblin", "drow", "giant-sea", "grizzly-bear", "sprite"} <= armed


def test_a_weapon_with_gaps_opens_says_so_and_is_asked_once():
    foe = made("creatures/human")
    for weapon in ("mace", "halberd", "sling-stone"):
        hero = made("heroic-persona", vocation="cavalier", weapons=weapon)
        (line,) = view_of(hero)["attacks"]
        assert "Not in our copy" in str(line["note"])
        assert "p. 23" in str(line["note"])
        (values, *_), asked = answering(line, attacker=hero, defender=foe)
        assert (asked, values["bac"] > 0) == (1, True)


def test_a_blank_sheet_opens_and_takes_a_weapon_and_a_casting_of_its_own():
    for kind in ("personas", "foes"):
        view = view_of(made(kind))
        assert (faults(view), view["states"], view["out"]) == ([], [], False)
    own = {"name": "Flying kick", "bac": 55, "damage": "3d6", "damage_type": "blunt"}
    spell = {"name": "Call Fog", "ks_area": "dweomercraeft", "grade": 2, "cost": 35}
    hero = changed(mage(), ("add", "weapons", own), ("add", "castings", spell))
    kick = next(one for one in view_of(hero)["attacks"] if "Flying kick" in str(one["label"]))
    values, _, foe = tapped(
        kick, dice=(55, 90, 3, 3, 3), attacker=hero, defender=made("creatures/human")
    )
    assert (values["fac"], foe["physical_damage"]["lost"]) == (55, 9)
    assert use("cast", {"which": "call-fog"}, actor=hero)[1]["heka"]["lost"] == 35


def test_an_edited_weapon_rolls_its_new_damage():
    hero = made("heroic-persona", vocation="cavalier", weapons="dagger")
    hero = changed(hero, ("set", "weapons.dagger.damage", "100"))
    values, *_ = tapped(view_of(hero)["attacks"][0], dice=(9, 90), attacker=hero)
    assert values["gross"] == 100 + values["bonus"]


def test_dazing_lasts_until_recovery_level_and_bars_casting():
    hero = mage()
    _, hero = use("wound-check", {"damage": hero["wound_level"]}, actor=hero)
    with pytest.raises(ToolError, match="Dazed"):
        use("cast", {"which": "detect-heka"}, actor=hero)
    _, hero = use("rest", {"hours": 240}, actor=hero)
    assert hero["recovery_level"] < hero["physical_damage"]["lost"] < hero["wound_level"]
    assert hero.states == ["dazed"]
    _, hero = use("rest", {"hours": 2400}, actor=hero)
    assert (hero["physical_damage"]["lost"], hero.states) == (0, [])


def test_ruined_armor_stops_nothing_and_the_undead_are_never_dazed():
    soldier = changed(made("creatures/military-company"), ("lose", "armor_wear", 10))
    blow = {"bac": 50, "damage": 20, "damage_type": "cutting"}
    assert use("quick-attack", blow, (30, 90), defender=soldier)[0]["taken"] == 20
    zombie = made("creatures/zombie")
    _, zombie = use("wound-check", {"damage": zombie["physical"] - 1}, actor=zombie)
    assert (zombie.states, zombie.out, list(zombie["conditions"])) == ([], False, [])


def test_what_a_sheet_lacks_cannot_be_spent():
    hero = changed(mage(joss="0"), ("set", "general_aps", 5))
    foe = made("creatures/human")
    for tool, inputs, words in (
        ("ks-roll", {"steep": 30, "joss": 1}, "0 Joss"),
        ("cast", {"cost": 9000, "steep": 40}, "takes 9000"),
        ("cast", {"which": "armor-physical", "points": 99}, "at most"),
        ("raise-steep", {"area": "Magick", "points": 6}, "at most 5"),
        ("learn-area", {"area": "law"}, "costs 6"),
        ("learn-area", {"area": "sorcery"}, "gives Heka"),
    ):
        with pytest.raises(ToolError, match=words):
            use(tool, inputs, actor=hero)
    with pytest.raises(ToolError, match="needs the target's BAC"):
        use("quick-attack", {"parry": "weapon"}, attacker=hero, defender=foe)

    _, hero = use("raise-steep", {"area": "Magick", "points": 5}, actor=hero)
    assert (hero["general_aps"], hero["heka"]["max"]) == (0, mage()["heka"]["max"] + 5)
    _, hero = use("award-aps", actor=hero)
    assert use("raise-steep", {"area": "Magick"}, actor=hero)[1]["general_aps"] == 7


@pytest.mark.parametrize(
    "name",
    [
        "heroic-persona",
        "creatures/skeleton",
        "creatures/giant-sea",
        "creatures/cat",
        "personas",
        "foes",
    ],
)
def test_every_tool_on_a_sheet_gives_a_result_or_a_reason(name):
    sheet, other = made(name), mage()
    for tool in view_of(sheet)["tools"]:
        swapped = [(other, sheet)] if tool["others"] and "natural" not in tool["target"] else []
        for own, rest in ((sheet, other), *swapped):
            fitting = {
                role["name"]: rest for role in tool["others"] if rest.kind.id in role["kinds"]
            }
            try:
                use(tool["target"].split("/")[-1], **{tool["role"]: own}, **fitting)
            except ToolError as error:
                assert "There is no" not in str(error), tool["name"]


def test_the_dead_the_dazed_and_the_mastered_are_refused():
    hero, foe = mage(), made("creatures/human")
    dead = changed(foe, ("lose", "physical_damage", foe["physical"]))
    dazed = changed(hero, ("lose", "physical_damage", hero["wound_level"]))
    armored = changed(hero, ("set", "physical_damage.temporary", 5))
    barred = changed(hero, ("add", "conditions", "unable-to-cast"))
    controlled = changed(foe, ("add", "conditions", "controlled"))
    for tool, inputs, roles, words in (
        ("first-aid-roll", {}, {"actor": hero, "patient": dead}, "is dead"),
        ("cast-on", {"steep": 40}, {"actor": hero, "subject": dead}, "is dead"),
        ("mental-attack", {}, {"attacker": dazed, "defender": foe}, "Dazed"),
        ("spiritual-attack", {}, {"attacker": hero, "defender": controlled}, "is controlled"),
        ("cast", {"which": "armor-physical", "points": 9}, {"actor": armored}, "only one"),
        ("cast", {"which": "detect-heka"}, {"actor": barred}, "Confounded"),
    ):
        with pytest.raises(ToolError, match=words):
            use(tool, inputs, **roles)


def test_wear_by_the_piece_ruins_only_what_was_struck():
    pieces = [("add", "armor_pieces", piece) for piece in ("plate-armor", "armet")]
    foe = changed(made("creatures/human"), *pieces, ("set", "by_piece", True))
    foe = changed(foe, ("set", "physical", 900), ("set", "armor_pieces.plate-armor.hits", 9))
    blow = {"bac": 50, "damage": 60, "damage_type": "cutting", "location": "non-vital"}
    first, foe = use("quick-attack", blow, (30,), defender=foe)
    assert [one["hits"] for one in foe["armor_pieces"]] == [10, None]
    assert first["taken"] < use("quick-attack", blow, (30,), defender=foe)[0]["taken"] == 60


def test_a_parry_risks_both_weapons_and_a_broken_one_is_put_down():
    hero = made("heroic-persona", vocation="cavalier", weapons="sword-long")
    foe = changed(
        made("creatures/human"),
        ("add", "weapons", "sword-broad"),
        ("set", "steep.Combat, Hand Weapons", 40),
    )
    tap = view_of(hero)["attacks"][0]["tap"]
    roles = {"attacker": hero, "defender": foe}
    request = Request(tap["inputs"] | {"parry": "weapon"}, "1", (20, 20), roles=roles)
    result = rules().result(rules().find("lethal-attack"), request)
    parrying, attacking = result.offers
    assert (parrying.inputs["which"], attacking.inputs["which"]) == ("sword-broad", "sword-long")
    _, foe = use("weapon-clash", parrying.inputs, (5, 6, 6, 6, 6), actor=foe)
    assert (view_of(foe)["attacks"], foe["parry_bac"]) == ([], None)


def test_one_tap_rolls_an_area_with_joss():
    hero = mage(joss="1")
    (group,) = [one for one in view_of(hero)["groups"] if "Joss" in one["label"]]
    line = group["fields"][0]["items"][0]
    values, hero = tapped(line, dice=(50,), actor=hero)
    steep = next(points for _, points in hero["steep"].items())
    assert (values["chance"], hero["joss"]["left"]) == (3 * steep, 0)
    assert hero["with_joss"] is None


def test_a_creature_adds_its_printed_damage():
    for name, words in (("djinni", "d6+18"), ("sprite", "2d6-6")):
        assert words in str(view_of(made(f"creatures/{name}"))["attacks"][0]["note"])
