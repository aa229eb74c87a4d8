"""An import reads a file as its writer meant, or refuses it, and names what it leaves out."""

import datetime
import zipfile
from fractions import Fraction
from pathlib import Path

import openpyxl
import pytest
from importer import Importer
from openpyxl.comments import Comment
from support import edit, write

from rulebinder.core.data.text import plain
from rulebinder.errors import UserError
from rulebinder.exchange.cell_formats import as_shown
from rulebinder.exchange.export import foundry_tables
from rulebinder.loader.markdown import MARKDOWN


@pytest.fixture
def load(tmp_path):
    return Importer(tmp_path)


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


@pytest.mark.parametrize(("first", "second"), [("2 gp", "2 sp"), ("2", "2 sp"), ("$2", "£2")])
def test_another_unit_is_refused(load, first, second):
    load("a.csv", f"Name,Cost\nAxe,{first}", kind="things")
    with pytest.raises(UserError, match=f'b.csv:2: "{second}" is in'):
        load("b.csv", f"Name,Cost\nBow,{second}", kind="things")


def test_a_unit_stays_in_a_text_field_and_is_checked_inside_a_record(load):
    load("a.json", [{"name": "A", "cost": "ask", "size": {"w": "2 lb"}}], kind="things")
    assert load("b.csv", "Name,Cost\nB,2 sp", kind="things").fields()["B"] == {"cost": "2 sp"}
    with pytest.raises(UserError, match="2 kg"):
        load("c.json", [{"name": "C", "size": {"w": "2 kg"}}], kind="things")


@pytest.mark.parametrize("separator", [";", "\t", "|", ","])
@pytest.mark.parametrize("units", [("", ""), (" gp", " kg")])
def test_decimal_commas(load, separator, units):
    rows = [("Name", "Cost", "Weight"), ("A", "1.200{0}", "1,250{1}"), ("B", "5{0}", "0,5{1}")]
    text = "\n".join(separator.join(f'"{cell}"' for cell in row) for row in rows).format(*units)
    assert load("a.csv", text, kind="things").fields()["A"] == {"cost": 1200, "weight": 1.25}


def test_a_number_that_reads_two_ways_is_asked_about(load):
    with pytest.raises(UserError, match=r"a\.tsv:2: 1\.200 could be .*--decimal"):
        load("a.tsv", "Name\tCost\tWeight\nA\t1.200\t1,250", kind="things")
    fields = load("a.tsv", kind="things", decimal="comma").fields()
    assert fields["A"] == {"cost": 1200, "weight": 1.25}


def test_pairs_and_mixed_amounts_stay_as_typed(load):
    text = 'Name,Range,Cost,CR\nA,20/60,"1,200 gp",1/4\nB,30/120,"1,500 gp",2\nC,5/15,2 sp,3'
    fields = load("a.csv", text, kind="things").fields()
    assert fields["A"] == {"range": "20/60", "cost": "1,200 gp", "cr": Fraction(1, 4)}


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (0.25, "0%", "25%"),
        (1 / 3, "0.0%", "33.3%"),
        (7, "000", "007"),
        (4, '"$"#,##0', "$4"),
        (-4, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "-$4.00"),
        (1200.5, "#,##0.00\\ [$€-407]", "1200.50 €"),
        (2, '0" gp"', "2 gp"),
        (2, 'General" ft."', "2 ft."),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;[Red]0", "-2"),
        (1.5, "# ?/?", "1 1/2"),
        (1.125, "General", "1.125"),
        (1200, "0.00E+00", "1200"),
        (5, "@", "5"),
    ],
)
def test_number_formats(value, pattern, shown):
    assert as_shown(value, pattern) == shown


