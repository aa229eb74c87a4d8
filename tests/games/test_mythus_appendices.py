from collections import Counter

import pytest
from support import entries, play

from rulebinder.core import RulesError, slugify
from rulebinder.core.data.text import plain

SEEDS = range(200)
TABLES = entries("mythus", "tables")
AREAS = {slugify(area.name): area for area in entries("mythus", "areas").values()}
PLACES = ["village", "town", "wilderness", "ruins", "main-street", "country-road", "waterborne"]
TRAITS = ("mental", "physical", "spiritual")


def values(tool, **given):
    return play(f"mythus/tools/{tool}", **given)["values"]


def marked(result):
    return {field["name"] for field in result["fields"] if field["stand_in"]}


def column(table, name):
    return {row.id: row.cells.get(name) for row in TABLES[table].table.rows}


def test_each_provocation_adds_its_own_characteristics():
    names = ("ego", "temperament", "beliefs", "libido", "sensuality", "apprehension")
    modifiers = {
        name: {
            row.cells["quality"]: row.cells["modifier"] for row in TABLES[f"op-{name}"].table.rows
        }
        for name in names
    }
    for seed in SEEDS:
        made = values("op-personality", seed=seed)
        ego, temper, beliefs, libido, senses, wary = (modifiers[n][made[n]] for n in names)
        mind, heart = ego + temper + beliefs, libido + senses + wary
        added = [ego + temper, ego + beliefs, mind, libido + senses, libido + wary, heart]
        ratings = [line["value"] - made["self_control"] for line in made["provocations"]]
        assert ratings == [*added, mind + heart]


def test_a_tap_on_a_provocation_carries_its_rating_and_drive():
    sage = {"self_control": 6, "ego": "Confident & Positive", "libido": "Moderate & Affectionate"}
    result = play("mythus/op-personality", seed=1, **sage)
    lines = next(field for field in result["fields"] if field["name"] == "provocations")["lines"]
    assert [int(line["tap"]["inputs"]["drive"]) for line in lines] == [-2] * 3 + [-1] * 3 + [-3]
    ratings = [line["value"] for line in result["values"]["provocations"]]
    assert [int(line["tap"]["inputs"]["rating"]) for line in lines] == ratings


def test_a_rolled_self_control_is_marked_as_a_stand_in():
    assert marked(play("mythus/op-personality", seed=1)) == {"self_control", "provocations"}
    assert marked(play("mythus/op-personality", seed=1, self_control=4)) == set()


@pytest.mark.parametrize("face", range(1, 11))
def test_a_persona_reacts_only_above_the_rating(face):
    made = values("op-reaction", rating=6, tone="negative", dice=[face])
    assert made.get("intensity") == (face - 3 if face > 6 else None)


def test_encounters_reach_every_row_of_their_own_place():
    seen = {place: set() for place in PLACES}
    for seed in range(1000):
        place = PLACES[seed % len(PLACES)]
        made = values("encounter", seed=seed, place=place)
        seen[place].add(made["event"])
        assert ("number" in made) == (made["event"] == "Bandits")
        assert 2 <= made.get("number", 2) <= 12
    for place, events in seen.items():
        assert events == set(map(plain, column(f"{place}-encounters", "event").values()))


def test_a_storm_or_fog_never_comes_with_a_rolled_sky():
    for face in range(1, 11):
        made = values("encounter", seed=1, place="waterborne", event=face)
        assert ("sky" in made) == (made["event"] not in ("Storm", "Fog"))


def taps(place, face):
    fields = play("mythus/encounter", seed=1, place=place, event=face)["fields"]
    return [line["tap"] for field in fields for line in field.get("lines", ())]


def test_a_tap_makes_the_creature_or_persona_that_is_met():
    for place in PLACES:
        for face, met in column(f"{place}-encounters", "met").items():
            for ref, tap in zip(met or (), taps(place, face), strict=True):
                result = play(tap["target"], seed=1, **tap["inputs"])
                assert ref.url in [span.get("url") for span in result["headline"]]


def test_outlaws_are_met_as_evil_personas():
    (bandit,), (guard,) = taps("village", 2), taps("town", 2)
    assert bandit["inputs"] == {"type": "Evil Persona", "power": "II", "vocation": "bandit"}
    assert guard["inputs"]["type"] == "Mundane Persona"


def test_general_weather_gives_all_nine_pairs():
    made = [values("general-weather", seed=seed) for seed in SEEDS]
    assert len({(each["temperature"], each["sky"]) for each in made}) == 9


def test_the_lost_weather_cell_is_asked_for():
    with pytest.raises(RulesError, match="Warm and partly cloudy"):
        play("mythus/weather-change", now="warm and partly cloudy", dice=[6])


def test_a_better_item_never_fails_more_often():
    for row in TABLES["equipment-malfunction"].table.rows:
        limits = [row.cells[name] for name in ("poor", "fair", "average", "good", "excellent")]
        assert limits == sorted(limits)


