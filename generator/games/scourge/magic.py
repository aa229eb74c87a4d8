"""Casting and enchanting."""

from rulebinder.core import Record, Run, ToolError

from .spirit import margin_made

HUNG = ("hung", "in-a-matrix", "in-a-charm")


def cast(
    run: Run,
    *,
    skill: int,
    will: int,
    held: int,
    concentrating: int,
    modifier: int,
    thaumatology: int | None,
    powerstone: int,
    grimoire: int | None,
    hurried_cost: int,
    fast: bool,
    keep: str,
    duration: Record,
    spell: str | None,
    cost: int | None,
    wild_karma: bool,
    karma_wild: int,
) -> None:
    if fast and cost is None and not hurried_cost:
        raise ToolError("Fast-casting adds the spell's cost to your Taint, so give its cost.")
    if keep == "in-a-matrix" and (fast or hurried_cost):
        raise ToolError("Only a slow, full-time casting can attune a Spell Matrix.")
    _check_sheet(run, keep, powerstone)
    if grimoire is not None:
        if hurried_cost:
            raise ToolError("A spell from a grimoire can't be fast-cast.")
        skill = min(skill, grimoire)
        run.step(f"The lower of your skill and the grimoire's is **{skill}**.")
    studied = 0 if thaumatology is None else margin_made(run, thaumatology, "Thaumatology")
    changes = {
        "Spells held": held * run.numbers["per_spell_held"],
        "Concentration": concentrating * run.numbers["per_concentration"],
        "Powerstone": powerstone * run.numbers["per_powerstone_point"],
        "Duration": duration["penalty"] if keep in HUNG else 0,
        "[[Thaumatology]]": studied // 2,
    }
    for cause, change in changes.items():
        if change:
            run.step(f"{cause}: **{change:+}**")
    modifier += sum(changes.values())
    wild = karma_wild if wild_karma else 0
    result = run.check("Spell", "success-roll", skill=skill, modifier=modifier, karma_wild=wild)
    run.show("target", result["target"])
    margin = result["margin"]
    if result["outcome"] == "success":
        will_margin = run.show(
            "will_margin", margin_made(run, will, "Will"), label="Will margin (and damage)"
        )
        margin = max(0, margin) + will_margin
        _keep(run, keep, spell, cost, margin, duration)
    run.show("margin", margin)
    if taint := hurried_cost + (result.get("taint") or 0):
        run.show("taint", taint, label="Taint gained")
        run.change("gain", "actor.taint", taint)
    run.change("lose", "actor.powerstone", powerstone)
    run.outcome(result["outcome"])


def _check_sheet(run: Run, keep: str, powerstone: int) -> None:
    if not (sheet := run.sheet("actor")):
        return
    if not sheet["is_magician"]:
        raise ToolError(f"{sheet.name} is no Magician.")
    filled = sum(spell["state"] == "in-a-matrix" for spell in sheet["held"])
    if keep == "in-a-matrix" and filled >= sheet["spell_matrices"]:
        raise ToolError(f"{sheet.name} has no empty Spell Matrix.")
    if powerstone > (left := sheet["powerstone"]["left"] if sheet["powerstone"] else 0):
        raise ToolError(f"The powerstones of {sheet.name} hold {left}.")


def _keep(
    run: Run, keep: str, spell: str | None, cost: int | None, margin: int, duration: Record
) -> None:
    if keep == "not-held" or not (sheet := run.sheet("actor")):
        return
    name = next((one.name for one in sheet["spells"] if one["key"] == spell), "A spell")
    if keep == "in-a-charm":
        run.change("add", "actor.charms", {"name": name}, taint=cost, keeps=duration.name)
    else:
        run.change("add", "actor.held", {"name": name}, state=keep, taint=cost, margin=margin)


def recharge(run: Run, *, days: int) -> None:
    points = run.show("points", days * run.numbers["per_day"], label="Points for each stone")
    if sheet := run.sheet("actor"):
        for stone in sheet["powerstones"] or ():
            run.change("gain", ("actor", "powerstone", stone), points)
    run.say(f"Each powerstone regains up to {points}")


def enchant_quickly(run: Run, *, skills: list[int], periods: int, energy: int) -> None:
    points = taken = 0
    while taken < periods and points < energy:
        points += sum(margin_made(run, skill) for skill in skills)
        taken += 1
        run.step(f"After period {taken}: **{points}** points.")
    run.show("points", points)
    run.show("minutes", taken * run.numbers["minutes"])
    run.outcome("Enchanted" if points >= energy else "Short of energy")
