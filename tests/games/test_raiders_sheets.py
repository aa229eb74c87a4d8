"""A Raiders sheet follows its facts, and keeps to the book from creation to improvement."""

from math import ceil

import pytest
from raiders_table import SKILLS, changed, conditions, creature, made, person, use
from support import play

from rulebinder.core import RulesError
from rulebinder.core.state.view import view_of

ATTRIBUTES = ("str", "con", "siz", "int", "pow", "dex", "cha")
FIGURES = ("hit_points", "wound", "rationality", "trauma", "initiative", "action_points")
OPTIONS = [{}, {"profession": "magus"}, {"age": 65}, {"level": 6, "profession": "magus"}]


def is_whole(sheet):
    view = view_of(sheet)
    return not (view["flagged"] or view["out"] or sheet.file["overrides"])


@pytest.mark.parametrize("seed", range(8))
def test_a_new_adventurer_is_within_the_books_limits(seed):
    options = OPTIONS[seed % len(OPTIONS)]
    (sheet,) = made("adventurer", seed, **options)
    rolled = play("raiders/adventurer", seed=seed, **options)["values"]
    assert is_whole(sheet)
    assert all(1 <= sheet[key] <= 18 for key in ATTRIBUTES)
    for name in (*ATTRIBUTES, *FIGURES, "damage_modifier", "top_speed", "enc_limit"):
        assert sheet[name] == rolled[name], name
    assert sheet["health"]["left"] == ceil((sheet["con"] + sheet["siz"]) / 2)
    assert sheet["mind"]["left"] == 5 * max(sheet["int"], sheet["pow"])
    assert (sheet["essence"]["left"], sheet["mettle"]["left"]) == (sheet["pow"], 2)
    assert sheet["networking"]["left"] == sheet["cha"]
    assert [one.value for one in sheet["weapons"]] == [one["value"] for one in rolled["weapons"]]
    if "profession" in options:
        level = sheet["occult"] // 25 + 1
        assert len(sheet["spells"]) == level == sheet["occult_level"]
        assert all(spell["level"] <= level for spell in sheet["spells"])


def test_a_cult_is_armed_and_has_one_god():
    for seed in range(3):
        members = made("cult", seed, size=4)
        assert len({member.id for member in members}) == 4
        assert len({(one["ancient_one"].id, one["known_as"]) for one in members}) == 1
        assert all(one["weapons_carried"] and not one.file["overrides"] for one in members)
    assert is_whole(members[0])
    assert use("attack", attacker=members[0], defender=person())[0].values["target"] > 0


def test_a_blank_sheet_is_not_out_and_asks_for_what_it_lacks():
    for kind in ("adventurers", "foes"):
        (blank,) = made(kind)
        assert is_whole(blank)
        with pytest.raises(RulesError, match="Give a value"):
            use("fatigue-check", actor=blank)


def test_strength_and_edits_reach_the_damage():
    sheet = person(weapons_carried=["knife"])
    assert sheet["weapons"][0].note.startswith("1d6,")
    strong = changed(sheet, "set", "str", 18)
    assert (strong["damage_modifier"], strong["weapons"][0].note[:7]) == ("1d4", "1d6+1d4")
    edited = changed(strong, "set", "weapons_carried.knife.damage", "1d20")
    for named in ({}, {"using": "Knife"}, {"weapon": "knife"}):
        result, _ = use("attack", [1, 20, 4], attacker=edited, hit_points="", **named)
        assert result.values["damage_taken"] == 24


def test_a_weapon_of_ones_own_and_one_that_is_not_carried():
    sheet = person(weapons_carried=[{"name": "Bottle", "damage": "1d8"}])
    assert use("attack", [1, 8], attacker=sheet, hit_points="")[0].values["damage_taken"] == 8
    borrowed, _ = use("attack", [1, 5], attacker=sheet, weapon="knife", skill=40, hit_points="")
    assert borrowed.values["damage_taken"] == 5


@pytest.mark.parametrize(
    ("left", "status"), [(1, "Able"), (0, "Dying"), (-5, "Dying"), (-6, "Dead"), (-8, "Dead")]
)
def test_hit_points_name_the_state(left, status):
    sheet = person(health=left)
    assert (sheet["status"], sheet["out"]) == (status, status != "Able")
    assert status == "Able" or view_of(sheet)["states"] == [status]


