"""Every Raiders creature becomes a sheet whose attacks work on an adventurer's."""

import pytest
from raiders_table import conditions, creature, made, person, rules, use
from support import entries

from rulebinder.core import Request, RulesError
from rulebinder.core.service import fights
from rulebinder.core.service.games import Games
from rulebinder.core.state.view import attack_lines, view_of

CREATURES = entries("raiders", "creatures")
# What each effect leaves on a victim who fails every roll. Nothing but a wound shows the rest.
LEAVES = {
    "bleed": "blood-loss",
    "stun": "stunned",
    "entangle": "entangled",
    "grip": "held",
    "strangle": "strangled",
    "engulf": "engulfed",
    "infect": "spore-touched",
    "curare": "envenomed",
    "rattlesnake-venom": "envenomed",
    "artillery": "dead",
}
PARRY = {"weapon": "sword", "defense": "parry"}


def giant():
    """Too big to wound badly, and sure to fail Fortitude."""
    return person(con=400, siz=100, armor=1, skills={"Fortitude": 0, "Athletics": 0})


@pytest.mark.parametrize("name", CREATURES)
def test_a_creatures_sheet_is_its_stat_block_and_each_attack_has_its_effect(name):
    sheet, victim = creature(name), giant()
    block = CREATURES[name].fields
    block = CREATURES["shoggoth"].fields if "stats_as" in block else block
    assert not view_of(sheet)["flagged"] and not sheet.file["overrides"]
    for figure in ("hit_points", "action_points", "initiative", "might", "damage_modifier"):
        assert str(sheet[figure]) == str(block[figure]), figure
    lines = attack_lines(sheet)
    assert len(lines) >= len(block["attacks"])
    for line in lines:
        assert use(
            line["tap"]["target"].partition("/")[2],
            attacker=sheet,
            defender=victim,
            **line["tap"]["inputs"],
        )
    for using, arm in sheet["arms"].items():
        for effect in (one for one in arm["special"] if one.id in LEAVES):
            inputs = {"using": using, "steps": "0", "damage": "9" if arm["damage"] else ""}
            inputs |= {} if effect.entry.kind == "poisons" else {"take": effect.id}
            request = Request(inputs, "1", (11,), roles={"attacker": sheet, "defender": victim})
            result = rules().result(rules().find("attack"), request, lenient=True)
            hurt, _ = victim.after([one for one in result.proposed if one["sheet"] == victim.id])
            assert LEAVES[effect.id] in conditions(hurt), (using, effect.id)


def test_a_rolled_creature_keeps_its_own_figures():
    (ghoul,) = made("creature", creature="ghoul", str=24, con=11, siz=13, dex=14)
    assert (ghoul.name, ghoul["damage_modifier"]) == ("Ghoul", "1d6")
    assert ghoul["arms"]["Clawing fingers"]["note"].startswith("1d6+1d6")
    assert ghoul["attacks"][0]["skill"] == 48
    (sponge,) = made("creature", creature="deep-one-brute", mutation=99)
    hurt, _ = sponge.after([{"sheet": sponge.id, "verb": "lose", "path": ["health"], "value": 3}])
    assert use("end-of-round", actor=hurt)[1]["health"]["lost"] == 1


def test_a_stun_lasts_a_turn_for_each_point_and_needs_a_critical():
    deep_one = creature("deep-one")
    _, _, victim = use("attack", [11, 2, 1, 70], attacker=deep_one, defender=person())
    assert (victim["conditions"][0]["turns"], victim["stopped"], victim["out"]) == (3, True, False)
    assert not conditions(use("attack", [10, 2, 1], attacker=deep_one, defender=person())[2])


def test_sunder_wears_armor_away():
    victim = person(armor_worn=["chainmail-moro"])
    _, _, victim = use("attack", [11, 6, 2], attacker=creature("mi-go"), defender=victim)
    assert (victim["protection"], victim["health"]["lost"]) == (2, 0)


def test_a_poisoned_bite_offers_the_victim_a_roll_to_resist():
    biter = creature("serpent-folk")
    result, _, victim = use(
        "attack", [10, 3], attacker=biter, defender=person(), using="Biting fangs"
    )
    assert [offer.label for offer in result.offers] == ["Resist Curare", "Resist Rattlesnake Venom"]
    _, victim = use("resist-malady", [40, 70], actor=victim, malady="rattlesnake-venom")
    assert not conditions(victim)


