"""Acid, explosions, fuses and electricity."""

from fractions import Fraction
from math import ceil

from rulebinder.core import Record, Run

from .conditions import ACTOR, afflict, has_grit, span
from .saves import attempt, luck


def acid(run: Run, *, acid: Record, rounds: int, armor: int) -> None:
    burns = range(1, rounds + 1)
    total = sum(run.roll(acid["damage"], f"round {number}") for number in burns)
    damage = max(0, total - armor)
    run.show("damage", damage)
    run.change("lose", "actor.health", damage)
    run.change("gain", "actor.sundered", min(armor, total))
    if armor:
        run.show("armor_left", max(0, armor - total))
    run.show("treatment", acid["treatment"])
    run.outcome("Burned" if damage else "Armor ruined" if total == armor else "Armor holds")
    run.say(f"{damage} damage")


def blast(
    run: Run,
    *,
    damage: str,
    radius: int,
    distance: Fraction,
    outer_damage: str | None,
    shrapnel: bool,
    fortitude: int,
    wound: int,
) -> None:
    taken = 0
    if distance <= radius:
        taken = run.roll(damage, "blast")
    elif distance <= 2 * radius and outer_damage:
        taken = run.roll(outer_damage, "outer blast")
    elif distance <= 2 * radius:
        taken = ceil(
            run.roll(damage, "blast, before its distance counts") * run.numbers["outer_share"]
        )
    if shrapnel and distance <= 2 * radius:
        fragments = "shrapnel" if distance <= radius else "outer_shrapnel"
        taken += run.roll(run.numbers[fragments], "shrapnel")
    taken = max(0, taken)
    run.show("damage_taken", taken)
    run.change("lose", "actor.health", taken)
    outcome = concuss(run, ACTOR, taken, fortitude, wound) if taken else "Unhurt"
    run.outcome(outcome)
    run.say(f"{outcome}: {taken} damage")


def concuss(run: Run, role: str, taken: int, fortitude: int, wound: int) -> str:
    if attempt(run, "Fortitude", fortitude)["passed"] or (taken > wound and has_grit(run, role)):
        return "Hurt"
    if taken > wound:
        return knock_out(run, role, taken)
    return stun(run, role)


def shock(run: Run, *, damage: str, fortitude: int, wound: int) -> None:
    taken = max(0, run.roll(damage, "damage"))
    run.show("damage_taken", taken)
    run.change("lose", "actor.health", taken)
    outcome = jolt(run, ACTOR, taken, fortitude, wound) if taken else "Unhurt"
    run.outcome(outcome)
    run.say(f"{outcome}: {taken} damage")


def jolt(run: Run, role: str, taken: int, fortitude: int, wound: int) -> str:
    if taken > wound:
        return electrocute(run, role, taken)
    result = attempt(run, "Fortitude", fortitude)
    times = 2 if result["outcome"] == "fumble" else 1
    return "Hurt" if result["passed"] else stun(run, role, times, "electric-shock")


def electrocute(run: Run, role: str, taken: int) -> str:
    result = luck(run)
    if result["passed"]:
        return stun(run, role, 1, "electric-shock")
    burned = run.roll(run.numbers_of("electric-shock")["tissue"], "Con lost")
    run.change("lose", f"{role}.con", run.show("con_lost", burned))
    if result["outcome"] == "fumble":
        run.step("Death comes in Con minutes, unless a [[Medicine]] roll restarts the heart.")
        afflict(run, role, "cardiac-arrest")
        afflict(run, role, "unconscious")
        return "Cardiac arrest"
    return knock_out(run, role, taken)


def knock_out(run: Run, role: str, minutes: int) -> str:
    run.show("minutes", minutes, label="Minutes unconscious")
    afflict(run, role, "unconscious", lasts=span(minutes, "minute"))
    return "Unconscious"


def stun(run: Run, role: str, times: int = 1, hazard: str = "blast") -> str:
    rounds = run.roll(run.numbers_of(hazard)["stun_rounds"], "rounds stunned") * times
    afflict(run, role, "reeling", rounds=rounds)
    run.show("rounds", rounds, label="Rounds stunned")
    return "Stunned"


def fuse(run: Run, *, rounds: int, demolitions: bool) -> None:
    result = luck(run, -rounds - (run.numbers["demolitions_easier"] if demolitions else 0))
    dud = result["outcome"] == "fumble"
    run.outcome("Explodes" if result["passed"] else "Dud" if dud else "Still burning")
