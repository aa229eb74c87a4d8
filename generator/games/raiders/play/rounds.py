"""What each round takes from the dying, the bleeding, the choking and the burning."""

from rulebinder.core import Record, Run

from .conditions import ACTOR, afflict, wearier
from .injury import death_threshold
from .saves import attempt


def end_round(
    run: Run,
    *,
    hit_points: int,
    wound: int,
    fortitude: int,
    level: Record,
    conditions: list[Record],
    stays_awake: bool,
    heals: int | None,
) -> None:
    has = {condition.id for condition in conditions}
    news, lost = [], 0
    if "berserk" in has:
        has -= {"unconscious", "slipping", "blood-loss"}
    if "death" in has:  # that has a clock of its own
        has.add("stabilized")
    if hit_points <= 0 and "stabilized" not in has and "unconscious" in has:
        has.add("slipping")
        # Below 0 Hit Points, a knockout no longer wears off.
        afflict(run, ACTOR, "unconscious")
        afflict(run, ACTOR, "slipping")
    if "slipping" in has:
        lost += run.numbers["slips"]
    elif hit_points <= 0 and "stabilized" not in has and not stays_awake:
        if attempt(run, "Fortitude, to stay awake", fortitude)["passed"]:
            news.append("stays awake")
        else:
            afflict(run, ACTOR, "unconscious")
            afflict(run, ACTOR, "slipping")
            news.append("passes out")
    if "on-fire" in has:
        lost += run.roll(run.lookup("fire-sizes", "small-flame")["damage"], "fire")
    sheet = run.sheet(ACTOR)
    regained = min(heals or 0, lost + sheet["health"]["lost"]) if sheet else heals or 0
    run.change("lose", "actor.health", lost)
    run.change("gain", "actor.health", regained)
    left = run.show("hit_points_left", hit_points - lost + regained, label="Hit Points left")
    news += [f"is at {left} Hit Points"] if left != hit_points else []

    now = tire(run, level, has, fortitude)
    news += [f"is {now.name.lower()}"] if now != level else []
    spent = now != level and now == run.rows("fatigue-levels")[-1]
    if spent:
        afflict(run, ACTOR, "dead")
    dead = spent or left <= death_threshold(run, wound)
    worse = now != level or left < hit_points or "passes out" in news
    run.outcome("Dead" if dead else "Worse" if worse else "Holds on")
    run.say("Dead" if dead else (", and ".join(news) or "no change").capitalize())


def tire(run: Run, level: Record, has: set[str], fortitude: int) -> Record:
    lost = run.numbers["bleeds"] if "blood-loss" in has else 0
    if has & {"strangled", "asphyxiation"}:
        outcome = attempt(run, "Fortitude, without air", fortitude)["outcome"]
        lost += run.lookup("suffocation-results", outcome)["fatigue_levels"]
    now = run.show("fatigue", wearier(run, level, lost))
    run.change("set", "actor.fatigue", now)
    return now
