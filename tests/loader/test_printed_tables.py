import pytest
from support import write

from rulebinder.loader import load_project

HAIR = "|d2|Hair|\n|-|-|\n|1|Red|\n|2|Black|\n"
EYES = "|d2|Eyes|\n|--|--|\n|1|Blue|\n|2|Grey|\n"
BESIDE = "|d2|Hair|d2|Eyes|\n|-|-|-|-|\n|1|Red|1|Blue|\n|2|Black|2|Grey|\n"


def tables(root, text):
    project = load_project(write(root, {"content/g/a.md": f"# A\n\n{text}"})).checked()
    return {
        key: [cell for row in entry.table.rows for cell in row.cells.values()]
        for key, entry in project.games["g"].entries["tables"].items()
    }


@pytest.mark.parametrize("text", [BESIDE, HAIR + EYES, f"{HAIR}\n{EYES}"])
def test_two_tables_are_kept_apart(tmp_path, text):
    found = tables(tmp_path, f"## Looks\n\n{text}")
    assert list(found.values()) == [["Red", "Black"], ["Blue", "Grey"]]


def test_halves_are_one_table(tmp_path):
    text = "|d3|Hair||d3|Hair|\n|-|-|-|-|-|\n|1|Red||3|None|\n|2|Black||||\n"
    assert tables(tmp_path, text) == {"a-a": ["Red", "Black", "None"]}


def test_a_table_beside_another_moves_no_address(tmp_path):
    found = tables(tmp_path, f"## Looks\n\nSee [[Looks]].\n\n{BESIDE}\n{HAIR}")
    assert list(found) == ["a-looks", "a-looks-eyes", "a-looks-2"]


def test_headings_that_start_alike_give_different_ids(tmp_path):
    assert len(tables(tmp_path, f"## Loot 2\n\n{HAIR}\n## Loot\n\n{EYES}")) == 2
