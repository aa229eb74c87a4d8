"""The Advanced K/S roll, and the contests and joint efforts made of it."""

from math import floor

from rulebinder.core import Record, Run, ToolError

WORST_TO_BEST = ("special-failure", "failure", "success", "special-success")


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


def contest(run: Run, *, steep: int, foe_steep: int, shift: int, foe_shift: int) -> None:
    def attempt(own: int, other: int, steps: int) -> tuple[int, int]:
        base = run.lookup("ks-contest-drs", own - other)["difficulty"]
        difficulty = harder(run, run.lookup("difficulty-ratings", base), steps)
        result = run.tool("ks-roll", steep=own, difficulty=difficulty)
        return result["chance"], WORST_TO_BEST.index(result["outcome"])

    chance, degree = attempt(steep, foe_steep, shift)
    foe_chance, foe_degree = attempt(foe_steep, steep, foe_shift)
    outcome = "Tie" if degree == foe_degree else "Win" if degree > foe_degree else "Loss"
    run.outcome(outcome)
    run.show("chance", chance, label="Your chance")
    run.show("foe_chance", foe_chance, label="Foe's chance")
    yours, theirs = (WORST_TO_BEST[each].replace("-", " ") for each in (degree, foe_degree))
    run.say(f"{outcome}: your {yours} against their {theirs}")


def combined_effort(
    run: Run, *, steeps: list[int], difficulty: Record, related: list[int] | None
) -> None:
    if not steeps:
        raise ToolError("Give the STEEP of at least one persona.")
    shares = [
        steep * run.lookup("combined-efforts", place)["share"] // 100
        for place, steep in enumerate(sorted(steeps, reverse=True), 1)
    ]
    shares += [steep * run.numbers["related_percent"] // 100 for steep in related or []]
    total, leader = sum(shares), max(steeps)
    run.step(f"The shares are {' + '.join(map(str, shares))} = {total}.")
    result = run.tool("ks-roll", steep=leader, difficulty=difficulty, bonus=total - leader)
    outcome = result["outcome"].replace("-", " ").title()
    run.outcome(outcome)
    run.show("total", total, label="Combined STEEP")
    run.show("chance", result["chance"])
    run.say(f"{outcome}: {result['roll']} against {result['chance']}")
