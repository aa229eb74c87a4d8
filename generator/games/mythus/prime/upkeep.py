"""Between Prime adventures: rest, and spending Accomplishment Points."""

from rulebinder.core import Record, Run, ToolError

from .areas import LANGUAGE, castings_of, short_link
from .sheets import areas_on


def rest(run: Run, *, days: int, in_care: bool, refills: bool, damage: int) -> None:
    rate = run.numbers_of("prime-wounds")["per_day_in_care" if in_care else "per_day"]
    healed = run.show("healed", min(damage, days * rate))
    if sheet := run.sheet("actor"):
        if sheet["dead"]:
            raise ToolError(f"{sheet.name} is dead.")
        run.change("gain", "actor.physical_damage", healed)
        if refills and sheet["heka"]:
            run.change("gain", "actor.heka", sheet["heka"]["lost"])
        if sheet["physical_damage"]["temporary"]:
            run.change("set", "actor.physical_damage.temporary", 0)
        for condition in sheet["conditions"]:
            if condition["days"] and condition["days"] > days:
                run.change("lose", ("actor", "conditions", condition, "days"), days)
            elif condition["days"] or condition["rounds"] or condition["turns"]:
                run.change("remove", "actor.conditions", condition)
    run.say(f"{healed} damage healed, which leaves {damage - healed}.")


def _pay(run: Run, what: str, price: str, count: int, aps: int | None) -> None:
    cost = count * run.numbers_of("prime-ap-costs")[price]
    if aps is not None and aps < cost:
        raise ToolError(f"That costs {cost}, and the APs saved come to {aps}.")
    run.show("cost", cost, unit="APs")
    run.change("lose", "actor.aps", cost)
    run.say(f"{what}, for {cost} {'AP' if cost == 1 else 'APs'}.")


def raise_steep(
    run: Run, *, area: str | None, points: int, new_month: bool, bought: int, aps: int | None
) -> None:
    if run.sheet("actor") and not area:
        raise ToolError("Choose the Area to raise.")
    most, bought = run.numbers_of("prime-ap-costs")["monthly_limit"], 0 if new_month else bought
    if bought + points > most:
        raise ToolError(f"An Area gains at most {most} a month, and this one has had {bought}.")
    if new_month:
        run.change("remove", "actor.raised", None)
    run.change("gain", ("actor", "steep", area), points)
    run.change("set", ("actor", "raised", f"{area} this month"), bought + points)
    _pay(run, f"{short_link(area or 'STEEP')} +{points}", "per_steep", points, aps)


def raise_trait(run: Run, *, trait: str, points: int, aps: int | None) -> None:
    run.change("gain", f"actor.{trait}", points)
    _pay(run, f"{trait.title()} +{points}", "per_trait", points, aps)


def learn_area(run: Run, *, area: Record, aps: int | None) -> None:
    sheet, steep = run.sheet("actor"), run.numbers_of("prime-ap-costs")["new_steep"]
    name = short_link(area.name)
    if held := [one for one in areas_on(run, sheet) if one.id == area.id] if sheet else []:
        if area.id != LANGUAGE:
            raise ToolError(f"The sheet has {name} already.")
        name = f"{name} ({len(held) + 1})"
    run.change("add", "actor.steep", {"name": name}, value=steep)
    if castings := castings_of(run, [area]):
        run.change("add", "actor.castings", castings)
    _pay(run, f"{short_link(area)} at {steep}", "per_area", 1, aps)
