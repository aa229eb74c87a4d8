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
    uses = [(weapon, weapon["use"]) for weapon in run.entries("weapons")]
    uses = [(weapon, use) for weapon, use in uses if use != "ammunition"]

    def usual() -> list[Record]:
        trained = _trained_with(run, uses, training)
        hand, missile = trained[HAND], trained[MISSILE]
        # A missile weapon with gaps is better than none, as the dagger always works.
        pools = (_whole(hand), [run.entry("weapons", SIDEARM)], _whole(missile) or missile)
        return list(dict.fromkeys(run.choose(pool) for pool in pools if pool))

    weapons = run.picks("weapons", [weapon for weapon, _ in uses], None, usual, group=GROUP)
    if weapons:
        run.show("attacks", [weapon_line(run, weapon, training) for weapon in weapons], group=GROUP)


def _trained_with(
    run: Run, uses: Sequence[tuple[Record, str]], training: Training
) -> dict[str, list[Record]]:
    """The weapons that each Area's training covers, and that the persona is strong enough for."""
    trained: dict[str, list[Record]] = {HAND: [], MISSILE: []}
    areas = trained.keys() & training.steeps.keys()
    covering: dict[tuple[str, str], str | None] = {}  # alike for all of one use and Sub-Area
    for weapon, use in uses if areas else ():
        if weapon.is_gap("sub_area") or (sub_area := weapon["sub_area"]) == "Shield":
            continue
        if (use, sub_area) not in covering:
            own = area_for(weapon)
            is_trained = own in areas and is_covered(run, weapon, training.sub_areas.get(own, ()))
            covering[use, sub_area] = own if is_trained else None
        area = covering[use, sub_area]
        if area and (weapon["min_pmpow"] or 0) <= training.scores["PMPow"]:
            trained[area].append(weapon)
    return trained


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
