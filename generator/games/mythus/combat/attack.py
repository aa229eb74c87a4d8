"""A lethal Physical attack, from a weapon's entry or from a ready BAC and damage dice."""

from dataclasses import replace
from math import floor
from typing import TypedDict, Unpack

from rulebinder.core import Record, Run, ToolError

from ..sheets.marks import spend_joss
from .arms import is_covered, while_dazed, without_sub_area
from .damage import Blow, Target, land, locate
from .parries import offer_clashes, parries, parry_row, refuse_parry
from .wounds import Body


class Situation(TypedDict):
    """The inputs that each attack tool takes."""

    modifier: int
    dazed: bool
    difficulty: Record
    armor: Record | None
    armor_points: list[int]
    armor_pieces: list[Record]
    bronze: bool
    creature: Record | None
    magick_armor: int
    heka_armor: int
    physical: int | None
    wounds: int
    levels: list[int]
    pncap: int | None
    dodging: int
    parry: str
    parry_bac: int | None
    enchanted: bool
    susceptible: int | None
    location: str
    joss: str


def target_of(given: Situation) -> Target:
    physical = given["physical"]
    return Target(
        given["armor"],
        given["armor_points"],
        given["armor_pieces"],
        given["bronze"],
        given["creature"],
        given["magick_armor"],
        given["heka_armor"],
        Body("defender", physical, given["wounds"], given["levels"]) if physical else None,
        given["pncap"],
    )


def final_chance(run: Run, bac: int, modifier: int, difficulty: Record) -> int:
    least = bac * run.numbers_of("lethal-attack")["least_percent"] // 100
    fac: int = max(least, floor((bac + modifier) * difficulty["multiplier"]))
    run.step(f"BAC {bac} {modifier:+} at {difficulty.name} gives a FAC of {fac}.")
    run.show("fac", fac, label="FAC")
    return fac


def roll_to_hit(run: Run, fac: int) -> str:
    numbers = run.numbers_of("lethal-attack")
    misses = run.lookup("high-fac-misses", fac)
    roll = run.roll("d%", "To hit")
    run.show("roll", roll)
    if roll >= misses["special"]:
        # Only the top band has no plain miss below its Special Miss, and it gets a second die.
        if misses["automatic"] < misses["special"]:
            return "Special Miss"
        second = run.roll("1d10", "A very high FAC may still hit")
        if second <= numbers["second_die_hit"]:
            return "Hit"
        return "Miss" if second <= numbers["second_die_miss"] else "Special Miss"
    if roll >= misses["automatic"] or roll > fac:
        return "Miss"
    return "Special Hit" if roll <= fac * numbers["special_percent"] // 100 else "Hit"


def with_joss(run: Run, outcome: str, joss: str) -> str:
    """The kind of hit once Joss is spent. It can't change a miss."""
    if joss == "as-rolled" or not outcome.endswith("Hit"):
        return outcome
    run.step(f"Joss makes the hit {joss.title()}.")
    return {"special": "Special Hit", "regular": "Hit", "minimal": "Minimal Hit"}[joss]


