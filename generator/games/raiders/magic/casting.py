"""The casting roll, its mishaps, and what gifts and rituals do to a roll."""

from typing import Any

from rulebinder.core import Record, Run, ToolError, slugify

from ..characters.skill_checks import GRADES, PASSES, grade, modified, strained
from ..play.conditions import (
    ACTOR,
    afflict,
    afford,
    has,
    lose_essence,
    note_success,
    spend_mettle,
    suffers,
)
from .spell_costs import bill, level_of

SEVERITIES = ("minor", "moderate", "major")


def share(result: str, cost: int) -> int:
    """How much of a cost a casting roll leaves the caster to pay."""
    return {"failure": 0, "critical": (cost + 1) // 2}.get(result, cost)


def cast(
    run: Run,
    *,
    willpower: int,
    difficulty: Record,
    mishaps: bool,
    fatigue: Record | None,
    hampered: int | None,
    mettle: bool,
    **casting: Any,
) -> None:
    spell, boost = casting["spell"], casting["boost"]
    price = run.tool("spell-costs", **{k: v for k, v in casting.items() if v is not None})
    stake = price["essence"] + price.get("later", 0) + price.get("permanent", 0)
    refuse_the_deluded(run)
    afford(run, ACTOR, "essence", stake + more_set_aside(run, spell, price), "Essence Point")
    steps = price.get("grades", 0) + (hampered or 0) - spend_mettle(run, ACTOR, mettle)
    difficulty = strained(run, difficulty, fatigue, 0)
    check = run.check(
        "Willpower", "skill-check", skill=willpower, difficulty=difficulty, steps=steps
    )
    result = str(check["outcome"])
    works = result in PASSES
    essence = share(result, price["essence"]) + (price.get("later", 0) if works else 0)
    rationality = permanent = pow_lost = 0
    if result != "failure":
        permanent = boost + share(result, price.get("permanent", 0) - boost)
        pow_lost = price.get("pow_lost", 0)
        if price["rationality_dice"]:
            rolled_cost = run.roll(price["rationality_dice"], "Rationality (at least 0)")
            rationality = share(result, max(0, rolled_cost))
    if result == "critical":
        run.step("A critical halves the Essence Points and Rationality, rounding up.")
    run.outcome(result.title())
    run.show("roll", check["roll"])
    run.show("target", check["target"])
    run.show("essence", essence, label="Essence Points spent")
    if permanent:
        run.show("permanent", permanent, label="Permanent Essence Points lost")
    if pow_lost:
        run.show("pow_lost", pow_lost, label="Permanent Pow lost")
    run.show("rationality", rationality, label="Rationality lost")
    run.show("time", price["time"], label="Casting time")
    if works:
        effects = {"set_aside": "Essence Points set aside", "strength": "Intensity"}
        for name in (*effects, "area", "range", "duration"):
            if name in price:
                run.show(name, price[name], label=effects.get(name, name.title()))
    if result == "fumble":
        run.show("fumble_level", check["fumble_level"])
        exorcism = casting["special"] and casting["special"].id == "exorcism"
        fumble = {
            "essence": essence + permanent,
            "fumble_level": check["fumble_level"],
            "tables": "exorcism" if exorcism else spell.id if spell["summons"] else "general",
        }
        if mishaps:
            rolled = run.tool("casting-mishap", **fumble)
            run.show("mishap", rolled["effect"], label=f"{rolled['outcome'].title()} mishap")
        else:
            run.step("The gamemaster may call for a [[Casting Mishap]].")
            run.offer("Roll the mishap", "casting-mishap", **fumble)
    paid = bill(essence, rationality, permanent, pow_lost)
    run.say(f"{result.title()}: {spell} {'works' if works else 'fails'}, for {paid}")
    run.change("lose", "actor.mind", rationality)
    run.change("lose", "actor.pow", pow_lost)
    lose_essence(run, ACTOR, essence, permanent)
    note_success(run, ACTOR, "Willpower" if works else None)
    if works and spell.id == "invocation":
        invoke(run, spell.detail, price.get("duration"))
    if works and spell.id == "fortified":
        afflict(run, ACTOR, fortified_state(spell), points=price["set_aside"])


def refuse_the_deluded(run: Run) -> None:
    if has(run, ACTOR, "disorders", "delusions") or suffers(run, ACTOR, "hallucination"):
        raise ToolError("Someone with delusions can't use magic.")


def fortified_state(spell: Record) -> str:
    """Will, unless the spell was learned for the body."""
    return "body-fortified" if "body" in spell.detail.lower() else "will-fortified"


def more_set_aside(run: Run, spell: Record, price: dict[str, Any]) -> int:
    """Casting Fortified again adds only the difference."""
    sheet = run.sheet(ACTOR)
    held = (one for one in sheet["conditions"] if one.id == fortified_state(spell)) if sheet else ()
    return int(max(0, price.get("set_aside", 0) - sum(one["points"] or 1 for one in held)))


def invoke(run: Run, named: str, duration: str | None) -> None:
    """An Invocation whose force is one of the book's lays it on the caster."""
    for force in run.entries("invocations"):
        if force.id in slugify(named):
            run.change("add", "actor.conditions", force, lasts=duration)


def mishap(run: Run, *, essence: int, fumble_level: int, tables: str, worse: bool) -> None:
    die = run.roll(f"1d({essence})", "Severity") if essence > 1 else essence
    total = run.show("total", essence + fumble_level + die)
    run.step(f"{essence} Essence Points + Fumble level {fumble_level} + {die} is {total}.")
    degree = SEVERITIES.index(run.lookup("mishap-severity", total)["severity"].lower())
    severity = SEVERITIES[min(degree + worse, len(SEVERITIES) - 1)]
    general = tables == "general" or (tables, severity) == ("exorcism", "minor")
    run.outcome(severity.title())
    effect = run.show("effect", run.tell(f"{severity}-{'casting' if general else tables}-mishap"))
    run.say(f"{severity.title()} mishap: {effect}")


def swapped_digits(run: Run, *, skill: int, difficulty: Record, cursed: bool) -> None:
    target = modified(skill, difficulty)
    thrown = run.roll("d%")
    swapped = thrown % 10 * 10 + thrown // 10 % 10 or 100

    def rank(roll: int) -> int:
        return GRADES.index(grade(run, roll, target, difficulty))

    roll = min(thrown, swapped, key=rank) if cursed else max(thrown, swapped, key=rank)
    if roll != thrown:
        run.step(f"{thrown:02} is read as {roll:02}.")
    outcome = GRADES[rank(roll)].title()
    run.outcome(outcome)
    run.show("roll", roll)
    run.say(f"{outcome}: {roll} against {target}")


def ritual_strength(
    run: Run, *, occult: int, engineering: int, alchemy: int, metallurgy: int
) -> None:
    level, wiring = level_of(run, occult), level_of(run, engineering)
    talisman = level + level_of(run, min(alchemy, metallurgy))
    run.show("pentacle_bonus", wiring, label="Pentacle's bonus to the Ward", unit="+")
    run.show("pentacle_yards", level + wiring, label="Widest pentacle", unit="yards")
    run.show("talisman_level", talisman, label="Talisman's Occult level")
    run.show("dust_level", 2 * level, label="Occult level on black dust")
    run.show("dust_hours", level, label="Black dust sleep, and effect", unit="hours")
    run.say(f"Pentacle level {level + wiring}, talisman {talisman}, black dust {2 * level}")
