"""Forms, and the overlays that they write."""

import json
from typing import get_type_hints

import pytest
from pressing import Device, built, part
from support import MARSH, REPOSITORY

from rulebinder.loader import load_project
from rulebinder.press import wire
from rulebinder.press.service import Press
from rulebinder.runtime.wire_types import declarations


@pytest.fixture(scope="module")
def sources():
    return built(load_project(MARSH).checked())[1]


@pytest.fixture
def device(sources):
    return Device(sources)


def said(saved, form):
    """Each trouble by the key of the part that it stands beside."""
    found = {}
    for trouble in saved["troubles"]:
        at = form["root"]
        for index in trouble.get("at", ()):
            at = at["parts"][index]
        found[at["key"]] = trouble["message"]
    return found


def test_an_overlay_says_only_what_changed_and_a_value_typed_back_leaves_it(device):
    device.edit("creatures/bog-wight", {"level": " 3 ", "hp": "", "skills/Swim": "11"})
    device.edit("tables/depths", {"rows/Waist/pace": "a crawl"})
    device.edit("tools/wade", {"numbers/drown": "9"})
    assert device.overlay == {
        "creatures": {"bog-wight": {"hp": "(remove)", "level": "3", "skills": {"Swim": "11"}}},
        "tables": {"depths": {"rows": {"Waist": {"pace": "a crawl"}}}},
        "tools": {"wade": {"numbers": {"drown": "9"}}},
    }
    assert part(device.form("tools/wade"), "numbers/drown")["book"] == "18"
    device.edit("tools/wade", {"numbers/drown": "18"})
    device.sets[0]["overlay"] = device.ask("drop", target="marsh/tables/depths")["overlay"]
    assert [*device.overlay] == ["creatures"]


@pytest.mark.parametrize(
    ("target", "path", "text", "words"),
    [
        ("creatures/heron", "level", "many", "number"),
        ("creatures/heron", "text", "It fears the [[Bog Wigt]].", "Bog Wight"),
        ("creatures/heron", "text", "![A heron](heron.png)", "no image"),
        ("creatures/heron", "name", "bog wight", "Another one has this name"),
        ("creatures/bog-wight", "skills/Swim", "fast", "number"),
        ("tables/depths", "rows/Waist/penalty", "deep", "number"),
        ("tables/marsh-omens", "roll", "2d8", "13"),
        ("tools/wade", "numbers/drown", "", "needs a value"),
        ("tools/wade", "values/target", "skil + 1", '"skill"'),
        ("arms/boathook", "effects/guard", "value +", "formula"),
        ("chapters/travel", "text", "# Another heading", "headings"),
    ],
)
def test_a_problem_stands_beside_its_field_and_nothing_is_saved(device, target, path, text, words):
    form = device.form(target)
    part(form, path)["text"] = text
    saved = device.save(form)
    assert "overlay" not in saved
    assert words in said(saved, form)[path.split("/")[-1]]


def test_rows_are_split_added_and_removed(device):
    form = device.form("tables/marsh-omens")
    rows = part(form, "rows")
    rows["parts"][0]["key"] = "3-5"
    rows["parts"].append({**rows["blank"], "key": "3–5", "text": "Silence"})
    assert "twice" in said(device.save(form), form)["3–5"]
    rows["parts"][-1]["key"] = "2"
    device.save(form)
    rows = {"2-5": "(remove)", "3-5": "A cold wind", "2": "Silence"}
    assert device.overlay == {"tables": {"marsh-omens": {"rows": rows}}}
    assert part(device.form("tables/marsh-omens"), "rows")["parts"][0]["key"] == "2"


def test_homebrew_comes_from_a_blank_form_a_copy_or_pasted_lines(device):
    assert "name" in device.edit("creatures", {"level": "4"}, "new")["troubles"][0]["message"]
    saved = device.edit("creatures", {"name": "Giant Eel", "level": "4"}, "new")
    assert saved["target"] == "marsh/creatures/giant-eel"
    device.edit("creatures/giant-eel", {"size": "Large"})
    device.edit("creatures/bog-wight", {"name": "Fen Wight"}, "copy")
    device.edit("tools/whirlpool", {}, "copy")
    assert device.edit("arms/boathook", {}, "copy")["troubles"] == []
    assert device.edit("tools/swing", {}, "copy")["troubles"] == []
    form = device.form(
        "tables", "new", pasted="Weather\r\n1-3 Fog\r\n4–5 A [[Heron]]\r\n6. A [[storm\r\n"
    )
    device.save(form)
    made = device.overlay
    assert made["creatures"]["giant-eel"] == {"name": "Giant Eel", "level": "4", "size": "Large"}
    assert made["creatures"]["fen-wight"]["skills"] == {"Swim": "9"}
    assert not {"aliases", "was", "page"} & made["creatures"]["fen-wight"].keys()
    assert made["tools"]["whirlpool-copy"]["procedure"] == "(as whirlpool)"
    assert (made["tables"]["weather"]["roll"], len(made["tables"]["weather"]["rows"])) == ("d6", 3)
    assert [*made["tables"]["weather"]["rows"].values()][1:] == ["A [[Heron]]", r"A \[[storm"]


