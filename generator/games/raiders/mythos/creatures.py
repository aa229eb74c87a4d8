"""Meeting a creature, and rolling an individual one from its kind's dice."""

import re
from typing import Any

from rulebinder.core import Line, Record, Run, ToolError

from ..characters.attributes import ATTRIBUTES, derived_from
from ..play import horror
from ..play.damage import (
    apart_from_modifier,
    damage_of,
    effects_in,
    name_effects,
    of_a_creature,
    stat_block,
)

FIGURES = {
    "hit_points": "Hit Points",
    "action_points": "Action Points",
    "initiative": "Initiative",
    "might": "Might",
    "essence_points": "Essence Points",
}
BLOWS = {"critical": "Critical hit", "success": "Hit", "failure": "Miss", "fumble": "Fumble"}
COMBAT, NATURE = "Combat", "Nature"


def generate(run: Run, *, intensity: int) -> None:
    run.arrange("", COMBAT, "Attributes", "Skills")
    creature = run.pick("creature", run.entries("creatures"))
    block = stat_block(creature)
    if intensity > 1 and not block["per_intensity"]:
        run.show("intensity", f"Not used: {creature.name} doesn't grow with Intensity.")
    average = {name: block[name] or 0 for name in ATTRIBUTES}
    scores = average | _attributes(run, block, intensity)
    usual, own = derived_from(run, average), derived_from(run, scores)
    figures = {name: max(1, block[name] + own[name] - usual[name]) for name in FIGURES}
    for name, label in FIGURES.items():
        run.show(name, figures[name], label=label, group=COMBAT)
    wound = run.show("wound", _wound(run, scores | own, figures["hit_points"]), group=COMBAT)
    wound_change = wound - _wound(run, average | usual, block["hit_points"])
    extra_armor = _nature(run, creature, block)
    run.show("armor", block["armor"] + extra_armor, group=COMBAT)
    modifier = of_a_creature(own["damage_modifier"])
    run.show("damage_modifier", modifier, label="Damage Modifier", group=COMBAT)
    if block["essence_drain"]:
        # The table for higher Intensities is in another book.
        label = "Essence Drain Modifier" + (" at Intensity 1" if block["per_intensity"] else "")
        run.show("drain", block["essence_drain"], label=label, group=COMBAT)
    size = run.lookup("creature-sizes", scores["siz"])["category"]
    run.show("size", size, group=COMBAT)
    run.show("move", block["move"], label="Move and top speed", group=COMBAT)

    def shift(skill: Record) -> int:
        return int(run.formula(skill["base"], scores) - run.formula(skill["base"], average))

    fighting = shift(run.entry("skills", "fighting-method"))
    attacks = [_attack(run, attack, block, fighting, modifier) for attack in block["attacks"]]
    run.show("attacks", attacks, group=COMBAT)
    skills = {
        with_detail(skill): max(0, score + shift(skill)) for skill, score in block["skills"].items()
    }
    run.show("skills", skills, group="Skills", rolls="skill-check", keys="skills", unit="%")
    _locations(run, block, figures["hit_points"], wound_change, extra_armor)
    stored = powers_of(block) | {"attacks": natural_attacks(run, block, fighting)}
    if mutation := run.values.get("mutation"):
        stored |= {
            "mutation": f"{mutation.name}: {mutation['abilities']}",
            "heals": _heals(mutation),
        }
    run.show("for_sheet", stored, hidden=True)
    run.say(f"{creature}: {figures['hit_points']} Hit Points")


def natural_attacks(run: Run, block: Record, shift: int) -> list[dict[str, object]]:
    """As a foe's sheet stores them: without the Damage Modifier, which follows its Str and Siz."""
    return [
        {
            "name": attack["name"],
            "skill": max(0, attack["skill"] + shift),
            "damage": attack["damage"] and apart_from_modifier(attack["damage"], block)[0],
            "flat": _is_flat(attack, block),
            "special": effects_in(run, attack["special"]),
        }
        for attack in block["attacks"]
    ]


def _is_flat(attack: Record, block: Record) -> bool:
    """Whether its damage leaves out the creature's bonus, as a house rule's may."""
    bonus = stat_block(block)["damage_modifier"]
    has_bonus = of_a_creature(bonus) != "0"
    return (
        has_bonus and not (attack["damage"] or "").endswith(f"+{bonus}") and bool(attack["damage"])
    )


def powers_of(block: Record) -> dict[str, Any]:
    powers = {name: block[name] for name in ("regenerates", "phases", "undying", "corruption")}
    return powers | {"spells": block["spells"], "mutation": None, "heals": None}


def _heals(mutation: Record) -> int | None:
    found = re.search(r"Regenerating \((\d+) Hit Points", mutation["abilities"])
    return int(found[1]) if found else None


def horror_line(creature: Record) -> Line:
    block = stat_block(creature)
    check = f"{block['horror_type']}, {block['horror_difficulty']}".title()
    return Line(check, None, block["horror"], "facing-a-creature", {"creature": creature})


def with_detail(skill: Record) -> str:
    return f"{skill.name} ({skill.detail})" if skill.detail else skill.name


