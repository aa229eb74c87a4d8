import functools
from collections import Counter
from math import ceil

import pytest
from support import entries, our_games, play

from rulebinder.core import RulesError, SeededDice, odds
from rulebinder.core.base.errors import GapError
from rulebinder.core.reading.reader import Reader
from rulebinder.core.tools.perform import perform
from rulebinder.core.tools.request import Request
from rulebinder.core.tools.roller import Roller

SEEDS = range(200)
CREATURES = entries("mythus", "creatures")
HUMAN = {
    "MR": (10, 9, 9), "MM": (10, 9, 9), "PM": (11, 10, 9),
    "PN": (10, 9, 9), "SM": (11, 9, 8), "SP": (12, 8, 6),
}  # fmt: skip
# Joss, the count of Primary Areas, then Primary, Secondary and Tertiary STEEP (pp. 308-309).
CLASSES = {
    "I": ((0, 0), 1, (30, 40), (11, 26), (6, 10)),
    "II": ((1, 2), 2, (36, 45), (26, 35), (11, 25)),
    "III": ((3, 8), 4, (41, 60), (31, 40), (11, 30)),
    "IV": ((9, 14), 8, (61, 80), (41, 41), (31, 40)),
}
RANKS = ("primary", "secondary", "tertiary")
# PMCap, PMSpd, PNCap and P (p. 310).
SIZES = {
    "Small": ((10, 25), (10, 25), (5, 25), (20, 40)),
    "Medium": ((12, 18), (9, 12), (10, 15), (50, 100)),
    "Large": ((25, 75), (9, 20), (9, 20), (150, 250)),
    "Huge": ((60, 150), (9, 11), (5, 8), (350, 800)),
    "Gigantic": ((75, 250), (5, 8), (3, 5), (750, 750)),
}
PACES = {"Slow and bulky": 0.5, "Human": 1, "Swift": 2, "Fast flier": 5}


def made(tool, seed, **given):
    """A generator's raw values. Wording a whole result would double the time."""
    rules = our_games().rules("mythus")
    request = Request({name: str(value) for name, value in given.items()}, str(seed))
    roller = Roller(Reader(rules.catalog), SeededDice(str(seed)), explains=False)
    fields = perform(roller, rules.find(tool), request).fields
    return fields.values()


def values(tool, **given):
    return play(f"mythus/{tool}", **given)["values"]


def taps(result):
    for field in result["fields"]:
        yield from (one["tap"] for one in [field, *field.get("lines", ())] if "tap" in one)


def inside(number, ends):
    return ends[0] <= number <= ends[1]


def summed(scores, prefix):
    return sum(score for name, score in scores.items() if name.startswith(prefix))


@functools.cache
def average(creature):
    return made("creature-generator", 0, creature=creature, lean="average")


def assert_usual_levels(sheet):
    assert sheet["wound_level"] == sheet["physical"] * 75 // 100
    assert sheet["critical_level"] == sheet["physical"] * 90 // 100


def assert_human(sheet):
    scores = sheet["attributes"]
    for category, bases in HUMAN.items():
        three = [scores[category + part] for part in ("Cap", "Pow", "Spd")]
        assert all(max(1, base - 6) <= n <= base + 6 for n, base in zip(three, bases, strict=True))
        assert three[0] == max(three)
        assert sheet["categories"][category] == sum(three)
    for trait in ("mental", "physical", "spiritual"):
        assert sheet[trait] == summed(scores, trait[0].upper())
    assert_usual_levels(sheet)
    assert sheet["mental_effect_level"] == sheet["mental"] * 80 // 100
    assert sheet["spiritual_effect_level"] == sheet["spiritual"] * 80 // 100
    assert sheet["movement"] == {"Walk": sheet["physical"]}


