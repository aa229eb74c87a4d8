"""Opposed tests, group tests and the lead of a dramatic sequence."""

from fractions import Fraction
from math import ceil

from rulebinder.core import Line, Record, Run, ToolError

from .skill_checks import GRADES, PASSES, grade, modified, past_mastery, rank_of, shifted, strained


def opposed(
    run: Run,
    *,
    skill: int,
    opponent: int,
    difficulty: Record,
    opponent_difficulty: Record,
    by_steps: bool,
    fatigue: Record | None,
    hampered: int | None,
    opponent_fatigue: Record | None,
    opponent_hampered: int | None,
) -> None:
    difficulty = strained(run, difficulty, fatigue, hampered or 0)
    opponent_difficulty = strained(
        run, opponent_difficulty, opponent_fatigue, opponent_hampered or 0
    )
    skills, difficulties = (skill, opponent), [difficulty, opponent_difficulty]
    targets = [modified(skill, difficulty), modified(opponent, opponent_difficulty)]
    excess = past_mastery(run, max(targets))
    if excess and not by_steps:
        targets = [target - excess for target in targets]
        run.step(
            f"The higher skill is {excess} over {run.numbers['mastery']}, so both lose {excess}."
        )
    elif excess and targets[0] != targets[1]:
        lesser = targets.index(min(targets))
        steps = ceil(Fraction(excess, run.numbers["points_per_step"]))
        difficulties[lesser] = shifted(run, difficulties[lesser], steps)
        targets[lesser] = modified(skills[lesser], difficulties[lesser])
        run.step(f"The lesser skill rolls at {difficulties[lesser].name}.")
    rolls = [run.roll("d%", "You"), run.roll("d%", "Opponent")]
    grades = [grade(run, *side) for side in zip(rolls, targets, difficulties, strict=True)]
    mine, theirs = map(rank_of, grades, rolls)
    decided = mine != theirs and any(result in PASSES for result in grades)
    outcome = "No change" if not decided else "Win" if mine > theirs else "Lose"
    run.outcome(outcome)
    for side, prefix in enumerate(("", "opponent_")):
        run.show(f"{prefix}target", targets[side])
        run.show(f"{prefix}result", grades[side])
    run.show("levels", abs(mine[0] - theirs[0]) if decided else 0, label="Levels of success")
    run.say(f"{outcome}: {grades[0]} ({rolls[0]}) against {grades[1]} ({rolls[1]})")


def group(run: Run, *, skills: list[int], test: str, difficulty: Record) -> None:
    if not skills:
        raise ToolError("Give at least one skill, such as 35, 52, 70.")
    if test != "sorting":
        skill = max(skills) if test == "best-skill" else min(skills)
        result = run.tool("skill-check", skill=skill, difficulty=difficulty)
        outcome = result["outcome"].title()
        run.outcome(outcome)
        run.say(f"{outcome} for the team: {result['roll']} against {result['target']}")
        return
    roll = run.roll("d%")
    grades = [grade(run, roll, modified(skill, difficulty), difficulty) for skill in skills]
    passed = sum(result in PASSES for result in grades)
    run.outcome("All pass" if passed == len(skills) else "Some pass" if passed else "All fail")
    run.show("passed", passed)
    run.show("members", [Line(f"{s}%", result) for s, result in zip(skills, grades, strict=True)])
    run.say(f"{passed} of {len(skills)} pass on a roll of {roll}")


def lead_track(run: Run, *, skill: int, pursuer: int | None, lead: int, goal: int) -> None:
    if lead >= goal:
        raise ToolError("The lead must be less than the goal, or the runner has already escaped.")
    if pursuer is None:
        result = run.tool("skill-check", skill=skill)["outcome"]
        direction, big = 1 if result in PASSES else -1, result in ("critical", "fumble")
    else:
        test = run.tool("opposed-test", skill=skill, opponent=pursuer)
        direction = {"win": 1, "lose": -1}.get(str(test["outcome"]), 0)
        worse, better = sorted((test["result"], test["opponent_result"]), key=GRADES.index)
        big = better == "critical" or worse == "fumble"
    lead = max(0, min(goal, lead + direction * run.numbers["big_shift" if big else "shift"]))
    moved = {1: "Gains", 0: "Holds", -1: "Loses ground"}[direction]
    outcome = "Caught" if lead == 0 else "Escapes" if lead == goal else moved
    run.outcome(outcome)
    run.show("new_lead", lead)
    run.say(f"{outcome}: the lead is {lead} of {goal}")
