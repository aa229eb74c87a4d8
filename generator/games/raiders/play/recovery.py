"""Getting better: first aid, rest and Mettle."""

import re

from rulebinder.core import Record, Run, ToolError

from ..characters.skill_checks import strained
from .conditions import ACTOR, GUNSHOT, afflict, relieve, span, spend_mettle, suffers, wearier
from .saves import attempt

PATIENT = "patient"
HOURS = {"minute": 0, "hour": 1, "day": 24, "week": 7 * 24, "month": 30 * 24}
SPIRALS = (
    *("slipping", "blood-loss", "strangled", "on-fire", "cardiac-arrest"),
    *("asphyxiation", "bleeding", "death"),
)
WOUNDS = ("major-wound", "critically-major-wound")


def refuse_the_dead(run: Run, role: str) -> None:
    if (sheet := run.sheet(role)) and sheet["status"] == "Dead":
        raise ToolError(f"{sheet['name']} is dead.")


def may_treat(run: Run, **_: object) -> None:
    refuse_the_dead(run, PATIENT)


def first_aid(
    run: Run, *, skill: int, aim: str, lesser: bool, fatigue: Record | None, hampered: int | None
) -> None:
    refuse_the_dead(run, PATIENT)
    patient = run.sheet(PATIENT)
    if aim == "wake" and patient and patient["health"]["left"] <= 0:
        raise ToolError("Only someone with Hit Points above 0 can be woken.")
    if aim == "heal" and patient:
        if patient["status"] == "Unconscious" and patient["health"]["left"] <= 0:
            raise ToolError("First Aid can only stabilize someone who has passed out from wounds.")
        if patient["worst_wound"] != "Minor" and not lesser:
            raise ToolError("First Aid can only stabilize a major wound. Is this a lesser one?")
    difficulty = strained(run, run.lookup("difficulty", "normal"), fatigue, hampered or 0)
    if not attempt(run, "First Aid", skill, difficulty)["passed"]:
        run.outcome("No help")
        return
    if patient and run.sheet(ACTOR):
        run.change("add", "actor.used", "First Aid")
    if aim == "heal":
        healed = run.show("healed", run.roll(run.numbers["heals"], "Hit Points"))
        run.change("gain", "patient.health", healed)
        if patient and patient["by_location"]:
            run.change("gain", "patient.locations", healed)
        run.say(f"{span(healed, 'Hit Point')} restored")
    else:
        relieve(run, PATIENT, "unconscious" if aim == "wake" else "on-fire")
    run.outcome("Helped")


