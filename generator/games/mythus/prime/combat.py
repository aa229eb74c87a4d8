"""Initiative and attacks under the Prime rules."""

from rulebinder.core import Record, Run, ToolError, odds, slugify, suggestion

from .rolls import roll_percentile, steep_in_play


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
    armor: Record | None,
    half_armor: bool,
    other_armor: int,
    electrical: bool,
) -> None:
    dice = damage_dice
    chance = run.show("chance", steep_in_play(run, steep, dazed=dazed and not unskilled) + bonus)
    total = roll_percentile(run, "To hit", unskilled=unskilled)
    if total > chance:
        run.outcome("Miss")
        run.show("damage", 0)
        run.say(f"Miss: {total} against {chance}.")
        return
    special = not unskilled and total <= chance * run.numbers["special_percent"] // 100
    label = "Special Hit" if special else "Hit"
    run.outcome(label)
    if not dice:
        advice = "Do the weapon's maximum damage" if special else "Roll the weapon's damage"
        run.say(f"{label}: {total} against {chance}. {advice}, less armor.")
        return
    damage = max(odds(dice)) if special else run.roll(dice, "Damage")
    if special:
        run.step(f"A Special Hit does the most that {dice} can: {damage}.")
    if armor and electrical:
        damage += armor["electrical"]
        run.step(f"{armor} adds {armor['electrical']} to electrical damage.")
    stopped = other_armor + (armor["half" if half_armor else "full"] if armor else 0)
    if stopped:
        run.step(f"Armor stops {stopped}.")
    before_armor = "" if armor or other_armor else " before any armor"
    damage = run.show("damage", max(0, damage - stopped))
    run.say(f"{label}: {total} against {chance}, for {damage} damage{before_armor}.")
