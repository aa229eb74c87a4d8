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
    horror: Record | None,
    trauma: int,
    rationality: int | None,
    willpower: int | None,
) -> None:
    if horror:
        type = run.lookup("horror-types", horror["type"])
        difficulty, loss = run.lookup("difficulty", horror["difficulty"]), horror["loss"]
    if rationality is None and type.id == "cosmic-terror":
        rationality = score
    if willpower is None and type.id == "shock":
        willpower = score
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
        # The symptoms don't change the outcome, so the odds needn't roll them.
        if run.explains:
            traumatize(run, type, lost)
        if result["outcome"] == "fumble":
            outcome = last_stand(run, willpower, difficulty) or outcome
    run.outcome(outcome)
    run.say(f"{outcome}: lose {lost} Rationality" if lost else outcome)


def traumatize(run: Run, type: Record, lost: int) -> None:
    run.show("detached", lost, label="No Improvement Points for", unit="days")
    if type.id == "dread":
        first = second = run.draw("dread-effects")
        while second == first:
            second = run.draw("dread-effects")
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
        return "Risk of disorder"
    result = attempt(run, "Willpower, against a disorder", willpower, difficulty)
    if result["passed"]:
        return None
    if run.explains:
        run.show("disorder", run.draw("effects-of-mental-disorders")["disorder"])
    return "Severe disorder" if result["outcome"] == "fumble" else "Disorder"
