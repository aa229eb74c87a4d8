"""Disabling a limb of a held or stunned foe."""

from rulebinder.core import Run

from ..plurals import unit_for


def disable(run: Run, *, steep: int) -> None:
    result = run.tool("ks-roll", steep=steep, difficulty="hard")["outcome"]
    if "failure" in result:
        run.outcome("Free")
        run.say("The foe breaks free.")
        return
    broken = result == "special-success"
    outcome, unit = ("Broken", "days") if broken else ("Disabled", "hours")
    run.outcome(outcome, final=True)
    numbers = run.numbers
    time = run.roll("d%", "Time") + (numbers["extra_days"] if broken else 0)
    damage = run.roll(numbers["harm"], "Damage") + (numbers["special_harm"] if broken else 0)
    unit = unit_for(time, unit)
    run.show("time", time, unit=unit)
    run.show("damage", damage)
    run.say(f"{outcome} for **{time}** {unit}, with {damage} damage")