def test_other_personas_keep_to_their_class():
    kinds, totals = set(), {power: [] for power in CLASSES}
    for seed in SEEDS:
        op = made("other-persona", seed)
        joss, count, *spans = CLASSES[op["power"]]
        kinds.add(op["type"])
        assert inside(op["joss"], joss)
        assert len({area.id for area in op["primary_areas"]}) == count == len(op["primary_steep"])
        held = [name for rank in RANKS for name in op.get(f"{rank}_steep", ())]
        assert len(held) == len(set(held))
        assert len(op["provocations"]) == 7
        for rank, span in zip(RANKS, spans, strict=True):
            for steep in op.get(f"{rank}_steep", {}).values():
                assert inside(steep, span) if op["people"].id == "human" else steep >= span[0]
        if op["type"] in ("Heroic Personage", "Friendly Persona"):
            assert getattr(op["vocation"], "id", None) != "black-school"
        if op["type"] == "Monstrous Personage":
            assert op["people"]["physical"] > 100
            assert "sec" not in op
            continue
        assert_human(op)
        totals[op["power"]].append(op["physical"])
        assert {"Etiquette & Social Graces", "Native Tongue", "Riding"} <= set(held)
        assert inside(op["sec"], (1, 9))
        if op["weapon"] != "Unarmed":
            assert (op["weapon"]["min_pmpow"] or 0) <= op["attributes"]["PMPow"]
        if (vocation := op["vocation"]) != "No Vocation":
            assert vocation.is_gap("lowest_sec") or op["sec"] >= (vocation["lowest_sec"] or 1)
            assert vocation.is_gap("highest_sec") or op["sec"] <= (vocation["highest_sec"] or 9)
    assert len(kinds) == 5
    means = [sum(scores) / len(scores) for scores in totals.values()]
    assert means == sorted(means)
    assert means[1] <= 58 <= means[2]


def test_a_vocation_gives_its_best_areas():
    op = values("other-persona", seed=1, type="Evil Persona", power="II", vocation="alchemist")
    assert op["primary_areas"] == ["alchemy", "astrology"]


def test_any_vocation_and_base_scheme_makes_a_persona():
    for seed, vocation in enumerate(entries("mythus", "vocations")):
        op = made("other-persona", seed, type="Heroic Personage", power="IV", vocation=vocation)
        assert len(op["primary_steep"]) == 8
    for people in ("orc", "goblin", "ogre", "giant-stone", "sprite", "drake"):
        op = made("other-persona", 1, people=people, weapon="dagger")
        assert op["attacks"][-1].inputs["weapon"] == "dagger"


def test_a_personage_keeps_the_steep_of_its_stat_block():
    op = values("other-persona", seed=1, type="Monstrous Personage", people="vampire-supernatural")
    assert op["primary_steep"]["Dweomercræft"] == 101


def test_every_tap_on_a_persona_rolls():
    rolled = set()
    for seed in range(3):
        for tap in taps(play("mythus/other-persona", seed=seed, type="Evil Persona")):
            assert play(tap["target"], seed=1, **tap["inputs"])["text"]
            rolled.add(tap["target"].split("/")[-1])
    assert rolled == {"ks-roll", "lethal-attack", "initiative", "op-reaction"}


def test_an_unlisted_steep_fills_its_range():
    cases = [(power, rank) for power in CLASSES for rank in range(3)]
    seen = {case: set() for case in cases}
    for seed in range(2400):
        power, rank = case = cases[seed % len(cases)]
        seen[case].add(made("op-steep", seed, power=power, rank=RANKS[rank])["steep"])
    for (power, rank), steeps in seen.items():
        low, high = CLASSES[power][2 + rank]
        assert steeps == set(range(low, high + 1))


def test_a_steep_from_a_broken_range_says_so():
    assert "lost" in play("mythus/op-steep", seed=1, power="IV")["text"]
    assert "lost" not in play("mythus/op-steep", seed=1, power="III")["text"]


def test_creatures_stay_within_their_dice():
    met = Counter()
    for seed in SEEDS:
        one = made("creature-generator", seed)
        creature = one["kind"]
        scheme, usual = creature["based_on"] or creature, average(creature.id)
        met[creature.id] += 1
        assert one["physical"] >= 1
        assert one.get("wound_level", 0) <= one.get("critical_level", one["physical"])
        assert one.get("critical_level", 0) <= one["physical"]
        scores, bases = one.get("attributes", {}), usual.get("attributes", {})
        assert scores.keys() == bases.keys()
        if scheme["varies_per"] != "attribute":
            assert scores == bases
            continue
        dice = scheme["variance"]
        for trait in ("Mental", "Physical", "Spiritual"):
            most = 0 if dice.is_gap(trait) or trait not in dice else max(odds(dice[trait]))
            for name in (name for name in scores if name[0] == trait[0]):
                assert max(1, bases[name] - most) <= scores[name] <= bases[name] + most
        for name in scores:
            if (cap := name[:2] + "Cap") in bases and bases[name] <= bases[cap]:
                assert scores[name] <= scores[cap]
        if creature.id != "werewolf":
            change = summed(scores, "P") - summed(bases, "P")
            assert one["physical"] == max(1, usual["physical"] + change)
    assert met.keys() == CREATURES.keys() - {
        "giant", "lintelmore", "max-the-street-urchin", "grygg", "zarak",
    }  # fmt: skip


