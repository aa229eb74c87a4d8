import shutil

import pytest
from support import REPOSITORY, entries, play, run, write

from rulebinder.core import RulesError
from rulebinder.loader import load_project

TRAITS = ("mental", "physical", "spiritual")
MINIMUM_SEC = {"alchemist": 5, "astrologer": 4, "cavalier": 6}
DOUBLED = {
    "alchemist": {"Alchemy", "Dweomercræft", "Magick"},
    "astrologer": {"Astrology", "Mysticism", "Astronomy"},
    "mountebank": {"Alchemy"},
    "wisewoman-wiseman": {"Apotropaism", "Herbalism", "Priestcræft"},
}
HEKA = {"Metaphysics", "Religion"}.union(*DOUBLED.values()) - {"Astronomy"}
ON_THE_BUNDLE = {"bundle", "vocational_areas", "heka", "attacks"}


def persona(seed=1, **given):
    return play("mythus/prime-persona", seed=seed, **given)


def values(tool, **given):
    return play(f"mythus/prime-{tool}", **given)["values"]


def scores(lines):
    return {line["label"]: line["value"] for line in lines}


def marked(result):
    return {field["name"] for field in result["fields"] if field["stand_in"]}


def test_rolled_personas_keep_the_rules():
    areas = [*entries("mythus", "areas").values(), *entries("mythus", "prime-areas").values()]
    trait_of = {area.name.replace(" (Prime)", ""): area.fields["trait"] for area in areas}
    seen = set()
    for seed in range(200):
        sheet = persona(seed)["values"]
        vocation = sheet["vocation"].removesuffix("-prime")
        seen.add(vocation)
        assert MINIMUM_SEC.get(vocation, 2) <= sheet["rolled_sec"] <= 7
        keeps_class = vocation in MINIMUM_SEC or sheet.get("serves_as") == "Soldier"
        assert sheet["sec"] == sheet["rolled_sec"] - (not keeps_class)
        assert sum(sheet[trait] for trait in TRAITS) == 120
        assert all(21 <= sheet[trait] <= 60 for trait in TRAITS)
        assert sheet["wound_level"] == sheet["physical"] * 3 // 4
        steep = {}
        for group, bases in (
            ("universal_areas", [30] * 3),
            ("vocational_areas", sheet["bundle"].values()),
            ("bonus_areas", [10] * 6),
        ):
            for (name, score), base in zip(scores(sheet[group]).items(), bases, strict=True):
                assert name not in steep
                assert score == base + sheet[trait_of[name]] // 2
                steep[name] = score
        picked = [trait_of[name] for name in scores(sheet["bonus_areas"])]
        ranked = sorted(TRAITS, key=lambda trait: (sheet[trait], picked.count(trait)))
        assert [picked.count(trait) for trait in ranked] == [1, 2, 3]
        doubled = DOUBLED.get(vocation, set())
        heka = sum(steep.get(name, 0) * (1 + (name in doubled)) for name in HEKA | doubled)
        assert sheet["heka"] == heka
        assert all((sheet[name] > 0) == (sheet["sec"] >= 5) for name in ("bank", "dmi", "steed"))
        assert sheet["sec"] >= 4 or sheet["weapons"] == ["dagger-prime"]
        assert 10 <= sheet["attractiveness"] <= 20
    assert len(seen) == 7


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("vocation", "cavalier-prime"),
        ("rolled_sec", 2),
        ("serves_as", "Soldier"),
        ("trait_points", 132),
        ("mental", 21),
        ("physical", 60),
        ("spiritual", 21),
        ("ranking", "Spiritual then Mental then Physical"),
        ("mental_bonus_3", "gambling-prime"),
        ("physical_bonus_2", "combat-hand-weapons-prime"),
        ("spiritual_bonus_1", "alchemy-prime"),
        ("weapons", "longbow-prime"),
        ("foreign_language", "Keltic"),
        ("steed", 9000),
    ],
)
def test_one_choice_alone_is_honoured(field, value):
    for seed in range(25):
        assert persona(seed, **{field: value})["values"][field] in (value, [value])


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"rolled_sec": 5, "vocation": "cavalier-prime"}, "needs SEC 6"),
        ({"mental": 60, "physical": 60}, "must total 120"),
        ({"mental": 61}, "most is 60"),
        ({"mental": 21, "mental_bonus_3": "history-prime"}, "don't fit"),
        ({"bundle": "Basket Weaving 20"}, "Basket Weaving"),
        ({"bundle": "Hand Weapons 20, Combat Hand Weapons 10"}, "twice"),
    ],
)
def test_a_choice_against_the_rules_is_refused(given, message):
    with pytest.raises(RulesError, match=message):
        persona(**given)


def test_the_stand_in_bundles_give_the_books_own_figures():
    cristof = persona(vocation="mercenary-soldier-prime", mental=40, physical=50)["values"]
    steep = scores(cristof["universal_areas"] + cristof["vocational_areas"])
    assert (steep["Riding"], steep["Perception"]) == (55, 50)
    assert (steep["Combat, Hand Weapons"], steep["Combat, Hand Weapons, Missile"]) == (55, 40)
    alyona = persona(vocation="astrologer-prime", mental=40, spiritual=50)["values"]
    assert list(scores(alyona["vocational_areas"]).values())[:4] == [55, 50, 45, 40]
    wiseman = persona(vocation="wisewoman-wiseman-prime", trait_points=138, mental=54, spiritual=56)
    steep = scores(wiseman["values"]["vocational_areas"])
    heka_areas = ("Apotropaism", "Herbalism", "Priestcræft", "Religion")
    assert [steep[name] for name in heka_areas] == [57, 53, 48, 48]


