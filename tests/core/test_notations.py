"""Notations from other tables and tabletops, and a game's own dialect."""

import json
import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from support import command, run, write

from rulebinder.core import DiceError, DiceSource, LimitError, RulesError, odds, roll
from rulebinder.core.base.model import Dialect
from rulebinder.core.dice import find_dice, parse, written_in
from rulebinder.core.reading.modifier import with_modifier
from rulebinder.core.service import Service
from rulebinder.core.tools.walking import odds_of
from rulebinder.exchange.foundry_dice import foundry_formula
from rulebinder.loader import load_project


@pytest.mark.parametrize(
    ("notation", "dice", "text"),
    [
        ("2d+1", [3, 4], "2d6 [3, 4] + 1 = 8"),
        ("3d<=12", [3, 4, 5], "3d6 [3, 4, 5] = 12: success (needs ≤ 12)"),
        ("2W6 + 1T4", [3, 4, 1], "2d6 [3, 4] + 1d4 [1] = 8"),
        ("２Ｄ６＋1к8", [3, 4, 8], "2d6 [3, 4] + 1d8 [8] = 15"),
        ("4d6d1", [1, 2, 3, 4], "4d6dl1 [1 dropped, 2, 3, 4] = 9"),
        ("4d6-L+1", [1, 2, 3, 4], "4d6dl [1 dropped, 2, 3, 4] + 1 = 10"),
        ("3d6, keep the 2 best", [1, 2, 3], "3d6kh2 [1 dropped, 2, 3] = 5"),
        ("/roll d20+5 with advantage", [3, 9], "2d20kh1 [3 dropped, 9] + 5 = 14"),
        ("{1d8,1d6}kh1", [2, 5], "{1d8 [2 dropped], 1d6 [5]}kh1 = 5"),
        ("{d20,10}kl1", [2], "{d20 [2], 10 dropped}kl1 = 2"),
        ("{2d6+1d8}kh2", [2, 5, 3], "{2d6 [2 dropped, 5] + 1d8 [3]}kh2 = 8"),
        ("{2d6,d8}>6f1", [2, 5, 1], "{2d6 [2, 5] counted, d8 [1] failed}>6f1 = 0"),
        ("max(d6,100)", [2], "max(d6 [2], 100) = 100"),
        ("2d6!!", [6, 3, 6, 2], "2d6!! [14 from 6+6+2 exploded, 3] = 17"),
        ("d6!p", [6, 6, 1], "d6!p [6 exploded, 5 from 6-1 exploded, 0 from 1-1] = 11"),
        ("2d6min2", [1, 4], "2d6min2 [2 from 1, 4] = 6"),
        ("3d10>=8f1", [9, 1, 1], "3d10>=8f1 [9 counted, 1 failed, 1 failed] = -1"),
        ("2d6>3!", [6, 1, 4], "2d6>3! [6 exploded counted, 4 counted, 1] = 2"),
        ("3d6usd", [2, 2, 5, 2, 6], "3d6usd [6, 5, 2, 2 rerolled, 2 rerolled] = 13"),
        ("1d6*1.5", [3], "1d6 [3] × 1.5 = 4 (rounded down)"),
        ("0.5*2d6/0.25", [3, 3], "0.5 × 2d6 [3, 3] / 0.25 = 12"),
        ("ceil(d6/2)", [3], "ceil(d6 [3] / 2) = 2"),
        ("round(-d6/2)", [3], "round(-d6 [3] / 2) = -2"),
        ("d{2,3,3,4,4,5}^2", [3], "d{2,3,3,4,4,5} [3] ^ 2 = 9"),
        ("1d20+5 # stealth > 3", [9], "stealth > 3: 1d20 [9] + 5 = 14"),
        ("2d6[Fire]+1d4[cold]", [1, 2, 3], "2d6 [1, 2] Fire + 1d4 [3] cold = 6"),
        ("2#d6+1", [1, 2], "d6 [1] + 1 = 2; d6 [2] + 1 = 3"),
        ("d20+5, 2d6", [9, 1, 2], "d20 [9] + 5 = 14; 2d6 [1, 2] = 3"),
    ],
)
def test_what_a_notation_rolls(notation, dice, text):
    rolled = roll(notation, dice=dice)
    assert str(rolled) == text
    assert roll(rolled.notation, dice=dice).to_json() == rolled.to_json()
    assert rolled.total in odds(notation)


