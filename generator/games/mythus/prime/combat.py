"""Initiative and attacks under the Prime rules."""

from rulebinder.core import Record, Run, ToolError, odds, slugify, suggestion

from ..sheets.marks import spend_joss
from .rolls import roll_percentile, steep_in_play
from .sheets import item_of, rate_of

NO_JOSS = "no-joss"


def initiative(run: Run, *, fighters: list[str], dazed: list[str], very_fast: list[str]) -> None:
    slugs = [slugify(name) for name in fighters]
    if not slugs or len(set(slugs)) < len(slugs):
        raise ToolError("Name the fighters, each differently.")
    for name in (*dazed, *very_fast):
        if slugify(name) not in slugs:
            raise ToolError(f'"{name}" is not among the fighters.{suggestion(name, fighters)}')
    slowed, quickened = set(map(slugify, dazed)), set(map(slugify, very_fast))
    turns: dict[int, list[str]] = {}
    for name, slug in zip(fighters, slugs, strict=True):
        total = run.roll(run.numbers["die"], name)
        total += run.numbers["dazed"] if slug in slowed else 0
        total -= run.numbers["very_fast"] if slug in quickened else 0
        turns.setdefault(total, []).append(name)
    order = ", then ".join(f"{' with '.join(turns[total])} ({total})" for total in sorted(turns))
    run.say(run.show("order", order))


def attack(
    run: Run,
    *,
    steep: int,
    weapon: Record | None,
    damage_dice: str | None,
    bonus: int,
    dazed: bool,
    unskilled: bool,
    unerring: bool,
    armor: Record | None,
    half_armor: bool,
    other_armor: int,
    electrical: bool,
    halved: bool,
    joss: str,
    ward: str,
    which: str | None,
    physical: int | None,
    wounds: int,
    heka_armor: int,
) -> None:
    _use_weapon(run, which)
    joss, ward = _spend_joss(run, joss, ward)
    chance = run.show("chance", steep_in_play(run, steep, dazed=dazed and not unskilled) + bonus)
    if ward == "joss-for-a-miss":
        label, how = "Miss", "by Joss"
    elif unerring or joss == "sure-hit":
        label, how = "Hit", "with no roll"
    else:
        total = roll_percentile(run, "To hit", unskilled=unskilled)
        special = not unskilled and total <= chance * run.numbers["special_percent"] // 100
        label = "Miss" if total > chance else "Special Hit" if special else "Hit"
        how = f"{total} against {chance}"
    label, least = _bend_blow(run, label, joss, ward)
    run.outcome(label)
    if label == "Miss":
        run.show("damage", 0)
        run.say(f"Miss: {how}.")
        return
    if not damage_dice:
        extreme = "least" if least else "maximum" if label == "Special Hit" else ""
        advice = f"Do the weapon's {extreme} damage" if extreme else "Roll the weapon's damage"
        run.say(f"{label}: {how}. {advice}, less armor.")
        return
    damage = _roll_damage(run, damage_dice, most=label == "Special Hit", least=least)
    if halved:
        damage //= 2
        run.step(f"The target takes half, which is {damage}.")
    if armor and electrical:
        damage += armor["electrical"]
        run.step(f"{armor} adds {armor['electrical']} to electrical damage.")
    stopped = other_armor + (armor["half" if half_armor else "full"] if armor else 0)
    if stopped:
        run.step(f"Armor stops {stopped}.")
    before_armor = "" if armor or other_armor or physical else " before any armor"
    damage = run.show("damage", max(0, damage - stopped))
    verdict = wound(run, damage, physical, wounds, heka_armor)
    _offer_resistance(run, damage > heka_armor)
    run.say(f"{label}: {how}, for {damage} damage{before_armor}.{verdict}")


def _use_weapon(run: Run, which: str | None) -> None:
    sheet = run.sheet("attacker")
    if not sheet or not (weapon := item_of(sheet, "weapons", which)):
        return
    if weapon["unloaded"] or weapon["shots"] == 0:
        raise ToolError(
            f"{weapon.name} {'needs reloading' if weapon['unloaded'] else 'has no shots left'}."
        )
    if weapon["shots"]:
        run.change("lose", ("attacker", "weapons", weapon, "shots"), 1)
    if weapon["type"] == "missile" and rate_of(weapon) < 1:
        run.change("set", ("attacker", "weapons", weapon, "unloaded"), True)


def _spend_joss(run: Run, joss: str, ward: str) -> tuple[str, str]:
    """Pays for what must be bought before the roll, and gives the choices that still stand."""
    cost, cancelled = run.numbers["joss"], NO_JOSS not in (joss, ward)
    for role, choice in (("attacker", joss), ("defender", ward)):
        sheet = run.sheet(role)
        if choice != NO_JOSS and sheet and sheet["joss"]["left"] < cost:
            raise ToolError(f"{sheet.name} has no Joss to spend.")
        if cancelled or choice in ("sure-hit", "joss-for-a-miss"):
            spend_joss(run, role, cost)
    if cancelled:
        run.step("Each side's Joss cancels the other's.")
    return (NO_JOSS, NO_JOSS) if cancelled else (joss, ward)


def _bend_blow(run: Run, label: str, joss: str, ward: str) -> tuple[str, bool]:
    """The outcome after Joss that is spent on a blow that lands, and whether it does its least."""
    if label == "Hit" and joss == "special-if-it-hits":
        spend_joss(run, "attacker", run.numbers["joss"])
        run.step("Joss makes it a Special Hit.")
        return "Special Hit", False
    if label != "Miss" and ward == "joss-for-least-damage":
        spend_joss(run, "defender", run.numbers["joss"])
        run.step(f"Joss makes the {label} {'minimal' if label == 'Hit' else 'an ordinary one'}.")
        return "Hit", label == "Hit"
    return label, False


def _roll_damage(run: Run, dice: str, *, most: bool, least: bool) -> int:
    if most:
        damage = int(max(odds(dice)))
        run.step(f"A Special Hit does the most that {dice} can: {damage}.")
        return damage
    return int(min(odds(dice))) if least else run.roll(dice, "Damage")


def wound(run: Run, damage: int, physical: int | None, wounds: int, heka_armor: int) -> str:
    """Marks the defender's sheet, and gives a sentence on what becomes of them."""
    run.change("lose", "defender.physical_damage", damage)
    if absorbed := min(damage, heka_armor):
        run.step(f"Heka armor takes {absorbed} of it.")
    if not physical or damage == absorbed:
        return ""
    total = wounds + damage - absorbed
    state = run.tool("prime-wounds", physical=physical, damage=total)["state"]
    return "" if state == "fit-to-fight" else f" The target is **{state.label}**."


def _offer_resistance(run: Run, is_hurt: bool) -> None:
    attacker, defender = run.sheet("attacker"), run.sheet("defender")
    if not (attacker and defender and defender["physical"]):
        return
    powers = {power.id for power in attacker["powers"]}
    for threat, applies in (("poison", is_hurt), ("disease", True)):
        if applies and f"{threat}-prime" in powers:
            roll = {"score": defender["physical"], "against": "TRAIT", "actor": "defender"}
            run.offer(f"Resist the {threat}", "prime-check", **roll)
