"""A lethal Physical attack, from a weapon's entry or from a ready BAC and damage dice."""

from math import floor
from typing import TypedDict, Unpack

from rulebinder.core import Record, Run, ToolError

from .arms import is_covered
from .damage import Blow, Target, land, locate


class Situation(TypedDict):
    """The inputs that both attack tools take."""

    modifier: int
    difficulty: Record
    armor: Record | None
    armor_points: list[int]
    physical: int | None
    wounds: int
    pncap: int | None
    location: str
    joss: str


def target_of(given: Situation) -> Target:
    return Target(
        given["armor"], given["armor_points"], given["physical"], given["wounds"], given["pncap"]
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


def attempt(run: Run, bac: int, given: Situation) -> str:
    fac = final_chance(run, bac, given["modifier"], given["difficulty"])
    return with_joss(run, roll_to_hit(run, fac), given["joss"])


def strike(run: Run, outcome: str, blow: Blow, target: Target, *, location: str) -> None:
    hit = outcome.endswith("Hit")
    run.outcome(outcome, final=not hit or location != "failed-aim")
    area = locate(run, location) if hit else None
    if hit and not area:
        outcome = "Miss"
    run.outcome(outcome, final=True)
    headline = f"{outcome}: {run.values['roll']} against {run.values['fac']}"
    if area:
        strength = outcome.split()[0].lower()
        headline += f". {land(run, blow, strength, area, target)}"
    elif outcome == "Special Miss":
        run.step("Make a [[tools/mishap-roll|Mishap Roll]] to see what went wrong.")
    run.say(headline)


def weapon_blow(weapon: Record, bonus: int, *, thrust: bool, armored: bool) -> Blow:
    types = weapon["damage_type"].split("-or-")
    return Blow(
        weapon["damage"],
        types[-1] if thrust else types[0],
        bonus,
        (weapon["negates"] or 0) if armored else 0,
        2 if weapon["against_armor"] == "armor-counts-double" else 1,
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
    pmpow: int,
    senses: int,
    sub_areas: list[str],
    enchantment: int,
    printed_bonus: int | None,
    dazed: bool,
    thrust: bool,
    strength_bow: bool,
    hard_armor: bool,
    **given: Unpack[Situation],
) -> None:
    if weapon["use"] == "ammunition":
        raise ToolError(f"{weapon.name} is ammunition. Choose the weapon that shoots it.")
    target = target_of(given)
    points = weapon["weapon_points"]
    if not is_covered(run, weapon, sub_areas):
        steep //= 2
        run.step(f"Without the Sub-Area for {weapon}, STEEP is halved to {steep}.")
    bac = run.tool(
        "base-attack-chance",
        steep=steep,
        weapon_points=points,
        senses=senses,
        enchantment=enchantment,
    )["bac"]
    attack = attack_kind(weapon, strength_bow=strength_bow)
    bonus = printed_bonus
    if bonus is None:
        bonus = run.tool("damage-bonus", bac=bac, pmpow=pmpow, attack=attack)["bonus"]
    if pmpow < (weapon["min_pmpow"] or 0):
        run.step(f"{weapon} needs PMPow {weapon['min_pmpow']}, so the GM may forbid this attack.")
    blow = weapon_blow(weapon, bonus, thrust=thrust, armored=not target.is_bare)
    if dazed:
        bac //= 2
        run.step(f"Being Dazed halves BAC to {bac}.")
    run.show("bac", bac, label="BAC")
    run.show("bonus", bonus, label="Damage bonus", unit="+")
    outcome = attempt(run, bac, given)
    if hard_armor and weapon["against_armor"] == "stopped-by-hard-armor" and "Hit" in outcome:
        run.step(f"{weapon} needs a Special Hit to do a normal hit's harm through hard armor.")
        outcome = "Hit" if outcome == "Special Hit" else "Miss"
    strike(run, outcome, blow, target, location=given["location"])


def quick_attack(
    run: Run, *, bac: int, damage: str, damage_type: str, **given: Unpack[Situation]
) -> None:
    target, blow = target_of(given), Blow(str(damage), damage_type)
    strike(run, attempt(run, bac, given), blow, target, location=given["location"])
