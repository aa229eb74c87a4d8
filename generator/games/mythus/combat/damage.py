"""From damage dice to points taken: Strike Location, armor and stunning."""

from dataclasses import dataclass

from rulebinder.core import Record, Run, ToolError, odds, slugify

from ..creatures.defenses import is_immune, natural_armor, slight_damage, worst_place
from ..creatures.scores import figure
from ..plurals import counted
from ..sheets.marks import afflict, harm
from ..sheets.wear import wear_armor
from .armor import points_at
from .wounds import Body, wound


@dataclass(frozen=True)
class Blow:
    dice: str
    damage_type: str
    bonus: int = 0
    negates: int = 0
    armor_times: int = 1
    potent: bool = False
    susceptible: int = 1
    weapon: str = ""


@dataclass(frozen=True)
class Target:
    """None stands for a figure that nobody gave."""

    armor: Record | None
    armor_points: list[int]
    pieces: list[Record]
    bronze: bool
    creature: Record | None
    magick_armor: int
    heka_armor: int
    body: Body | None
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
        covered = self.pieces or (self.creature and figure(self.creature, "armor"))
        return not covered and self.armor is not None and not self.armor["unified"]

    def worn(self, run: Run, damage_type: str, place: int) -> int | None:
        if self.armor_points:
            return self.armor_points[min(place, len(self.armor_points) - 1)]
        if not (self.armor or self.pieces or self.creature):
            return None
        # Only magickal armor stops an Impact.
        if damage_type == "impact":
            return 0
        if self.pieces:
            return points_at(run, self.pieces, damage_type, place, bronze=self.bronze)
        return int(self.armor[damage_type]) if self.armor else 0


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
    creature, areas = target.creature, run.rows("strike-location")
    if creature and is_immune(creature, blow.damage_type, potent=blow.potent):
        run.show("taken", 0, label="Damage taken")
        return f"{creature} is Invulnerable to it"
    place = max(
        [row.id for row in areas].index(area.id), worst_place(run, creature) if creature else 0
    )
    area = areas[place]
    gross = gross_damage(run, blow, strength, area, creature)
    run.show("area", area["area"], label="Strike Location")
    run.show("gross", gross, label="Before armor")
    worn = target.worn(run, blow.damage_type, place)
    if worn is None:
        if blow.damage_type != "stunning":
            offer_wound(run, gross, before_armor=True)
        return f"{area['area']}, **{gross}** {_before_armor(blow)}"
    if absorbed := min(target.heka_armor, gross):
        run.step(f"Heka armor takes {absorbed}.")
    natural = natural_armor(creature, blow.damage_type, place) if creature else 0
    taken = past_armor(run, blow, gross - absorbed, worn + natural, target.magick_armor)
    if taken and worn > 0:
        wear_armor(run, "defender", blow.damage_type, area)
    return "; ".join(_suffer(run, blow, taken, absorbed, area, target))


def gross_damage(
    run: Run, blow: Blow, strength: str, area: Record, creature: Record | None = None
) -> int:
    """What a hit on this Strike Location does before armor."""
    rolled = slight_damage(run, creature, blow.damage_type, blow.dice) if creature else None
    if rolled is None:
        rolled = max(0, damage_roll(run, blow.dice, strength) + blow.bonus)
    gross: int = rolled * area["multiplier"]
    run.step(f"{area['area']}: damage {rolled} times {area['multiplier']} is {gross}.")
    return gross


def past_armor(run: Run, blow: Blow, points: int, armor: int, magick_armor: int = 0) -> int:
    armor *= blow.armor_times
    if negated := min(blow.negates, max(0, armor)):
        run.step(f"The weapon negates {negated} points of armor.")
    armor += magick_armor
    taken = max(0, points - armor + negated)
    if armor:
        run.step(f"Armor of {armor - negated} leaves {taken}.")
    return taken


def damage_taken(run: Run, blow: Blow, taken: int, pncap: int | None) -> tuple[int, list[str]]:
    """The real damage in the points that passed armor, and any knockout in words."""
    effects: list[str] = []
    if blow.damage_type == "stunning":
        taken, effects = stun(run, taken, pncap)
    if blow.susceptible > 1:
        run.step(f"Its Susceptibility multiplies the {taken} by {blow.susceptible}.")
        taken *= blow.susceptible
    return run.show("taken", taken, label="Damage taken"), effects


def _suffer(
    run: Run, blow: Blow, points: int, absorbed: int, area: Record, target: Target
) -> list[str]:
    taken, effects = damage_taken(run, blow, points, target.pncap)
    afflict(run, "defender", "unconscious", run.values.get("knocked_out", 0), "BTs")
    harm(run, "defender", "physical", taken, absorbed)
    if target.body:
        effects += wound(run, target.body, taken)
    else:
        offer_wound(run, taken)
    return [f"{area['area']}, **{taken}** damage", *effects]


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


def mean_armor(run: Run, target: Target, damage_type: str) -> tuple[int, int]:
    """What is worn and what is natural, each averaged over the Strike Locations."""
    places, creature = range(len(run.rows("strike-location"))), target.creature
    worn = sum(target.worn(run, damage_type, place) or 0 for place in places)
    natural = sum(natural_armor(creature, damage_type, place) for place in places if creature)
    return int(worn / len(places)), int(natural / len(places))
