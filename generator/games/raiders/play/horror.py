"""A Horror check, through major trauma to a lasting disorder."""

import re

from rulebinder.core import Record, Run, odds

from ..characters.skill_checks import strained
from .conditions import ACTOR, afflict, note_success, span, spend_mettle
from .saves import attempt

COSMIC = "cosmic-terror"
SPARED_BY = {COSMIC: "delusions", "dread": "psychopathy"}


def check(
    run: Run,
    *,
    score: int,
    type: Record,
    difficulty: Record,
    loss: str,
    trauma: int,
    rationality: int | None,
    willpower: int | None,
    sort: str | None,
    lost_before: int | None,
    fatigue: Record | None,
    hampered: int | None,
    mettle: bool,
    reroll: bool,
    horror: Record | None = None,
    disorders: list[Record] | None = None,
    severe: bool = False,
) -> None:
    suffered = {disorder.id for disorder in disorders or []}
    if (spared := SPARED_BY.get(type.id)) in suffered:
        run.show("lost", 0, label="Rationality lost")
        run.step(f"Someone with [[disorders/{spared}]] makes no such check.")
        run.outcome("Unmoved")
        return
    if type.id == COSMIC and "catatonia" in suffered:
        freeze(run, loss, severe=severe)
        return
    if is_inured(type, loss, lost_before or 0):
        run.show("lost", 0, label="Rationality lost")
        run.step(f"This horror has already cost {lost_before}. To check anyway, enter 0 for that.")
        run.outcome("Inured")
        return
    trembles = type.id == COSMIC and "tremors" in suffered
    if trembles:
        run.step("Someone with [[disorders/tremors]] fails against cosmic terror with no roll.")
        result = {"outcome": "failure", "passed": False}
    else:
        spend_mettle(run, ACTOR, mettle + reroll)
        tired, harder = (None, 0) if type.id == COSMIC else (fatigue, hampered or 0)
        tested = strained(run, difficulty, tired, harder - mettle)
        result = attempt(run, type["test"], score, tested)
    if result["passed"]:
        note_success(run, ACTOR, str(type["test"]))
    lost = 0 if result["passed"] else max(0, run.roll(loss, "Rationality lost"))
    run.show("lost", lost, label="Rationality lost")
    if rationality is not None:
        run.show("rationality_left", max(0, rationality - lost))
    if result["passed"]:
        outcome = "Unshaken"
    elif rationality is not None and lost >= rationality:
        outcome = "Mind lost"
        run.step("At 0 Rationality, the character belongs to the gamemaster for good.")
    elif lost <= trauma:
        outcome = "Shaken"
    else:
        outcome = "Major trauma"
        run.step(f"{lost} is over Trauma {trauma}.")
        scar(run, ACTOR, type, lost, run.part(traumatize, type, lost, by=lambda _: None))
        if result["outcome"] == "fumble":
            resisting = strained(run, difficulty, fatigue, hampered or 0)
            outcome = last_stand(run, willpower, resisting) or outcome
    run.outcome(outcome)
    run.say(f"{outcome}: lose {lost} Rationality" if lost else outcome)
    run.change("lose", "actor.mind", lost)
    if trembles:
        afflict(run, ACTOR, "frozen-with-fear", lasts="until the threat is gone")
    if trembles and severe and lost:
        afflict(run, ACTOR, "trembling", lasts=span(lost, "day"))
    if type.id == COSMIC:
        if outcome != "Mind lost" and most_of(loss) >= run.numbers_of("horror-check")["abyss"]:
            run.change("set", "actor.survived_abyss", True)
    elif sort and lost:
        run.change("gain", (ACTOR, "horrors", sort), lost)
        if is_inured(type, loss, (lost_before or 0) + lost) and lost_before is not None:
            run.show("inured", f"{sort} needs no more checks.", label="Now inured")


def freeze(run: Run, loss: str, *, severe: bool) -> None:
    lasts = span(max(0, run.roll(loss, "time lost")), "day" if severe else "hour")
    run.step("Someone with [[disorders/catatonia]] loses time to cosmic terror, not Rationality.")
    run.show("lost", 0, label="Rationality lost")
    afflict(run, ACTOR, "frozen-with-fear", lasts=run.show("frozen", lasts, label="Frozen for"))
    run.outcome("Catatonic")
    run.say(f"Catatonic for {lasts}")


def most_of(loss: str) -> int:
    return int(max(odds(loss)))


def is_inured(type: Record, loss: str, lost: int) -> bool:
    return lost > 0 and type.id != COSMIC and lost >= most_of(loss)


def inurement(run: Run, *, type: Record, loss: str, lost: int, **_: object) -> None:
    if type.id == COSMIC:
        run.outcome("Never")
        run.say("Nobody grows used to cosmic terror")
        return
    most = run.show("needed", most_of(loss), label="Inured after losing")
    more = run.show("remaining", max(0, most - lost), label="Still to lose")
    run.outcome("Not yet" if more else "Inured")
    run.say(f"Not yet: {more} more Rationality to lose" if more else "Inured: no more checks")


def scar(run: Run, role: str, type: Record, lost: int, effects: str) -> None:
    afflict(run, role, "detached", lasts=span(lost, "day"))
    state, unit = ("despairing", "day") if type.id == "dread" else ("in-shock", "minute")
    afflict(run, role, state, lasts=span(lost, unit), note=effects)
    if wasted := re.search(r"down (\d+) Hit Points", effects):
        run.change("lose", f"{role}.health", int(wasted[1]))


def traumatize(run: Run, type: Record, lost: int) -> str:
    run.show("detached", lost, label="No Improvement Points for", unit="days")
    if type.id == "dread":
        first = run.draw("dread-effects")
        second = run.part(Run.draw, "dread-effects", until=lambda row: row != first)
        run.show("effects", [first.text, second.text])
        run.show("lasts", lost, label="All skills a grade harder for", unit="days")
    else:
        run.show("effects", [run.draw("shock-effects").text])
        run.show("lasts", lost, label="Can do nothing else for", unit="minutes")
    return "; ".join(run.values["effects"])


def last_stand(run: Run, willpower: int | None, difficulty: Record) -> str | None:
    """The roll against a disorder, and the outcome if it isn't passed."""
    if willpower is None:
        run.show(
            "still_to_roll",
            f"{difficulty.name} Willpower. A failure brings a "
            "[[effects-of-mental-disorders|disorder]], and a fumble a severe one.",
        )
        run.offer("Roll Willpower", "skill-check", difficulty=difficulty)
        return "Risk of disorder"
    result = attempt(run, "Willpower, against a disorder", willpower, difficulty)
    if result["passed"]:
        return None
    outcome = "Severe disorder" if result["outcome"] == "fumble" else "Disorder"
    run.outcome(outcome, final=True)
    disorder = run.show("disorder", run.draw("effects-of-mental-disorders")["disorder"])
    run.change("add", "actor.disorders", disorder, is_severe=result["outcome"] == "fumble")
    return outcome
