"""The Advanced K/S roll, alone, as a contest or as a joint effort."""

from math import floor
from typing import Any, NamedTuple

from rulebinder.core import Record, Run, ToolError

from ..sheets.marks import spend_joss

WORST_TO_BEST = ("special-failure", "failure", "success", "special-success")
STANDARD, TEN_STEP = "difficulty-ratings", "optional-difficulty-ratings"
WITHOUT_THE_AREA = ("unknown-area", "picked-up")


class Bands(NamedTuple):
    """Where each kind of result falls on the d%."""

    special: int
    chance: int
    automatic_from: int
    special_from: int

    def outcome(self, roll: int) -> str:
        if roll >= self.special_from:
            return "special-failure"
        if roll >= self.automatic_from or roll > self.chance:
            return "failure"
        return "special-success" if roll <= self.special else "success"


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
    dazed: bool,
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
    shifts = {
        "The missing Sub-Area": missing,
        "Being Dazed": numbers["dazed_steps"] * dazed,
        "The shift": shift,
        "Joss": -joss,
    }
    spend_joss(run, "actor", joss)
    for cause, steps in shifts.items():
        if steps:
            before, difficulty = difficulty, harder(run, difficulty, steps, scale)
            run.step(f"{cause} takes the rating from {before.name} to {difficulty.name}.")

    bands = _bands(run, steep, difficulty, expertise, training)
    special, chance = bands.special, bands.chance
    run.step(f"STEEP {steep} at {difficulty.name} gives a chance of {chance}.")
    run.step(
        f"{f'Special Success on {special} or less' if special else 'No Special Success'}; "
        f"Special Failure from {bands.special_from}."
    )

    roll = run.roll("d%")
    outcome, automatic = bands.outcome(roll), bands.automatic_from <= roll < bands.special_from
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


def _bands(
    run: Run, steep: int, difficulty: Record, expertise: int, training: str = "known"
) -> Bands:
    chance = max(0, floor(steep * difficulty["multiplier"]))
    percent = 0 if training in WITHOUT_THE_AREA else run.numbers_of("ks-roll")["special_percent"]
    return Bands(chance * percent // 100, chance, *_failure_ranges(run, expertise, training))


def bands_of(run: Run, steep: int, difficulty: Record) -> Bands:
    """Those of a plain roll, with no helpers or special training."""
    return _bands(run, steep, difficulty, steep)


def _failure_ranges(run: Run, steep: int, training: str) -> tuple[int, int]:
    """The lowest rolls that are an Automatic and a Special Failure."""
    numbers = run.numbers_of("ks-roll")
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


def _verdict(own: str, foe: str) -> str:
    lead = WORST_TO_BEST.index(own) - WORST_TO_BEST.index(foe)
    return "Tie" if lead == 0 else "Win" if lead > 0 else "Loss"


def _oppose(run: Run, own: dict[str, Any], steep: int, foe_steep: int, foe_shift: int) -> None:
    foe = _side(run, foe_steep, steep, foe_shift)
    verdict = _verdict(own["outcome"], foe["outcome"])
    run.show("contest", verdict)
    run.show("foe_chance", foe["chance"], label="Foe's chance")
    run.show("foe_result", _headline(foe), label="Foe's roll")
    run.say(_contest_headline(verdict, own, foe))


def _side(run: Run, steep: int, other: int, shift: int) -> dict[str, Any]:
    """One side's roll in a contest."""
    difficulty = _contest_difficulty(run, steep, other)
    return run.tool("ks-roll", steep=steep, difficulty=difficulty, shift=shift)


def _contest_headline(verdict: str, own: dict[str, Any], foe: dict[str, Any]) -> str:
    return f"{verdict}. You: {_headline(own)}. Foe: {_headline(foe)}."


def _label(outcome: str) -> str:
    return outcome.replace("-", " ").title()


def _headline(result: dict[str, Any]) -> str:
    kind = "Automatic Failure" if result["automatic_failure"] else _label(result["outcome"])
    return f"{kind}, {result['roll']} against {result['chance']}"


def fails(run: Run, steep: int, difficulty: Record) -> bool:
    """A K/S roll whose number is of no further use."""
    return run.part(_fails, steep, difficulty)


def _fails(run: Run, steep: int, difficulty: Record) -> bool:
    return "failure" in run.tool("ks-roll", steep=steep, difficulty=difficulty)["outcome"]


def contest(
    run: Run, *, steep: int, foe_steep: int, shift: int, foe_shift: int, no_ties: bool
) -> None:
    """A contest whose outcome, and so whose odds, is who wins."""
    verdict, own, foe = run.part(
        _exchange,
        (steep, foe_steep, shift),
        (foe_steep, steep, foe_shift),
        no_ties,
        by=lambda exchange: exchange[0],
        until=lambda exchange: exchange[0] != "Tie" or not no_ties,
    )
    run.say(_contest_headline(verdict, own, foe))
    run.outcome(verdict)
    run.show("chance", own["chance"], label="Your chance")
    run.show("foe_chance", foe["chance"], label="Foe's chance")


def _exchange(
    run: Run, own_side: tuple[int, int, int], foe_side: tuple[int, int, int], no_ties: bool
) -> tuple[str, dict[str, Any], dict[str, Any]]:
    own, foe = (
        run.part(_side, *side, by=lambda roll: roll["outcome"]) for side in (own_side, foe_side)
    )
    verdict = _verdict(own["outcome"], foe["outcome"])
    if verdict == "Tie" and no_ties:
        run.step("A tie, so both roll again.")
    return verdict, own, foe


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