def test_a_universal_area_in_a_bundle_shows_once_at_the_higher_base():
    sheet = persona(bundle="Riding 35, Perception 10, Escape 10", mental=40, physical=50)["values"]
    assert scores(sheet["universal_areas"]) == {"Native Tongue": 50, "Perception": 50, "Riding": 60}
    assert scores(sheet["vocational_areas"]) == {"Escape": 35}


def test_bonus_picks_can_be_further_languages():
    picks = dict.fromkeys(("mental_bonus_1", "mental_bonus_2"), "foreign-language-prime")
    bonus = scores(persona(vocation="alchemist-prime", **picks)["values"]["bonus_areas"])
    assert len(bonus) == 6
    assert {"Foreign Language (2)", "Foreign Language (3)"} <= bonus.keys()


def test_a_tap_on_an_area_rolls_the_prime_check():
    [areas] = [field for field in persona()["fields"] if field["name"] == "vocational_areas"]
    assert all("prime-check" in str(line) for line in areas["lines"])


def test_only_what_rests_on_the_bundle_is_marked():
    assert marked(persona()) == ON_THE_BUNDLE | {"castings", "joss"}


def test_a_typed_bundle_replaces_the_stand_in():
    bundle = "hand weapons 25, Botany 10, Foreign Language (Greek) 5, Foreign Language (Latin) 5"
    result = persona(bundle=bundle, mental=40, physical=50)
    assert list(scores(result["values"]["vocational_areas"]).values()) == [50, 30, 25, 25]
    assert marked(result) == {"joss"}


def test_an_overlay_replaces_the_stand_in(tmp_path):
    shutil.copy(REPOSITORY / "mkdocs.yml", tmp_path)
    for folder in ("data", "content", "generator/games"):
        shutil.copytree(REPOSITORY / folder / "mythus", tmp_path / folder / "mythus")
    overlay = "prime-vocations:\n  thief-prime:\n    bundle: {Escape: 22, Alchemy: 5}\n"
    project = load_project(write(tmp_path, {"overlays/mythus/mine.yaml": overlay}), run=False)
    result = run(project, "mythus/prime-persona", seed=1, vocation="thief-prime")
    assert result["values"]["bundle"] == {"Escape": 22, "Alchemy": 5}
    assert marked(result) == {"joss"}


def test_check_edges():
    missing = "TRAIT for a missing K/S"
    assert values("check", score=60, against=missing, dice=[40])["outcome"] == "success"
    assert values("check", score=60, against=missing, hardship=5)["outcome"] == "impossible"
    assert values("check", score=55, hardship=10, dice=[46])["outcome"] == "failure"
    assert values("check", score=55, dazed="yes", dice=[1])["target"] == 27
    assert values("check", score=55, dazed="yes", against="TRAIT", dice=[1])["target"] == 55


def test_attack_edges():
    def sword(**given):
        return values("attack", weapon="sword-broad-prime", **given)

    assert sword(steep=59, dice=[6, 1, 1, 1, 1])["outcome"] == "hit"
    assert sword(armor="plate-armor-prime", dice=[40, 1, 1, 1, 1])["damage"] == 0
    shock = {"armor": "chain-mail-prime", "half_armor": "yes", "electrical": "yes"}
    assert sword(dice=[1], **shock)["damage"] == 24 + 10 - 6
    assert sword(steep=50, unskilled="yes", dice=[30, 1, 1, 1, 1])["damage"] == 4
    assert sword(steep=50, unskilled="yes", dice=[31])["outcome"] == "miss"
    assert values("attack", weapon="mace-prime", damage_dice="2d6+1", dice=[1])["damage"] == 13


def test_an_attack_with_no_weapon_named_assumes_no_damage():
    assert values("attack", steep=35, dice=[30]) == {"chance": 35, "outcome": "hit"}


def test_dazing_halves_steep_for_castings_and_treatment():
    assert values("casting", steep=55, dazed="yes", dice=[1])["chance"] == 54
    assert values("healing", steep=55, dazed="yes", dice=[28])["healed"] == 0
    assert values("healing", treatment="Herbalism", dice=[30, 6, 5])["healed"] == 11


def test_initiative_ties_act_together():
    order = values("initiative", fighters="Ann, Imp", very_fast="imp", dice=[2, 5])["order"]
    assert order == "Ann with Imp (2)"


def test_wound_edges():
    states = [values("wounds", physical=50, damage=n)["state"] for n in (36, 37, 49, 50)]
    assert states == ["fit-to-fight", "dazed", "dazed", "dead"]


def test_reservoir_limits():
    assert values("reservoir", store=19)["burst_chance"] == 90
    with pytest.raises(RulesError, match="no more than 19"):
        values("reservoir", store=20)
    with pytest.raises(RulesError, match="can't be overcharged"):
        values("reservoir", store=11, item="Pyramid")


def test_converting_to_prime():
    sheet = values("converter", to="Prime", mental=95, physical=101, heka=301, bac=50)
    assert [sheet[name] for name in ("mental", "wound_level", "heka", "weapon_steep")] == [
        47,
        37,
        150,
        37,
    ]
