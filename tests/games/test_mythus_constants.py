"""Each constant behind a persona's figures stands once, so an overlay of it reaches every tool."""

import shutil

import pytest
from support import REPOSITORY, run, write

from rulebinder.loader import load_project

HOUSE_RULES = """
    tools:
      trait-levels: {numbers: {wound: 50, critical: 60, effect: 40}}
      healing-time: {numbers: {recovery_percent: 20}}  # where a release kept it
      prime-wounds: {numbers: {wound_level_percent: 40}}
      persona-statistics: {numbers: {most_physical: 35, most_other: 45, iq_factor: 3}}
      instant-details: {numbers: {most_joss: 20}}
      ks-roll: {numbers: {specialised: 2, neglected: 0.25}}
      heroic-persona: {numbers: {area_roll: 1d4+30, full_practice_trait: 60}}
      werewolf-form: {numbers: {growth: 2}}
      mounted-attack-chance: {numbers: {height_bonus: 5}}
      shock-roll: {numbers: {coma: 81}}
      hired-help-share: {numbers: {paid_in_wages: 60}}
      prime-reservoir: {numbers: {charging_cost: 5}}
    tables:
      base-heka-costs: {rows: {IV: [80]}}
      units-of-time: {rows: {Critical Turn: {seconds: 6}}}
      socio-economic-class-table: {rows: {21-30: {class: Lower}}}
      shock-modifications: {rows: {Arm or leg lost: [40]}}
    castings:
      wickaflame: {cost: 0}
      forcedart: {grade: 4}
"""
HIT = {"dice": [30, 90], "damage": 40}
DAZED = {"state": "Dazed"}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("house-rules")
    for folder in ("data/mythus", "content/mythus", "generator/games/mythus"):
        shutil.copytree(REPOSITORY / folder, root / folder)
    shutil.copy(REPOSITORY / "mkdocs.yml", root)
    write(root, {"overlays/mythus/house.yaml": HOUSE_RULES})
    return load_project(root, run=False).checked()


@pytest.mark.parametrize(
    ("tool", "given", "expected"),
    [
        ("wound-check", {"damage": 39}, {"state": "Standing"}),
        ("wound-check", {"damage": 40}, DAZED),
        ("wound-check", {"damage": 48, "seed": 1}, {"state": "Critical"}),
        ("quick-attack", HIT, DAZED),
        ("lethal-attack", {"wounds": 30, "dice": [30, 90, 2, 2, 2, 2]}, DAZED),
        ("attack-a-creature", HIT | {"creature": "human", "damage": 29}, {"state": "At its WL"}),
        ("attack-a-creature", HIT | {"creature": "human", "damage": 34}, {"state": "At its CL"}),
        ("healing-time", {"trait": 100}, {"clear": 20}),
        ("healing-time", {"trait": 100, "kind": "mental"}, {"clear": 40}),
        ("mental-attack", {"link_heka": 10, "taken": 36}, {"linked": True}),
        ("spiritual-attack", {"link_heka": 10, "taken": 36}, {"linked": True}),
        ("werewolf-form", {}, {"physical": 116, "wound_level": 58}),
        ("persona-statistics", {"pm": "35, 10, 10"}, {"wound_level": 51, "iq": 159}),
        ("attribute-cost", {"score": 30, "goal": 31, "physical": "yes"}, {"cost": 50}),
        ("joss-cost", {"held": 18}, {"total": 20}),
        (
            "sub-area-slots",
            {"steep": 40, "specialize": "yes"},
            {"specialty_steep": 80, "other_steep": 10},
        ),
        ("full-practice-roll", {"mental": 60, "dice": [1]}, {"outcome": "full-practitioner"}),
        ("heroic-persona", {"seed": 1, "perception_roll": 34}, {"perception_roll": 34}),
        ("mounted-attack-chance", {}, {"chance": 40}),
        ("foot-movement", {}, {"per_ct": 16, "per_at": 800}),
        ("mounted-movement", {}, {"per_bt": 35, "per_at": 350}),
        ("casting-calculator", {"casting": "barrier"}, {"heka": 80}),
        ("casting-calculator", {"casting": "wickaflame"}, {"heka": 0}),
        ("prime-converter", {"to": "prime", "physical": 100}, {"wound_level": 20}),
        ("casting-roll", {"casting": "forcedart", "steep": 43, "dice": [50]}, {"chance": 43}),
    ],
)
def test_a_tool_follows_the_overlay(project, tool, given, expected):
    values = run(project, f"mythus/{tool}", **given)["values"]
    assert {name: values[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("heroic-persona", {}),
        ("other-persona", {"people": "human"}),
        ("creature-generator", {"creature": "ogre"}),
        ("creature-generator", {"creature": "werewolf"}),
        ("creature-generator", {"creature": "giant-stone"}),
        ("monstrous-thing", {}),
    ],
)
def test_every_sheet_has_the_overlaid_levels(project, tool, given):
    sheet = run(project, f"mythus/{tool}", seed=1, **given)["values"]
    assert sheet["wound_level"] == sheet["physical"] * 50 // 100
    assert sheet["critical_level"] == sheet["physical"] * 60 // 100
    for trait in ("mental", "spiritual"):
        if f"{trait}_effect_level" in sheet:
            assert sheet[f"{trait}_effect_level"] == sheet[trait] * 40 // 100


def test_prime_has_a_wound_level_of_its_own(project):
    sheet = run(project, "mythus/prime-persona", seed=1)["values"]
    assert sheet["wound_level"] == sheet["physical"] * 40 // 100


def test_stat_blocks_and_prose_follow_but_a_creatures_own_levels_stay(project):
    entries = project.games["mythus"].entries
    assert entries["creatures"]["human"].fields["wound_level"] == 29
    assert entries["creatures"]["grizzly-bear"].fields["wound_level"] == 234
    for entry in (entries["chapters"]["wounds-and-healing"], entries["glossary"]["wl"]):
        assert "50%" in entry.text
        assert "75%" not in entry.text


def test_each_table_that_the_overlay_parts_from_its_tool_says_so(project):
    tables = project.games["mythus"].entries["tables"].values()
    parted = {one.id for one in tables if any("differs from the rule" in m.text for m in one.marks)}
    assert parted == {
        *("shock", "hired-help", "prime-reservoirs"),
        *("socio-economic-class-table", "permanent-damage"),
    }
