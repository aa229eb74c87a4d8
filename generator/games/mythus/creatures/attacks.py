"""Attacks by creatures and on them, and the sight of a dreadful one."""

from typing import Unpack

from rulebinder.core import Line, Record, Run, ToolError, slugify

from ..areas.ks_rolls import fails, harder
from ..combat.attack import Situation, attack_with, final_chance, roll_to_hit, with_joss
from ..combat.damage import (
    Blow,
    damage_taken,
    gross_damage,
    offer_wound,
    past_armor,
)
from ..plurals import counted, unit_for
from .defenses import PLACES, is_immune, natural_armor, worst_place
from .scores import as_wolf, base_attributes, cells, figure, legible, levels_of, scheme_of


def attack_lines(
    creature: Record, edge: int = 0, *, own_bac: int | None = None, bonus: int = 0
) -> list[Line]:
    """A tap rolls the whole attack, or only the hit where the damage isn't known."""
    lines = []
    for attack in figure(creature, "attacks") or ():
        name, bac = attack["name"], legible(attack, "bac") if own_bac is None else own_bac
        damage, kind = legible(attack, "damage"), legible(attack, "type")
        if bonus and damage:
            damage = f"{damage}+{bonus}"
        note = " ".join(filter(None, (_harm(attack, damage, kind), attack["note"])))
        if not isinstance(bac, int):
            lines.append(Line(name, "(gap)" if attack.is_gap("bac") else bac or "", note))
        elif damage in (None, "varies") or not kind:
            lines.append(Line(name, max(0, bac + edge), note, "creature-hit"))
        else:
            inputs = {"damage": damage, "damage_type": kind.split("-or-")[0]}
            lines.append(Line(name, max(0, bac + edge), note, "quick-attack", inputs))
    return lines


def wolf_attacks(run: Run, steep: int, pmpow: int) -> list[Line]:
    bac = steep + run.numbers_of("werewolf-form")["bac_bonus"]
    bonus = run.tool("damage-bonus", bac=bac, pmpow=pmpow, attack="Martial arts")["bonus"]
    return attack_lines(run.entry("creatures", "werewolf"), own_bac=max(0, bac), bonus=bonus)


def natural_attack(
    run: Run,
    *,
    bac: int | None,
    beast: Record,
    attack: str,
    bac_change: int,
    damage: str | None,
    parried_as: Record,
    **given: Unpack[Situation],
) -> None:
    listed = {
        slugify(one["name"].partition(" ×")[0]): one for one in figure(beast, "attacks") or ()
    }
    if not (chosen := listed.get(slugify(attack.partition(" ×")[0]))):
        known = ", ".join(one["name"] for one in listed.values()) or "none"
        raise ToolError(f"The attacks of {beast.name} are: {known}.")
    printed = chosen["bac"] if bac is None else None
    if isinstance(printed, int):
        bac = max(0, printed + bac_change)
    elif printed == "varies":
        raise ToolError(f"The BAC of {chosen['name']} varies, so give it.")
    dice = damage or chosen["damage"]
    if dice == "varies":
        raise ToolError(
            f"The damage of {chosen['name']} varies, so give it. {chosen['note'] or ''}"
        )
    attack_with(run, bac, Blow(str(dice), chosen["type"].split("-or-")[0]), parried_as, given)


def _harm(attack: Record, damage: str | None, kind: str | None) -> str:
    """The damage and its type in words, naming only what is lost and not what is merely absent."""
    known = [damage if damage != "varies" else None, kind and kind.replace("-or-", " or ")]
    parts = [" ".join(str(part) for part in known if part)]
    if damage == "varies":
        parts.append("damage varies")
    if lost := [field for field in ("damage", "type") if attack.is_gap(field)]:
        parts.append(f"{' and '.join(lost)} not in our copy")
    words = ", ".join(filter(None, parts))
    return words and f"{words[0].upper()}{words[1:]}."


def show_defenses(run: Run, creature: Record) -> None:
    group = "Defense"
    if dodging := figure(creature, "dodging"):
        shown = "As a human's" if dodging == "human" else dodging
        run.show("dodging", shown, label="Dodging Factor", group=group)
    bases = cells(figure(creature, "avoidance"))
    if avoidance := {kind: base for kind, base in bases.items() if base}:
        run.show("avoidance", avoidance, group=group, rolls="avoidance")
    if resistance := figure(creature, "heka_resistance"):
        run.show("heka_resistance", resistance, label="Resistance to Heka", group=group)
    if worst := figure(creature, "worst_location"):
        run.show("worst_location", worst.title(), label="No hit is worse than", group=group)
    armor = [
        Line(
            ", ".join(kind.title() for kind in row["against"]),
            "/".join(str(legible(row, place) or "-") for place in PLACES)
            if legible(row, "non_vital")
            else "(gap)",
        )
        for row in figure(creature, "armor") or ()
    ]
    if armor:
        run.show("armor", armor, label="Armor: Ultra/Super/Vital/Non", group=group)
    if immune := figure(creature, "invulnerabilities"):
        words = ", ".join(name.replace("-", " ") for name in immune)
        run.show("invulnerabilities", words.capitalize(), group=group)
    if weak := figure(creature, "susceptibilities"):
        run.show("susceptibilities", ". ".join(weak), group=group)


