"""Occult texts, the time to read them, and other finds in an occultist's rooms."""

from fractions import Fraction
from math import ceil

from rulebinder.core import Record, Run, ToolError, odds

from .spell_learning import tenth

PACE = {"ordinary": Fraction(1), "typeset": Fraction(1, 2), "scrawled": Fraction(2)}
INFLUENCE = "influence-and-occult-texts"


def _row_for(run: Run, influence: int) -> tuple[Record, int]:
    """The table's row, and how far the influence goes past the last one."""
    listed = min(influence, len(run.rows(INFLUENCE)) - 1)
    return run.lookup(INFLUENCE, listed), influence - listed


def _weeks(run: Run, influence: int) -> str:
    """The usual time to study a text, as dice."""
    row, beyond = _row_for(run, influence)
    more = beyond * run.numbers_of("study-a-text")["weeks_per_influence"]
    return f"{row['weeks']}+{more}" if more else str(row["weeks"])


def _mean_weeks(run: Run, influence: int) -> Fraction:
    return sum((n * chance for n, chance in odds(_weeks(run, influence)).items()), Fraction())


def _show_rewards(run: Run, influence: int, group: str) -> None:
    row, beyond = _row_for(run, influence)
    points = str(int(row["improvement"]) + beyond) if beyond else row["improvement"]
    horror = run.lookup("horror-checks-for-occult-texts", influence)
    _show_figures(run, group, row["skimming"], points, horror["check"], horror["loss"])


def _show_figures(
    run: Run, group: str, skimming: object, points: object, horror: object, loss: object
) -> None:
    run.show("skimming", skimming, label="Skimming difficulty", group=group)
    run.show("improvement", points, label="Improvement Points", group=group)
    run.show("horror", horror, label="Horror check", group=group)
    run.show("horror_loss", loss, label="Rationality at stake", group=group)


def study(run: Run, *, influence: int, book: Record | None, legibility: str, occult: int) -> None:
    numbers = run.numbers
    if book is None:
        weeks = _mean_weeks(run, influence) if influence else numbers["forgery_weeks"]
    elif book["weeks"] is not None:
        weeks = 0 if isinstance(book["weeks"], str) else book["weeks"]
    elif book["influence"] is not None:
        weeks = _mean_weeks(run, book["influence"]) if book["influence"] else 0
        run.step(f"{book} has no study time of its own, so its influence sets one.")
    else:
        raise ToolError(f"{book.name} has no influence rating. Clear it and enter one.")
    weeks = ceil(weeks * PACE[legibility])
    weeks = max(min(weeks, numbers["least_weeks"]), weeks - tenth(occult))
    run.show("weeks", weeks or None, label="Weeks to study", group="Time")
    run.show("skim_hours", weeks or None, label="Hours to skim", group="Time")
    if book is None:
        _show_rewards(run, influence, "Reading it")
    else:
        figures = (book[name] for name in ("skimming", "improvement", "horror", "horror_loss"))
        _show_figures(run, "Reading it", *figures)
    run.say(f"{weeks} weeks to study, or {weeks} hours to skim" if weeks else "A few days")


def generate(run: Run) -> None:
    numbers = run.numbers
    author = run.pick("author", [row["author"] for row in run.rows("authorship-and-themes")])
    theme = run.pick("theme", [row["theme"] for row in run.rows("authorship-and-themes")])
    run.row("topic", "other-included-topics", label="Also covers")
    run.words("language", lambda: run.tell("language-of-a-text"))
    media = run.rows("medium-of-a-text")
    books = [row for row in media if row.name.endswith(" book")]
    bound = run.wanted("book_type") or run.wanted("detail")
    medium = run.pick(
        "medium",
        books if bound else media,
        lambda: run.choose(books) if bound else run.draw("medium-of-a-text"),
    )
    if medium in books:
        run.row("book_type", "book-type")
        run.words("detail", lambda: run.tell("distinctive-book-detail"))
    group = "Reading it"
    influence = run.number(
        "influence",
        lambda: run.choose(range(len(run.rows(INFLUENCE)))),
        low=0,
        high=numbers["most_influence"],
        group=group,
    )
    row, beyond = _row_for(run, influence)
    run.show("rarity", "Possibly destroyed" if beyond else row["rarity"], group=group)
    pace = PACE["typeset" if medium.name.startswith("Typeset") else "ordinary"]
    run.number(
        "weeks",
        lambda: ceil(run.roll(_weeks(run, influence), "Weeks") * pace),
        low=0,
        label="Weeks to study, or hours to skim",
        group=group,
    )
    _show_rewards(run, influence, group)
    every = _castable(run)
    run.picks("spells", every, None, lambda: _spells(run, every, influence), group=group)
    run.say(f"{theme} ({author}), influence {influence}")


def _castable(run: Run) -> list[Record]:
    return [spell for spell in run.entries("spells") if not spell["condition"]]


def _spells(run: Run, every: list[Record], influence: int) -> list[Record]:
    if not influence:
        return []
    numbers = run.numbers
    mythos = influence >= numbers["mythos_influence"]
    fitting = [spell for spell in every if mythos or spell["level"] < numbers["mythos_level"]]
    return run.sample(fitting, max(0, influence + run.roll(numbers["spell_count"], "Spells")))


def shelf(run: Run, *, books: int, writers: int) -> None:
    titles = run.picks("titles", run.rows("occult-library-titles"), books)
    run.picks("authors", run.rows("occult-library-authors"), writers, label="Other works by")
    run.say(f"A shelf with {titles[0].name}")
