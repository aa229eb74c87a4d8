"""Moving up or down a level of SEC when Net Worth changes."""

from fractions import Fraction
from math import floor, lcm

from rulebinder.core import Run, odds

FINANCES = "initial-hp-finances"


def change(
    run: Run, *, sec: int, net_worth: int, dmi: int, age_factor: Fraction, vocation_forbids: bool
) -> None:
    worths = odds(str(run.lookup(FINANCES, sec)["net_worth"]))
    least, most = floor(min(worths) * age_factor), floor(max(worths) * age_factor)
    run.step(f"Net Worth at SEC {sec} runs from {least:,} to {most:,} BUCs.")
    rise = (net_worth > most) - (net_worth < least)
    if not 1 <= sec + rise <= len(run.rows(FINANCES)):
        run.step("There is no level beyond this one.")
        rise = 0
    elif rise and vocation_forbids:
        run.step("Net Worth has left that range, but the Vocation doesn't fit the next level.")
        rise = 0
    if rise:
        run.step("A move often brings a Special Connection, and sometimes costs one.")
        dmi = _new_income(run, str(run.lookup(FINANCES, sec + rise)["dmi"]), dmi, age_factor, rise)
    outcome = {1: "Rises", 0: "Stays", -1: "Falls"}[rise]
    run.outcome(outcome)
    run.show("new_sec", sec + rise, label="SEC")
    run.show("new_dmi", dmi, label="DMI", unit="BUCs")
    run.say(f"{outcome} {'to' if rise else 'at'} SEC {sec + rise}, with a DMI of {dmi:,} BUCs.")


def _new_income(run: Run, dice: str, old: int, age_factor: Fraction, rise: int) -> int:
    counting = {
        total: chance
        for total, chance in odds(dice).items()
        if (floor(total * age_factor) - old) * rise >= 0
    }
    if not counting:
        run.step("No roll of the new level could count, so the DMI stays.")
        return old
    # One draw among the totals that count is the same as rerolling the rest, and always ends.
    scale = lcm(*(chance.denominator for chance in counting.values()))
    total: int = run.choose(list(counting), [int(chance * scale) for chance in counting.values()])
    run.step(f"Of the rolls of {dice} that count, you get {total:,}.")
    return floor(total * age_factor)
