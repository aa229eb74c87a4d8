"""The damage of a blow, whether a weapon's or a creature's."""

import re

from rulebinder.core import Record, Run


def stat_block(creature: Record) -> Record:
    block: Record = creature["stats_as"] or creature
    return block


def apart_from_modifier(damage: str, creature: Record) -> tuple[str, str]:
    """A creature's printed damage includes its Damage Modifier."""
    modifier = stat_block(creature)["damage_modifier"]
    dice = damage.removesuffix(f"+{modifier}")
    return dice, "0" if dice == damage else modifier


def of_a_creature(modifier: str) -> str:
    """No printed creature's Damage Modifier is below +0."""
    return "0" if modifier.startswith("-") else modifier


def knockback(run: Run, damage: int, siz: int) -> int:
    """In feet."""
    return int(max(run.numbers_of("attack")["least_knockback"], damage - siz))


def with_modifier(damage: str, modifier: str | None) -> str:
    if modifier in (None, "0"):
        return damage
    return f"{damage}{modifier}" if str(modifier)[0] in "+-" else f"{damage}+{modifier}"


def effects_in(run: Run, text: str | None) -> list[Record]:
    """The special effects and poisons that a creature's attack links to, in its order."""
    links = re.findall(r"/(weapon-effects|creature-effects|poisons)/([\w-]+)\|", text or "")
    return [run.entry(kind, effect) for kind, effect in links]


def name_effects(run: Run, effects: list[Record], *, choice: bool) -> None:
    if effects:
        label = "Special effect (take one)" if choice and effects[1:] else "Special effects"
        run.show("effects", effects, label=label)


def damage_of(run: Run, dice: str, modifier: str | None, effects: list[Record]) -> int:
    total = run.roll(dice, "damage")
    if any(effect.id == "impale" for effect in effects):
        total += run.roll(dice, "impale")
    return total + run.roll(modifier or 0, "Damage Modifier")
