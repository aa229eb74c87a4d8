from fractions import Fraction
from itertools import product

import pytest
from support import entries, our_games, play

from rulebinder.core import ToolError
from rulebinder.core.tools.request import Request


def test_every_collection_is_whole():
    counts = {"races": 8, "breeds": 6, "tribes": 5, "disciplines": 10, "orders": 4, "talents": 42}
    assert {kind: len(entries("scourge", kind)) for kind in counts} == counts


@pytest.mark.parametrize(("skill", "wild"), [(10, 0), (10, 5), (3, 2), (20, 6), (16, 4)])
def test_success_roll_odds(skill, wild):
    totals = [
        sum(1 if face == wild else face for face in dice) for dice in product(range(1, 7), repeat=3)
    ]
    made = sum(total <= 4 or total <= min(skill, 16) for total in totals)
    rules = our_games().rules("scourge")
    request = Request({"skill": str(skill), "karma_wild": str(wild)})
    assert rules.odds(rules.find("success-roll"), request)[0].chances["success"] == Fraction(
        made, 216
    )


def test_characters_obey_the_rules():
    talents = {talent.name: talent for talent in entries("scourge", "talents").values()}
    callings = set()
    for seed in range(200):
        values = play("scourge/character", seed=seed)["values"]
        callings.add(values["calling"])
        assert all(1 <= values[name] <= 13 for name in ("st", "dx", "iq", "ht", "will"))
        assert values["points"] == sum(line["value"] for line in values["costs"])
        assert values["calling"] != "Changing Breed" or values["race"] == "human"
        assert all(
            level <= values["ritual_magic"] for level in values.get("college_levels", {}).values()
        )
        known = values.get("talent_levels", {}) | values.get("skills", {})
        known |= {
            entries("scourge", "advantages")[key].name: 1 for key in values.get("advantages", [])
        }
        known["Meditation"] = known.get("Meditation (Realistic)", 0)
        for name in values.get("talent_levels", ()):
            lines = talents[name].fields.get("needs", [[]])
            assert any(
                all(known.get(n.name, 0) >= int(n.detail or 1) for n in line) for line in lines
            )
    assert len(callings) == 4


def test_a_players_choices_are_held_to_the_rules():
    with pytest.raises(ToolError, match="most is 13"):
        play("scourge/character", iq=14)
    with pytest.raises(ToolError, match="not open here"):
        play("scourge/character", calling="Changing Breed", race="elf")
