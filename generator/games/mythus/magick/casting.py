"""A Casting from a sheet: its Heka, its roll, and what it does to its subject."""

from typing import TypedDict, Unpack

from rulebinder.core import Record, Run, ToolError

from ..combat.damage import damage_roll
from ..combat.links import take_damage
from ..combat.wounds import Body, wound
from ..sheets.marks import harm, refuse_magick, refuse_the_dead, spend_heka, spend_joss
from ..sheets.recovery import heal
from .casting_figures import extras_bought, throw_of

FULL_AREAS = {"dweomercraeft": "mage", "priestcraeft": "priest"}


class Working(TypedDict):
    """The inputs that both tools take."""

    casting: Record | None
    area: Record | None
    steep: int
    extras: int | None
    practice: str
    joss: int
    harder: int


def _attempt(
    run: Run, role: str, given: Working, grade: int, cost: int, source: str | None
) -> tuple[str, dict[str, int]]:
    """The outcome, and the names that the Casting's figures read."""
    casting, steep = given["casting"], given["steep"]
    area = given["area"].id if given["area"] else ""
    refuse_magick(run, role)
    full = FULL_AREAS.get(area, "none") in given["practice"]
    names = {"steep": steep, "full": full, "extra": 0}
    if casting:
        names["extra"] = extras_bought(run, casting, given["extras"], names)
    cost += names["extra"] * (casting["extra_cost"] or 0) if casting else given["extras"] or 0
    first = source or (given["area"].name if given["area"] else "")
    spend_heka(run, role, cost, first=first, astrology=area == "astrology")
    spend_joss(run, role, given["joss"])
    run.show("heka", cost, label="Heka spent")
    harder = given["harder"] - given["joss"]
    rolled = run.tool("casting-roll", steep=steep, grade=grade, full=full, harder=harder)
    run.show("chance", rolled["chance"])
    if rolled["outcome"] == "special-failure":
        run.offer("Roll the mishap", "mishap-roll", steep=steep)
    run.outcome(rolled["outcome"].label, final=True)
    return str(rolled["outcome"]), names


def _headline(run: Run, casting: Record | None, *effects: str) -> None:
    named = f"{casting}: " if casting else ""
    run.say(
        "; ".join(
            [f"{named}{run.values['outcome'].label}, for {run.values['heka']} Heka", *effects]
        )
    )


def cast(
    run: Run, *, grade: int, cost: int, points: int, source: str | None, **given: Unpack[Working]
) -> None:
    _cast(run, "actor", given, grade, cost, points, source)


def cast_on(run: Run, *, points: int, source: str | None, **given: Unpack[Working]) -> None:
    casting = given["casting"]
    if not casting or casting["does"] not in ("healing", "armor"):
        raise ToolError("Choose a Casting that heals or gives armor, such as Healing, Minor.")
    _cast(run, "subject", given, casting["grade"], casting["cost"], points, source)


def _cast(
    run: Run, role: str, given: Working, grade: int, cost: int, points: int, source: str | None
) -> None:
    """`role` is that of the sheet that it heals or shields."""
    casting = given["casting"]
    if casting and casting["others_only"] and role == "actor" and run.sheet(role):
        raise ToolError(f"{casting.name} works only on someone else.")
    if casting and casting["does"] == "healing":
        refuse_the_dead(run, role)
    if casting and casting["does"] == "armor":
        _refuse_second_armor(run, role, casting)
        _check_armor(run, casting, points, given["practice"])
        given["extras"] = points
    outcome, names = _attempt(run, "actor", given, grade, cost, source)
    if "success" not in outcome or not casting:
        _headline(run, casting)
        return
    if casting["figures"]:
        full = bool(names["full"])
        run.offer(
            "Work out its figures",
            "casting-calculator",
            casting=casting,
            steep=given["steep"],
            extras=names["extra"] or None,
            full_practitioner=full,
        )
    _headline(run, casting, *_take_effect(run, role, casting, outcome, names))


def _refuse_second_armor(run: Run, role: str, casting: Record) -> None:
    if not (sheet := run.sheet(role)):
        return
    pool = sheet[f"{casting['sort']}_damage"] if casting["sort"] else None
    if held := pool["temporary"] if pool else not casting["sort"] and sheet["heka_armor"]:
        raise ToolError(
            f"{sheet.name} still has {held} points of this armor, and can have only one at a time. "
            "If its time is up, set it to 0."
        )


def _check_armor(run: Run, casting: Record, points: int, practice: str) -> None:
    if sheet := run.sheet("actor"):
        scores = {
            "m_trait": sheet["mental"],
            "mr": sheet["categories"]["MR"],
            "mrcap": sheet["attributes"]["MRCap"],
        }
        kind, full = casting["sort"] or "heka", "mage" in practice
        most = run.tool("heka-armor-limit", casting=kind, full_practitioner=full, **scores)["armor"]
        if points > most:
            raise ToolError(f"{sheet.name} can give at most {most} points of this armor.")


def _take_effect(
    run: Run, role: str, casting: Record, outcome: str, names: dict[str, int]
) -> list[str]:
    sort = casting["sort"]
    if casting["does"] == "armor":
        run.show("armor", names["extra"])
        run.change(
            "set",
            f"{role}.{sort}_damage.temporary" if sort else f"{role}.heka_armor",
            names["extra"],
        )
        return [f"**{names['extra']}** points of armor"]
    dice = throw_of(run, casting, names)
    if casting["does"] == "healing" and dice:
        healed = run.show("healed", run.roll(dice, "Healing"))
        heal(run, role, sort, healed)
        return [f"**{healed}** {sort.title()} damage healed"]
    if casting["does"] == "damage" and dice:
        gross = run.show(
            "gross", damage_roll(run, dice, outcome.split("-")[0]), label="Before armor"
        )
        return [f"**{gross}** {sort.title()} damage before armor"]
    return []


def attack(
    run: Run,
    *,
    heka_armor: int,
    magick_armor: int,
    trait: int | None,
    wounds: int,
    levels: list[int],
    source: str | None,
    **given: Unpack[Working],
) -> None:
    casting = given["casting"]
    if not casting or casting["does"] != "damage":
        raise ToolError("Choose a Casting that does damage, such as Forcedart or Wound, Spiritual.")
    outcome, names = _attempt(run, "attacker", given, casting["grade"], casting["cost"], source)
    if "success" not in outcome:
        _headline(run, casting)
        return
    sort = casting["sort"]
    gross = damage_roll(run, throw_of(run, casting, names), outcome.split("-")[0])
    absorbed = min(heka_armor, run.show("gross", gross, label="Before armor"))
    taken = max(0, gross - absorbed - (magick_armor if sort == "physical" else 0))
    run.step(f"Of {gross} points, {taken} pass Heka and magickal armor. Other armor is no help.")
    run.show("taken", taken, label="Damage taken")
    harm(run, "defender", sort, taken, absorbed, by_heka=True)
    effects = [f"**{taken}** {sort.title()} damage"]
    if trait and sort == "physical":
        effects += wound(run, Body("defender", trait, wounds, levels), taken)
    elif trait:
        effects += take_damage(run, sort, trait, levels[0] if levels else None, wounds + taken)
    _headline(run, casting, *effects)
