"""Casting and enchanting."""

from rulebinder.core import Run, ToolError

from .spirit import margin_made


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
) -> None:
    if grimoire is not None:
        if hurried_cost:
            raise ToolError("A spell from a grimoire can't be fast-cast.")
        skill = min(skill, grimoire)
        run.step(f"The lower of your skill and the grimoire's is **{skill}**.")
    changes = {
        "Spells held": held * run.numbers["per_spell_held"],
        "Concentration": concentrating * run.numbers["per_concentration"],
        "Powerstone": powerstone * run.numbers["per_powerstone_point"],
        "[[Thaumatology]]": 0 if thaumatology is None else margin_made(run, thaumatology) // 2,
    }
    for cause, change in changes.items():
        if change:
            run.step(f"{cause}: **{change:+}**")
    result = run.tool("success-roll", skill=skill, modifier=modifier + sum(changes.values()))
    run.show("target", result["target"])
    margin = result["margin"]
    if result["outcome"] == "success":
        will_margin = run.show(
            "will_margin", margin_made(run, will), label="Will margin (and damage)"
        )
        margin = max(0, margin) + will_margin
    run.show("margin", margin)
    if hurried_cost:
        run.show("taint", hurried_cost, label="Taint gained")
    run.outcome(result["outcome"])


def enchant_quickly(run: Run, *, skills: list[int], periods: int, energy: int) -> None:
    points = taken = 0
    while taken < periods and points < energy:
        points += sum(margin_made(run, skill) for skill in skills)
        taken += 1
        run.step(f"After period {taken}: **{points}** points.")
    run.show("points", points)
    run.show("minutes", taken * run.numbers["minutes"])
    run.outcome("Enchanted" if points >= energy else "Short of energy")
