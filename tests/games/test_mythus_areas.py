from collections import Counter

import pytest
from support import entries, our_games, play

from rulebinder.core import ToolError
from rulebinder.core.tools.request import Request

MULTIPLIER_PERCENTS = {
    "easy": 300,
    "moderate": 200,
    "hard": 100,
    "difficult": 50,
    "very-difficult": 25,
    "extreme": 10,
}
ATTRIBUTES = {
    category + part
    for category in ("MM", "MR", "PM", "PN", "SM", "SP")
    for part in ("Cap", "Pow", "Spd")
}


def values(tool, seed=1, **inputs):
    typed = {name: str(value) for name, value in inputs.items()}
    return play(f"mythus/{tool}", seed=seed, **typed)["values"]


def test_every_area_has_a_trait_a_formula_and_rules():
    areas = entries("mythus", "areas").values()
    traits = Counter(str(area.fields["trait"]).lower() for area in areas)
    assert traits == {"mental": 60, "physical": 48, "spiritual": 37}
    for area in areas:
        words = str(area.fields["formula"]).replace("(", " ").replace(")", " ").split()
        assert set(words) - {"+", "/", "2"} <= ATTRIBUTES, area.name
        assert area.text, area.name


def test_ks_roll_follows_the_rule_at_any_steep():
    seen = set()
    for seed in range(1200):
        difficulty = list(MULTIPLIER_PERCENTS)[seed % 6]
        steep = seed // 6
        result = values("ks-roll", seed, steep=steep, difficulty=difficulty)
        roll, chance = result["roll"], steep * MULTIPLIER_PERCENTS[difficulty] // 100
        automatic, special = (99, 100) if steep >= 89 else (96, 99)
        if roll >= special:
            expected = "special-failure"
        elif roll >= automatic or roll > chance:
            expected = "failure"
        else:
            expected = "special-success" if roll * 10 <= chance else "success"
        assert (result["chance"], result["outcome"]) == (chance, expected)
        seen.add(expected)
    assert len(seen) == 4


@pytest.mark.parametrize(
    ("inputs", "chance"),
    [
        ({"training": "specialised"}, 104),
        ({"training": "specialised-elsewhere"}, 34),
        ({"training": "unknown-sub-area", "difficulty": "very-difficult"}, 3),
        ({"training": "unknown-area", "difficulty": "difficult"}, 0),
        ({"difficulty": "very-difficult", "joss": 4}, 105),
        ({"joss": 14}, 105),
        ({"joss": -4}, 3),
        ({"training": "picked-up"}, 70),
        ({"ten_step": "very-easy"}, 140),
        ({"ten_step": "hard", "joss": 1}, 52),
        ({"helpers": "50, 20", "related": "39", "difficulty": "hard"}, 98),
    ],
)
def test_training_and_joss_change_the_chance(inputs, chance):
    assert values("ks-roll", steep=35, **inputs)["chance"] == chance


@pytest.mark.parametrize(
    ("foe", "chance"),
    [(29, 120), (30, 80), (34, 80), (35, 40), (45, 40), (46, 20), (51, 10), (60, 10), (61, 4)],
)
def test_a_contests_dr_follows_the_gap(foe, chance):
    assert values("ks-contest", steep=40, foe_steep=foe)["chance"] == chance


def test_a_contest_keeps_the_rolls_own_outcome_and_names_the_winner():
    ranks = ["special-failure", "failure", "success", "special-success"]
    verdicts = set()
    for seed in range(300):
        result = values("ks-roll", seed, steep=40, foe_steep=44)
        foe = result["foe_result"].split(",")[0].replace("Automatic ", "")
        lead = ranks.index(result["outcome"]) - ranks.index(foe.lower().replace(" ", "-"))
        assert result["contest"] == ("Win" if lead > 0 else "Loss" if lead < 0 else "Tie")
        verdicts.add(result["contest"])
    assert len(verdicts) == 3


@pytest.mark.parametrize(
    ("tool", "inputs"),
    [("ks-roll", {"steep": 40}), ("combined-effort", {"steeps": "40"})],
)
def test_an_automatic_failure_is_a_failure_that_says_so(tool, inputs):
    result = play(f"mythus/{tool}", dice=[97], difficulty="easy", **inputs)
    assert result["values"]["outcome"] == "failure"
    assert "Automatic Failure" in str(result["headline"])


