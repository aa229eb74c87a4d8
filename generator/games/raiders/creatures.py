"""Meeting a creature, and rolling an individual one from its kind's dice."""

from math import ceil
from typing import Any

from rulebinder.core import Line, Record, Run, ToolError

from . import horror

ATTRIBUTES = ("str", "con", "siz", "int", "pow", "dex", "cha")
FIGURES = {
    "hit_points": "Hit Points",
    "action_points": "Action Points",
    "initiative": "Initiative",
    "might": "Might",
    "essence_points": "Essence Points",
}
BLOWS = {"critical": "Critical hit", "success": "Hit", "failure": "Miss", "fumble": "Fumble"}
COMBAT, NATURE = "Combat", "Nature"


def stat_block(creature: Record) -> Record:
    block: Record = creature["stats_as"] or creature
    return block


def generate(run: Run, *, intensity: int) -> None:
    run.arrange("", COMBAT, "Attributes", "Skills")
    creature = run.pick("creature", run.entries("creatures"))
    block = stat_block(creature)
    average = {name: block[name] or 0 for name in ATTRIBUTES}
    scores = average | _attributes(run, block, intensity)
    usual, own = _derived(run, average), _derived(run, scores)
    figures = {name: max(1, block[name] + own[name] - usual[name]) for name in FIGURES}
    for name, label in FIGURES.items():
        run.show(name, figures[name], label=label, group=COMBAT)
    run.show("wound", ceil(figures["hit_points"] / 2), group=COMBAT)
    extra_armor = _nature(run, creature, block)
    run.show("armor", block["armor"] + extra_armor, group=COMBAT)
    modifier = "0" if own["damage_modifier"].startswith("-") else own["damage_modifier"]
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
    attacks = [_attack(attack, block, fighting, modifier) for attack in block["attacks"]]
    run.show("attacks", attacks, group=COMBAT)
    skills = {
        _with_detail(skill): max(0, score + shift(skill))
        for skill, score in block["skills"].items()
    }
    run.show("skills", skills, group="Skills", rolls="skill-check", keys="skills", unit="%")
    _locations(run, block, figures["hit_points"], extra_armor)
    run.say(f"{creature}: {figures['hit_points']} Hit Points")


def _with_detail(skill: Record) -> str:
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


def _derived(run: Run, scores: dict[str, int]) -> dict[str, Any]:
    given = {name: score for name, score in scores.items() if name != "cha"}
    return run.tool("derived-attributes", **given)


def _attack(attack: Record, block: Record, shift: int, modifier: str) -> Line:
    skill = max(0, attack["skill"] + shift)
    if not attack["damage"]:
        return Line(attack["name"], skill, attack["special"], "skill-check")
    # The printed damage includes the average creature's modifier.
    dice = attack["damage"].removesuffix(f"+{block['damage_modifier']}")
    total = dice if modifier == "0" else f"{dice}+{modifier}"
    inputs = {"weapon": "", "damage": dice, "damage_modifier": modifier}
    return Line(attack["name"], skill, f"{total}, {attack['special']}", "attack", inputs)


def _nature(run: Run, creature: Record, block: Record) -> int:
    """Shows what isn't a fighting figure, and gives the armor that a mutation adds."""
    check = f"{block['horror_type']}, {block['horror_difficulty']}".title()
    line = Line(check, None, block["horror"], "facing-a-creature", {"creature": creature})
    run.show("horror", [line], group=NATURE)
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


def _locations(run: Run, block: Record, hit_points: int, extra_armor: int) -> None:
    rows = run.rows(f"{block.id}-hit-locations")
    wound_change = ceil(hit_points / 2) - ceil(block["hit_points"] / 2)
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
        horror=None,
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
    steps = -run.numbers["degrees_easier"] if massed else 0
    blow = run.tool("skill-check", skill=attack["skill"], steps=steps)
    run.show("target", blow["target"], unit="%")
    outcome = BLOWS[blow["outcome"]]
    run.outcome(outcome)
    if blow["outcome"] in ("critical", "success"):
        multiple = run.numbers["damage_multiple"] if massed else 1
        damage = run.show("damage", run.roll(attack["damage"], "damage") * multiple)
        outcome += f": {damage} damage"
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
