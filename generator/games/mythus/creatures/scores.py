"""A stat block's scores, and an individual's variation from them."""

from collections.abc import Callable
from math import ceil
from typing import Any

from rulebinder.core import Record, Run, ToolError

from ..personas.statistics import LEVELS, PARTS, TRAITS, Scores, human_limit

GROUP = "Statistics"
TRAIT_OF = {name[0]: name for name in TRAITS}
LEVEL_TRAITS = {
    "wound_level": "Physical",
    "critical_level": "Physical",
    "mental_effect_level": "Mental",
    "spiritual_effect_level": "Spiritual",
}


def legible(record: Record, field: str) -> Any:
    """None for a lost value too, so that one gap doesn't hold up a whole result."""
    return None if record.is_gap(field) else record[field]


def cells(record: Record | None) -> dict[Any, Any]:
    """A map's values by name, with None for each lost one."""
    if not record:
        return {}
    names = record.keys()
    return {name: legible(record, name) for name in names}


def scheme_of(creature: Record) -> Record:
    scheme: Record = creature["based_on"] or creature
    return scheme


def is_named_persona(creature: Record) -> bool:
    return bool(creature["group"] == "sample-persona" and not creature["variance"])


def figure(creature: Record, field: str) -> Any:
    """Its own legible value, or else that of the creature whose figures it uses."""
    own = legible(creature, field)
    return legible(scheme_of(creature), field) if own is None else own


def base_attributes(scheme: Record) -> dict[str, Any]:
    return {
        row["category"] + part: score
        for row in scheme["scores"] or ()
        for part in PARTS
        if (score := legible(row, part.lower())) is not None
    }


def shift(run: Run, scheme: Record, trait: str, sign: Callable[[], int], why: str) -> int:
    dice = cells(scheme["variance"]).get(trait)
    if not dice or not (direction := sign()):
        return 0
    return direction * run.roll((direction < 0 and scheme["variance_down"]) or dice, why)


def choose_attributes(run: Run, scheme: Record, sign: Callable[[], int]) -> dict[str, Any]:
    """`sign` says whether a die is added (1), subtracted (-1) or left out (0)."""
    base = base_attributes(scheme)
    if scheme["varies_per"] != "attribute":
        return run.show("attributes", base, label="ATTRIBUTES", group=GROUP) if base else base

    def rolled() -> Scores:
        scores: Scores = {}
        for name, score in base.items():
            scores[name] = max(1, score + shift(run, scheme, TRAIT_OF[name[0]], sign, name))
            if scheme["human"]:
                scores[name] = min(scores[name], human_limit(run, physical=name[0] == "P"))
            # A few stat blocks print a Power or Speed above its Capacity, and those stay free.
            if (capacity := name[:2] + "Cap") in scores and score <= base[capacity]:
                scores[name] = min(scores[name], scores[capacity])
        return scores

    def check(given: Scores) -> None:
        if len(given) < len(base) or min(given.values()) < 1:
            raise ToolError(f"Give a score of 1 or more for each of: {', '.join(base)}.")

    scores = run.spread(
        "attributes", rolled, check, base, label="ATTRIBUTES", group=GROUP, rolls="ks-roll"
    )
    return {name: scores[name] for name in base}


def as_wolf(run: Run, scores: Scores) -> Scores:
    """A human's Physical ATTRIBUTES as a werewolf."""
    growth = run.numbers_of("werewolf-form")["growth"]
    return {name: ceil(score * growth) for name, score in scores.items() if name[0] == "P"}


def total(scores: dict[str, Any], prefix: str) -> int:
    return int(sum(score for name, score in scores.items() if name.startswith(prefix)))


def show_categories(run: Run, scores: dict[str, Any]) -> None:
    whole = [name for name in dict.fromkeys(name[:2] for name in scores) if is_whole(scores, name)]
    totals = {name: total(scores, name) for name in whole}
    if totals:
        run.show("categories", totals, label="CATEGORIES", group=GROUP, rolls="ks-roll")


def is_whole(scores: dict[str, Any], category: str) -> bool:
    return all(category + part in scores for part in PARTS)


def levels_of(run: Run, scheme: Record, traits: Scores) -> Scores:
    """Only the levels that the stat block has. One off the usual percentage keeps its own."""
    levels = {}
    # A giant's block gives its TRAITS alone, so its silence doesn't mean that it has no levels.
    outline = bool(scheme["mental_range"])
    for level, trait in LEVEL_TRAITS.items():
        if trait not in traits or not (outline or scheme.is_gap(level) or scheme[level]):
            continue
        printed, base = legible(scheme, level), legible(scheme, trait.lower())
        if printed and base and printed != usual_level(run, level, base):
            levels[level] = traits[trait] * printed // base
        else:
            levels[level] = usual_level(run, level, traits[trait])
    return levels


def usual_level(run: Run, level: str, score: int) -> int:
    return int(run.value_of("trait-levels", level, **{LEVEL_TRAITS[level].lower(): score}))


def show_levels(run: Run, levels: Scores) -> None:
    for level, points in levels.items():
        run.show(level, points, label=LEVELS[level], group="Defense")


def show_movement(run: Run, creature: Record, physical: int) -> None:
    scheme = scheme_of(creature)
    paces = {mode: rate or "(gap)" for mode, rate in cells(figure(creature, "movement")).items()}
    if scheme["human"] or paces.get("Walk") == scheme["physical"]:
        paces["Walk"] = physical
    if paces:
        run.show("movement", paces, label="Yards per BT")