def test_gifts_and_invocations_raise_damage_and_hit_points():
    for facts in (
        {"gifts": ["martial-force", "martial-tenacity"]},
        {"conditions": ["blood-lust-of-obscenities"]},
    ):
        raging = creature("tcho-tcho", **facts)
        assert (raging["damage_modifier"], raging["health"]["max"]) == ("1d2", 15)
    assert person(gifts=["martial-tenacity"])["wound"] == 10
    assert person(conditions=["flame-of-bastet"])["saves"]["Willpower"] == 60


def test_only_the_hardest_difficulty_counts_and_degrees_then_shift_it():
    tired = person(fatigue="tired", conditions=["prone"])
    assert (tired["saves"]["Fortitude"], tired["saves"]["Evade"]) == (30, 0)
    roll, _ = use("skill-check", actor=tired, which="Willpower", difficulty="hard")
    assert roll.values["target"] == 30


def test_a_load_counts_only_under_its_optional_rule():
    loaded = person(armor_worn=["cuirass-trench-warfare"] * 4)
    assert (loaded["enc"], loaded["initiative"], loaded["protection"]) == (28, 12, 8)
    counted = changed(loaded, "set", "counts_enc", "yes")
    assert (counted["initiative"], counted["move"], counted["saves"]["Athletics"]) == (6, 5, 20)


def test_a_gun_empties_reloads_and_jams():
    sheet = person(weapons_carried=[{"item": "38-revolver", "holds": 1}])
    _, sheet = use("attack", [70], attacker=sheet)
    assert sheet["weapons"][0].rolls == "reload"
    with pytest.raises(RulesError, match="is empty"):
        use("attack", attacker=sheet, weapon="38-revolver")
    for outcome in ("reloading", "reloading", "loaded"):
        result, sheet = use("reload", actor=sheet)
        assert result.values["outcome"] == outcome
    _, sheet = use("attack", [98], attacker=sheet)
    assert sheet["weapons"][0].rolls == "clear-a-jam"
    assert use("clear-a-jam", [10], actor=sheet)[1]["weapons"][0].rolls == "attack"


def test_a_horror_adds_up_until_the_adventurer_is_inured():
    sheet = person()
    for loss in (4, 2):
        _, sheet = use("facing-a-creature", [70, loss], actor=sheet, creature="ghoul")
    assert sheet["mind"]["left"] == 59
    assert (
        use("horror-check", actor=sheet, horror="Seeing a ghoul")[0].values["outcome"] == "inured"
    )
    assert use("facing-a-creature", [70, 1], actor=sheet, creature="mi-go")[1]["mind"]["left"] == 58


def test_a_trauma_lasts_its_days_and_a_fumble_leaves_a_disorder():
    dice = [77, 8, 1, 50, 90, 5]
    _, sheet = use("horror-check", dice, actor=person(), horror="Trench warfare")
    assert (conditions(sheet), sheet["hampered"]) == ({"detached", "despairing"}, 1)
    assert [disorder.id for disorder in sheet["disorders"]] == ["phobia"]
    _, sheet = use("rest", actor=sheet, length=7)
    assert [condition["lasts"] for condition in sheet["conditions"]] == ["1 day", "1 day"]
    assert not conditions(use("rest", actor=sheet)[1])


def test_one_who_survives_the_abyss_tests_the_higher_score():
    sheet = person(skills=SKILLS | {"Willpower": 90})
    _, sheet = use("horror-check", [71, 5], actor=sheet, horror="Facing Yog-Sothoth")
    assert (
        use("horror-check", [50], actor=sheet, horror="Facing Yog-Sothoth")[0].values["lost"] == 0
    )


def test_casting_spends_what_there_is():
    skills = SKILLS | {"Occult (Exorcism)": 50}
    caster = person(skills=skills, spells=["Banishing"], essence=4)
    _, caster = use("cast-a-spell", [10], actor=caster, boost=2)
    assert (caster["essence"]["left"], caster["essence"]["max"]) == (1, 11)
    with pytest.raises(RulesError, match="has 1"):
        use("cast-a-spell", actor=caster, spell="Dispel Magic")
    assert use("cast-a-spell", [10, 70], actor=caster)[1]["status"] == "Unconscious"


