"""What designers who know other generators write, and the slips that they make."""

from fractions import Fraction

import pytest
from support import run

from rulebinder.core import DiceError, Request, RulesError, roll
from rulebinder.core.data.text import plain

BEASTS = """
tables:
  beast: {columns: [Name, Cry], rows: [[fox, barks], [owl, hoots], [wolf, howls]]}
  look: {key: K, rows: {A: x}}
"""
VILLAGE = """
  pet: {rows: ["x ![[1d4 ![[Beast|plural]]^2 / ![[Pet]] / none|upper]]"]}
tools:
  village:
    type: generator
    inputs: {most: {type: integer, default: 3}}
    values:
      homes:
        repeat: [Ash, Birch]
        values:
          people: {repeat: 2, formula: 'roll("d{most}0")'}
          beast: {table: beast, when: number == 2}
          debt: earlier[-1].debt + 1
      heads: count(homes.people)
      beasts: count(homes.beast)
      foxes: count(homes.beast, "fox")
      colour: {pick: [red^3, green]}
    say: "{join(a(homes.beast))}, {homes[-1].debt}"
"""


def test_a_village(load):
    project = load(BEASTS + VILLAGE).checked()
    told = run(project, "test/village", dice=[1, 2, 3, 4, 1, 4])
    counts = [told["values"][name] for name in ("heads", "beasts", "foxes", "colour")]
    assert (counts, told["text"].splitlines()[0]) == ([4, 1, 1, "green"], "a fox, 2")
    rules = project.rules("test")
    village = rules.find("village")
    assert rules.odds(village, Request(), "colour")[0].chances["red"] == Fraction(3, 4)

    assert rules.odds(village, Request(), "foxes")[0].chances["1"] == Fraction(1, 3)

    assert run(project, "test/pet", dice=[3, 1, 2, 3])["values"]["result"] == "x X 2 WOLVES"
    assert plain("![[a ![[g/tables/beast|]]^2 / b|upper]]") == "(a (Beast) / b)"

    first = rules.run(village, Request(seed="a~b"))
    choice = next(one["choice"] for one in first["fields"] if one["name"] == "homes_1")
    assert choice["can_keep"] and not choice["can_set"]
    kept = rules.run(village, Request({"homes_1": choice["typed"]}, seed="c"))
    homes = kept["values"]["homes"]
    assert homes[0] == first["values"]["homes"][0] and homes[1] != first["values"]["homes"][1]
    assert rules.run(village, Request.from_query(kept["query"]))["values"]["homes"] == homes
    with pytest.raises(RulesError, match="What this rests on has changed"):
        rules.run(village, Request({"homes_1": choice["typed"], "most": "90"}, seed="c"))


def test_a_skipped_value_is_left_out_wherever_it_is_read(load):
    project = load(
        """
tools:
  inner: {values: {hit: 1d6, extra: {formula: 1d6, when: hit == 6}}}
  outer:
    values:
      called: tool("inner").extra + 1
      rooms: {repeat: 1, values: {gold: {formula: 1d6, when: 1d6 == 6}}}
      part: rooms[0].gold + 2
"""
    ).checked()
    values = run(project, "test/outer", dice=[1, 1])["values"]
    assert (values["called"], values["part"]) == (1, 2)


def test_check_names_each_slip_on_its_line(load):
    rows = {
        "The [Beast]": "write ![[Beast]]",
        "The {red|green}": "![[red / green]]",
        "The ![[2d6]]": "![[=2d6]]",
        "The ![[=cub]] ![[Beast|as cub]]": "before it is named",
        "The ![[Beast|as pet]] ![[=pet.cri]]": 'Did you mean "cry"',
        "The ![[Beast|times=1d200]]": "100 repeats",
        "The ![[Beast|modifier=1]]": "no dice",
        "The ![[Look]]": "only a link",
        "The ![[a^0.5 / b]]": "whole number",
    }
    values = {
        "{table: beast, repeat: 2-4}": "write 1d3+1",
        "{table: beast, repeat: 500}": "100 repeats",
        "[red, green]": "{pick: [...]}",
        "4d6 drop lowest": "4d6dl1",
        "The ![[Beast]]": "{say:",
    }
    text = BEASTS + "".join(f'  t{n}: {{rows: ["{row}"]}}\n' for n, row in enumerate(rows))
    text += "tools:\n  t:\n    values:\n"
    text += "".join(f"      v{n}: {value}\n" for n, value in enumerate(values))
    problems = [str(problem) for problem in load(text).problems]
    for slip, fix in (rows | values).items():
        line = next(n for n, one in enumerate(text.split("\n"), 1) if slip in one)
        assert any(f":{line}:" in problem and fix in problem for problem in problems), slip


@pytest.mark.parametrize(
    ("typed", "ours"),
    [("1d20+5 dis", "2d20kl1"), ("1d4+1d20 adv", "+ 2d20kh1"), ("[[1d20+5]]", "1d20")],
)
def test_rolls_as_players_type_them(typed, ours):
    assert ours in str(roll(typed))


@pytest.mark.parametrize("theirs", ["{3d20+5}>21", "4d6k>3", "3d(2)", "6dx2(5)", "4d6p1"])
def test_another_tabletops_meaning_is_not_taken_for_ours(theirs):
    with pytest.raises(DiceError, match=r"elsewhere|tabletops"):
        roll(theirs)
