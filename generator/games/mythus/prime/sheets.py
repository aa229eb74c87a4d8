"""What a Prime sheet works out from its facts."""

from fractions import Fraction
from typing import Any

from rulebinder.core import Line, Record, Run, ToolError, slugify

from .areas import find_area, heka_of, short_link

WEAPON_AREAS = {
    "body": "combat-hand-to-hand-non-lethal-prime",
    "hand": "combat-hand-weapons-prime",
    "missile": "combat-hand-weapons-missile-prime",
}


def item_of(sheet: Record, field: str, key: str | None) -> Record | None:
    return next((item for item in sheet[field] if item["key"] == key), None)


def areas_on(run: Run, sheet: Record) -> dict[Record, int]:
    """An Area that the player made up gives nothing here, and is still rolled from its line."""
    areas = {}
    for name, steep in sheet["steep"].items():
        try:
            areas[name if isinstance(name, Record) else find_area(run, name)] = steep or 0
        except ToolError:
            continue
    return areas


def area_steep(run: Run, sheet: Record) -> dict[str, int]:
    return {area.id.removesuffix("-prime"): steep for area, steep in areas_on(run, sheet).items()}


def heka_points(run: Run, sheet: Record) -> int:
    return heka_of(run, sheet["vocation"], areas_on(run, sheet))


def casting_steep(run: Run, sheet: Record) -> dict[str, int]:
    areas = {one["key"]: one["ks_area"].id for one in sheet["castings"] if one["ks_area"]}
    held = sheet["area_steep"]
    return {key: held[area] for key, area in areas.items() if area in held}


def healing_dice(run: Run, sheet: Record) -> dict[str, str]:
    healing = (one for one in sheet["castings"] if one["does"] == "healing" and one["dice"])
    return {one["key"]: one["dice"] for one in healing if one["sort"] in (None, "physical")}


def treatments(run: Run, sheet: Record) -> dict[str, int]:
    """What each is rolled against: its STEEP, or without the Area its TRAIT."""
    return {
        area: sheet["area_steep"].get(area, sheet[find_area(run, area)["trait"]])
        for area in ("first-aid", "herbalism")
    }


def rate_of(weapon: Record) -> int | Fraction:
    """A rate that is lost or left out is the book's usual one attack."""
    rate: int | Fraction = 1 if weapon.is_gap("attacks") else weapon["attacks"] or 1
    return rate


def attack_rate(run: Run, sheet: Record) -> int | Fraction:
    """A slow weapon leaves a CT to reload in, so nobody has less than one action."""
    weapons, held = sheet["weapons"], sheet["wielding"]
    if held:
        weapons = [weapon for weapon in weapons if weapon.id == held.id] or [held]
    return max(1, rate_of(weapons[0])) if weapons else 1


def attacks(run: Run, sheet: Record) -> list[Line]:
    harmful = [one for one in sheet["castings"] if one["does"] == "damage"]
    return [
        *(_weapon_line(sheet, weapon) for weapon in sheet["weapons"]),
        *(_casting_line(one, "prime-casting-attack") for one in harmful),
    ]


def _weapon_line(sheet: Record, weapon: Record) -> Line:
    inputs: dict[str, object] = {"which": weapon["key"]}
    if weapon["unloaded"]:
        return Line(short_link(weapon), None, "empty: tap to reload", "prime-reload", inputs)
    if weapon.entry:
        inputs["weapon"] = weapon
    elif weapon["damage"]:
        inputs["damage_dice"] = weapon["damage"]
    notes = ["damage not in our copy" if weapon.is_gap("damage") else weapon["damage"]]
    steep = weapon["steep"]
    if steep is None:
        area = WEAPON_AREAS[weapon["type"] or "hand"]
        steep = sheet["area_steep"].get(area.removesuffix("-prime"))
    if steep is None:
        steep, inputs["unskilled"] = sheet["physical"], True
        notes.append("unskilled, so against P")
    if any(power.id == "never-misses-prime" for power in sheet["powers"]):
        inputs["unerring"] = weapon is sheet["weapons"][0]
    if weapon["shots"] is not None:
        notes.append(f"{weapon['shots']} left")
    score = None if steep is None else steep + (weapon["bonus"] or 0)
    return Line(short_link(weapon), score, "; ".join(filter(None, notes)), "prime-attack", inputs)


def for_others(run: Run, sheet: Record) -> list[Line]:
    helpful = [one for one in sheet["castings"] if one["does"] in ("healing", "armor")]
    return [_casting_line(one, "prime-cast-on") for one in helpful]


def _casting_line(casting: Record, tool: str) -> Line:
    note = "" if casting["cost"] is None else f"{casting['cost']} Heka"
    return Line(casting, None, note, tool, {"which": casting["key"]})


def from_op(run: Run, entry: Record) -> dict[str, Any]:
    listed = {slugify(short_link(one.name)): one.id for one in run.entries("prime-weapons")}

    def carried(weapon: Record) -> dict[str, Any]:
        known = listed.get(slugify(weapon["name"]))
        facts = {name: weapon[name] for name in ("steep", "attacks", "damage", "bonus")}
        return facts | ({"item": known} if known else {"name": weapon["name"]})

    weapons = [carried(weapon) for weapon in entry["weapons"] or ()]
    return {"name": short_link(entry.name), "weapons": weapons}
