"""From damage dice to points taken: Strike Location, armor and stunning."""

from dataclasses import dataclass

from rulebinder.core import Record, Run, ToolError, odds, slugify

from ..plurals import counted
from .wounds import wound


@dataclass(frozen=True)
class Blow:
    dice: str
    damage_type: str
    bonus: int = 0
    negates: int = 0
    armor_times: int = 1


@dataclass(frozen=True)
class Target:
    """None stands for a figure that nobody gave."""

    armor: Record | None
    armor_points: list[int]
    physical: int | None
    wounds: int
    pncap: int | None

    def __post_init__(self) -> None:
        if len(self.armor_points) not in (0, 1, 4):
            raise ToolError(
                "Give one armor figure, or four: Ultra-Vital, Super-Vital, Vital, Non-Vital."
            )

    @property
    def is_bare(self) -> bool:
        if self.armor_points:
            return not any(self.armor_points)
        return self.armor is not None and not self.armor["unified"]

    def protection(self, damage_type: str, place: int) -> int | None:
        if self.armor_points:
            return self.armor_points[min(place, len(self.armor_points) - 1)]
        if self.armor is None:
            return None
        # Only magickal armor stops an Impact, and that is given as points.
        return 0 if damage_type == "impact" else int(self.armor[damage_type])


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


def stun(run: Run, points: int, pncap: int | None) -> tuple[int, list[str]]:
    """The real damage in Stun points that passed armor, and any knockout in words."""
    percent = run.numbers_of("lethal-attack")["stun_percent"]
    run.step(f"Only {percent}% of the {points} Stun points is real damage.")
    effects = []
    if pncap is None:
        effects.append(f"{points} Stun points to set against PNCap")
    elif turns := run.show("knocked_out", max(0, points - pncap), unit="BTs"):
        effects.append(f"knocked out for {counted(turns, 'BTs')}")
    return points * percent // 100, effects


def land(run: Run, blow: Blow, strength: str, area: Record, target: Target) -> str:
    """Deals a blow that has hit, and returns its effect in words."""
    rolled = max(0, damage_roll(run, blow.dice, strength) + blow.bonus)
    gross = rolled * area["multiplier"]
    run.step(f"{area['area']}: damage {rolled} times {area['multiplier']} is {gross}.")
    run.show("area", area["area"], label="Strike Location")
    run.show("gross", gross, label="Before armor")
    place = [row.id for row in run.rows("strike-location")].index(area.id)
    armor = target.protection(blow.damage_type, place)
    if armor is None:
        if blow.damage_type != "stunning":
            offer_wound(run, gross, before_armor=True)
        return f"{area['area']}, **{gross}** {_before_armor(blow)}"
    armor *= blow.armor_times
    negated = min(blow.negates, max(0, armor))
    if negated:
        run.step(f"The weapon negates {negated} points of armor.")
    taken = max(0, gross - armor + negated)
    if armor:
        run.step(f"Armor of {armor - negated} leaves {taken}.")
    effects: list[str] = []
    if blow.damage_type == "stunning":
        taken, effects = stun(run, taken, target.pncap)
    run.show("taken", taken, label="Damage taken")
    if target.physical is not None:
        effects += wound(run, target.physical, target.wounds, taken)
    else:
        offer_wound(run, taken)
    return "; ".join([f"{area['area']}, **{taken}** damage", *effects])


def offer_wound(run: Run, damage: int, *, before_armor: bool = False) -> None:
    if damage:
        label = "Take off armor, and check the wound" if before_armor else "Check the wound"
        run.offer(label, "wound-check", damage=damage)


def _before_armor(blow: Blow) -> str:
    armor = "magickal armor" if blow.damage_type == "impact" else "armor"
    words = f"{blow.damage_type.title()} damage before {armor}"
    if blow.armor_times != 1:
        words += f", which counts {blow.armor_times} times"
    return f"{words}, of which it negates {blow.negates}" if blow.negates else words
