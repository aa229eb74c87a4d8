"""No tap, in any game, gives a result that rests on a person's numbers that nobody gave."""

import pytest
from support import entries, our_games, play

from rulebinder.core.base.errors import GapError, InputError
from rulebinder.core.tools.forms import tap
from rulebinder.core.tools.request import Request
from rulebinder.site.taps import passed


def stat_block_taps(entry, fields, values):
    for field in fields:
        value, inner = values.get(field.name), field.item or field
        several = value if isinstance(value, tuple) else [value]
        if inner.fields:
            for record in (one for one in several if isinstance(one, dict)):
                yield from stat_block_taps(entry, inner.fields, record)
        elif field.rolls:
            tool = entries(entry.game, "tools")[field.rolls]
            for number in value.values() if isinstance(value, dict) else several:
                if isinstance(number, int):
                    yield tap(tool, number, passed(tool, field, entry.target, values))


def taps_in(result):
    lines = (one for field in result["fields"] for one in (field, *field.get("lines", ())))
    return [one["tap"] for one in lines if "tap" in one]


def every_tap(game):
    catalog = our_games().rules(game).catalog
    for entry in catalog.game.all_entries():
        if entry.tool:
            for seed in range(8 if entry.tool.type == "generator" else 1):
                try:
                    yield from taps_in(play(entry.target, seed=seed))
                except GapError:
                    break
        elif not entry.table:
            yield from stat_block_taps(entry, catalog.fields_of(entry).values(), entry.fields)


def tapped(one, dice=None):
    game, _, name = one["target"].partition("/")
    rules = our_games().rules(game)
    return rules.run(rules.find(name), Request(one["inputs"], "1", dice, tap=True), lenient=True)


@pytest.mark.parametrize("game", list(our_games().games))
def test_a_tap_assumes_no_figure_or_else_opens_the_form(game):
    unlike = {(one["target"], *one["inputs"]): one for one in every_tap(game)}
    assert unlike
    for one in unlike.values():
        inputs = entries(game, "tools")[one["target"].split("/")[-1]].tool.inputs
        try:
            assumed = {default["label"] for default in tapped(one)["assumed"]}
        except InputError as error:
            assert error.name in [field.name for field in inputs if field.personal], one
        except GapError as error:
            assert error.field.label
        else:
            # A modifier of 0, or a count of 1, says nothing about anybody.
            figures = [f for f in inputs if f.type in ("integer", "number", "dice")]
            assert not [f.name for f in figures if f.label in assumed and f.default not in "01"], (
                one
            )


def attack_taps(creature):
    """Each attack as printed, with its tap in the stat block and on an average individual."""
    fields = our_games().games["raiders"].kinds["creatures"].fields
    printed = [one for one in stat_block_taps(creature, fields, creature.fields) if is_attack(one)]
    average = {name.lower(): creature.fields[name.lower()] for name in creature.fields["dice"]}
    rolled = taps_in(play("raiders/creature", seed=1, creature=creature.id, **average))
    return zip(creature.fields["attacks"], printed, filter(is_attack, rolled), strict=True)


def is_attack(one):
    return one["target"] == "raiders/tools/attack"


def test_every_creatures_critical_sets_off_its_effects_and_judges_no_victim():
    seen = set()
    for creature in entries("raiders", "creatures").values():
        for attack, *taps in attack_taps(creature) if "attacks" in creature.fields else ():
            kinds = ("weapon-effects", "creature-effects", "poisons")
            effects = (effect for kind in kinds for effect in entries("raiders", kind))
            listed = {effect for effect in effects if f"/{effect}|" in attack["special"]}
            printed, rolled = (tapped(one, dice=(11,))["values"] for one in taps)
            assert printed == rolled
            assert printed["outcome"] == "critical-hit"
            assert set(printed.get("effects", ())) == listed
            assert ("damage_taken" in printed) == ("damage" in attack)
            assert not printed.keys() & {"victim", "hit_points_left", "knockback"}
            seen |= listed
    assert seen >= {"impale", "bleed", "stun", "sunder"}


def test_a_ghouls_bite_impales_and_adds_its_modifier_once():
    _, (_, printed, rolled), _ = attack_taps(entries("raiders", "creatures")["ghoul"])
    for one in (printed, rolled):
        result = tapped(one, dice=(22, 2, 3, 1))
        assert result["text"].startswith("Critical hit: 6 damage before armor.\n")
        assert tapped(one, dice=(21, 2, 1))["values"]["damage_taken"] == 3


def test_an_adventurers_weapon_gives_damage_and_a_horror_asks_whose_mind():
    made = play("raiders/adventurer", seed=1, weapons_carried="303-rifle")
    rifle = next(one for one in taps_in(made) if one["inputs"].get("weapon") == "303-rifle")
    hit = tapped(rifle | {"inputs": rifle["inputs"] | {"skill": "50"}}, dice=(10, 6, 6))
    assert hit["values"] == {"roll": 10, "target": 50, "outcome": "hit", "damage_taken": 16}
    ghoul = taps_in(play("raiders/creature", seed=1, creature="ghoul"))
    with pytest.raises(InputError, match="Willpower"):
        tapped(next(one for one in ghoul if one["target"].endswith("facing-a-creature")))


def test_what_a_field_passes_is_checked(load):
    tool = "tools: {hit: {name: Hit, inputs: {skill: integer, damage: dice}, values: {a: skill}}}"
    project = load(tool, "n: {type: integer, rolls: hit, passes: {damge: harn}};harm: dice")
    assert ['"damage"?' in one.message or '"harm"?' in one.message for one in project.errors] == [
        True,
        True,
    ]
