"""A Horror check, through major trauma to a lasting disorder."""

from rulebinder.core import Record, Run

from .saves import attempt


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
    horror: Record | None = None,
) -> None:
    result = attempt(run, type["test"], score, difficulty)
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
        run.part(traumatize, type, lost)
        if result["outcome"] == "fumble":
            outcome = last_stand(run, willpower, difficulty) or outcome
    run.outcome(outcome)
    run.say(f"{outcome}: lose {lost} Rationality" if lost else outcome)


def traumatize(run: Run, type: Record, lost: int) -> None:
    run.show("detached", lost, label="No Improvement Points for", unit="days")
    if type.id == "dread":
        first = run.draw("dread-effects")
        second = run.part(Run.draw, "dread-effects", until=lambda row: row != first)
        run.show("effects", [first.text, second.text])
        run.show("lasts", lost, label="All skills a grade harder for", unit="days")
    else:
        run.show("effects", [run.draw("shock-effects").text])
        run.show("lasts", lost, label="Can do nothing else for", unit="minutes")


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
    run.show("disorder", run.draw("effects-of-mental-disorders")["disorder"])
    return outcome
