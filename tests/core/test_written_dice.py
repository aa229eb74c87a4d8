import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import command, run

from rulebinder.core import DiceError, LimitError, RulesError, chance_of_success, odds, roll
from rulebinder.core.dice import find_dice
from rulebinder.core.results.odds import chart, dice_odds, odds_json
from rulebinder.core.service import Service
from rulebinder.core.tools.request import Request


@pytest.mark.parametrize(
    ("notation", "dice", "total", "success"),
    [
        ("3d6<=12", [4, 4, 4], 12, True),
        ("3d6 ≤ 14-2", [4, 4, 5], 13, False),
        ("2d6>=8", [3, 5], 8, True),
        ("2d6==7", [3, 4], 7, True),
        ("3d6!=12", [4, 4, 4], 12, False),
        ("1d20+5>=15", [9], 14, False),
        ("5+1d20>=15", [10], 15, True),
        ("1d8+1d6>4", [3, 2], 5, True),
        ("(3d6)<=5", [1, 1, 2], 4, True),
        ("4d6kh3>=15", [6, 5, 4, 1], 15, True),
        ("d6!>=8", [6, 2], 8, True),
        ("5d10>=8", [8, 3, 10, 7, 1], 2, None),
        ("2d10>=8+1", [8, 3], 2, None),
        ("d10>=8+d6>=4", [8, 4], 2, None),
        ("1d10r!=2", [2], 2, None),
        ("1d10r!=2", [7, 2], 2, None),
        ("1d10ro!=2", [7, 5], 5, None),
        ("4d6kh3!", [6, 5, 4, 1, 3], 15, None),
        ("4d6dl1!", [6, 5, 4, 2, 1], 17, None),
        ("1d6 x 1 000", [2], 2000, None),
    ],
)
def test_what_a_comparison_means(notation, dice, total, success):
    rolled = roll(notation, dice=dice)
    assert (rolled.total, rolled.success) == (total, success)
    assert roll(rolled.notation, dice=dice).to_json() == rolled.to_json()
    assert total in odds(notation)


@pytest.mark.parametrize(
    "notation",
    [
        *("(3d6<=12)+1", "3d6<=12+d4", "1d20>=1d20", "3d6<=", "3<=4<=5", "d6r!=7", "d6 100"),
    ],
)
def test_what_cannot_be_read_is_refused(notation):
    with pytest.raises(DiceError):
        roll(notation)


def test_a_test_is_shown_everywhere(tmp_path):
    rolled = command(tmp_path, "roll", "3d6<=12", "--dice", "6,6,1", "--json")
    assert (rolled["total"], rolled["success"]) == (13, False)
    assert rolled["text"] == "3d6 [6, 6, 1] = 13: failure (needs ≤ 12)"
    assert chance_of_success("3d6<=12") == Fraction(20, 27)
    assert dice_odds("3d6<=12")["success"] == "20/27"
    assert chart("3d6<=12", None)["success"] == {"percent": "74.1%", "fraction": "20/27"}


def test_a_count_says_that_it_counted():
    rolled = roll("2d10>=8", dice=[1, 2]).to_json()
    assert rolled["counted"]
    assert "counted" in rolled["text"]
    assert "success" not in rolled


def test_a_tools_pool_counts_whatever_its_target(load):
    project = load("""
        tools: {t: {inputs: {need: integer}, values: {hits: 'roll("3d6>={need}")'}}}
    """).checked()
    for need, hits in ((1, 3), (5, 2), (7, 0)):
        assert run(project, "test/t", need=need, dice=[6, 5, 1])["values"]["hits"] == hits


def test_a_test_typed_as_a_tools_dice_is_not_counted(load):
    project = load("tools: {t: {inputs: {pool: dice}, values: {n: roll(pool)}}}").checked()
    assert run(project, "test/t", pool="2d10>=8", dice=[9, 1])["values"]["n"] == 1
    with pytest.raises(RulesError, match="without the test"):
        run(project, "test/t", pool="3d6<=12")


def test_dice_that_often_explode_are_followed_far():
    assert dice_odds("d6!>=2")["mean"] == 21
    assert dice_odds("d6!")["depth"] == 9
    assert dice_odds("d6!>=99")["success_percent"] == "<0.1%"


