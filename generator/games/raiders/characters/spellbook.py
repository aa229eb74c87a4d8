"""The spells that a new adventurer's Occult skills bring."""

from rulebinder.core import Record, Run, ToolError, slugify

from ..magic.spell_costs import level_of
from .skill_choices import split

MAGIC = "Magic"
ACADEMIC = "None"


def choose(run: Run, scores: dict[str, int], abilities: list[Record]) -> None:
    skills = sorted((n for n in scores if split(n)[0] == "Occult"), key=lambda n: -scores[n])
    initiate = any(ability.id == "occult-path" for ability in abilities)
    practised: list[tuple[Record, int]] = []
    for number, skill in enumerate(skills, 1):
        field = "path" if number == 1 else f"path_{number}"
        path = path_of(run, field, skill, initiate=initiate and number == 1)
        if isinstance(path, Record):
            practised.append((path, scores[skill]))
    if not practised:
        return
    start = run.tool("starting-occultist", skills=[score for _, score in practised])
    run.show("occult_level", start["highest_level"], label="Occult level", group=MAGIC)
    lists = [(path["spells"], level_of(run, score)) for path, score in practised]
    reach = [([s for s in spells if s["level"] <= level], level) for spells, level in lists]

    def drawn() -> list[Record]:
        known: list[Record] = []
        for spells, level in reach:
            new = [spell for spell in spells if spell not in known]
            known += run.sample(new, min(level, len(new)))
        return known

    options = dict.fromkeys(spell for spells, _ in reach for spell in spells)
    if len(run.picks("spells", options, None, drawn, group=MAGIC)) > start["spells_known"]:
        raise ToolError(f"These Occult skills bring at most {start['spells_known']} spells.")
    if start["horror_checks"]:
        label = "Horror checks to make before play"
        run.show("horror_checks", start["horror_checks"], label=label, group=MAGIC)


def path_of(run: Run, field: str, skill: str, *, initiate: bool) -> Record | str:
    """The sample path whose spells this skill teaches, unless it is only an academic study."""
    paths, study = run.entries("occult-paths"), slugify(split(skill)[1])

    def usual() -> Record | str:
        if named := next((path for path in paths if path.id == study), None):
            return named
        academic = study in map(slugify, run.entry("skills", "occult")["usual"])
        return ACADEMIC if academic and not initiate else run.choose(paths)

    options: list[Record | str] = [ACADEMIC, *paths]
    return run.pick(field, options, usual, label=f"Path of {skill}", group=MAGIC)
