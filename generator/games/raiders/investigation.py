"""Searching, research, canvassing and networking: a skill roll, and the time that it takes."""

from fractions import Fraction
from math import prod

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


def search(
    run: Run, *, skill: int, place: Record, circumstances: list[Record] | None, parties: int
) -> None:
    attempt(run, skill, "normal", place, circumstances or [], parties)


def canvass(
    run: Run, *, skill: int, place: Record, circumstances: list[Record] | None, parties: int
) -> None:
    outcome = attempt(run, skill, "normal", place, circumstances or [], parties)
    if run.explains:
        asked = run.roll(place["bribe"], "Bribe") * prod(c["bribe"] for c in circumstances or [])
        run.show("bribe", asked * BRIBE_PAID[outcome], label="Bribes (optional rule)", unit="$")


def network(
    run: Run, *, skill: int, reach: Record, request: Record, circumstances: list[Record] | None
) -> None:
    circumstances = circumstances or []
    if sum(row.id in FAME for row in circumstances) > 1:
        raise ToolError("Choose only one of renowned, well known and known.")
    outcome = attempt(run, skill, reach["difficulty"], reach, [request, *circumstances])
    if not run.explains:
        return
    run.show("answer", ANSWERS[outcome])
    die = request["favor_die"]
    favor = run.lookup("quid-pro-quo", run.roll(die, "Quid pro quo"))["result"]
    run.show("favor_owed", favor)
    if favor != "None":
        run.show("owed_to", run.draw("favor-solicitor")["result"])
        run.show("they_want", run.lookup("favor-nature", run.roll(die, "Favor"))["result"])


def attempt(
    run: Run,
    skill: int,
    difficulty: str,
    place: Record,
    circumstances: list[Record],
    parties: int = 1,
) -> str:
    steps = sum(row["steps"] for row in circumstances)
    result = run.tool("skill-check", skill=skill, difficulty=difficulty, steps=steps)
    outcome = str(result["outcome"])
    run.outcome(outcome.title())
    # The time has no bearing on the odds, and its dice would multiply the work.
    if not run.explains:
        return outcome
    base = Fraction(run.roll(place["time"], "Time"))
    shared = min(parties, run.numbers_of("search-time")["most_parties"])
    base /= shared * (2 if outcome == "critical" else 1)
    shortest = base * prod(row["time"] for row in circumstances)
    longest = base * prod(row.get("longest", row["time"]) for row in circumstances)
    unit = place["unit"]
    run.show("time", shortest, unit=unit)
    span = f"{float(shortest):.4g}"
    if longest > shortest:
        run.show("longest", longest, label="Or up to", unit=unit)
        span += f" to {float(longest):.4g}"
    run.say(f"{outcome.title()} after {span} {unit.removesuffix('s') if span == '1' else unit}")
    return outcome
