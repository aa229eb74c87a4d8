import pytest
from support import write

from rulebinder.loader import load_project


def load(root, text, **others):
    files = {f"content/g/{name}.md": more for name, more in others.items()}
    return load_project(write(root, {"content/g/a.md": f"# A\n\n{text}", **files})).checked()


def tables(project):
    """Each as `roll: key=cells key=cells`."""
    return {
        key: f"{entry.table.roll}{'+' * bool(entry.table.modifier)}: "
        + " ".join(
            f"{row.key}={'/'.join(map(str, row.cells.values()))}" for row in entry.table.rows
        )
        for key, entry in project.games["g"].entries.get("tables", {}).items()
    }


def printed(header, *rows):
    rule = "|".join("-" * (header.count("|") + 1))
    return "".join(f"|{line}|\n" for line in (header, rule, *rows))


FOUR = ("1|ant", "2|bat", "3|cat", "4|dog")
D4 = "d4: 1=ant 2=bat 3=cat 4=dog"
HALVES = "d4: 1-2=ant 3-4=bat"
STEPS = "1. ant\n2. bat\n3. cat\n4. dog\n"
ROLLING = [
    (printed(" | ", *FOUR), [D4]),
    (printed(" | ", "**d4**|**Beast**", *FOUR), [D4]),
    (printed("Beasts| ", "d4|Beast", *FOUR), [D4]),
    (printed(*FOUR), [D4]),
    (printed("Roll|Beast", *FOUR), [D4]),
    (printed("Die Roll (d4)|Beast", *FOUR), [D4]),
    (printed("Beast|d4", "ant|1-2", "bat|3-4"), [HALVES]),
    (printed("`dice: d4`|Beast", *FOUR) + "^beasts\n", [D4]),
    (printed("d4 Beasts", "ant", "bat", "cat", "dog"), [D4]),
    (printed("Roll|Beast", "**1‐2.**|ant", "<b>3&ndash;4</b>|bat"), [HALVES]),
    (printed("Roll|Beast", "01—50|ant", "51−00|bat"), ["d100: 01-50=ant 51-00=bat"]),
    (printed("%|Beast", "00-49|ant", "50-99|bat"), ["d100-1: 00-49=ant 50-99=bat"]),
    (printed("d%|Beast", "01-50|ant", "51-00|bat"), ["d%: 01-50=ant 51-00=bat"]),
    (printed("Roll|Beast", "11-36|ant", "41-66|bat"), ["d66: 11-36=ant 41-66=bat"]),
    (printed("Roll|Beast", "2-7|ant", "8-12|bat"), ["2d6: 2-7=ant 8-12=bat"]),
    (printed("2d6+Wits|Beast", "6-|ant", "7+|bat"), ["2d6+: 6-=ant 7+=bat"]),
    (printed(" | | | ", "1|ant|3|cat", "2|bat|4|dog"), [D4]),
    (printed(" | | | ", "1|ant|2|bat", "3|cat|4|dog"), [D4]),
    (printed(" | ", "1-2|3-4", "ant|bat"), [HALVES]),
    (printed("d4|1-2|3-4", "Beast|ant|bat"), [HALVES]),
    (printed("Roll|Beast", "1-2|an", " |ant", "3-4|bat"), ["d4: 1-2=an ant 3-4=bat"]),
    (printed("d4|Beast", *FOUR[:2]) + "\n" + printed("d4|Beast", *FOUR[2:]), [D4]),
    ("## Beasts (d4)\n\n" + printed("Omen|Beast", *FOUR), [D4]),
    ("Roll d4 at dusk.\n\n" + printed("#|Beast", *FOUR) + "Then rest.\n", [D4]),
    ("".join(f"> {line}\n" for line in printed("d4|Beast", *FOUR).split()), [D4]),
    ("".join(f"|{row}|\n" for row in FOUR), [D4]),
    ("|d4|Beast|\n|-|\n|1-2|ant|\n|3-4|bat|\n", [HALVES]),
    (
        "<table>\n<tr><th>d4</th><th>Beast</th></tr>\n<tr><td>1-2</td><td>ant</td></tr>\n"
        "<tr><td>3-4</td><td>bat</td></tr>\n</table>",
        [HALVES],
    ),
    (
        "Roll for each column.\n\n" + printed("Roll|Beast|Mood", "1-2|ant|shy", "3-4|bat|sly"),
        [HALVES, "d4: 1-2=shy 3-4=sly"],
    ),
    (
        printed("Minor|Major|Beast", "01-90|01-10|ant", "91-100|11-50|bat", "—|51-100|cat"),
        ["d100: 01-90=ant 91-100=bat", "d100: 01-10=ant 11-50=bat 51-100=cat"],
    ),
    (
        printed("d66|1-3|4-6", "1-5|ant|bat", "6|cat|dog"),
        [
            "d66: 11,12,13,21,22,23,31,32,33,41,42,43,51,52,53=ant "
            "14,15,16,24,25,26,34,35,36,44,45,46,54,55,56=bat 61,62,63=cat 64,65,66=dog"
        ],
    ),
    (printed("d4|Beast", *FOUR, "**d2**|Mood", "1|shy", "2|sly"), [D4, "d2: 1=shy 2=sly"]),
    (printed("d4|Beast", "1|Ant. 2-3 Elk.", "4|bat"), ["d4: 1=Ant. 2-3=Elk. 4=bat"]),
    (f"## d4 Beasts\n\n{STEPS}", [D4]),
    (f"Pick or roll:\n\n{STEPS}", [D4]),
    ("Roll d4:\n\n- **1-2:** ant\n- 3-4: bat\n", [HALVES]),
    (printed("Beast", "ant", "bat") + "\n^beasts\n", [": =ant =bat"]),
]


