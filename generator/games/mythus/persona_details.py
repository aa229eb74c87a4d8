"""Looks, luck, family, outlook and Quirks."""

from functools import partial

from rulebinder.core import Record, Run, slugify

from .persona_vocation import social_class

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
    quirks = _quirks(run, "quirks", "quirk")
    _quirks(run, "counter_quirks", "counter-quirk")
    return quirks


def _quirks(run: Run, field: str, kind: str) -> list[Record]:
    options = [quirk for quirk in run.entries("quirks") if quirk["type"] == kind]

    def rolled() -> list[Record]:
        result = run.draw(f"{kind}-table").name
        if named := [quirk for quirk in options if quirk.name == result]:
            return named
        usual = [quirk for quirk in options if not quirk["supplemental"]]
        return run.sample(usual, 2 if result.startswith("Two") else 1)

    return run.picks(field, options, None, rolled, label=f"{kind.title()}s", group="Details")
