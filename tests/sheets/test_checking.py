"""What `check` finds in kinds of sheet, and in the tools that use them."""

import jsonschema
import pytest
from ruamel.yaml import YAML
from support import write

from rulebinder.core.state import new_sheets, open_sheet
from rulebinder.exchange.schema import game_schema
from rulebinder.loader import load_project

SLIPS = [
    ("might + wit}", "might + witt}", 'Did you mean "wit"'),
    ("might + wit}", "might + 1d6}", "can't roll dice"),
    ("pool of vigour", "pool of health.max", "worked out from themselves: health"),
    ("out: health.left", "out: health.lfet", 'Did you mean "left"'),
    ("might + wit}", "sum(arms.raech)}", 'Did you mean "reach"'),
    ("{weapon: item,", "{wepon: item,", 'no input "wepon"'),
    ("default: fresh", "default: frish", "frish"),
    ("from: defender.guard", "from: defender.gaurd", 'Did you mean "guard"'),
    ("from: defender.guard", "from: defender.health", "Guard: Expected a whole number"),
    ("lose: defender.health", "lose: defender.helth", 'Did you mean "health"'),
    ("lose: defender.health", "lose: defender.arms", "is no number"),
    ("""'"dazed"'""", """'"dased"'""", 'Did you mean "Dazed"'),
    ("{rounds: harm}", "{round: harm}", 'Did you mean "rounds"'),
    ("[which].notches", "[which].nothces", 'Did you mean "notches"'),
    ("key of actor.skills", "key of actor.wit", "has no keys"),
    ("{actor: defender}", "{actor: victim}", 'no role "victim"'),
    ("{guard: value // 2", "{gaurd: value // 2", 'Did you mean "guard"'),
    ("{guard: value // 2", "{guard: guard // 2", 'reads it as "value"'),
    ("""'["sword"]'""", """'["axe"]'""", "A sheet made from Hero"),
    ("Wolf, might: 3", "Wolf, might: 0", "A sheet made from Wolf"),
    ("gear.reach", "gear.rech", "Its Python fails"),
    ("out: health.left", "out: health", 'found a pool. Add ".left"'),
    ("gear.reach", "gear.misspelt", "A blank sheet of the kind Hero would be at fault. Reach"),
    ("pools of sources", "pools of wit", 'For one, write "pool of"'),
    ("pool of vigour", "pool of sources", 'write "pools of"'),
    ("{guard: value // 2", "{guard: -2", 'write "value - 2"'),
    ("attacks: [arms, attacks]", "attacks: wit", "Wit rolls nothing"),
    ("{actor: heroes}", "{actor: beasts}", 'no kind of sheet "beasts"'),
]


@pytest.mark.parametrize(("old", "new", "message"), SLIPS)
def test_a_slip_is_reported(changed_game, old, new, message):
    errors = changed_game(old, new).errors
    assert [error for error in errors if message in error.message], errors


def test_a_test_for_a_condition_that_the_game_lacks_is_warned_of(changed_game):
    project = changed_game("Marked: hurts.lost >= 5", """Marked: '"dased" in conditions'""")
    assert [problem.message for problem in project.problems] == [
        'The game has no "dased" for "conditions". Did you mean "Dazed"?'
    ]


def test_a_tool_may_only_make_changes(changed_game):
    swaps = ("values: {learned: 1d4}", "", "score + learned", "score + 1")
    assert changed_game(*swaps).problems == []


def test_a_field_called_conditions_holds_them_unasked(changed_game):
    project = changed_game("conditions: conditions\n", "\n").checked()
    assert project.games["test"].sheets["heroes"].conditions == "conditions"


@pytest.mark.parametrize("recipe", ["{wit: roll(entry.might)}", "{procedure: gear.tame}"])
def test_an_entry_that_lacks_a_figure_gives_a_sheet_with_that_left_empty(changed_game, recipe):
    project = changed_game("{wit: 1d6}", recipe, "Shade, might: (gap)", "Shade").checked()
    wolf, shade = (new_sheets(project.rules("test"), name)[0] for name in ("wolf", "shade"))
    assert (wolf["wit"], shade["wit"]) == (3, None)


def test_an_example_states_sheets_and_expects_changes(changed_game):
    example = """
        examples:
          - sheets:
              attacker: {might: 9, arms: [{item: sword, notches: 2}]}
              defender: {from: beasts/wolf, wit: 1, health: {lost: 1}}
            dice: [1, 3]
            expect: {defender.health: 2, defender.conditions: none, attacker.arms.sword.notches: 3}
        next:"""
    assert [error.message for error in changed_game("\n        next:", example).errors] == [
        'The example "Example 1": It expects attacker.arms.sword.notches to be 3, '
        "but the rule gives 2."
    ]


def test_an_overlay_changes_a_kind_of_sheet_and_stored_sheets_follow(changed_game, hero):
    overlay = """
        kinds:
          heroes:
            fields: {guard: {formula: might + luck}, luck: {type: integer, default: 1}}
        tools:
          figures: {numbers: {hardiness: 3}}
    """
    project = load_project(write(changed_game().root, {"overlays/test/house.yaml": overlay}))
    sheet = open_sheet(project.checked().rules("test").catalog, hero.file)
    assert (sheet["guard"], sheet["health"]["max"]) == (7, 18)
    assert "heroes" not in project.games["test"].kinds


def test_the_schema_knows_the_keys_of_sheets(rules, sheet_folder):
    data = YAML(typ="safe").load(sheet_folder / "data/test/rules.yaml")
    validator = jsonschema.Draft7Validator(game_schema(rules.game))
    validator.validate(data)
    data["kinds"]["heroes"]["sheet"]["outt"] = "yes"
    assert not validator.is_valid(data)
