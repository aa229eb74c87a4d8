"""Rest, First Aid and Shock."""

import re
from fractions import Fraction

from rulebinder.core import Record, Run, ToolError

from ..magick.heka_supply import MOST_AREAS, after_an_hour
from ..magick.sources import ADDED_POOLS
from ..personas.statistics import ATTRIBUTES
from .lasting import lose_attributes
from .marks import afflict, refuse_the_dead, spend_joss
from .scores import attributes_of

SORTS = ("physical", "mental", "spiritual")
SHOCK = ("shock-untreated", "shock-treated")


def heal(run: Run, role: str, sort: str, points: int | Fraction) -> None:
    """Physical Dazing outlasts the Wound Level, so the sheet has to remember it."""
    sheet = run.sheet(role)
    if not (sheet and points and sheet[f"{sort}_damage"]):
        return
    run.change("gain", f"{role}.{sort}_damage", points)
    if sort == "physical" and sheet["wounded"]:
        lasts = sheet["physical_damage"]["lost"] - points > sheet["recovery_level"]
        run.change("add" if lasts else "remove", f"{role}.conditions", "dazed-by-wounds")


def healing_quirks(run: Run, sheet: Record) -> list[Record]:
    return [quirk for quirk in sheet["quirks"] if quirk["heals_faster"]]


