from math import ceil

import pytest
from support import entries, play

from rulebinder.core import RulesError
from rulebinder.core.base.errors import GapError

SKILLS = {skill.name: skill.fields for skill in entries("raiders", "skills").values()}
PROFESSIONS = {entry.id: entry.fields for entry in entries("raiders", "professions").values()}
ABILITIES = {entry.id: entry.fields for entry in entries("raiders", "special-abilities").values()}
NATURES = {entry.id: entry.fields for entry in entries("raiders", "natures").values()}
ATTRIBUTES = ("str", "con", "siz", "int", "pow", "dex", "cha")
CREDIT = {
    "Ruling Elite": range(85, 111, 5),
    "Upper Class": range(52, 73, 4),
    "Upper Middle Class": range(33, 49, 3),
    "Lower Middle Class": range(14, 25, 2),
    "Servant Class": range(3, 9),
    "Poor": range(1, 5),
}


def values(tool, **inputs):
    return play(f"raiders/{tool}", **inputs)["values"]


def base(name, sheet):
    formula = str(SKILLS[name.partition(" (")[0]]["base"]).lower()
    scores = [sheet[key] for key in ATTRIBUTES if key in formula]
    return sum(scores) * (2 if len(scores) == 1 else 1)


def chosen(sheet, field, groups):
    return sheet.get(field) or [group[0].label for group in groups]


def rebuilt(sheet):
    """Every skill, worked out again from the choices on the sheet."""
    scores = {name: base(name, sheet) for name in sheet["common_skills"] if "&" not in name}

    def gain(names):
        for name in names:
            scores[name] = scores[name] + 10 if name in scores else base(name, sheet)

    scores["Common Knowledge"] += 30
    scores["Native Tongue"] += 30
    gain(sheet["professional_skills"])
    careers = {sheet["profession"], sheet.get("base_career", sheet["profession"])}
    held = [ref.target.split("/")[-1] for c in careers for ref in PROFESSIONS[c]["abilities"]]
    held = [name for name in held if not ABILITIES[name].get("condition")]
    held += sheet.get("optional_abilities", [])
    for name in held:
        ability, field = ABILITIES[name], name.replace("-", "_")
        if ability.get("unlocks") or ability.get("more_skills"):
            gain(chosen(sheet, field, ability.get("unlocks")))
    common = PROFESSIONS[sheet.get("base_career", sheet["profession"])]["common"]
    trained = set(chosen(sheet, "profession_common", common))
    assert len(trained) == 7
    assert set(sheet["profession_points"]) <= trained | set(scores) - set(sheet["common_skills"])
    for name in held:
        for skill, points in (ABILITIES[name].get("bonus") or {}).items():
            scores[skill.label] += points
        if ABILITIES[name].get("chosen_bonus"):
            scores[sheet[name.replace("-", "_")]] += 20
    nature = NATURES[sheet["nature"]]
    gain(chosen(sheet, "nature_common", nature["common"]))
    gain(sheet["nature_skills"])
    for field in ("profession_points", "free_points", "culture_points"):
        assert sum(sheet[field].values()) == 100
        for name, points in sheet[field].items():
            assert 0 < points <= 15
            scores[name] += points
    return scores | {"Class & Credit": sheet["class_and_credit"]}


def test_every_adventurer_is_legal():
    seen = set()
    for seed in range(200):
        sheet = values("adventurer", seed=seed)
        seen.add(sheet["profession"])
        assert all(3 <= sheet[key] <= 18 for key in ATTRIBUTES)
        assert min(sheet["siz"], sheet["int"], sheet["pow"]) >= 8
        assert sheet["hit_points"] == ceil((sheet["con"] + sheet["siz"]) / 2)
        assert sheet["rationality"] == 5 * max(sheet["int"], sheet["pow"])
        quickness = sheet["dex"] + sheet["int"]
        assert sheet["action_points"] == 1 + (quickness > 12) + (quickness > 24)
        assert sheet["class_and_credit"] in CREDIT[sheet["standing"]]
        assert 20 <= sheet["age"] <= 30
        assert sheet["circle"] != "high-society" or sheet["class_and_credit"] >= 75
        elite = sheet["standing"] == "Ruling Elite"
        assert (sheet["third_motivator"] == "Noblesse Oblige") == elite
        assert len(set(sheet["professional_skills"])) == 3
        assert sheet["common_skills"] | sheet["trained_skills"] == rebuilt(sheet)
    assert len(seen) >= 26


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("standing", "Tribesman"),
        ("culture", "agrarian"),
        ("class_and_credit", 95),
        ("circle", "high-society"),
        ("profession", "landlord"),
        ("variation", "Escapist"),
        ("base_career", "herder"),
        ("nature", "specialist"),
        ("age", 67),
        ("age", 7),
        ("hobby", "Language (Tibetan)"),
    ],
)
def test_one_choice_is_honoured_with_any_seed(field, value):
    for seed in range(12):
        assert values("adventurer", seed=seed, **{field: value})[field] == value


