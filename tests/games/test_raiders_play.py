import pytest
from support import entries, play

from rulebinder.core import ToolError


def values(tool, **given):
    return play(f"raiders/{tool}", **given)["values"]


def test_every_collection_is_whole():
    counts = {
        "weapon-effects": 10,
        "conditions": 19,
        "poisons": 3,
        "diseases": 3,
        "radiation": 4,
        "disorders": 13,
        "fighting-methods": 8,
        "fighting-abilities": 14,
        "mettle-uses": 7,
    }
    assert {kind: len(entries("raiders", kind)) for kind in counts} == counts


def test_horror_checks_obey_the_rules():
    seen = set()
    for seed in range(1000):
        kind = ("shock", "dread", "cosmic terror")[seed % 3]
        got = values("horror-check", seed=seed, type=kind, loss="1d20", rationality=19, willpower=9)
        lost = got["lost"]
        seen.add(got["outcome"])
        assert got["rationality_left"] == max(0, 19 - lost)
        assert (got["outcome"] == "unshaken") == (lost == 0)
        assert (got["outcome"] == "mind-lost") == (lost >= 19)
        if 7 < lost < 19:
            assert got["detached"] == got["lasts"] == lost
            assert len(set(got["effects"])) == (2 if kind == "dread" else 1)
        else:
            assert "effects" not in got
        assert ("disorder" in got) == got["outcome"].endswith("disorder")
    assert {"unshaken", "shaken", "major-trauma", "disorder", "mind-lost"} <= seen


@pytest.mark.parametrize(
    ("kind", "dice", "outcome"),
    [
        ("shock", [88, 7], "shaken"),
        ("shock", [87, 8, 1], "major-trauma"),
        ("shock", [88, 8, 1, 50], "major-trauma"),
        ("shock", [88, 8, 1, 99, 3], "severe-disorder"),
        ("dread", [88, 8, 1, 2, 50], "risk-of-disorder"),
    ],
)
def test_a_disorder_needs_a_fumble_over_trauma(kind, dice, outcome):
    assert values("horror-check", type=kind, loss="1d10", dice=dice)["outcome"] == outcome


def test_every_weapon_can_attack():
    for weapon in entries("raiders", "weapons").values():
        damage = {"damage": "1d6"} if weapon.id == "hotchkiss-gun" else {}
        got = values("attack", weapon=weapon.id, skill=100, seed=1, **damage)
        assert got["outcome"] == "hit", weapon.id
        assert got["hit_points_left"] == 12 - got["damage_taken"]


@pytest.mark.parametrize(
    ("given", "target"),
    [
        ({"distance": 7}, 70),
        ({"distance": 8}, 50),
        ({"distance": 60}, 10),
        ({"distance": 30, "difficulty": "hard"}, 30),
        ({"distance": 30, "difficulty": "easy"}, 30),
        ({"distance": 30, "steps": 1}, 10),
        ({"siz": 10}, 30),
        ({"distance": 5, "siz": 95}, 90),
        ({"weapon": "12-gauge-shotgun", "distance": 2}, 90),
        ({"weapon": "light-machine-gun"}, 30),
        ({"weapon": "light-machine-gun", "rate": "auto"}, 10),
        ({"weapon": "mannlicher-m1886"}, 50),
        ({"weapon": "32-semi-auto", "rate": "two shots"}, 30),
        ({"weapon": "32-semi-auto", "rate": "two shots", "recoil": "low"}, 40),
        ({"weapon": "32-semi-auto", "rate": "burst", "recoil": "by damage", "damage": "1d6"}, 30),
        ({"weapon": "light-machine-gun", "rate": "auto", "recoil": "low"}, 30),
        ({"recoil": "by damage", "damage": "2d6"}, 50),
        ({"recoil": "by damage", "damage": "2d6+1"}, 30),
        ({"weapon": "12-gauge-shotgun", "recoil": "by damage"}, 50),
        ({"weapon": "12-gauge-shotgun", "recoil": "high"}, 30),
        ({"weapon": "knife", "recoil": "high"}, 50),
        ({"weapon": "knife", "distance": 20}, 30),
        ({"weapon": "knife", "siz": 95}, 50),
    ],
)
def test_attack_targets(given, target):
    assert values("attack", seed=1, **given)["target"] == target


@pytest.mark.parametrize(
    ("given", "dice", "outcome", "damage"),
    [
        ({"defense": "evade"}, [10, 40], "evaded", None),
        ({"defense": "evade", "armor": 2}, [22, 40, 3], "hit", 3),
        ({"armor": 5}, [22, 3, 3], "critical-hit", 5),
        ({"skill": 99, "poor_condition": "yes"}, [95], "malfunction", None),
        ({"skill": 99}, [95, 1], "hit", 3),
        ({"damage_modifier": "1d4"}, [10, 1], "hit", 3),
        ({"weapon": "knife", "damage_modifier": "1d4"}, [10, 1, 4], "hit", 5),
        ({"weapon": "32-semi-auto", "rate": "burst", "armor": 1}, [10, 4, 3], "hit", 9),
        ({"weapon": "16-gauge-shotgun", "distance": 75}, [10, 5], "hit", 5),
        ({"weapon": "", "damage": "2d6"}, [10, 1, 2], "hit", 3),
    ],
)
def test_attack_damage(given, dice, outcome, damage):
    got = values("attack", dice=dice, **given)
    assert (got["outcome"], got.get("damage_taken")) == (outcome, damage)


