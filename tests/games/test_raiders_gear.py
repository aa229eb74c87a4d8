import math

import pytest
from support import entries, play

from rulebinder.core import ToolError

# Earnings, the die's sides and dollars a point (p. 79).
STANDARDS = {
    "ostentatious": (0, 10, 1_000_000),
    "luxurious": (25_000, 50, 1000),
    "comfortable": (5000, 10, 1000),
    "frugal": (1000, 3, 1000),
    "subsistent": (500, 6, 100),
    "wretched": (100, 3, 100),
}


def test_savings_follow_the_standard_of_living():
    for seed in range(1000):
        standard = list(STANDARDS)[seed % len(STANDARDS)]
        earnings, sides, unit = STANDARDS[standard]
        got = play("raiders/starting-savings", seed=seed, standard=standard)["values"]
        assert 1 <= got["gain"] <= sides and 1 <= got["loss"] <= sides
        assert got["savings"] == earnings + (got["gain"] - got["loss"]) * unit
        assert standard != "ostentatious" or got["gain"] != got["loss"]


@pytest.mark.parametrize("die", ["gain", "loss"])
def test_the_elite_can_set_one_die_with_any_seed(die):
    for seed in range(100):
        got = play("raiders/starting-savings", seed=seed, standard="ostentatious", **{die: 4})
        assert got["values"][die] == 4
        assert got["values"]["savings"] != 0


def test_the_elite_cannot_set_a_double():
    with pytest.raises(ToolError, match="must differ"):
        play("raiders/starting-savings", seed=1, standard="ostentatious", gain=4, loss=4)


def test_a_treacherous_voyage_is_delayed_within_its_dice():
    for seed in range(1000):
        vessel = ("sailing-ship", "fast-tramp", "cargo-liner")[seed % 3]
        given = {"vessel": vessel, "distance": 100 + seed, "knots": 10, "treacherous": "yes"}
        hours = play("raiders/voyage-time", seed=seed, **given)["values"]["hours"]
        calm = math.ceil((100 + seed) / 10)
        allowed = {
            "sailing-ship": range(calm, 6 * calm + 1, calm),
            "fast-tramp": range(calm + 1, calm + 101),
            "cargo-liner": range(calm + 5, calm + 25),
        }
        assert hours in allowed[vessel]


def test_named_guns_deal_their_cartridges_damage():
    weapons = entries("raiders", "weapons")
    assert weapons["lee-enfield"].fields["damage"] == "2d6+4"
    assert weapons["remington-model-10"].fields["middle_damage"] == "1d12"
    without = {name for name, weapon in weapons.items() if not weapon.fields.get("damage")}
    assert without == {"blowgun", "net"}


def test_poor_condition_always_lowers_malf():
    guns = [gun.fields for gun in entries("raiders", "weapons").values() if "malf" in gun.fields]
    assert len(guns) == 22 + 58 + 41
    assert all(gun["malf_poor"] < gun["malf"] for gun in guns)