def _attributes(run: Run, block: Record, intensity: int) -> dict[str, int]:
    growth = dict(block["per_intensity"].items()) if block["per_intensity"] else {}
    highest = run.numbers["highest_attribute"]
    scores = {}
    for name, dice in block["dice"].items():
        bonus = growth.get(name, 0) * (intensity - 1)
        rolled = f"{dice}+{bonus}" if bonus else dice
        scores[name.lower()] = run.number(name.lower(), rolled, 1, highest, group="Attributes")
    return scores


def _wound(run: Run, known: dict[str, Any], hit_points: int) -> int:
    return int(run.value_of("derived-attributes", "wound", **known | {"hit_points": hit_points}))


def _attack(run: Run, attack: Record, block: Record, shift: int, modifier: str) -> Line:
    skill = max(0, attack["skill"] + shift)
    inputs: dict[str, object] = {"weapon": "", "special": effects_in(run, attack["special"])}
    if not attack["damage"]:
        return Line(
            attack["name"], skill, attack["special"], "attack", inputs | {"creature": block}
        )
    dice = apart_from_modifier(attack["damage"], block)[0]
    modifier = "0" if _is_flat(attack, block) else modifier
    total = dice if modifier == "0" else f"{dice}+{modifier}"
    inputs |= {"damage": dice, "damage_modifier": modifier}
    note = ", ".join(filter(None, (total, attack["special"])))
    return Line(attack["name"], skill, note, "attack", inputs)


def _nature(run: Run, creature: Record, block: Record) -> int:
    """Shows what isn't a fighting figure, and gives the armor that a mutation adds."""
    run.show("horror", [horror_line(creature)], group=NATURE)
    run.pick("motive", creature["motives"], group=NATURE)
    if block["abilities"]:
        run.show("abilities", "; ".join(block["abilities"]), group=NATURE)
    if dice := block["spell_count"]:
        run.number("spells_known", lambda: max(0, run.roll(dice, "spells")), 0, group=NATURE)
    if block["spells"]:
        run.show("usual_spells", block["spells"], group=NATURE)
    if not creature["mutations"]:
        return 0
    mutation = run.row("mutation", f"{creature['mutations']}-mutations", group=NATURE)
    run.show("mutation_gives", mutation["abilities"], group=NATURE)
    if not mutation["armor"]:
        return 0
    return run.number("extra_armor", mutation["armor"], 0, group=NATURE)


def _locations(
    run: Run, block: Record, hit_points: int, wound_change: int, extra_armor: int
) -> None:
    rows = run.rows(f"{block.id}-hit-locations")
    lines = []
    for row in rows:
        faces = row.low if row.low == row.high else f"{row.low}-{row.high}"
        points = hit_points if len(rows) == 1 else max(1, row["hit_points"] + wound_change)
        lines.append(Line(f"{faces} {row.name}", points, f"armor {row['armor'] + extra_armor}"))
    run.show("locations", lines, label="Hit Points by location", group="Hit locations (1d20)")


def face(run: Run, *, creature: Record, **mind: Any) -> None:
    block = stat_block(creature)
    horror.check(
        run,
        type=run.lookup("horror-types", block["horror_type"]),
        difficulty=run.lookup("difficulty", block["horror_difficulty"]),
        loss=block["horror"],
        **mind,
    )


def horde_attack(run: Run, *, creature: Record, attackers: int, victims: int) -> None:
    if not creature["horde"]:
        names = ", ".join(other.name for other in run.entries("creatures") if other["horde"])
        raise ToolError(f"{creature.name} has no horde ability. These do: {names}.")
    massed = attackers >= victims * run.numbers["ratio"]
    run.step(f"{attackers} against {victims} is {'a horde' if massed else 'too few for a horde'}.")
    # Each horde creature's attacks share one skill and damage.
    attack = creature["attacks"][0]
    steps = -run.numbers_of("attack")["horde_degrees_easier"] if massed else 0
    blow = run.tool("skill-check", skill=attack["skill"], steps=steps)
    run.show("target", blow["target"], unit="%")
    outcome = BLOWS[blow["outcome"]]
    run.outcome(outcome, final=True)
    if blow["outcome"] in ("critical", "success"):
        alike = [one for one in creature["attacks"] if one["damage"] == attack["damage"]]
        listed = dict.fromkeys(
            effect for one in alike for effect in effects_in(run, one["special"])
        )
        effects = list(listed) if blow["outcome"] == "critical" else []
        name_effects(run, effects, choice=True)
        rolled = damage_of(run, *apart_from_modifier(attack["damage"], creature), effects)
        multiple = run.numbers_of("attack")["horde_damage_multiple"] if massed else 1
        damage = run.show("damage", rolled * multiple)
        outcome += f": {damage} damage"
        run.offer("Wound the victim", "take-damage", damage=damage, attack_roll=blow["roll"])
    run.say(outcome)


def bloodline(run: Run) -> None:
    def percentile(name: str) -> int:
        return run.number(name, "1d100", 1, 100)

    gifted = percentile("gift_roll") <= run.numbers["gift_chance"]
    if gifted:
        run.row("gift", "serpent-bloodline-gifts")
    learned = percentile("occult_roll") <= run.numbers["occult_chance"]
    if learned:
        spells = run.rows("serpent-bloodline-spells")
        count = run.number("spell_count", run.numbers["spells"], 0, len(spells))
        if count:
            run.picks("spells", spells, count)
    legacy = " and ".join(["gifted"] * gifted + ["an occultist"] * learned) or "only dark dreams"
    run.outcome(legacy.capitalize())
    run.say(legacy.capitalize())
