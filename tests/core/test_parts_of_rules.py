"""`run.part` keeps odds exact where rolls multiply or repeat."""

from fractions import Fraction

import pytest

from rulebinder.core import Request, Run, ToolError
from rulebinder.core.tools import perform


def hits(run: Run):
    return run.roll("d100") <= 25


def scar(run: Run):
    run.show("scar", run.roll("d4"))


def three_shots(run: Run):
    run.part(scar)
    run.outcome(f"{sum(run.part(hits) for _ in range(3))}")


def never_a_six(run: Run):
    run.outcome(f"{run.part(Run.roll, 'd6', until=lambda face: face < 6)}")


def endless(run: Run):
    run.part(Run.roll, "d6", until=lambda face: face > 6)


@pytest.fixture
def playing(marsh, monkeypatch):
    def with_rule(rule):
        monkeypatch.setattr(perform, "procedure_of", lambda *_: lambda run, **_: rule(run))
        rules = marsh.rules("marsh")
        return rules, rules.find("whirlpool")

    return with_rule


def test_rolls_that_multiply_stay_exact_and_their_fields_can_be_counted(playing):
    rules, tool = playing(three_shots)
    odds, _ = rules.odds(tool, Request())
    assert odds.exact
    assert odds.chances == {str(n): Fraction(ways, 64) for n, ways in enumerate((27, 27, 9, 1))}
    assert rules.odds(tool, Request(), "scar")[0].chances == dict.fromkeys("1234", Fraction(1, 4))


def test_rolling_again_is_exact_and_uses_the_next_dice(playing):
    rules, tool = playing(never_a_six)
    assert rules.odds(tool, Request())[0].chances == dict.fromkeys("12345", Fraction(1, 5))
    assert rules.run(tool, Request(dice=(6, 6, 2)))["outcome"] == "2"


def test_a_part_that_never_ends_is_refused(playing):
    rules, tool = playing(endless)
    with pytest.raises(ToolError, match="for ever"):
        rules.odds(tool, Request())
