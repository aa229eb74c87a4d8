"""One round of a Drain."""

from rulebinder.core import Record, Run, ToolError

from ..play import horror
from ..play.conditions import afflict, lose_essence, span, wearier

CASTER, VICTIM = "attacker", "defender"
OF_THE_MIND = ("rationality", "willpower")


def drain(
    run: Run,
    *,
    willpower: int,
    resistance: int,
    type: str,
    modifier: str | None,
    level: int,
    con: int,
    drained_before: int,
    fatigue: Record,
) -> None:
    if type in OF_THE_MIND:
        modifier = run.tool("spell-strength", level=level)["dread"]
    if not modifier:
        raise ToolError("Give the Essence Drain Modifier, from the gamemaster's guide.")
    if run.tool("opposed-test", skill=resistance, opponent=willpower)["outcome"] == "win":
        run.outcome("Resisted")
        return
    run.outcome("Drained", final=True)
    points = run.show("drained", max(0, run.roll(modifier, "points drained")))
    run.say(f"{span(points, 'point')} drained")
    victim = run.sheet(VICTIM)
    if type == "blood":
        total = drained_before + points
        lost = run.show("levels_lost", total // con - drained_before // con)
        now = run.show("fatigue_now", wearier(run, fatigue, lost))
        run.change("set", "defender.fatigue", now)
        run.change("gain", "defender.blood_drained", points)
        run.say(f"{span(points, 'point')} drained: {'now' if lost else 'still'} {now.name.lower()}")
    elif victim:
        harm(run, victim, type, points)
    feed(run, points // run.numbers["points_per_essence"])


def harm(run: Run, victim: Record, type: str, points: int) -> None:
    if type == "essence":
        lose_essence(run, VICTIM, points)
    elif type == "agony":
        left = max(0, victim["health"]["left"])
        run.change("lose", "defender.health", min(points, left))
        if points >= left or points > victim["wound"]:
            afflict(run, VICTIM, "unconscious")
    else:
        run.change(
            "lose",
            "defender.mind" if type == "rationality" else (VICTIM, "skills", "Willpower"),
            points,
        )
        if points > victim["trauma"]:
            shock = run.lookup("horror-types", "shock")
            horror.scar(run, VICTIM, shock, points, horror.traumatize(run, shock, points))


def feed(run: Run, gained: int) -> None:
    if caster := run.sheet(CASTER):
        pool = caster["essence"]
        gained = min(gained, run.numbers["most_multiple"] * pool["max"] - pool["left"])
    run.change("gain", "attacker.essence", run.show("essence_gained", max(0, gained)))