def test_a_sample_is_never_certain(load):
    rules = load("tools: {t: {values: {outcome: d1000 + d1000 + d1000 > 3}}}").rules("test")
    answer = odds_json(rules.odds(rules.find("t"), Request())[0])
    assert answer["samples"]
    assert answer["percent"] == {"yes": ">99.9%"}
    assert Fraction(answer["odds"]["yes"]) < 1


@pytest.mark.parametrize("use", [roll, dice_odds])
@pytest.mark.parametrize("notation", ["d6*" + "9" * 400, "d6" + "*9999999999" * 40])
def test_huge_numbers_are_refused(use, notation):
    with pytest.raises(LimitError, match="100 digits"):
        use(notation)


@pytest.mark.parametrize(
    "marked",
    [
        *("«1d6 x 1 000» po", "«1d6\u00a0×\u00a01\u202f500» po", "«2d6 X 1.000» GM", "«1d6x10»gp"),
        *("«2d6» + 1/2 level", "«2d6» + ½ level", "«2d6»+1 1/2", "«1d8» + 2 × Str"),
        *("«1d8» + 1 per caster level", "«1d6»+1/level", "«2d6+3» per round", "«1d6» × level"),
        *("«2d6»+«1d6» per level", "level × 2 + «1d6»", "«1d6+1» 100 feet away"),
        *("1d6·10", "1d6 ✕ 10 gp", "1d6 times 10", "2d6－1"),
        *("{1d8,1d6}kx", "1d6 x 10k", "1d6^2", "(level)d6", "Roll 3 d6"),
        *("«d6!>=5» hits", "«2d6!+1»", "«1d6!» damage", "«1d10r!=2»", "«1d6!-1»"),
        *("roll «3d6<=12».", "«1d20 + 5 ≥ 15» hits", "«3d6»<=10+Skill", "«d4» > «d6» > «d8»"),
        *("«5d10 >= 8»", "«2d6» = 7"),
        *("«(1d4)d6»", "«2d(1d4)»", "«2×(1d6+1)»", "«((1d4+1)×2)+3»", "(«1d4», «1d6»)"),
        *("«(3d6+1)/2»", "«1d6 ÷ 2»", "«1d100/10»", "«1d6/2+1»", "(1/«1d6»)"),
        *("«1d3»/«1+1d4»", "«1+1d4»/«2d6»", "Roll «1d6» - 1-2: rain", "«1d6» – wolves"),
        *("«-1d4»", "Damage Modifier «−1d4».", "(«–1d6+1»)", "Str-«1d4»", "wolves - «1d4»"),
        *("+«1d4»", "«-(1d3-1)»", "«-2+1d4»", "«1d6 -1d4»", "wolves—«1d4» of them"),
        "Bites for …d6 or 2d6+…, and then «1d4»…",
    ],
)
def test_a_chip_is_all_that_was_meant_or_there_is_none(marked):
    text = found = marked.replace("«", "").replace("»", "")
    for start, end in reversed(list(find_dice(text))):
        found = f"{found[:start]}«{found[start:end]}»{found[end:]}"
    assert found == marked


PIECES = "d 2d6 d10 dF d66 0 1 12 000 kh dl r ro ! = != <= > + - * / ( ) , . x"


@given(st.lists(st.sampled_from([*PIECES.split(), " ", "9" * 60]), max_size=9).map("".join))
def test_any_notation_gives_an_answer_or_our_own_error(text):
    for start, end in find_dice(text):
        assert text[start:end].strip() == text[start:end]
    try:
        json.dumps([roll(text, seed=1).to_json(), dice_odds(text)], allow_nan=False)
    except RulesError as error:
        assert str(error)


@pytest.mark.parametrize(
    "message",
    [
        *("", "[]", "[" * 100_000, "{}", '{"op": "fly"}', '{"op": []}', '{"op": "roll"}'),
        '{"op": "roll", "notation": 6, "seed": "a"}',
        '{"op": "chart", "notation": "d6", "least": "three"}',
        '{"op": "run", "target": "nowhere/tools/x", "query": {}}',
        '{"op": "run", "target": "nowhere/tools/x", "query": {"a": null}}',
        '{"op": "examples", "target": "nowhere"}',
    ],
    ids=lambda message: message[:60],
)
def test_a_bad_message_gets_an_error(message):
    assert json.loads(Service().handle(message))["error"]["message"]


def test_a_broken_link_is_refused(tmp_path):
    assert "as a link" in command(tmp_path, "run", "http://[x/a/b", expect=1)
