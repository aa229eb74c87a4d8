"""What Physical damage does to a persona: Dazing, Shock, Permanent Damage and death."""

from collections.abc import Sequence
from typing import NamedTuple

from rulebinder.core import Run, ToolError

from ..plurals import counted, unit_for
from ..sheets.lasting import disfigure, maim
from ..sheets.marks import afflict, harm, offer_to


class Body(NamedTuple):
    """`role` is its sheet's. `levels` are its own WL and CL, if they aren't the usual ones."""

    role: str
    physical: int
    wounds: int
    levels: Sequence[int] = ()


def _levels(run: Run, body: Body) -> tuple[int, int]:
    if len(body.levels) not in (0, 2):
        raise ToolError("Give two levels, WL and CL, or none.")
    if body.levels:
        return body.levels[0], body.levels[1]
    return (
        run.value_of("trait-levels", "wound_level", physical=body.physical),
        run.value_of("trait-levels", "critical_level", physical=body.physical),
    )


def _state(run: Run, body: Body, total: int) -> str:
    wound_level, critical_level = _levels(run, body)
    if total >= body.physical:
        return "Dead"
    if total >= critical_level:
        return "Critical"
    return "Dazed" if total >= wound_level else "Standing"


def wound(run: Run, body: Body, damage: int) -> list[str]:
    """Adds damage to what was taken before, and returns the new effects in words."""
    role, physical, before, _ = body
    wound_level, critical_level = _levels(run, body)
    total = before + damage
    against = f"WL {wound_level}, CL {critical_level}, P {physical}"
    run.step(f"That is {float(total):g} in all, against {against}.")
    run.show("total", total, label="Total damage")
    state = run.show("state", _state(run, body, total))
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
        afflict(run, role, "unconscious", hours, "hours")
        if injury["effect"]:
            run.change("add", f"{role}.injuries", f"{injury['injury']}. {injury['effect']}")
            run.step(injury["effect"])
            maim(run, role, injury, damage)
        if injury["injury"] == "A scar":
            scar = run.show("scar", run.tell("scar-severity"))
            row = next(row for row in run.rows("scar-severity") if row["scar"] in scar)
            disfigure(run, role, "" if row.is_gap("attractiveness") else str(row["attractiveness"]))
    # An earlier wound's modifiers still count.
    sheet = run.sheet(role)
    earlier = [one["modifier"] or 0 for one in sheet["conditions"]] if sheet else []
    modifier = max([modifier, *earlier])
    run.show("shock_modifier", modifier, label="Shock modifier", rolls="shock-roll")
    run.step("Without First Aid within PMCap BTs, make a [[tools/shock-roll|Shock Roll]].")
    run.change("add", f"{role}.conditions", "dazed-by-wounds")
    run.change("remove", f"{role}.conditions", "shock-treated")
    run.change("add", f"{role}.conditions", "shock-untreated", modifier=modifier)
    offer_to(run, role, "Roll for Shock", "shock-roll", modifier=modifier)
    return [*effects, "needs First Aid for Shock"]


def wound_check(
    run: Run, *, damage: int, physical: int, wounds: int, heka_armor: int, levels: list[int]
) -> None:
    body, absorbed = Body("actor", physical, wounds, levels), min(heka_armor, damage)
    damage -= absorbed
    run.outcome(_state(run, body, wounds + damage), final=True)
    harm(run, "actor", "physical", damage, absorbed)
    effects = wound(run, body, damage)
    run.say("; ".join([f"{float(wounds + damage):g} damage in all", *effects]))
