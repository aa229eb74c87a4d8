from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.core import FormulaError, LimitError, RulesError
from rulebinder.core.formulas import parse_formula

VALUES = {"a": 7, "class": "Very Hard", "grosse": 2, "xs": [1, 2, 2], "m": {"Swim": 3}}


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("7 / 2", Fraction(7, 2)),
        ("floor(A / 2) + ceil(a / 2)", 7),
        ("0.1 + 0.2 == 0.3", True),
        ("round(5 / 2)", 3),
        ("08 × 2 − größe", 14),
        ("2 ** -1", Fraction(1, 2)),
        ('class == "very-hard"', True),
        ("1 < a <= 7 and not 3 in xs", True),
        ("sum(xs) + count(xs, 2) + max(xs, 9) + m.swim + xs[0]", 20),
        ("clamp(a, 0, 5) if yes else 0", 5),
        ('"{a}d6"', "7d6"),
    ],
)
def test_values(source, value):
    assert parse_formula(source).evaluate(VALUES) == value


@pytest.mark.parametrize(
    "source",
    [
        *("a.__class__", "class.upper()", "__import__('os')", "open('x')", "[x for x in xs]"),
        *(
            "lambda: 1",
            "a = 1",
            "'a' * 9",
            "1 / 0",
            "floor(1, 2)",
            "xs[9]",
            "(",
            "a)+(a",
            "xs[0:1]",
        ),
    ],
)
def test_refused(source):
    with pytest.raises(FormulaError):
        parse_formula(source).evaluate(VALUES)


def test_an_unknown_name_is_pointed_at():
    with pytest.raises(FormulaError, match='Did you mean "class"') as raised:
        parse_formula("größe + clas").evaluate(VALUES)
    assert raised.value.position == 8


@pytest.mark.parametrize("source", ["9**9**9", "(" * 50 + "1", "-" * 900 + "1", "1" * 2000])
def test_limits(source):
    with pytest.raises(LimitError):
        parse_formula(source).evaluate({})


WORDS = "a xs m class 1 0 2.5 d6 + - * / ** % < == ( ) [ ] , . if else not in and min sum round 's'"


@given(st.text() | st.lists(st.sampled_from(WORDS.split()), max_size=7).map(" ".join))
def test_any_text_gives_a_result_or_our_own_error(source):
    try:
        value = parse_formula(source).evaluate(VALUES)
        assert value is None or isinstance(value, int | Fraction | str | list | dict)
    except RulesError as error:
        assert str(error)
