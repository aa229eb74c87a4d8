"""What a wound does to its victim."""

from rulebinder.core import Run, slugify

from ..characters.skill_checks import is_double
from . import locations
from .conditions import ACTOR, afflict, relieve
from .locations import Struck
from .saves import Blow, withstands

# The conditions that a wound leaves if Fortitude fails, and if it holds.
AFTERMATH: dict[tuple[str, str], tuple[tuple[str, ...], tuple[str, ...]]] = {
    ("Major", "limb"): (("useless-limb",), ()),
    ("Major", "vital"): (("unconscious",), ()),
    ("Critically major", "limb"): (
        ("useless-limb", "prone", "helpless", "unconscious", "slipping"),
        ("useless-limb", "prone", "helpless"),
    ),
    ("Critically major", "vital"): (("dead",), ("unconscious", "slipping")),
}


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
    state = injure(run, ACTOR, taken, hit_points, wound, fortitude, blow, fumbled=fumbled)
    run.outcome(state)
    run.say(f"{said(run, state)}: {taken} damage")


def said(run: Run, state: str) -> str:
    """The state that `injure` named, for a headline."""
    return f"{state}, and dying" if "dying" in run.values else state


def injure(
    run: Run,
    role: str,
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
    sheet = run.sheet(role)
    brutal = fumbled or (blow is not None and blow.critical)
    if sheet and sheet["by_location"] and taken:
        struck = [locations.strike(run, role, sheet, taken, brutal=brutal) for _ in range(hits)]
        states = [maim(run, role, taken, one, fortitude, blow) for one in struck if one.severity]
        return "Dead" if "Dead" in states else min(states, default="Minor wound")
    left = hit_points - taken * hits
    run.show("hit_points_left", left, label="Hit Points left")
    run.change("lose", f"{role}.health", taken * hits)
    if left <= -wound:
        run.step(f"{left} Hit Points reaches the death threshold of {-wound}.")
        return "Dead"
    if taken:
        relieve(run, role, "stabilized")
    if sheet and sheet.get("underling") and (left <= 0 or taken > wound):
        afflict(run, role, "unconscious")
        return "Out of the fight"
    state = "Minor wound" if taken else "Unhurt"
    if taken > wound:
        run.step(f"{taken} is over Wound {wound}.")
        row = run.draw("humanoid-hit-locations")
        struck_at = Struck("Critically major" if brutal else "Major", row["location"], row["part"])
        state = maim(run, role, taken, struck_at, fortitude, blow, wakes=left >= 0)
    if left <= 0 and state != "Dead" and not (sheet and sheet["fights_on"]):
        run.show("dying", "Can't act. Roll Fortitude each round, or pass out and bleed.")
        run.offer("Fortitude, to stay awake", "skill-check", skill=fortitude)
        run.offer("Stabilize", "tools/stabilize", patient=role)
    return state


def maim(
    run: Run,
    role: str,
    taken: int,
    struck: Struck,
    fortitude: int,
    blow: Blow | None,
    *,
    wakes: bool = True,
) -> str:
    run.show("location", struck.location)
    effects = run.lookup("major-wound-effects", f"{struck.severity}, {struck.part}")
    holds = withstands(run, fortitude, blow)
    results = [effects["at_once"], effects["if_passed" if holds else "if_failed"]]
    run.show("injury", ". ".join(filter(None, results)) + ".")
    afflict(run, role, f"{slugify(struck.severity)}-wound", note=struck.location)
    left = AFTERMATH[struck.severity, str(struck.part)][holds]
    for state in left:
        brief = left == ("unconscious",) and wakes
        note = {"note": struck.location} if state == "useless-limb" else {}
        afflict(run, role, state, **({"rounds": taken} if brief else note))
    return "Dead" if "dead" in left else f"{struck.severity} wound"
