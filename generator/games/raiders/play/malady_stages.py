"""What a poison or a disease does, stage by stage, once it has taken hold."""

from rulebinder.core import Record, Run, ToolError

from ..characters.skill_checks import strained
from .conditions import ACTOR, afflict, span, wearier
from .injury import death_threshold
from .recovery import refuse_the_dead
from .saves import attempt


def stages_of(run: Run, malady: Record) -> list[Record]:
    rows = run.rows("stages-of-maladies")
    return [row for row in rows if any(one.id == malady.id for one in row["maladies"])]


def advance(
    run: Run,
    *,
    malady: Record,
    stage: int,
    fortitude: int,
    steps: int,
    con: int,
    fatigue: Record,
    hampered: int | None,
) -> None:
    refuse_the_dead(run, ACTOR)
    stages = stages_of(run, malady)
    if stage > len(stages):
        raise ToolError(f"{malady.name} has no stage {stage}. Its page says how it ends.")
    row, sheet = stages[stage - 1], run.sheet(ACTOR)
    run.show("time", row["time"], label="When")
    held = sheet["conditions"].find(malady.id) if sheet and malady in sheet["conditions"] else None
    brought, reached = list(row["brings"]), stage - 1 if row["repeats"] else stage
    harder = steps + (hampered or 0) + malady.get("degrees_harder", 0)
    if row["fortitude"]:
        difficulty = strained(run, run.lookup("difficulty", row["fortitude"]), fatigue, harder)
        result = attempt(run, "Fortitude", fortitude, difficulty)
        if result["passed"]:
            brought, reached = [], reached if row["repeats"] else len(stages)
        elif result["outcome"] == "fumble" and row["on_a_fumble"]:
            run.show("fumble", row["on_a_fumble"], label="And for the fumble")
    if held:
        run.change("set", (ACTOR, "conditions", held.key, "stage"), reached)
    outcome = "Worse" if brought else "Holds off"
    for condition in brought:
        match condition.id:
            case "exhaustion":
                lost = run.roll(run.numbers["exhaustion"], "levels of fatigue")
                fatigue = run.show("fatigue_now", wearier(run, fatigue, lost))
                run.change("set", "actor.fatigue", fatigue)
            case "maiming":
                con -= maim(run, condition, min(con, run.roll(row["con_loss"], "Con lost")))
            case "death":
                difficulty = strained(
                    run, run.lookup("difficulty", "normal"), fatigue, harder - steps
                )
                lives = attempt(run, "Fortitude, against death", fortitude, difficulty)["passed"]
                outcome = cling(run, condition, con) if lives and con else die(run)
            case _:
                lasts = row["lasts"] or (held and held["lasts"])
                run.change("add", "actor.conditions", condition, lasts=lasts)
    run.show("brings", brought or None)
    run.outcome(outcome)
    run.say(f"{outcome}: {', '.join(map(str, brought))}" if brought else outcome)


def maim(run: Run, maiming: Record, lost: int) -> int:
    """An adventurer's Hit Points follow Con by half, and the condition takes the rest."""
    run.change("lose", "actor.con", run.show("con_lost", lost))
    if sheet := run.sheet(ACTOR):
        follows = sheet.get("mind") is not None
        fall = hit_points(run, sheet, 0) - hit_points(run, sheet, lost) if follows else 0
        before = sum(one["points"] or 0 for one in sheet["conditions"] if one.id == maiming.id)
        run.change("add", "actor.conditions", maiming, points=before + lost - fall)
        run.show("hit_points_lost", lost, label="Hit Points lost for good")
    return lost


def hit_points(run: Run, sheet: Record, con_lost: int) -> int:
    con, siz = max(1, (sheet["con"] or 1) - con_lost), sheet["siz"] or 1
    return int(
        run.value_of(
            "derived-attributes", "hit_points", con=con, siz=siz, pow=1, martial_tenacity=False
        )
    )


def die(run: Run) -> str:
    afflict(run, ACTOR, "dead")
    return "Dead"


def cling(run: Run, death: Record, con: int) -> str:
    minutes = run.show(
        "lives", span(con, "minute"), label="Without Medicine or an antidote, dies in"
    )
    run.change("add", "actor.conditions", death, lasts=minutes)
    sheet = run.sheet(ACTOR)
    if sheet and sheet["health"]["max"]:
        full = max(1, sheet["health"]["max"] - run.values.get("hit_points_lost", 0))
        wound = run.value_of("derived-attributes", "wound", hit_points=full)
        run.change("set", "actor.health.lost", full - death_threshold(run, wound) - 1)
    return "Dying"
