from collections import Counter

import pytest
from support import entries, play

from rulebinder.core import ToolError

CASTINGS = list(entries("mythus", "castings").values())


def values(tool, **given):
    return play(f"mythus/{tool}", **given)["values"]


def figures(casting, **given):
    return values("casting-calculator", casting=casting, **given)


def test_each_list_has_its_share_of_every_grade():
    grades = Counter(c.fields["grade"] for c in CASTINGS if not c.fields.get("general_nature"))
    assert grades == {1: 30, 2: 24, 3: 24, 4: 18, 5: 18}
    assert len(CASTINGS) == 119
    assert len(entries("mythus", "magick-items")) == 26


@pytest.mark.parametrize("steep", [1, 10, 55, 140])
def test_every_casting_costs_what_its_grade_does(steep):
    for casting in CASTINGS:
        first_dart = 10 if casting.id == "heka-darts" else 0
        base = (20, 35, 50, 75, 100)[casting.fields["grade"] - 1]
        assert figures(casting.id, steep=steep)["heka"] == base + first_dart


@pytest.mark.parametrize(
    ("casting", "given", "name", "expected"),
    [
        ("forcedart", {"steep": 49}, "damage", "2d6+4 Impact"),
        ("forcedart", {"steep": 19}, "distance", "1 chain (66 feet)"),
        ("warning-alert", {"steep": 30}, "area", "3 rods radius (49.5 feet)"),
        ("meditate", {"steep": 30}, "area", "3 square rods"),
        ("healing-minor", {"steep": 9}, "heals", "nothing at this STEEP"),
        ("heka-darts", {"steep": 41, "extras": 5}, "damage", "5d6+10 Piercing"),
        ("healing-minor", {"steep": 38}, "heals", "6d3 Physical"),
        ("heal-the-soul", {"steep": 60}, "heals", "6d3 Spiritual"),
        ("heal-the-soul", {"steep": 60, "full_practitioner": "yes"}, "heals", "6d6 Spiritual"),
        ("barrier", {"steep": 45, "extras": 10}, "time", "55 ATs"),
        ("herbal-poison", {"steep": 120}, "fastest_onset", "1 CT"),
        ("mystic-bullets", {"steep": 45, "extras": 2}, "damage_in_all", "12d3 Spiritual"),
    ],
)
def test_figures_follow_steep(casting, given, name, expected):
    assert figures(casting, **given)[name] == expected


@pytest.mark.parametrize(
    ("casting", "extras"), [("heka-darts", 5), ("heka-darts", 0), ("heka-bolt", 6), ("prayer", 1)]
)
def test_extras_outside_the_limits_are_refused(casting, extras):
    with pytest.raises(ToolError):
        figures(casting, steep=40, extras=extras)


def test_armor_limits():
    assert values("heka-armor-limit", casting="mental")["armor"] == 16
    assert values("heka-armor-limit", casting="spiritual")["heka"] == 50 + 45
    assert values("heka-armor-limit", casting="heka", full_practitioner="yes")["heka"] == 75 + 90


@pytest.mark.parametrize(
    ("given", "heka"),
    [
        ({"areas": "dweomercraeft 60, Magick 40", "scores": "M 110", "practice": "mage"}, 550),
        (
            {
                "areas": "Priestcræft 30, Religion 50",
                "scores": "SM 50, SP 55",
                "practice": "priest",
            },
            435,
        ),
        ({"areas": "Dweomercraft 20"}, 38),
        ({"areas": "Witchcræft 66", "scores": "SM CATEGORY 40", "pact": 10}, 700),
        ({"areas": "Heka-Forging 52, Endurance 30", "scores": "P 90"}, 172),
        ({"areas": "Astronomy 30, Yoga 20", "formulas": "table"}, 40),
        ({"areas": "Yoga 20", "scores": "S 80", "trait_heka": "S"}, 100),
    ],
)
def test_heka_pools(given, heka):
    assert values("heka-pool", **given)["heka"] == heka


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"areas": "Mysticism 40"}, "SPCap"),
        ({"areas": "Riding 40"}, "not one of"),
        ({"areas": "Mysticism 20", "scores": "SPCap -80"}, "below 0"),
        ({"other_schools": "90"}, "highest School"),
        ({"areas": "Yoga 90", "scores": "S 80"}, "can't exceed"),
        ({"areas": "Magick 40", "practice": "mage"}, "needs both"),
        ({"areas": "Sorcery 40", "pact": 3}, "Demonology"),
        ({"scores": "Luck 3"}, "no score"),
    ],
)
def test_a_pool_names_what_is_wrong(given, message):
    with pytest.raises(ToolError, match=message):
        values("heka-pool", **given)


