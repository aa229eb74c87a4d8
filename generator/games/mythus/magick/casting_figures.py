"""A Casting's cost, time, reach and dice at one caster's STEEP."""

import re

from rulebinder.core import Record, Run, ToolError, slugify

MEASURES = ("time", "area", "distance")
SINGULARS = {"feet": "foot", "dice": "die", "inches": "inch", "radius": "radius"}


def work_out(
    run: Run, *, casting: Record, steep: int, extras: int | None, full_practitioner: bool
) -> None:
    if casting["cost"] is None:
        raise ToolError(f"{casting.name} has no Base Heka Cost, and none is listed for its Grade.")
    names = {"steep": steep, "full": full_practitioner}
    extra = extras_bought(run, casting, extras, names)
    extra_heka = extra * (casting["extra_cost"] or 0)
    heka = casting["cost"] + extra_heka
    run.step(f"{casting} is Grade {casting['grade']}, with a base cost of {casting['cost']}.")
    if extra:
        run.step(f"{extra} × {casting['extra_buys']} costs {extra_heka} more.")

    worked: dict[str, str] = {}
    for figure in casting["figures"] or ():
        # A figure may be listed twice, with dice due in only one.
        text = _figure(run, figure, {**names, "extra": extra})
        worked[figure["what"]] = text or worked.get(figure["what"], "nothing at this STEEP")
    run.show("heka", heka)
    if casting["other_cost"]:
        run.show("also", casting["other_cost"])
    if casting["materia"]:
        run.show("materia", casting["materia"], unit="BUCs")
    run.show("takes", casting["activation"])
    printed = {measure.title(): casting[measure] for measure in MEASURES if casting[measure]}
    for what, text in (printed | worked).items():
        run.show(slugify(what).replace("-", "_"), text, label=what)
    cost = f"{heka} Heka" + (f", plus {casting['other_cost']}" if casting["other_cost"] else "")
    run.say(" ".join([f"**{cost}.**", *(f"{what}: {text}." for what, text in worked.items())]))


def extras_bought(run: Run, casting: Record, wanted: int | None, names: dict[str, int]) -> int:
    if not casting["extra_cost"]:
        if wanted:
            raise ToolError(f"{casting.name} has no extras to buy. Leave Extras bought empty.")
        return 0
    # Only an extra that is the whole effect, such as a dart, must be bought.
    least: int = casting["extra_least"] or 0
    extra = least if wanted is None else wanted
    if extra < least:
        raise ToolError(f"{casting.name} needs at least {least} {casting['extra_buys']}.")
    limit = casting["extra_limit"]
    if casting["extra_most"]:
        limit = run.formula(casting["extra_most"], names)
        if extra > limit:
            raise ToolError(f"Buy fewer extras: {casting.name} allows {limit} at most here.")
    offer = f"Each {casting['extra_buys']} costs {casting['extra_cost']} Heka"
    run.show("extras", offer if limit is None else f"{offer}. Limit: {limit}")
    return extra


def throw_of(run: Run, casting: Record, names: dict[str, int]) -> str:
    """The dice of its damage or healing. Empty where none are due."""
    throws = (_throw(run, figure, names) for figure in casting["figures"] or () if figure["dice"])
    return next(filter(None, throws), "")


def _throw(run: Run, figure: Record, names: dict[str, int]) -> str:
    amount = run.formula(figure["amount"], names) if figure["amount"] else 0
    times = run.formula(figure["times"], names) if figure["times"] else 1
    return _multiplied(figure["dice"], times) + (f"+{amount}" if amount else "") if times else ""


def _figure(run: Run, figure: Record, names: dict[str, int]) -> str:
    """Such as "4d6+8 Piercing". Empty where no dice are due."""
    amount = run.formula(figure["amount"], names) if figure["amount"] else 0
    value = _throw(run, figure, names) if figure["dice"] else str(amount)
    if not value:
        return ""
    unit = figure["unit"] or ""
    feet = run.numbers.get(f"feet_in_{unit.partition(' ')[0]}")
    if value == "1":
        unit = " ".join(SINGULARS.get(word, word.removesuffix("s")) for word in unit.split())
    if feet and amount:
        unit += f" ({float(amount * feet):,.10g} feet)"
    return value + unit if unit == "%" else f"{value} {unit}".strip()


def _multiplied(dice: str, times: int) -> str:
    """That many throws of dice such as 1d6+2: the count and the bonus both grow."""
    return re.sub(r"^\d+|(?<=\+)\d+", lambda number: str(int(number[0]) * times), dice)
