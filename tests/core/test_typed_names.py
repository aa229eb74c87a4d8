"""A name that a player types in a map is understood or refused, and never dropped."""

import pytest
from support import play, run

from rulebinder.core import ToolError

DATA = """
things:
  swim: {name: Swim, aliases: [Swimming]}
  sleight-of-hand: {name: Sleight of Hand}
tools:
  echo:
    name: Echo
    inputs:
      known: {type: map of integer, keys: things}
      free: map of integer
      signed: {type: map of integer, unit: +}
      pair: {type: record, optional: yes, fields: {hit_points: integer}}
    values: {a: known, b: free, c: signed, d: pair.hit_points}
"""


@pytest.fixture
def echo(load):
    project = load(DATA).checked()
    return lambda **typed: run(project, "test/echo", **typed)["values"]


def test_a_pair_is_read_as_people_write_it(echo):
    for text in ("Swim 16", "swim-16", "SWIM - 16", "Swim–16", "swimming: 16", "Swim=16"):
        assert echo(known=text)["a"] == {"Swim": 16}, text
    both = echo(known="sleight-of-hand-12; swim (river)-3")["a"]
    assert both == {"Sleight of Hand": 12, "Swim (river)": 3}
    assert echo(free="Mi-go 9, Ghoul 2 -3")["b"] == {"Mi-go": 9, "Ghoul 2": -3}
    assert echo(signed="DX-1, ST +2")["c"] == {"DX": -1, "ST": 2}
    assert echo(pair="Hit Points 4")["d"] == 4


def test_a_name_that_is_unknown_or_repeated_is_refused(echo):
    for typed, message in (
        ({"known": "Swin 16"}, 'Did you mean "Swim"'),
        ({"known": "Swim 16, swimming 12"}, '"Swim" is given twice'),
        ({"free": "Ghoul 13, Ghoul 11"}, '"Ghoul" is given twice'),
        ({"pair": "hit pints 4"}, 'Did you mean "hit_points"'),
    ):
        with pytest.raises(ToolError, match=message):
            echo(**typed)


def test_which_talents_reads_a_dash_and_questions_a_misspelling():
    spaced = play("scourge/which-talents", levels="Stealth 16, Hypnotism 16")["values"]
    assert play("scourge/which-talents", levels="Stealth-16, hypnotism-16")["values"] == spaced
    assert "invisibility-art" in spaced["ready"]
    with pytest.raises(ToolError, match='Did you mean "Stealth"'):
        play("scourge/which-talents", levels="Stelth 16")


def test_a_spread_respells_its_names():
    made = play("raiders/adventurer", seed=1, culture_points="first-aid-5, STEALTH 10")["values"]
    assert made["culture_points"] == {"First Aid": 5, "Stealth": 10}
    with pytest.raises(ToolError, match='Did you mean "Stealth"'):
        play("raiders/adventurer", seed=1, culture_points="Stelth 10")
