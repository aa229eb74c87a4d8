"""Earning Accomplishment Points, and spending them on a sheet."""

from fractions import Fraction

from rulebinder.core import Record, Run, ToolError

from ..personas.statistics import human_limit
from .scores import area_called, attributes_of

Points = int | Fraction


def award(
    run: Run,
    *,
    general: int,
    specific: int,
    area: str | None,
    exceptional: str,
    attribute: str | None,
) -> None:
    sheet, effects = run.sheet("actor"), []
    if general:
        run.change("gain", "actor.general_aps", general)
        run.change("remove", "actor.raised", None)
        effects.append(f"**{general}** General APs")
    if specific:
        if sheet and not area:
            raise ToolError("Choose the Area that earned the Specific APs.")
        if sheet and area:
            _check_trait(run, sheet, area, sheet["steep"][area] + specific)
            run.change("gain", ("actor", "steep", area), specific)
        effects.append(f"**{specific}** STEEP" + (f" in {area}" if area else ""))
    if exceptional == "joss":
        joss = run.roll(run.numbers["joss"], "Joss Factors")
        if sheet:
            most = run.numbers_of("instant-details")["most_joss"]
            joss = max(0, min(joss, most - sheet["joss"]["left"]))
        run.change("gain", "actor.joss", run.show("joss", joss))
        effects.append(f"**{joss}** Joss")
    elif exceptional == "an-attribute":
        if sheet:
            _check_attribute(run, sheet, attribute, 1)
            run.change("gain", ("actor", "attributes", attribute or ""), 1)
        effects.append(f"1 to {attribute or 'an ATTRIBUTE'}")
    run.outcome("Awarded")
    run.say("; ".join(effects) or "Nothing is awarded")


def raise_steep(
    run: Run, *, area: str | None, points: int, vocation: Record, trait: str, aps: Points | None
) -> None:
    sheet, most = run.sheet("actor"), run.numbers_of("steep-cost")["most_per_adventure"]
    if sheet and not area:
        raise ToolError("Choose the Area to raise.")
    bought = sheet["raised"].get(area, 0) if sheet and area else 0
    if bought + points > most:
        raise ToolError(
            f"General APs add at most {most} to an Area in an adventure. This has had {bought}."
        )
    if sheet and area:
        _check_trait(run, sheet, area, sheet["steep"][area] + points)
        run.change("gain", ("actor", "steep", area), points)
        run.change("gain", ("actor", "raised", area), points)
    cost = run.tool("steep-cost", points=points, vocation=vocation, area=trait)["cost"]
    _pay(run, cost, aps, f"{area or 'STEEP'} +{points}")


def learn_area(
    run: Run, *, area: Record, points: int, vocation: Record, aps: Points | None
) -> None:
    if area["heka"]:
        raise ToolError(f"{area.name} gives Heka, so it takes long study and a roll (p. 135).")
    if sheet := run.sheet("actor"):
        if area.label in sheet["steep"]:
            raise ToolError(f"{sheet.name} has {area.label} already. Raise its STEEP instead.")
        _check_trait(run, sheet, area.label, points)
        run.change("set", ("actor", "steep", area.label), points)
    priced = run.tool(
        "steep-cost", points=points, vocation=vocation, area=area["trait"], is_new=True
    )
    run.show("weeks", priced["weeks"], label="Weeks of study first")
    _pay(run, priced["cost"], aps, f"{area} at {points}")


def raise_attribute(
    run: Run, *, attribute: str | None, score: int, points: int, aps: Points | None
) -> None:
    if sheet := run.sheet("actor"):
        _check_attribute(run, sheet, attribute, points)
        run.change("gain", ("actor", "attributes", attribute or ""), points)
    cost = run.tool("attribute-cost", score=score, goal=score + points)["cost"]
    _pay(run, cost, aps, f"{attribute or 'The ATTRIBUTE'} to {score + points}")


def buy_joss(run: Run, *, wanted: int, held: int, aps: Points | None) -> None:
    priced = run.tool("joss-cost", held=held, wanted=wanted)
    if priced["total"] < held + wanted:
        raise ToolError(
            f"Nobody holds more than {run.numbers_of('instant-details')['most_joss']} Joss."
        )
    run.change("gain", "actor.joss", wanted)
    _pay(run, priced["cost"], aps, f"Joss to {priced['total']}")


def _pay(run: Run, cost: Points, aps: Points | None, bought: str) -> None:
    if aps is not None and cost > aps:
        raise ToolError(f"That costs {float(cost):g} General APs, and you have {float(aps):g}.")
    run.change("lose", "actor.general_aps", run.show("cost", cost, label="General APs"))
    run.say(f"{bought}, for **{float(cost):g}** General APs")


def area_traits(run: Run, sheet: Record) -> dict[str, str | None]:
    areas = {name: area_called(run, name) for name in sheet["steep"]}
    return {name: area["trait"].label if area else None for name, area in areas.items()}


def _check_trait(run: Run, sheet: Record, area: str, steep: int) -> None:
    known = area_called(run, area)
    trait = known["trait"] if known else None
    if trait and steep > (sheet[trait] or 0):
        raise ToolError(
            f"STEEP in {area} can't pass the {trait.title()} TRAIT of {sheet[trait] or 0}."
        )


def _check_attribute(run: Run, sheet: Record, name: str | None, points: int) -> None:
    scores = attributes_of(sheet)
    if not name or name not in scores:
        raise ToolError("Choose the ATTRIBUTE to raise.")
    most = human_limit(run, physical=name.startswith("P"))
    if scores[name] + points > most:
        raise ToolError(f"{name} can't be raised past {most}.")
    if not name.endswith("Cap") and scores[name] + points > scores.get(f"{name[:2]}Cap", most):
        raise ToolError(f"{name} can't be above {name[:2]}Cap.")