def attack_with(
    run: Run,
    bac: int | None,
    blow: Blow,
    parried_as: Record,
    given: Situation,
    *,
    blunted: str = "",
) -> None:
    """With no `bac` it hits without a roll. `blunted` names a weapon that hard armor stops."""
    target, location = target_of(given), given["location"]
    refuse_parry(given["parry"], given["parry_bac"], parried_as)
    outcome, rolled = "Hit", ""
    if bac is not None:
        if given["dazed"]:
            bac = while_dazed(bac)
            run.step(f"Being Dazed halves BAC to {bac}.")
        if "bac" in run.values:
            run.show("bac", bac, label="BAC")
        if given["dodging"]:
            run.step(f"The target's Dodging Factor is {given['dodging']}.")
        fac = final_chance(run, bac, given["modifier"] - given["dodging"], given["difficulty"])
        as_rolled = roll_to_hit(run, fac)
        outcome = with_joss(run, as_rolled, given["joss"])
        payer = "attacker" if outcome == "Special Hit" else "defender"
        spend_joss(run, payer, int(outcome != as_rolled))
        rolled = f": {run.values['roll']} against {fac}"
    if blunted and "Hit" in outcome:
        run.step(f"{blunted} needs a Special Hit to do a normal hit's harm through hard armor.")
        outcome = "Hit" if outcome == "Special Hit" else "Miss"
    if outcome.endswith("Hit") and given["parry_bac"] is not None:
        special = outcome == "Special Hit"
        if parries(run, given["parry"], given["parry_bac"], parried_as, special=special):
            outcome = "Parried"
    hit = outcome.endswith("Hit")
    run.outcome(outcome, final=not hit or location != "failed-aim")
    area = locate(run, location) if hit else None
    if hit and not area:
        outcome = "Miss"
    run.outcome(outcome, final=True)
    headline = outcome + rolled
    if area:
        potent = given["enchanted"] or given["susceptible"] is not None
        blow = replace(blow, potent=potent, susceptible=given["susceptible"] or 1)
        headline += f". {land(run, blow, outcome.split()[0].lower(), area, target)}"
    elif outcome == "Special Miss":
        run.step("Make a [[tools/mishap-roll|Mishap Roll]] to see what went wrong.")
    elif outcome == "Parried" and parried_as.id == "hand-weapon":
        offer_clashes(run, blow, given["parry"])
    run.say(headline)


def weapon_blow(weapon: Record, bonus: int, *, thrust: bool, armored: bool) -> Blow:
    types = weapon["damage_type"].split("-or-")
    return Blow(
        weapon["damage"],
        types[-1] if thrust else types[0],
        bonus,
        (weapon["negates"] or 0) if armored else 0,
        2 if weapon["against_armor"] == "armor-counts-double" else 1,
        weapon=weapon.id,
    )


def attack_kind(weapon: Record, *, strength_bow: bool) -> str:
    if weapon["use"] != "propelled":
        return "Hand or thrown weapon"
    if strength_bow and weapon["sub_area"] not in ("Bow", "Footbow"):
        raise ToolError(f"Only a bow can be built for strength, and {weapon.name} isn't one.")
    return "Strength bow" if strength_bow else "Propelled missile"


def lethal_attack(
    run: Run,
    *,
    weapon: Record,
    steep: int,
    bac: int | None,
    pmpow: int,
    senses: int,
    sub_areas: list[str],
    enchantment: int,
    printed_bonus: int | None,
    thrust: bool,
    strength_bow: bool,
    hard_armor: bool,
    **given: Unpack[Situation],
) -> None:
    if weapon["use"] == "ammunition":
        raise ToolError(f"{weapon.name} is ammunition. Choose the weapon that shoots it.")
    target = target_of(given)
    if bac is None:
        points = weapon["weapon_points"]
        if not is_covered(run, weapon, sub_areas):
            steep = without_sub_area(steep)
            run.step(f"Without the Sub-Area for {weapon}, STEEP is halved to {steep}.")
        known = {"steep": steep, "senses": senses, "enchantment": enchantment}
        bac = int(run.tool("base-attack-chance", weapon_points=points, **known)["bac"])
    attack = attack_kind(weapon, strength_bow=strength_bow)
    bonus = printed_bonus
    if bonus is None:
        bonus = run.tool("damage-bonus", bac=bac, pmpow=pmpow, attack=attack)["bonus"]
    if pmpow < (weapon["min_pmpow"] or 0):
        run.step(f"{weapon} needs PMPow {weapon['min_pmpow']}, so the GM may forbid this attack.")
    blow = weapon_blow(weapon, bonus, thrust=thrust, armored=not target.is_bare)
    run.show("bac", bac, label="BAC")
    run.show("bonus", bonus, label="Damage bonus", unit="+")
    is_blunted = hard_armor and weapon["against_armor"] == "stopped-by-hard-armor"
    attack_with(run, bac, blow, parry_row(run, weapon), given, blunted=str(weapon) * is_blunted)


def quick_attack(
    run: Run,
    *,
    bac: int,
    damage: str,
    damage_type: str,
    parried_as: Record,
    **given: Unpack[Situation],
) -> None:
    attack_with(run, bac, Blow(str(damage), damage_type), parried_as, given)
