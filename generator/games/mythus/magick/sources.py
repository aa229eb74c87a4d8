"""Where a persona's Heka comes from."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rulebinder.core import Run

from ..personas.statistics import ATTRIBUTES, CATEGORIES, TRAITS

TABLE = "heka-generating-areas"
FULL_PRACTICE = {"mage": ("dweomercraeft", "magick"), "priest": ("priestcraeft", "religion")}
PACT_ADDS = {"sorcery": "S", "witchcraeft": "SM"}
RANKS = {
    **dict.fromkeys(ATTRIBUTES, "attribute"),
    **dict.fromkeys(CATEGORIES, "category"),
    **{name[0]: "trait" for name in TRAITS},
}
ASTRONOMY = "Astronomy"
ADDED_POOLS = {
    "trait": "From TRAITS",
    "category": "From CATEGORIES",
    "attribute": "From ATTRIBUTES",
    "day": "Daily reserve",
}
SCORES = {name.lower(): name for name in RANKS}


class Source(NamedTuple):
    """`heka` is `steep` points of `each`, and then what a score of the rank `added_by` adds."""

    name: str
    heka: int
    steep: int = 0
    each: int = 1
    added_by: str = ""
    working: str = ""


class Study(NamedTuple):
    """`steeps` holds only Areas that give Heka, by id. `score` gets a name and what it is for."""

    steeps: Mapping[str, int]
    score: Callable[[str, str], int]
    practice: str = "partial"
    other_schools: Sequence[int] = ()
    pact: int | None = None
    stores: Sequence[str] = ()
    by_table: bool = False


def sources_of(run: Run, study: Study) -> list[Source]:
    """An Area that gives nothing without another is a source of 0."""
    rows, steeps = {row.id: row for row in run.rows(TABLE)}, study.steeps
    sources: list[Source] = []
    paired: list[str] = []
    for calling, pair in FULL_PRACTICE.items():
        if calling in study.practice and all(area in steeps for area in pair):
            name = " and ".join(rows[area].name for area in pair)
            lower = min(steeps[area] for area in pair)
            times = run.numbers_of("heka-pool")["full_multiplier"]
            trait = study.score(rows[pair[0]]["trait"].upper(), f"a {calling.title()}")
            working = f"{name}: {times} × {lower}, plus {lower}, plus the TRAIT of {trait}."
            heka = times * lower + lower + trait
            sources.append(Source(name, heka, lower, times + 1, "trait", working))
            paired += pair
    for area, steep in steeps.items():
        row = rows[area]
        if lacking := [other.name for other in row["needs"] or () if other.id not in steeps]:
            working = f"{row.name} gives no Heka without {' and '.join(lacking)}."
            sources.append(Source(row.name, 0, working=working))
        elif area not in paired:
            formula, each = (not study.by_table and row["described"]) or row["heka"], 1
            if study.pact and area in PACT_ADDS:
                formula, each = f"STEEP * {study.pact} + {PACT_ADDS[area]}", study.pact
            elif area == "heka-forging" and all(rows[a]["trait"].upper() == "P" for a in steeps):
                formula = "STEEP + P"
            used = [SCORES[word] for word in re.findall(r"\w+", formula.lower()) if word in SCORES]
            values = {name.lower(): study.score(name, row.name) for name in used}
            heka = int(run.formula(formula, {"steep": steep, **values}))
            working = f"{row.name}: {formula.replace('*', '×')} = {heka}."
            rank = RANKS[used[0]] if used else ""
            sources.append(Source(row.name, heka, steep, each, rank, working))
    if others := study.other_schools:
        added = study.score("MMCap", "each other School") if study.by_table else 0
        heka = sum(others) + added * len(others)
        sources.append(Source("Other Schools", heka, sum(others), added_by="attribute"))
    for letter in map(str.upper, study.stores):
        heka = study.score(letter, "a personal store")
        sources.append(Source(f"{letter} TRAIT store", heka, added_by="trait"))
    return sources
