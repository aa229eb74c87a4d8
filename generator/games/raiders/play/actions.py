"""What a fighter does with a turn, besides attacking."""

import re

from rulebinder.core import Record, Run, ToolError

from ..characters.skill_checks import shifted, strained
from .conditions import ACTOR, afflict, note_success, refuse_if_barred, relieve, span, suffers
from .saves import attempt

HOLDS = ("held", "strangled", "entangled", "engulfed")


def grapple(run: Run, *, skill: int, opponent: int, aim: str) -> None:
    if aim == "let-go":
        relieve(run, "defender", *HOLDS)
        run.outcome("Let go")
        return
    refuse_if_barred(run, "attacker", "attack")
    # A hold continues by itself, and strangling is the holder's to choose.
    holding = suffers(run, "defender", "held")
    if not holding and run.tool("opposed-test", skill=skill, opponent=opponent)["outcome"] != "win":
        run.outcome("No hold")
        return
    afflict(run, "defender", "held")
    note_success(run, "attacker", None if holding else "Unarmed")
    if aim == "strangle":
        afflict(run, "defender", "strangled")
    run.outcome("Strangling" if aim == "strangle" else "Held")


def break_free(
    run: Run,
    *,
    skill: int,
    opponent: int,
    might: int,
    opponent_might: int,
    webbing: bool,
    fatigue: Record | None,
    hampered: int | None,
) -> None:
    normal = run.lookup("difficulty", "normal")
    weaker = 0 if webbing else opponent_might - might
    test = run.tool(
        "opposed-test",
        skill=skill,
        opponent=opponent,
        difficulty=strained(run, normal, fatigue, (hampered or 0) + max(0, weaker)),
        opponent_difficulty=shifted(run, normal, max(0, -weaker)),
    )
    run.show("target", test["target"])
    if test["outcome"] == "win":
        relieve(run, ACTOR, *HOLDS)
    run.outcome("Free" if test["outcome"] == "win" else "Still held")


def reload(run: Run, *, weapon: Record, gun: str | None, action_points: int, quick: bool) -> None:
    time = re.fullmatch(r"(\d+) (AP|Combat Rounds?)", weapon["reload"] or "")
    if not time:
        raise ToolError(f"{weapon.name} has no reload time.")
    needed = int(time[1]) * action_points if time[2] != "AP" else max(1, int(time[1]) - quick)
    run.show("actions", needed, label="Actions to reload")
    sheet = run.sheet(ACTOR)
    gun = gun or (sheet["spent_gun"] if sheet else None)
    spent = sheet["weapons_carried"].find(gun)["reloading"] + 1 if sheet and gun else 1
    done = spent >= needed
    if gun:
        run.change("set", (ACTOR, "weapons_carried", gun, "reloading"), 0 if done else spent)
    if gun and done:
        run.change("set", (ACTOR, "weapons_carried", gun, "fired"), 0)
    run.outcome("Loaded" if done else "Reloading")
    run.say(f"{weapon} is loaded" if done else f"{span(needed - spent, 'more action')} to go")


def clear_jam(
    run: Run, *, skill: int, gun: str | None, fatigue: Record | None, hampered: int | None
) -> None:
    difficulty = strained(run, run.lookup("difficulty", "normal"), fatigue, hampered or 0)
    cleared = attempt(run, "Clearing the jam", skill, difficulty)["passed"]
    sheet = run.sheet(ACTOR)
    if cleared and sheet:
        jammed = (item.key for item in sheet["weapons_carried"] if item["jammed"])
        run.change("set", (ACTOR, "weapons_carried", gun or next(jammed, None), "jammed"), False)
    run.outcome("Cleared" if cleared else "Still jammed")