@pytest.mark.parametrize(
    ("calling", "mental", "spiritual", "chance"),
    [
        ("mage", 101, 0, 18),
        ("mage", 100, 120, None),
        ("priest", 0, 101, 15),
        ("mage-priest", 101, 91, 15),
        ("mage-priest", 91, 101, 15),
        ("mage-priest", 120, 90, None),
        ("mage-priest", 100, 100, None),
    ],
)
def test_full_practice_needs_the_traits(calling, mental, spiritual, chance):
    scores = {"mental": mental, "spiritual": spiritual, "mmcap": 18, "smcap": 15}
    result = play(
        "mythus/full-practice-roll", dice=[1] if chance else [], calling=calling, **scores
    )
    assert result["values"].get("chance") == chance
    assert result["values"]["outcome"] == f"{'full' if chance else 'partial'}-practitioner"


def test_a_learned_name_has_a_rank_and_a_truename_verdict():
    ranks = Counter()
    chances = {3: 10, 6: 5}
    for seed in range(1000):
        result = values("learned-name", seed)
        ranks[result["names"]] += 1
        if result["names"] in chances:
            learned = result["truename_roll"] <= chances[result["names"]]
            assert result["truename"] == ("Learned" if learned else "Not learned")
        else:
            assert "lost" in result["truename"]
    assert set(ranks) == {3, 6, 9, 13, 18}
    assert 440 < ranks[3] < 560


def test_each_new_point_of_study_is_one_chance_of_a_name():
    counts = [
        values("names-from-study", seed, steep=52, before=47)["names"] for seed in range(1000)
    ]
    assert set(counts) == set(range(6))
    assert 2.35 < sum(counts) / len(counts) < 2.65


def test_the_areas_that_give_heka_are_those_of_the_heka_table():
    rows = entries("mythus", "tables")["heka-generating-areas"].table.rows
    areas = entries("mythus", "areas").values()
    assert {area.name for area in areas if area.fields["heka"]} == {row.key for row in rows}


def test_a_lost_language_percentage_is_named_and_not_guessed():
    result = values("related-languages", steep=40, language="hindic")
    assert result["lost"] == ["Hindic Dialect"]
    assert "Hindic Dialect" not in result["related"]


def test_an_attribute_stops_at_its_limit():
    with pytest.raises(ToolError, match="past 30"):
        values("attribute-cost", score=30, goal=31, physical="yes")


def chances(tool, of="outcome", **inputs):
    rules = our_games().rules("mythus")
    request = Request({name: str(value) for name, value in inputs.items()})
    odds, _ = rules.odds(rules.find(tool), request, of)
    assert odds.exact
    return odds.chances


@pytest.mark.parametrize(
    ("own", "foe", "shift", "ratings"),
    [(40, 35, 0, ("hard", "hard")), (95, 88, 2, ("difficult", "difficult")),
     (0, 60, -1, ("very-difficult", "easy"))],
)  # fmt: skip
def test_a_contests_odds_are_those_of_its_two_rolls(own, foe, shift, ratings):
    order = ["special-failure", "failure", "success", "special-success"]
    expected = Counter()
    for mine, p in chances("ks-roll", steep=own, difficulty=ratings[0]).items():
        for theirs, q in chances("ks-roll", steep=foe, difficulty=ratings[1]).items():
            lead = order.index(mine) - order.index(theirs)
            expected["win" if lead > 0 else "loss" if lead else "tie"] += p * q
    sides = {"steep": own, "foe_steep": foe, "shift": shift}
    assert chances("ks-contest", **sides) == expected
    decided = {side: expected[side] / (1 - expected["tie"]) for side in ("win", "loss")}
    assert chances("ks-contest", no_ties="yes", **sides) == decided
    rolled = values("ks-contest", **sides)
    for name in ("chance", "foe_chance"):
        assert chances("ks-contest", name, **sides) == {str(rolled[name]): 1}


def test_an_insanity_checks_odds_are_those_of_its_two_rolls():
    # MR 30 succeeds on 60 faces; SM 50 on 95, short of the Automatic Failures.
    odds = chances("insanity-check", mr=30, sm=50)
    assert (odds["unshaken"] * 10_000, odds["aberration"] * 10_000) == (60 * 95, 40 * 5)
