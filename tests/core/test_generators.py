"""Text from tables, dependent picks, lists, swaps and what a tool remembers."""

from collections import Counter
from fractions import Fraction

import pytest
from support import run, write_cookbook

from rulebinder.core import LimitError, Request, RulesError, odds
from rulebinder.core.data import english
from rulebinder.loader import load_project

WORDS = """
tables:
  adjective: {rows: [old, honest]}
  beast: {columns: [Name, Cry], rows: [[fox, barks], [owl, hoots], [wolf, howls]]}
  depth: {roll: 1d4, rows: {1-2: shallow, 3-4: deep}}
  twice: {rows: [Roll twice, gold]}
"""


@pytest.fixture(scope="module")
def cookbook(tmp_path_factory):
    return load_project(write_cookbook(tmp_path_factory.mktemp("cookbook")))


def chances(project, target, of, **inputs):
    game, name = target.split("/")
    rules = project.rules(game)
    found = rules.odds(rules.find(name), Request(inputs), of)[0]
    assert found.exact
    return found.chances


def test_every_recipe_passes_its_examples_and_its_link_repeats_it(cookbook):
    assert cookbook.problems == []
    rules = cookbook.rules("cookbook")
    tools = rules.game.entries["tools"].values()
    assert len(tools) == 12
    for entry in tools:
        for seed in range(8):
            first = rules.run(entry, Request(seed=str(seed)))
            assert "![[" not in first["text"]
            assert rules.run(entry, Request.from_query(first["query"]))["text"] == first["text"]


def test_text_from_tables(load):
    cases = [
        ("The ![[Adjective]] ![[Beast]]", [1, 1], "The old fox"),
        ("![[Adjective|a, capital]] man, a/an ![[Beast]]", [2, 2], "An honest man, an owl"),
        ("1d4 ![[Beast|plural]]", [1, 3], "1d4 (1) wolf"),
        ("![[=1d4]] big ![[Beast|plural, upper]]", [2, 3], "2 big WOLVES"),
        ("![[Beast|as b]] ![[=b.cry]]; ![[Beast|as b, column=cry]]", [2], "owl hoots; hoots"),
        ("![[Beast|draws=3]]", [3, 2, 1], "wolf, owl and fox"),
        ("![[Adjective|times=3, different]]", [2, 1, 1], "honest, old and old"),
        ("![[Depth|modifier=max(1, 2)]]", [1], "deep"),
        ("a ![[very / ]] ![[red^3 / 2d6 blue]] hat", [2, 4, 1, 2], "a 3 blue hat"),
        ("![[Twice]]!", [1, 2, 2], "gold and gold!"),
        ("{a|b} {1d1} and [[Adjective]]", [1, 1], "{a|b} {1d1 (1)} and Adjective → old"),
    ]
    rows = "".join(f'  t{n}: {{rows: ["{text}"]}}\n' for n, (text, _, _) in enumerate(cases))
    project = load(WORDS + rows).checked()
    for n, (_, dice, told) in enumerate(cases):
        assert run(project, f"test/t{n}", dice=dice)["values"]["results"] == [told]


def test_a_row_reads_its_tools_values_and_a_players_text_stays_text(load):
    project = load(
        WORDS
        + """
  greeting: {rows: ["Hail, ![[=who]]"]}
tools:
  t:
    inputs: {who: text}
    values: {line: {table: greeting}, own: {say: "{who} and a(n) {1}"}}
"""
    ).checked()
    result = run(project, "test/t", who="![[=1d6]] {2}", dice=[])
    assert result["values"] == {"line": "Hail, (1d6) {2}", "own": "(1d6) {2} and a(n) 1"}
    assert run(project, "test/greeting")["values"]["result"] == "Hail, (who)"