def _to_hit(run: Run, bac: int, modifier: int, difficulty: Record, joss: str) -> tuple[str, str]:
    """The outcome, and the start of a headline."""
    outcome = with_joss(run, roll_to_hit(run, final_chance(run, bac, modifier, difficulty)), joss)
    run.outcome(outcome, final=True)
    if outcome == "Special Miss":
        run.step("Make a [[tools/mishap-roll|Mishap Roll]] to see what went wrong.")
    return outcome, f"{outcome}: {run.values['roll']} against {run.values['fac']}"


def hit(
    run: Run, *, bac: int, damage: str | None, modifier: int, difficulty: Record, joss: str
) -> None:
    outcome, headline = _to_hit(run, bac, modifier, difficulty, joss)
    if outcome.endswith("Hit"):
        area = run.draw("strike-location")
        run.show("area", area["area"], label="Strike Location")
        run.show("multiplier", area["multiplier"], label="Damage times")
        if damage and damage != "varies":
            gross = gross_damage(run, Blow(str(damage), ""), outcome.split()[0].lower(), area)
            run.show("gross", gross, label="Before armor")
            headline += f". {area['area']}, **{gross}** damage before armor"
            offer_wound(run, gross, before_armor=True)
        else:
            most = {"Special Hit": "the most ", "Minimal Hit": "the least "}.get(outcome, "")
            headline += f". {area['area']}: {most}damage times **{area['multiplier']}**"
    run.say(headline)


def attack_creature(
    run: Run,
    *,
    bac: int,
    damage: str,
    damage_type: str,
    creature: Record,
    wounds: int,
    enchanted: bool,
    susceptible: int | None,
    worn: int,
    physical: int | None,
    modifier: int,
    difficulty: Record,
    joss: str,
) -> None:
    scheme = scheme_of(creature)
    if creature.id == "werewolf" and not physical:
        physical = sum(as_wolf(run, base_attributes(scheme)).values())
    physical = physical or scheme["physical"]
    if not physical:
        raise ToolError(f"{creature.name} has no P of its own. Choose one of its races.")
    dodging = creature["dodging"] or scheme["dodging"]
    dodging = dodging if isinstance(dodging, int) else 0
    if dodging:
        run.step(f"Its Dodging Factor is {dodging}.")
    outcome, headline = _to_hit(run, bac, modifier - dodging, difficulty, joss)
    if not outcome.endswith("Hit"):
        run.say(headline)
        return
    if is_immune(creature, damage_type, potent=enchanted or susceptible is not None):
        run.show("taken", 0, label="Damage taken")
        run.say(f"{headline}, but {creature} is Invulnerable to it")
        return

    area, place = _area_struck(run, creature)
    blow = Blow(str(damage), damage_type, susceptible=susceptible or 1)
    gross = gross_damage(run, blow, outcome.split()[0].lower(), area, creature)
    run.show("gross", gross, label="Before armor")
    points = past_armor(run, blow, gross, worn + natural_armor(creature, damage_type, place))
    # One with no PNCap, such as a skeleton, isn't knocked out.
    pncap = base_attributes(scheme).get("PNCap", points) if damage_type == "stunning" else None
    taken, effects = damage_taken(run, blow, points, pncap)
    state = _state(run, scheme, physical, wounds + taken)
    run.say("; ".join([f"{headline}. {area['area']}, **{taken}** damage", *effects, state]))


def _area_struck(run: Run, creature: Record) -> tuple[Record, int]:
    areas, place = run.rows("strike-location"), worst_place(run, creature)
    if place < len(areas) - 1:
        place = max(place, [area.id for area in areas].index(run.draw("strike-location").id))
    return areas[place], place


def _state(run: Run, scheme: Record, physical: int, total: int) -> str:
    levels = levels_of(run, scheme, {"Physical": physical})
    marks = {"At its WL": "wound_level", "At its CL": "critical_level"}
    reached = [words for words, level in marks.items() if total >= levels.get(level, physical)]
    state = "At its whole P" if total >= physical else reached[-1] if reached else "Standing"
    run.show("total", total, label="Total damage")
    run.show("state", state)
    return f"{total} of {physical} in all" + ("" if state == "Standing" else f". **{state}**")


def behold(run: Run, *, rating: Record, mr: int, sm: int, seen_before: bool) -> None:
    tests = {
        column: harder(run, run.lookup("difficulty-ratings", rating[column]), -seen_before)
        for column in ("dazing", "fleeing", "insanity")
        if rating[column]
    }
    for column, difficulty in tests.items():
        run.show(column, difficulty.name, label=f"{column.title()} DR")
    outcome, effects = "Unmoved", []
    for column, score, effect in (("dazing", mr, "Dazed"), ("fleeing", sm, "Flees")):
        if column not in tests:
            continue
        if fails(run, score, tests[column]):
            outcome = effect
            turns = run.roll(run.numbers["duration"], effect)
            run.show(f"{effect.lower()}_for", turns, unit=unit_for(turns, "BTs"))
            effects.append(f"{effect} for {counted(turns, 'BTs')}")
    if "insanity" in tests:
        mind = run.tool("insanity-check", mr=mr, sm=sm, difficulty=tests["insanity"])
        for trait in ("mental", "spiritual"):
            if trait in mind:
                effects.append(f"{mind[trait]} {trait.title()} damage")
        if mind["outcome"] == "aberration":
            outcome = "Insane or adoring" if rating["adoration"] else "Insane"
            adoring = ", or Adoration" if rating["adoration"] else ""
            effects.append(f"{mind['points']} points of [[aberrations]]{adoring}")
        elif mind["outcome"] == "shaken" and outcome == "Unmoved":
            outcome = "Shaken"
    run.outcome(outcome)
    run.say("; ".join(effects) or outcome)
