"""What a wound does to its victim."""

from rulebinder.core import Run, slugify

from ..characters.skill_checks import is_double
from . import locations
from .conditions import ABILITIES, ACTOR, afflict, has, has_grit, relieve, span, suffers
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
    if state != "Dead":
        go_berserk(run, ACTOR)


def major_wound(run: Run, *, damage: int, fortitude: int) -> None:
    """For damage with no attacker, which is already off the Hit Points."""
    row, sheet = run.draw("humanoid-hit-locations"), run.sheet(ACTOR)
    wakes = not (sheet and (sheet["health"]["left"] or 0) < 0)
    struck = Struck("Major", row["location"], row["part"])
    run.outcome(maim(run, ACTOR, damage, struck, fortitude, None, wakes=wakes))
    run.say(f"{struck.location}: {run.values['injury']}")


def go_berserk(run: Run, role: str, *, bleeds: bool = False) -> None:
    """Its die comes last, so that a link gives the same wound without the sheet."""
    sheet, done = run.sheet(role), run.values
    if not (sheet and has(run, role, ABILITIES, "berserker")) or sheet["out"]:
        return
    stricken = bleeds or "injury" in done or "dying" in done
    if not stricken or done.get("limb_ruined") or suffers(run, role, "berserk"):
        return
    rounds = run.roll(run.entry("fighting-abilities", "berserker")["delay"], "rounds berserk")
    run.show("berserk", span(rounds, "round"), label="Berserker fights on for")
    afflict(run, role, "berserk", rounds=rounds)
    if "rounds_out" in done:
        afflict(run, role, "unconscious", rounds=done["rounds_out"] + rounds)


def death_threshold(run: Run, wound: int) -> int:
    return int(run.value_of("take-damage", "death_threshold", wound=wound))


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
    if left <= (threshold := death_threshold(run, wound)):
        run.step(f"{left} Hit Points reaches the death threshold of {threshold}.")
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
    failed, _ = outcomes = AFTERMATH[struck.severity, str(struck.part)]
    holds = withstands(run, fortitude, blow) or ("unconscious" in failed and has_grit(run, role))
    results = [effects["at_once"], effects["if_passed" if holds else "if_failed"]]
    run.show("injury", ". ".join(filter(None, results)) + ".")
    afflict(run, role, f"{slugify(struck.severity)}-wound", note=struck.location, points=taken)
    left = outcomes[holds]
    if run.sheet(role) and "helpless" in left:
        run.show("limb_ruined", True, hidden=True)
    if brief := left == ("unconscious",) and wakes:
        run.show("rounds_out", taken, hidden=True)
    for state in left:
        note = {"note": struck.location} if state == "useless-limb" else {}
        afflict(run, role, state, **({"rounds": taken} if brief else note))
    return "Dead" if "dead" in left else f"{struck.severity} wound"
