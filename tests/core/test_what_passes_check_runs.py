import json
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import GAME, run, write

from rulebinder.core import LimitError, RulesError
from rulebinder.core.base.errors import InputError
from rulebinder.core.formulas import parse_formula
from rulebinder.loader import load_project

FIELDS = "n: integer;hp: dice;quirk: link to tables;foe: link to things;tags: list of text"
THING = {"name": "Imp", "n": 3, "hp": "1d1+4", "quirk": "Quirks", "foe": "Imp", "tags": ["a", "b"]}
TABLES = {
    "quirks": {"rows": ["Shy"]},
    "coins": {
        "columns": {"purse": "text", "gp": "dice", "sp": "text"},
        "rows": [["Fat", "2d6", 5]],
    },
    "sizes": {"key": "Size", "rows": {"Small": 1, "Large": "4"}},
}
INPUTS = {
    "bg": {"type": "link to things", "default": "imp"},
    "die": {"type": "choice of 1d1+1, 1d1-1", "default": "1d1+1"},
    "extra": {"type": "integer", "optional": "yes"},
    "rare": "flag",
}
EARLIER = {"a": {"table": "coins"}, "b": {"formula": "d6", "when": "rare"}, "two": {"pick": [2]}}


def game(values, **tool):
    tools = {
        "t": {"inputs": INPUTS, "values": EARLIER | values} | tool,
        "twice": {"inputs": {"n": "integer"}, "values": {"m": "n * 2"}},
    }
    return json.dumps({"things": {"imp": THING}, "tables": TABLES, "tools": tools}, indent=1)


WORKING = {
    "draw(bg.quirk)": "Shy",
    "lookup(bg.quirk, 'shy').result": "Shy",
    '"ka" + "ri"': "kari",
    "bg.name + ' ' + bg.n": "Imp 3",
    "draw('quirks') + bg.name": "ShyImp",
    "roll(bg.hp + '+2')": 7,
    "bg.tags + ['c']": ["a", "b", "c"],
    "a.sp * 2": 10,
    "a.sp + a.sp": 10,
    "a.purse": "Fat",
    "lookup('sizes', 'large') + two": 6,
    "two == 2": True,
    "roll(die)": 2,
    "dice(die)": [1],
    "'a'in bg.tags": True,
    "'imp' in bg.name": True,
    "10 + b - b": 10,
    "floor(b * 2)": None,
    "b < 9": False,
    "max(b, 3)": 3,
    "roll(b)": None,
    "'x{b}{extra}'": "x",
    "(extra or 0) + 1": 1,
    "extra * 2 if extra else 0": 0,
    "tool('twice', n=bg.n).m": 6,
}


def test_formulas_that_look_right_work(load):
    project = load(game({f"v{n}": source for n, source in enumerate(WORKING)}), FIELDS).checked()
    values = run(project, "test/t")["values"]
    assert {source: values[f"v{n}"] for n, source in enumerate(WORKING)} == WORKING


def test_a_tables_dice_are_the_number_that_it_showed(load):
    project = load(game({"gold": "roll(a.gp)", "tax": "a.gp * 10"}, type="generator"), FIELDS)
    first = run(project.checked(), "test/t", dice=[3, 4])
    assert (first["values"]["gold"], first["values"]["tax"]) == (7, 70)
    typed = first["fields"][0]["choice"]["typed"]
    assert run(project, "test/t", a=typed)["values"] == first["values"]
    assert run(project, "test/t", a="fat", dice=[1, 1])["values"]["gold"] == 2


@pytest.mark.parametrize(
    ("say", "said"),
    [("Ri{b}", "Ri"), ("Ann {b} Lee", "Ann Lee"), ("{b} Lee, {b}", "Lee"), ("Ann {b}.", "Ann.")],
)
def test_say_leaves_out_what_was_skipped(load, say, said):
    project = load(game({"name": {"say": say}}), FIELDS).checked()
    assert run(project, "test/t")["values"]["name"] == said


