"""A Prime Casting: its Heka, its roll, and what it does to its subject."""

from typing import TypedDict, Unpack

from rulebinder.core import Record, Run, ToolError

from ..magick.casting_figures import extras_bought, throw_of
from .combat import wound
from .rolls import roll_percentile, steep_in_play
from .sheets import item_of


class Working(TypedDict):
    """The inputs that every one of these tools takes."""

    steep: int
    grade: Record
    base_heka: int
    extra_heka: int
    dazed: bool
    casting: Record | None
    dice: str | None


def spend_heka(run: Run, role: str, cost: int, reservoir: str | None = None) -> None:
    if not (sheet := run.sheet(role)):
        return
    store = item_of(sheet, "reservoirs", reservoir)
    drawn = min(cost, store["heka"]) if store else 0
    own = sheet["heka"]["left"] if sheet["heka"] else 0
    if own + drawn < cost:
        raise ToolError(f"{sheet.name} has {own + drawn} Heka for this, and it takes {cost}.")
    run.change("lose", f"{role}.heka", cost - drawn)
    if store and store["survives"]:
        run.change("lose", (role, "reservoirs", store, "heka"), drawn)
    elif store and drawn:
        run.change("remove", f"{role}.reservoirs", store)


def _figures(run: Run, given: Working) -> dict[str, int]:
    """The names that a sample Casting's figures read. Every Prime caster is a Partial one."""
    casting, heka = given["casting"], given["extra_heka"]
    names = {"steep": given["steep"], "full": False, "extra": 0}
    if casting and (price := casting["extra_cost"]):
        if heka % price:
            raise ToolError(
                f"Each {casting['extra_buys']} costs {price}, so spend a multiple of it."
            )
        names["extra"] = extras_bought(run, casting, heka // price, names)
    return names


def _attempt(
    run: Run, role: str, given: Working, reservoir: str | None, toll: int = 0
) -> tuple[bool, str]:
    """Whether it works, and the start of the headline. `toll` is more Heka that it costs."""
    spent = given["base_heka"] + given["extra_heka"] + toll
    spend_heka(run, role, run.show("heka_spent", spent, label="Heka spent"), reservoir)
    grade, multiplier = given["grade"].name, given["grade"]["multiplier"]
    steep = steep_in_play(run, given["steep"], dazed=given["dazed"])
    chance = run.show("chance", int(steep * multiplier))
    run.step(f"Grade {grade} multiplies STEEP {steep} by {multiplier}, for {chance}.")
    total = run.show("total", roll_percentile(run, "Roll"))
    always_fails = total >= run.numbers_of("prime-casting")["fails_from"]
    label = "Failure" if always_fails or total > chance else "Success"
    run.outcome(label, final=True)
    reason = "always fails" if always_fails else f"against {chance}"
    return label == "Success", f"{label}: {total} {reason}. It costs {spent} Heka."


def cast(run: Run, *, reservoir: str | None, **given: Unpack[Working]) -> None:
    _cast(run, "actor", given, reservoir)


def cast_on(run: Run, *, reservoir: str | None, **given: Unpack[Working]) -> None:
    _cast(run, "subject", given, reservoir)


def _cast(run: Run, role: str, given: Working, reservoir: str | None) -> None:
    """`role` is that of the sheet that it heals or shields."""
    casting, names, subject = given["casting"], _figures(run, given), run.sheet(role)
    does = casting["does"] if casting else "healing" if given["dice"] else None
    is_physical = not casting or casting["sort"] == "physical"
    if casting and casting["others_only"] and role == "actor" and subject:
        raise ToolError(f"{casting.name} works only on someone else.")
    if does == "healing" and subject and subject["dead"]:
        raise ToolError(f"{subject.name} is dead.")
    if does == "armor":
        _check_armor(run, names["extra"])
        if is_physical and subject and subject["physical_damage"]["temporary"]:
            raise ToolError(f"{subject.name} still has Heka armor, which must be gone first.")
    works, headline = _attempt(run, "actor", given, reservoir)
    dice = given["dice"] or (throw_of(run, casting, names) if casting else "")
    if works and does == "armor":
        headline += f" It gives **{run.show('armor', names['extra'])}** points of armor."
        if is_physical:
            run.change("set", f"{role}.physical_damage.temporary", names["extra"])
    elif works and does == "healing" and dice:
        healed = run.show("healed", run.roll(dice, "Healing"))
        headline += f" It heals **{healed}**."
        run.change("gain", f"{role}.physical_damage", healed if is_physical else 0)
    elif works and casting and casting["figures"]:
        inputs = {"casting": casting, "steep": given["steep"], "extras": names["extra"] or None}
        run.offer("Work out its figures", "casting-calculator", **inputs)
    run.say(headline)


def _check_armor(run: Run, points: int) -> None:
    caster = run.sheet("actor")
    if not points:
        raise ToolError("Give some Extra Heka: each point buys a point of armor.")
    if caster and caster["mental"] and points > caster["mental"]:
        raise ToolError(f"{caster.name} can give at most {caster['mental']} points, their M.")


def attack(
    run: Run,
    *,
    sort: str,
    trait: int | None,
    armor: int,
    magick_armor: int,
    physical: int | None,
    wounds: int,
    heka_armor: int,
    reservoir: str | None,
    **given: Unpack[Working],
) -> None:
    casting, names = given["casting"], _figures(run, given)
    if casting and casting["does"] in ("healing", "armor"):
        raise ToolError(f"{casting.name} is no attack.")
    works, headline = _attempt(
        run, "attacker", given, reservoir, 0 if sort == "physical" else trait or 0
    )
    dice = given["dice"] or (throw_of(run, casting, names) if casting else "")
    if not works or not dice:
        run.say(headline)
        return
    if sort != "physical":
        damage = run.show("damage", run.roll(dice, "Damage"))
        run.say(f"{headline} It does **{damage}** {sort.title()} damage, which the GM judges.")
        return
    are_darts = casting is not None and casting.id == "heka-darts" and not given["dice"]
    blows = [run.numbers["dart"]] * names["extra"] if are_darts else [run.roll(dice, "Damage")]
    if stopped := magick_armor + (armor if are_darts or not casting else 0):
        run.step(f"Armor stops {stopped} of each hit.")
    damage = run.show("damage", sum(max(0, blow - stopped) for blow in blows))
    verdict = wound(run, damage, physical, wounds, heka_armor)
    run.say(f"{headline} It does **{damage}** damage.{verdict}")
