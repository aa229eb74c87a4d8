"""A Casting in a fight: the roll to cast it, and the Physical damage that it does."""

from rulebinder.core import Record, Run, ToolError

from ..areas import ks_rolls
from ..magick.caster import own_grade
from .damage import damage_roll, stun


def casting_roll(
    run: Run, *, steep: int, grade: int, full: bool, harder: int, casting: Record | None
) -> None:
    bands = run.rows("casting-difficulty")
    own = own_grade(run, steep)
    # One row down is one Grade lower, which also serves the last row.
    read_as = max(1, grade - 1) if full else grade
    base = bands[own - 1][f"grade_{read_as}"]
    if not base:
        raise ToolError(f"Grade {grade} is beyond a caster of STEEP {steep}.")
    if grade > own and not full:
        run.step("Above their own Grade, a Partial Practitioner needs the GM's leave.")
    steps = harder - (full and grade == 1 and base != "Easy")
    difficulty = ks_rolls.harder(run, run.lookup("difficulty-ratings", base), steps)
    result = run.tool("ks-roll", steep=steep, difficulty=difficulty)
    outcome = result["outcome"].replace("-", " ").title()
    run.outcome(outcome)
    run.show("chance", result["chance"])
    named = f", for {casting}" if casting else ""
    run.say(f"{outcome}: {result['roll']} against {result['chance']}, at {difficulty.name}{named}")


def casting_damage(
    run: Run,
    *,
    damage: str,
    success: str,
    exposure: str,
    heka_armor: int,
    armor: int,
    impact: bool,
    pncap: int | None,
) -> None:
    gross = max(0, damage_roll(run, damage, success))
    if exposure != "none":
        gross *= run.roll(run.numbers[exposure.replace("-", "_")], "Exposure")
    absorbed = min(heka_armor, gross)
    through = gross - absorbed
    worn = 0 if impact else armor
    taken = max(0, through - worn) if through else 0
    run.step(f"Of {gross} points, Heka armor takes {absorbed}; other armor counts {worn}.")
    taken, effects = stun(run, taken, pncap) if pncap else (taken, [])
    run.outcome("Hurt" if taken or effects else "Unhurt")
    run.show("gross", gross, label="Before armor")
    run.show("taken", taken, label="Damage taken")
    run.show("heka_armor_left", heka_armor - absorbed, label="Heka armor left")
    run.say("; ".join([f"**{taken}** Physical damage", *effects]))
