import functools
import shutil

import pytest
from support import REPOSITORY, entries, our_games, play, run, write

from rulebinder.core import Line, RulesError, SeededDice, slugify
from rulebinder.core.base.values import Gap
from rulebinder.core.data.json_values import to_json
from rulebinder.core.reading.reader import Reader
from rulebinder.core.tools.perform import perform
from rulebinder.core.tools.request import Request
from rulebinder.core.tools.roller import Roller
from rulebinder.loader import load_project

TOOL = "mythus/heroic-persona"
TRAITS = {"mental": ("MM", "MR"), "physical": ("PM", "PN"), "spiritual": ("SM", "SP")}
CALLINGS = {**entries("mythus", "vocations"), **entries("mythus", "races")}
CASTERS = ("alchemy", "dweomercraeft", "mysticism", "priestcraeft")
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


def sheet(seed, tool=TOOL, **given):
    """A generator's values and marked fields. Wording a whole result would double the time."""
    rules = our_games().rules("mythus")
    request = Request({name: str(value) for name, value in given.items()}, str(seed))
    roller = Roller(Reader(rules.catalog), SeededDice(str(seed)), explains=False)
    fields = perform(roller, rules.find(tool.partition("/")[2]), request).fields
    values = {name: plain(value) for name, value in fields.values().items()}
    return values, {name for name, shown in fields.by_name.items() if shown.stand_ins}


def plain(value):
    if isinstance(value, list) and value and isinstance(value[0], Line):
        return [{"label": str(line.label), "value": line.value} for line in value]
    return value if type(value) in (int, str, dict) else to_json(value)


def alyssa(**given):
    usual = {"sec": 6, "vocation": "cavalier", "attributes": typed(ALYSSA), "perception_roll": 11}
    bare = {"quirks": "", "counter_quirks": "", **{f"bonus_{trait}": "" for trait in TRAITS}}
    return play(TOOL, seed=1, **(usual | bare | given))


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
    scores = values.get("adjusted", values["attributes"])
    calling = CALLINGS[values["vocation"]].fields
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
    for name, area in AREAS.items():
        if known := values.get(f"sub_areas_{name.replace('-', '_')}"):
            assert len(set(known)) == len(known)
            assert len(known) <= values["sub_area_slots"][area.name.replace(",", "")]
    extra = "extra-special-connection" in values["quirks"]
    assert values["connection_count"] == extra + sum(values[trait] >= 90 for trait in TRAITS)
    assert 2 <= values["joss"] <= 14 and 1 <= values["attractiveness"] <= 20


def test_rolled_personas_keep_the_rules():
    seen, quirks = set(), set()
    for seed in range(400):
        values, marks = sheet(seed)
        assert_legal(values)
        assert all(10 <= score <= 20 for score in values["attributes"].values())
        assert 25 <= values["age"] <= 35
        assert sum(values["bundle"].values()) == CALLINGS[values["vocation"]].fields["total"]
        assert not marks & {"bundle", "physical", "quirks", "net_worth"}
        assert ("dmi" in marks) == ("anti-midas-touch" in values["counter_quirks"])
        assert ("steed" in values) == (values["sec"] >= 5)
        tongue = next(n for name, n in steeps(values).items() if "Native" in name)
        factor = 2 if values.get("special_talent") == "native-tongue" else 1
        memory = values.get("adjusted", values["attributes"])["MMCap"]
        assert tongue == min(values["mental"], factor * (values["sec"] * 5 + memory))
        group = CALLINGS[values["vocation"]].fields["group"]
        assert "non-magickal-persona" not in values["quirks"] or group not in CASTERS
        seen.add(values["vocation"])
        quirks.update(values["quirks"])
    assert seen == set(filter(is_whole, CALLINGS))
    assert len(quirks) == 48


@pytest.mark.parametrize("name", CALLINGS)
def test_any_vocation_or_race_can_be_set(name):
    for seed in range(2):
        values, marks = sheet(seed, vocation=name)
        assert values["vocation"] == name
        assert ("bundle" in marks) != is_whole(name)
        assert_legal(values)


