"""What a wound does to its victim."""

from rulebinder.core import Run

from ..characters.skill_checks import is_double
from .saves import Blow, withstands


def take_damage(
    run: Run,
    *,
    damage: str,
    armor: int,
    hit_points: int,
    full_hit_points: int | None,
    wound: int,
    fortitude: int,
    attack_roll: int | None,
    fumbled: bool,
) -> None:
    taken = max(0, run.roll(damage, "damage") - armor)
    run.show("damage_taken", taken)
    blow = Blow(attack_roll, is_double(attack_roll)) if attack_roll else None
    state = injure(run, taken, hit_points, wound, fortitude, blow, fumbled=fumbled)
    run.outcome(state)
    run.say(f"{said(run, state)}: {taken} damage")


def said(run: Run, state: str) -> str:
    """The state that `injure` named, for a headline."""
    return f"{state}, and dying" if "dying" in run.values else state


def injure(
    run: Run,
    taken: int,
    hit_points: int,
    wound: int,
    fortitude: int,
    blow: Blow | None,
    *,
    fumbled: bool,
    hits: int = 1,
) -> str:
    """Applies `hits` wounds of `taken` points each, and names the victim's state."""
    left = hit_points - taken * hits
    run.show("hit_points_left", left, label="Hit Points left")
    if left <= -wound:
        run.step(f"{left} Hit Points reaches the death threshold of {-wound}.")
        return "Dead"
    state = "Minor wound" if taken else "Unhurt"
    if taken > wound:
        brutal = fumbled or (blow is not None and blow.critical)
        severity = "Critically major" if brutal else "Major"
        state = f"{severity} wound"
        run.step(f"{taken} is over Wound {wound}.")
        location = run.draw("humanoid-hit-locations")
        run.show("location", location["location"])
        effects = run.lookup("major-wound-effects", f"{severity}, {location['part']}")
        holds = withstands(run, fortitude, blow)
        results = [effects["at_once"], effects["if_passed" if holds else "if_failed"]]
        run.show("injury", ". ".join(filter(None, results)) + ".")
        if brutal and location["part"] == "vital" and not holds:
            return "Dead"
    if left <= 0:
        run.show("dying", "Can't act. Roll Fortitude each round, or pass out and bleed.")
        run.offer("Fortitude, to stay awake", "skill-check", skill=fortitude)
        run.offer("Stabilize", "tools/stabilize")
    return state
