"""Spending Improvement Points and networking points from a sheet."""

from rulebinder.core import Record, Run, ToolError, slugify

from ..play.conditions import ACTOR, span, spend, suffers
from ..sheets.strain import attributes_in, base_of, scores_of
from .skill_points import CLASS_AND_CREDIT

POINTS, POINT = "improvement_points", "Improvement Point"


def attribute_bonuses(run: Run, sheet: Record) -> dict[str, int]:
    """The higher base attribute of each skill."""
    return {
        skill: max((sheet[key] or 0 for key in attributes_in(run, skill)), default=0)
        for skill in scores_of(sheet)
    }


def pay_to_improve(run: Run, *, which: str | None, by: str, **_: object) -> None:
    sheet = run.sheet(ACTOR)
    name = "Rationality" if by == "point-for-rationality" else which
    if sheet is None or name is None:
        return
    if slugify(name) == slugify(CLASS_AND_CREDIT):
        raise ToolError(f"{CLASS_AND_CREDIT} doesn't improve by a roll.")
    if slugify(name) in map(slugify, sheet["improved"]):
        raise ToolError(f"{name} has had its roll. Begin an Improvement Phase to roll again.")
    spend(run, ACTOR, POINTS, 0 if by == "successful-use" else 1, POINT)
    run.change("add", "actor.improved", name)
    run.change("remove", "actor.used", name)


def begin_phase(run: Run, *, points: int) -> None:
    if suffers(run, ACTOR, "detached"):
        points = 0
        run.step("Someone [[states/detached]] earns none.")
    run.change("gain", f"actor.{POINTS}", run.show("points_earned", points))
    run.change("remove", "actor.improved", None)
    run.say(f"{span(points, POINT)} earned")
    run.offer("Improve a skill", "improvement-roll")


def learn_skill(run: Run, *, skill: Record, specialization: str | None, mentor: bool) -> None:
    detail, sheet = specialization or skill.detail, run.sheet(ACTOR)
    if skill["specialized"] and not detail:
        raise ToolError(f"{skill.name} needs a specialization, such as {skill['usual'][0]}.")
    if not skill["base"]:
        raise ToolError(f"{skill.name} can't be bought.")
    name = f"{skill.name} ({detail})" if detail else skill.name
    cost = run.show("points", run.numbers["mentor_cost" if mentor else "cost"], label=f"{POINT}s")
    start = base_of(run, sheet, name) if sheet else None
    if sheet and name in sheet["skills"]:
        raise ToolError(f"{sheet['name']} has {name} already.")
    spend(run, ACTOR, POINTS, cost, POINT)
    run.change("set", (ACTOR, "skills", name), start or 0)
    run.say(f"{name} at {skill['base'] if start is None else f'{start}%'}, for {span(cost, POINT)}")


def pay_for_rehabilitation(run: Run, **_: object) -> None:
    spend(run, ACTOR, POINTS, run.numbers["cost"], POINT)


def reveal(
    run: Run, *, connection: Record, ally: bool, secret: int, who: str | None, circle: str | None
) -> None:
    sort = "ally" if ally else "contact"
    cost = run.show("points", connection[sort] + secret, label="Networking points")
    told = f"{connection.name} {sort}"
    run.say(f"{told}, for {cost} networking points")
    if sheet := run.sheet(ACTOR):
        circle = circle or next(iter(sheet["circle_points"]), None)
        left = sheet["networking"][circle]["left"] if circle else 0
        if not circle or left < cost:
            raise ToolError(f"That takes {cost} networking points, and the circle has {left}.")
        run.change("lose", (ACTOR, "networking", circle), cost)
        run.change("add", "actor.connections", f"{f'{who}: ' if who else ''}{told} ({circle})")
