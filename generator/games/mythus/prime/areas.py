"""Prime K/S Areas by the names that players type, and the Heka that they give."""

from collections.abc import Iterable, Mapping

from rulebinder.core import Record, Run, ToolError, slugify

LANGUAGE = "foreign-language-prime"


def plain_name(area: Record) -> str:
    """Without commas, since they part the items of a typed list."""
    return area.label.replace(" (Prime)", "").replace(",", "")


def short_link(entry: Record | str) -> str:
    """A Prime persona needn't say "(Prime)" on every line."""
    return f"{entry}".replace(" (Prime)", "")


def find_area(run: Run, name: str) -> Record:
    """A Prime Area by its name or the end of it, else an Advanced one, as some bundles have."""
    slug = slugify(name).removesuffix("-prime")
    known = {area.id.removesuffix("-prime"): area for area in run.entries("prime-areas")}
    if slug in known:
        return known[slug]
    if slug.startswith("foreign-language-"):
        language = run.entry("prime-areas", LANGUAGE)
        language.detail = slug.removeprefix("foreign-language-").replace("-", " ").title()
        return language
    endings = [area for key, area in known.items() if key.endswith(f"-{slug}")]
    if len(endings) > 1:
        raise ToolError(f'"{name}" could be {" or ".join(map(plain_name, endings))}.')
    return endings[0] if endings else run.entry("areas", name)


def read_areas(run: Run, scores: Mapping[str, int]) -> dict[Record, int]:
    areas: dict[Record, int] = {}
    for name, score in scores.items():
        area = find_area(run, name)
        if area in areas:
            raise ToolError(f"{plain_name(area)} is listed twice.")
        if score < 0:
            raise ToolError(f"{plain_name(area)} can't be below 0.")
        areas[area] = score
    return areas


def _gives_heka(doubled: list[Record], area: Record) -> bool:
    is_marked = area.id.endswith("-prime") and area["heka"]
    return bool(is_marked or area in doubled)


def heka_of(run: Run, vocation: Record | None, steep: Mapping[Record, int]) -> int:
    doubled = (vocation["heka_doubled"] or []) if vocation else []
    multiplier = run.numbers_of("prime-heka-pool")["key_multiplier"]
    total = 0
    for area, score in steep.items():
        if _gives_heka(doubled, area):
            points = score * (multiplier if area in doubled else 1)
            run.step(f"{area} at STEEP {score} gives {points} Heka.")
            total += points
    return total


def castings_of(run: Run, areas: Iterable[Record]) -> list[Record]:
    held = {area.id.removesuffix("-prime") for area in areas}
    known = [one for one in run.entries("castings") if one["ks_area"].id in held]
    return sorted(known, key=lambda one: (one["ks_area"].id, one["grade"]))


def heka_pool(run: Run, *, vocation: Record, steep: dict[str, int], learned: int) -> None:
    areas = read_areas(run, steep)
    if idle := [area for area in areas if not _gives_heka(vocation["heka_doubled"] or [], area)]:
        run.show("no_heka", idle, label="No Heka from")
    heka = heka_of(run, vocation, areas) + learned
    if learned:
        run.step(f"Areas gained in play give {learned} Heka.")
    run.show("heka", heka)
    run.say(f"{heka} Heka.")
