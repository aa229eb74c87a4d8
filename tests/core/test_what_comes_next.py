"""A result offers what comes next, shows the checks that it called, and its units agree."""

import pytest

from rulebinder.core.base.numerals import format_number
from rulebinder.core.base.units import agreed
from rulebinder.core.data.catalog import Catalog
from rulebinder.core.data.text import spans
from rulebinder.core.dice.sources import parse_faces
from rulebinder.core.rules import Rules
from rulebinder.core.tools.request import Request

DATA = """
tables:
  slips: {roll: d2, rows: {1: Trips, 2: Drops it}}
tools:
  harm:
    inputs: {points: integer, armor: {type: integer, optional: yes}}
    values: {left: points - (armor or 0)}
  swing:
    inputs: {skill: {type: integer, default: 5}, armor: {type: integer, optional: yes}}
    values: {total: 1d10, outcome: {cases: {Hit: total <= skill, Miss: otherwise}}}
    say: "{outcome}: {total} against {skill}"
    next:
      Harm: {tool: harm, when: outcome == "hit", inputs: {points: total * 2, armor: armor}}
      Slip: {table: slips, when: total == 10, inputs: {modifier: 1}}
  duel:
    values: {attack: 'tool("swing").outcome', parry: 'tool("swing", skill=3).outcome'}
"""


def run(load, tool, *dice):
    rules = Rules(Catalog(load(DATA).checked().games["test"]))
    return rules.run(rules.find(tool), Request(dice=dice))


def test_a_button_is_offered_when_its_condition_holds_with_what_has_a_value(load):
    harm = {"label": "Harm", "target": "test/tools/harm", "inputs": {"points": "8"}}
    slip = {"label": "Slip", "target": "test/tables/slips", "inputs": {"modifier": "1"}}
    assert [run(load, "swing", face)["next"] for face in (4, 7, 10)] == [[harm], [], [slip]]


def test_a_called_check_gives_its_verdict_and_offers_nothing(load):
    result = run(load, "duel", 4, 9)
    judged = [step for step in result["steps"] if "verdict" in step]
    assert [(step["text"][0]["text"], step["verdict"][0]["text"]) for step in judged] == [
        ("Attack", "Hit: 4 against 5"),
        ("Parry", "Miss: 9 against 3"),
    ]
    assert result["next"] == []


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("tool: harm,", "tool: harms,", 'Did you mean "'),
        ("tool: harm,", "", 'either a "tool" or a "table"'),
        ("points: total * 2", "pionts: total", 'has no input "pionts"'),
        ("points: total * 2", "points: totl", '"totl" is no input'),
        ("points: total * 2", "points: outcome", "Points"),
        ("points: total * 2", "points: 1d6", "Nothing can be rolled here"),
    ],
)
def test_check_names_a_button_that_could_not_work(load, right, wrong, message):
    with pytest.raises(Exception, match=message):
        load(DATA.replace(right, wrong)).checked()


def test_one_of_a_unit_is_singular():
    units = "yards|square feet|inches|yards a round|BUCs|stories|+ days|lbs|bonus|points per turns"
    assert "|".join(format_number(1, unit) for unit in units.split("|")) == (
        "1 yard|1 square foot|1 inch|1 yard a round|1 BUC|1 story|+1 day|1 lbs|1 bonus"
        "|1 point per turns"
    )
    assert format_number(21, "yards") == "21 yards"
    said = "**1** days, 11 days, 2.1 days, 1d6-1 days, 1 hits for 1 feet"
    assert agreed(said) == "**1** day, 11 days, 2.1 days, 1d6-1 days, 1 hits for 1 foot"


@pytest.mark.parametrize("typed", ["3 4 10", "3*4*10", "3#4#10#", "3+4+10", "3,4;10"])
def test_any_sign_on_a_dial_pad_parts_faces(typed):
    assert parse_faces(typed) == (3, 4, 10)


def test_a_link_by_kind_and_id_leads_to_its_page(marsh):
    find = marsh.rules("marsh").catalog.ref
    line = spans("[[tools/wade|Cross]][[marsh/creatures|Beasts]][[marsh/tools/wade|It]]", find)
    urls = ["marsh/tools/wade/", "marsh/creatures/", "marsh/tools/wade/"]
    assert [span["url"] for span in line] == urls
