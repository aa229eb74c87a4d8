"""Foundry VTT's RollTables, in and out."""

import json

import pytest
from importer import Importer
from support import run, write

from rulebinder.errors import UserError
from rulebinder.exchange.export import foundry_macro, foundry_tables
from rulebinder.loader import load_project


@pytest.fixture
def load(tmp_path):
    return Importer(tmp_path)


def table(name, formula, *results):
    return {"_id": f"{name}1", "name": name, "formula": formula, "results": list(results)}


def text(words, low, high=None):
    return {"type": 0, "text": words, "range": [low, high or low]}


GEMS = table("Gems", "1d2", text("Opal", 1), text("Jet", 2))


@pytest.mark.parametrize(
    "result",
    [
        {"type": 1, "collection": "RollTable", "resultId": "Gems1", "text": "Gems"},
        {"type": 2, "documentCollection": "world.loot", "documentId": "Gems1", "text": "Gems"},
        {"type": "document", "documentUuid": "Compendium.a.b.RollTable.Gems1", "name": "Gems"},
        {"type": "document", "documentUuid": "RollTable.lost", "name": "Gems"},
        {"type": "text", "name": "", "description": "<p>See @UUID[RollTable.Gems1]{gems}</p>"},
    ],
)
def test_a_follow_up_in_each_shape(load, result):
    load("a.json", [table("Chest", "1d2", text("Gold", 1, 2), result | {"range": [2, 2]}), GEMS])
    assert "Jet" in run(load.project, "g/chest", dice=[2, 2])["text"]
    assert run(load.project, "g/chest", dice=[1])["values"]["result"] == "Gold"


def test_a_pack_is_a_log_and_one_bad_table_spoils_no_other(load):
    lines = [
        table("Gems", "1d1", text("Old", 1)),
        table("Gone", "1d1", text("Old", 1)),
        GEMS,
        {"_id": "Gone1", "$$deleted": True},
        table("Odd", "@luck", text("Never", 1)),
        table("Holes", "1d4", text("A", 1), text("B", 4)),
        table("Wise", "1d2 + @wis.mod", text("Low", 1, 2), text("High", 3, 9)),
        table("Weights", "", *(text(n, 1) | {"weight": 3} for n in "AB")),
        table("Wide", "1d66", text("Any", 1, 66)),
    ]
    load("a.db", "\n".join(map(json.dumps, lines)))
    assert {key: load.table(key) for key in load.game.entries["tables"]} == {
        "gems": ("1d2", ["Opal", "Jet"]),
        "holes": ("1d4", ["A", "Roll again", "B"]),
        "wise": ("1d2", ["Low", "High"]),
        "weights": ("1d6", ["A", "B"]),
        "wide": ("1d(66)", ["Any"]),
    }
    assert run(load.project, "g/wise", dice=[2], modifier=3)["values"]["result"] == "High"
    assert '"Odd", whose formula is "@luck"' in load.notes
    with pytest.raises(UserError, match="use --roll"):
        load("b.json", lines[4])


def test_follow_ups_go_out_as_results_and_as_words_and_come_back(load, tmp_path):
    source = """
tables:
  gems: {name: Gems, rows: [Opal, Jet]}
  chest:
    name: Chest
    roll: d4
    rows:
      1: Roll twice on [[Gems]]
      2: Roll 1d4 times on [[Gems]]
      3: {result: A purse, then: [Gems]}
      4: Roll twice
"""
    write(tmp_path, {"data/ours/game.yaml": "format: 1\nname: Ours", "data/ours/a.yaml": source})
    ours = load_project(tmp_path).checked().games["ours"]
    gems, chest = exported = foundry_tables(ours)
    purse = [one for one in chest["results"] if one["range"] == [3, 3]]
    assert "Roll once on Gems." in purse[0]["description"]
    assert purse[1]["documentUuid"] == f"RollTable.{gems['_id']}"
    assert chest["_stats"]["coreVersion"].startswith("13.")
    assert b"keepId: true" in foundry_macro(exported)

    def follow_ups(game):
        return [(row.then, row.counted_by) for row in game.entries["tables"]["chest"].table.rows]

    write(tmp_path, {"gems.json": json.dumps(gems)})
    load("chest.json", chest, more=[tmp_path / "gems.json"])
    assert follow_ups(load.game) == follow_ups(ours)
    assert "Roll once" not in load.file("tables").read_text()
