"""Calling, binding and banishing extraplanar entities."""

from rulebinder.core import Record, Run, ToolError, odds

from ..characters.skill_checks import PASSES, fifth, rank_of, shifted
from ..play.conditions import ACTOR, afford, lose_essence
from .casting import refuse_the_deluded, share
from .spell_costs import level_of


def _ends(run: Run, outcome: str, why: str) -> None:
    run.outcome(outcome)
    run.say(f"{outcome}: {why}")


def evoke(
    run: Run,
    *,
    willpower: int,
    occult: int,
    intensity: int,
    entity_willpower: int,
    offered: int,
    ward_level: int,
    difficulty: Record,
    untrained: bool,
    **strain: object,
) -> None:
    refuse_the_deluded(run)
    afford(run, ACTOR, "essence", offered, "Essence Point")
    if offered < intensity:
        lose_essence(run, ACTOR, offered)
        run.show("essence", offered, label="Essence Points spent")
        return _ends(run, "Nothing comes", f"it needs {intensity} Essence Points")
    cast = run.tool(
        "cast-a-spell",
        willpower=willpower,
        spell=run.entry("spells", "evocation"),
        occult=occult,
        intensity=intensity,
        difficulty=difficulty,
        untrained=untrained,
        **strain,
    )
    result = str(cast["outcome"])
    run.show("essence", share(result, offered), label="Essence Points spent")
    run.show("rationality", cast["rationality"], label="Rationality lost")
    run.change("lose", "actor.mind", cast["rationality"])
    lose_essence(run, ACTOR, share(result, offered))
    if result == "fumble":
        run.show("fumble_level", cast["fumble_level"])
        return _ends(run, "Fumble", "nothing comes, and there may be a [[Casting Mishap]]")
    if result == "failure":
        return _ends(run, "Nothing comes", "the casting fails, at no cost")
    if ward_level < intensity:
        return _ends(run, "Loose", "it comes, and no Ward is strong enough to hold it")
    run.step("The entity resists the Binding from inside the Ward.")
    resist = run.check(
        "The entity's Willpower",
        "skill-check",
        skill=entity_willpower,
        steps=run.numbers["ward_grades"],
    )
    if rank_of(resist["outcome"], resist["roll"]) > rank_of(result, cast["roll"]):
        return _ends(run, "Contained", "the Ward holds it, but it resists Binding")
    return _ends(run, "Bound", "it must obey you for an hour")


def conjure(run: Run, *, willpower: int, intensity: int) -> None:
    numbers, bonus = run.numbers, fifth(run, willpower)
    calling = intensity * numbers["conjure_per_intensity"] + bonus
    control = 100 - intensity * numbers["control_per_intensity"] + bonus
    run.show("conjure", calling, label="Conjuration chance", unit="%")
    run.show("control", control, label="Control chance", unit="%")
    run.show("essence", intensity, label="Essence Points from each caster")
    refuse_the_deluded(run)
    afford(run, ACTOR, "essence", intensity, "Essence Point")
    lose_essence(run, ACTOR, intensity)
    run.show("minutes", numbers["minutes"] + intensity * numbers["minutes_per_intensity"])
    check = run.check("Conjuration", "skill-check", skill=calling)
    called = check["outcome"]
    if called not in PASSES:
        return _ends(run, "Nothing comes", "the points are spent, and you must wait a day")
    run.step("Something gathers. Roll for control.")
    held = str(run.check("Control", "skill-check", skill=control)["outcome"])
    arrives = min(numbers["most_intensity"], intensity + _shift(run, called, held))
    if arrives <= 0:
        return _ends(run, "Dissipates", "it is too weak to form")
    run.show("arrives", arrives, label="Its Intensity")
    run.show("binding_roll", f"{check['roll']} ({called})", label="Your roll for Binding")
    die = run.lookup("rationality-cost-of-spells", arrives)["cost"]
    run.show("rationality_dice", die, label="Rationality each, less Occult level if trained")
    chance = arrives * numbers["ability_per_intensity"]
    run.show("ability_chance", chance, label="Chance of each special ability", unit="%")
    if called == held == "critical":
        return _ends(run, "Shaped", f"an entity of Intensity {arrives}, made to your design")
    outcome = (
        "As sought" if arrives == intensity else "Stronger" if arrives > intensity else "Weaker"
    )
    return _ends(run, outcome, f"an entity of Intensity {arrives}")


def _shift(run: Run, called: str, held: str) -> int:
    big, small = run.numbers["big_shift"], run.numbers["small_shift"]
    if called == "success":
        size = run.roll(small if held in ("success", "failure") else big, "Change in Intensity")
        return size if held in PASSES else -size
    if held in PASSES:
        return 0
    size = run.roll(big, "Change in Intensity")
    if size == max(odds(str(big))):
        size += run.roll(big, f"A {size} adds a die")
    return -size if run.roll(big, "Odd is weaker") % 2 else size


def group_level(
    run: Run, *, occult: int, casters: int, helpers: int, entity: int, place: int, essence: int
) -> None:
    own = run.show("own_level", level_of(run, occult), label="Leader's Occult level")
    if casters + helpers > own:
        raise ToolError(f"Occult level {own} can lead at most {own} casters and helpers in all.")
    group = casters + helpers // run.numbers["helpers_per_level"]
    ground = int(place / run.numbers["place_per_level"])
    run.show("from_group", group, unit="+")
    run.show("from_place", ground, unit="+")
    level = run.show("level", max(0, own + group + entity + ground), label="Level for the spell")
    run.show("essence_each", essence, label="Essence Points from each member")
    run.say(f"Occult level {level} for this spell")


def banish(
    run: Run,
    *,
    willpower: int,
    occult: int,
    intensity: int,
    entity_willpower: int,
    method: str,
    extra: int,
) -> None:
    own, ritual = level_of(run, occult), method.endswith("ritual")
    if not ritual and extra > own:
        raise ToolError(f"Occult level {own} allows a boost of at most {own}.")
    level = run.show("level", own + extra, label="Level for the banishing")
    cost = intensity if ritual else run.entry("spells", "banishing")["level"]
    run.show("essence", cost, label="Full Essence Point cost")
    if level < intensity:
        return _ends(run, "No effect", f"level {level} can't banish Intensity {intensity}")
    afford(run, ACTOR, "essence", cost + (0 if ritual else extra), "Essence Point")
    if ritual:
        run.show("minutes", intensity, label="Chant for", unit="minutes")
        run.show("yards", intensity, label="Stand within", unit="yards")
    first = method == "first-greater-ritual"
    if first and run.tool("skill-check", skill=occult)["outcome"] not in PASSES:
        return _ends(run, "No effect", "the chant was worked out wrongly")
    grades = run.numbers_of("spell-costs")["exorcism_grades"] if method == "exorcism" else 0
    difficulty = shifted(run, run.lookup("difficulty", "Normal"), grades)
    test = run.tool(
        "opposed-test", skill=willpower, opponent=entity_willpower, difficulty=difficulty
    )
    run.show("spent", share(test["result"], cost), label="Essence Points spent")
    if extra and not ritual and test["result"] != "failure":
        run.show("permanent", extra, label="Permanent Essence Points lost")
    lose_essence(run, ACTOR, run.values["spent"], run.values.get("permanent", 0))
    if test["result"] == "fumble":
        run.step("The gamemaster may call for a [[Casting Mishap]].")
    outcome = "Banished" if test["outcome"] == "win" else "It stays"
    return _ends(run, outcome, f"your {test['result']} against its {test['opponent_result']}")
