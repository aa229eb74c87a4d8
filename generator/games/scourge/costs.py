"""What skills and maneuvers cost."""

from fractions import Fraction

from rulebinder.core import Run, ToolError

Points = int | Fraction
# How hard each of these mental skills is to learn.
RAGE, GNOSIS, KARMA_RITUAL, COLLEGE = "hard", "hard", "hard", "very-hard"


def table_cost(run: Run, table: str, column: str, level: int) -> Points:
    """The first priced row at or above `level`, or the last one and a step for each beyond."""
    priced = [row for row in run.rows(table) if row.low is not None and row[column] is not None]
    row = next((row for row in priced if (row.low or 0) >= level), priced[-1])
    beyond = max(0, level - (row.low or 0))
    points: Points = row[column] + beyond * run.lookup(table, "Each further level")[column]
    return points


def skill_points(run: Run, sort: str, difficulty: str, above_attribute: int) -> Points:
    if (sort, difficulty) == ("physical", "very-hard"):
        raise ToolError("No physical skill is Very Hard.")
    return table_cost(run, f"{sort}-skills", difficulty, above_attribute)


def skill_cost(
    run: Run, *, type: str, difficulty: str, attribute: int, level: int, default: int | None
) -> None:
    points = skill_points(run, type, difficulty, level - attribute)
    run.step(f"Level {level} is the attribute {level - attribute:+}.")
    if default is not None:
        free = attribute // 2 + default + run.numbers["default_shift"]
        run.show("default_level", free)
        halfway = run.show("halfway_level", (free + attribute) // 2)
        if level <= halfway:
            row = run.lookup(
                f"{type}-skills", "Default" if level <= free else "Halfway from default"
            )
            points = min(points, row[difficulty])
    run.show("points", points)


def maneuver_cost(run: Run, *, skill: str, maneuver: str, levels: int) -> None:
    run.show("points", table_cost(run, "maneuvers", f"{skill}-{maneuver}", levels))


def attributes_from_skills(
    run: Run, *, mental: Points, social: list[Points], physical: Points
) -> None:
    counted = mental + sum(min(points, run.numbers["most_per_social_skill"]) for points in social)
    run.show("iq_points", Fraction(counted, 2), label="Points toward IQ")
    run.show("dx_points", Fraction(physical, 2), label="Points toward DX")