def test_a_blank_tool_is_made_of_inputs_and_formulas(device):
    form = device.form("tools", "new")
    part(form, "name")["text"] = "Leap"
    inputs, values = part(form, "inputs"), part(form, "values")
    inputs["parts"].append({**inputs["blank"], "key": "Bonus"})
    values["parts"].append({**values["blank"], "key": "total", "text": "2d6 + bonus"})
    assert device.save(form)["troubles"] == []
    assert "marsh/tools/leap/forms.json" in device.printed()


def test_a_renamed_entry_still_answers_to_its_old_name(device):
    assert device.edit("creatures/dweomer", {"name": "Toad"})["troubles"] == []
    assert device.overlay["creatures"]["dweomer"]["aliases"] == ["Dweomercræft Toad"]


def test_part_of_a_stand_in_changes_without_losing_the_rest(load):
    table = "tables: {loot: {name: Loot, stand_in: Lost., roll: d2, rows: {1: Gold, 2: Dust}}}"
    device = Device(built(load(table).checked())[1], "test")
    device.edit("tables/loot", {"rows/2": "Gems"})
    assert device.overlay == {"tables": {"loot": {"rows": {"1": "Gold", "2": "Gems"}}}}


def test_gaps_come_in_page_order_and_those_that_fit_are_kept(load):
    data = """
        things:
          late: {name: Late, page: 100, n: (gap), tags: (gap), text: "It has [[Early > n]]."}
          whole: {name: Whole, page: 1, n: 1, gap: Once a (gap).}
          early: {name: Early, page: 20-21, n: (gap)}
        tables:
          sizes: {name: Sizes, page: 30, key: Size, columns: [A, B], rows: {Big: (gap)}}
    """
    project = load(data, "n: integer;tags: list of choice of Hot, Cold").checked()
    device = Device(built(project)[1], "test")

    def progress():
        return [(one["name"], one["left"], one["count"]) for one in device.ask("gaps")]

    assert progress() == [("Early", 1, 1), ("Sizes", 2, 2), ("Late", 2, 2)]
    form = device.form("things/late", "gaps")
    assert form["sources"] == ["test/things/early"]
    part(form, "n")["text"], part(form, "tags")["text"] = "x", "hot, cold"
    assert [*said(device.save(form, keeps_sound=True), form)] == ["n"]
    assert progress()[-1] == ("Late", 1, 2)

    answers = {"things/early/n": "7", "tables/sizes/big/b": "9", "things/late/n": "x", "a/b": "1"}
    moved = device.ask("answers", answers=answers)
    assert moved["paths"] == ["things/early/n", "tables/sizes/big/b"]
    assert json.loads(moved["overlay"]) == {
        "things": {"late": {"tags": "hot, cold"}, "early": {"n": "7"}},
        "tables": {"sizes": {"rows": {"Big": {"B": "9"}}}},
    }


def test_a_set_that_an_update_breaks_is_left_out_reported_and_can_be_mended(device):
    device.lay({"creatures": {"gone": {"level": "1"}, "heron": {"level": "tall"}}}, "Old")
    device.lay({"tools": {"wade": {"numbers": {"drown": "9"}}}})
    broken = device.ask("edition")["broken"]
    assert {one["name"] for one in broken.pop("old")} == {"Gone", "Heron"} and not broken
    assert "marsh/tools/wade/" in device.printed()
    assert device.edit("tools/wade", {"numbers/drown": "8"})["troubles"] == []
    form = device.form("creatures/heron", set="old")
    part(form, "level")["text"] = "5"
    assert device.save(form)["troubles"] == []
    device.sets[0]["overlay"] = device.ask("drop", target="marsh/creatures/gone", set="old")[
        "overlay"
    ]
    assert device.ask("edition")["broken"] == {}


def test_the_page_has_the_types_of_the_messages():
    saved = (REPOSITORY / "site_templates/js/house/wire.d.ts").read_text(encoding="utf-8")
    assert saved == declarations([wire], wire.OPS) + "\n", "Run `make types`."


def test_each_op_has_a_handler_of_its_types():
    assert {op: tuple(get_type_hints(getattr(Press, op)).values()) for op in wire.OPS} == wire.OPS
