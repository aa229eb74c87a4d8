"""Resisting a poison, a disease or radiation."""

from rulebinder.core import Record, Run, ToolError

from ..characters.skill_checks import shifted
from .conditions import ACTOR, relieve
from .malady_stages import stages_of


def resist(
    run: Run, *, malady: Record, fortitude: int, con: int, potency: int | None, grays: int | None
) -> None:
    if grays is not None:
        reached = [level for level in run.entries("radiation") if level["grays"] <= grays]
        malady = max(reached, key=lambda level: level["grays"])
    if malady.entry and malady.entry.kind == "poisons":
        relieve(run, ACTOR, "envenomed")
    if malady["resistance"] != "no-roll" and wins(run, malady, fortitude, potency):
        run.outcome("Resisted")
        run.say(f"You resist {malady}")
        return
    run.outcome("Afflicted", final=True)
    run.say(f"{malady} takes hold")
    run_course(run, malady, con, grays)


def wins(run: Run, malady: Record, fortitude: int, potency: int | None) -> bool:
    if potency is None:
        raise ToolError(f"Give a Potency: for {malady.name} it is {malady['potency']}.")
    run.show("potency", potency, unit="%")
    difficulty = shifted(run, run.lookup("difficulty", "normal"), malady.get("degrees_harder", 0))
    test = run.tool("opposed-test", skill=fortitude, opponent=potency, difficulty=difficulty)
    return bool(test["outcome"] == "win")


def run_course(run: Run, malady: Record, con: int, grays: int | None) -> None:
    for stage in ("onset", "duration"):
        if stage in malady:
            amount = max(0, run.formula(malady[stage], {"con": con}))
            unit = malady[f"{stage}_in"]
            span = f"{amount} {unit.removesuffix('s') if amount == 1 else unit}"
            run.show(stage, span if amount else malady.get(f"least_{stage}", "at once"))
    if "damage" in malady:
        # The listed dice are for the level's least dose.
        more = 0 if grays is None else grays - malady["grays"]
        run.show("damage", run.roll(malady["damage"], "damage") + more)
        if "con_loss" in malady:
            run.show("con_lost", run.roll(malady["con_loss"], "Con lost") + more)
    run.show("course", malady.text)
    course = run.values
    coming = {"onset": "Onset", "damage": "Damage to come", "con_lost": "Con to lose"}
    note = ". ".join(f"{label}: {course[key]}" for key, label in coming.items() if key in course)
    lasts = course.get("duration")
    run.change("add", "actor.conditions", malady, lasts=lasts, note=note or None, stage=0)
    if run.sheet(ACTOR) and stages_of(run, malady):
        run.offer("At its onset", "course-of-a-malady", malady=malady)