def test_a_workbook_is_read_as_it_is_seen(load):
    book = workbook(
        ["Name", "Odds", "Code", "Cost", "Secret", "Group", "Mass"],
        ["A", 0.25, 7, 4, "traitor", "Blades", 1.125],
        ["Spoiler", 0.5, 8, 5, "dead"],
        ["B", 0.5, 9, 6, "spy", None, 2],
    )
    sheet = book.active
    for row in sheet[2:4]:
        row[1].number_format, row[2].number_format, row[3].number_format = "0%", "000", "$0"
    sheet.merge_cells("F2:F4")
    sheet["A2"].comment = Comment("Check this", "")
    sheet.row_dimensions[3].hidden = sheet.column_dimensions["E"].hidden = True
    book.create_sheet("Plot").append(["The butler"])
    book["Plot"].sheet_state = "hidden"
    assert load("a.xlsx", book, kind="things").fields() == {
        "A": {"odds": 25, "code": "007", "cost": 4, "group": "blades", "mass": 1.125},
        "B": {"odds": 50, "code": "009", "cost": 6, "group": "blades", "mass": 2},
    }
    assert [field.unit for field in load.game.kinds["things"].fields[:3]] == ["%", "", "$"]
    for words in (
        "1 hidden row: 3",
        "1 hidden column: E (Secret)",
        "1 hidden worksheet: Plot",
        "A2",
    ):
        assert words in load.notes


def test_a_formula_whose_result_is_empty(load):
    workbook(["Name", "N"], ["A", '=""'], ["B", 2]).save(load.root / "raw.xlsx")
    with (
        zipfile.ZipFile(load.root / "raw.xlsx") as raw,
        zipfile.ZipFile(load.root / "a.xlsx", "w") as saved,
    ):
        for part in raw.namelist():
            saved.writestr(part, raw.read(part).replace(b'<c r="B2"', b'<c r="B2" t="str"'))
    assert load("a.xlsx", kind="things").fields() == {"A": {}, "B": {"n": 2}}


@pytest.mark.parametrize("how", ["kind", "table"])
@pytest.mark.parametrize("cell", ["2026-01-03", "3-Jan", "01. Mrz", "1/3/2026", "#REF!"])
def test_a_spoiled_cell_is_refused_in_any_column(load, how, cell):
    with pytest.raises(UserError, match=r"in cell B2 \(Number\) is a (date|spreadsheet's)"):
        load("a.csv", f"Name,Number\nWolf,{cell}\nBat,{cell}", **{how: "x"})


def test_spoiled_ranges_never_make_an_even_table(load):
    days = [datetime.date(2026, 1, 3), datetime.date(2026, 4, 6)]
    with pytest.raises(UserError, match=r"cell A1 .*is a date"):
        load("a.xlsx", workbook(*([day, "Rain"] for day in days)), table="t")


def test_real_dates_are_kept(load):
    text = "Name,Date,Crowned\nA,2026-01-03,1952-02-06\nB,2026-01-04,2022-09-08"
    assert load("a.csv", text, kind="things").fields()["A"]["crowned"] == "1952-02-06"


def test_a_file_with_no_header_loses_no_row(load):
    text = "Wolf,hungry\nBat,sleepy\nRat,ill"
    assert list(load("a.csv", text, kind="things").fields()) == ["Wolf", "Bat", "Rat"]
    assert len(load("a.csv", table="t").table()[1]) == 3


def test_a_first_row_that_could_be_either_is_asked_about(load):
    with pytest.raises(UserError, match="--header or --no-header"):
        load("a.csv", "Wolf,Hungry\nBat,Sleepy\nRat,Ill", table="t")
    assert len(load("a.csv", table="t", header=False).table()[1]) == 3
    assert len(load("a.csv", table="u", header=True).table("u")[1]) == 2


@pytest.mark.parametrize(
    "lines",
    [
        "A rusty key/2 goblins/A map/3 gold coins/A boot/4 rats",
        "A rusty key/2 Goblins/A map/3 Gold coins/A boot/4 Rats",
        "1 key/A map/2 goblins/A boot/3 rats",
        "2 goblins/3 rats/4 bats",
        "1-4 goblins/A map/2-8 rats",
        "1d6 goblins/10 rats/A map/2 bats",
    ],
)
def test_quantities_are_not_row_numbers(load, lines):
    assert load("a.txt", lines.replace("/", "\n"), table="t").table() == ("", lines.split("/"))


