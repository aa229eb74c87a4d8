import datetime
import json
from fractions import Fraction

import openpyxl
import pytest
from support import command, run, write

from rulebinder.errors import UserError
from rulebinder.exchange.importing import read_import
from rulebinder.exchange.saving import save
from rulebinder.loader import load_project

CLEAN = """\
Name,Level,Weight,School,Ritual,Damage,Description
Épée,1,1.5,fire,yes,1d6,"Cuts, and burns."
火の玉,2,2,fire,no,2d6+1,See [[this]] [that](x.md)
Épée,3,0.5,ice,no,,No
"""
ROWS = [
    ["Name", "Level", "Weight", "School", "Ritual", "Damage", "Description"],
    ["Épée", 1, 1.5, "fire", True, "1d6", "Cuts, and burns."],
    ["火の玉", 2, 2, "fire", False, "2d6+1", "See [[this]] [that](x.md)"],
    ["Épée", 3, 0.5, "ice", False, None, "No"],
]


def imported(root, name, content, overwrite=False, **how):
    root.mkdir(exist_ok=True)
    if isinstance(content, list):
        workbook = openpyxl.Workbook()
        for row in content:
            workbook.active.append(row)
        workbook.save(root / name)
    else:
        write(root, {name: content if isinstance(content, bytes) else content.encode()})
    project = load_project(root)
    save(project, "g", read_import(project, root / name, "g", **how), overwrite=overwrite)
    return load_project(root).checked()


def spells(project):
    entries = project.games["g"].entries["spells"].values()
    return [(entry.id, entry.name, entry.fields, entry.text) for entry in entries]


def test_types_are_inferred_and_nothing_is_lost(tmp_path):
    project = imported(tmp_path, "a.csv", CLEAN, kind="spells")
    types = [field.type for field in project.games["g"].kinds["spells"].fields]
    assert types == ["integer", "number", "choice", "flag", "dice"]
    first = {
        "level": 1,
        "weight": Fraction(3, 2),
        "school": "fire",
        "ritual": True,
        "damage": "1d6",
    }
    assert spells(project)[0] == ("epee", "Épée", first, "Cuts, and burns.")
    assert [spell[0] for spell in spells(project)] == ["epee", "火の玉", "epee-2"]


def joined(separator, decimal="."):
    cells = [[str("" if c is None else c) for c in row] for row in ROWS]
    return "\n".join(separator.join([*r[:2], r[2].replace(".", decimal), *r[3:]]) for r in cells)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "\ufeff" + CLEAN.replace("\n", "\r\n")),
        ("a.CSV", joined(";", ",")),
        ("a.csv", "sep=;\n" + joined(";")),
        ("a.tsv", joined("\t")),
        ("a.txt", joined(" \t ")),
        ("a.csv", "My spells, draft 2\n\n" + CLEAN.replace("\n火", "\n,,,\n\n火") + ",,,,,,\n"),
        ("a.csv", CLEAN.replace("Name,Level", " NAME , level").replace("yes", "YES")),
        ("a.xlsx", [["My spells"], [], *ROWS]),
        ("a.json", json.dumps([dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]])),
    ],
    ids=lambda value: value if len(value) < 7 and isinstance(value, str) else "",
)
def test_files_as_people_save_them(tmp_path, name, content):
    clean = imported(tmp_path / "clean", "a.csv", CLEAN, kind="spells")
    assert spells(imported(tmp_path / "other", name, content, kind="spells")) == spells(clean)


