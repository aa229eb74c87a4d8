"""The rolls that particular Castings ask of their victims."""

from rulebinder.core import Run, ToolError

from ..plurals import counted, unit_for

SUCCESSES = ("success", "special-success")
BARRIER_DIFFICULTIES = {"first": "hard", "second": "moderate", "later": "easy"}


def cross_barrier(run: Run, *, power: int, attempt: str) -> None:
    damage = run.roll(run.numbers["touch"], "the touch")
    result = run.tool("ks-roll", steep=power, difficulty=BARRIER_DIFFICULTIES[attempt])["outcome"]
    if result in SUCCESSES:
        damage += run.roll(run.numbers["passage"], "passing through")
    elif result == "special-failure":
        damage *= run.numbers["special_failure_times"]
        run.step(
            f"A Special Failure multiplies the damage by {run.numbers['special_failure_times']}."
        )
    outcome = "Passes" if result in SUCCESSES else "Recoils"
    run.outcome(outcome)
    run.show("damage", damage)
    run.say(f"{outcome}, and takes {damage} damage.")


def break_bounds(run: Run, *, pmpow: int, earlier_tries: int) -> None:
    if pmpow < (least := run.numbers["least_power"]):
        raise ToolError(f"It takes a PMPow of {least} or more to try.")
    result = run.tool("ks-roll", steep=pmpow, bonus=earlier_tries, difficulty="hard")
    outcome = {
        "special-success": "Free at once",
        "success": "Free next CT",
        "failure": "Still bound",
        "special-failure": "Bound until it ends",
    }[result["outcome"]]
    run.outcome(outcome)
    run.say(f"{outcome}: {result['roll']} against {result['chance']}.")


def resist_hypnosis(run: Run, *, sp: int) -> None:
    result = run.tool("ks-roll", steep=sp, difficulty="extreme")
    missed_by = max(0, result["roll"] - result["chance"])
    run.outcome("Hypnotized" if missed_by else "Resists")
    run.show("battle_turns", missed_by, label="Held for", unit=unit_for(missed_by, "BTs"))
    run.say(f"Hypnotized for {counted(missed_by, 'BTs')}." if missed_by else "Resists.")
