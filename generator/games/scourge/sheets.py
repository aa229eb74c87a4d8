"""What a character's sheet works out from its facts."""

from collections.abc import Iterator
from typing import NamedTuple

from rulebinder.core import Line, Record, Run, slugify

from .costs import COLLEGE, GNOSIS, KARMA_RITUAL, RAGE, Points, skill_points
from .talents import by_slug, unmet

ATTRIBUTES = ("st", "dx", "iq", "ht", "will", "perception")


class Study(NamedTuple):
    """A skill that can be bought. The book gives a GURPS skill no type or difficulty."""

    path: tuple[str, ...]
    level: int
    attribute: int | None = None
    difficulty: str | None = None
    type: str | None = None


def studies(run: Run, sheet: Record) -> dict[str, Study]:
    """All but Talents and spells. One that the character could take up has level 0."""

    def own(field: str, difficulty: str | None, attribute: str = "iq") -> Study:
        return Study((field,), sheet[field] or 0, sheet[attribute], difficulty, "mental")

    found = {name: Study(("skills", name), level) for name, level in _levels(sheet, "skills")}
    if sheet["calling"] != "mundane":
        found["Karma Ritual"] = own("karma_ritual", KARMA_RITUAL)
    if sheet["is_shifter"]:
        found["Rage skill"] = own("rage_skill", RAGE)
        found["Gnosis skill"] = own("gnosis_skill", GNOSIS, "will")
    if sheet["is_shifter"] or sheet["is_magician"]:
        difficulty = run.entry("talents", "ritual-magic")["difficulty"]
        found["Ritual Magic"] = own("ritual_magic", difficulty)
    if sheet["is_magician"]:
        found["Thaumatology"] = own("thaumatology", None)
        known = dict(_levels(sheet, "college_levels"))
        for name in (*known, *(path.name for path in run.entries("paths"))):
            path, level = ("college_levels", name), known.get(name, 0)
            found[f"{name} College"] = Study(path, level, sheet["iq"], COLLEGE, "mental")
    return found


def _levels(sheet: Record, field: str) -> Iterator[tuple[str, int]]:
    for name, level in (sheet[field] or {}).items():
        yield name.name if isinstance(name, Record) else name, level or 0


def trainable(run: Run, sheet: Record) -> dict[str, int]:
    return {name: study.level for name, study in studies(run, sheet).items()}


def study_facts(run: Run, sheet: Record) -> dict[str, dict[str, object]]:
    return {name: study._asdict() for name, study in studies(run, sheet).items()}


def trained(run: Run, sheet: Record) -> dict[str, int]:
    """Whatever the character has points in."""
    bought = {name: level for name, level in sheet["trainable"].items() if level}
    return dict(_levels(sheet, "talent_levels")) | bought


def known_levels(sheet: Record) -> dict[str, int]:
    """As `unmet` reads them."""
    advantages = {one.name: one["level"] or 1 for one in sheet["advantages"]}
    # A windling's package has Charisma.
    traits = (sheet["race"]["traits"] or {}) if sheet["race"] else {}
    racial = {name: int(n) for name, _, n in (one.partition(" +") for one in traits) if n.isdigit()}
    return by_slug(racial) | by_slug(advantages | dict(sheet["trained"]))


def prerequisites(run: Run, sheet: Record) -> dict[str, int]:
    """Only what the book names."""
    known = known_levels(sheet)
    named = (one.name for kind in ("talents", "skills", "advantages") for one in run.entries(kind))
    return {name: known[slugify(name)] for name in named if slugify(name) in known}


def named_advantages(run: Run, sheet: Record) -> list[Record]:
    return [one for one in run.entries("advantages") if one.name in sheet["prerequisites"]]


def learnable(run: Run, sheet: Record) -> list[Line]:
    """Each is offered at its attribute's level."""
    known, lines = known_levels(sheet), []
    for talent in run.entries("talents"):
        if slugify(talent.name) not in known and not unmet(talent, known):
            cost = skill_points(run, talent["type"], talent["difficulty"], 0)
            level, note = sheet[talent["attribute"]], f"Learn for {cost}"
            lines.append(Line(talent, level, note, "learn-a-talent", {"talent": talent}))
    return lines