@pytest.mark.parametrize(
    "typed", ["6#4d6kh3", "6 4d6kh3", "repeat(4d6kh3, 6)", "4d6kh3 6 times", "6 times 4d6kh3"]
)
def test_six_rolls_at_once(typed):
    rolled = roll(typed, seed=1).to_json()
    assert rolled["notation"] == "6#4d6kh3"
    assert rolled["total"] == sum(one["total"] for one in rolled["rolls"])
    assert len({one["text"] for one in rolled["rolls"]}) == 6


def test_the_modifier_goes_on_each_roll():
    assert with_modifier("2#d20>=25 # bow", "-2") == "2#d20 - 2 >= 25 # bow"


def test_odds_of_a_group_by_plain_counting():
    counted = Counter(max(a, b + c) for a, b, c in product(range(1, 9), *[range(1, 5)] * 2))
    assert odds("{d8,2d4}kh1") == {total: Fraction(n, 128) for total, n in counted.items()}


class Capped(DiceSource):
    """Ends a chain that would go on for ever. What it turns down is left unknown."""

    def __init__(self, source):
        self.source, self.thrown = source, 0

    def die(self, sides):
        self.thrown += 1
        if self.thrown > 7:
            raise TimeoutError
        return self.source.die(sides)


def random_notation(choice):
    def pool():
        dice = choice(["2d3", "3d2", "d4", "2dF", "2d{1,1,3}", "dF.1"])
        first = choice(["", "", "u", "uo", "u<2", "!!", "!p", "!!p", "!", "min2", "max2", "ro1"])
        return dice + first + choice(["", "", "kh1", "-L", "min1", "sd", ">=2f<1", "kl1<>1"])

    shape = choice(
        [
            *("A", "A", "A*1.5", "2#A", "2#(A)>2", "max(A,d3)", "abs(A-3)%3", "(A)^2", "A[x]; d2"),
            *("{A,d3,2}kh2", "{A,d2,d3}dh1dl1", "{A,d3}>1f<1", "{A,d2,1}kl2", "round(A/2+d2/3)"),
        ]
    )
    return shape.replace("A", pool())


def test_odds_equal_rolling_every_way():
    choice = random.Random(18).choice
    exact = 0
    for notation in [
        "{2d3+d4}kh2",
        "{2d2+2d3}d1>1",
        *(random_notation(choice) for _ in range(110)),
    ]:

        def rule(source, notation=notation):
            try:
                return str(roll(notation, Capped(source)).total), 1
            except TimeoutError:
                return "unknown", 1

        try:
            chances = {str(total): chance for total, chance in odds(notation).items()}
        except DiceError:
            continue
        walked = odds_of(rule)
        assert walked.exact
        unknown = walked.chances.pop("unknown", 0)
        exact += not unknown
        for total in chances | walked.chances:
            assert 0 <= chances.get(total, 0) - walked.chances.get(total, 0) <= unknown, notation
    assert exact > 40


@pytest.mark.parametrize(
    ("notation", "met", "ours"),
    [
        ("2k6", '"k6"', "5d10!!kh3"),
        ("5d10cs>=8", '"cs"', "5d10>=8"),
        ("2d6x", '"x"', "2d6!"),
        ("2d6xo", '"xo"', "2d6!"),
        ("4d6b3", '"b3"', "4d6kh3"),
        ("6d10t8", '"t8"', ">=8"),
        ("1d20 stealth", '"stealth"', "# stealth"),
        ("1d20+STR", '"STR"', "its number"),
        ("1d20+dex", '"dex"', "its number"),
        ("1d20+@str.mod", '"@str.mod"', "its number"),
        ("2d6 d8", '"d8"', "+"),
        ("2d6d8", '"d8"', "+d8"),
        ("1d6*1,5", '",5"', "1.5"),
        ("1d6+0.5", "decimal", "1d6*1.5"),
        ("sqrt(d6)", '"sqrt"', "floor"),
        ("max(2d6)", "max()", "2d6kh1"),
        ("{2d6+3}kh1", "kept together", "commas"),
        ("5d3u", "never ends", "differ"),
        ("2d6 adv", "Advantage", "3d6kh2"),
    ],
)
def test_a_refusal_names_what_it_met_and_how_we_write_it(notation, met, ours):
    with pytest.raises(DiceError) as raised:
        roll(notation)
    assert met in str(raised.value)
    assert ours in str(raised.value)


@pytest.mark.parametrize("use", [roll, odds])
@pytest.mark.parametrize(
    "notation",
    ["101#d6", "100#9000d999", "(d9+1)^999", "2" + "^2" * 40, "{" * 40 + "d6" + "}" * 40],
)
def test_limits(use, notation):
    with pytest.raises(LimitError):
        use(notation)


