"""An overlay of a tool's number, where the number has moved or the book's examples rest on it."""

from support import edit, run, write

from rulebinder.loader import load_project

GAME = "format: 1\nname: Test\nmoved_numbers: {bleed/percent: levels/wound}\n"
TOOLS = """
    tools:
      levels:
        name: Levels
        numbers: {wound: 75}
        values: {level: 80 * wound // 100}
      bleed:
        name: Bleed
        numbers: {rate: 1}
        values: {level: '80 * numbers("levels").wound // 100', lost: rate}
        examples:
          - {name: The level, expect: {level: 60}}
          - {name: The rate, expect: {lost: 1}}
"""


def project_with(folder, overlay):
    files = {"data/test/game.yaml": GAME, "data/test/tools.yaml": TOOLS}
    return write(folder, files | {"overlays/test/house.yaml": overlay})


def test_a_number_named_in_its_old_place_changes_in_its_new_one(tmp_path):
    folder = project_with(tmp_path, "tools: {bleed: {numbers: {Percent: 50, rate: 2}}}")
    project = load_project(folder).checked()
    assert run(project, "test/levels")["values"] == {"level": 40}
    assert run(project, "test/bleed")["values"] == {"level": 40, "lost": 2}


def test_a_move_must_lead_to_a_number(tmp_path):
    folder = project_with(tmp_path, "overlay: {name: House}")
    edit(folder / "data/test/game.yaml", "levels/wound", "levels/wond")
    assert [error.file for error in load_project(folder).errors] == ["data/test/game.yaml"]


def test_an_example_that_an_overlay_outdates_is_superseded(tmp_path):
    project = load_project(project_with(tmp_path, "tools: {levels: {numbers: {wound: 50}}}"))
    assert project.problems == []
    examples = project.games["test"].entries["tools"]["bleed"].examples
    assert [example.superseded for example in examples] == [True, False]


def test_an_example_that_is_wrong_in_the_book_or_in_the_overlay_still_fails(tmp_path):
    folder = project_with(tmp_path, "tools: {levels: {examples: [{expect: {level: 1}}]}}")
    assert [error.file for error in load_project(folder).errors] == ["overlays/test/house.yaml"]
    edit(folder / "data/test/tools.yaml", "lost: 1", "lost: 9")
    assert "data/test/tools.yaml" in [error.file for error in load_project(folder).errors]