@pytest.mark.parametrize(("distance", "rolls"), [(2, 2), (3, 1), (50, 1)])
def test_a_shotgun_impales_only_at_close_quarters(distance, rolls):
    dice = [11] + [1, 1, 1] * rolls
    got = values("attack", weapon="16-gauge-shotgun", distance=distance, dice=dice)
    assert (got["outcome"], got["damage_taken"]) == ("critical-hit", 3 * rolls)


@pytest.mark.parametrize(("face", "armor_left", "damage"), [(2, 3, 0), (5, 1, 0), (8, 0, 2)])
def test_sunder_wears_armor_before_hit_points(face, armor_left, damage):
    got = values("attack", weapon="barong", armor=3, dice=[11, face])
    assert (got["armor_left"], got["damage_taken"]) == (armor_left, damage)


@pytest.mark.parametrize(
    ("given", "target"),
    [
        ({"distance": 7}, 55),
        ({"distance": 29}, 35),
        ({"distance": 60}, -25),
        ({"distance": 60, "difficulty": "normal"}, 35),
    ],
)
def test_a_lob_goes_by_its_distance(given, target):
    assert values("lob-explosive", seed=1, **given)["target"] == target


@pytest.mark.parametrize("roll", [16, 24, 25, 38, 100])
def test_a_lob_scatters_as_far_as_a_throw(roll):
    thrown = values("throw-an-object", skill=55, difficulty="daunting", feet=90, dice=[roll])
    assert values("lob-explosive", dice=[roll, 1])["feet_off"] == thrown["off_by"] > 0


@pytest.mark.parametrize(
    ("rate", "option", "lower"), [("burst", "yes", 1), ("auto", "yes", 3), ("auto", "no", 0)]
)
def test_rapid_fire_may_lower_malf(rate, option, lower):
    given = {"weapon": "light-machine-gun", "rate": rate, "rapid_fire_jams": option}
    malf = entries("raiders", "weapons")["light-machine-gun"].fields["malf"] - lower
    assert values("attack", dice=[malf - 1], **given)["outcome"] == "miss"
    assert values("attack", dice=[malf], **given)["outcome"] == "malfunction"


def test_a_small_weapon_parries_half_unless_critical():
    given = {"weapon": "sword", "defense": "parry", "parry_size": "one size smaller"}
    assert values("attack", dice=[10, 40, 6], **given)["damage_taken"] == 4
    assert values("attack", dice=[10, 44], **given)["outcome"] == "parried"


def test_a_fumbled_defense_makes_a_major_wound_worse():
    got = values("attack", defense="evade", dice=[10, 77, 3, 6, 1, 40])
    assert got["victim"] == "Critically major wound"
    assert "prone" in got["mishap"]


@pytest.mark.parametrize(
    ("tool", "given", "message"),
    [
        ("attack", {"defense": "parry"}, "hand-to-hand"),
        ("attack", {"rate": "auto"}, "no Auto rate"),
        ("attack", {"rate": "two shots"}, "no Two shots rate"),
        ("attack", {"distance": 120}, "out of range"),
        ("attack", {"weapon": "sword", "distance": 10}, "no range"),
        ("attack", {"weapon": ""}, "Choose a weapon"),
        ("resist-malady", {"malady": "curare"}, "Give a Potency"),
        ("fatigue-check", {"level": "dead or unconscious"}, "no fatigue checks"),
        ("initiative-order", {"combatants": ""}, "Name each"),
    ],
)
def test_refusals_say_why(tool, given, message):
    with pytest.raises(ToolError, match=message):
        values(tool, seed=1, **given)


def test_every_malady_runs_its_course():
    for kind in ("poisons", "diseases", "radiation"):
        for malady in entries("raiders", kind):
            got = values("resist-malady", malady=malady, potency=300, fortitude=11, seed=1)
            assert got["outcome"] == "afflicted"
            assert got["onset"][0].isdigit()


def test_formulas_match_the_printed_tables():
    pounds = [92, 101, 110, 120, 131, 143, 156, 170, 185, 202, 220, 240, 262, 285, 311]
    assert [values("weight-from-siz", siz=siz)["pounds"] for siz in range(6, 21)] == pounds
    mph = [17, 18, 18, 18, 19, 19, 20, 20, 20, 21, 21, 22, 22, 23, 23, 23, 24, 24, 25, 25, 25, 26]
    speeds = [values("speed-and-load", athletics=10 * tens, evade=0) for tens in range(2, 24)]
    assert [speed["mph"] for speed in speeds] == mph


def test_every_tool_runs_on_its_defaults():
    tools = [tool for tool in entries("raiders", "tools").values() if "play/" in tool.location.file]
    assert tools
    for tool in tools:
        for seed in range(25):
            assert values(tool.id, seed=seed), tool.id
