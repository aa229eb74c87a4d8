"""What a fighter's skills make of a weapon."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulebinder.core import Line, Record, Run, slugify

HAND, MISSILE = "combat-hand-weapons", "combat-hand-weapons-missile"
MARTIAL = {
    "hand-to-hand-lethal": "combat-hand-to-hand-lethal",
    "hand-to-hand-non-lethal": "combat-hand-to-hand-non-lethal",
}
PERCEPTIONS = ("perception-mental", "perception-physical")
FIGHTING_FIGURES = {
    "sub_area": "Sub-Area",
    "weapon_points": "Weapon Points",
    "speed": "Speed Factor",
    "damage": "damage",
    "damage_type": "damage type",
    "negates": "armor negated",
}


class Training(NamedTuple):
    """`steeps` and `sub_areas` go by the Area's id. An Area that lists none has them all."""

    scores: Mapping[str, int]
    steeps: Mapping[str, int]
    sub_areas: Mapping[str, Sequence[str]]

    @property
    def senses(self) -> int:
        perception = max(self.steeps.get(area, 0) for area in PERCEPTIONS)
        return int(perception + self.scores.get("PNPow", 0) + self.scores.get("PNSpd", 0))


def lost_figures(weapon: Record) -> list[str]:
    return [label for field, label in FIGHTING_FIGURES.items() if weapon.is_gap(field)]


def area_for(weapon: Record) -> str:
    """The id of the K/S Area that wields it."""
    if weapon["use"] != "hand":
        return MISSILE
    return HAND if weapon.is_gap("sub_area") else MARTIAL.get(slugify(weapon["sub_area"]), HAND)


def is_covered(run: Run, weapon: Record, sub_areas: Sequence[str]) -> bool:
    if not sub_areas or area_for(weapon) not in (HAND, MISSILE):
        return True
    kind, column = slugify(weapon["sub_area"]), "hand" if weapon["use"] == "hand" else "missile"
    row = next((row for row in run.rows("weapon-sub-areas") if row.id == kind), None)
    needed = slugify(row[column] or "") if row else kind
    return needed in map(slugify, sub_areas)


def steep_with(run: Run, weapon: Record, training: Training) -> int:
    """The Area's whole STEEP while the weapon's Sub-Area is a gap, which the attack then asks."""
    area = area_for(weapon)
    steep = training.steeps.get(area, 0)
    if weapon.is_gap("sub_area") or is_covered(run, weapon, training.sub_areas.get(area, ())):
        return steep
    return without_sub_area(steep)


def without_sub_area(steep: int) -> int:
    return steep // 2


def while_dazed(bac: int) -> int:
    return bac // 2


def attack_inputs(run: Run, weapon: Record, training: Training) -> dict[str, object]:
    """Those of `lethal-attack` that describe the attacker."""
    steep = steep_with(run, weapon, training)
    inputs: dict[str, object] = {"weapon": weapon.id, "steep": steep}
    if pmpow := int(training.scores.get("PMPow", 0)):
        inputs["pmpow"] = pmpow
    inputs["senses"] = training.senses if steep else 0
    if weapon.is_gap("sub_area") and (known := training.sub_areas.get(area_for(weapon))):
        inputs["sub_areas"] = list(known)
    return inputs


def in_words(weapon: Record, bonus: int | str = 0) -> str:
    """Its damage and Speed Factor, or else what our copy lacks."""
    if lost := lost_figures(weapon):
        return f"Not in our copy: {', '.join(lost)} (p. {weapon.entry and weapon.entry.page})."
    kind = weapon["damage_type"].label
    added = f"+{bonus}".replace("+-", "-") if bonus else ""
    return f"{weapon['damage']}{added} {kind}, SF {weapon['speed']}."


def weapon_line(run: Run, weapon: Record, training: Training, bonus: int | None = None) -> Line:
    inputs = attack_inputs(run, weapon, training)
    steep = inputs.pop("steep")
    if bonus is not None:
        inputs["printed_bonus"] = bonus
    return Line(weapon, steep, f"STEEP. {in_words(weapon, bonus or 0)}", "lethal-attack", inputs)
