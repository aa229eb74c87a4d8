"""What Physical damage does to a persona: Dazing, Shock, Permanent Damage and death."""

from rulebinder.core import Run

from ..plurals import counted, unit_for


def _levels(run: Run, physical: int) -> tuple[int, int]:
    """WL and CL."""
    return (
        run.value_of("trait-levels", "wound_level", physical=physical),
        run.value_of("trait-levels", "critical_level", physical=physical),
    )


def _state(run: Run, physical: int, total: int) -> str:
    wound_level, critical_level = _levels(run, physical)
    if total >= physical:
        return "Dead"
    if total >= critical_level:
        return "Critical"
    return "Dazed" if total >= wound_level else "Standing"


def wound(run: Run, physical: int, before: int, damage: int) -> list[str]:
    """Adds damage to what was taken before, and returns the new effects in words."""
    wound_level, critical_level = _levels(run, physical)
    total = before + damage
    run.step(
        f"That is {total} in all, against WL {wound_level}, CL {critical_level}, P {physical}."
    )
    run.show("total", total, label="Total damage")
    state = run.show("state", _state(run, physical, total))
    if state == "Dead":
        return ["**dead**"]
    if state == "Standing":
        return []
    critical = state == "Critical"
    if not damage:
        return ["still **Dazed**"]
    effects = ["**Dazed**"]
    modifier = run.lookup("shock-modifications", "CL reached")["modifier"] if critical else 0
    if critical and before < critical_level:
        hours = run.roll(run.numbers_of("wound-check")["unconscious_hours"], "Hours unconscious")
        injury = run.draw("permanent-damage")
        modifier += injury["shock"] or 0
        run.show("unconscious", hours, unit=unit_for(hours, "hours"))
        run.show("permanent_damage", injury["injury"], label="Permanent Damage")
        effects += [f"unconscious for {counted(hours, 'hours')}", injury["injury"].lower()]
        if injury["effect"]:
            run.step(injury["effect"])
        if injury["injury"] == "A scar":
            run.show("scar", run.tell("scar-severity"))
    run.show("shock_modifier", modifier, label="Shock modifier", rolls="shock-roll")
    run.step("Without First Aid within PMCap BTs, make a [[tools/shock-roll|Shock Roll]].")
    run.offer("Roll for Shock", "shock-roll", modifier=modifier)
    return [*effects, "needs First Aid for Shock"]


def wound_check(run: Run, *, damage: int, physical: int, wounds: int) -> None:
    run.outcome(_state(run, physical, wounds + damage), final=True)
    effects = wound(run, physical, wounds, damage)
    run.say("; ".join([f"{wounds + damage} damage in all", *effects]))
