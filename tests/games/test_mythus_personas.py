import functools
import shutil

import pytest
from support import REPOSITORY, entries, play, run, write

from rulebinder.core import RulesError, slugify
from rulebinder.core.values import Gap
from rulebinder.loader import load_project

TOOL = "mythus/heroic-persona"
TRAITS = {"mental": ("MM", "MR"), "physical": ("PM", "PN"), "spiritual": ("SM", "SP")}
CALLINGS = {**entries("mythus", "vocations"), **entries("mythus", "races")}
AREAS = entries("mythus", "areas")
ALYSSA = {
    "MR": (20, 17, 16), "MM": (19, 18, 15), "PM": (16, 11, 11),
    "PN": (17, 11, 10), "SM": (18, 13, 12), "SP": (17, 12, 12),
}  # fmt: skip


def typed(scores):
    return ", ".join(
        f"{category}{part} {score}"
        for category, three in scores.items()
        for part, score in zip(("Cap", "Pow", "Spd"), three, strict=True)
    )


def steeps(values):
    return {line["label"]: line["value"] for trait in TRAITS for line in values[f"{trait}_areas"]}


def marked(result):
    return {field["name"] for field in result["fields"] if field["stand_in"]}


@functools.cache
def is_whole(name):
    fields = CALLINGS[name].fields
    cells = [fields.get("further_rows"), *fields["bundle"].values()]
    return not any(isinstance(cell, Gap) for cell in cells)


def assert_legal(values):
    scores, calling = values.get("aged", values["attributes"]), CALLINGS[values["vocation"]].fields
    for trait, categories in TRAITS.items():
        assert values[trait] == sum(n for name, n in scores.items() if name[:2] in categories)
        assert all(0 <= line["value"] <= values[trait] for line in values[f"{trait}_areas"])
        assert len(values[f"bonus_{trait}"]) == values["bonus_counts"][trait.title()]
        assert all(AREAS[area].fields["trait"] == trait for area in values[f"bonus_{trait}"])
    assert all(6 <= n <= scores[name[:2] + "Cap"] for name, n in scores.items())
    assert values["wound_level"] == values["physical"] * 3 // 4
    assert values["critical_level"] == values["physical"] * 9 // 10
    assert values["recovery_level"] == values["physical"] // 10
    assert values["sec"] not in (calling.get("closed_to") or ())
    low, high = calling.get("lowest_sec"), calling.get("highest_sec")
    assert not isinstance(low, int) or values["sec"] >= low
    assert not isinstance(high, int) or values["sec"] <= high
    extra = "extra-special-connection" in values["quirks"]
    assert values["connection_count"] == extra + sum(values[trait] >= 90 for trait in TRAITS)
    assert 2 <= values["joss"] <= 14 and 1 <= values["attractiveness"] <= 20


def test_a_thousand_personas_keep_the_rules():
    seen, quirks = set(), set()
    for seed in range(1000):
        result = play(TOOL, seed=seed)
        values = result["values"]
        assert_legal(values)
        assert all(10 <= score <= 20 for score in values["attributes"].values())
        assert 25 <= values["age"] <= 35
        assert sum(values["bundle"].values()) == CALLINGS[values["vocation"]].fields["total"]
        assert not marked(result) & {"bundle", "physical", "physical_areas", "net_worth", "dmi"}
        assert ("steed" in values) == (values["sec"] >= 5)
        tongue = next(n for name, n in steeps(values).items() if name.startswith("Native"))
        assert tongue == min(values["mental"], values["sec"] * 5 + values["attributes"]["MMCap"])
        seen.add(values["vocation"])
        quirks.update(values["quirks"])
    assert seen == set(filter(is_whole, CALLINGS))
    assert len(quirks) == 48


@pytest.mark.parametrize("name", CALLINGS)
def test_any_vocation_or_race_can_be_set(name):
    for seed in range(2):
        result = play(TOOL, seed=seed, vocation=name)
        assert result["values"]["vocation"] == name
        assert ("bundle" in marked(result)) != is_whole(name)
        assert_legal(result["values"])


@pytest.mark.parametrize(
    "field, value",
    [("sec", 1), ("sec", 9), ("age", 12), ("age", 80), ("trait", "Spiritual"),
     ("perception", "Physical"), ("native_tongue", "french"), ("joss", 14)],
)  # fmt: skip
def test_one_field_alone_works_with_any_seed(field, value):
    for seed in range(8):
        values = play(TOOL, seed=seed, **{field: value})["values"]
        assert values[field] == value
        assert_legal(values)


def test_a_wanted_bonus_area_is_left_out_of_the_bundle():
    for seed in range(8):
        values = play(TOOL, seed=seed, bonus_mental="deception")["values"]
        assert values["bonus_mental"] == ["deception"] and "Deception" not in values["bundle"]


