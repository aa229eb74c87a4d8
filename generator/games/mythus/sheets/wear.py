"""Wear on a sheet's armor and weapons."""

from rulebinder.core import Record, Run, slugify

USUAL_QUALITY = "Average"


def sound_pieces(run: Run, sheet: Record) -> list[Record]:
    if sheet["ruined"]:
        return []
    lasts = sheet["armor_lasts"]
    pieces = [one for one in sheet["armor_pieces"] if one.entry]
    return [one for one in pieces if not sheet["by_piece"] or (one["hits"] or 0) < lasts]


def wear_armor(run: Run, role: str, damage_type: str, area: Record | None = None) -> None:
    """Marks a hit that got through. One with no Strike Location wears every piece."""
    if not (sheet := run.sheet(role)):
        return
    if not sheet["by_piece"]:
        run.change("lose", f"{role}.armor_wear", 1)
        return
    for piece in sheet["sound_pieces"]:
        if (not area or slugify(area["area"]) in piece["covers"]) and (piece[damage_type] or 0) > 0:
            path = (role, "armor_pieces", piece["key"], "hits")
            run.change("set", path, (piece["hits"] or 0) + 1)


def is_broken(weapon: Record) -> bool:
    return bool(weapon["strength"] == 0)


def durability(run: Run, sheet: Record) -> dict[str, dict[str, int | None]]:
    """Each weapon's two numbers now. One that our copy lacks is left for the clash to ask."""
    row, found = run.lookup("weapon-durability", USUAL_QUALITY), {}
    for weapon in sheet["weapons"]:
        is_plain = weapon.entry and not any(map(weapon.is_gap, ("composition", "sub_area")))
        material = weapon["composition"] if is_plain and weapon["sub_area"] != "Shield" else None
        usual = row[material].split("/") if material and not row.is_gap(material) else ()
        numbers = dict(zip(("chance", "strength"), map(int, usual), strict=False))
        found[weapon["key"]] = {
            name: numbers.get(name) if weapon[name] is None else weapon[name]
            for name in ("chance", "strength")
        }
    return found
