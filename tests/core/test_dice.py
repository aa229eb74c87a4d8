import json
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.core import (
    DiceError,
    LimitError,
    RulesError,
    SeededDice,
    ThrownDiceError,
    odds,
    roll,
)
from rulebinder.core.base import limits
from rulebinder.core.dice import find_dice, ways_to_roll
from rulebinder.core.tools.walking import odds_of


@pytest.mark.parametrize(
    ("notation", "low", "high", "totals"),
    [
        ("1d10×10", 10, 100, 10),
        ("1d10x10", 10, 100, 10),
        ("2+1d4*10", 12, 42, 4),
        ("1d20−2", -1, 18, 20),
        ("-2d6", -12, -2, 11),
        ("d%", 1, 100, 100),
        ("d66", 11, 66, 36),
        ("d(66)", 1, 66, 66),
        ("4DF", -4, 4, 9),
        (" 4 D 6 KH 3 ", 3, 18, 16),
        ("-d6/2", -3, -1, 3),
        ("(1d2)d(1d2*2)", 1, 8, 8),
        ("1d4×1,000", 1000, 4000, 4),
        ("100d6", 100, 600, 501),
        ("10d10!kh3", 3, 30, 28),
    ],
)
def test_range_of_totals(notation, low, high, totals):
    chances = odds(notation)
    assert (min(chances), max(chances), len(chances)) == (low, high, totals)
    assert sum(chances.values()) == 1
    assert all(roll(notation, seed=seed).total in chances for seed in range(50))


@pytest.mark.parametrize(
    ("notation", "dice", "text"),
    [
        ("2d20kh1+5", [18, 9], "2d20kh1 [18, 9 dropped] + 5 = 23"),
        ("3d6kh2dl1", [4, 2, 2], "3d6kh2dl1 [4, 2 dropped, 2 dropped] = 4"),
        ("d6!", [6, 6, 1], "d6! [6 exploded, 6 exploded, 1] = 13"),
        ("2d6ro1", [1, 4, 1], "2d6ro1 [1 rerolled, 1, 4] = 5"),
        ("2d6ro=1", [1, 4, 3], "2d6ro=1 [1 rerolled, 3, 4] = 7"),
        ("d6r<3", [2, 1, 3], "d6r<3 [2 rerolled, 1 rerolled, 3] = 3"),
        ("3d10>=8", [8, 7, 10], "3d10>=8 [8 counted, 7, 10 counted] = 2"),
        ("d66", [3, 5], "d66 [35] = 35"),
        ("d%", [0], "d% [100] = 100"),
        ("2dF", [-1, 0], "2dF [-1, 0] = -1"),
    ],
)
def test_thrown_dice(notation, dice, text):
    assert str(roll(notation, dice=dice)) == text


@pytest.mark.parametrize("dice", [[1], [1, 2, 3], [1, 7]])
def test_thrown_dice_must_fit(dice):
    with pytest.raises(ThrownDiceError):
        roll("2d6", dice=dice)


@pytest.mark.parametrize("use", [roll, odds])
@pytest.mark.parametrize(
    ("notation", "words", "position"),
    [
        ("(1-3)d6", "-2 dice", 0),
        ("d1!", "never ends", 2),
        ("d6!>0", "never ends", 2),
        ("d6r<7", "never ends", 2),
        ("2d6+", "the end", 4),
        ("2d6 ? 3", '"?"', 4),
        ("d6/0", "zero", 2),
        ("d0", "0 sides", 0),
    ],
)
def test_errors_point_at_the_character(use, notation, words, position):
    with pytest.raises(DiceError) as raised:
        use(notation)
    assert words in str(raised.value)
    assert raised.value.position == position


@pytest.mark.parametrize(
    ("use", "notation"),
    [
        (roll, "9999999d999999999"),
        (roll, "d9999999"),
        (roll, "(" * 40 + "1" + ")" * 40),
        (roll, "1+" * 300 + "1"),
        (roll, "9000d6+9000d6"),
        (roll, "9000d1000r<1000"),
        (odds, "10000d1000"),
        (odds, "1000d100kh500"),
        (odds, "d10000*d10000"),
        (odds, "50d20!dl3!kh9"),
    ],
)
def test_limits(use, notation):
    with pytest.raises(LimitError, match="limit"):
        use(notation)


