"""A sheet's CATEGORIES, levels and STEEP."""

from rulebinder.core import Line, Record, Run, ToolError, slugify

from ..creatures.scores import (
    LEVEL_TRAITS,
    cells,
    figure,
    is_whole,
    levels_of,
    scheme_of,
    total,
    usual_level,
)
from ..personas.statistics import ATTRIBUTES, CATEGORIES, TRAITS, Scores
from ..personas.vocation import area_named


def attributes_of(sheet: Record) -> Scores:
    """Under the book's spelling, however the player typed each name."""
    spelling = {name.lower(): name for name in ATTRIBUTES}
    return {
        spelling.get(slugify(name), name): score
        for name, score in sheet["attributes"].items()
        if score is not None
    }


def categories(run: Run, sheet: Record) -> Scores:
    scores = attributes_of(sheet)
    run.step("Each is its Capacity, Power and Speed added up.")
    return {name: total(scores, name) for name in CATEGORIES if is_whole(scores, name)}


def avoidance(run: Run, sheet: Record) -> Scores:
    if sheet["creature"] and (printed := cells(figure(sheet["creature"], "avoidance"))):
        return {name: base for name, base in printed.items() if base}
    scores = attributes_of(sheet)
    run.step("Each is the TRAIT's two Speeds added up.")
    speeds = {name: [scores.get(f"{one}Spd") for one in pair] for name, pair in TRAITS.items()}
    return {name: int(sum(filter(None, pair))) for name, pair in speeds.items() if all(pair)}


def areas_of(run: Run, sheet: Record) -> list[tuple[str, int]]:
    return [(_area_id(run, name), steep) for name, steep in sheet["steep"].items() if steep]


def sub_areas_of(run: Run, sheet: Record) -> dict[str, list[str]]:
    return {
        _area_id(run, name): [part.strip() for part in listed.split(",")]
        for name, listed in sheet["sub_areas"].items()
        if listed
    }


def area_steep(run: Run, sheet: Record) -> Scores:
    """By each Area's id, with the best of its Schools or tongues."""
    return dict(sorted(areas_of(run, sheet), key=lambda held: held[1]))


def with_joss(run: Run, sheet: Record) -> list[Line]:
    """Joss is spent before the roll, so each Area has a tap that spends it."""
    held = sheet["steep"].items()
    return [Line(name, steep, "", "ks-roll", {"joss": 1}) for name, steep in held if steep]


def area_called(run: Run, name: str) -> Record | None:
    """None for an Area of the player's own."""
    try:
        return area_named(run, name)[0]
    except ToolError:
        return None


def _area_id(run: Run, name: str) -> str:
    area = area_called(run, name)
    return area.id if area else slugify(name)


def wound_level(run: Run, sheet: Record) -> int | None:
    return _level(run, sheet, "wound_level")


def critical_level(run: Run, sheet: Record) -> int | None:
    return _level(run, sheet, "critical_level")


def mental_effect_level(run: Run, sheet: Record) -> int | None:
    return _level(run, sheet, "mental_effect_level")


def spiritual_effect_level(run: Run, sheet: Record) -> int | None:
    return _level(run, sheet, "spiritual_effect_level")


def _level(run: Run, sheet: Record, level: str) -> int | None:
    trait = LEVEL_TRAITS[level]
    score, creature = sheet[trait.lower()], sheet["creature"]
    if not score:
        return None
    if not creature:
        return usual_level(run, level, score)
    run.step(f"It is the same share of its TRAIT as in the stat block of {creature}.")
    return levels_of(run, scheme_of(creature), {trait: score}).get(level)
