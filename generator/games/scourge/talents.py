"""Talents and their prerequisites."""

from collections.abc import Mapping

from rulebinder.core import Line, Record, Run, slugify


def least_level(need: Record) -> int:
    return int(need.detail) if need.detail.isdecimal() else 1


def kind_of(need: Record) -> str:
    return need.entry.kind if need.entry else ""


def unmet(talent: Record, levels: Mapping[str, int]) -> list[Record]:
    """What is missing from the nearest line of prerequisites. `levels` is by name, as slugs."""

    def met(need: Record) -> bool:
        alike = [need, *(need["met_by"] or [] if kind_of(need) == "skills" else [])]
        return any(levels.get(slugify(one.name), 0) >= least_level(need) for one in alike)

    lines = talent["needs"] or [[]]
    return min(([need for need in line if not met(need)] for line in lines), key=len)


def by_slug(levels: Mapping[str, int]) -> dict[str, int]:
    known: dict[str, int] = {}
    for name, level in levels.items():
        # Weapon (Sword) is also a Weapon skill.
        for slug in (slugify(name), slugify(name.partition("(")[0])):
            known[slug] = max(level, known.get(slug, 0))
    return known


def learnable(run: Run, *, advantages: list[Record], levels: dict[str, int]) -> None:
    known = by_slug({advantage.name: least_level(advantage) for advantage in advantages} | levels)
    missing = {t: unmet(t, known) for t in run.entries("talents") if slugify(t.name) not in known}
    ready = run.show("ready", [t for t, needs in missing.items() if not needs], label="Open to you")
    nearly = [Line(talent, needs[0]) for talent, needs in missing.items() if len(needs) == 1]
    run.show("nearly", nearly, label="One prerequisite away")
    run.show("count", len(ready))
    run.say(f"{len(ready)} Talents are open to you")
