"""How distance and rate of fire bear on an attack."""

from fractions import Fraction

from rulebinder.core import Record, Run, ToolError, odds, slugify

LONG_GUNS = ("rifle", "machine-gun")
GUNS = ("handgun", "shotgun", *LONG_GUNS)


def at_close_quarters(run: Run, distance: Fraction) -> bool:
    return bool(distance * 3 <= run.numbers["close_quarters_feet"])


def is_ranged(run: Run, weapon: Record | None, distance: Fraction | None) -> bool:
    if weapon and weapon["category"] != "melee":
        return True
    return distance is not None and not at_close_quarters(run, distance)


def range_difficulty(run: Run, weapon: Record | None, distance: Fraction | None) -> str:
    if weapon is None or distance is None:
        return "Normal"
    if not weapon["range"]:
        raise ToolError(f"{weapon.name} has no range. Leave the distance empty for melee.")
    point_blank, half, band, *longer = run.rows("weapon-range-modifiers")
    if weapon["category"] == point_blank["only"] and at_close_quarters(run, distance):
        band = point_blank
    elif distance <= weapon["range"] * half["multiple"]:
        band = half
    for farther in longer:
        if distance >= weapon["range"] * farther["multiple"]:
            band = farther
    if band["only"] == "rifle" and weapon["category"] not in LONG_GUNS:
        raise ToolError(f"{distance} yards is out of range for {weapon.name}.")
    run.step(f"{band.name}: {band['difficulty']}.")
    return str(band["difficulty"])


def rate_of(run: Run, weapon: Record | None, rate: Record | None) -> Record:
    if weapon is None:
        return rate or run.lookup("rates-of-fire", "single")
    offered = weapon["rate"] or ["single"]
    rows = run.rows("rates-of-fire")
    listed = [row for row in rows if row.id in offered]
    allowed = [row for row in rows if row in listed or firing(row) in offered]
    if rate and rate not in allowed:
        names = " or ".join(row.name for row in allowed)
        raise ToolError(f"{weapon.name} has no {rate.name} rate. Choose {names}.")
    return rate or listed[0]


def firing(rate: Record) -> str:
    """Two shots are a short burst."""
    return "burst" if rate.id == "two-shots" else rate.id


def recoil_of(
    run: Run, rating: str, weapon: Record | None, damage: str | None, rate: Record
) -> Record:
    """The row of the optional Recoil Modifier table."""
    rows = {slugify(row["recoil"]): row for row in run.rows("recoil-modifier")}
    if rating in rows:
        return rows[rating]
    if weapon and weapon["far_range"]:
        damage = weapon["damage"]  # a shotgun kicks as hard however far its target is
    row = run.lookup("recoil-modifier", max(0, *odds(damage or "0")))
    category = weapon and weapon["category"]
    if category == "handgun" and firing(rate) == "burst" and row == rows["low"]:
        return rows["moderate"]
    if category in ("rifle", "shotgun") and rate.id == "single" and row == rows["high"]:
        return rows["moderate"]
    return row
