"""Rolls that repeat over time: Taint's decay, and Gnosis."""

from fractions import Fraction

from rulebinder.core import Run


def taint_decay(run: Run, *, taint: int, weeks: int) -> None:
    left = taint
    for week in range(1, weeks + 1):
        if left == 0:
            break
        if run.tool("success-roll", skill=left)["outcome"] == "failure":
            left -= run.numbers["shed"]
            run.step(f"Week {week}: the roll fails, and Taint falls to **{left}**.")
    run.show("taint_left", left)
    run.outcome("Fades" if left < taint else "Stays")
    run.say(f"Taint {taint} → {left}")


def gnosis(
    run: Run, *, skill: int, points: int, gauntlet: int, power: int, rolls: int, taint: int | None
) -> None:
    needed = run.show("needed", points * run.numbers["margin_per_point"], label="Margin needed")
    gathered, periods = 0, Fraction(0)
    for _ in range(rolls):
        margin = margin_made(run, skill)
        # A surplus is spread evenly over the roll's time, so the effect comes early.
        periods += Fraction(min(margin, needed - gathered), margin) if margin else 1
        gathered += margin
        if gathered >= needed:
            break
    run.show("gathered", gathered, label="Margin gathered")
    run.show("minutes", periods * Fraction(gauntlet, power))
    if taint is None:
        run.show("price", "[[Taint]]: the GM says how much.", label="You gain")
    run.outcome("Success" if gathered >= needed else "Not yet")


def margin_made(run: Run, skill: int, label: str = "Success Roll") -> int:
    """A success roll's margin, or 0 if it fails."""
    result = run.check(label, "success-roll", skill=skill)
    return max(0, int(result["margin"])) if result["outcome"] == "success" else 0
