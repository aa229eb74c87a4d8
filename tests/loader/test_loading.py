from fractions import Fraction

import pytest
from support import edit, run

from rulebinder.core.base.values import Gap, Ref
from rulebinder.loader import LoadCache, load_project


def only(project, kind="things"):
    return next(iter(project.checked().games["test"].entries[kind].values()))


@pytest.mark.parametrize(
    ("declared", "written", "value"),
    [
        ("text", "No", "No"),
        ("text", "1:30", "1:30"),
        ("text", "00", "00"),
        ("text", "[[A]]", "[[test/things/a|A]]"),
        ("integer", "08", 8),
        ("integer", "+2", 2),
        ("integer", "1,000", 1000),
        ("number", "1 1/2", Fraction(3, 2)),
        ("flag", "No", False),
        ("choice of Very Hard, Easy", "VERY HARD", "very-hard"),
        ("link to things", "a (herbs)", Ref("test/things/a", "A", "herbs")),
        ("list of integer", "3", (3,)),
        ("integer", "(gap)", Gap("things/a/n", "")),
    ],
)
def test_scalars_mean_what_the_author_sees(load, declared, written, value):
    assert only(load(f"things:\n  a:\n    n: {written}", f"n: {declared}")).fields["n"] == value


@pytest.mark.parametrize(
    "data",
    [
        "\ufeffthings:\r\n  a:\r\n    name: Æther\r\n    n: 3\r\n",
        "---\nThings:\n\n  A:\n    Name:   Æther  \n    N: '3'\n",
    ],
)
def test_files_as_people_save_them(load, data):
    entry = only(load(files={"data/test/deep/other.YML": data.encode()}))
    assert (entry.id, entry.name, entry.fields) == ("a", "Æther", {"n": 3})


@pytest.mark.parametrize(
    ("roll", "rows", "thrown", "result"),
    [
        ("d%", "01–50: a, 51-95: b, 96-00: c", [100], "c"),
        ("2d6", '2-10: a, "11,12": b', [6, 6], "b"),
        ("2d6", "9 or less: a, 10+: b", [5, 6], "b"),
        ("d66", "11-14: a, 15-22: b, 23-66: c", [2, 1], "b"),
        ("d10", "1-9: a, 0: b", [10], "b"),
    ],
)
def test_row_ranges(load, roll, rows, thrown, result):
    project = load(f"tables: {{t: {{roll: {roll}, rows: {{{rows}}}}}}}").checked()
    assert run(project, "test/t", dice=thrown)["values"]["result"] == result


def test_links_by_name_alias_id_and_game(load):
    other = {"data/far/game.yaml": "format: 1\nname: Far", "content/far/x.md": "# Isle\n## Bay"}
    text = "[[big axe]] [[chopper]] [[a-1]] [[far/Isle]] [[far/Isle#Bay|there]] `[[code]]`"
    entry = only(
        load(f"things: {{a-1: {{name: Big Axe, aliases: chopper, text: '{text}'}}}}", files=other)
    )
    assert entry.text == (
        "[[test/things/a-1|big axe]] [[test/things/a-1|chopper]] [[test/things/a-1|Big Axe]] "
        "[[far/chapters/x|Isle]] [[far/chapters/x#bay|there]] `[[code]]`"
    )


def test_prose_pulls_its_numbers_from_the_data(marsh):
    assert "gives -2 to" in marsh.games["marsh"].entries["chapters"]["travel"].text


def test_a_load_with_memory_equals_a_fresh_one(marsh_folder):
    cache = LoadCache()
    load_project(marsh_folder, cache)
    for old, new in [
        ("Waist: [-2", "Waist: [-3"),
        ("name: Heron", "name: Egret\n    aliases: Heron"),
    ]:
        edit(marsh_folder / "data/marsh/entries.yaml", old, new)
        assert load_project(marsh_folder, cache).games == load_project(marsh_folder).games
