"""The Advanced K/S roll, and the contests and joint efforts made of it."""

from math import floor

from rulebinder.core import Record, Run


def harder(run: Run, difficulty: Record, steps: int) -> Record:
    """The Difficulty Rating that many steps harder, stopping at either end."""
    ratings = run.rows("difficulty-ratings")
    place = [rating.id for rating in ratings].index(difficulty.id) + steps
    return ratings[max(0, min(place, len(ratings) - 1))]


def ks_roll(
    run: Run, *, steep: int, difficulty: Record, training: str, joss: int, bonus: int
) -> None:
    numbers = run.numbers
    if training == "unknown-area":
        steep = numbers["unknown_steep"]
    table = "ks-failure-experts" if steep >= numbers["expert_from"] else "ks-failure"
    failures = run.lookup(table, steep)
    special_failure = failures["special"]
    if training == "unknown-area":
        special_failure = numbers["unknown_area_special_failure"]
    elif training == "unknown-sub-area":
        special_failure = numbers["unknown_sub_area_special_failure"]
        difficulty = harder(run, difficulty, numbers["unknown_sub_area_steps"])
    elif training != "known":
        steep = floor(steep * numbers["specialised" if training == "specialised" else "neglected"])
    difficulty = harder(run, difficulty, -joss)
    chance = max(0, floor((steep + bonus) * difficulty["multiplier"]))
    special = 0 if training == "unknown-area" else chance * numbers["special_percent"] // 100
    run.step(f"STEEP {steep + bonus} at {difficulty.name} gives a chance of {chance}.")

    roll = run.roll("d%")
    automatic = failures["automatic"] <= roll < special_failure
    if roll >= special_failure:
        outcome = "Special Failure"
    elif automatic or roll > chance:
        outcome = "Failure"
    else:
        outcome = "Special Success" if roll <= special else "Success"
    run.outcome(outcome)
    run.show("roll", roll)
    run.show("chance", chance)
    run.show("automatic_failure", automatic, label="Automatic Failure")
    run.say(f"{'Automatic Failure' if automatic else outcome}: {roll} against {chance}")
