"""What an adventurer who starts at 40 or older has already lost."""

from rulebinder.core import Run

from .skill_points import read_points

BEFORE_AGING = "Attributes before aging"


def decades(run: Run, age: int) -> list[int]:
    """The ages at which a check fell due."""
    return [row.low for row in run.rows("aging-difficulty") if row.low and row.low <= age]


def decline(
    run: Run, ages: list[int], attributes: dict[str, int], scores: dict[str, int]
) -> dict[str, int]:
    """The attributes after a check at each of these ages. None falls to 0, which is death."""
    spare = {
        row[side]: attributes[row[side].lower()] - 1
        for side in ("physical", "mental")
        for row in run.rows("aging-effects")
    }

    def losses() -> dict[str, int]:
        lost: dict[str, int] = {}
        for age in ages:
            result = run.tool(
                "aging-check", age=age, fortitude=scores["Fortitude"], willpower=scores["Willpower"]
            )
            for side in ("physical", "mental"):
                if name := result.get(side):
                    lost[name] = min(spare[name], lost.get(name, 0) + result[f"{side}_loss"])
        return lost

    def check(lost: dict[str, int]) -> None:
        read_points(lost, spare, sum(spare.values()))

    lost = run.spread("aging", losses, check, label="Lost to age", group=BEFORE_AGING)
    return {key: score - lost.get(key.title(), 0) for key, score in attributes.items()}
