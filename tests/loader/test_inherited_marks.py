"""What quotes a stand-in, or is worked out from one, says so too."""

import pytest
from support import run, write

from rulebinder.loader import load_project

FILES = {
    "data/g/game.yaml": """
        format: 1
        name: G
        kinds:
          beasts:
            fields:
              level: integer
              pace: integer
              bounty: {type: integer, formula: level * 10}
              tax: {type: integer, formula: bounty // 10}
    """,
    "data/g/all.yaml": """
        beasts:
          wolf: {name: Wolf, level: 2, pace: 9, stand_in: {level: The page is torn.}}
          cub: {name: Cub, level: 1, text: "It grows to level [[Wolf > level]]."}
          fox: {name: Fox, level: 1, text: "It outruns [[Wolf > pace]]."}
        tables:
          prizes: {name: Prizes, rows: ["[[Wolf > tax]] coins"]}
        tools:
          tax: {name: Tax, inputs: {foe: link to beasts}, values: {due: foe.tax}}
    """,
    "content/g/hunt.md": "# Hunt\n\nA wolf is worth [[Wolf > bounty]].",
}


def marked(project):
    entries = (entry for shelf in project.games["g"].entries.values() for entry in shelf.values())
    return {entry.id: [mark.field for mark in entry.marks] for entry in entries if entry.marks}


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path, FILES)


def test_a_stand_in_marks_what_rests_on_it(folder):
    project = load_project(folder).checked()
    wolf = ["level", "bounty", "tax"]
    assert marked(project) == {"wolf": wolf, "cub": ["text"], "prizes": [""], "hunt": ["text"]}
    assert run(project, "g/prizes", seed=1)["stand_ins"]
    assert run(project, "g/tax", foe="wolf")["stand_ins"]
    assert not run(project, "g/tax", foe="cub")["stand_ins"]


def test_an_overlay_of_the_stand_in_clears_them_all(folder):
    overlay = "format: 1\noverlay: {name: Mine}\nbeasts: {wolf: {level: 3}}"
    assert marked(load_project(write(folder, {"overlays/g/a.yaml": overlay})).checked()) == {}
