"""A persona's own Heka and Castings, from the K/S Areas and ATTRIBUTES that they have."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulebinder.core import Record, Run

from ..areas.full_practice import DIFFICULTY, least_trait, makes_full
from ..areas.ks_rolls import bands_of
from ..personas.statistics import TRAITS
from ..personas.vocation import Calling
from .heka_supply import stores_rolled
from .sources import TABLE, Source, Study, sources_of

GROUP = "Heka"
FULL_PRACTICE_ROLLS = {"mage": ("Mental", "MMCap"), "priest": ("Spiritual", "SMCap")}
Areas = Sequence[tuple[str, int]]
"""Each Area's id with its STEEP. Dweomercræft comes once for each School."""


class Caster(NamedTuple):
    areas: Areas
    scores: Mapping[str, int]
    quirks: Sequence[Record] = ()
    practice: str = "partial"
    stores: Sequence[str] = ()
    pact: int | None = None


def best_steeps(areas: Areas) -> dict[str, int]:
    best: dict[str, int] = {}
    for area, steep in areas:
        best[area] = max(steep, best.get(area, steep))
    return best


def own_sources(run: Run, caster: Caster) -> list[Source]:
    if any(quirk["bars_heka"] for quirk in caster.quirks):
        return []
    giving = {row.id for row in run.rows(TABLE)}
    best = best_steeps(caster.areas)
    schools = sorted(steep for area, steep in caster.areas if area == "dweomercraeft")

    def score(name: str, _purpose: str) -> int:
        return int(sum(points for part, points in caster.scores.items() if part.startswith(name)))

    study = Study(
        {area: steep for area, steep in best.items() if area in giving and steep > 0},
        score,
        caster.practice,
        schools[:-1],
        caster.pact,
        [trait[0] for trait in caster.stores],
    )
    reserves = [
        Source(one.name, one["heka"], added_by="day") for one in caster.quirks if one["heka"]
    ]
    return [source for source in (*sources_of(run, study), *reserves) if source.heka]


def own_grade(run: Run, steep: int) -> int:
    bands = [band.id for band in run.rows("casting-difficulty")]
    return 1 + bands.index(run.lookup("casting-difficulty", steep).id)


def castings_within(run: Run, areas: Areas) -> list[Record]:
    steeps = best_steeps(areas)
    castings = [(one, one["ks_area"].id) for one in run.entries("castings")]
    held = [(one, area) for one, area in castings if steeps.get(area)]
    grades = {area: own_grade(run, steeps[area]) for area in {area for _, area in held}}
    return [one for one, area in held if one["grade"] <= grades[area]]


def choose_practice(
    run: Run, calling: Calling, scores: Mapping[str, int], traits: Mapping[str, int]
) -> str:
    """Rolls for Full Practice, if the Vocation allows it."""
    if calling.group == "dweomercraeft":
        full = "mage"
    elif calling.entry.id == "priest":
        full = "priest"
    else:
        return "partial"
    trait, attribute = FULL_PRACTICE_ROLLS[full]
    is_full = False
    if traits.get(trait, 0) >= least_trait(run) and attribute in scores:
        rating = run.lookup("difficulty-ratings", DIFFICULTY)
        label = f"Full Practice roll against {attribute}"
        roll = run.number("practice_roll", "d%", 1, 100, label=label, group=GROUP)
        is_full = makes_full(bands_of(run, scores[attribute], rating).outcome(roll))
    run.show("practice", "Full" if is_full else "Partial", group=GROUP)
    return full if is_full else "partial"


def show_magick(run: Run, caster: Caster, trait: str | None, rests_on: Sequence[str] = ()) -> None:
    """`trait` is the Vocation's, if there is one."""
    if not own_sources(run, caster):
        return
    known = castings_within(run, caster.areas)
    if known:
        if "practice" not in run.values:
            run.show("practice", "Partial", group=GROUP)
        run.show("practises_as", caster.practice, hidden=True)
    if known and trait:
        caster = caster._replace(stores=_choose_stores(run, trait, caster.practice))
    heka = {source.name: source.heka for source in own_sources(run, caster)}
    run.show("heka", heka, label="Heka by source", group=GROUP, rests_on=rests_on)
    run.show("heka_total", sum(heka.values()), label="Heka in all", group=GROUP, rests_on=("heka",))
    if known:
        run.picks("castings", run.entries("castings"), None, lambda: known, group=GROUP)
        run.step(
            "Other Castings are in the Mythus Magick book. Add any that you know to the sheet."
        )


def usual_action(run: Run, calling: Calling | None) -> str | None:
    """One who lives by Heka starts a fight with a Casting, if they have one that does damage."""
    harmful = [one for one in run.values.get("castings", ()) if one["does"] == "damage"]
    if not (calling and calling.needs_heka and harmful):
        return None
    is_mental = harmful[0]["ks_area"]["trait"] == "mental"
    return "Mental attack or Casting" if is_mental else "Spiritual Casting"


def _choose_stores(run: Run, trait: str, practice: str) -> list[str]:
    def rolled() -> list[str]:
        kind = "partial" if practice == "partial" else "mage-or-priest"
        count = stores_rolled(run, kind)
        others = [name for name in TRAITS if name != trait]
        return [trait, *run.sample(others, count - 1)] if count else []

    return run.picks("trait_heka", TRAITS, None, rolled, label="Stores from TRAITS", group=GROUP)