@pytest.mark.parametrize(
    ("lines", "rows"),
    [
        (
            "1 A key/2 A chest with/30 gold coins/3 Mud/4 Rain",
            "A key/A chest with 30 gold coins/Mud/Rain",
        ),
        ("1 You meet/2 goblins/2 A map/3 Mud/4 Rain", "You meet 2 goblins/A map/Mud/Rain"),
        ("1 A key/2 You meet/2 goblins/3 Mud/4 Rain", "A key/You meet 2 goblins/Mud/Rain"),
        ("1 A key/2 A map/3 Mud/4 A pit of/5 feet", "A key/A map/Mud/A pit of 5 feet"),
        ("1. A key/2. A map/3. Mud/4. You meet/3 Orcs", "A key/A map/Mud/You meet 3 Orcs"),
        ("d4 Loot/1-2 A pack of/1-4 wolves/3-4 Rain", "A pack of 1-4 wolves/Rain"),
        ("1/A key/2/A map/3/Mud/4/Rain", "A key/A map/Mud/Rain"),
        ("1 A key/3 Mud/2 A map/4 Rain", "A key/Mud/A map/Rain"),
        ("1 2 goblins/2 A map/3 Mud/4 A two-/handed axe", "2 goblins/A map/Mud/A two-handed axe"),
    ],
)
def test_a_wrapped_line_joins_its_row(load, lines, rows):
    assert load("a.txt", lines.replace("/", "\n"), table="t").table() == ("d4", rows.split("/"))


HAIR, EYES = "|d2|Hair|\n|-|-|\n|1|Red|\n|2|Black|\n", "|d2|Eyes|\n|--|--|\n|1|Blue|\n|2|Grey|\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "|d2|Hair|d2|Eyes|\n|-|-|-|-|\n|1|Red|1|Blue|\n|2|Black|2|Grey|"),
        ("a.md", f"## Hair\n\n{HAIR}\n## Eyes\n\n{EYES}"),
        ("a.md", HAIR + EYES),
        ("a.txt", "|d2|Hair|d2|Eyes|\n|1|Red|1|Blue|\n|2|Black|2|Grey|"),
        ("a.csv", "d2,Hair,,d2,Eyes\n1,Red,,1,Blue\n2,Black,,2,Grey"),
        ("a.csv", "d2,Hair\n1,Red\n2,Black\n\nd2,Eyes\n1,Blue\n2,Grey"),
        ("a.txt", "d2 Hair\n1 Red\n2 Black\nd2 Eyes\n1 Blue\n2 Grey"),
        ("a.txt", "d2\tHair\td2\tEyes\n1\tRed\t1\tBlue\n2\tBlack\t2\tGrey"),
    ],
)
def test_two_tables_are_kept_apart(load, name, text):
    load(name, text, table="t")
    assert load.table("t") == ("d2", ["Red", "Black"])
    assert load.table("t-eyes") == ("d2", ["Blue", "Grey"])


def test_two_lists_of_entries_are_kept_apart(load):
    text = "Intro\n\n|Name|Cost|\n|-|-|\n|**Axe**|2|\n\n## Foes\n\n|Name|HP|\n|-|-|\n|Rat|1|\n"
    assert load("a.md", text, kind="things").fields() == {"Axe": {"cost": 2}}
    assert load.fields("things-foes") == {"Rat": {"hp": 1}}
    assert 'line 1 ("Intro")' in load.notes


def test_a_markdown_row_loses_no_cell(load):
    with pytest.raises(UserError, match=r"a\.md:3: this row has more cells"):
        load("a.md", "|Name|Note|\n|-|-|\n|Axe|cut | hack|", kind="things")


@pytest.mark.parametrize(
    "cell", ["2*STR plus 3*DEX", "> 5 feet", "- 2 to hit", "# of uses", "1. Go"]
)
def test_a_cell_shows_as_typed(load, cell):
    text = load("a.csv", f"Name,Note\nA,{cell}", kind="things").fields()["A"]["note"]
    assert plain(text) == cell
    assert MARKDOWN.render(text).replace("&gt;", ">") == f"<p>{cell}</p>\n"


def test_foundry_keeps_its_formula(load):
    results = [
        {"text": "<p>Rain for [[/r 1d4]] days</p>", "range": [2, 6], "img": "a.svg"},
        {"text": "Hail", "range": [7, 12]},
    ]
    load("a.json", {"formula": "1d4+1d8", "results": results}, table="t")
    assert load.table() == ("1d4+1d8", ["Rain for 1d4 days", "Hail"])
    assert "1 key of Foundry's own: img" in load.notes
    assert load("b.json", foundry_tables(load.game), table="u").table("u")[1] == load.table()[1]


