"""A named skill roll within a longer procedure."""

from typing import Any, NamedTuple

from rulebinder.core import Record, Run

from ..characters.skill_checks import PASSES, rank_of


class Blow(NamedTuple):
    """An attack roll that hit."""

    roll: int
    critical: bool


def attempt(
    run: Run, name: str, skill: int, difficulty: Record | str = "normal", steps: int = 0
) -> dict[str, Any]:
    """The values of a skill check, and whether it `passed`."""
    result = run.check(name, "skill-check", skill=skill, difficulty=difficulty, steps=steps)
    run.step(f"{name}: {result['roll']} against {result['target']}, a {result['outcome']}.")
    return {**result, "passed": result["outcome"] in PASSES}


def luck(run: Run, steps: int = 0) -> dict[str, Any]:
    return attempt(run, "Luck", run.numbers_of("luck-check")["chance"], steps=steps)


def withstands(run: Run, fortitude: int, blow: Blow | None) -> bool:
    """Fortitude, opposed by the roll that hit if there was one."""
    own = attempt(run, "Fortitude", fortitude)
    if blow is None or not own["passed"]:
        return bool(own["passed"])
    attack = rank_of("critical" if blow.critical else "success", blow.roll)
    holds = rank_of(own["outcome"], own["roll"]) > attack
    run.step(f"That {'beats' if holds else 'does not beat'} the attack's {blow.roll}.")
    return holds
