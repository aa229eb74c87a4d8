"""Gaining spells: at creation, by study and from an entity."""

from fractions import Fraction
from math import ceil

from rulebinder.core import Line, Record, Run, ToolError

from ..characters.skill_checks import PASSES, modified
from ..play.conditions import ACTOR, spend
from .spell_costs import level_of, refuse_condition

WEEK = 7


def tenth(skill: int) -> int:
    return ceil(Fraction(skill, 10))


def learn(
    run: Run, *, spell: Record, skill: int, method: str, mentor: int | None, intelligence: int
) -> None:
    numbers, level = run.numbers, spell["level"]
    refuse_condition(spell)
    if mentor is not None and mentor < numbers["mentor_least"]:
        raise ToolError(f"A mentor needs at least {numbers['mentor_least']}%.")
    trained = method in ("text", "mentor")
    if trained and level > level_of(run, skill):
        needed = run.lookup("spell-levels", level)["skill"]
        raise ToolError(f"{spell.name} needs Occult {needed}. Below that, learn it untrained.")
    points = run.show("points", min(level, numbers["most_points"]), label="Improvement Points")
    spend(run, ACTOR, "improvement_points", points, "Improvement Point")
    run.change("add", "actor.spells", spell, untrained=not trained)
    if method == "text" and level == 1:
        run.say(f"{spell}: a few days, as the gamemaster sets, and 1 Improvement Point")
        return
    if trained:
        days = level if method == "mentor" else level * WEEK
    else:
        weeks = level * numbers["weeks_per_month"] - tenth(skill)
        days = max(numbers["least_days"], weeks * WEEK)
        helped = skill if mentor is None else skill + intelligence + tenth(mentor)
        difficulty = run.lookup("difficulty", "Normal" if method == "untrained" else "Hard")
        run.show("chance", modified(helped, difficulty), label="Then roll", rolls="skill-check")
        run.show("retry", ceil(days / 2), label="Study before a retry", unit="days")
    run.show("days", days, label="Study", unit="days")
    time = f"{days} day(s)" if days % WEEK else f"{days // WEEK} week(s)"
    run.say(f"{spell}: {time} and {points} Improvement Point(s)")


def starting(run: Run, *, skills: list[int]) -> None:
    if not skills or min(skills) < 0:
        raise ToolError("Give a skill of 0 or more for each path, such as 76, 51.")
    levels = [level_of(run, skill) for skill in skills]
    checks = [max(0, level + 1 - run.numbers["first_horror_level"]) for level in levels]
    paths = [
        Line(
            f"Occult {skill}%",
            f"{level} spell(s)",
            f"{count} Horror check(s); bonus abilities up to {_abilities(run, skill)}",
        )
        for skill, level, count in zip(skills, levels, checks, strict=True)
    ]
    run.show("paths", paths)
    run.show("spells_known", sum(levels))
    run.show("highest_level", max(levels), label="Highest spell level")
    run.show("horror_checks", sum(checks), label="Horror checks")
    run.say(f"{sum(levels)} spell(s) and {sum(checks)} Horror check(s)")


def _abilities(run: Run, skill: int) -> int:
    return int(run.lookup("path-abilities-by-skill", skill)["abilities"])


def starting_spells(run: Run, *, occult: int) -> None:
    level = level_of(run, occult)
    path = run.pick("path", run.entries("occult-paths"))
    within_reach = [spell.label for spell in path["spells"] if spell["level"] <= level]
    known = run.picks("spells", within_reach, min(level, len(within_reach)))
    run.show("level", level, label="Occult level")
    run.show("abilities", _abilities(run, occult), label="Most bonus abilities")
    checks = run.tool("starting-occultist", skills=[occult])["horror_checks"]
    run.show("horror_checks", checks, label="Horror checks")
    run.say(f"{path} {occult}%: {', '.join(known)}")


def absorb(run: Run, *, willpower: int, spell: Record, occult: int, pow: int) -> None:
    refuse_condition(spell)
    dice = run.lookup("cost-of-a-sent-spell", spell["level"])["rationality"]
    lost = run.show("rationality", run.roll(dice, "Rationality"), label="Rationality lost")
    run.change("lose", "actor.mind", lost)
    within_reach = occult > 0 and spell["level"] <= level_of(run, occult)
    if within_reach or run.tool("skill-check", skill=willpower)["outcome"] in PASSES:
        run.outcome("Learned")
        run.change("add", "actor.spells", spell, untrained=not within_reach)
        run.say(f"{spell} is learned, for {lost} Rationality")
    else:
        run.outcome("Temporary")
        run.show("hours", pow)
        run.say(f"{spell} stays for {pow} hours, for {lost} Rationality")