def total_taint(run: Run, sheet: Record) -> int:
    hung = [spell for spell in sheet["held"] or () if spell["state"] == "hung"]
    total: int = sheet["taint"]["left"]
    run.step(f"Your own Taint is {total}.")
    for source in (*hung, *sheet["charms"]):
        if source["taint"]:
            run.step(f"{source.name} adds {source['taint']}.")
            total += source["taint"]
    return total


def spell_skill(run: Run, sheet: Record, spell: Record) -> dict[str, int] | None:
    """The levels of the spell and its College, if the sheet has the figures for them."""
    colleges = by_slug(dict(_levels(sheet, "college_levels")))
    bought = colleges.get(slugify(spell["college"].name)) if spell["college"] else None
    if None in (spell["cost"], sheet["ritual_magic"], bought or sheet["thaumatology"]):
        return None
    return run.tool(
        "spell-skill",
        thaumatology=sheet["thaumatology"] or 0,
        ritual_magic=sheet["ritual_magic"],
        college_bought=bought,
        spell_type=spell["spell_type"],
        cost=spell["cost"],
        raised=spell["raised"],
    )


def spell_levels(run: Run, sheet: Record) -> dict[str, int]:
    levels = {}
    for spell in sheet["spells"] or ():
        if spell["level"] is not None:
            levels[spell["key"]] = spell["level"]
        elif worked := spell_skill(run, sheet, spell):
            levels[spell["key"]] = worked["spell"]
    return levels


def gear_levels(run: Run, sheet: Record) -> dict[str, int]:
    levels = by_slug({name: sheet[name] for name in ATTRIBUTES} | dict(sheet["trained"]))
    skills = {item["key"]: slugify(item["skill"] or "") for item in sheet["gear"]}
    return {key: levels[skill] for key, skill in skills.items() if skill in levels}


def spell_points(run: Run, spell_type: Record, raised: int) -> Points:
    maneuver = "hard" if "Very Hard" in spell_type.name else "average"
    cost = run.tool("maneuver-cost", skill="mental-very-hard", maneuver=maneuver, levels=raised)
    points: Points = cost["points"]
    return points


def costs(run: Run, sheet: Record) -> list[Line]:
    return [Line(what, points) for what, points in _priced(run, sheet) if points]


def points(run: Run, sheet: Record) -> Points:
    total: Points = sum(line.value for line in sheet["costs"])
    return total


def _priced(run: Run, sheet: Record) -> Iterator[tuple[str, Points]]:
    package = sheet["breed"] if sheet["is_shifter"] else sheet["race"]
    if package and not package.is_gap("cost"):
        yield f"{package} package", package["cost"]
    ranks = {
        "magician": 1 if sheet["is_magician"] else 0,
        "spell-matrix": sheet["spell_matrices"],
        "rage": sheet["rage_power"],
    }
    for name, count in ranks.items():
        advantage = run.entry("advantages", name)
        yield str(advantage), (count or 0) * advantage["cost"]
    rows = run.rows("frenzy-margin")[: sheet["widened"] or 0]
    yield f"Frenzy margin +{len(rows)}", sum(row["points"] for row in rows)
    talents = {talent.name: talent for talent in run.entries("talents")}
    for name, level in _levels(sheet, "talent_levels"):
        if talent := talents.get(name):
            above = level - sheet[talent["attribute"]]
            yield str(talent), skill_points(run, talent["type"], talent["difficulty"], above)
    for name, study in studies(run, sheet).items():
        if study.level and study.type and study.difficulty and study.attribute:
            above = study.level - study.attribute
            yield name, skill_points(run, study.type, study.difficulty, above)
    for spell in sheet["spells"] or ():
        yield spell.name, spell_points(run, spell["spell_type"], spell["raised"])
