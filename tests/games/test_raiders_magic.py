import pytest
from support import entries, play

from rulebinder.core import ToolError

SEEDS = range(200)
NEARBY = ("Cold spots", "Odd lights", "Apparitions", "Severe", "Glimpses", "Space bends")


def values(tool, **given):
    return play(f"raiders/{tool}", **given)["values"]


def test_the_collections_are_whole():
    counts = {"spells": 36, "undeath-conditions": 7, "invocations": 15, "rituals": 8, "gifts": 24}
    assert {kind: len(entries("raiders", kind)) for kind in counts} == counts


def test_a_gate_has_one_intensity_for_each_destination():
    sorts = set()
    for seed in SEEDS:
        gate = values("spacetime-gate-generator", seed=seed)
        ends = [name for name in gate if name.rpartition("_")[2].isdigit()]
        assert len(ends) == gate["intensity"] >= 1
        assert (gate["siz"], gate["pow"]) == (3 * len(ends), 2 * len(ends))
        assert all(gate[name] for name in ends)
        assert gate["entropy"].startswith(NEARBY[min(len(ends) // 6, 5)])
        assert "anchor_1" in gate or "anchor" not in gate["opens"]
        assert "temporal_2" not in gate
        assert "anchor_5" not in gate
        assert "anchor_1" not in gate or "spatial_1" in gate
        assert "own date" not in gate["opens"] or "condition" in gate["opens"].partition("→")[2]
        sorts |= {name.partition("_")[0] for name in ends}
    assert sorts == {"spatial", "temporal", "planar", "anchor"}


def test_a_gate_takes_the_destinations_asked_for():
    gate = values("spacetime-gate-generator", seed=1, destinations="temporal 2")
    assert gate["intensity"] == 2
    assert "temporal_2" in gate
    with pytest.raises(ToolError, match="not open here"):
        values("spacetime-gate-generator", seed=1, destinations="Sideways 2")


def test_a_text_follows_its_influence():
    skimming = ("Impossible", "Improbable", "Daunting", "Hard", "Normal", "Easy", "Very Easy")
    horror = {4: "1d4", 5: "1d6", 6: "1d8", 7: "1d12", 8: "1d20"}
    mythos = {"Cast Undeath", "Discorporation", "Drain", "Repel", "Spacetime Gate", "Summon", "Tap"}
    mythos |= {"Tongues", "Wrack", "Dho-Hna Formula", "Voorish Sign", "Door of Yog-Sothoth"}
    for seed in SEEDS:
        text = values("occult-text-generator", seed=seed)
        influence, spells = text["influence"], len(text["spells"])
        divisor = 2 if "Typeset" in str(text["medium"]) else 1
        if influence:
            assert max(0, influence - 2) <= spells <= influence + 3
            assert text["weeks"] == 4 * influence // divisor
        else:
            assert spells == 0
            assert 1 <= text["weeks"] <= 4
        assert len(set(text["spells"])) == spells
        assert influence >= 4 or not mythos & set(text["spells"])
        assert "Undeath" not in text["spells"]
        assert text["skimming"] == skimming[min(influence, 6)]
        assert text["horror_loss"] == horror.get(influence)
        assert ("book_type" in text) == ("detail" in text) == text["medium"].endswith(" book")


def test_a_book_type_makes_the_text_a_book():
    for seed in range(40):
        assert "book" in str(values("occult-text-generator", seed=seed, book_type=2)["medium"])


def test_an_artifact_has_a_form_and_one_whole_power():
    forms, effects, summoned = set(), {}, []
    for seed in range(1000):
        artifact = values("alien-artifact", seed=seed)
        power = artifact["power"]
        forms.add(artifact["form"])
        assert effects.setdefault(power, artifact["effect"]) == artifact["effect"]
        assert ("spell" in artifact) == (power == "Spellbound Artifact")
        assert artifact.get("spell") != "Undeath"
        assert ("summons" in artifact) == (power == "Summoning Artifact")
        summoned.append(artifact.get("summons"))
    assert (len(forms), len(set(effects.values()))) == (12, 20)
    assert 0 < summoned.count("An Ancient One") < summoned.count("A minor servant") / 3


def test_the_book_of_the_law_takes_days():
    assert play("raiders/study-a-text", book="Book of the Law")["text"].startswith("A few days")


def test_shelves_use_the_whole_table():
    titles = set()
    for seed in SEEDS:
        shelf = {str(title) for title in values("occult-library-shelf", seed=seed)["titles"]}
        assert len(shelf) == 5
        titles |= shelf
    assert len(titles) == 50


def test_a_new_occultist_knows_a_spell_for_each_level():
    second_level = ("Evocation", "Detect", "Healing", "Invocation")
    third_level = ("Divination", "Dispel", "Projection", "Invisibility")
    for seed in SEEDS:
        level = seed % 110 // 25 + 1
        known = values("starting-spells", seed=seed, occult=seed % 110)["spells"]
        assert len(set(known)) == level
        assert level >= 2 or not any(spell.startswith(second_level) for spell in known)
        assert level >= 3 or not any(spell.startswith(third_level) for spell in known)


@pytest.mark.parametrize(
    ("given", "dice", "essence", "rationality"),
    [
        ({"spell": "Ward"}, [40], 1, 0),
        ({"spell": "Ward", "untrained": "yes"}, [40, 3], 1, 3),
        ({"spell": "Drain"}, [40, 6], 0, 3),
        ({"spell": "Wrack"}, [40, 1], 5, 0),
        ({"spell": "Wrack"}, [11, 6], 3, 2),
        ({"spell": "Wrack"}, [99, 6], 5, 3),
    ],
)
def test_casting_costs(given, dice, essence, rationality):
    cast = values("cast-a-spell", dice=dice, **given)
    assert (cast["essence"], cast["rationality"]) == (essence, rationality)


@pytest.mark.parametrize(
    ("given", "dice", "expected"),
    [
        ({"spell": "Cast Undeath"}, [11, 6], {"essence": 3, "pow_lost": 1}),
        ({"spell": "Cast Undeath"}, [70], {"essence": 0, "pow_lost": None}),
        ({"spell": "Cast Undeath", "special": "Brewed"}, [40], {"rationality": 0, "pow_lost": 1}),
        ({"spell": "Charm", "special": "Everlasting"}, [99, 1], {"essence": 4, "permanent": 4}),
        ({"spell": "Curse", "special": "Everlasting"}, [40, 1], {"duration": "Permanent"}),
        ({"spell": "Spellbind", "bound_spell": "Curse", "boost": 3}, [11, 1], {"permanent": 5}),
        ({"spell": "Spellbind", "bound_spell": "Curse"}, [70], {"permanent": None}),
        ({"spell": "Dominate", "special": "Medium swarm"}, [10, 1], {"essence": 12, "target": 15}),
        ({"spell": "Dominate", "target_int": 10}, [10, 1], {"essence": 4, "target": 35}),
        ({"spell": "Dominate", "target_int": 10, "boost": 1}, [10, 1], {"target": 55}),
        (
            {"spell": "Speak with", "special": "With a task", "target_int": 3},
            [11, 1],
            {"essence": 5},
        ),
        (
            {"spell": "Discorporation", "special": "On an entity", "occult": 150},
            [9, 1],
            {"essence": 1},
        ),
        ({"spell": "Repel", "weather_steps": 3}, [40, 1], {"essence": 7, "time": "45 minutes"}),
        ({"spell": "Repel", "weather_steps": 3}, [99, 1], {"essence": 5}),
        ({"spell": "Summon", "weather_steps": 2}, [40, 1], {"essence": 5, "duration": "13 hours"}),
        ({"spell": "Evocation", "intensity": 3, "extra_hours": 2}, [40, 1], {"essence": 5}),
        ({"spell": "Evocation", "special": "Rushed"}, [40], {"outcome": "failure", "target": 35}),
        ({"spell": "Divination", "special": "Oneiromancy"}, [40], {"time": "9 hours"}),
        ({"spell": "Fortified", "intensity": 2}, [40], {"set_aside": 2}),
        ({"spell": "Wrack", "gnosis": "yes"}, [40], {"essence": 5, "rationality": 0}),
    ],
)
def test_a_spells_own_costs(given, dice, expected):
    cast = values("cast-a-spell", dice=dice, **given)
    assert {name: cast.get(name) for name in expected} == expected


def test_a_fumbled_exorcism_has_its_own_mishaps():
    given = {"spell": "Banishing", "special": "Exorcism", "boost": 2, "mishaps": "yes"}
    assert "attacks the exorcist" in values("cast-a-spell", dice=[99, 3, 2], **given)["mishap"]


def test_a_critical_never_halves_a_boost():
    assert values("cast-a-spell", spell="Banishing", boost=3, dice=[11])["permanent"] == 3


@pytest.mark.parametrize(
    ("tool", "given", "message"),
    [
        ("cast-a-spell", {"spell": "Undeath"}, "condition"),
        ("cast-a-spell", {"spell": "Wrack", "boost": 1}, "can't be boosted"),
        ("cast-a-spell", {"boost": 4}, "at most 3"),
        ("cast-a-spell", {"spell": "Ward", "intensity": 4}, "only to 3"),
        ("cast-a-spell", {"special": "Everlasting"}, "not apply to Dispel Magic"),
        ("cast-a-spell", {"bound_spell": "Ward"}, "not apply"),
        ("cast-a-spell", {"target_int": 3}, "not apply"),
        ("cast-a-spell", {"weather_steps": 1}, "not apply"),
        ("cast-a-spell", {"extra_hours": 1}, "not apply"),
        ("cast-a-spell", {"spell": "Speak with", "special": "With a task"}, "target's Int"),
        ("absorb-a-spell", {"spell": "Undeath"}, "condition"),
        ("learn-a-spell", {"skill": 49}, "needs Occult 50%"),
        ("group-occult-level", {"casters": 2, "helpers": 3}, "at most 4"),
        ("corruption-check", {"rolled": 11}, "1 to 10"),
        ("study-a-text", {"book": "King in Yellow"}, "no influence"),
    ],
)
def test_what_the_rules_forbid_is_refused(tool, given, message):
    with pytest.raises(ToolError, match=message):
        values(tool, seed=1, **given)


@pytest.mark.parametrize("tables", ["general", "evocation", "invocation", "exorcism"])
def test_mishap_severity_follows_the_total(tables):
    for seed in range(120):
        essence = seed % 13
        mishap = values("casting-mishap", seed=seed, essence=essence, tables=tables)
        total = mishap["total"]
        assert essence + 7 <= total <= 2 * essence + 7
        assert mishap["outcome"] == ("minor", "moderate", "major")[(total > 12) + (total > 20)]
        assert mishap["effect"]


def test_simultaneous_mishaps_are_all_rolled():
    effect = values("casting-mishap", essence=13, dice=[1, 1, 2, 4, 6])["effect"]
    assert "A different spell" in effect
    assert "1 Pow" in effect


def test_a_fumble_can_go_on_to_its_mishap():
    cast = values("cast-a-spell", mishaps="yes", dice=[66, 1, 1, 2])
    assert "Whistling wind" in cast["mishap"]


def test_a_blind_conjuration_stays_between_nothing_and_twelve():
    assert values("blind-conjuration", dice=[11, 90, 6, 6, 2])["arrives"] == 12
    assert values("blind-conjuration", dice=[11, 90, 5, 1])["outcome"] == "dissipates"
    assert values("blind-conjuration", dice=[11, 22])["outcome"] == "shaped"


def test_a_fourth_hit_on_a_trait_adds_ten():
    check = values("corruption-check", score=90, rolled="2, 2, 2", dice=[90, 2])
    assert (check["new_score"], check["outcome"]) == (100, "lost")