def rest(
    run: Run,
    *,
    hours: int,
    method: Record,
    meditates: bool,
    treated: bool,
    damage: list[int | Fraction],
    categories: list[int],
    quirks: list[Record],
    spent: dict[str, int],
    per_point: dict[str, int],
) -> None:
    if len(damage) != len(SORTS) or len(categories) != len(SORTS) or min(damage) < 0:
        raise ToolError("Give three figures of 0 or more each: Physical, Mental and Spiritual.")
    refuse_the_dead(run, "actor")
    sheet, effects = run.sheet("actor"), []
    for sort, taken, category in zip(SORTS, damage, categories, strict=True):
        if not taken:
            continue
        if sheet and sheet[f"{sort}_damage"] and sheet[f"{sort}_damage"]["left"] <= 0:
            effects.append(f"{sort.title()} damage has reached the TRAIT, and no rest heals it")
            continue
        period = run.numbers["physical_hours" if sort == "physical" else "other_hours"]
        least = run.rows("healing-rates")[0].low or 0
        rate = run.lookup("healing-rates", max(category, least))[
            "prime" if treated else "secondary"
        ]
        rate *= 2 if any(quirk["heals_faster"] == sort for quirk in quirks) else 1
        run.step(f"{sort.title()} damage heals {float(rate):g} in each whole {period} hours.")
        healed = run.show(sort, min(taken, hours // period * rate), label=f"{sort.title()} healed")
        heal(run, "actor", sort, healed)
        effects.append(f"**{float(healed):g}** {sort.title()} damage healed")
    if spent:
        regained = _heka_regained(run, hours, method, meditates, spent, per_point)
        for name, heka in regained.items():
            run.change("gain", ("actor", "heka", name), heka)
        total = run.show("heka", sum(regained.values()), label="Heka regained")
        effects.append(f"**{total}** Heka regained")
    if sheet:
        _wear_off(run, sheet, hours)
    run.say("; ".join(effects) or "Nothing to heal or regain")


def _heka_regained(
    run: Run,
    hours: int,
    method: Record,
    meditates: bool,
    spent: dict[str, int],
    per_point: dict[str, int],
) -> dict[str, int]:
    if len(spent) > MOST_AREAS or min([*spent.values(), *per_point.values()]) < 0:
        raise ToolError(f"Give up to {MOST_AREAS} sources of Heka, with no figure below 0.")
    others = [
        *ADDED_POOLS.values(),
        *(((sheet := run.sheet("actor")) and sheet["other_heka"]) or ()),
    ]
    areas = [name for name in spent if name not in others]
    down = [-(-spent[name] // (per_point.get(name) or 1)) for name in areas]
    for _ in range(hours):
        if any(down):
            down = after_an_hour(down, method)
    regained = {
        name: max(0, spent[name] - points * (per_point.get(name) or 1))
        for name, points in zip(areas, down, strict=True)
    }
    way = "meditation" if "prayer" in method.id else method.id
    for rank, name in ADDED_POOLS.items():
        if rank == "day":
            is_back = hours >= run.numbers["reserve_hours"]
        else:
            row = run.lookup("act-heka-regeneration", rank)
            had = {way: hours} | ({"meditation": 1} if meditates and way != "meditation" else {})
            is_back = any(row.get(means) and time >= row[means] for means, time in had.items())
        if name in spent:
            regained[name] = spent[name] if is_back else 0
    for name, heka in regained.items():
        run.step(f"{name}: {heka} of {spent[name]} Heka comes back.")
    return {name: heka for name, heka in regained.items() if heka}


def _wear_off(run: Run, sheet: Record, hours: int) -> None:
    # No Casting's armor lasts an hour.
    for sort in SORTS:
        if sheet[f"{sort}_damage"] and sheet[f"{sort}_damage"]["temporary"]:
            run.change("set", f"actor.{sort}_damage.temporary", 0)
    if sheet["heka_armor"]:
        run.change("set", "actor.heka_armor", 0)
    for condition in sheet["conditions"]:
        left = condition["hours"]
        bed_rest = condition.id in SHOCK and hours >= run.numbers["physical_hours"]
        if condition.id == SHOCK[0]:
            run.step("Shock still needs First Aid, or a [[tools/shock-roll|Shock Roll]].")
        elif bed_rest or condition["rounds"] or (left is not None and left <= hours):
            run.change("remove", ("actor", "conditions", condition["key"]), None)
        elif left is not None:
            path = ("actor", "conditions", condition["key"])
            run.change("set", (*path, "hours"), left - hours)
            run.change("set", (*path, "lasts"), f"{float(left - hours):.3g} more hours")


def first_aid(run: Run, *, steep: int, difficulty: Record, aim: str, dazed: bool) -> None:
    role = "patient" if run.sheet("patient") else "actor"
    refuse_the_dead(run, role)
    untrained = {"training": "unknown-area"} if not steep else {}
    result = run.tool("ks-roll", steep=steep, difficulty=difficulty, dazed=dazed, **untrained)[
        "outcome"
    ]
    run.outcome(result.replace("-", " ").title(), final=True)
    sheet = run.sheet(role)
    shock = [one for one in sheet["conditions"] if one.id in SHOCK] if sheet else []
    if "success" not in result:
        if result == "special-failure" and aim == "treat-shock" and shock:
            worse = run.lookup("shock-modifications", "Special Failure at First Aid")["modifier"]
            run.change("gain", (role, "conditions", shock[0]["key"], "modifier"), worse)
        run.say("It doesn't help.")
    elif aim == "treat-shock":
        if shock:
            run.change("remove", f"{role}.conditions", SHOCK[0])
            run.change("add", f"{role}.conditions", SHOCK[1], modifier=shock[0]["modifier"])
        run.say("Shock is held off for a day.")
    else:
        healed = run.roll(run.numbers["heals"], "Healing") * (
            2 if result == "special-success" else 1
        )
        heal(run, role, "physical", run.show("healed", healed))
        run.say(f"**{healed}** Physical damage healed")


def shock_roll(run: Run, *, modifier: int, pmcap: int, joss: int) -> None:
    spend_joss(run, "actor", joss)
    eased = joss * run.lookup("shock-modifications", "Each Joss Factor spent first")["modifier"]
    total = run.show("total", run.roll("d%") - pmcap + modifier + eased)
    run.step(f"Less PMCap {pmcap}, with modifiers of {modifier + eased:+}, that is {total}.")
    effect = run.show("effect", run.lookup("shock", total)["result"])
    bands = {"Dies": "death", "Coma": "coma", "Out for weeks": "weeks"}
    reached = [words for words, band in bands.items() if total >= run.numbers[band]]
    run.outcome(reached[0] if reached else "Out for hours", final=True)
    run.say(f"{total}: {effect}")
    if not (sheet := run.sheet("actor")):
        return
    run.change("remove", "actor.conditions", SHOCK[0])
    if total >= run.numbers["death"]:
        run.change("add", "actor.conditions", "killed")
        return
    run.change("add", "actor.conditions", SHOCK[1], modifier=modifier)
    # The table's own words are read, so that an overlay of a row reaches the sheet too.
    if lasts := re.search(r"(\d+d\d+) (hours|weeks|months)", effect):
        already = sum(one["hours"] or 0 for one in sheet["conditions"] if one.id == "unconscious")
        count = run.roll(lasts[1], lasts[2].title())
        afflict(run, "actor", "unconscious", count + int(already) * (lasts[2] == "hours"), lasts[2])
    if loss := re.search(r"ATTRIBUTE loses (\d+)\b", effect):
        names = [name for name in ATTRIBUTES if name in attributes_of(sheet)]
        lose_attributes(run, "actor", dict.fromkeys(names, int(loss[1])))
