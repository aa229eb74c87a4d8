"""One check against fatigue."""

from rulebinder.core import Record, Run, ToolError

from .conditions import wearier
from .saves import attempt


def check(
    run: Run, *, skill: int, level: Record, steps: int, suffocating: bool, hampered: int | None
) -> None:
    if level == run.rows("fatigue-levels")[-1]:
        raise ToolError("Someone dead or unconscious makes no fatigue checks.")
    result = attempt(run, "Fatigue check", skill, level["difficulty"], steps + (hampered or 0))
    if suffocating:
        lost = run.lookup("suffocation-results", result["outcome"])["fatigue_levels"]
    else:
        lost = 0 if result["passed"] else run.numbers[result["outcome"]]
    now = wearier(run, level, lost)
    run.change("set", "actor.fatigue", now)
    run.show("levels_lost", lost)
    run.show("difficulty", now["difficulty"], label="Skills are now")
    run.outcome(now.name)
    run.say(f"{'Now' if lost else 'Still'} {now.name.lower()}")