def test_an_average_creature_is_its_stat_block():
    for name, entry in CREATURES.items():
        for field in ("physical", "wound_level", "critical_level"):
            if isinstance(printed := entry.fields.get(field), int):
                assert average(name)[field] == printed, (name, field)


def test_leaders_add_and_followers_subtract():
    for seed in range(50):
        leader, follower = (
            made("creature-generator", seed, creature="grizzly-bear", lean=lean)
            for lean in ("leader", "follower")
        )
        assert follower["physical"] < 260 < leader["physical"]
        assert leader["wound_level"] == leader["physical"] * 90 // 100
        assert leader["critical_level"] == leader["physical"]
        assert leader["speeds"]["PMSpd"] == leader["attributes"]["PMSpd"] // 6
        assert "spiritual" not in leader


def test_a_giant_has_the_usual_levels():
    assert_usual_levels(made("creature-generator", 1, creature="giant-western"))


@pytest.mark.parametrize(
    ("given", "ends"), [({"weakened": "yes"}, (38, 48)), ({"toughened": 5}, (55, 80))]
)
def test_a_challenge_moves_the_bac(given, ends):
    for seed in range(50):
        wolf = made("creature-generator", seed, creature="wolf", **given)
        assert inside(wolf["attacks"][0].value, ends)


def test_every_attack_tap_rolls():
    attacks = 0
    for name in CREATURES.keys() - {"giant"}:
        for tap in taps(play("mythus/creature-generator", seed=1, creature=name)):
            if tap["target"].endswith(("quick-attack", "creature-hit")):
                attacks += 1
                result = play(tap["target"], seed=1, **tap["inputs"])
                assert result["values"]["fac"] == int(tap["inputs"]["bac"])
    assert attacks > 40


@pytest.mark.parametrize(
    ("creature", "name", "note"),
    [
        ("unicorn", "Gore", "Damage and type not in our copy."),
        ("unicorn", "Bite", "Piercing, damage not in our copy."),
        ("dragon-borderer", "First attack", "6d6, type not in our copy."),
        ("dog", "Bite", "1d6 piercing."),
    ],
)
def test_an_attack_names_what_is_lost(creature, name, note):
    assert {line.label: line.note for line in average(creature)["attacks"]}[name] == note


def test_an_impact_attack_ignores_armor():
    fist = average("ogre")["attacks"][0]
    given = {**fist.inputs, "bac": fist.value, "armor": "three-quarter chain mail"}
    if "armor_points" in given:
        given["armor_points"] = ",".join(map(str, given["armor_points"]))
    assert values("quick-attack", dice=[30, 90, 1, 2, 3, 4], **given)["taken"] == 14


def test_werewolves_grow_by_half():
    for seed in range(200):
        wolf = made("creature-generator", seed, creature="werewolf")
        human = wolf["attributes"]
        grown = {name: ceil(score * 1.5) for name, score in human.items() if name[0] == "P"}
        assert wolf["wolf_attributes"] == grown
        assert wolf["physical"] == sum(grown.values())
        assert wolf["spiritual"] == summed(human, "SP")
        assert wolf["resistance"] == summed(human, "SM")
        assert "mental_effect_level" not in wolf
        assert [attack.value for attack in wolf["attacks"]] == [wolf["steep"] + 15] * 2
        assert_usual_levels(wolf)


def test_monstrous_things_fit_their_size():
    seen = set()
    for seed in SEEDS:
        thing = made("monstrous-thing", seed)
        seen.add((thing["size"], thing["pace"]))
        fields = ("pmcap", "pmspd", "pncap", "physical")
        assert all(map(inside, [thing[field] for field in fields], SIZES[thing["size"]]))
        assert thing["pmcap"] + thing["pncap"] + 4 <= thing["physical"]
        assert thing["movement"] == int(thing["physical"] * PACES[thing["pace"]])
        assert thing["attacks"]
        for attack in thing["attacks"]:
            assert attack.value != "(gap)"
            assert "not in our copy" not in attack.note
        assert len({power.id for power in thing["powers"]}) == len(thing["powers"]) <= 2
        assert_usual_levels(thing)
    assert len(seen) == len(SIZES) * len(PACES)


