"""How much Heka a persona has, and how fast it comes back."""

import re

from rulebinder.core import Line, Record, Run, ToolError, suggestion

from ..personas.statistics import TRAITS
from .sources import FULL_PRACTICE, PACT_ADDS, SCORES, TABLE, Study, sources_of

PARTS: dict[str, tuple[str, ...]] = {name[0]: pair for name, pair in TRAITS.items()}
PARTS |= {
    category: (f"{category}Cap", f"{category}Pow", f"{category}Spd")
    for pair in PARTS.values()
    for category in pair
}
NOTES = {"Astronomy": "for Astrology only"}
EXAMPLES = " Use names such as MMCap, SM or M."
MOST_POINTS = 1000
MOST_AREAS = 40


class Scores:
    """The scores that a player typed. A TRAIT or CATEGORY may be given by its parts."""

    def __init__(self, typed: dict[str, int]) -> None:
        self._given: dict[str, int] = {}
        for name, value in typed.items():
            key = re.sub(r"\s|trait|category", "", name.lower())
            if key not in SCORES:
                raise ToolError(
                    f'"{name}" is no score.{suggestion(name, SCORES.values()) or EXAMPLES}'
                )
            if SCORES[key] in self._given:
                raise ToolError(f"{SCORES[key]} is listed twice.")
            if value < 0:
                raise ToolError(f"{SCORES[key]} can't be below 0.")
            self._given[SCORES[key]] = value

    def get(self, name: str) -> int | None:
        if name in self._given or name not in PARTS:
            return self._given.get(name)
        parts = [self.get(part) for part in PARTS[name]]
        return None if None in parts else sum(part or 0 for part in parts)

    def need(self, name: str, purpose: str) -> int:
        if (value := self.get(name)) is None:
            raise ToolError(f"Add your {name} to Scores: {purpose} needs it.")
        return value


def pool(
    run: Run,
    *,
    areas: dict[str, int],
    scores: dict[str, int],
    practice: str,
    other_schools: list[int] | None,
    pact: int | None,
    trait_heka: list[str] | None,
    formulas: str,
) -> None:
    stats = Scores(scores)
    rows = {row.id: row for row in run.rows(TABLE)}
    steeps = _steeps(run, rows, areas, stats)
    if pact and not steeps.keys() & PACT_ADDS.keys():
        raise ToolError("A Pact multiplies only Sorcery or Witchcræft.")
    if pact and "sorcery" in steeps and "demonology" not in steeps:
        raise ToolError("A sorcerer's Pact needs Demonology too.")
    if other_schools and ("dweomercraeft" not in steeps or min(other_schools) < 1):
        raise ToolError("Other Schools need Dweomercræft, and a STEEP of 1 or more each.")
    if other_schools and max(other_schools) > steeps["dweomercraeft"]:
        raise ToolError("Give your highest School as Dweomercræft, and the rest as other Schools.")

    for calling, pair in FULL_PRACTICE.items():
        if calling in practice and not all(area in steeps for area in pair):
            names = " and ".join(rows[area].name for area in pair)
            raise ToolError(f"A {calling.title()} needs both {names}.")

    study = Study(
        steeps,
        stats.need,
        practice,
        other_schools or (),
        pact,
        trait_heka or (),
        formulas == "table",
    )
    found = sources_of(run, study)
    for working in filter(None, (source.working for source in found)):
        run.step(working)
    sources = {source.name: source.heka for source in found if source.heka}
    run.show("sources", [Line(name, heka, NOTES.get(name, "")) for name, heka in sources.items()])
    run.show("heka", sum(sources.values()), label="Total")
    run.say(f"{sum(sources.values()):,} Heka")


def _steeps(
    run: Run, rows: dict[str, Record], typed: dict[str, int], stats: Scores
) -> dict[str, int]:
    steeps = {}
    for name, steep in typed.items():
        if (row := rows.get(run.entry("areas", name).id)) is None:
            raise ToolError(f'"{name}" is not one of the Heka-Generating K/S Areas.')
        if row.id in steeps:
            raise ToolError(f"{row.name} is listed twice.")
        if steep < 1:
            raise ToolError(f"{row.name} needs a STEEP of 1 or more.")
        trait = stats.get(row["trait"].upper())
        if trait is not None and steep > trait:
            raise ToolError(f"{row.name} can't exceed its TRAIT, which is {trait}.")
        steeps[row.id] = steep
    return steeps


def after_an_hour(spent: list[int], method: Record) -> list[int]:
    """The STEEP points still down in each Area."""
    down = list(spent)
    at_once = method["areas"] if isinstance(method["areas"], int) else len(down)
    for area in sorted(range(len(down)), key=down.__getitem__, reverse=True)[:at_once]:
        down[area] = max(0, down[area] - method["points"])
    return down


def recover(run: Run, *, spent: list[int], method: Record, hours: int) -> None:
    if len(spent) > MOST_AREAS or not all(0 <= points <= MOST_POINTS for points in spent):
        raise ToolError(f"Give up to {MOST_AREAS} Areas, each down 0 to {MOST_POINTS:,} points.")
    at_once = method["areas"] if isinstance(method["areas"], int) else len(spent)
    run.step(f"Each hour restores up to {method['points']} points in each of {at_once} Areas.")
    by_hour = [list(spent)]
    while any(by_hour[-1]):
        by_hour.append(after_an_hour(by_hour[-1], method))
    needed = len(by_hour) - 1
    left = by_hour[min(hours, needed)]
    regained = sum(spent) - sum(left)
    run.show("regained", regained, unit="STEEP points")
    run.show("still_down", left)
    run.show("hours_to_full", needed)
    column = "meditation" if "prayer" in method.id else method.id
    if column in ("meditation", "sleep", "trance"):
        times = [row for row in run.rows("act-heka-regeneration") if row[column]]
        apart = [Line(f"{row.name} Heka", row[column], "hours") for row in times]
        run.show("regained_separately", apart)
    run.say(f"{regained} of {sum(spent)} points regained. All of them take {needed} h.")


def stores_rolled(run: Run, practice: str) -> int:
    numbers = run.numbers_of("trait-heka-roll")
    chances = [numbers["first"], numbers["further"], numbers["further"]]
    traits = {"partial": 0, "mage-or-priest": 1, "mage-priest": 2}[practice]
    while traits < len(chances) and run.roll("1d10", f"TRAIT {traits + 1}") <= chances[traits]:
        traits += 1
    return traits


def roll_traits(run: Run, *, practice: str) -> None:
    traits = stores_rolled(run, practice)
    outcome = ("No TRAIT", "One TRAIT", "Two TRAITS", "Three TRAITS")[traits]
    run.outcome(outcome)
    run.show("traits", traits, label="TRAITS")
    run.say(f"Personal Heka: {outcome}.")