def test_own_specializations_find_a_profession_that_teaches_them():
    wanted = ["Language (Swahili)", "Survival", "Tracking"]
    for seed in range(12):
        sheet = values("adventurer", seed=seed, professional_skills=", ".join(wanted))
        assert set(wanted) <= set(sheet["trained_skills"])


def test_an_actor_has_a_false_identity():
    sheet = values("adventurer", seed=1, variation="Vaudeville Actor")
    assert "False Identity" in [line["label"] for line in sheet["abilities"]]


def test_a_tap_on_any_weapon_rolls_its_attack():
    weapons = entries("raiders", "weapons")
    sheet = play("raiders/adventurer", seed=3, weapons_carried=", ".join(weapons))
    (lines,) = (field["lines"] for field in sheet["fields"] if field["name"] == "weapons")
    assert len(lines) == len(weapons)
    for line in lines:
        assert line["tap"]["target"] == "raiders/tools/attack"
        assert line["tap"]["inputs"]["skill"] == str(line["number"])
        inputs = line["tap"]["inputs"]
        try:
            assert values("attack", seed=1, **inputs)["outcome"]
        except GapError as asked:
            assert f"weapons/{inputs['weapon']}/" in str(asked)


def test_parties_working_apart_cannot_augment():
    with pytest.raises(RulesError, match="can't augment"):
        values("search-time", seed=1, parties=2, augment=40)


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"age": 45, "aging": "Siz 1"}, "not open here"),
        ({"age": 45, "young_str": 3, "aging": "Str 3"}, "0 to 2"),
        ({"motivator_scores": "yes", "motivator_points": "Drive 45, Bond 45"}, "90 points"),
        (
            {"motivator_scores": "yes", "standing": "Ruling Elite", "motivator_points": "Drive 75"},
            "Noblesse Oblige needs",
        ),
        ({"free_points": "Swim 16"}, "0 to 15"),
        ({"culture_points": "Class & Credit 5"}, "not open here"),
        ({"age_category": "youth", "free_points": "Swim 11"}, "0 to 10"),
        ({"standing": "Poor", "circle": "high-society"}, "not open"),
        ({"age": 80}, "70"),
        (
            {"profession": "fighter", "professional_skills": "Command, Intimidate, Survival"},
            "at most one",
        ),
    ],
)
def test_illegal_choices_are_refused(inputs, message):
    with pytest.raises(RulesError, match=message):
        values("adventurer", seed=1, **inputs)


@pytest.mark.parametrize(
    ("skill", "difficulty", "roll", "outcome"),
    [
        (44, "normal", 44, "critical"),
        (43, "normal", 44, "fumble"),
        (0, "normal", 1, "failure"),
        (99, "normal", 98, "success"),
        (11, "normal", 100, "fumble"),
        (30, "hard", 100, "critical"),
        (5, "automatic", 99, "success"),
        (150, "impossible", 100, "failure"),
    ],
)
def test_skill_check_edges(skill, difficulty, roll, outcome):
    result = values("skill-check", skill=skill, difficulty=difficulty, dice=[roll])
    assert result["outcome"] == outcome


@pytest.mark.parametrize("dice", [[60, 77], [30, 30]])
def test_two_failures_or_a_tie_change_nothing(dice):
    assert values("opposed-test", dice=dice)["outcome"] == "no-change"


def test_small_generators_stay_in_bounds():
    for seed in range(200):
        assert 3 <= values("inherited-size", seed=seed)["siz"] <= 20
        assert 3 <= values("years-of-education", seed=seed, standing="poor")["years"] <= 8
        assert 1 <= values("patron-reward", seed=seed)["gain"] <= 3
        people = values("charisma-connections", seed=seed, cha=17, allies=1)
        assert people["contacts"] == 4
        assert people["rivals"] + people["enemies"] <= 2
        assert len(values("name-secret-and-drive", seed=seed)["name"].split()) == 2