def test_recovery_is_limited_by_areas_at_once():
    spent = ", ".join(["12"] * 7)
    assert values("heka-recovery", spent=spent, method="sleep", hours=1)["regained"] == 72
    assert values("heka-recovery", spent=spent, method="trance", hours=1)["regained"] == 84
    assert values("heka-recovery", spent=spent, method="prayer")["hours_to_full"] == 4


def test_trait_heka():
    assert values("trait-heka-roll", dice=[10])["traits"] == 0
    assert values("trait-heka-roll", dice=[9, 1, 2])["traits"] == 2
    assert values("trait-heka-roll", practice="mage-priest", dice=[1])["traits"] == 3


def test_nine_in_ten_have_a_trait_store_and_few_have_more():
    counts = Counter(values("trait-heka-roll", seed=seed)["traits"] for seed in range(1000))
    assert 70 < counts[0] < 130
    assert 60 < counts[2] + counts[3] < 120
    assert counts[3] < 20


def test_sanctification_doubles_the_dice_of_a_consecration():
    assert values("consecration-damage", offenses=2, sanctified="yes", dice=[3] * 4)["damage"] == 12


def test_barrier_damage():
    assert values("cross-a-barrier", dice=[2, 15, 4])["damage"] == 3 + 5
    assert values("cross-a-barrier", dice=[2, 16])["outcome"] == "recoils"
    assert values("cross-a-barrier", dice=[2, 99])["damage"] == 6
    assert values("cross-a-barrier", attempt="later", dice=[2, 45, 1])["outcome"] == "passes"


def test_bounds_weaken_with_each_try():
    assert values("break-bounds-of-action", dice=[32])["outcome"] == "still-bound"
    assert values("break-bounds-of-action", earlier_tries=2, dice=[32])["outcome"] == "free-next-ct"
    with pytest.raises(ToolError, match="30"):
        values("break-bounds-of-action", pmpow=29)


def test_dmi_moves_with_class():
    for seed in range(200):
        assert values("sec-change", seed=seed)["new_dmi"] in range(600, 2001, 100)
        fallen = values("sec-change", seed=seed, sec=8, net_worth=29999, dmi=400)
        assert (fallen["new_sec"], fallen["new_dmi"] <= 400) == (7, True)


def test_class_changes_only_past_the_range():
    assert values("sec-change", net_worth=110000)["outcome"] == "stays"
    assert values("sec-change", vocation_forbids="yes")["outcome"] == "stays"
    assert values("sec-change", sec=9, net_worth=9000000)["new_sec"] == 9
    assert values("sec-change", sec=1, net_worth=0)["new_sec"] == 1
    assert values("sec-change", sec=1, net_worth=500, dmi=0)["new_sec"] == 2
    assert values("sec-change", dmi=5000)["new_dmi"] == 5000


@pytest.mark.parametrize(("roll", "held"), [(12, "1 BT"), (13, "2 BTs")])
def test_one_battle_turn_is_singular(roll, held):
    text = play("mythus/resist-mass-hypnosis", sp=110, dice=[roll])["text"]
    assert text.splitlines()[:2] == [f"Hypnotized for {held}.", f"Held for: {held}"]
