"""What an adventurer who starts at 40 or older has already lost."""

from rulebinder.core import Run

from .skill_points import check_points

BEFORE_AGING = "Attributes before aging"
SIDES = ("physical", "mental")


def decades(run: Run, age: int) -> list[int]:
    """The ages at which a check fell due."""
    return [row.low for row in run.rows("aging-difficulty") if row.low and row.low <= age]


def at_risk(run: Run) -> list[str]:
    """The attributes that age may lower. One that the player set is already as played."""
    keys = (row[side].lower() for side in SIDES for row in run.rows("aging-effects"))
    return [key for key in keys if not run.wanted(key)]


def decline(
    run: Run, ages: list[int], attributes: dict[str, int], scores: dict[str, int]
) -> dict[str, int]:
    """Those attributes after a check at each of these ages. None falls to 0, which is death."""
    spare = {key.title(): score - 1 for key, score in attributes.items()}

    def losses() -> dict[str, int]:
        lost: dict[str, int] = {}
        for age in ages:
            result = run.tool(
                "aging-check", age=age, fortitude=scores["Fortitude"], willpower=scores["Willpower"]
            )
            for side in SIDES:
                if (name := result.get(side)) in spare:
                    lost[name] = min(spare[name], lost.get(name, 0) + result[f"{side}_loss"])
        return lost

    def check(lost: dict[str, int]) -> None:
        check_points(lost, spare, sum(spare.values()))

    lost = run.spread("aging", losses, check, spare, label="Lost to age", group=BEFORE_AGING)
    return {key: score - lost.get(key.title(), 0) for key, score in attributes.items()}
