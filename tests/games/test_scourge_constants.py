"""A house rule changes one place, and Scourge's characters and tools follow it."""

import shutil

import pytest
from support import REPOSITORY, run, write

from rulebinder.loader import load_project

HOUSE_RULES = """
tools:
  character:
    numbers:
      attribute: 16
      attribute_cap: 15
      talents: 2
      highest_prerequisite: 1
      colleges: 2
      skill_above_attribute: 1
      rage: 9
      gnosis: 8
      matrices: 4
tables:
  mental-skills: {rows: {+1: {very_hard: 13}}}
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("house-rules")
    for folder in ("data/scourge", "content/scourge", "generator/games/scourge"):
        shutil.copytree(REPOSITORY / folder, root / folder)
    shutil.copy(REPOSITORY / "mkdocs.yml", root)
    write(root, {"overlays/scourge/house-rules.yaml": HOUSE_RULES})
    return load_project(root, run=False).checked()


def human(project, calling):
    return run(project, "scourge/character", seed=1, race="human", calling=calling)["values"]


def test_attributes_follow(project):
    made = human(project, "Mundane")
    assert {made[name] for name in ("st", "dx", "iq", "ht", "will", "perception")} == {15}


def test_an_adept_and_a_shifter_follow(project):
    adept = human(project, "Adept")
    assert len(adept["talents"]) == 2
    assert set(adept["talent_levels"].values()) == {16}
    shifter = human(project, "Changing Breed")
    assert (shifter["rage_power"], shifter["gnosis_power"]) == (9, 8)


def test_a_magician_pays_what_the_calculator_asks(project):
    made = human(project, "Magician")
    assert list(made["college_levels"].values()) == [16, 16]
    assert made["spell_matrices"] == 4
    skill = {"type": "mental", "difficulty": "very hard", "attribute": 15, "level": 16}
    assert run(project, "scourge/skill-cost", **skill)["values"]["points"] == 13
    assert [line["value"] for line in made["costs"]].count(13) >= 2