def test_parry_damage_counts_once_for_metal_and_not_for_a_sling():
    check = {"damage": 5, "dice": [1]}
    assert (
        values("malfunction-check", equipment="metal tool or weapon", **check)["fails_from"] == 92
    )
    assert (
        values("malfunction-check", equipment="other missile weapon", **check)["fails_from"] == 99
    )


def test_secret_societies_use_every_name_and_kind():
    made = [values("secret-society", seed=seed) for seed in SEEDS]
    assert len({each["society"] for each in made}) == 38
    assert len({each["nature"] for each in made}) == 11


def test_a_drafted_vocation_follows_the_advice():
    for seed in SEEDS:
        made = values("vocation-builder", seed=seed)
        bases = list(made["bundle"].values())
        assert 248 <= sum(bases) == made["total"] <= 252
        assert bases == sorted(bases, reverse=True)
        assert 20 <= bases[0] <= 24
        assert 1 <= made["lowest_sec"] <= made["highest_sec"] <= 9
        best = [AREAS[slugify(name)] for name in made["bundle"]][: len(bases) // 2]
        assert {area.fields["trait"] for area in best} == {made["trait"].lower()}


def test_a_typed_bundle_is_totalled_and_checked():
    result = play(
        "mythus/vocation-builder", seed=1, bundle="Riding 24, Foreign Language (French) 8"
    )
    assert result["values"]["total"] == 32
    assert "216 below" in result["text"]
    with pytest.raises(RulesError, match="Name each Area once"):
        play("mythus/vocation-builder", seed=1, bundle="Riding 0")
    with pytest.raises(RulesError, match="Ridding"):
        play("mythus/vocation-builder", seed=1, bundle="Ridding 8")


def test_a_drafted_bundle_makes_a_persona():
    bundle = values("vocation-builder", seed=3)["bundle"]
    typed = ", ".join(f"{name} {base}" for name, base in bundle.items())
    assert values("heroic-persona", seed=1, vocation="artisan", bundle=typed)["bundle"] == bundle


def test_restoration_keeps_to_its_dice():
    losses = {1: (1, 3), 2: (1, 5), 3: (2, 6), 6: (2, 10), 9: (4, 12)}
    sec = {count: Counter() for count in losses}
    for seed in SEEDS:
        count = list(losses)[seed % len(losses)]
        least, most = losses[count]
        made = values("restoration", seed=seed, count=count, years=3)
        sec[count][made["sec"]] += 1
        assert made["joss"] in (-1, 0, 1)
        assert ("new_quirk" in made) == (made["quirks"] != "No change")
        for trait in TRAITS:
            changes = made[f"{trait}_steep"].values()
            assert len(changes) == count
            assert all(0 <= n <= 5 or least <= -n <= most for n in changes)
            assert (f"{trait}_new_steep" in made) == (made[f"{trait}_areas"] == "Gain 1")
            assert 5 <= made.get(f"{trait}_new_steep", 5) <= 23
    assert sec[9]["Lose 1"] > sec[1]["Lose 1"]
    assert sec[9]["Gain 1"] < sec[1]["Gain 1"]


def test_only_lost_restoration_rows_are_marked():
    watched = {"mr", "mental_areas", "mental_steep", "sec"}
    marks = [marked(play("mythus/restoration", seed=1, count=n)) & watched for n in (2, 5, 6)]
    assert marks == [set(), {"mr"}, {"mr", "mental_areas"}]


def test_the_optional_joss_changes_grow_with_restorations():
    seen = {values("restoration", seed=s, count=2, wide_joss="yes")["joss"] for s in range(100)}
    assert seen == {-2, 0, 1, 2, 3}


def test_milieu_losses_stop_at_nothing_and_recovery_at_the_whole():
    far = {"frame": "alien world", "home": "renaissance", "there": "26th century"}
    assert values("milieu-penalty", **far)["percent"] == 0
    assert values("milieu-penalty", months=30, **far)["percent"] == 0
    recovered = values("milieu-penalty", months=30)
    assert (recovered["regained"], recovered["percent"]) == (60, 100)


@pytest.mark.parametrize(
    ("scale", "scores", "expected"),
    [
        ("three dice (3-18 or 2-20)", (3, 7, 8, 11, 12, 15, 16), (8, 12, 11, 14, 13, 16, 16)),
        ("three dice by the optional minimum", (3, 12), (11, 12)),
        ("two dice (2-12)", (2, 12), (10, 20)),
        ("percentile", (1, 94, 100), (6, 19, 20)),
        ("zero is average", (-30, 0, 9), (1, 12, 20)),
    ],
)
def test_stats_convert_at_the_edges_of_each_band(scale, scores, expected):
    made = [values("stat-converter", scale=scale, score=score)["attribute"] for score in scores]
    assert tuple(made) == expected