def test_a_scout_smothers_only_by_the_head():
    scout = creature("shoggoth-scout")
    for location, left in ((20, {"held", "strangled"}), (1, {"held"})):
        _, _, victim = use("attack", [11, 1, location], attacker=scout, defender=person())
        assert conditions(victim) == left


def test_a_horde_is_easier_and_deals_double():
    corpse = creature("reanimated-corpse")
    result, _, victim = use("attack", [60, 3], attacker=corpse, defender=person(), horde="yes")
    assert (result.values["target"], victim["health"]["lost"]) == (62, 6)


def test_a_corpse_fights_on_and_a_polyp_phases_out():
    corpse = creature("reanimated-corpse", health=-1)
    assert (corpse["out"], corpse["fighting_harder"]) == (False, 1)
    shooter, polyp = person(weapons_carried=["303-rifle"]), creature("polypous-horror")
    for dice, lost in (([1, 51], 0), ([1, 50, 6, 6], 8)):
        assert use("attack", dice, attacker=shooter, defender=polyp)[2]["health"]["lost"] == lost


def test_the_dying_pass_out_slip_away_and_can_be_saved():
    _, patient = use("end-of-round", [70], actor=person(health=0))
    _, patient = use("end-of-round", actor=patient)
    assert (patient["health"]["left"], patient["status"]) == (-1, "Unconscious")
    with pytest.raises(RulesError, match="no state to parry"):
        use("attack", attacker=creature("ghoul"), defender=patient, defense="parry")
    _, patient = use("stabilize", [10], patient=patient, skill=50)
    assert use("end-of-round", actor=patient)[1]["health"]["left"] == -1
    assert use("rest", actor=patient)[1]["status"] == "Able"


def test_a_round_goes_by_initiative_until_the_action_points_are_spent():
    games = Games()
    games.add(rules().game)
    ghoul, slow = creature("ghoul"), person()
    dying = creature("deep-one", health=-1, conditions=["unconscious"])
    files, state = {one.id: one.file for one in (ghoul, slow, dying)}, {"fight": None}

    def do(what, **action):
        asked = {"target": "raiders", "sheets": [*files.values()], "seed": "1"}
        state.update(fights.fight(games, asked | state | {"action": {"do": what, **action}}))
        files.update({one["sheet"]["id"]: one["sheet"] for one in state.pop("sheets")})
        return state["fight"]["current"]

    do("join", newcomers=[{"id": one} for one in files])
    assert do("next") == ghoul.id
    result, *_ = use("attack", [10, 20], attacker=ghoul, defender=slow, defense="parry")
    deed = {"fighter": ghoul.id, "roles": {"attacker": ghoul.id, "defender": slow.id}}
    deed |= {"target": "raiders/tools/attack", "query": result.request.query(), "changes": []}
    turns = [do("apply", deed=deed), do("next"), do("next")]
    assert turns == [slow.id, ghoul.id, ghoul.id], "the parry took the adventurer's second point"
    assert (do("next"), state["fight"]["round"]) == (ghoul.id, 2)
    assert dying.with_file(files[dying.id])["health"]["left"] == -2


@pytest.mark.parametrize(
    ("tool", "role", "values", "inputs", "why"),
    [
        ("attack", "attacker", {"conditions": ["recovering"]}, {}, "can't attack"),
        ("grapple", "attacker", {"conditions": ["recovering"]}, {}, "can't attack"),
        ("attack", "defender", {"conditions": ["reeling"]}, PARRY, "can't parry"),
        ("attack", "defender", {"conditions": ["in-shock"]}, {"defense": "evade"}, "can't evade"),
        ("give-first-aid", "patient", {"conditions": ["major-wound"]}, {}, "only stabilize"),
        ("give-first-aid", "patient", {"health": 0, "conditions": ["unconscious"]}, {}, "passed"),
        ("rest", "actor", {"health": -1}, {}, "stabilized first"),
        ("rest", "actor", {"conditions": ["bleeding"]}, {}, "Treat that first"),
        ("luck-check", "actor", {"mettle": 0}, {"mettle": "yes"}, "1 Mettle Point"),
        ("spend-mettle", "actor", {"health": -6}, {}, "death threshold"),
        ("cast-a-spell", "actor", {"disorders": ["delusions"]}, {"occult": 60}, "use magic"),
    ],
)
def test_what_the_book_rules_out_is_refused(tool, role, values, inputs, why):
    with pytest.raises(RulesError, match=why):
        use(tool, **{role: person(**values)}, **inputs)