def test_json_names_the_keys_beside_its_list(load):
    rows = [{"min": 2, "max": 6, "text": "Rain"}, {"min": 7, "max": 12, "text": "Hail"}]
    assert (
        load("a.json", {"dice": "d4+d8", "by": "me", "rows": rows}, table="t").table()[0] == "d4+d8"
    )
    assert "1 key beside the list: by" in load.notes


def test_an_empty_cell_changes_nothing_and_a_dash_clears(load):
    load("a.csv", "Name,N,Note\nAxe,1,Sharp\nBow,2,Long", kind="things")
    edit(load.file(), "n: 1\n", "n: 1  # tested\n")
    mine = load.file().read_text()
    load("a.csv", "Name,N,Note\nAxe,,\nBow,,", kind="things", overwrite=True)
    assert load.file().read_text() == mine
    load("a.csv", "Name,N\nAxe,-", kind="things", overwrite=True)
    assert load.fields()["Axe"] == {"note": "Sharp"}
    assert "# tested" in load.file().read_text()


def test_overwriting_a_table_keeps_what_the_file_doesnt_give(load):
    load("a.csv", "d4+d8,Result\n2-6,Rain\n7-11,Hail\n12,Snow", table="t")
    edit(load.file("tables"), "name: T", "name: Weather")
    edit(load.file("tables"), "Rain\n", "Rain  # common\n")
    edit(load.file("tables"), "Snow\n", "Snow  # rare\n")
    load("a.csv", "Roll,Result\n2-6,\n7,Fog\n8-12,Hail", table="t", overwrite=True)
    assert load.table() == ("d4+d8", ["Rain", "Fog", "Hail"])
    assert all(
        words in load.file("tables").read_text() for words in ("Weather", "# common", "# rare")
    )


def test_overwriting_a_list_keeps_its_comments(load):
    load("a.txt", "Rain\nHail", table="t")
    edit(load.file("tables"), "[Rain, Hail]", "\n      - Rain  # common\n      - Hail")
    assert load("a.txt", "Fog\nRain", table="t", overwrite=True).table()[1] == ["Fog", "Rain"]
    assert "# common" in load.file("tables").read_text()


def test_overwriting_finds_an_entry_by_its_name(load):
    load("a.csv", "Name,N\nSword +1,1\nSword -1,2\nRat,3\nRat,4", kind="things")
    fields = load("a.csv", "Name,N\nSword -1,9", kind="things", overwrite=True).fields()
    assert (fields["Sword +1"], fields["Sword -1"]) == ({"n": 1}, {"n": 9})
    with pytest.raises(UserError, match='2 entries named "Rat"'):
        load("a.csv", "Name,N\nRat,9", kind="things", overwrite=True)


def test_a_failed_write_leaves_nothing(load, monkeypatch):
    write(load.root, {"a.csv": "Name,N\nAxe,1"})
    real = Path.write_text

    def full_disk(path, *args, **keys):
        if "things" in path.name and path.is_relative_to(load.root):
            raise OSError("No space left")
        return real(path, *args, **keys)

    monkeypatch.setattr(Path, "write_text", full_disk)
    with pytest.raises(OSError, match="No space"):
        load("a.csv", kind="things")
    assert [path.name for path in load.root.iterdir()] == ["a.csv"]


def test_many_rows_of_one_name_get_an_id_each_and_one_note(load):
    load("a.csv", "Name,N\n" + "Rat,1\n" * 300, kind="things")
    assert list(load.game.entries["things"])[-1] == "rat-300"
    assert load.notes.count("\n") == 0


@pytest.mark.parametrize("text", ["1 A\n2 B\n2 C\n3 D\n4 E", "1 a\n2 b\n2 c\n3 d\n4 e"])
def test_a_number_that_may_start_either_line_is_refused(load, text):
    with pytest.raises(UserError, match=r'a\.txt:3: the row "2" stands twice'):
        load("a.txt", text, table="t")