@pytest.mark.parametrize(("text", "wanted"), ROLLING)
def test_a_numbered_table_rolls(tmp_path, text, wanted):
    project = load(tmp_path, text)
    assert [*tables(project).values()] == wanted
    assert not project.problems + project.notes
    chapter = project.games["g"].entries["chapters"]["a"].text
    assert "bat" not in chapter
    assert ("Then rest." in chapter) == ("Then rest." in text)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("## Thief (d4)\n\n" + printed("Level|Title", *FOUR), 'headed "Level"'),
        (printed("Cost|Beast", *FOUR), 'headed "Cost"'),
        (printed("#|Beast", *FOUR), "Nothing says to roll"),
        ("## Order of play\n\n" + printed(" | ", *FOUR), 'says "Order"'),
        (printed(" | ", "1|10 gp", "2|20 gp", "3|40 gp", "4|80 gp"), "only figures"),
        (printed("Roll|Beast", "6-|ant", "7+|bat"), "No dice give"),
        (printed("d6|Beast", *FOUR), "can give 5-6"),
        (printed("Roll (d3)|Beast", *FOUR), "never reaches the rows 4"),
        (printed("d4|Beast", *FOUR, "Night|owl"), '"Night" starts with no number'),
        (f"## d6 Beasts\n\n{STEPS}", "can give 5-6"),
    ],
)
def test_check_says_why_one_does_not(tmp_path, text, why):
    project = load(tmp_path, text)
    assert not tables(project)
    (said,) = project.problems + project.notes
    assert why in said.message
    assert f"# A\n\n{text}".split("\n")[said.line - 1][0] in "|1"


@pytest.mark.parametrize(
    "text",
    [
        STEPS,
        f"To make an attack roll:\n\n{STEPS}",
        f"Roll d4, and follow these steps:\n\n{STEPS}",
        f"## Table of contents\n\n{STEPS}",
        "```\n" + printed("Roll|Beast", *FOUR) + "```\n",
        printed("Beast|Price", "ant|1", "bat|2") + "\n^prices\n",
    ],
)
def test_steps_and_prices_are_left_alone(tmp_path, text):
    assert not tables(load(tmp_path, text))


def test_columns_beside_a_table_and_a_note_under_it_stay(tmp_path):
    text = printed("Kit|d4|Beast", "rope|1-2|ant", " |3-4|bat") + "\n"
    project = load(tmp_path, text + printed("Roll|Beast", *FOUR, "Not in winter.| "))
    assert [*tables(project).values()] == [HALVES, D4]
    chapter = project.games["g"].entries["chapters"]["a"].text
    assert "|rope|" in chapter
    assert "Not in winter." in chapter


def test_a_lost_row_is_a_gap(tmp_path):
    project = load(tmp_path, printed("d20|Beast", "1-9|ant", "12-20|bat", "—|owl"))
    table = project.games["g"].entries["tables"]["a-a"]
    assert [row.key for row in table.table.rows] == ["1-9", "10-11", "12-20"]
    assert [mark.type for mark in table.marks] == ["gap"]
    assert "no row for 10-11" in project.problems[0].message
    assert "owl" in project.games["g"].entries["chapters"]["a"].text


def test_an_inferred_table_takes_no_address_and_no_link_from_another(tmp_path):
    headed = printed("d4|Beast|Mood", "1-2|ant|shy", "3-4|bat|sly")
    text = f"## Omens {{: .big }}\n\n{printed('Roll|Omen', *FOUR)}\nRoll each column.\n\n{headed}"
    own = "tables:\n  b-b: {name: Own, rows: [x]}"
    write(tmp_path, {"data/g/game.yaml": "format: 1\nname: G", "data/g/t.yaml": own})
    project = load(tmp_path, f"[[B]]\n\n{text}", b=printed("Roll|Omen", *FOUR))
    assert tables(project)["a-omens-big"] == "d4: 1-2=ant/shy 3-4=bat/sly"
    assert tables(project)["b-b-2"] == D4
    chapters = project.games["g"].entries["chapters"]
    assert "[[g/chapters/b|B]]" in chapters["a"].text
    assert chapters["a"].chapter.headings[1].anchor == "omens-big"
    assert "tables/b-b-2" in chapters["b"].text


def test_a_dice_span_is_a_roll_or_a_follow_up(tmp_path):
    rows = ("1|`dice: 1d4+1\\|avg` of `dice: [[Loot#^gems]]`", "2|`dice: 2d[[Loot^gems]]`")
    loot = "# Treasure\n\n" + printed("Gem|Price", "jet|1", "opal|2") + "\n^gems\n"
    project = load(tmp_path, printed("dice: 1d2|Find", *rows), Loot=loot)
    first, second = project.games["g"].entries["tables"]["a-a"].table.rows
    assert first.cells["find"] == "1d4+1 of [[g/tables/loot-treasure|Treasure]]"
    assert (first.then, second.then) == (("loot-treasure",), ("loot-treasure",) * 2)