@pytest.mark.parametrize(
    ("one", "with_article", "several"),
    [
        ("hour", "an hour", "hours"),
        ("unicorn", "a unicorn", "unicorns"),
        ("one-eyed thief", "a one-eyed thief", "one-eyed thieves"),
        ("Axe of Ruin +1", "an Axe of Ruin +1", "Axes of Ruin +1"),
        ("[[g/k/i|Elf]]", "an [[g/k/i|Elf]]", "[[g/k/i|Elves]]"),
        ("an old lady", "an old lady", "old ladies"),
        ("8-foot pole (d6)", "an 8-foot pole (d6)", "8-foot poles (d6)"),
        ("watchman", "a watchman", "watchmen"),
    ],
)
def test_articles_and_plurals(one, with_article, several):
    assert (english.with_article(one), english.plural(one)) == (with_article, several)


def test_rerolling_one_item_leaves_the_others(cookbook):
    def foes(**changes):
        result = run(cookbook, "cookbook/encounter", seed=1, monster="goblin", **changes)
        assert result["values"]["total"] == sum(foe["hp"] for foe in result["values"]["foes"])
        return result["values"]["foes"]

    first, again = foes(foes_count=5), foes(foes_count=5, rerolls={"foes_2": 1})
    assert [a == b for a, b in zip(first, again, strict=True)] == [True, False, True, True, True]
    assert foes(foes_count=6)[:5] == first
    assert (
        sum(a == b for a, b in zip(first, foes(foes_count=5, rerolls={"foes": 1}), strict=True)) < 2
    )


def test_different_items_avoid_one_that_is_kept(cookbook):
    for seed in range(20):
        gear = run(cookbook, "cookbook/character", seed=seed, gear_3="Rope")["values"]["gear"]
        assert (len(set(gear)), gear[2]) == (3, "Rope")


def test_a_swap_moves_each_value_with_its_dice(cookbook):
    def character(**given):
        return run(cookbook, "cookbook/character", seed=2, **given)

    plain, swapped = character()["values"], character(swap="str, CHA")
    assert plain["str"] != plain["cha"]
    assert (swapped["values"]["str"], swapped["values"]["cha"]) == (plain["cha"], plain["str"])
    assert swapped["fields"][0]["choice"]["name"] == "cha"
    assert character(swap="str, cha", cha=plain["cha"])["request"]["set_fields"] == ["swap"]
    with pytest.raises(RulesError, match="Choose two of STR"):
        character(swap="str")


def test_odds_of_picks_and_lists(load):
    project = load(
        WORDS
        + """
  urn: {rows: [{weight: 3, result: red}, green, blue]}
tools:
  t:
    type: generator
    values:
      first: {table: urn}
      second: {table: urn, where: it != first}
      pair: {table: urn, repeat: 2, different: yes, join: "-"}
      low: {table: urn, roll: 1d4}
      hp: {repeat: 1d3, values: {n: 1d4, word: {table: adjective}}}
      total: sum(hp.n)
      walked: sum(hp.n) + 0 * hp[0].n
      many: {repeat: 4d6, formula: 1d8}
      horde: sum(many)
      each: {repeat: '["a", "b"]', say: "{item}{number}{count(earlier)}"}
"""
    ).checked()
    second = chances(project, "test/t", "second")
    assert second["red"] == Fraction(2, 5) * Fraction(3, 4)
    by_second = Counter()
    for pair, chance in chances(project, "test/t", "pair").items():
        by_second[pair.split("-")[1]] += chance
    assert by_second == second
    assert chances(project, "test/t", "low") == {"red": Fraction(3, 4), "green": Fraction(1, 4)}
    for of, dice in (("total", "(1d3)d4"), ("walked", "(1d3)d4"), ("horde", "(4d6)d8")):
        assert chances(project, "test/t", of) == {str(n): p for n, p in odds(dice).items()}
    assert run(project, "test/t")["values"]["each"] == ["a10", "b21"]


def test_picks_from_fields_and_rows(load):
    project = load(
        WORDS
        + """
things:
  oak: {trades: {Smith: 3, Bard: 1}, omens: Beast}
  yew: {}
tools:
  t:
    type: generator
    values:
      clan: {pick: things}
      trade: {pick: clan.trades}
      omen: {row: clan.omens, where: it.cry != "barks"}
    say: "{clan} {trade} {omen.cry}"
""",
        "{trades: map of integer, omens: link to tables}",
    ).checked()
    trades = chances(project, "test/t", "trade")
    assert trades == {"Smith": Fraction(3, 8), "Bard": Fraction(1, 8), "none": Fraction(1, 2)}
    assert set(chances(project, "test/t", "omen", clan="oak")) == {"owl", "wolf"}
    assert run(project, "test/t", clan="yew")["text"].startswith("Yew\n")
    chosen = run(project, "test/t", clan="oak", trade="bard", omen="wolf")
    assert chosen["text"].startswith("Oak Bard howls")


