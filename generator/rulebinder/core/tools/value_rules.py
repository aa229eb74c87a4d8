"""What can be known of a tool's YAML values without working them out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import assert_never

from ..base.model import TABLES, Dialect, ToolValue
from ..data.inline import Inline, inlines_in
from ..dice.dialect import current
from ..formulas import Formula, parse_formula, template_parts

CHANCE_FUNCTIONS = ("roll", "dice", "draw", "pick", "tool")


def within(declared: ToolValue) -> Iterator[ToolValue]:
    """The value, and each of its parts at any depth."""
    yield declared
    for part in declared.values:
        yield from within(part)


def formulas_of(declared: ToolValue) -> list[Formula]:
    """All but its own `when`."""
    sources = [part.when for part in within(declared) if part is not declared]
    found = []
    for part in within(declared):
        match part.how:
            case "formula":
                sources.append(part.source)
            case "cases":
                sources += [condition for _, condition in part.cases]
            case "say" | "values":
                found += [one for one in template_parts(part.source) if not isinstance(one, str)]
                sources += [one for inline in inlines_of(part) for one in inline.formulas]
            case "table" | "row" | "pick" | "swap":
                sources += part.picking or ()
            case _:
                assert_never(part.how)
        sources += (part.repeat.times, part.repeat.until) if part.repeat else ()
    return [*found, *map(parse_formula, filter(None, sources))]


def names_read(declared: ToolValue) -> tuple[str, ...]:
    return _known_of(declared, current())[0]


def takes_dice(declared: ToolValue) -> bool:
    """Whether it does so itself. A tool that it calls may too."""
    return _draws(declared) or not _calls(declared).isdisjoint({*CHANCE_FUNCTIONS} - {"tool"})


def takes_chance(declared: ToolValue) -> bool:
    return _known_of(declared, current())[1]


@lru_cache(maxsize=4096)
def _known_of(declared: ToolValue, _: Dialect | None) -> tuple[tuple[str, ...], bool]:
    """Odds ask this again for each way that the dice can fall."""
    names = tuple(name for formula in formulas_of(declared) for name in formula.names)
    return names, _draws(declared) or not _calls(declared).isdisjoint(CHANCE_FUNCTIONS)


def inlines_of(declared: ToolValue) -> list[Inline]:
    return inlines_in(declared.source) if declared.how in ("say", "values") else []


def _calls(declared: ToolValue) -> set[str]:
    return {name for formula in formulas_of(declared) for name in formula.calls}


def _draws(declared: ToolValue) -> bool:
    return any(
        part.how in ("table", "row", "pick")
        or any(one.alternatives or f"/{TABLES}/" in one.target for one in inlines_of(part))
        for part in within(declared)
    )
