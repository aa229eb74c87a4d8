"""A random Spacetime Gate."""

from functools import partial

from rulebinder.core import Run, ToolError

DESTINATIONS = {
    "Spatial": "spatial-destination",
    "Temporal": "temporal-destination",
    "Planar": "planar-and-random-destinations",
    "Anchor": "anchor-destination",
}
WORKINGS = {
    "how_often": "how-often-a-gate-opens",
    "stays_open": "duration-of-the-portal",
    "effect_on_traveler": "effect-of-a-gate-on-the-traveler",
}


def generate(run: Run) -> None:
    counts = run.spread("destinations", partial(_count, run), partial(_check, run), DESTINATIONS)
    intensity = run.show("intensity", sum(counts.values()))
    siz = run.show("siz", intensity * run.numbers["siz_per_intensity"], label="Largest Siz")
    entropy = run.lookup("entropic-effects-of-a-gate-location", intensity)["effects"]
    run.show("entropy", entropy, label="Effects nearby")
    run.show("pow", intensity * run.numbers["pow_per_intensity"], label="Pow to create it")
    anchored = bool(counts.get("Anchor"))
    run.words("opens", partial(_opening, run, anchored), group="Workings")
    for name, table in WORKINGS.items():
        run.words(name, partial(run.tell, table), group="Workings")
    for sort, table in DESTINATIONS.items():
        for number in range(1, counts.get(sort, 0) + 1):
            run.words(f"{sort.lower()}_{number}", partial(run.tell, table), group="It leads to")
    run.say(f"A gate of Intensity {intensity}, which passes Siz {siz}")


def _opening(run: Run, anchored: bool) -> str:
    while "anchor" in (opening := run.tell("how-the-gate-opens")) and not anchored:
        run.step("This gate has no anchor, so that is rolled again.")
    return opening


def _count(run: Run) -> dict[str, int]:
    counts = dict.fromkeys(DESTINATIONS, 0)
    modifier: int | None = 0
    while modifier is not None:
        row = run.draw("number-of-destinations", modifier)
        for sort in counts:
            counts[sort] += run.roll(row[sort.lower()], sort)
        modifier = row["again"]
    return {sort: count for sort, count in counts.items() if count}


def _check(run: Run, counts: dict[str, int]) -> None:
    most = run.numbers["most_destinations"]
    if min(counts.values(), default=0) < 0 or sum(counts.values()) > most:
        raise ToolError(f"Give from 0 to {most} destinations in all.")
