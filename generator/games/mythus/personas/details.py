"""Looks, luck, family, outlook and Quirks."""

from functools import partial

from rulebinder.core import Record, Run, slugify

from .vocation import social_class

OUTLOOK = {
    "handedness": "handedness",
    "personality": "general-personality",
    "conformity": "conformity",
    "interests": "general-interests",
    "politics": "political-beliefs",
    "religion": "religious-attitudes",
}


def instant_details(run: Run, *, sec: int) -> None:
    show_looks(run, 0)
    show_background(run, sec, is_human=True)
    show_quirks(run)


def show_looks(run: Run, modifier: int) -> None:
    numbers, group = run.numbers_of("instant-details"), "Details"
    most = numbers["most_attractiveness"]

    def rolled() -> int:
        roll = run.roll(numbers["attractiveness"], "Attractiveness")
        return int(max(1, min(most, roll + modifier)))

    looks = run.number("attractiveness", rolled, 1, most, group=group, rests_on=("age_changes",))
    rating = run.lookup("attractiveness-ratings", looks)["result"]
    run.show("looks", rating, group=group, rests_on=("attractiveness",))
    run.number(
        "joss", lambda: run.draw("initial-joss")["joss"], 0, numbers["most_joss"], group=group
    )


def show_background(run: Run, sec: int, *, is_human: bool) -> None:
    station = social_class(run, sec)
    tables = {
        "birth_rank": f"{station['class']}-class-birth-rank",
        "background": slugify(station.name.partition(",")[0]) + "-backgrounds",
        **({"people": "general-race"} if is_human else {}),
        **OUTLOOK,
    }
    for name, table in tables.items():
        run.words(name, partial(run.tell, table), group="Details")


def show_quirks(run: Run) -> list[Record]:
    """Gives the advantageous ones."""
    return [quirk for quirk in choose_quirks(run, "Details") if quirk["type"] == "quirk"]


def choose_quirks(run: Run, group: str, *, needs_heka: bool = False) -> list[Record]:
    """Quirks, then Counter-Quirks."""
    kinds: dict[str, list[Record]] = {"quirk": [], "counter-quirk": []}
    for quirk in run.entries("quirks"):
        kinds[str(quirk["type"])].append(quirk)

    def rolled(kind: str) -> list[Record]:
        def fits(quirk: Record) -> bool:
            return not (quirk["supplemental"] or (needs_heka and quirk["bars_heka"]))

        result = run.draw(f"{kind}-table").name
        if named := [quirk for quirk in kinds[kind] if quirk.name == result and fits(quirk)]:
            return named
        return run.sample(filter(fits, kinds[kind]), 2 if result.startswith("Two") else 1)

    chosen = []
    for kind, options in kinds.items():
        field, label = kind.replace("-", "_") + "s", f"{kind.title()}s"
        chosen += run.picks(field, options, None, partial(rolled, kind), label=label, group=group)
    return chosen
