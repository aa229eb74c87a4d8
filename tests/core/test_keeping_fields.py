"""Keeping and setting in a designer's own generator."""

import pytest
from support import run, write

from rulebinder.core import ToolError
from rulebinder.core.tools.request import Request
from rulebinder.loader import load_project

KNIGHT = """
    from rulebinder.core import ToolError

    def make(run):
        mounted = run.wanted("horse")
        rank = run.number("rank", "d3 + 97" if mounted else "d100")
        horse = run.pick("horse", ["Grey", "Bay", "Roan"])
        squires = run.number("squires", "d2", 0, 9)
        if squires > 5 and rank < 101:
            raise ToolError("That is too many squires for this rank.")
        run.show("stable", run.tool("stranger")["nerve"])
"""


@pytest.fixture
def knight(marsh_folder):
    declared = "tools: {knight: {type: generator, procedure: knight.make}}"
    write(marsh_folder, {"games/marsh/knight.py": KNIGHT, "data/marsh/knight.yaml": declared})
    rules = load_project(marsh_folder).rules("marsh")
    return lambda lenient=True, **query: rules.run(
        rules.find("knight"), Request.from_query({"seed": "s1"} | query), lenient=lenient
    )


def test_a_kept_field_is_not_allowed_for_and_a_set_one_is(knight):
    made = knight()["values"]
    assert made["rank"] < 98
    assert knight(horse=made["horse"].upper())["values"] == made
    other = next(horse for horse in ("Grey", "Bay") if horse != made["horse"])
    assert knight(horse=other)["values"]["rank"] >= 98


def test_a_link_says_which_fields_are_set_and_outlives_a_change_of_data(knight):
    made = knight()
    kept = knight(horse=made["values"]["horse"])
    assert knight(**kept["query"] | {"_data": "older"})["values"] == made["values"]
    released = {"horse": made["values"]["horse"], "_data": "older", "_v": "1"}
    assert knight(**released)["values"]["rank"] >= 98


def test_a_field_that_the_rule_refuses_later_is_rolled_and_the_rest_stay(knight):
    made = knight(squires="8", rank="50")
    assert made["refused"] == {"squires": "That is too many squires for this rank."}
    assert made["values"]["rank"] == 50
    with pytest.raises(ToolError, match="too many"):
        knight(lenient=False, squires="8")


def test_keeping_a_field_written_in_yaml_keeps_its_type_and_its_mark(load):
    project = load("""
        tables: {lost: {stand_in: The page is torn., roll: d2, rows: {1: a, 2: b}}}
        tools:
          inner: {values: {code: {say: "00{d6}"}}}
          t: {type: generator, values: {x: 'tool("inner").code', y: {table: lost}}}
    """)
    made = run(project, "test/t", seed=1)
    kept = run(project, "test/t", seed=1, **made["values"])
    assert (kept["values"], kept["text"]) == (made["values"], made["text"])