@pytest.mark.parametrize(
    ("given", "dice", "outcome", "taken"),
    [
        ({}, [35, 90, 1, 2, 3], "hit", 5),
        ({}, [36], "miss", None),
        ({}, [3, 5], "special-hit", 68),
        ({"joss": "minimal"}, [30, 90], "minimal-hit", 2),
        ({"joss": "special"}, [30, 90], "special-hit", 17),
        ({"worn": 9}, [30, 90, 1, 2, 3], "hit", 0),
        ({"damage_type": "stunning", "damage": 22}, [30, 90], "hit", 4),
        ({"creature": "werewolf"}, [30], "hit", 0),
        ({"creature": "werewolf", "damage_type": "impact"}, [30], "hit", 0),
        ({"creature": "werewolf", "enchanted": "yes"}, [30, 90, 1, 2, 3], "hit", 5),
        ({"creature": "werewolf", "susceptible": 2}, [30, 90, 1, 2, 3], "hit", 10),
    ],
)
def test_an_attack_on_a_creature(given, dice, outcome, taken):
    result = values("attack-a-creature", dice=dice, **given)
    assert (result["outcome"], result.get("taken")) == (outcome, taken)


@pytest.mark.parametrize(
    ("wounds", "state"),
    [(45, "Standing"), (46, "At its WL"), (56, "At its CL"), (63, "At its whole P")],
)
def test_a_wolf_reaches_its_levels(wounds, state):
    assert values("attack-a-creature", dice=[30, 90, 1, 2, 3], wounds=wounds)["state"] == state


def test_a_werewolf_has_its_own_p_unless_one_is_given():
    given = {"creature": "werewolf", "enchanted": "yes", "dice": [30, 90, 1, 2, 3]}
    assert "5 of 89" in play("mythus/attack-a-creature", **given)["text"]
    assert "5 of 58" in play("mythus/attack-a-creature", physical=58, **given)["text"]


def test_any_creature_can_be_attacked():
    for name in CREATURES.keys() - {"giant"}:
        try:
            result = values("attack-a-creature", seed=1, creature=name, bac=85, enchanted="yes")
            assert result["fac"] <= 85
        except GapError as error:
            assert error.field.label


@pytest.mark.parametrize(
    ("rating", "dice", "outcome"),
    [
        ("blasphemous", [41, 7, 20, 40, 40], "dazed"),
        ("blasphemous", [40, 21, 7, 40, 40], "flees"),
        ("blasphemous", [40, 20, 41, 40, 1, 1, 1], "shaken"),
        ("blasphemous", [40, 20, 41, 41, *[1] * 6], "insane"),
        ("mind-warping", [20, 21, 21, *[1] * 8], "insane-or-adoring"),
        ("mildly horrible", [90, 90], "unmoved"),
    ],
)
def test_a_dreadful_or_lovely_sight(rating, dice, outcome):
    assert values("extreme-attractiveness-check", rating=rating, dice=dice)["outcome"] == outcome


def test_a_lost_rating_is_asked_for():
    with pytest.raises(GapError):
        play("mythus/extreme-attractiveness-check", seed=1, rating="ineffable")


def test_a_blessed_symbol_fades_with_distance():
    damage = [
        values("blessed-symbol-damage", wielder=20, vampire=40, distance=feet)["damage"]
        for feet in (0, 15, 16, 30)
    ]
    assert damage == [16, 1, 0, 0]


def test_a_drake_breathes_a_die_for_ten_feet():
    assert play("mythus/drake-breath", length=79)["text"].startswith("7d6 damage, out to 79 feet")


@pytest.mark.parametrize(
    ("tool", "given", "words"),
    [
        ("creature-generator", {"creature": "giant"}, "one of its races"),
        ("attack-a-creature", {"creature": "giant"}, "one of its races"),
        ("creature-generator", {"creature": "orc", "attributes": "MRCap 5"}, "for each of"),
        ("other-persona", {"primary_steep": "Juggling 5"}, "not open here"),
        ("werewolf-form", {"pm": "10, 10"}, "three scores"),
        ("werewolf-form", {"pn": "10, 0, 10"}, "three scores"),
    ],
)
def test_bad_input_is_refused(tool, given, words):
    with pytest.raises(RulesError, match=words):
        play(f"mythus/{tool}", seed=1, **given)