@pytest.mark.parametrize(
    "notation",
    [
        *("3d6", "4d6kh3", "4d4kl2", "5d3dh1dl1", "3d4kh2dl1", "3dF", "2d6-d4", "d6*d4/d3"),
        *("3d4ro<3", "3d4ro1kh2", "4d4>=3", "4d4kh2>3", "(d3)d4kh1", "3d3kh2ro1", "d66", "2d3kh0"),
        *("4d3kl3ro3kh1", "2d(d3)ro1"),
    ],
)
def test_odds_equal_rolling_every_way(notation):
    walked = odds_of(lambda source: (str(roll(notation, source).total), 1))
    assert walked.exact
    assert walked.chances == {str(total): chance for total, chance in odds(notation).items()}


@pytest.mark.parametrize("notation", ["2d3!", "2d3!kh2", "2d3kh1!", "2d3!3>=2", "2d3ro1!dl1"])
def test_exploding_odds_equal_rolling_every_way_to_the_depth(notation):
    """Brute force ends a chain by turning down the face that would go past the depth."""

    class TooDeep(Exception):
        pass

    def rule(source):
        class Capped(SeededDice):
            thrown = 0

            def dice(self, count, sides):
                self.thrown += count
                if self.thrown > limits.EXPLOSION_DEPTH:
                    raise TooDeep
                return source.dice(count, sides)

        try:
            return str(roll(notation, Capped()).total), 1
        except TooDeep:
            return "deeper", 1

    walked = odds_of(rule).chances
    unknown = walked.pop("deeper")
    assert unknown < Fraction(1, 100)
    for total, chance in odds(notation).items():
        assert 0 <= chance - walked.get(str(total), 0) <= unknown


def test_known_odds():
    assert odds("3d6")[3] == Fraction(1, 216)
    assert odds("d6!")[7] == Fraction(1, 36)
    assert max(odds("d6!")) == 6 * (limits.EXPLOSION_DEPTH + 1)
    assert odds("2d6r<3") == odds("2d4+4")
    assert ways_to_roll("20d10kh10")[10] == 1


@given(st.text() | st.text("0123456789dD%Fkhlro!<>=+-*/x() ", max_size=14))
def test_any_text_gives_a_result_or_our_own_error(text):
    try:
        total = roll(text, seed=1).total
        assert "!" in text or total in odds(text)
    except RulesError as error:
        assert str(error)


@pytest.mark.parametrize("sides", [2, 3, 4, 6, 8, 10, 12, 20, 100])
@pytest.mark.parametrize("fresh_seeds", [False, True])
def test_dice_are_fair(sides, fresh_seeds):
    rolls = 200 * sides
    first_faces = [SeededDice(seed).die(sides) for seed in range(rolls)]
    seen = Counter(first_faces if fresh_seeds else SeededDice("fair").dice(rolls, sides))
    chi_squared = sum((seen[face] - 200) ** 2 / 200 for face in range(1, sides + 1))
    # Wilson and Hilferty's approximation of the 99.9th percentile.
    spread = 2 / (9 * (sides - 1))
    assert chi_squared < (sides - 1) * (1 - spread + 3.09 * spread**0.5) ** 3


def test_the_generator_is_splitmix64():
    source = SeededDice()
    source._state = 1234567
    assert source.die(2**64) - 1 == 6457827717110365317  # the reference code's first output


@pytest.mark.parametrize("sides", [1, 6, 1_000_000, 2**62 + 1, 2**64])
def test_a_handful_of_dice_falls_as_they_would_one_by_one(sides):
    """A quarter of all words are unfair to the die of 2**62 + 1 sides, and are passed over."""
    together, singly = SeededDice("hand"), SeededDice("hand")
    for count in (*range(12), 64, 65, 6):
        assert together.dice(count, sides) == [singly.die(sides) for _ in range(count)]


def test_seeds_never_change():
    golden = json.loads((Path(__file__).parents[1] / "golden_rolls.json").read_bytes())
    assert len(golden) > 20
    for notation, seed, text in golden:
        assert str(roll(notation, seed=seed)) == text


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("1d4*10 gp or 2d6*5", ["1d4*10", "2d6*5"]),
        ("takes 2d6 + 3 damage, then 1D4-1.", ["2d6 + 3", "1D4-1"]),
        ("lose 1/1d6 or 1d3/1d10", ["1d6", "1d3", "1d10"]),
        ("(2d6+6)×5 and (1d4)", ["(2d6+6)×5", "1d4"]),
        ("Roll 1d6! Or 4d6kh3", ["1d6", "4d6kh3"]),
        ("a bad6 word, 3rd, and 2d6x10 coins", ["2d6x10"]),
        ("1d6+STR and 1d4+2.5", ["1d6", "1d4"]),
    ],
)
def test_finding_dice_in_prose(text, found):
    assert [text[start:end] for start, end in find_dice(text)] == found
