"""A table that tabulates a rule: its computed columns, and its `agrees`."""

import pytest
from support import edit, run, write

from rulebinder.loader import load_project

DATA = """
    tools:
      march:
        name: March
        numbers: {pace: 3}
        values: {miles: 'lookup("marches", 2).miles'}
    tables:
      marches:
        name: Marches
        text: At [[March > pace]] miles an hour.
        key: Hours
        columns:
          miles: {type: integer, formula: miles or key * numbers("march").pace}
          note: text
        rows: {1: ["-", Short], 2: ["-", Long]}
      days:
        name: Days
        key: Miles
        columns: {hours: integer}
        agrees: hours == ceil(key / numbers("march").pace)
        rows: {1-3: 1, 4-6: 2}
"""


def folder_with(folder, overlay="overlay: {name: House}"):
    files = {"data/test/game.yaml": "format: 1\nname: Test\n", "data/test/rules.yaml": DATA}
    return write(folder, files | {"overlays/test/house.yaml": overlay})


@pytest.mark.parametrize(
    ("overlay", "miles"),
    [
        ("overlay: {name: House}", 6),
        ("tools: {march: {numbers: {pace: 4}}}", 8),
        ("tables: {marches: {rows: {2: {miles: 5}}}}", 5),
    ],
)
def test_a_computed_column_is_the_same_on_the_page_and_in_a_tool(tmp_path, overlay, miles):
    project = load_project(folder_with(tmp_path, overlay)).checked()
    row = project.games["test"].entries["tables"]["marches"].table.rows[1]
    assert list(row.cells.items()) == [("miles", miles), ("note", "Long")]
    assert run(project, "test/march")["values"] == {"miles": miles}


@pytest.mark.parametrize(
    ("overlay", "parted"),
    [
        ("overlay: {name: House}", []),
        ("tools: {march: {numbers: {pace: 4}}}", ["4-6."]),
        ("tables: {days: {rows: {1-3: 2}}}", ["1-3."]),
    ],
)
def test_rows_that_part_from_their_rule_are_marked_and_warned_of(tmp_path, overlay, parted):
    project = load_project(folder_with(tmp_path, overlay)).checked()
    marks = project.games["test"].entries["tables"]["days"].marks
    assert [mark.text.split()[-1] for mark in marks] == parted
    assert len(project.problems) == len(parted)


@pytest.mark.parametrize("right", ["hours ==", "key *"])
def test_a_misspelt_name_is_an_error(tmp_path, right):
    edit(folder_with(tmp_path) / "data/test/rules.yaml", right, f"x{right}")
    assert load_project(tmp_path).errors
