"""A sheet's pools of Heka, kept apart as they are regained."""

from rulebinder.core import Line, Record, Run

from ..magick.caster import Caster, own_sources
from ..magick.sources import ADDED_POOLS, ASTRONOMY, Source
from .scores import areas_of, attributes_of


def sources_on(run: Run, sheet: Record) -> list[Source]:
    quirks = [quirk for quirk in sheet["quirks"] if quirk.entry]
    stores = [trait.label for trait in sheet["trait_heka"]]
    caster = Caster(
        areas_of(run, sheet),
        attributes_of(sheet),
        quirks,
        sheet["practises_as"],
        stores,
        sheet["pact"],
    )
    return own_sources(run, caster)


def heka_sources(run: Run, sheet: Record) -> dict[str, int]:
    """In the order that they are spent."""
    sources = sources_on(run, sheet)
    by_steep = sorted(sources, key=lambda one: (one.name == ASTRONOMY, -one.steep * one.each))
    pools = {one.name: one.steep * one.each for one in by_steep}
    for rank, name in ADDED_POOLS.items():
        pools[name] = sum(
            one.heka - one.steep * one.each for one in sources if one.added_by == rank
        )
    pools |= dict(sheet["other_heka"].items())
    return {name: heka for name, heka in pools.items() if heka}


def heka_per_point(run: Run, sheet: Record) -> dict[str, int]:
    return {one.name: one.each for one in sources_on(run, sheet) if one.steep}


def heka_spent(run: Run, sheet: Record) -> dict[str, int]:
    pools = sheet["heka"]
    return {name: pools[name]["lost"] for name in sheet["heka_sources"] if pools[name]["lost"] > 0}


def for_others(run: Run, sheet: Record) -> list[Line]:
    helpful = [one for one in sheet["castings"] if one["does"] in ("healing", "armor")]
    return [Line(one, None, f"{one['cost']} Heka", "cast-on", {"casting": one}) for one in helpful]
