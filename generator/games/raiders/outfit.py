"""An adventurer's money, gear and weapons."""

from rulebinder.core import Line, Record, Run, slugify

from .skill_choices import split

WEAPONS = "Weapons"
POSSESSIONS = "Money and gear"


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
    usual = {row.id: row["weapons"] for row in run.rows("starting-weapons")}
    methods = {
        name: usual.get(slugify(split(name)[1]))
        for name in scores
        if split(name)[0] == "Fighting Method"
    }
    hands = run.entry("weapons", "empty-hands")
    kit = list(dict.fromkeys(weapon for listed in methods.values() for weapon in listed or []))
    carried = run.picks(
        "weapons_carried", run.entries("weapons"), None, lambda: kit, group=POSSESSIONS
    )
    lines = []
    for weapon in dict.fromkeys([*carried, hands]):
        skill, name = weapon_skill(run, weapon, methods, scores)
        inputs: dict[str, object] = {"weapon": weapon}
        # The attack asks for a gap when it is rolled, so the sheet need not.
        damage = "" if weapon.is_gap("damage") else weapon["damage"] or ""
        if weapon["adds_modifier"] and damage_modifier != "0":
            damage += damage_modifier if damage_modifier[0] in "+-" else f"+{damage_modifier}"
            inputs["damage_modifier"] = damage_modifier
        lines.append(Line(weapon, skill, f"{damage}, {name}".lstrip(", "), "attack", inputs))
    run.show("weapons", lines, group=WEAPONS)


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
