"""A new persona's name, weapons and armor."""

from collections.abc import Sequence
from functools import partial

from rulebinder.core import Record, Run

from ..combat.arms import HAND, MISSILE, Training, area_for, is_covered, lost_figures, weapon_line
from .vocation import Calling, social_class

GROUP = "Arms"
SIDEARM = "dagger"
CASTER, LIGHT = "Caster or scholar", "Lightly armed"


def choose_name(run: Run) -> str:
    def made() -> str:
        rows = run.rows("persona-names")
        return f"{run.choose(rows)['beginning']}{run.choose(rows)['ending']}"

    return run.words("name", made)


def choose_weapons(run: Run, training: Training) -> None:
    listed = [weapon for weapon in run.entries("weapons") if weapon["use"] != "ammunition"]

    def trained_with(area: str) -> list[Record]:
        if area not in training.steeps:
            return []
        known = training.sub_areas.get(area, ())
        verdicts: dict[tuple[str, str], bool] = {}  # alike for all weapons of a use and a Sub-Area

        def is_trained(weapon: Record) -> bool:
            sort = weapon["use"], weapon["sub_area"]
            if sort not in verdicts:
                is_weapon = area_for(weapon) == area and weapon["sub_area"] != "Shield"
                verdicts[sort] = is_weapon and is_covered(run, weapon, known)
            return verdicts[sort]

        return [
            weapon
            for weapon in listed
            if not weapon.is_gap("sub_area")
            and is_trained(weapon)
            and (weapon["min_pmpow"] or 0) <= training.scores["PMPow"]
        ]

    def usual() -> list[Record]:
        hand, missile = trained_with(HAND), trained_with(MISSILE)
        # A missile weapon with gaps is better than none, as the dagger always works.
        pools = (_whole(hand), [run.entry("weapons", SIDEARM)], _whole(missile) or missile)
        return list(dict.fromkeys(run.choose(pool) for pool in pools if pool))

    weapons = run.picks("weapons", listed, None, usual, group=GROUP)
    if weapons:
        run.show("attacks", [weapon_line(run, weapon, training) for weapon in weapons], group=GROUP)


def _whole(weapons: Sequence[Record]) -> list[Record]:
    return [weapon for weapon in weapons if not lost_figures(weapon)]


def wearer_of(run: Run, calling: Calling, sec: int) -> str:
    """A row of Usual Armor."""
    if calling.needs_heka or calling.group == "scholar":
        return CASTER
    return f"{social_class(run, sec)['class']}-class soldier" if calling.group == "arms" else LIGHT


def choose_armor(run: Run, field: str, wearer: str, group: str = GROUP) -> str:
    suits = [row.name for row in run.rows("averaged-armor")]
    usual = partial(run.choose, run.lookup("usual-armor", wearer)["suits"])
    return run.pick(field, suits, usual, label="Armor", group=group)
