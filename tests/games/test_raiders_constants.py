"""A house rule changes one place, and every tool of Raiders follows it."""

import shutil

import pytest
from support import REPOSITORY, run, write

from rulebinder.core.state.making import new_sheets, with_values
from rulebinder.core.state.view import view_of
from rulebinder.loader import load_project

HOUSE_RULES = """
format: 1
overlay: {name: House rules}
tools:
  derived-attributes:
    numbers:
      move: 12
      mettle: 4
      per_action_point: 6
      rationality_multiple: 4
      initiative_divisor: 4
      hit_point_divisor: 1
      wound_divisor: 3
      trauma_divisor: 4
    values: {wound: ceil(hit_points / wound_divisor) + 1}
  take-damage:
    values: {death_threshold: {formula: -2 * wound}}
  speed-and-load:
    numbers: {sprint: 5}
    values: {limit: 2 * str + siz}
  cultural-skills: {numbers: {bonus: 40}}
  charisma-connections: {numbers: {contacts_each: 3}}
  free-skill-points: {numbers: {points_per_tier: 40, limit_per_tier: 4}}
  adventurer:
    numbers: {culture_points: 60, profession_points: 70, limit: 12}
  skill-check: {numbers: {bonus_percent: 50}}
  luck-check: {numbers: {chance: 30}}
  spell-costs: {numbers: {level_span: 20, exorcism_grades: 2}}
  spell-strength: {numbers: {levels_per_healing_point: 1, discorporation: 7}}
  study-a-text: {numbers: {weeks_per_influence: 3}}
  resist-malady: {numbers: {radiation_potency: 50, radiation_damage: 20}}
skills:
  common-knowledge: {base: Int * 3}
tables:
  humanoid-hit-locations: {rows: {19-20: {hit_points: 3}}}
  age-categories: {rows: {Young Adult: {points: 130, limit: 25}}}
  spell-levels: {rows: {2: 10%}}
  influence-and-occult-texts: {rows: {5: {weeks: 50}}}
  motivator-scores: {rows: {Drive: {base: Cha * 3}}}
"""
SCORES = {"str": 14, "con": 14, "siz": 15, "int": 14, "pow": 13, "dex": 13}
FIGURES = {"hit_points": 29, "wound": 11, "action_points": 5, "initiative": 7}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("house-rules")
    for folder in ("data/raiders", "content/raiders", "generator/games/raiders"):
        shutil.copytree(REPOSITORY / folder, root / folder)
    shutil.copy(REPOSITORY / "mkdocs.yml", root)
    write(root, {"overlays/raiders/house-rules.yaml": HOUSE_RULES})
    return load_project(root, run=False).checked()


@pytest.fixture
def values(project):
    return lambda tool, **given: run(project, f"raiders/{tool}", **{"seed": 1} | given)["values"]


def test_an_adventurer_and_a_cultist_follow(values):
    made = values("adventurer", age=25, cha=15, cha_bonus="yes", **SCORES)
    skills = made["common_skills"]
    expected = FIGURES | {"rationality": 56, "trauma": 4, "move": 12, "mettle_points": 4}
    expected |= {"enc_limit": 43, "charisma_contacts": 6}
    expected["top_speed"] = 60 + skills["Athletics"] // 10 + skills["Evade"] // 10
    assert {name: made[name] for name in expected} == expected
    assert made["locations"]["Head"] == 14
    assert sum(made["free_points"].values()) == 130
    for points, budget in (("culture_points", 60), ("profession_points", 70)):
        assert sum(made[points].values()) == budget
        assert max(made[points].values()) <= 12
    cultist = values("cultist", cha=15, **SCORES)
    assert {name: cultist[name] for name in FIGURES} == FIGURES
    assert cultist["drive_score"] == 45


