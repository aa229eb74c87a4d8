"""What Physical damage does to a persona: Dazing, Shock, Permanent Damage and death."""

from rulebinder.core import Run

from .plurals import counted, unit_for


def wound(run: Run, physical: int, before: int, damage: int) -> list[str]:
    """Adds damage to what was taken before, and returns the new effects in words."""
    percents = run.numbers_of("trait-levels")
    wound_level = physical * percents["wound"] // 100
    critical_level = physical * percents["critical"] // 100
    total = before + damage
    run.step(
        f"That is {total} in all, against WL {wound_level}, CL {critical_level}, P {physical}."
    )
    run.show("total", total, label="Total damage")
    if total >= physical:
        run.show("state", "Dead")
        return ["**dead**"]
    if total < wound_level:
        run.show("state", "Standing")
        return []
    critical = total >= critical_level
    run.show("state", "Critical" if critical else "Dazed")
    if not damage:
        return ["still **Dazed**"]
    effects = ["**Dazed**"]
    modifier = run.lookup("shock-modifications", "CL reached")["modifier"] if critical else 0
    # The odds need only the state, which these dice don't change.
    if critical and before < critical_level and run.explains:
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
    return [*effects, "needs First Aid for Shock"]


def wound_check(run: Run, *, damage: int, physical: int, wounds: int) -> None:
    effects = wound(run, physical, wounds, damage)
    run.outcome(run.values["state"])
    run.say("; ".join([f"{wounds + damage} damage in all", *effects]))