@pytest.mark.parametrize(
    ("name", "content", "how", "words"),
    [
        ("a.csv", CLEAN.encode("utf-16"), "kind", "UTF-8"),
        ("a.csv", "Name,N\nA,1,extra\nB,2", "kind", "a.csv:2: this row has more cells"),
        ("a.csv", 'Name,N\nA,"1\nB,2', "kind", "quote"),
        ("a.csv", "", "kind", "no rows"),
        ("a.csv", "Name;N\nA;1.200", "kind", "a.csv:2: 1.200 could be"),
        ("a.xlsx", b"not a zip", "kind", "workbook"),
        ("a.xlsx", [["Name", "N"], ["A", "=1+1"]], "kind", "formula"),
        ("a.json", "[" * 100_000, "kind", "nesting"),
        ("a.json", '[{"name": "A", "name": "B"}]', "kind", "twice"),
        ("a.txt", "1-3 a\n5-6 b", "table", "can give 4"),
        ("a.txt", "1-4 a\n3-6 b", "table", "both hold 3"),
        ("a.xlsx", [["d6", "R"], [datetime.date(2026, 1, 5), "a"]], "table", "is a date"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_bad_file_is_named_and_nothing_is_written(tmp_path, name, content, how, words):
    with pytest.raises(UserError, match=words):
        imported(tmp_path, name, content, **{how: "x"})
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("name", "text", "roll", "rows"),
    [
        ("a.txt", "Weather\n\n01–50 Nothing\n51–99 Rain, and\nmore rain\n00 Hail", "d100", 3),
        ("a.txt", "1. a\n2. b\n3. c\n4. d", "d4", 4),
        ("a.txt", "2-6: a\n7 - b\n8-12 c", "2d6", 3),
        ("a.txt", "11-36 a\n41-66 b", "d66", 2),
        ("a.txt", "3-10 a\n11-18 b", "3d6", 2),
        ("a.txt", "2-6 a\n7-9 b\n10+ c", "2d6", 3),
        ("a.md", "| d8 | Who | Mood |\n|--|--|--|\n| 1-7 | a | x |\n| 8 | b \\| c | |", "d8", 2),
        ("a.csv", "Result,Roll\na,1-2\nb,3-6", "d6", 2),
        ("a.csv", "Roll;Result\n1-2;a\n3-6;b", "d6", 2),
        (
            "a.json",
            '[{"min": 1, "max": 5, "text": "a"}, {"min": 6, "max": 6, "text": "b"}]',
            "d6",
            2,
        ),
        ("a.csv", "Result,Weight\na,3\nb,1", "", 2),
        ("a.txt", "- Apple\n- Pear\n- Plum", "", 3),
    ],
)
def test_a_tables_die_is_inferred(tmp_path, name, text, roll, rows):
    table = imported(tmp_path, name, text, table="t").games["g"].entries["tables"]["t"].table
    assert (table.roll, len(table.rows)) == (roll, rows)


def test_overwriting_must_be_asked_for_and_keeps_comments(tmp_path):
    imported(tmp_path, "a.csv", "Name,N\nAxe,1\nBow,2", kind="spells")
    file = tmp_path / "data/g/spells.yaml"
    mine = file.read_text().replace("  axe:\n", "  # Sharp!\n  axe:\n    page: 08  # check\n")
    file.write_text(mine)
    with pytest.raises(UserError, match="--overwrite"):
        imported(tmp_path, "a.csv", "Name,N\nAxe,5", kind="spells")
    with pytest.raises(UserError, match="nothing was written"):
        imported(tmp_path, "a.csv", "Name,N\nAxe,many", kind="spells", overwrite=True)
    assert file.read_text() == mine
    imported(tmp_path, "a.csv", "Name,N\nAxe,5", kind="spells", overwrite=True)
    assert file.read_text() == mine.replace("n: 1", "n: 5")


def test_datasworn(tmp_path):
    def table(name, *rows):
        return {
            "_id": f"x/{name}",
            "type": "oracle_rollable",
            "name": name,
            "dice": "1d2",
            "rows": rows,
        }

    follow = {
        "min": 2,
        "max": 2,
        "text": "More",
        "oracle_rolls": [{"oracle": "x/b", "number_of_rolls": 2}],
    }
    move = {"_id": "x/m", "type": "move", "name": "Dare", "roll_type": "no_roll"}
    package = {
        "datasworn_version": "0.0.10",
        "title": "Tiny",
        "authors": [{"name": "The Tiny authors"}],
        "license": "https://example.com/licence",
        "oracles": [
            table("a", {"min": 1, "max": 1, "text": "[Dare](id:x/m)"}, follow),
            table("b", {"min": 1, "max": 2, "text": "Rain"}),
        ],
        "moves": {"m": move | {"text": "See [far](id:y/z).\n\n{{table:x/b}}"}},
    }
    write(tmp_path, {"p.json": json.dumps(package)})
    assert "2 tables, 1 moves" in command(tmp_path, "import", "p.json", "--game", "g")
    project = load_project(tmp_path).checked()
    game = project.games["g"]
    assert game.entries["moves"]["dare"].text == "See far.\n\n![[g/tables/b|]]"
    assert "The Tiny authors. Licence: <https://example.com/licence>" in game.legal
    assert run(project, "g/a", dice=[2])["values"]["result"] == "More"
    assert run(project, "g/a", dice=[2])["text"].count("Rain") == 2


@pytest.mark.parametrize("cost", ["1200", "1.200", "1\xa0200", "1.2E+03", "$1200", "1200 gp"])
def test_numbers_as_people_write_them(tmp_path, cost):
    project = imported(tmp_path, "a.csv", f"Name;Cost;Weight\nAxe;{cost};1,5", kind="spells")
    assert spells(project)[0][2] == {"cost": 1200, "weight": Fraction(3, 2)}


def test_a_later_import_may_bring_a_new_choice(tmp_path):
    imported(tmp_path, "a.csv", CLEAN, kind="spells")
    project = imported(tmp_path, "a.csv", "Name,School\nZap,storm", kind="spells")
    assert spells(project)[-1][2] == {"school": "storm"}
