"""Making, reading and changing a sheet."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.core import LimitError, RulesError, ToolError
from rulebinder.core.data.catalog import Catalog
from rulebinder.core.data.text import words_of
from rulebinder.core.messages import fits
from rulebinder.core.state.changes import apply
from rulebinder.core.state.choices import choices
from rulebinder.core.state.differences import differences
from rulebinder.core.state.files import open_sheet
from rulebinder.core.state.making import new_sheets
from rulebinder.core.state.summary import sheet_json
from rulebinder.core.state.view import faults_in, living, view_of
from rulebinder.core.wire.sheets import Living


def field(sheet, name):
    groups = view_of(sheet)["groups"]
    return next(one for group in groups for one in group["fields"] if one["name"] == name)


def explained(value):
    return [words_of(line) for line in value["explanation"]]


def pool(sheet, name="health"):
    return sheet_json(sheet)["values"][name]


def test_derived_values_follow_the_facts_and_explain_themselves(hero, change):
    stronger = change(change(hero, "lose", "health", 3), "set", "might", "6+3")
    assert (stronger["guard"], stronger["build"], hero["guard"]) == (13, "heavy", 10)
    assert pool(stronger) == {"left": 15, "lost": 3, "max": 18}
    assert explained(field(hero, "vigour")) == [
        "From Might × 2 + bonus, by Figures.",
        "With Might 6.",
    ]
    assert explained(field(hero, "reach")) == ["The longest weapon."]


def test_an_override_is_marked_comes_before_effects_and_can_be_removed(hero, change):
    sheet = change(change(hero, "set", "guard", "15"), "add", "conditions", "Dazed")
    guard = field(sheet, "guard")
    assert (guard["number"], guard["given"], guard["overridden"]) == (7, "15", True)
    assert explained(guard)[-2:] == ["Overridden. The rules give 10.", "Dazed: 15 → 7"]
    assert change(sheet, "remove", "guard")["guard"] == 5
    assert pool(change(hero, "set", "health.max", "30"))["left"] == 30
    assert change(hero, "set", "build", "heavy")["build"].label == "Heavy"


def test_effects_come_from_gear_conditions_and_rows_in_order(hero, change):
    sheet = change(change(hero, "add", "arms", "shield"), "add", "conditions", "dazed, cursed")
    assert sheet["guard"] == 10 // 2 + 2
    assert change(sheet, "set", "arms.shield.worn", False)["guard"] == 5
    assert sheet["skills"] == {"Swim": 30, "Lore (Herbs)": 20}
    assert (sheet["health"]["max"], sheet.unaffected["health"]["max"]) == (8, 12)
    tired = change(hero, "gain", "fatigue", 1)
    assert (tired["might"], tired["vigour"], field(tired, "might")["given"]) == (5, 10, "6")
    assert change(tired, "gain", "fatigue", 9)["fatigue"].name == "Spent"
    assert change(tired, "gain", "might", 1).file["values"]["might"] == 7


def test_a_temporary_pool_absorbs_first_and_never_heals(hero, change):
    sheet = change(change(hero, "set", "health.temporary", 4), "lose", "health", 3)
    assert pool(sheet) == {"left": 12, "lost": 0, "max": 12, "temporary": 1}
    sheet = change(change(sheet, "lose", "health", 3), "gain", "health", 50)
    assert pool(sheet) == {"left": 12, "lost": 0, "max": 12}


def test_thresholds_name_the_state_and_a_pool_goes_below_nothing(hero, change):
    views = [view_of(change(hero, "lose", "health", harm)) for harm in (11, 12, 17)]
    assert [(v["states"], v["out"]) for v in views] == [
        ([], False),
        (["Down"], True),
        (["Dead"], True),
    ]
    view = view_of(change(hero, "lose", "hurts", "5 1/2"))
    assert (view["pools"][1]["text"], view["states"]) == ("5.5 / 20", ["Marked"])


def test_a_pool_clamps_overfills_and_resets_as_it_is_told(hero, change):
    assert pool(change(hero, "lose", "mana", 9), "mana")["left"] == 0
    assert change(hero, "set", "health", 20)["health"]["left"] == 20
    full = change(hero, "gain", "mana", 3)
    reset = view_of(full)["pools"][2]["reset"]
    assert (full["mana"]["left"], full.after([reset, reset])[0]["mana"]["left"]) == (7, 2)
    assert pool(change(change(hero, "gain", "coins", 7), "lose", "coins", 2), "coins")["left"] == 5


def test_the_first_of_many_pools_holds_their_total(hero, change):
    pools = view_of(change(hero, "lose", "power", 4))["pools"]
    first, second = (one for one in pools if one["path"][0] == "power")
    total = first["total"]
    assert (total["path"], total["left"], total["lost"]) == (["power"], 4, 4)
    assert (total["text"], "total" in second) == ("4 / 8", False)


def test_pools_by_name_are_spent_in_order(hero, change):
    sheet = change(hero, "lose", "power", 4)
    assert [sheet["power"][name]["left"] for name in ("sun", "Moon")] == [0, 4]
    assert change(sheet, "gain", "power.Sun", 2)["power"]["left"] == 6
    assert change(sheet, "set", "power.lost", 0).file == hero.file


def test_a_condition_added_again_keeps_the_longer_count(hero, change):
    sheet = change(hero, "add", "conditions", {"item": "dazed", "rounds": 3})
    sheet = change(sheet, "add", "conditions", {"item": "Dazed", "rounds": 1, "lasts": "a day"})
    assert [words_of(c["note"]) for c in view_of(sheet)["conditions"]["items"]] == [
        "3 rounds, a day"
    ]
    assert change(sheet, "lose", "conditions.dazed.rounds", 5)["conditions"][0]["rounds"] == 0
    lasting = change(sheet, "add", "conditions", "dazed")
    lasting = change(lasting, "add", "conditions", {"item": "dazed", "rounds": 1})
    assert lasting["conditions"][0]["rounds"] is None
    assert change(hero, "remove", "conditions", "dazed").file == hero.file


def test_items_are_found_by_search_or_are_the_players_own(hero, change):
    def found(path, words):
        return [one["value"] for one in choices(hero, (path,), words)]

    assert (found("arms", "sw lo"), found("arms", "BLADE"), found("arms", "sheild")) == (
        ["sword"],
        ["sword"],
        ["shield"],
    )
    assert found("skills", "lore (Stars)") == ["lore (Stars)"]
    sheet = change(
        change(hero, "add", "arms", "sword"), "add", "arms", {"name": "Pan", "damage": "d4"}
    )
    attacks = view_of(sheet)["attacks"]
    assert [one["path"][1] for one in attacks] == ["sword", "sword-2", "pan"]
    assert attacks[2]["tap"]["inputs"] == {"weapon": "", "dice": "d4", "which": "pan", "skill": "6"}
    assert (
        change(hero, "add", "skills", {"name": "Juggle", "value": "12"})["skills"]["juggle"] == 12
    )
    with pytest.raises(ToolError, match='Did you mean "Swim"'):
        change(hero, "set", "skills.Swin", 3)


def test_notes_hold_links_and_dice_and_no_markup(hero, change):
    notes = view_of(change(hero, "set", "notes", "Owes [[Wolf]] 2d6\n<b>[[nobody]]"))["notes"]
    assert {"text": "Wolf", "url": "test/beasts/wolf/"} in notes[0]
    assert {"text": "2d6", "dice": "2d6"} in notes[0]
    assert notes[1] == [{"text": "<b>"}, {"text": "nobody"}]


def test_several_from_an_entry_are_numbered_and_rolled_apart(rules):
    pack = new_sheets(rules, "beasts/wolf", count=4, seed="a", taken=["Wolf 2"])
    assert [wolf.name for wolf in pack] == ["Wolf 1", "Wolf 3", "Wolf 4", "Wolf 5"]
    assert len({wolf.id for wolf in pack}) == 4
    assert len({wolf["wit"] for wolf in pack}) > 1
    assert view_of(pack[0])["attacks"][0]["tap"]["inputs"]["dice"] == "1d4"


def test_a_blank_sheet_is_empty_and_not_at_fault(rules, change):
    blank = new_sheets(rules, "heroes")[0]
    assert faults_in(blank) == []
    assert (blank["guard"], blank["build"], blank["reach"], blank["out"]) == (
        None,
        None,
        None,
        False,
    )
    assert change(change(blank, "lose", "health", 2), "set", "might", 5)["health"]["left"] == 8


def test_a_gap_is_asked_for_and_its_answer_kept(rules, hero, change):
    shade = new_sheets(rules, "beasts/shade")[0]
    assert [need["name"] for need in view_of(shade)["needs"]] == ["beasts/shade/might"]
    assert pool(change(shade, "lose", "health", 1)) == {"left": "(gap)", "lost": 1, "max": "(gap)"}
    with pytest.raises(ToolError, match="whole number"):
        change(shade, "set", "beasts/shade/might", "lots")
    answered = change(shade, "set", "beasts/shade/might", "4")
    assert (answered["vigour"], view_of(answered)["answered"][0]["given"]) == (8, "4")
    needs = view_of(change(hero, "add", "arms", "lost spear"))["needs"]
    assert [need["help"] for need in needs] == ["It is on p. 9 of the book."] * 2


def test_what_no_longer_fits_is_kept_and_flagged_and_renames_follow(rules, hero, change):
    old = {
        "brawn": 7,
        "wit": "keen",
        "luck": [1, 2],
        "guard": 3,
        "arms": [{"id": "a", "value": "brand", "facts": {"rust": 1}}, {"id": "b", "value": "axe"}],
    }
    sheet = open_sheet(rules.catalog, {**hero.file, "kind": "champions", "values": old})
    sheet = change(change(sheet, "add", "arms", "shield"), "lose", "health", 1)
    assert (sheet["might"], sheet["arms"][0].name) == (7, "Long Sword")
    flagged = {".".join(one["path"]): one["value"] for one in view_of(sheet)["flagged"]}
    assert flagged == {
        "wit": "keen",
        "luck": "1, 2",
        "guard": "3",
        "arms.a.rust": "1",
        "arms.b": "axe",
    }
    with pytest.raises(ToolError, match="no longer fits"):
        change(sheet, "gain", "wit", 1)
    for path in flagged:
        sheet = change(sheet, "remove", path)
    assert view_of(sheet)["flagged"] == []


def test_differences_are_told_in_words(hero, change):
    after = change(change(hero, "lose", "health", 12), "set", "arms.sword.damage", "2d6")
    after = change(change(after, "set", "skills.swim", 45), "add", "conditions", "cursed")
    assert [one["words"] for one in differences(hero, change(after, "set", "guard", 1))] == [
        "Hero: Guard 10 → 1",
        "Hero: Swim 40 → 45",
        "Hero: Health 12 → -4, Down",
        "Hero: Cursed added",
        "Hero: Long Sword: Damage 1d8 → 2d6",
    ]


def test_a_name_added_to_a_map_with_no_value_yet_is_told(hero, change):
    after = change(hero, "add", "skills", {"name": "Climb"})
    assert differences(hero, after)[0]["words"] == "Hero: Climb added"
    assert differences(after, hero)[0]["words"] == "Hero: Climb removed"


def test_storing_what_was_so_already_is_no_difference_but_an_override_is(hero, change):
    same = change(change(hero, "set", "fatigue", "fresh"), "set", "arms.sword.notches", 0)
    told = differences(hero, change(same, "set", "guard", 10))
    assert [one["words"] for one in told] == ["Hero: Guard is overridden"]


def test_one_change_that_fails_fails_all(hero):
    changes = [{"sheet": hero.id, "verb": "set", "path": ["might"], "value": v} for v in ("7", "0")]
    with pytest.raises(ToolError, match="Might: The least is 1"):
        apply({hero.id: hero}, changes)
    assert hero.file["values"]["might"] == 6


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ({"format": 2}, "newer Rulebinder"),
        ({"values": []}, '"values" is missing or malformed'),
        ({"game": "other"}, 'of the game "other"'),
        ({"kind": "cats"}, 'no kind of sheet "cats"'),
        ({"values": {"notes": "x" * 1_000_000}}, "1,000,000 characters"),
        ({"values": {"arms": [1] * 1001}}, "1,000 items"),
        ({"values": {"a": json.loads("[" * 40 + "]" * 40)}}, "30 levels"),
    ],
)
def test_a_damaged_or_oversized_file_is_refused_with_the_cause(rules, hero, part, cause):
    with pytest.raises((ToolError, LimitError), match=cause):
        open_sheet(rules.catalog, hero.file | part)


NAMES = """might guard health power arms attacks skills conditions fatigue notes name build reach
    sword Sun max lost temporary damage id value facts item gap label rounds dazed 3 1/2 -2"""
WORDS = st.sampled_from(NAMES.split())
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | st.just(1.5) | st.just("") | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)
PLAYED = "health health.max might wit fatigue skills.Swim sources.Sun power hurts"
VERBS = st.sampled_from(["set", "lose", "gain", "add", "remove"])


def test_what_is_remembered_never_changes_an_answer(rules):
    """Each version of a sheet is drawn as a game that has never seen it would draw it."""
    steps = [
        *[(verb, path, 2) for verb in ("gain", "lose") for path in PLAYED.split()],
        *[(v, "conditions", c) for v in ("add", "remove") for c in ("dazed", "cursed")],
        *[(v, "arms", arm) for v in ("add", "remove") for arm in ("shield", "lost-spear")],
        *[("set", path, value) for path in ("guard", "might", "vigour") for value in (9, None)],
        *[("set", "arms.shield.worn", worn) for worn in (True, False)],
        ("set", "beasts/shade/might", "5"),
        ("set", "name", "Other"),
    ]
    dice = Random(1)
    for source in ("hero", "beasts/shade"):
        sheet = new_sheets(rules, source, seed="memory")[0]
        for verb, path, value in dice.choices(steps, k=50):
            change = {"sheet": sheet.id, "verb": verb, "path": path.split("."), "value": value}
            with suppress(ToolError):
                sheet = sheet.after([change])[0]
            assert view_of(sheet) == view_of(open_sheet(Catalog(rules.game), sheet.file))


def test_any_stored_values_are_shown_and_any_change_is_made_or_refused(rules, hero):
    stored = st.dictionaries(WORDS, JSON, max_size=2)

    @settings(max_examples=150)
    @given(stored, stored, VERBS, st.lists(WORDS, max_size=3), JSON)
    def holds(values, overrides, verb, path, value):
        file = hero.file | {"values": hero.file["values"] | values, "overrides": overrides}
        sheet, before = open_sheet(rules.catalog, file), json.dumps(file)
        assert fits(json.loads(json.dumps(living(sheet))), Living)
        assert json.dumps([sheet_json(sheet), differences(hero, sheet)])
        try:
            after = sheet.after([{"sheet": sheet.id, "verb": verb, "path": path, "value": value}])
            assert json.dumps(living(after[0]))
        except RulesError as error:
            assert str(error)
        assert json.dumps(file) == before

    holds()
