"""From damage dice to points taken: Strike Location, armor and stunning."""

from dataclasses import dataclass

from rulebinder.core import Record, Run, ToolError, odds, slugify

from .combat_wounds import wound
from .plurals import counted


@dataclass(frozen=True)
class Blow:
    dice: str
    damage_type: str
    bonus: int = 0
    negates: int = 0
    armor_times: int = 1


@dataclass(frozen=True)
class Target:
    armor: Record
    armor_points: list[int]
    physical: int
    wounds: int
    pncap: int

    def __post_init__(self) -> None:
        if len(self.armor_points) not in (0, 1, 4):
            raise ToolError(
                "Give one armor figure, or four: Ultra-Vital, Super-Vital, Vital, Non-Vital."
            )

    @property
    def armored(self) -> bool:
        return any(self.armor_points) if self.armor_points else self.armor["unified"] > 0

    def protection(self, damage_type: str, place: int) -> int:
        if self.armor_points:
            return self.armor_points[min(place, len(self.armor_points) - 1)]
        return int(self.armor[damage_type])


def damage_roll(run: Run, dice: str, strength: str) -> int:
    if strength == "special":
        return max(odds(dice))
    if strength == "minimal":
        return min(odds(dice))
    return run.roll(dice, "Damage")


def locate(run: Run, location: str) -> Record | None:
    """The area struck, or None when a failed aim goes wide."""
    if location == "rolled":
        return run.draw("strike-location")
    if location == "failed-aim":
        total = run.roll("d%", "Strike Location") + run.numbers_of("lethal-attack")["failed_aim"]
        run.step(f"The failed aim makes it {total}.")
        return run.lookup("strike-location", total) if total <= 100 else None
    return next(row for row in run.rows("strike-location") if slugify(row["area"]) == location)


def stun(run: Run, points: int, pncap: int) -> tuple[int, list[str]]:
    """The real damage in Stun points that passed armor, and any knockout in words."""
    knocked_out = max(0, points - pncap)
    percent = run.numbers_of("lethal-attack")["stun_percent"]
    run.step(f"Only {percent}% of the {points} Stun points is real damage.")
    run.show("knocked_out", knocked_out, unit="BTs")
    effects = [f"knocked out for {counted(knocked_out, 'BTs')}"] if knocked_out else []
    return points * percent // 100, effects


def land(run: Run, blow: Blow, strength: str, area: Record, target: Target) -> str:
    """Deals a blow that has hit, and returns its effect in words."""
    rolled = max(0, damage_roll(run, blow.dice, strength) + blow.bonus)
    gross = rolled * area["multiplier"]
    run.step(f"{area['area']}: damage {rolled} times {area['multiplier']} is {gross}.")
    place = [row.id for row in run.rows("strike-location")].index(area.id)
    armor = target.protection(blow.damage_type, place) * blow.armor_times
    negated = min(blow.negates, max(0, armor))
    if negated:
        run.step(f"The weapon negates {negated} points of armor.")
    taken = max(0, gross - armor + negated)
    if armor:
        run.step(f"Armor of {armor - negated} leaves {taken}.")
    run.show("area", area["area"], label="Strike Location")
    run.show("gross", gross, label="Before armor")
    effects: list[str] = []
    if blow.damage_type == "stunning":
        taken, effects = stun(run, taken, target.pncap)
    run.show("taken", taken, label="Damage taken")
    effects += wound(run, target.physical, target.wounds, taken)
    return "; ".join([f"{area['area']}, **{taken}** damage", *effects])