def test_short_rests_add_up_to_a_days_healing_but_not_while_bleeding():
    sheet = person(health=5)
    for left in (5, 5, 7):
        _, sheet = use("rest", actor=sheet, length=8, unit="hours")
        assert sheet["health"]["left"] == left
    with pytest.raises(RulesError, match="Losing Blood"):
        use("rest", actor=person(conditions=["blood-loss"]))
    with pytest.raises(RulesError, match="is dead"):
        use("rest", actor=person(health=-6))


def test_a_skill_that_was_used_gets_one_free_roll_a_phase():
    _, sheet = use("skill-check", [10], actor=person(), which="Evade")
    _, sheet = use("improvement-roll", [90, 4], actor=sheet, which="Evade")
    assert (sheet["skills"]["Evade"], sheet["improvement_points"]) == (45, 0)
    with pytest.raises(RulesError, match="has had its roll"):
        use("improvement-roll", actor=sheet, which="Evade")
    with pytest.raises(RulesError, match="1 Improvement Point"):
        use("improvement-roll", actor=sheet, which="Unarmed")
    _, sheet = use("improvement-phase", actor=changed(sheet, "lose", "mind", 2), points=2)
    _, sheet = use("improvement-roll", [1], actor=sheet, which="Evade")
    _, sheet = use("improvement-roll", [99, 4], actor=sheet, by="Point for Rationality")
    assert (sheet["skills"]["Evade"], sheet["mind"]["lost"]) == (46, 0)


def test_a_pact_takes_pow_and_its_debt_falls_due():
    _, sheet = use("pact-gift", [4], actor=person(essence=3), gift="greater", entity_pow=30)
    assert (sheet["pow"], sheet["pact"], sheet["essence"]["left"]) == (12, 47, 2)
    assert "Owes a pact's debt" in view_of(sheet)["states"]
    assert use("pact-collection", [10, 4, 4, 4], actor=sheet)[1]["status"] == "Dead"


def test_blood_drain_adds_up_over_rounds():
    victim, drinker = person(), creature("worm-thing")
    for points, fatigue in ((8, "fresh"), (8, "winded"), (6, "tired")):
        _, _, victim = use("drain", [70, 40, points], attacker=drinker, defender=victim)
        assert victim["fatigue"].id == fatigue


def test_hit_points_by_location():
    victim = person(by_location=True)
    _, victim = use("take-damage", [13], actor=victim, damage=3)
    assert (victim["locations"]["Right arm"]["left"], victim["health"]["lost"]) == (1, 0)
    _, victim = use("take-damage", [13, 70], actor=victim, damage=2)
    assert conditions(victim) == {"major-wound", "useless-limb"}
    _, victim = use("rest", actor=victim, length=3, unit="weeks")
    assert (victim["locations"]["lost"], conditions(victim)) == (0, set())


def test_the_abilities_of_a_players_own_method_count():
    sheet = person(
        own_knacks=["marksman", "empty-handed", "acrobatic"], weapons_carried=["303-rifle"]
    )
    assert sheet["weapons"][-1].note.startswith("1d6,")
    far = {"attacker": sheet, "skill": 50, "distance": 2 * sheet["weapons_carried"][0]["range"]}
    assert use("attack", [70], **far)[0].values["target"] == 50
    dodge = {"attacker": creature("ghoul"), "defender": sheet, "defense": "evade"}
    assert not conditions(use("attack", [30, 10], **dodge)[2])


def test_a_natural_attack_can_go_without_the_damage_modifier():
    for flat, total in ((False, 8), (True, 6)):
        ghoul = creature(
            "ghoul", attacks=[{"name": "Claw", "skill": 50, "damage": "1d6", "flat": flat}]
        )
        result, _ = use(
            "attack", [40, 6, 2][: 3 - flat], attacker=ghoul, using="Claw", hit_points=""
        )
        assert result.values["damage_taken"] == total
