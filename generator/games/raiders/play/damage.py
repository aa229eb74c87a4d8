"""The damage of a blow, whether a weapon's or a creature's."""

from rulebinder.core import Record, Run


def stat_block(creature: Record) -> Record:
    block: Record = creature["stats_as"] or creature
    return block


def apart_from_modifier(damage: str, creature: Record) -> tuple[str, str]:
    """A creature's printed damage includes its Damage Modifier."""
    modifier = stat_block(creature)["damage_modifier"]
    dice = damage.removesuffix(f"+{modifier}")
    return dice, "0" if dice == damage else modifier


def effects_of(run: Run, attack: Record) -> list[Record]:
    """The special effects that a creature's attack links to."""
    special = attack["special"] or ""
    return [one for one in run.entries("weapon-effects") if f"/weapon-effects/{one.id}|" in special]


def name_effects(run: Run, effects: list[Record], *, choice: bool) -> None:
    if effects:
        label = "Special effect (take one)" if choice and effects[1:] else "Special effects"
        run.show("effects", effects, label=label)


def damage_of(run: Run, dice: str, modifier: str | None, effects: list[Record]) -> int:
    total = run.roll(dice, "damage")
    if any(effect.id == "impale" for effect in effects):
        total += run.roll(dice, "impale")
    return total + run.roll(modifier or 0, "Damage Modifier")
