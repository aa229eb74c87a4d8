"""The percentile roll that every skill shares."""

from fractions import Fraction
from math import ceil

from rulebinder.core import Record, Run, ToolError

from ..play.conditions import ACTOR, spend_mettle

GRADES = ("fumble", "failure", "success", "critical")
PASSES = GRADES[2:]


def check(
    run: Run,
    *,
    skill: int,
    difficulty: Record,
    steps: int,
    augment: int | None,
    helpers: list[int] | None,
    multiply: bool,
    fatigue: Record | None,
    hampered: int | None,
    mettle: bool,
) -> None:
    spend_mettle(run, ACTOR, mettle)
    for other in filter(None, [augment, *(helpers or [])]):
        if other < 0:
            raise ToolError("A helper's skill can't be negative.")
        skill += (bonus := fifth(run, other))
        run.step(f"A skill of {other}% adds {bonus}.")
    difficulty = strained(run, difficulty, fatigue, steps + (hampered or 0) - mettle)
    target = modified(skill, difficulty, multiply=multiply)
    if difficulty.id != "normal":
        run.step(f"{difficulty.name}: {skill}% becomes {target}%.")
    roll = run.roll("d%")
    outcome = grade(run, roll, target, difficulty)
    run.outcome(outcome.title())
    run.show("roll", roll)
    run.show("target", target)
    run.show("fumble_level", roll % 10 if outcome == "fumble" else None)
    if difficulty["modifier"] is None:
        run.say(f"{outcome.title()}: the task is {difficulty.name}")
    else:
        run.say(f"{outcome.title()}: {roll} against {target}")


def fifth(run: Run, skill: int) -> int:
    """What a skill adds when it augments or assists another."""
    return ceil(Fraction(skill * run.numbers_of("skill-check")["bonus_percent"], 100))


def shifted(run: Run, difficulty: Record, steps: int) -> Record:
    """The difficulty that many steps harder, stopping at either end of the table."""
    if not steps:
        return difficulty
    rows = run.rows("difficulty")
    return rows[max(0, min(len(rows) - 1, rows.index(difficulty) + steps))]


def strained(run: Run, difficulty: Record, fatigue: Record | None, steps: int) -> Record:
    """Fatigue is a difficulty of its own, and only the hardest counts. Degrees then shift that."""
    if fatigue is not None and fatigue["difficulty"] != "Normal":
        tired = run.lookup("difficulty", fatigue["difficulty"] or "Impossible")
        difficulty = max(difficulty, tired, key=run.rows("difficulty").index)
    return shifted(run, difficulty, steps)


def modified(skill: int, difficulty: Record, *, multiply: bool = False) -> int:
    if difficulty["modifier"] is None:
        return 100 if difficulty.id == "automatic" else 0
    target: int = skill * difficulty["multiplier"] if multiply else skill + difficulty["modifier"]
    return ceil(target)


def past_mastery(run: Run, best: int) -> int:
    """What the better skill in an opposed test takes from both sides."""
    return int(max(0, best - run.numbers_of("opposed-test")["mastery"]))


def rank_of(result: str, roll: int) -> tuple[int, int]:
    """Of two opposed rolls, the better grade wins, and then the higher roll."""
    return GRADES.index(result), roll


def is_double(roll: int) -> bool:
    """11, 22 and so on, and 00."""
    return roll // 10 % 10 == roll % 10


def grade(run: Run, roll: int, target: int, difficulty: Record) -> str:
    if difficulty["modifier"] is None:
        return "success" if difficulty.id == "automatic" else "failure"
    if roll == 100:
        lucky = target <= run.numbers_of("skill-check")["double_zero_limit"]
        return "critical" if lucky else "fumble"
    if is_double(roll):
        return "critical" if roll <= target else "fumble"
    return "success" if roll <= target else "failure"