@pytest.mark.parametrize("name", entries("mythus", "quirks"))
def test_any_quirk_can_be_set_and_kept(name):
    field = entries("mythus", "quirks")[name].fields["type"].replace("-", "_") + "s"
    first = play(TOOL, seed=1, vocation="green-school", **{field: name})
    assert_legal(first["values"])
    kept = {f["name"]: f["choice"]["typed"] for f in first["fields"] if "choice" in f}
    again, _ = sheet(2, **kept)
    assert list(steeps(again).values()) == list(steeps(first["values"]).values())


@pytest.mark.parametrize(
    "given, area, steep",
    [
        ({}, "Agriculture", 4 + 19),
        ({"quirks": "natural-horseman"}, "Riding", 30 + 16 + 10),
        ({"quirks": "green-thumb"}, "Agriculture", 4 + 19 + 10),
        ({"quirks": "marksman, woodsman"}, "Combat, Hand Weapons, Missile", 12 + 16 + 5 + 5),
        ({"quirks": "charismatic"}, "Charismaticism", 40),
        ({"quirks": "bonus-language", "bonus_language": "vedic"}, "Foreign Language (Vedic)", 20),
        ({"quirks": "excels-at-a-game-or-sport", "excels_at_a_game_or_sport": "sports"},
         "Sports", 48),
        ({"quirks": "excels-at-a-game-or-sport", "excels_at_a_game_or_sport": "games-physical"},
         "Games, Physical", 50),
        ({"quirks": "mesomorph", "mesomorph": "PMCap"}, "Survival", 12 + 17),
        ({"quirks": "special-talent", "special_talent": "survival"}, "Survival", 2 * 28),
        ({"quirks": "special-talent", "special_talent": "riding"}, "Riding", 76),
        ({"counter_quirks": "poor-manners"}, "Etiquette & Social Graces", 20),
        ({"counter_quirks": "poor-manners", "sec": 1, "vocation": "thief"},
         "Etiquette & Social Graces", 0),
        ({"bundle": "Survival 90"}, "Survival", 76),
        ({"bundle": "Phaeree Flora & Fauna 12"}, "Phæree Flora & Fauna", 25),
        ({"bundle": "Phaeree Folk & Culture 24"}, "Phæree Folk & Culture", 35),
        ({"bundle": "Phaeree Folk & Culture 24", "vocation": "dwarf"}, "Phæree Folk & Culture", 41),
        ({"bundle": "Painting (Artistic) 8, Perception (Mental) 8"}, "Perception (Mental)", 8 + 17),
        ({"transport": "Boating"}, "Boating", 30 + 16),
        ({"age": 38, "age_steep": "Law 6, Survival 4"}, "Law", 6),
        ({"bonus_mental": "foreign-language", "bonus_tongue": "vedic",
          "bonus_rolls": "Foreign Language 9"}, "Foreign Language (Vedic)", 28),
    ],
)  # fmt: skip
def test_choices_quirks_and_limits_reach_the_sheet(given, area, steep):
    assert steeps(alyssa(**given)["values"])[area] == steep


@pytest.mark.parametrize(
    "area, base, steep, count, is_marked",
    [
        ("influence", 1, 21, 2, True),
        ("influence", 11, 31, 3, True),
        ("influence", 31, 51, 7, True),
        ("agriculture", 22, 41, 5, True),
        ("criminal-activities-mental", 26, 46, 8, True),
        ("law", 11, 30, 0, False),
        ("law", 32, 51, 2, False),
        ("lip-reading-sign-language", 20, 39, 3, False),
        ("fortune-telling", 20, 37, 1, False),
        ("priestcraeft", 40, 58, 1, False),
        ("heka-forging", 20, 31, 3, False),
        ("weapons-special-skill", 39, 56, 2, False),
    ],
)
def test_sub_areas_come_by_the_table_or_the_areas_own_rule(area, base, steep, count, is_marked):
    result, name = alyssa(bundle=f"{area} {base}"), f"sub_areas_{area.replace('-', '_')}"
    assert steeps(result["values"])[AREAS[area].name] == steep
    assert len(result["values"].get(name, [])) == count
    assert (name in marked(result)) == is_marked


