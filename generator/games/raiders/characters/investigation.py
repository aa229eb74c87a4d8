"""Searching, research, canvassing and networking: a skill roll, and the time that it takes."""

from fractions import Fraction
from math import prod
from typing import Any

from rulebinder.core import Record, Run, ToolError

FAME = ("you-are-renowned", "you-are-well-known", "you-are-known")
ANSWERS = {
    "critical": "Precise or useful information, in half the time.",
    "success": "One or more leads, among a rumor or two.",
    "failure": "Only a rumor or two.",
    "fumble": "Misleading rumors, and most likely an enemy's attention.",
}
BRIBE_PAID: dict[str, Fraction | int] = {
    "critical": Fraction(1, 2),
    "success": 1,
    "failure": 0,
    "fumble": 1,
}


def search(run: Run, *, place: Record, circumstances: list[Record] | None, **team: Any) -> None:
    attempt(run, "normal", place, circumstances or [], **team)


def canvass(run: Run, *, place: Record, circumstances: list[Record] | None, **team: Any) -> None:
    outcome = attempt(run, "normal", place, circumstances or [], **team)
    asked = run.roll(place["bribe"], "Bribe") * prod(c["bribe"] for c in circumstances or [])
    run.show("bribe", asked * BRIBE_PAID[outcome], label="Bribes (optional rule)", unit="$")


def network(
    run: Run, *, reach: Record, request: Record, circumstances: list[Record] | None, **asker: Any
) -> None:
    circumstances = circumstances or []
    if sum(row.id in FAME for row in circumstances) > 1:
        raise ToolError("Choose only one of renowned, well known and known.")
    outcome = attempt(run, reach["difficulty"], reach, [request, *circumstances], **asker)
    run.show("answer", ANSWERS[outcome])
    die = request["favor_die"]
    favor = run.lookup("quid-pro-quo", run.roll(die, "Quid pro quo"))["result"]
    run.show("favor_owed", favor)
    if favor != "None":
        run.show("owed_to", run.draw("favor-solicitor")["result"])
        run.show("they_want", run.lookup("favor-nature", run.roll(die, "Favor"))["result"])


def attempt(
    run: Run,
    difficulty: str,
    place: Record,
    circumstances: list[Record],
    *,
    skill: int,
    parties: int = 1,
    augment: int | None = None,
    **strain: object,
) -> str:
    if augment and parties > 1:
        raise ToolError("Parties that work apart can't augment the roll.")
    steps = sum(row["steps"] for row in circumstances)
    result = run.tool(
        "skill-check", skill=skill, difficulty=difficulty, steps=steps, augment=augment, **strain
    )
    outcome = str(result["outcome"])
    run.outcome(outcome.title(), final=True)
    base = Fraction(run.roll(place["time"], "Time"), 2 if outcome == "critical" else 1)
    shortest = base * shared(run, prod(row["time"] for row in circumstances), parties)
    slowest = prod(row.get("longest", row["time"]) for row in circumstances)
    longest = base * shared(run, slowest, parties)
    unit = place["unit"]
    run.show("time", shortest, unit=unit)
    span = f"{float(shortest):.4g}"
    if longest > shortest:
        run.show("longest", longest, label="Or up to", unit=unit)
        span += f" to {float(longest):.4g}"
    run.say(f"{outcome.title()} after {span} {unit.removesuffix('s') if span == '1' else unit}")
    return outcome


def shared(run: Run, multiple: Fraction | int, parties: int) -> Fraction | int:
    """A multiple of the base time, divided among parties down to a floor."""
    floor: Fraction = run.numbers_of("search-time")["least_share"]
    return min(multiple, max(floor, Fraction(multiple, parties)))