def rest(
    run: Run,
    *,
    length: int,
    unit: str,
    light_activity: bool,
    level: Record,
    lost: int,
    worst: Record,
    con: int,
    pow: int,
    **care: object,
) -> None:
    refuse_the_dead(run, ACTOR)
    refuse_the_unstable(run)
    hours = length * HOURS[unit.removesuffix("s")]
    pace = "light_hours" if light_activity else "rest_hours"
    now = run.show(
        "fatigue", wearier(run, level, -(hours // run.numbers_of("fatigue-check")[pace]))
    )
    run.change("set", "actor.fatigue", now)
    essence = hours // run.numbers[f"essence_{pace}"] * pow
    healed = 0 if light_activity or not lost else heal(run, hours, lost, worst, con, care)
    if sheet := run.sheet(ACTOR):
        essence = refill(run, sheet["essence"]["lost"], essence, hours)
        recover(run, sheet, hours, healed)
    run.show("healed", healed, label="Hit Points regained")
    run.show("essence", essence, label="Essence Points regained")
    run.say(f"{span(healed, 'Hit Point')} and {essence} Essence regained. {now.name}.")


def refuse_the_unstable(run: Run) -> None:
    sheet = run.sheet(ACTOR)
    if sheet is None:
        return
    if spiral := next((one for one in sheet["conditions"] if one.id in SPIRALS), None):
        raise ToolError(f"Nobody can rest with the condition {spiral.name}. Treat that first.")
    left = sheet["health"]["left"]
    if (
        left is not None
        and left <= 0
        and not (sheet["undying"] or suffers(run, ACTOR, "stabilized"))
    ):
        raise ToolError(f"{sheet['name']} is dying, and must be stabilized first.")


def heal(run: Run, hours: int, lost: int, worst: Record, con: int, care: dict[str, object]) -> int:
    """Rest that falls short of a day, week or month counts toward the next."""
    sheet = run.sheet(ACTOR)
    cycles, spare = divmod(hours + (sheet["hours_rested"] if sheet else 0), HOURS[worst["per"]])
    rate = run.tool("healing-time", damage=lost, worst=worst, con=con, **care)["rate"]
    run.step(f"{rate} Hit Points a {worst['per']}, for {span(cycles, worst['per'])}.")
    healed: int = min(lost, cycles * rate)
    run.change("gain", "actor.health", healed)
    run.change("set", "actor.hours_rested", 0 if healed == lost else spare)
    return healed


def refill(run: Run, lost: int, essence: int, hours: int) -> int:
    if lost < 0 and hours >= run.numbers["excess_hours"]:
        run.change("set", "actor.essence.lost", 0)
    regained = max(0, min(lost, essence))
    run.change("gain", "actor.essence", regained)
    return regained


def recover(run: Run, sheet: Record, hours: int, healed: int) -> None:
    health = sheet["health"]
    over = ["prone", "recovering", "stunned", "reeling", "berserk"]
    if health["left"] + healed > 0:
        over += ["unconscious", "stabilized", "helpless"]
    if healed >= sheet["hurt"]:
        # A limb that was ruined stays so.
        over += [
            *WOUNDS,
            "broken-bone",
            *([] if suffers(run, ACTOR, WOUNDS[1]) else ["useless-limb"]),
        ]
    relieve(run, ACTOR, *over)
    run.change("set", "actor.blood_drained", 0)
    if sheet["by_location"]:
        run.change("gain", "actor.locations", healed)
    for condition in sheet["conditions"]:
        left = hours_in(condition["lasts"] or "")
        if left is not None and left <= hours and condition.id not in over:
            run.change("remove", "actor.conditions", condition)
        elif left is not None and left > hours:
            run.change("set", (ACTOR, "conditions", condition.key, "lasts"), told(left - hours))


def hours_in(label: str) -> int | None:
    """None for a label that is no length of time, such as "until cured"."""
    parts = re.findall(rf"(\d{{1,6}}) ({'|'.join(HOURS)})", label.lower())
    return sum(int(count) * HOURS[unit] for count, unit in parts) if parts else None


def told(hours: int) -> str:
    amounts = zip(divmod(hours, HOURS["day"]), ("day", "hour"), strict=True)
    return " ".join(span(amount, unit) for amount, unit in amounts if amount)


def use_mettle(run: Run, *, use: Record) -> None:
    run.show("spent", spend_mettle(run, ACTOR, 1), label="Mettle Points spent")
    run.say(f"{use}: {use.text}")
    sheet = run.sheet(ACTOR)
    if sheet is None or use.id not in ("deflect-attack", "fight-death"):
        return
    if sheet["health"]["state"] == "dead":
        raise ToolError("Mettle doesn't help at the death threshold.")
    (fight_death if use.id == "fight-death" else deflect)(run, sheet)


def fight_death(run: Run, sheet: Record) -> None:
    ruined = suffers(run, ACTOR, "helpless")
    if suffers(run, ACTOR, WOUNDS[1]) and suffers(run, ACTOR, "dead") and not ruined:
        # A critically major wound to the head or body knocks out even one who passes.
        relieve(run, ACTOR, "dead")
        afflict(run, ACTOR, "unconscious")
        afflict(run, ACTOR, "slipping")
    else:
        relieve(run, ACTOR, "unconscious", "slipping", *([] if ruined else ["useless-limb"]))


def deflect(run: Run, sheet: Record) -> None:
    """The Fortitude roll stands, so what is left is what it would give for the lesser wound."""
    held = {condition.id: condition for condition in sheet["conditions"]}
    wound = held.get(WOUNDS[1]) or held.get(WOUNDS[0])
    if wound is None:
        raise ToolError(f"{sheet['name']} has no major wound to deflect.")
    relieve(run, ACTOR, wound.id, "unconscious", "slipping")
    if wound.id == WOUNDS[0]:
        shot = "blood-loss" in held and held["blood-loss"]["note"] == GUNSHOT
        relieve(run, ACTOR, "useless-limb", "broken-bone", *(["blood-loss"] if shot else []))
        return
    afflict(run, ACTOR, WOUNDS[0], note=wound["note"], points=wound["points"])
    if "helpless" in held:
        relieve(
            run, ACTOR, "helpless", "prone", *([] if "unconscious" in held else ["useless-limb"])
        )
    elif "dead" in held:
        relieve(run, ACTOR, "dead")
        wakes = (sheet["health"]["left"] or 0) >= 0
        afflict(run, ACTOR, "unconscious", rounds=wound["points"] if wakes else None)
