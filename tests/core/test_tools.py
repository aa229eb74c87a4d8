from fractions import Fraction
from urllib.parse import parse_qsl, urlsplit

import pytest
from support import edit, run

from rulebinder.core import LimitError, ThrownDiceError, ToolError
from rulebinder.core.base.errors import GapError
from rulebinder.core.data.pack import pack_game, unpack_game
from rulebinder.core.tools.request import Request
from rulebinder.loader import load_project


def odds(project, target, **inputs):
    game, _, name = target.partition("/")
    rules = project.rules(game)
    return rules.odds(rules.find(name), Request(inputs))[0]


def opened(project, link):
    rules = project.rules("marsh")
    request = Request.from_query(dict(parse_qsl(urlsplit(link).query)))
    return rules.run(rules.find("stranger"), request, lenient=True)


def test_a_check_explains_itself_and_links_its_rules(marsh):
    result = run(marsh, "marsh/wade", dice=[3, 4, 4], skill=12, depth="WAIST")
    assert result["values"] == {"target": 10, "total": 11, "outcome": "failure"}
    assert result["text"].startswith("Failure: 11 against 10.")
    assert [step["roll"]["total"] for step in result["steps"] if step["roll"]] == [11]
    assert {use["url"] for use in result["uses"]} == {
        "marsh/chapters/travel/#wading",
        "marsh/tables/depths/",
    }


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"skill": "31"}, "The most is 30"),
        ({"skill": "lots"}, "whole number"),
        ({"depth": "wasit"}, 'Did you mean "Waist"'),
        ({"skil": "3"}, 'Did you mean "skill"'),
    ],
)
def test_bad_inputs(marsh, inputs, words):
    with pytest.raises(ToolError, match=words):
        run(marsh, "marsh/wade", **inputs)


def test_thrown_dice_must_all_be_used(marsh):
    with pytest.raises(ThrownDiceError, match="Too many"):
        run(marsh, "marsh/wade", dice=[1, 2, 3, 4])


def test_a_gap_is_asked_for(marsh):
    with pytest.raises(GapError, match="tables/depths/neck/penalty="):
        run(marsh, "marsh/wade", depth="neck")
    answered = run(marsh, "marsh/wade", depth="neck", **{"tables/depths/neck/penalty": -4})
    assert answered["values"]["target"] == 6


def test_odds_come_from_running_the_tool(marsh):
    found = odds(marsh, "marsh/wade", skill="10")
    assert found.exact
    assert found.chances == {
        "success": Fraction(1, 2),
        "failure": Fraction(107, 216),
        "sunk": Fraction(1, 216),
    }


def test_odds_past_the_budget_are_sampled_and_say_so(load):
    project = load("tools: {t: {values: {outcome: d100 + d100 + d100 > 151}}}")
    found = odds(project, "test/t")
    assert not found.exact
    assert found.samples
    assert abs(found.chances["yes"] - Fraction(1, 2)) < 0.02


def test_a_table_rolls_what_its_row_holds(marsh):
    result = run(marsh, "marsh/marsh-omens", dice=[4, 5, 3, 3, 2, 6, 6, 4])
    assert result["text"].splitlines() == [
        "Marsh Omens (9): Roll twice",
        "  Marsh Omens (6): 1d4 (2) herons take flight",
        "  Marsh Omens (12): Something from Flotsam",
        "    Flotsam: A boot",
    ]


def test_table_odds_and_modifiers(marsh):
    assert odds(marsh, "marsh/flotsam").chances == {"a-lantern": 0.25, "a-boot": 0.75}
    assert odds(marsh, "marsh/marsh-omens", modifier="-20").chances["2-5"] == 1
    assert run(marsh, "marsh/marsh-omens", dice=[5, 5], modifier=-6)["values"]["row"] == "2-5"
    assert run(marsh, "marsh/depths", key="waist")["values"]["penalty"] == -2


def test_draws_do_not_repeat(marsh):
    for seed in range(30):
        drawn = run(marsh, "marsh/flotsam", seed=seed, draws=2)["values"]["results"]
        assert sorted(drawn) == ["A boot", "A lantern"]
    with pytest.raises(ToolError, match="only 2"):
        run(marsh, "marsh/flotsam", draws=3)


def test_runaways_meet_a_limit(load):
    project = load("""
        tables: {t: {roll: d100, rows: {1: Stop, 2-100: Roll 9 times}}}
        tools: {again: {values: {a: 'tool("again")'}}}
    """).checked()
    for target in ("test/t", "test/again"):
        with pytest.raises(LimitError):
            run(project, target, seed=1)


def test_rerolling_or_setting_a_field_moves_only_what_depends_on_it(marsh):
    first = run(marsh, "marsh/stranger", seed=5)["values"]
    rerolled = run(marsh, "marsh/stranger", seed=5, rerolls={"luck": 1})["values"]
    assert {name for name in first if first[name] != rerolled[name]} == {"luck"}
    by_hand = run(marsh, "marsh/stranger", seed=5, nerve=2)["values"]
    assert by_hand == first | {"nerve": 2, "grit": 1}


def test_a_link_gives_its_result_again_and_opens_after_a_change(marsh_folder):
    project = load_project(marsh_folder)
    made = run(project, "marsh/stranger", rerolls={"luck": 2}, fears="Dweomercraeft Toad")
    assert opened(project, made["link"]) == made
    edit(
        marsh_folder / "data/marsh/entries.yaml",
        "dweomer:\n    name: Dweomercræft",
        "t:\n    name: A",
    )
    later = opened(load_project(marsh_folder), made["link"])
    assert later["values"]["luck"] == made["values"]["luck"]
    assert "has changed" in later["notices"][0]
    assert "rolled instead" in later["notices"][1]


def test_links_of_version_1_never_change(marsh):
    values = opened(marsh, "?seed=forever&_reroll=nerve.2&fears=heron&_v=1")["values"]
    assert values == {"nerve": 10, "grit": 5, "luck": 898, "fears": "heron", "carries": "A boot"}


def test_a_stand_in_marks_what_rests_on_it(load):
    project = load("""
        tables: {lost: {stand_in: The page is torn., roll: d2, rows: {1: a, 2: b}}}
        tools: {t: {type: generator, values: {x: d6, y: {table: lost}, z: {say: "{y}!"}}}}
    """)
    marks = {field["name"]: field["stand_in"] for field in run(project, "test/t")["fields"]}
    assert marks == {"x": False, "y": True, "z": True}


def test_a_packed_game_plays_the_same(marsh):
    before = run(marsh, "marsh/stranger", seed=1)
    marsh.games["marsh"] = unpack_game(pack_game(marsh.games["marsh"]))
    assert run(marsh, "marsh/stranger", seed=1) == before