def test_any_mix_of_signs_gives_an_answer_or_our_own_error():
    pieces = "d6 2d4 3d 2W6 dF.1 d{ 0 1 2 .5 kh d1 -L ! !! p u s f min2 max( round( pow( { } ( )"
    pieces = [
        *pieces.split(),
        *[",", ";", "#", "[a]", "^", "%", ">", "=", "<>", "+", "-", "*", "/", "adv", "k"],
        " ",
        "drop lowest",
    ]
    pick = random.Random(1)
    for _ in range(1500):
        text = pick.choice(pieces[:5]) * pick.randrange(2)
        text += "".join(pick.choices(pieces, k=pick.randint(1, 5)))
        assert all(start < end for start, end in find_dice(text))
        try:
            rolled = roll(text, seed=1)
            assert json.dumps(rolled.to_json())
            assert rolled.total in odds(text), text
        except RulesError as error:
            assert str(error)


@pytest.mark.parametrize(
    ("dialect", "marked"),
    [
        (None, "«2W6+1» Orks, ein «W20», «1T6», T4 W6, 10W30, 3d, 2k6, «d8+d8»"),
        (None, "«4d6d1», «4d6-L», «3d6!!» harm, «2d6!p», «4d6min2», «6d10>=8f1», «1d6*1.5»"),
        (None, "«{1d8,1d6}kh1», «max(d6, d8)+1», {«d6», «d8»}, «4d6, drop the lowest»."),
        (None, "«2d6[fire]+1d4[cold]», «2d6»[fire], 4d6 drop the lowest two"),
        (Dialect(sides=6), "«3d», «2d+1» cut, «1d-2», «6dx2», «10d», 3d-printed, 3rd"),
        (Dialect(letter="k"), "«2k6+1», «k100», «4k6kh3», 10k0x, milk6"),
        (Dialect(keep="d10!!"), "«5k3+2» and 5k gold"),
    ],
)
def test_chips(dialect, marked):
    text = found = marked.replace("«", "").replace("»", "")
    with written_in(dialect):
        for start, end in reversed(list(find_dice(text))):
            found = f"{found[:start]}«{found[start:end]}»{found[end:]}"
    assert found == marked


def test_a_dialect_holds_throughout_its_game_and_no_other(tmp_path):
    rules = """
        tables:
          foes: {roll: k2, rows: {1: 2k4 wolves, 2: 2d bears}}
        tools:
          hit:
            inputs: {weapon: {type: dice, default: k4}}
            values: {pair: d8+d8, bare: 1d + 1, own: roll(weapon)}
    """
    game = "format: 1\nname: Own\ndice: {sides: 10, letter: k, pairs: highest}\n"
    write(tmp_path, {"data/own/game.yaml": game, "data/own/rules.yaml": rules})
    project = load_project(tmp_path).checked()
    hit = run(project, "own/hit", dice=[3, 5, 10, 4])
    assert hit["values"] == {"pair": 5, "bare": 11, "own": 4}
    foes = json.dumps(run(project, "own/foes", dice=[2, 10, 9]))
    assert '{"text": "2d", "dice": "2d10"}' in foes
    assert "2d (19) bears" in foes
    assert (
        command(tmp_path, "roll", "d4+d4", "--game", "own", "--dice", "1,2", "--json")["total"] == 2
    )
    assert roll("d4+d4", dice=[1, 2]).total == 3


def test_the_tray_sends_its_games_dialect():
    message = {"op": "roll", "notation": "3k2+1", "dice": "10 4 7 2"}
    dialect = Dialect(keep="d10!!")._asdict()
    assert (
        json.loads(Service().handle(json.dumps(message | {"dialect": dialect})))["ok"]["total"]
        == 20
    )
    assert "two meanings" in Service().handle(json.dumps(message))


def test_a_wrong_dialect_is_named(load):
    project = load("tools: {t: {values: {n: 2k6}}}")
    assert "game.yaml" in project.errors[0].message
    assert (
        run(load("tools: {t: {values: {w6: 1, n: w6 + 2W6}}}"), "test/t", dice=[1, 2])["values"][
            "n"
        ]
        == 4
    )


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("{d8,d6}kh1*1.5", "floor({1d8, 1d6}kh1 * 3 / 2)"),
        ("ceil(2d6min2/2)[fire]", "ceil(2d6min2 / 2)[fire]"),
        ("2d6!!", "2d6x"),
        ("2d6!p", None),
    ],
)
def test_foundry_gets_the_same_roll_or_none(ours, theirs):
    assert foundry_formula(parse(ours).root) == theirs