def test_wound_is_one_rule_for_creatures_attacks_and_injuries(values):
    average = {"str": 17, "con": 11, "siz": 13, "int": 13, "pow": 11, "dex": 14}
    ghoul = values("creature", creature="ghoul", **average)
    assert (ghoul["hit_points"], ghoul["wound"]) == (12, 5)
    bigger = values("creature", creature="ghoul", **average | {"con": 17})
    assert (bigger["hit_points"], bigger["wound"]) == (18, 7)
    assert bigger["locations"][0]["value"] == ghoul["locations"][0]["value"] + 2
    for damage, state in ((11, "minor"), (12, "major")):
        hit = values("attack", weapon="", damage=damage, skill=100, hit_points=30)
        assert hit["victim"] == f"{state.title()} wound"
        assert values("take-damage", damage=damage, hit_points=30)["outcome"] == f"{state}-wound"


@pytest.mark.parametrize(("left", "is_dead"), [(-9, False), (-10, True)])
def test_the_death_threshold_is_one_rule_for_wounds_rounds_and_sheets(
    project, values, left, is_dead
):
    wounded = values("take-damage", damage=1, hit_points=left + 1, wound=5)
    waiting = values("end-of-round", hit_points=left, wound=5, stays_awake="yes")
    assert [one["outcome"] == "dead" for one in (wounded, waiting)] == [is_dead] * 2
    (sheet,) = new_sheets(project.rules("raiders"), "adventurers/")
    sheet = with_values(sheet, {"con": "6", "siz": "6", "health": f"{left}"})
    assert (sheet["wound"], "Dead" in view_of(sheet)["states"]) == (5, is_dead)


@pytest.mark.parametrize(
    ("tool", "given", "name", "expected"),
    [
        ("speed-and-load", {}, "pace", 12),
        ("overland-trek", {}, "miles_a_day", 14.4),
        ("cultural-skills", {"int": 10}, "each", 70),
        ("free-skill-points", {}, "limit", 25),
        ("free-skill-points", {"age": "senior"}, "points", 200),
        ("free-skill-points", {"age": "senior"}, "limit", 24),
        ("free-skill-points", {"age": "elder", "int": 13}, "points", 280),
        ("starting-spells", {"occult": 10}, "level", 2),
        ("starting-spells", {"occult": 200}, "level", 11),
        ("study-a-text", {"influence": 5, "occult": 0}, "weeks", 50),
        ("study-a-text", {"influence": 10, "occult": 0}, "weeks", 30),
        ("occult-text-generator", {"influence": 5, "medium": "Scroll"}, "weeks", 50),
        ("blind-conjuration", {"willpower": 60}, "conjure", 55),
        ("swapped-digits", {"dice": [45]}, "outcome", "failure"),
        ("fuse-check", {"dice": [45]}, "outcome", "still-burning"),
        ("starting-spells", {"occult": 60}, "level", 4),
        ("group-occult-level", {"occult": 60}, "own_level", 4),
        ("banish-an-entity", {"method": "exorcism", "dice": [20, 90]}, "outcome", "it-stays"),
        ("spell-strength", {"level": 3}, "discorporate", 4),
        ("spell-costs", {"spell": "discorporation", "special": "on an entity"}, "essence", 4),
        ("resist-malady", {"grays": 5, "dice": [99, 1, 1, 1]}, "damage", 25),
        ("healing-time", {"occult_level": 4}, "rate", 6),
        ("occult-text-generator", {"influence": 4, "medium": "Scroll"}, "weeks", 12),
        ("resist-malady", {"grays": 2}, "potency", 70),
    ],
)
def test_other_tools_follow(values, tool, given, name, expected):
    assert values(tool, **given)[name] == expected


def test_the_prose_follows(project):
    attributes = project.games["raiders"].entries["attributes"]
    assert attributes["wound"].fields["worked_out"].startswith("Hit Points ÷ 3")
    assert attributes["rationality"].fields["worked_out"].startswith("4 ×")


def test_a_printed_table_follows_or_says_that_it_differs(project):
    tables = project.games["raiders"].entries["tables"]
    assert tables["spell-levels"].table.rows[2].cells["skill"] == "40%"
    assert tables["influence-and-occult-texts"].table.rows[4].cells["weeks"] == "12"
    assert tables["age-categories"].table.rows[5].cells["points"] == 200
    assert "differs" in tables["action-points"].marks[-1].text
