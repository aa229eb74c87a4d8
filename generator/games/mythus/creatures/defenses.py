"""What a stat block sets against a blow."""

import re

from rulebinder.core import Record, Run, slugify

from .scores import figure

PLACES = ("ultra", "super", "vital", "non_vital")
WEAPON_TYPES = ("cutting", "piercing", "blunt", "impact", "stunning")


def is_immune(creature: Record, damage_type: str, *, potent: bool) -> bool:
    immune = figure(creature, "invulnerabilities") or ()
    ordinary = "ordinary-weapons" if damage_type in WEAPON_TYPES else f"ordinary-{damage_type}"
    return damage_type in immune or (ordinary in immune and not potent)


def worst_place(run: Run, creature: Record) -> int:
    """The first row of Strike Location that it has."""
    names = [slugify(area["area"]) for area in run.rows("strike-location")]
    return names.index(creature["worst_location"] or names[0])


def natural_armor(creature: Record, damage_type: str, place: int) -> int:
    rows = [row for row in figure(creature, "armor") or () if damage_type in row["against"]]
    return sum(row[PLACES[place]] or 0 for row in rows)


def slight_damage(run: Run, creature: Record, damage_type: str, dice: str) -> int | None:
    """What the dice do to one, such as a skeleton, that points hardly harm."""
    if damage_type != "piercing" or not creature["piercing_per_die"]:
        return None
    run.step(f"Piercing does it only {creature['piercing_per_die']} a die.")
    return int(creature["piercing_per_die"] * max(1, dice_in(dice)))


def dice_in(dice: str) -> int:
    return sum(int(count or 1) for count in re.findall(r"(\d*)d", str(dice).lower()))
