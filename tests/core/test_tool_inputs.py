"""What an input is when it follows another, is set by a choice, is emptied or is left to a tap."""

from fractions import Fraction

import pytest
from support import run

from rulebinder.core.base.errors import InputError, RulesError
from rulebinder.core.reading.modifier import with_modifier
from rulebinder.core.tools.request import Request
from rulebinder.loader import load_project

TOOLS = """
    tables:
      arms: {key: Arm, columns: {damage: dice}, rows: {Knife: [1d4], Rifle: [2d6+4], Net: [-]}}
    tools:
      body:
        type: calculator
        numbers: {share: 2}
        inputs: {hit_points: {type: integer, default: 12, personal: yes}}
        values: {wound: ceil(hit_points / share)}
      hit:
        inputs:
          skill: {type: integer, default: 50, personal: yes}
          damage: {type: dice, default: 1d3, set_by: arm.damage}
          arm: {type: row of arms, default: knife, optional: yes}
          wound:
            type: integer
            optional: yes
            follows: ceil(hit_points / numbers("body").share)
          hit_points: {type: integer, default: 12, optional: yes, personal: yes}
          armor: {type: integer, default: 1}
        values: {s: skill, d: damage, w: wound}
      ambush:
        values: {w: 'tool("hit", skill=10).w', known: 'tool("hit", skill=1, hit_points=4).w'}
"""


@pytest.fixture
def game(load):
    return load(TOOLS).checked()


def asked(project, tool, **query):
    rules = project.rules("test")
    return rules.run(rules.find(tool), Request.from_query(query), lenient=True)


@pytest.mark.parametrize(
    ("given", "name", "value"),
    [
        ({}, "w", 6),
        ({"hit_points": 20}, "w", 10),
        ({"hit_points": 20, "wound": 3}, "w", 3),
        ({"hit_points": 20, "wound": ""}, "w", 10),
        ({"hit_points": ""}, "w", None),
        ({}, "d", "1d4"),
        ({"arm": "rifle", "damage": "1d6"}, "d", "2d6+4"),
        ({"damage": "1d6"}, "d", "1d6"),
        ({"arm": "", "damage": "1d6"}, "d", "1d6"),
        ({"arm": "net"}, "d", "1d3"),
    ],
)
def test_inputs_follow_and_are_set(game, given, name, value):
    assert run(game, "test/hit", **given)["values"][name] == value


def test_an_emptied_box_is_asked_for(game):
    with pytest.raises(InputError, match="Give a value for Skill"):
        asked(game, "hit", skill=" ")


def test_a_released_link_with_an_emptied_box_gives_what_it_gave(game):
    assert asked(game, "hit", skill="", _data=game.games["test"].version)["values"]["s"] == 50


def test_a_tap_uses_no_personal_default_and_names_the_others(game):
    result = asked(game, "hit", skill="40", _tap="1")
    assert result["values"]["w"] is None
    assert result["assumed"] == [
        {"label": "Arm", "value": "Knife"},
        {"label": "Armor", "value": "1"},
    ]
    assert asked(game, "hit", **result["query"])["values"] == result["values"]
    with pytest.raises(InputError, match="Skill"):
        asked(game, "hit", _tap="1")


def test_a_tool_called_by_another_uses_no_personal_default(game):
    assert run(game, "test/ambush")["values"] == {"w": None, "known": 2}


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ("{a: {follows: bb}, b: text}", 'Did you mean "b"'),
        ("{a: {follows: b}, b: {set_by: a}}", "from itself"),
        ("{a: {follows: d6}}", "Nothing can be rolled here"),
        ("""{a: {follows: 'numbers("nope").x'}}""", "nope"),
    ],
)
def test_faulty_declarations_are_refused(load, inputs, words):
    problems = load(f"tools: {{t: {{inputs: {inputs}, values: {{x: 1}}}}}}").problems
    assert any(words in problem.message for problem in problems)


def test_an_input_cannot_follow_a_tool_that_rolls(load):
    project = load("""
        tools:
          luck: {values: {x: d6}}
          t: {inputs: {a: {type: integer, follows: 'tool("luck").x'}}, values: {x: a}}
    """)
    with pytest.raises(RulesError, match="can't roll dice"):
        run(project, "test/t")


def test_odds_of_a_final_outcome_skip_the_rest_of_the_rule(marsh_folder):
    (marsh_folder / "games/marsh/strike.py").write_text(
        "def strike(run):\n"
        "    run.outcome('Hit' if run.roll('d3') == 1 else 'Miss', final=True)\n"
        "    run.show('harm', sum(run.roll('d100') for _ in range(4)))\n"
    )
    (marsh_folder / "data/marsh/strike.yaml").write_text(
        "tools: {strike: {procedure: strike.strike}}"
    )
    project = load_project(marsh_folder)
    rules = project.rules("marsh")
    odds = rules.odds(rules.find("strike"), Request())[0]
    assert (odds.exact, odds.chances["hit"]) == (True, Fraction(1, 3))
    assert run(project, "marsh/strike")["values"]["harm"] >= 4


def test_an_input_that_does_not_apply_is_not_asked_for_or_used(load):
    project = load("""
        tools:
          t: {inputs: {parries: flag, skill: {type: integer, when: parries}}, values: {x: skill}}
    """)
    result = run(project, "test/t", skill=40)
    assert result["values"]["x"] is None
    assert result["notices"] == ["Skill doesn't apply here, so it wasn't used."]
    assert run(project, "test/t", parries="yes", skill=40)["values"]["x"] == 40
    with pytest.raises(InputError, match="Skill"):
        run(project, "test/t", parries="yes")


@pytest.mark.parametrize(
    ("dice", "modifier", "rolled"),
    [("3d6", "", "3d6"), ("2d6x5", "1+2", "2d6 × 5 + 3"), ("3d6<=12", "-2", "3d6 - 2 <= 12")],
)
def test_the_trays_modifier_goes_on_the_total(dice, modifier, rolled):
    assert with_modifier(dice, modifier) == rolled


@pytest.mark.parametrize(("dice", "modifier"), [("5d10>=8", "1"), ("3d6", "some")])
def test_a_modifier_that_cannot_apply_is_refused(dice, modifier):
    with pytest.raises(RulesError, match="Modifier"):
        with_modifier(dice, modifier)
