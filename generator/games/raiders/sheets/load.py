"""What follows from a sheet's gear, body and circles."""

from rulebinder.core import Record, Run

from ..play.damage import stat_block
from .strain import score_of


def protection(run: Run, sheet: Record) -> int:
    # Armor of the player's own says nothing of what it covers.
    body = [one for one in sheet["armor_worn"] if "torso" in (one["covers"] or ["torso"])]
    worn = max((one["points"] or 0 for one in body), default=0)
    run.step(f"{sheet['armor']} of its own, {worn} on the torso, {sheet['sundered']} worn away.")
    return int(max(0, sheet["armor"] + worn - sheet["sundered"]))


def carried(run: Run, sheet: Record) -> int:
    things = [(one, 1) for one in (*sheet["weapons_carried"], *sheet["armor_worn"])]
    things += [(one, one["quantity"]) for one in sheet["gear"]]
    known = [(one["enc"], count) for one, count in things if not one.is_gap("enc")]
    small = sum(count for enc, count in known if not enc)
    each = run.numbers_of("speed-and-load")["small_items_per_enc"]
    run.step(f"Every {each} things with no Enc count as 1, and there are {small}.")
    return int(sum(enc * count for enc, count in known if enc) + small // each)


def top_speed(run: Run, sheet: Record) -> int | None:
    given = {name.lower(): score_of(run, sheet, name) for name in ("Athletics", "Evade")}
    given |= {"str": sheet["str"], "siz": sheet["siz"]}
    if not all(given.values()):
        return None
    load = sheet["enc"] if sheet["counts_enc"] else 0
    return int(run.tool("speed-and-load", enc=load, **given)["top_speed"])


def circle_points(run: Run, sheet: Record) -> dict[str, int]:
    circles = filter(None, [sheet["circle"], *sheet["other_circles"]])
    return {circle.name: sheet["cha"] or 0 for circle in circles}


def location_table(sheet: Record) -> str:
    creature = sheet.get("creature")
    return f"{stat_block(creature).id if creature else 'humanoid'}-hit-locations"


def location_points(run: Run, sheet: Record) -> dict[str, int]:
    """A creature's printed points move with its Wound rating, and a person's follow from it."""
    if sheet["wound"] is None:
        return {}
    rows, base = run.rows(location_table(sheet)), sheet["wound"]
    if len(rows) == 1:
        return {rows[0].name: sheet["hit_points"]}
    if creature := sheet.get("creature"):
        printed = stat_block(creature)["hit_points"]
        base -= run.value_of("derived-attributes", "wound", hit_points=printed)
    return {row.name: max(1, base + row["hit_points"]) for row in rows}
