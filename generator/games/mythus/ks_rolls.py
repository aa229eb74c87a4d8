"""The Advanced K/S roll, alone, as a contest or as a joint effort."""

from math import floor
from typing import Any

from rulebinder.core import Record, Run, ToolError

WORST_TO_BEST = ("special-failure", "failure", "success", "special-success")
STANDARD, TEN_STEP = "difficulty-ratings", "optional-difficulty-ratings"
WITHOUT_THE_AREA = ("unknown-area", "picked-up")


def harder(run: Run, difficulty: Record, steps: int, scale: str = STANDARD) -> Record:
    """The Difficulty Rating that many steps harder, stopping at either end."""
    ratings = run.rows(scale)
    place = [rating.id for rating in ratings].index(difficulty.id) + steps
    return ratings[max(0, min(place, len(ratings) - 1))]


def ks_roll(
    run: Run,
    *,
    steep: int,
    difficulty: Record,
    joss: int,
    training: str,
    bonus: int,
    shift: int,
    ten_step: Record | None,
    helpers: list[int] | None,
    related: list[int] | None,
    foe_steep: int | None,
    foe_shift: int,
) -> None:
    numbers = run.numbers
    if training == "unknown-area":
        steep = numbers["unknown_steep"]
    expertise = max([steep, *(helpers or [])])
    if training.startswith("specialised"):
        steep = floor(steep * numbers["specialised" if training == "specialised" else "neglected"])
    if helpers or related:
        steep = _pooled(run, [steep, *(helpers or [])], related or [])
    steep += bonus

    scale = STANDARD
    if foe_steep is not None:
        difficulty = _contest_difficulty(run, steep, foe_steep)
    elif ten_step is not None:
        difficulty, scale = ten_step, TEN_STEP
    missing = numbers["unknown_sub_area_steps"] if training == "unknown-sub-area" else 0
    for cause, steps in (("The missing Sub-Area", missing), ("The shift", shift), ("Joss", -joss)):
        if steps:
            before, difficulty = difficulty, harder(run, difficulty, steps, scale)
            run.step(f"{cause} takes the rating from {before.name} to {difficulty.name}.")

    chance = max(0, floor(steep * difficulty["multiplier"]))
    special = 0 if training in WITHOUT_THE_AREA else chance * numbers["special_percent"] // 100
    automatic_from, special_from = _failure_ranges(run, expertise, training)
    run.step(f"STEEP {steep} at {difficulty.name} gives a chance of {chance}.")
    run.step(
        f"{f'Special Success on {special} or less' if special else 'No Special Success'}; "
        f"Special Failure from {special_from}."
    )

    roll = run.roll("d%")
    automatic = automatic_from <= roll < special_from
    if roll >= special_from:
        outcome = "special-failure"
    elif automatic or roll > chance:
        outcome = "failure"
    else:
        outcome = "special-success" if roll <= special else "success"
    own = {"outcome": outcome, "roll": roll, "chance": chance, "automatic_failure": automatic}
    run.outcome(_label(outcome))
    run.show("roll", roll)
    run.show("chance", chance)
    run.show("automatic_failure", automatic, label="Automatic Failure")
    if foe_steep is None:
        run.say(_headline(own))
    else:
        _oppose(run, own, steep, foe_steep, foe_shift)


def _pooled(run: Run, steeps: list[int], related: list[int]) -> int:
    if min(steeps + related) < 0:
        raise ToolError("A helper's STEEP can't be below 0.")
    shares = [
        steep * run.lookup("combined-efforts", place)["share"] // 100
        for place, steep in enumerate(sorted(steeps, reverse=True), 1)
    ]
    percent = run.numbers_of("combined-effort")["related_percent"]
    shares += [steep * percent // 100 for steep in related]
    run.step(f"The shares are {' + '.join(map(str, shares))} = {sum(shares)}.")
    run.show("total", sum(shares), label="Combined STEEP")
    return int(sum(shares))


def _failure_ranges(run: Run, steep: int, training: str) -> tuple[int, int]:
    """The lowest rolls that are an Automatic and a Special Failure."""
    numbers = run.numbers
    row = run.lookup(
        "ks-failure-experts" if steep >= numbers["expert_from"] else "ks-failure", steep
    )
    if training in WITHOUT_THE_AREA:
        return row["automatic"], numbers["unknown_area_special_failure"]
    if training == "unknown-sub-area":
        return row["automatic"], numbers["unknown_sub_area_special_failure"]
    return row["automatic"], row["special"]


def _contest_difficulty(run: Run, own: int, other: int) -> Record:
    rating = run.lookup("ks-contest-drs", own - other)["difficulty"]
    run.step(f"{own} against {other} starts at {rating}.")
    return run.lookup(STANDARD, rating)


def _oppose(run: Run, own: dict[str, Any], steep: int, foe_steep: int, foe_shift: int) -> None:
    difficulty = _contest_difficulty(run, foe_steep, steep)
    foe = run.tool("ks-roll", steep=foe_steep, difficulty=difficulty, shift=foe_shift)
    lead = WORST_TO_BEST.index(own["outcome"]) - WORST_TO_BEST.index(foe["outcome"])
    verdict = "Tie" if lead == 0 else "Win" if lead > 0 else "Loss"
    run.show("contest", verdict)
    run.show("foe_chance", foe["chance"], label="Foe's chance")
    run.show("foe_result", _headline(foe), label="Foe's roll")
    run.say(f"{verdict}. You: {_headline(own)}. Foe: {_headline(foe)}.")


def _label(outcome: str) -> str:
    return outcome.replace("-", " ").title()


def _headline(result: dict[str, Any]) -> str:
    kind = "Automatic Failure" if result["automatic_failure"] else _label(result["outcome"])
    return f"{kind}, {result['roll']} against {result['chance']}"


def contest(run: Run, *, steep: int, foe_steep: int, shift: int, foe_shift: int) -> None:
    """A contest whose outcome, and so whose odds, is who wins."""
    result = run.tool("ks-roll", steep=steep, foe_steep=foe_steep, shift=shift, foe_shift=foe_shift)
    run.outcome(result["contest"])
    run.show("chance", result["chance"], label="Your chance")
    run.show("foe_chance", result["foe_chance"], label="Foe's chance")
    run.say(f"{result['contest']}. You: {_headline(result)}. Foe: {result['foe_result']}.")


def combined_effort(
    run: Run, *, steeps: list[int], difficulty: Record, related: list[int] | None
) -> None:
    if not steeps:
        raise ToolError("Give the STEEP of at least one persona.")
    result = run.tool(
        "ks-roll", steep=steeps[0], helpers=steeps[1:], related=related, difficulty=difficulty
    )
    run.outcome(_label(result["outcome"]))
    run.show("total", result.get("total", steeps[0]), label="Combined STEEP")
    run.show("chance", result["chance"])
    run.say(_headline(result))