def test_a_list_under_another_in_a_sheet_is_kept_apart(load):
    load("a.csv", "Name,Cost\nAxe,2\n\nFoes\nMonster,HP\nRat,3\nBat,4", kind="things")
    assert (list(load.fields()), list(load.fields("things-foes"))) == (["Axe"], ["Rat", "Bat"])


def test_rows_of_units_and_totals_are_no_entries(load):
    load("a.csv", "Name,Cost\n,(gp)\nAxe,2\nBow,3\nTotal,5", kind="things")
    assert load.fields() == {"Axe": {"cost_gp": 2}, "Bow": {"cost_gp": 3}}
    assert 'line 5 ("Total, 5")' in load.notes


def test_weights_in_the_first_column_are_no_ranges(load):
    table = load("a.csv", "Weight,Result\n3,Rain\n1,Hail\n2,Fog", table="t").game.entries["tables"]
    assert [row.weight for row in table["t"].table.rows] == [3, 1, 2]


def test_named_dice_number_a_plain_list(load):
    assert load("a.txt", "Rain\nHail\nFog", table="t", roll="2d2").table()[0] == "2d2"


def test_a_comment_above_an_entry_stays_above_it(load):
    load("a.json", [{"name": n, "tags": [n], "text": "A\nB"} for n in "abc"], kind="things")
    edit(load.file(), "  b:\n", "\n  # About b\n  b:\n")
    load("a.csv", "Name,Text,N\na,New,1", kind="things", overwrite=True)
    assert "    n: 1\n\n  # About b\n  b:\n" in load.file().read_text()


def test_what_is_commented_out_is_left_out(load):
    text = f"{HAIR}\n<!--\n\n{EYES}\n-->\n"
    assert list(load("a.md", text, table="t").game.entries["tables"]) == ["t"]
    assert "comments and hidden text: 6, 8, 9" in load.notes


def test_a_header_in_bold_under_a_blank_one(load):
    text = "| | |\n|-|-|\n|**Ware**|**Worth**|\n|Axe|2|"
    assert load("a.md", text, kind="things").fields() == {"Axe": {"worth": 2}}


@pytest.mark.parametrize(
    "date", ["3-Jan", "3 Jan", "Jan 3", "03.01.26", "2026-01-03T00:00:00.000Z"]
)
def test_json_that_was_saved_from_a_spreadsheet_has_its_dates_refused(load, date):
    records = [{"name": "Rat", "seen": "13-20"}, {"name": "Bat", "seen": date}]
    with pytest.raises(UserError, match=r'record 2: .* under "seen" is a date'):
        load("a.json", records, kind="things")
    assert load("a.json", [{"name": "Bat", "createdAt": date}], kind="things").fields()


@pytest.mark.parametrize(
    ("text", "roll", "rows"),
    [
        (
            "1. Rain 2. Snow for 3 days 3. Hail 4. Fog",
            "d4",
            ["Rain", "Snow for 3 days", "Hail", "Fog"],
        ),
        ("1-2 Rain 3-5 Snow 6 Fog\n", "d6", ["Rain", "Snow", "Fog"]),
        ("1. Rain\n1. Snow\n1. Hail", None, ["Rain", "Snow", "Hail"]),
        ("- Rain\n- Snow\n  - light\n  - deep\n- Fog", None, ["Rain", "Snow: light, deep", "Fog"]),
        ("1 Rain\n2 Snow\n\n47\n\n3 Hail\n4 Fog", "d4", ["Rain", "Snow", "Hail", "Fog"]),
    ],
)
def test_pasted_rows_are_those_that_a_reader_sees(load, text, roll, rows):
    found_roll, found_rows = load("a.txt", text, table="t").table()
    assert found_rows == rows
    assert roll in (None, found_roll)


def test_what_foundry_or_a_cell_format_hides_is_left_out(load):
    result = {"text": 'A key<section class="secret">cursed</section>', "range": [1, 2]}
    assert load("a.json", {"formula": "d2", "results": [result]}, table="t").table()[1] == ["A key"]
    assert "Left out 1 secret" in load.notes
    book = workbook(["Name", "Note"], ["Key", "cursed"], ["Map", "torn"])
    book.active["B2"].number_format = ";;;"
    assert "cursed" not in load("a.xlsx", book, kind="things").file().read_text()
    assert "Left out 1 cell that a format hides: B2" in load.notes
