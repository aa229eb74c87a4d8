"""One individual from a creature's stat block."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rulebinder.core import Line, Record, Run, ToolError

from ..combat.arms import area_for
from ..personas.statistics import PARTS, TRAITS, Scores
from . import scores as stats
from .armed import arm
from .attacks import attack_lines, show_defenses, wolf_attacks
from .design import within
from .scores import GROUP, figure, legible

SIGNS = {"either-way": (1, -1), "leader": (1,), "follower": (-1,), "average": (0,)}


def generate(
    run: Run, *, creature: Record | None, lean: str, weakened: bool, toughened: int
) -> None:
    run.arrange("", "Attack", "Defense", GROUP)
    if creature is None:
        statted = [each for each in run.entries("creatures") if figure(each, "physical")]
        unnamed = [each for each in statted if not stats.is_named_persona(each)]
        creature = run.pick("kind", statted, partial(run.choose, unnamed), label="Creature")
    elif not stats.scheme_of(creature)["physical"]:
        raise ToolError(f"{creature.name} has no figures of its own. Choose one of its races.")
    scheme, sign = stats.scheme_of(creature), partial(run.choose, SIGNS[lean])
    if number := legible(creature, "number"):
        run.number("number", number, 1, label="Number met")
    if joss := figure(creature, "joss"):
        run.number("joss", joss, 0, label="Joss Factors")

    scores = stats.choose_attributes(run, scheme, sign)
    if creature.id == "werewolf":
        steep = run.number("steep", partial(_fighting_steep, run), 0, label="Lethal HTH STEEP")
        grown = stats.as_wolf(run, scores)
        run.show("wolf_attributes", grown, label="As a werewolf", group=GROUP, rolls="ks-roll")
        resistance = stats.total(scores, "SM")
        run.show("resistance", resistance, label="R against Spiritual Heka", group="Defense")
        scores = scores | grown | {name: 0 for name in scores if name.startswith("SM")}
        traits = {trait: stats.total(scores, trait[0]) for trait in TRAITS}
        for trait, score in traits.items():
            _show_trait(run, trait, score, cunning=True)
    else:
        steep, traits = 0, show_traits(run, creature, scores, sign)
    stats.show_categories(run, scores)
    levels = stats.levels_of(run, scheme, traits)

    edge = _edge(run, weakened, toughened)
    if creature.id == "werewolf":
        del levels["mental_effect_level"]
        lines = wolf_attacks(run, steep + edge, scores["PMPow"])
    else:
        lines = attack_lines(creature, edge) + arm(run, creature, scores, edge)
    if lines:
        run.show("attacks", lines, group="Attack")
    if creature["weapons"]:
        run.show("weapons", creature["weapons"], group="Attack")
    show_powers(run, creature, "powers")
    show_speeds(run, scheme, scores)
    stats.show_levels(run, levels)
    show_defenses(run, creature)
    stats.show_movement(run, creature, traits["Physical"])
    _show_steep(run, scheme)
    skills = {
        area.label: points for area, points in stats.cells(scheme["skills"]).items() if points
    }
    if steep:
        skills["Combat, Hand-to-Hand, Lethal"] = steep
    if "weapon_steep" in run.values:
        skills[run.entry("areas", area_for(run.values["weapon"])).name] = run.values["weapon_steep"]
    show_facts(
        run, creature, scores, traits, name=creature.name, steep=skills, bac_change=edge or None
    )
    cunning = scheme["cunning"] or creature.id == "werewolf"
    run.say(f"{creature}: {in_brief(traits, cunning=cunning)}")


def show_facts(run: Run, creature: Record, scores: Scores, traits: Scores, **more: object) -> None:
    """What a sheet stores of this individual."""
    values, dodging = run.values, figure(creature, "dodging")
    weapon = values.get("weapon")
    facts = {
        "creature": creature,
        "attributes": scores,
        **{trait.lower(): traits.get(trait) for trait in TRAITS},
        "joss": values.get("joss"),
        "dodging": dodging if isinstance(dodging, int) else None,
        "weapons": [weapon] if isinstance(weapon, Record) else [],
        "armor": values.get("wearing"),
    }
    run.show("facts", facts | more, hidden=True)


def in_brief(traits: Scores, *, cunning: bool = False) -> str:
    return ", ".join(
        f"{'Cunning' if cunning and name == 'Mental' else name[0]} {score}"
        for name, score in traits.items()
    )


def show_powers(run: Run, creature: Record, field: str) -> None:
    if powers := stats.cells(figure(creature, "powers")):
        notes = [Line(name, "", text or "(gap)") for name, text in powers.items()]
        run.show(field, notes, group="Attack")


def show_traits(
    run: Run,
    creature: Record,
    scores: dict[str, Any],
    sign: Callable[[], int],
    *,
    summed: bool = False,
) -> Scores:
    """With `summed`, a TRAIT is its ATTRIBUTES' total even where the printed one isn't."""
    scheme, traits = stats.scheme_of(creature), {}
    base, cuts = stats.base_attributes(scheme), creature["reduced"]
    for trait in TRAITS:
        field, cut = trait.lower(), cuts[trait] if cuts else None
        printed = legible(scheme, field)
        span = None if trait == "Physical" else scheme[f"{field}_range"]
        if span:
            traits[trait] = _in_range(run, scheme, field)
            continue
        if printed is None:
            continue
        score = stats.total(scores, trait[0])
        if not (summed and all(stats.is_whole(scores, category) for category in TRAITS[trait])):
            score += printed - stats.total(base, trait[0])
        if scheme["varies_per"] == "trait":
            change = partial(stats.shift, run, scheme, trait, sign, trait)
            score += run.number(f"{field}_change", change, label=f"Change to {trait}", group=GROUP)
        if cut:
            score -= run.number(f"{field}_cut", cut, 0, label=f"Taken off {trait}", group=GROUP)
        traits[trait] = max(1, score)
        _show_trait(run, trait, traits[trait], cunning=bool(scheme["cunning"]))
    return traits


def _in_range(run: Run, scheme: Record, field: str) -> int:
    span = scheme[f"{field}_range"]

    def rolled() -> int:
        least = span["least"]
        if span.is_gap("most"):
            run.step(f"The top of its {field.title()} range is lost, so it gets the least.")
        return run.choose(range(least, (legible(span, "most") or least) + 1))

    return run.number(field, rolled, 1, group=GROUP, rolls="ks-roll")


def _show_trait(run: Run, trait: str, score: int, *, cunning: bool) -> None:
    label = "Cunning" if cunning and trait == "Mental" else trait
    run.show(trait.lower(), score, label=label, group=GROUP, rolls="ks-roll")


def _edge(run: Run, weakened: bool, toughened: int) -> int:
    if not (weakened or toughened):
        return 0

    def rolled() -> int:
        die = run.numbers["toughening_die"]
        gain = run.roll(f"{toughened}d{die}", "Toughening") if toughened else 0
        return gain - (run.roll(run.numbers["weakened"], "Weakening") if weakened else 0)

    return run.number("bac_change", rolled, label="Change to BAC", group="Attack", unit="+")


def show_speeds(run: Run, scheme: Record, scores: dict[str, Any]) -> None:
    size = legible(scheme, "speed_divisor") or 1
    speeds = {name: int(scores[name] / size) for name in ("PMSpd", "PNSpd") if name in scores}
    if speeds:
        run.show("speeds", speeds, label="Initiative by Speed", group="Attack", rolls="initiative")


def _show_steep(run: Run, scheme: Record) -> None:
    skills = stats.cells(scheme["skills"]).items()
    if known := [Line(area, steep, rolls="ks-roll") for area, steep in skills if steep]:
        run.show("skills", known, label="STEEP", group=GROUP)
    for rank, dice in stats.cells(scheme["steep_dice"]).items():
        if dice:
            label = f"STEEP in a {rank} Area"
            run.number(f"{rank.lower()}_steep", dice, 0, label=label, group=GROUP, rolls="ks-roll")


def _fighting_steep(run: Run) -> int:
    return within(run, run.lookup("op-steep-levels", "II")["secondary"])


def werewolf_form(run: Run, *, pm: list[int], pn: list[int], steep: int) -> None:
    human: Scores = {}
    for category, given in (("PM", pm), ("PN", pn)):
        if len(given) != len(PARTS) or min(given) < 1:
            raise ToolError(f"Give three scores of 1 or more for {category}.")
        human |= {category + part: score for part, score in zip(PARTS, given, strict=True)}
    scores = stats.as_wolf(run, human)
    physical = sum(scores.values())
    run.show("attacks", wolf_attacks(run, steep, scores["PMPow"]))
    run.show("attributes", scores, label="ATTRIBUTES", group=GROUP, rolls="ks-roll")
    run.show("physical", physical, group=GROUP)
    levels = stats.levels_of(run, run.entry("creatures", "human"), {"Physical": physical})
    stats.show_levels(run, levels)
    run.say(f"P **{physical}**, WL {levels['wound_level']}, CL {levels['critical_level']}")