FAULTS = {
    "bg.hpp": 'Did you mean "hp"',
    "bg.foe.foe.level": 'no field "level"',
    "bg.hp + 1": "write roll(...)",
    "bg.name > 2": "Expected a number",
    "bg.tags * 2": "a list",
    "bg.n.x": 'the field "x"',
    "bg - 1": "after a dot",
    "a.gold": 'no field "gold"',
    "1 in bg.n": "Expected a list",
    "floor(1, 2)": "doesn't take",
    "lookup('sizes')": "doesn't take",
    "sum(bg.tags)": "Expected a number",
    "roll('d')": "number of sides",
    "roll('{bg.n}d6 damage')": '"damage" is not dice',
    "roll(bg.tags)": "Expected dice",
    "draw('sizes')": "for looking up",
    "draw(bg)": 'no "Imp" among the tables',
    "lookup('sizes', 'huge')": 'no row for "huge"',
    "lookup('sizes', d4).size": 'no field "size"',
    "entry('thing', 'imp')": 'no kind "thing"',
    "entry('things', 'elf')": 'no "elf"',
    "tool('twice', n=1).mm": 'Did you mean "m"',
    "tool('twice', k=1)": 'no input "k"',
    "tool('twice')": "needs a value for n",
    "tool('twice', n='many')": "whole number",
    "numbers('twice').k": 'no field "k"',
    "1/0": "divides by zero",
    "d6 % (-2 + 4/2)": "divides by zero",
    "4 ** 0.5": "whole number",
}


def test_check_names_a_fault_in_a_branch_that_no_example_takes(load):
    values = {f"v{n}": f"({source}) if rare else 0" for n, source in enumerate(FAULTS)}
    others = {"y": {"table": "sizes"}, "z": {"pick": []}}
    text = game(values | others)
    errors = load(text, FIELDS).errors
    wanted = [*FAULTS.values(), "for looking up", "nothing to choose"]
    for name, words in zip(values | others, wanted, strict=True):
        assert any(f'"{name}"' in e.message and words in e.message for e in errors), words
    assert len(errors) == len(wanted)


def test_a_number_that_is_zero_divides_only_behind_a_condition(load):
    values = {"less": "floor(per + 1/2)", "bad": "d6 // less", "fine": "d6 / per if per else 0"}
    values["skipped"] = {"formula": "1 / per", "when": "per"}
    [error] = load(game(values, numbers={"per": 0}), FIELDS).errors
    assert '"bad"' in error.message and "divides by zero" in error.message


@pytest.mark.parametrize(
    "doubled", ["'{@}{@}'", "[@, @]", "@ + @", {"say": "{@}{@}"}, "[@]"], ids=str
)
def test_values_that_keep_growing_meet_a_limit(load, doubled):
    values = {"v0": "'ab'"} | {
        f"v{n + 1}": json.loads(json.dumps(doubled).replace("@", f"v{n}")) for n in range(40)
    }
    with pytest.raises(LimitError, match="limits for a value"):
        run(load(game(values), FIELDS), "test/t")


ATOMS = "bg bg.n bg.hp bg.tags bg.quirk bg.foe a a.gp b two die extra rare 0 2 d6 'x' '{b}' none []"
FUNCTIONS = "floor round min sum count clamp roll dice draw lookup entry tool numbers"
SIGNS = "+ - * / // % ** < == in and or"
FORMULAS = st.recursive(
    st.sampled_from(ATOMS.split()),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from(SIGNS.split()), inner)
        | st.builds("{}[{}]".format, inner, inner)
        | st.builds("[{}, -{}]".format, inner, inner)
        | st.builds(
            "{}({})".format,
            st.sampled_from(FUNCTIONS.split()),
            st.lists(inner, max_size=2).map(", ".join),
        )
    ),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    declared = "".join(f"      {field}\n" for field in FIELDS.split(";"))
    return write(tmp_path_factory.mktemp("formulas"), {"data/test/game.yaml": GAME + declared})


@settings(max_examples=100)
@given(FORMULAS)
def test_any_formula_in_a_tool_gives_a_value_or_our_own_error(folder, source):
    project = load_project(write(folder, {"data/test/data.yaml": game({"v": source})}))
    try:
        assert json.dumps(run(project, "test/t", seed=1)["values"])
    except RulesError as error:
        assert str(error)


PIECES = "in if or not else a 1 .5 d6 'x' \"\" '{a}' ( ) [ ] , . ... + * = ! _ é"


@given(st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=6).map("".join))
def test_words_run_together_give_a_value_or_our_own_error(source):
    try:
        value = parse_formula(source).evaluate({"a": 1})
        assert value is None or isinstance(value, int | Fraction | str | list)
    except RulesError as error:
        assert str(error)


def test_a_keyword_against_quotes_is_refused_cleanly():
    with pytest.raises(RulesError, match="can't be read"):
        parse_formula('in"x"')


def test_an_empty_optional_input_is_asked_for_where_a_formula_needs_it(load):
    project = load(game({"x": "extra + 1"}), FIELDS).checked()
    assert run(project, "test/t", extra=4)["values"]["x"] == 5
    with pytest.raises(InputError, match="Give a value for Extra"):
        run(project, "test/t")
