"""Scourge on sheets: what is generated keeps to the book, and so does what is done in play."""

import pytest
from playing import Table, changed, lines
from support import entries, play

from rulebinder.core import ToolError
from rulebinder.core.state.view import faults_in, view_of

table = Table("scourge")
ATTRIBUTES = ("st", "dx", "iq", "ht", "will", "perception")


def magician():
    blank = table.made("characters")
    return changed(
        blank,
        ("set", "calling", "Magician"),
        ("set", "ritual_magic", 14),
        ("set", "college_levels.Fire", 14),
        ("set", "spell_matrices", 1),
        ("set", "experience", 20),
        ("add", "spells", {"name": "Flame", "college": "fire", "cost": 2}),
    )


@pytest.mark.parametrize("seed", range(40))
def test_a_generated_character_keeps_to_the_book(seed):
    values, sheet = play("scourge/character", seed=seed)["values"], table.made("character", seed)
    assert faults_in(sheet) == []
    assert sheet.name == values["name"] != ""
    assert all(1 <= sheet[name] == values[name] <= 13 for name in ATTRIBUTES)
    assert sheet["points"] == values["points"]
    assert sheet["total_taint"] == 0
    channels = values["calling"] in ("Adept", "Magician")
    assert sheet["karma_wild"] == (sheet["race"]["karma_wild"] if channels else None)
    if values["calling"] == "Changing Breed":
        assert sheet["race"].id == "human"
        assert 2 <= sheet["rage_power"] <= 6
    if values["calling"] == "Magician":
        assert max(dict(sheet["college_levels"].items()).values()) <= sheet["ritual_magic"]
    if values["calling"] == "Adept":
        assert sheet["circle"] == 1
        for name in values["talent_levels"]:
            without = changed(sheet, ("remove", "talent_levels", name))
            assert name in [line.label.name for line in without["learnable"]]


def test_the_talents_that_a_sheet_lists_are_those_that_it_can_learn():
    sheet = changed(table.made("character", "f3"), ("set", "experience", 100))
    listed = {line["tap"]["inputs"]["talent"]: line for line in lines(sheet, "learnable")}
    asked, _ = table.use("which-talents", actor=sheet)
    assert {talent.id for talent in asked["ready"]} == set(listed)
    for talent in entries("scourge", "talents").values():
        if talent.id in listed:
            values, after = table.tap(listed[talent.id], actor=sheet)
            assert after["trained"][talent.name] > 0
            assert after["points"] - sheet["points"] == values["cost"] > 0
            assert after["experience"]["left"] == 100 - values["cost"]
        elif talent.name not in sheet["trained"]:
            with pytest.raises(ToolError, match="needs"):
                table.use("learn-a-talent", {"talent": talent.id}, actor=sheet)


def test_a_wider_frenzy_margin_is_priced():
    sheet = table.made("character", calling="Changing Breed")
    assert changed(sheet, ("set", "widened", 4))["points"] - sheet["points"] == 22.5


def test_a_windlings_charisma_meets_a_prerequisite():
    sheet = changed(
        table.made("characters"), ("set", "calling", "Adept"), ("set", "skills.Bard", 12)
    )
    for race, is_open in (("human", False), ("windling", True)):
        names = [line.label.name for line in changed(sheet, ("set", "race", race))["learnable"]]
        assert ("Persuade (Enthrallment)" in names) == is_open


def test_a_players_own_skill_spell_and_gear_are_rolled():
    sheet = changed(
        magician(),
        ("add", "skills", {"item": "Broadsword", "value": 13}),
        ("add", "gear", {"name": "Old blade", "skill": "broadsword", "damage": "1d6+1"}),
        ("add", "spells", {"name": "Mist", "level": 15}),
        ("add", "spells", "Half copied"),
    )
    assert faults_in(sheet) == []
    for line in (lines(sheet, "skills")[0], view_of(sheet)["attacks"][0]):
        values, after = table.tap(line, {"wild_karma": "yes"}, [4, 6, 6], actor=sheet)
        assert (values["target"], values["total"], after["taint"]["left"]) == (13, 13, 1)
    flame, mist, _ = lines(sheet, "spells")
    assert [table.tap(one, actor=sheet)[0]["target"] for one in (flame, mist)] == [11, 15]


@pytest.mark.parametrize("calling", ["Mundane", "Changing Breed"])
def test_those_with_no_karma_get_no_wild_dice_and_no_taint(calling):
    sheet = table.made("character", calling=calling, race="human")
    values, after = table.use(
        "success-roll", {"skill": 9, "wild_karma": "yes"}, [4] * 3, actor=sheet
    )
    assert (values["total"], after["taint"]["left"]) == (12, 0)
    assert values["no_karma"]


def test_held_spells_hamper_and_only_hung_ones_taint():
    sheet, targets, taints = magician(), [], []
    for keep in ("in a matrix", "hung", "concentrating", "in a charm", "running"):
        values, sheet = table.use(
            "cast-a-spell", {"spell": "Flame", "keep": keep}, [1] * 6, actor=sheet
        )
        targets.append(values["target"])
        taints.append(sheet["total_taint"])
    assert targets == [9, 8, 9, 4, 6]
    assert taints == [0, 2, 2, 4, 4]
    _, sheet = table.tap(lines(sheet, "held")[1], actor=sheet)
    assert (len(sheet["held"]), sheet["total_taint"]) == (3, 2)
    with pytest.raises(ToolError, match="no empty Spell Matrix"):
        table.use("cast-a-spell", {"spell": "Flame", "keep": "in a matrix"}, actor=sheet)


@pytest.mark.parametrize(
    ("tool", "inputs", "told"),
    [
        ("cast-a-spell", {"spell": "Flame", "keep": "in a matrix", "fast": "yes"}, "slow"),
        ("cast-a-spell", {"spell": "Flame", "powerstone": 1}, "hold 0"),
        ("raise-a-skill", {"which": "Fire College"}, "can't pass your Ritual Magic"),
        ("raise-a-skill", {"which": "Ritual Magic", "level": 14}, "at 14 already"),
        ("raise-a-skill", {"which": "Ritual Magic", "level": 20}, "costs 24"),
        ("raise-a-spell", {"spell": "Flame", "levels": 4}, "can't pass its College"),
    ],
)
def test_what_the_book_bars_is_refused(tool, inputs, told):
    with pytest.raises(ToolError, match=told):
        table.use(tool, inputs, actor=magician())