def test_a_deck_has_the_odds_of_what_is_left(cookbook):
    left = chances(cookbook, "cookbook/draw-an-omen", "outcome", drawn="the-moon, the-star")
    assert left == {"The Tower": Fraction(1, 2), "The Fool": Fraction(1, 2)}
    empty = run(cookbook, "cookbook/draw-an-omen", drawn="the moon, the star, the fool, the tower")
    assert empty["text"].startswith("The deck is empty.")


def test_check_names_each_slip(load):
    slips = {
        "![[Beast|plurall]]": 'Did you mean "plural"',
        "![[Beast|column=cri]]": 'no column "cri"',
        "![[Beast|as pet]] ![[=pett]]": '"pett" is no tool',
        "![[=1 +]]": "can't be read",
        "![[red|green]]": "write ![[red / green]]",
    }
    rows = "".join(f'  t{n}: {{rows: ["{text}"]}}\n' for n, text in enumerate(slips))
    project = load(
        WORDS
        + rows
        + """
  loop: {rows: ["x ![[Loop]]"]}
tools:
  a: {values: {n: {formula: 1d6, where: it > 1}, m: {pick: n.things, until: it}, s: {swap: [n, m]}}}
  b: {type: generator, values: {n: 1d6, m: 1d6, k: n + 1, s: {swap: [n, m, z]}}}
  c: {values: {n: {repeat: 2, formula: 1}, n_1: 2, t: {table: beests}}}
  d: {remembers: {clock: {type: integer, adds: n}}, values: {n: 1d6}}
  e: {remembers: {clock: flag}, values: {n: {say: "![[{clock} / b]]"}}}
"""
    )
    messages = "\n".join(problem.message for problem in project.errors)
    for words in (
        *slips.values(),
        *("Loop never ends", '"where" goes with', '"until" goes with', "A swap stands among"),
        *('"k" reads a value', '"z" is no single value', "a list's own part", "beests"),
        *('the "default"', '"adds" is for a list', "give it that type", "Braces can't"),
    ):
        assert words in messages


def test_check_tries_a_filter_and_a_part(load):
    tools = """
tools:
  a: {values: {n: {table: beast, where: it.cri == "x"}}}
  b: {values: {n: {repeat: 2, values: {hp: 1d6}}, m: sum(n.hpp)}}
"""
    first, second = (problem.message for problem in load(WORDS + tools).errors)
    assert "cri" in first
    assert "hpp" in second


@pytest.mark.parametrize(
    "value",
    [
        "{repeat: sum(101), formula: 1}",
        "{repeat: 99, values: {a: {repeat: 99, values: {b: {say: '{earlier}{earlier}'}}}}}",
        "{table: grows}",
        '{say: "![[a / b|times=sum(1000)]]"}',
    ],
)
def test_nothing_runs_away(load, value):
    grows = 'tables: {grows: {rows: [x, {weight: 999, result: "![[Grows]]![[Grows]]"}]}}\n'
    project = load(f"{grows}tools: {{t: {{values: {{n: {value}}}}}}}").checked()
    with pytest.raises(LimitError):
        run(project, "test/t", seed=1)


def test_dice_in_another_language_move_no_released_pick(load):
    project = load(
        WORDS + '  a: {rows: ["Orks und [[Beast]]"]}\n  b: {rows: ["2W6 Orks und [[Beast]]"]}'
    )
    for seed in range(10):
        a, b = (run(project, f"test/{name}", seed=seed)["rows"][0] for name in "ab")
        assert a["then"] == b["then"]
        assert b["value"][0] == {"text": "2W6", "dice": "2d6"}
