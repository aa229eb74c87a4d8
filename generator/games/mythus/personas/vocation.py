"""Birth class, the Vocation or race that it allows, and that one's bundle."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from rulebinder.core import Record, Run, ToolError, slugify

from .statistics import TRAITS

CLASSES = "socio-economic-class-table"


class Calling(NamedTuple):
    """A Vocation, or a race in place of one."""

    entry: Record
    is_human: bool

    @property
    def group(self) -> str:
        return str(self.entry["group"]) if self.is_human else ""

    @property
    def traits(self) -> list[str]:
        return [name for name in TRAITS if name.lower() in self.entry["trait"]]

    @property
    def needs_heka(self) -> bool:
        return self.group in ("alchemy", "dweomercraeft", "mysticism", "priestcraeft")

    def admits(self, sec: int) -> bool:
        if sec in (self.entry["closed_to"] or ()):
            return False
        return self._limit("lowest_sec", sec) <= sec <= self._limit("highest_sec", sec)

    def is_whole(self) -> bool:
        if self.entry.is_gap("further_rows") or self.entry.is_gap("bundle"):
            return False
        return _legible(self.entry["bundle"]) is not None

    def _limit(self, field: str, if_lost: int) -> int:
        if not self.is_human or self.entry.is_gap(field):
            return if_lost
        return int(self.entry[field] or if_lost)


def social_class(run: Run, sec: int) -> Record:
    return next(row for row in run.rows(CLASSES) if row["level"] == sec)


def choose_calling(run: Run) -> tuple[int, Calling]:
    """The birth SEC, and a calling open to it."""
    every = [Calling(entry, True) for entry in run.entries("vocations")]
    every += [Calling(entry, False) for entry in run.entries("races")]
    suited = _suited(run, every)
    rows = run.rows(CLASSES)

    def rolled_sec() -> int:
        sec = int(run.draw(CLASSES)["level"])
        if any(calling.admits(sec) for calling in suited):
            return sec
        run.step("That SEC doesn't allow the Vocation, so another is drawn.")
        fitting = [row for row in rows if any(each.admits(row["level"]) for each in suited)]
        weights = [(row.high or 0) - (row.low or 0) + 1 for row in fitting]
        return int(run.choose(fitting, weights)["level"])

    sec = run.number("sec", rolled_sec, 1, len(rows), label="Birth SEC")
    run.show("birth_class", social_class(run, sec).name)

    def picked() -> Record:
        admitted = [each for each in suited if each.admits(sec)]
        admitted = admitted or [each for each in every if each.admits(sec)]
        while True:
            drawn = admitted.pop(run.choose(range(len(admitted))))
            if not admitted or (drawn.is_whole() and _leaves_free(run, drawn)):
                return drawn.entry

    offered = [each for each in every if not run.wanted("sec") or each.admits(sec)]
    entry = run.pick("vocation", [each.entry for each in offered], picked, label="Vocation or race")
    calling = next(each for each in every if each.entry == entry)
    run.show("social_level", _starting_sec(run, calling, sec), label="SEC at start")
    return sec, calling


def _suited(run: Run, every: list[Calling]) -> list[Calling]:
    """Those that fit what the player has set."""
    wanted = run.wanted("vocation")
    named = [
        each for each in every if wanted and wanted in (each.entry.id, slugify(each.entry.name))
    ]
    trait = "spiritual" if run.wanted("perception") else run.wanted("trait")
    humans = [each for each in every if each.is_human]
    fitting = [each for each in humans if trait in each.entry["trait"]] if trait else humans
    return named or fitting or humans


def _leaves_free(run: Run, calling: Calling) -> bool:
    """Whether the bundle lacks the Areas that the player wants as bonus ones."""
    wanted = "-".join(run.wanted(f"bonus_{trait.lower()}") or "" for trait in TRAITS)
    if not wanted.strip("-"):
        return True
    return not any(f"-{area.id}-" in f"-{wanted}-" for area in calling.entry["bundle"])


def _starting_sec(run: Run, calling: Calling, sec: int) -> int:
    if not calling.is_human:
        return sec
    if calling.entry.is_gap("starting_sec"):
        return int(sec + run.numbers["lost_sec_shift"])
    return int(calling.entry["starting_sec"] or sec)


def typed_name(area: Record, detail: str = "") -> str:
    """A name without commas, which would split it when a player types it back."""
    return (f"{area.name} ({detail})" if detail else area.name).replace(",", "")


def area_named(run: Run, name: str) -> tuple[Record, str]:
    """The Area, and the detail in brackets after it."""
    area, bracket, detail = name.partition("(")
    # A few Areas have brackets in their own names.
    with suppress(ToolError):
        if bracket and "(" not in (entry := run.entry("areas", area.strip())).name:
            return entry, detail.strip(" )")
    return run.entry("areas", name), ""


def choose_bundle(
    run: Run, calling: Calling, unknown: list[Record]
) -> tuple[dict[str, int], set[str]]:
    """Base STEEP by Area, and the names whose number is a stand-in.

    A Foreign Language of the player's choice is drawn from `unknown`.
    """
    guessed: set[str] = set()

    def from_the_book() -> dict[str, int]:
        rows = _rows(calling.entry, "bundle") + _rows(calling.entry, "further_rows")
        tongues = list(unknown)
        bundle = {}
        for index, (area, base) in enumerate(rows):
            detail = area.detail
            if detail.startswith("choice"):
                detail = tongues.pop(run.choose(range(len(tongues)))).name
            name = typed_name(area, detail)
            if base is None:
                # Rows fall in order, so the legible ones around a lost one bound it.
                above = [b for _, b in rows[:index] if b is not None]
                below = [b for _, b in rows[index:] if b is not None]
                base = min([max([run.numbers["lost_base_steep"], *below]), *above])
                guessed.add(name)
            bundle[name] = base
        if calling.entry.is_gap("further_rows"):
            run.step(
                f"Rows of the {calling.entry} bundle are lost, and add "
                f"{run.numbers['lost_rows_steep']} STEEP here. Set the bundle from your book."
            )
        return bundle

    def spelt(name: str) -> str:
        return typed_name(*area_named(run, name))

    label, group = "Bundle (base STEEP)", "K/S choices"
    return run.spread(
        "bundle",
        from_the_book,
        partial(check_bundle, run),
        spelt,
        label=label,
        group=group,
        keys="areas",
    ), guessed


def check_bundle(run: Run, bundle: dict[str, int]) -> None:
    names = {typed_name(*area_named(run, name)) for name in bundle}
    most = run.numbers_of("heroic-persona")["most_base_steep"]
    if len(names) < len(bundle) or not all(1 <= base <= most for base in bundle.values()):
        raise ToolError(f"Name each Area once, with a base STEEP from 1 to {most}.")


def _legible(bundle: Record) -> list[int] | None:
    """Every base STEEP, or None if one is lost. Far quicker than `is_gap` on each row."""
    try:
        return bundle.values()
    except ToolError:
        return None


def _rows(entry: Record, field: str) -> list[tuple[Record, int | None]]:
    if entry.is_gap(field) or field not in entry:
        return []
    bundle = entry[field]
    if (rows := _legible(bundle)) is not None:
        return list(zip(bundle, rows, strict=True))
    return [(area, None if bundle.is_gap(area) else bundle[area]) for area in bundle]
