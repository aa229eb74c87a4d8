"""Nested JSON reads as a stat block, and can be reshaped."""

import json

import pytest
from importer import Importer
from support import command, run, write

from rulebinder.core.data.display import show
from rulebinder.core.data.text import plain
from rulebinder.errors import UserError
from rulebinder.exchange.markup import as_markdown
from rulebinder.exchange.reshaping import Shape


@pytest.fixture
def load(tmp_path):
    return Importer(tmp_path)


def reference(name, kind):
    return {"index": name.lower(), "name": name, "url": f"/api/v1/{kind}/{name.lower()}"}


def shown(load, entry_id, kind="things"):
    return {key: plain(show(v)) for key, v in load.game.entries[kind][entry_id].fields.items()}


BITE = {
    "name": "Bite",
    "desc": "+4 to hit, 1d6 + 2 cold.",
    "bonus": 4,
    "damage": [{"dice": "1d6+2", "sort": reference("Cold", "harms")}],
    "usage": {"type": "per day", "times": 2},
}
EEL = reference("Eel", "things") | {
    "image": "/img/eel.png",
    "armour": [{"type": "hide", "value": 12}],
    "cost": {"quantity": 2, "unit": "gp"},
    "speed": {"swim": 40},
    "skills": [{"value": 5, "skill": reference("Hide", "skills")}],
    "harm_by_age": {"1": "1d4", "5": "2d4"},
    "fears": [reference("Heron", "things")],
    "actions": [BITE],
    "desc": [
        "It coils.",
        "Moods",
        "| d4 | Mood |",
        "| 1-3 | Calm |",
        "| 4 | Cross |",
        "It sleeps.",
    ],
}
HERON = reference("Heron", "things") | {"speed": {"swim": {"value": 5}}}


def test_a_record_becomes_a_stat_block(load):
    load("a.json", {"count": 2, "results": [EEL, HERON]}, kind="things")
    assert shown(load, "eel") == {
        "armour": "12 (hide)",
        "cost": "2",
        "speed": "swim 40",
        "skills": "Hide 5",
        "harm_by_age": "1 1d4, 5 2d4",
        "fears": "Heron",
        "actions": "Bite (usage: per day, times 2). +4 to hit, 1d6 + 2 cold.",
    }
    eel = load.game.entries["things"]["eel"]
    assert eel.fields["fears"][0].target == "g/things/heron"
    assert eel.text == "It coils.\n\nMoods\n\n![[g/tables/things-eel-moods|]]\n\nIt sleeps."
    assert run(load.project, "g/things-eel-moods", dice=[4])["values"]["mood"] == "Cross"
    assert "/api/" not in load.file().read_text()
    assert "only a program needs: image, index, url" in load.notes
    assert "gives: actions.bonus, actions.damage" in load.notes
    before = load.file().read_text(), load.file("tables").read_text()
    load("a.json", kind="things", overwrite=True)
    assert (load.file().read_text(), load.file("tables").read_text()) == before


@pytest.mark.parametrize(
    "table",
    [
        "| d4 | Mood |\r\n|--|--|\r\n| 1-3 | Calm |\r\n| 4 | Cross\r\nIt sleeps.",
        "<table><tr><th>d4</th><th>Mood</th></tr><tr><td>1-3</td><td>Calm</td></tr>"
        "<tr><td>4</td><td><p>Cross</p></td></tr></table>",
        [{"type": "table", "colLabels": ["d4", "Mood"], "rows": [["1-3", "Calm"], [4, "Cross"]]}],
        [{"min": 1, "max": 3, "mood": "Calm"}, {"min": 4, "max": 4, "mood": "Cross"}],
        {"dice": "d4", "rows": [{"roll": [1, 3], "mood": "Calm"}, {"roll": 4, "mood": "Cross"}]},
    ],
)
def test_a_table_rolls_however_it_is_kept(load, table):
    load("a.json", [{"name": "Eel", "moods": table}], kind="things")
    assert load.table("things-eel") == ("d4", ["Calm", "Cross"])


