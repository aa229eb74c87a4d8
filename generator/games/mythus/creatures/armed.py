"""A weapon and armor for a creature whose kind goes armed."""

from collections.abc import Mapping
from functools import partial

from rulebinder.core import Line, Record, Run

from ..combat.arms import Training, area_for, in_words, lost_figures, weapon_line
from ..personas.outfit import choose_armor
from .defenses import dice_in
from .design import within
from .scores import cells, scheme_of


def arm(run: Run, creature: Record, scores: Mapping[str, int], edge: int) -> list[Line]:
    wields = creature["wields"]
    if not wields or not wields["one_of"]:
        return []
    usual = wields["one_of"]
    fitting = [one for one in usual if (one["min_pmpow"] or 0) <= scores["PMPow"]] or usual
    listed = [weapon for weapon in run.entries("weapons") if weapon["use"] != "ammunition"]
    weapon = run.pick("weapon", listed, partial(run.choose, fitting), group="Attack")
    if wields["armor"]:
        choose_armor(run, "wearing", wields["armor"], "Defense")
    if wields["bac"] and not lost_figures(weapon):
        return [printed_line(weapon, wields["bac"] + edge, wields["bonus"] or 0)]
    steeps = {
        area.id: steep for area, steep in cells(scheme_of(creature)["skills"]).items() if steep
    }
    area = area_for(weapon)
    if area not in steeps:
        soldierly = partial(within, run, run.lookup("op-steep-levels", "II")["primary"])
        steeps[area] = run.number("weapon_steep", soldierly, 0, label="Its STEEP", group="Attack")
    steeps[area] = max(0, steeps[area] + edge)
    bonus = printed_bonus(wields, weapon)
    return [weapon_line(run, weapon, Training(scores, steeps, {}), bonus)]


def printed_bonus(wields: Record | None, weapon: Record) -> int | None:
    """What a stat block adds to a weapon's damage, in place of the usual bonuses."""
    if wields and wields["per_die"] and not weapon.is_gap("damage"):
        return int(wields["per_die"] * dice_in(weapon["damage"]))
    return wields["bonus"] if wields else None


def printed_line(weapon: Record, bac: int, bonus: int) -> Line:
    """For a stat block that gives one BAC, whatever the weapon."""
    damage = f"{weapon['damage']}+{bonus}" if bonus else weapon["damage"]
    inputs = {"damage": damage, "damage_type": weapon["damage_type"].split("-or-")[0]}
    return Line(weapon, max(0, bac), in_words(weapon, bonus), "quick-attack", inputs)
