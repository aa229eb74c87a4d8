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
    abilities = method_abilities(run, list(methods))
    held = [(name, ability) for name, listed in abilities.items() for ability in listed]
    fists = next((ability for _, ability in held if ability["unarmed_damage"]), None)
    lines = []
    for weapon in dict.fromkeys([*carried, hands]):
        skill, name = weapon_skill(run, weapon, methods, scores)
        inputs: dict[str, object] = {"weapon": weapon}
        # The attack asks for a gap when it is rolled, so the sheet need not.
        damage = "" if weapon.is_gap("damage") else weapon["damage"] or ""
        helping = [ability.label for ability in abilities.get(name, [])]
        if fists and weapon == hands:
            damage = inputs["damage"] = fists["unarmed_damage"]
            helping = [fists.label]
        if weapon["adds_modifier"] and damage_modifier != "0":
            damage += damage_modifier if damage_modifier[0] in "+-" else f"+{damage_modifier}"
            inputs["damage_modifier"] = damage_modifier
        note = ", ".join(filter(None, (damage, name, *helping)))
        lines.append(Line(weapon, skill, note, "attack", inputs))
    run.show("weapons", lines, group=WEAPONS)
    if held:
        lines = [Line(ability, split(name)[1]) for name, ability in held]
        run.show("method_abilities", lines, label="Fighting Method abilities", group=WEAPONS)


def method_abilities(run: Run, names: list[str]) -> dict[str, list[Record]]:
    """The bonus abilities of each method that is among the book's examples."""
    printed = {method.id: method["abilities"] for method in run.entries("fighting-methods")}
    return {name: printed.get(slugify(split(name)[1])) or [] for name in names}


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
