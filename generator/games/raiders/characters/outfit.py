"""An adventurer's money, gear and weapons."""

from collections.abc import Sequence
from typing import NamedTuple

from rulebinder.core import Line, Record, Run, slugify

from ..play.damage import with_modifier
from .skill_choices import split

WEAPONS = "Weapons"
POSSESSIONS = "Money and gear"
METHOD = "Fighting Method"


class Wielded(NamedTuple):
    """A weapon in someone's hands."""

    skill: int
    method: str | None  # the skill that it uses, if that is trained
    own_damage: str | None  # in place of the weapon's
    note: str


def possessions(run: Run, living: str, scores: dict[str, int]) -> None:
    standard = run.entry("living-standards", living)
    run.show("living", standard, label="Standard of living", group=POSSESSIONS)
    run.show("earnings", standard["earnings"], label="Yearly earnings", unit="$", group=POSSESSIONS)
    run.number(
        "savings",
        lambda: run.tool("starting-savings", standard=standard)["savings"],
        unit="$",
        group=POSSESSIONS,
    )
    held = {"everyone"} | {slugify(split(name)[0]) for name in scores if split(name)[0] != name}
    held |= set(map(slugify, scores))
    kit = [item for row in run.rows("starting-gear") if row.id in held for item in row["gear"]]
    run.picks(
        "gear", run.entries("gear"), None, lambda: list(dict.fromkeys(kit)), group=POSSESSIONS
    )


def weapons(run: Run, scores: dict[str, int], damage_modifier: str) -> None:
    suggested = (weapon for listed in methods(run, scores).values() for weapon in listed or [])
    kit = list(dict.fromkeys(suggested))
    carried = run.picks(
        "weapons_carried", run.entries("weapons"), None, lambda: kit, group=POSSESSIONS
    )
    run.show("weapons", weapon_lines(run, carried, scores, damage_modifier), group=WEAPONS)
    abilities = method_abilities(run, scores)
    if lines := [Line(one, split(name)[1]) for name, held in abilities.items() for one in held]:
        run.show("method_abilities", lines, label="Fighting Method abilities", group=WEAPONS)


def weapon_lines(
    run: Run, carried: list[Record], scores: dict[str, int], damage_modifier: str
) -> list[Line]:
    lines = []
    for weapon in dict.fromkeys([*carried, run.entry("weapons", "empty-hands")]):
        wielded = wield(run, weapon, scores, damage_modifier)
        inputs: dict[str, object] = {"weapon": weapon}
        if wielded.own_damage:
            inputs["damage"] = wielded.own_damage
        if weapon["adds_modifier"] and damage_modifier != "0":
            inputs["damage_modifier"] = damage_modifier
        lines.append(Line(weapon, wielded.skill, wielded.note, "attack", inputs))
    return lines


def wield(
    run: Run,
    weapon: Record,
    scores: dict[str, int],
    damage_modifier: str,
    method: str = "",
    knacks: Sequence[Record] = (),
) -> Wielded:
    """`method` is the skill that the player chose for it, or its specialization.

    `knacks` are bonus abilities that come from no printed method.
    """
    named = (n for n in scores if method and slugify(method) in map(slugify, (n, split(n)[1])))
    if name := next(named, ""):
        skill = scores[name]
    else:
        skill, name = weapon_skill(run, weapon, methods(run, scores), scores)
    abilities = method_abilities(run, scores)
    helping, own = abilities.get(name, []), None
    if weapon.id == "empty-hands":
        every = (one for held in (*abilities.values(), knacks) for one in held)
        fists = [one for one in every if one["unarmed_damage"]]
        helping, own = (fists[:1], fists[0]["unarmed_damage"]) if fists else (helping, None)
    # The attack asks for a gap when it is rolled, so the sheet need not.
    damage = own or ("" if weapon.is_gap("damage") else weapon["damage"] or "")
    if weapon["adds_modifier"]:
        damage = with_modifier(damage, damage_modifier)
    note = ", ".join(filter(None, (damage, name, *(ability.label for ability in helping))))
    return Wielded(skill, name if name in scores else None, own, note)


def methods(run: Run, scores: dict[str, int]) -> dict[str, list[Record] | None]:
    """Each Fighting Method held, with its suggested weapons if it has any."""
    return _of_each_method(scores, run.rows("starting-weapons"), "weapons")


def method_abilities(run: Run, scores: dict[str, int]) -> dict[str, list[Record]]:
    """The bonus abilities of each method that is among the book's examples."""
    printed = _of_each_method(scores, run.entries("fighting-methods"), "abilities")
    return {name: abilities or [] for name, abilities in printed.items()}


def _of_each_method(
    scores: dict[str, int], printed: list[Record], field: str
) -> dict[str, list[Record] | None]:
    by_id = {one.id: one for one in printed}
    held = [name for name in scores if METHOD in name and split(name)[0] == METHOD]
    found = {name: by_id.get(slugify(split(name)[1])) for name in held}
    return {name: one[field] if one else None for name, one in found.items()}


def weapon_skill(
    run: Run, weapon: Record, methods: dict[str, list[Record] | None], scores: dict[str, int]
) -> tuple[int, str]:
    """The score to roll, and where it comes from. A method of the player's own covers anything."""
    if weapon["skill"] and weapon["skill"].name in scores:
        return scores[weapon["skill"].name], weapon["skill"].name
    covering = [
        name
        for name, listed in methods.items()
        if listed is None or any(alike(other, weapon) for other in listed)
    ]
    name = max(covering or ("Unarmed", "Athletics"), key=scores.__getitem__)
    if covering:
        return scores[name], name
    penalty = run.lookup("difficulty", "hard")["modifier"]
    return max(0, scores[name] + penalty), f"untrained: {name} at Hard"


def alike(one: Record, other: Record) -> bool:
    if one["category"] != other["category"]:
        return False
    return bool(one["category"] != "melee" or one["size"] == other["size"])