def test_a_player_sets_sub_areas_up_to_the_slots():
    chosen = ["Horses Mules and Asses", "Mounted Combat"]
    given = {"vocation": "gray-school", "sub_areas_riding": ", ".join(chosen)}
    assert alyssa(**given)["values"]["sub_areas_riding"] == chosen
    with pytest.raises(RulesError, match="Riding 30 allows only 2"):
        alyssa(**given | {"sub_areas_riding": "Camels, Racing, Elephants"})


def test_a_quirk_raises_a_trait_and_its_levels():
    values = alyssa(quirks="mesomorph, strong-constitution, natural-heka-channeler")["values"]
    assert (values["physical"], values["critical_level"]) == (77, 69)
    assert 2 <= values["strong_constitution"] <= 12 and values["reserves"][0]["value"] == 50


def test_a_rolled_counter_quirk_marks_what_it_changes():
    for seed in range(200):
        values, marks = sheet(seed, vocation="cavalier")
        if "poor-manners" in values["counter_quirks"]:
            break
    assert {"counter_quirks", "mental_areas"} <= marks and "spiritual_areas" not in marks


def test_the_anti_midas_touch_cuts_income_and_cash():
    usual, cut = alyssa()["values"], alyssa(counter_quirks="anti-midas-touch")["values"]
    assert (cut["dmi"], cut["cash"]) == (usual["dmi"] * 9 // 10, usual["cash"] * 3 // 4)
    assert cut["net_worth"] == usual["net_worth"]


def test_civilized_years_give_more_steep():
    assert sum(alyssa(age=50, civilized="yes")["values"]["age_steep"].values()) == 24


def test_a_tap_on_an_area_rolls_it():
    field = next(field for field in alyssa()["fields"] if field["name"] == "physical_areas")
    for line in field["lines"]:
        assert line["tap"]["target"].endswith("ks-roll")
        assert line["tap"]["inputs"] == {"steep": str(line["number"])}


@pytest.mark.parametrize(
    "field, value",
    [("sec", 1), ("sec", 9), ("age", 12), ("age", 80), ("trait", "Spiritual"),
     ("perception", "Physical"), ("native_tongue", "french"), ("joss", 14)],
)  # fmt: skip
def test_one_field_alone_works_with_any_seed(field, value):
    for seed in range(8):
        values, _ = sheet(seed, **{field: value})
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
        quirks="extra-special-connection", counter_quirks="",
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
    result = alyssa(vocation="priest", bundle=bundle)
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
        scores = values.get("adjusted", values["attributes"])
        best = max(n for name, n in scores.items() if name < "N")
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
        ({"age": 38, "vocation": "cavalier", "age_steep": "Alchemy 10"}, "can't take"),
        ({"vocation": "cavalier", "quirks": "gifted-dweomercraefter"}, "needs Dweomer"),
        (
            {
                "vocation": "explorer",
                "bonus_spiritual": "alchemy, astrology",
                "trait": "Physical",
                "attributes": typed(ALYSSA | {"SM": (9, 9, 9), "SP": (9, 9, 9)}),
            },
            "allows only 1",
        ),
        (
            {
                "vocation": "assassin",
                "bonus_spiritual": "alchemy",
                "attributes": typed(ALYSSA | {"SM": (9, 9, 9), "SP": (9, 9, 9)}),
            },
            "give Heka to 1, not 2",
        ),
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
    for seed in range(200):
        sec = seed % 9 + 1
        values, _ = sheet(seed, "mythus/starting-wealth", sec=sec)
        assert 0 < values["net_worth"] <= most.get(sec, 2_000_000)
        assert (values["bank"] > 0) == (values["dmi"] > 0) == (sec >= 5)
        known, _ = sheet(seed, "mythus/roll-connections", sec=sec, traits="90, 89, 91")
        assert len(known["connections"].split("; ")) == 2
    young, grown = (play("mythus/starting-wealth", seed=1, age=age)["values"] for age in (16, 30))
    assert (young["net_worth"], young["cash"]) == (grown["net_worth"] // 4, grown["cash"])
