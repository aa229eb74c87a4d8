import pytest
from support import run

from rulebinder.core import ToolError

ECHO = "tools: {t: {inputs: {skill: {type: integer, unit: '%', max: 200}}, values: {n: skill}}}"


def test_a_player_may_type_a_sum(load):
    project = load(ECHO).checked()
    sums = {"43+5": 48, "50 − 10": 40, "43% + 5%": 48, "2x(10+4)": 28, "+7": 7, "1,000-900": 100}
    for text, number in sums.items():
        assert run(project, "test/t", skill=text)["values"]["n"] == number
    for text in ("43+", "43 5", "7/2", "1/0", "2**3", "1d6", "4%3", "()"):
        with pytest.raises(ToolError, match="whole number"):
            run(project, "test/t", skill=text)
    with pytest.raises(ToolError, match="most is 200"):
        run(project, "test/t", skill="150+51")


def test_a_range_in_a_data_file_is_no_sum(load):
    assert "whole number" in load("things: {a: {name: A, n: 1-3}}").errors[0].message
