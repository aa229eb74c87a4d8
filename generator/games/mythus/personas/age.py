"""Age Levels, and what they change."""

from rulebinder.core import Record, Run, ToolError

from .statistics import ATTRIBUTES, Scores

COLUMNS = ("STEEP", "Attractiveness", *dict.fromkeys(name[0] + name[2:] for name in ATTRIBUTES))


def age_effects(run: Run, *, age: int, people: str) -> None:
    bands = age_bands(run, people)
    if bands is None:
        raise ToolError("Our copy has lost these ages. Use the Adjustments by Age Level table.")
    level = run.show("age_level", level_at(bands, age), label="Age Level")
    changes = changes_at(run, level, civilized=people == "civilized")
    run.show("changes", changes)
    run.say(f"Age Level **{level}**: {changes['STEEP']:+} STEEP.")


def age_bands(run: Run, people: str) -> list[range] | None:
    """The years of each Age Level, or None if those of the prime of life are lost."""
    bands = []
    for row in run.rows("age-ranges-by-race"):
        if people not in row or row.is_gap(people):
            break
        youngest, oldest = map(int, row[people].replace("–", "-").split("-"))
        bands.append(range(youngest, oldest + 1))
    return bands if len(bands) >= prime_level(run) else None


def prime_level(run: Run) -> int:
    return int(run.numbers_of("age-effects")["prime_level"])


def level_at(bands: list[range], age: int) -> int:
    for level, band in enumerate(bands, 1):
        if age in band:
            return level
    raise ToolError(f"Age must be from {bands[0][0]} to {bands[-1][-1]}.")


def changes_at(run: Run, level: int, *, civilized: bool = False) -> dict[str, int]:
    """A young level stands alone. Those after the prime of life add up."""
    numbers, prime = run.numbers_of("age-effects"), prime_level(run)
    levels = range(min(level, prime + 1), level + 1)
    rows = [run.lookup("adjustments-by-age-level", each) for each in levels]

    def cell(row: Record, column: str) -> int:
        return int(numbers["lost_change"] if row.is_gap(column) else row[column])

    changes = {column: sum(cell(row, column) for row in rows) for column in COLUMNS}
    changes["STEEP"] = cell(rows[-1], "STEEP")
    if civilized and level > prime:
        changes["STEEP"] = (level - prime) * numbers["civilized_steep"]
    return changes


def aged(run: Run, scores: Scores, changes: dict[str, int]) -> Scores:
    least = run.numbers_of("age-effects")["least_attribute"]
    result: Scores = {}
    for name in ATTRIBUTES:
        score = scores[name] + changes[name[0] + name[2:]]
        result[name] = min(score, result.get(name[:2] + "Cap", score))
        if result[name] < least:
            raise ToolError(f"That age would take {name} below {least}. Choose another.")
    return result