def test_a_skipped_total_is_a_gap_and_a_table_without_dice_is_named(load):
    rows = "".join(f"| {n} | Fish {n} |\n" for n in (1, 2, 4, 5, 6))
    text = f"| d6 | Catch |\n|-|-|\n{rows}\n| Stage | Tide |\n|-|-|\n| 1 | Low |\n| 2 | High |"
    load("a.json", [{"name": "Net", "desc": text}], kind="things")
    assert "3: [(gap)]" in load.file("tables").read_text()
    assert "Net: Catch has no row for 3" in load.notes
    assert "Kept 1 numbered table as text, with no roll: Net: Tide" in load.notes


@pytest.mark.parametrize(
    "document",
    [
        [{"pk": "eel", "fields": {"name": "Eel", "level": 2}}],
        {"Eel": {"level": 2}},
        [{"name": {"fr": "Anguille", "en": "Eel"}, "level": 2}],
        [{"name": "Eel", "level_json": '{"value": 2}', "moods_json": "null"}],
        {"data": {"beasts": [{"title": "Eel", "level": {"value": 2}}]}},
        {"_id": "x1", "name": "Eel", "system": {"level": {"value": 2}}},
    ],
)
def test_wrappers_are_taken_off(load, document):
    assert load("a.json", document, kind="things").fields() == {"Eel": {"level": 2}}


def test_only_what_the_text_surely_says_is_left_out(load):
    note = "It can't be used out of the water, nor while the eel is held fast by a net."
    coil = {
        "name": "Coil",
        "desc": "Lasts 2 rounds.",
        "cost": 2,
        "rules": [{"a": "Lasts", "b": note}],
    }
    text = shown(load("a.json", [{"name": "Eel", "actions": [coil]}], kind="things"), "eel")[
        "actions"
    ]
    assert "cost 2" in text and note in text


def test_files_that_go_together_link_to_each_other(load, tmp_path):
    write(tmp_path, {"srd-harms.json": json.dumps([reference("Cold", "harms")])})
    eel = {"name": "Eel", "deals": reference("Cold", "harms"), "hates": reference("Dry", "harms")}
    fields = load("srd-things.json", [eel], more=[tmp_path / "srd-harms.json"]).fields()["Eel"]
    assert (fields["deals"].target, fields["hates"]) == ("g/harms/cold", "Dry")


def test_a_mapping_file_and_options_reshape(load, tmp_path):
    mapping = """
records: beasts
fields:
  AC: armour[type=hide].value
  Attack: "{actions[0].name} +{actions[0].bonus}"
  Text: [desc.0, actions.desc]
only: yes
"""
    write(tmp_path, {"a.json": json.dumps({"beasts": [EEL], "notes": []}), "m.yaml": mapping})
    words = "import a.json --game g --kind things --map m.yaml --field Swim=speed.swim"
    assert "as you asked: index, url, image" in command(tmp_path, *words.split())
    load("b.csv", "Name,N,Of\nRat,1,2", kind="rats", shape=Shape(fields={"Odds": ["{n} in {of}"]}))
    assert shown(load, "eel") == {"ac": "12", "attack": "Bite +4", "swim": "40"}
    assert load.game.entries["things"]["eel"].text == "It coils.\n\n+4 to hit, 1d6 + 2 cold."
    assert shown(load, "rat", "rats") == {"odds": "1 in 2"}


def test_drop_keep_and_a_wrong_path(load):
    shape = Shape(drop=["actions.usage", "desc"], keep=["image", "actions.bonus"])
    fields = shown(load("a.json", [EEL], kind="things", shape=shape), "eel")
    assert fields["image"] == "/img/eel.png"
    assert fields["actions"] == "Bite (bonus 4). +4 to hit, 1d6 + 2 cold."
    with pytest.raises(UserError, match=r'"speed\.swimm"\. Did you mean "swim"'):
        load("a.json", kind="others", shape=Shape(fields={"Swim": ["speed.swimm"]}))


@pytest.mark.parametrize(
    ("markup", "markdown"),
    [
        ("<p>A <b>big </b>eel</p><ul><li><p>wet</p></li></ul>", "A **big** eel\n\n- wet"),
        ("<p>a<script>x()</script> [[b]c</p>", "a \\[[b]c"),
        (
            "{@damage 1d6} from an {@creature eel|src|old eel}, {@dc 12}",
            "1d6 from an old eel, DC 12",
        ),
        ("[[/r 2d6 # luck]] @UUID[Item.a1]{Rope} [[/r 1d4]]{bites}", "2d6 Rope bites (1d4)"),
    ],
)
def test_markup(markup, markdown):
    assert as_markdown(markup) == markdown