def test_alyssa_has_the_books_steep():
    result = play(
        TOOL, seed=1, sec=6, vocation="gray-school", attributes=typed(ALYSSA),
        native_tongue="brythokelltic", perception_roll=11, practice_roll=19,
    )  # fmt: skip
    held = {slugify(name): steep for name, steep in steeps(result["values"]).items()}
    assert held["native-tongue-brythokelltic"] == 49
    assert held["dweomercraeft-gray-school"] == 43
    assert (held["riding"], held["etiquette-social-graces"], held["trade-language"]) == (30, 30, 37)
    assert held["perception-mental"] == 11 + 17 + 5
    assert result["values"]["practice"] == "Full"
    notes = {line["label"]: line["note"] for line in result["values"]["mental_areas"]}
    assert notes["Magick"] == "stand-in base" and not notes["Dweomercræft (Gray School)"]


def test_a_typed_bundle_replaces_the_stand_in():
    bundle = "priestcraeft 24, Combat Hand Weapons 8, Foreign Language (Latin) 4"
    result = play(TOOL, seed=1, vocation="priest", attributes=typed(ALYSSA), bundle=bundle)
    held = steeps(result["values"])
    assert (held["Priestcræft"], held["Combat, Hand Weapons"]) == (24 + 18, 8 + 16)
    assert held["Foreign Language (Latin)"] == 4 + 19
    assert not marked(result) & {"bundle", "spiritual_areas"}


def test_keeping_every_field_gives_the_same_persona_on_another_seed():
    first = play(TOOL, seed=3, age=45, enhanced_steep="yes")
    kept = {f["name"]: f["choice"]["typed"] for f in first["fields"] if "choice" in f}
    again = play(TOOL, seed=4, enhanced_steep="yes", **kept)["values"]
    assert steeps(again) == steeps(first["values"])


def test_age_and_enhancement_share_out_their_points():
    for age, points in ((12, -100), (16, -50), (38, 10), (80, 90)):
        values = play(TOOL, seed=age, age=age, vocation="alchemist", enhanced_steep="yes")["values"]
        assert sum(values["age_steep"].values()) == points
        assert points < 0 or "Alchemy" not in values["age_steep"]
        best = max(n for name, n in values.get("aged", values["attributes"]).items() if name < "N")
        assert sum(values["enhanced"].values()) == best + values["enhanced_roll"]
        assert all(2 <= share <= 6 for share in values["enhanced"].values())


@pytest.mark.parametrize(
    "given, message",
    [
        ({"sec": 2, "vocation": "alchemist"}, "not open"),
        ({"sec": 3, "vocation": "elf"}, "not open"),
        ({"attributes": typed(ALYSSA | {"PM": (12, 13, 11)})}, "PMPow can't be above PMCap"),
        ({"attributes": "MMCap 12"}, "Give a score for each"),
        ({"bundle": "Basket Weaving 12"}, "Basket Weaving"),
        ({"vocation": "elf", "enhanced_steep": "yes"}, "Only a human"),
        ({"age": 81}, "80"),
    ],
)
def test_a_choice_against_the_rules_is_refused(given, message):
    with pytest.raises(RulesError, match=message):
        play(TOOL, seed=1, **given)


def test_an_overlay_replaces_the_stand_ins(tmp_path):
    for folder in ("data/mythus", "content/mythus", "generator/games"):
        shutil.copytree(REPOSITORY / folder, tmp_path / folder)
    shutil.copy(REPOSITORY / "mkdocs.yml", tmp_path)
    overlay = """
        format: 1
        vocations:
          priest:
            starting_sec: 6
            bundle: {Priestcræft: 24, Religion: 20}
            further_rows: {Survival: 4}
        tables:
          initial-joss: {rows: {01-00: [9]}, examples: []}
          bonus-ks-areas: {rows: {1+: [1]}}
    """
    project = load_project(write(tmp_path, {"overlays/mythus/book.yaml": overlay}), run=False)
    result = run(project, TOOL, seed=1, vocation="priest")
    values, filled = result["values"], {"bundle", "joss", "bonus_counts", "social_level"}
    assert values["bundle"] == {"Priestcræft": 24, "Religion": 20, "Survival": 4}
    assert (values["joss"], values["social_level"], len(values["bonus_spiritual"])) == (9, 6, 2)
    assert not marked(result) & filled
    assert filled <= marked(play(TOOL, seed=1, vocation="priest"))


def test_wealth_and_connections_keep_to_their_tables():
    most = {1: 140, 2: 560, 3: 700, 4: 10_000, 5: 15_000, 6: 110_000, 7: 200_000, 8: 600_000}
    for seed in range(1000):
        sec = seed % 9 + 1
        values = play("mythus/starting-wealth", seed=seed, sec=sec)["values"]
        assert 0 < values["net_worth"] <= most.get(sec, 2_000_000)
        assert (values["bank"] > 0) == (values["dmi"] > 0) == (sec >= 5)
        known = play("mythus/roll-connections", seed=seed, sec=sec, traits="90, 89, 91")["values"]
        assert len(known["connections"].split("; ")) == 2
    young, grown = (play("mythus/starting-wealth", seed=1, age=age)["values"] for age in (16, 30))
    assert (young["net_worth"], young["cash"]) == (grown["net_worth"] // 4, grown["cash"])
