from math import ceil

import pytest
from support import entries, play

from rulebinder.core import ToolError

SEEDS = range(200)
CREATURES = entries("raiders", "creatures")
BLOCKS = {name: entry.fields for name, entry in CREATURES.items() if "dice" in entry.fields}


def values(tool, **given):
    return play(f"raiders/{tool}", **given)["values"]


def lines(result, name):
    return next(field for field in result["fields"] if field["name"] == name)["lines"]


def dice_bounds(dice):
    """The least and most of `2d6+3` or `(3d6+1)/2`."""
    dice, _, divisor = dice.partition("/")
    dice, _, bonus = dice.strip("()").partition("+")
    count, _, sides = dice.partition("d")
    ends = (int(count), int(count) * int(sides or 1))
    return [(end + int(bonus or 0)) // int(divisor or 1) for end in ends]


def test_the_collections_are_whole():
    counts = {"creatures": 21, "ancient-ones": 9, "plot-types": 24}
    assert {kind: len(entries("raiders", kind)) for kind in counts} == counts
    assert len(BLOCKS) == 20
    assert all(f"{name}-hit-locations" in entries("raiders", "tables") for name in BLOCKS)
    gods = entries("raiders", "ancient-ones").values()
    assert sum(god.fields["testimonies"] for god in gods) == 84


@pytest.mark.parametrize("name", BLOCKS)
def test_average_attributes_give_the_printed_block(name):
    block = BLOCKS[name]
    average = {key.lower(): block[key.lower()] for key in block["dice"]}
    result = play("raiders/creature", seed=1, creature=name, **average)
    made = result["values"]
    for figure in ("hit_points", "action_points", "initiative", "essence_points", "might"):
        assert made[figure] == block[figure]
    assert made["damage_modifier"] == block["damage_modifier"]
    assert made["size"].lower() == block["size"]
    assert list(made["skills"].values()) == list(block["skills"].values())
    for line, attack in zip(lines(result, "attacks"), block["attacks"], strict=True):
        assert line["number"] == attack["skill"]
        assert line["note"][0].get("dice") == attack.get("damage")


def test_a_rolled_creature_follows_its_dice():
    met = set()
    for seed in SEEDS:
        made = values("creature", seed=seed)
        met.add(made["creature"])
        block = BLOCKS.get(made["creature"], BLOCKS["shoggoth"])
        for name, dice in block["dice"].items():
            least, most = dice_bounds(dice)
            assert least <= made[name.lower()] <= most
        change = ceil((made["con"] + made["siz"]) / 2) - ceil((block["con"] + block["siz"]) / 2)
        assert made["hit_points"] == block["hit_points"] + change
        assert made["essence_points"] == made["pow"]
        assert made["armor"] == block["armor"] + made.get("extra_armor", 0)
        assert not made["damage_modifier"].startswith("-")
        assert min(made["skills"].values()) >= 0
        assert ("mutation" in made) == ("mutations" in CREATURES[made["creature"]].fields)
    assert met == set(CREATURES)


def test_skills_and_damage_move_with_attributes():
    result = play("raiders/creature", seed=1, creature="ghoul", str=24, siz=18, dex=14)
    assert result["values"]["skills"]["Brawn"] == 60 + 7 + 5
    claws = lines(result, "attacks")[0]
    assert (claws["number"], claws["note"][0]["dice"]) == (41 + 7, "1d6+1d8")
    hit = play(claws["tap"]["target"], dice=[10, 1, 2], **claws["tap"]["inputs"])
    assert hit["values"]["damage_taken"] == 3


@pytest.mark.parametrize(
    ("creature", "con", "siz", "points"),
    [
        ("ghoul", 11, 13, [5, 5, 6, 7, 4, 4, 5]),
        ("ghoul", 18, 18, [8, 8, 9, 10, 7, 7, 8]),
        ("tcho-tcho", 3, 3, [1, 1, 2, 3, 1, 1, 1]),
        ("shoggoth", 30, 70, [50]),
    ],
)
def test_locations_follow_the_wound_rating(creature, con, siz, points):
    result = play("raiders/creature", seed=1, creature=creature, con=con, siz=siz)
    assert [line["number"] for line in lines(result, "locations")] == points


def test_a_corpse_grows_with_intensity():
    weak, strong = (
        values("creature", seed=3, creature="reanimated-corpse", intensity=level)
        for level in (1, 5)
    )
    gains = {name: strong[name] - weak[name] for name in ("str", "con", "siz", "int", "pow", "dex")}
    assert gains == {"str": 8, "con": 8, "siz": 0, "int": 0, "pow": 4, "dex": 4}


def test_only_some_creatures_form_hordes():
    with pytest.raises(ToolError, match="Ghoul has no horde ability"):
        values("horde-attack", seed=1, creature="ghoul")


def test_a_bloodline_is_rarely_gifted():
    for seed in SEEDS:
        heir = values("serpent-bloodline", seed=seed)
        assert ("gift" in heir) == (heir["gift_roll"] <= 10)
        assert ("spell_count" in heir) == (heir["occult_roll"] <= 5)
        assert len(set(heir.get("spells", ()))) == heir.get("spell_count", 0) <= 2


def test_a_cult_leader_has_two_drives_and_a_human_body():
    subtypes = set()
    for seed in SEEDS:
        made = values("cultist", seed=seed, leader="yes")
        subtypes.add(made["subtype"])
        assert len(set(made["wants"].split("; "))) == 2
        assert all(3 <= made[name] <= 18 for name in ("str", "con", "dex", "cha"))
        assert all(8 <= made[name] <= 18 for name in ("siz", "int", "pow"))
        assert made["hit_points"] == ceil((made["con"] + made["siz"]) / 2)
        assert made["drive_score"] == made["cha"] + made["int"]
    assert len(subtypes) == 26


def test_a_testimony_is_one_that_the_book_has():
    gods = entries("raiders", "ancient-ones")
    for seed in SEEDS:
        made = values("testimony", seed=seed)
        assert 1 <= made["testimony"] <= gods[made["ancient_one"]].fields["testimonies"]


def test_a_plot_has_no_choke_point_or_dead_end():
    plots = set()
    for seed in SEEDS:
        nodes = 3 + seed % 5
        made = values("plot", seed=seed, nodes=nodes, stacked="yes")
        plots.add(made["plot"])
        assert made["plot"] != made["second_plot"]
        sources = {node: {made[f"node_{node}_from"]} for node in range(2, nodes)}
        sources[nodes] = set(made["objective_from"])
        assert set().union(*sources.values()) == set(range(1, nodes))
        for missed in range(2, nodes):
            reached = {1}
            for node, earlier in sources.items():
                if node != missed and earlier & reached:
                    reached.add(node)
            assert nodes in reached
        for node, earlier in sources.items():
            assert max(earlier) < node
            assert len(set(made[f"node_{node}_leads"])) == 2
    assert len(plots) == 24
