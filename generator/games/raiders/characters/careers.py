"""What a profession and an essential nature add to an adventurer."""

from typing import NamedTuple

from rulebinder.core import Line, Record, Run, ToolError, slugify

from . import skill_choices as choices
from .backgrounds import CLASSES, WHO
from .skill_points import Skills

CHOSEN = "Skills chosen"
ABILITIES = "Special abilities"


class Career(NamedTuple):
    profession: Record
    variation: str
    base: Record  # gives the skills; a Criminal's or a Spy's other profession

    @property
    def professions(self) -> list[Record]:
        return list(dict.fromkeys((self.base, self.profession)))


def choose_career(run: Run, culture: Record, standing: str) -> Career:
    every = run.entries("professions")
    plain = [profession for profession in every if not profession["base_career"]]
    skills = choices.typed_names(run, "professional_skills")

    def usual(profession: Record) -> bool:
        if culture.id == "industrial":
            return slugify(standing) in profession["standings"]
        return culture in profession["cultures"]

    def teaches(profession: Record) -> bool:
        return not skills or choices.unused(profession["professional"], skills) is not None

    def likely(professions: list[Record]) -> Record:
        able = [p for p in professions if p["base_career"] or teaches(p)] or professions
        return run.choose([p for p in able if usual(p)] or able)

    def rolled() -> Record:
        pool = [p for p in every if p["base_career"]] if run.wanted("base_career") else every
        variation = run.wanted("variation")
        named = [p for p in pool if variation and variation in map(slugify, p["variations"])]
        return likely(named or pool)

    profession = run.pick("profession", every, rolled, group=WHO)
    listed = profession["variations"]
    has_cover = run.wanted("base_career") or skills
    variation = run.pick(
        "variation",
        dict.fromkeys([*listed, *choices.typed_names(run, "variation")]),
        lambda: run.choose(v for v in listed if not (has_cover and v == profession["full_time"])),
        group=WHO,
    )
    base = profession
    if profession["base_career"] and variation != profession["full_time"]:
        base = run.pick("base_career", plain, lambda: likely(plain), group=WHO)
    return Career(profession, variation, base)


def special_abilities(run: Run, career: Career, standing: str, *, polyglot: bool) -> list[Record]:
    listed = [ability for profession in career.professions for ability in profession["abilities"]]
    held = [ability for ability in listed if not ability["condition"]]
    if polyglot:
        held.remove(run.pick("polyglot_replaces", held, group=CHOSEN))
        held.append(run.entry("special-abilities", "polyglot"))
    if optional := [ability for ability in listed if ability["condition"]]:
        suited = [ability for ability in optional if career.variation in ability.get("suits", [])]
        held += run.picks("optional_abilities", optional, None, lambda: suited, group=CHOSEN)
    for ability in [ability for ability in held if ability["borrows"]]:
        if not ability["swap"]:
            count = ability["borrow_count"]
            held += run.picks("borrowed_abilities", ability["borrows"], count, group=CHOSEN)
            continue
        own = [other for other in career.base["abilities"] if other != ability and other in held]
        given = run.pick("ability_traded", ["None", *own], lambda: "None", group=CHOSEN)
        if given != "None":
            held.remove(given)
            held.append(run.pick("ability_gained", ability["borrows"], group=CHOSEN))
    held += [granted for ability in held for granted in ability.get("grants", [])]
    held = list(dict.fromkeys(held))
    ranks = [row.id for row in run.rows(CLASSES)]

    def note(ability: Record) -> str:
        if not ability["owned_from"]:
            return "costs Mettle" if ability["mettle"] else ""
        owned = ranks.index(slugify(standing)) <= ranks.index(ability["owned_from"])
        return "your own" if owned else "through a contact"

    lines = [Line(ability, note(ability)) for ability in held]
    run.show("abilities", lines, label=ABILITIES, group=ABILITIES)
    for kind in ("contacts", "allies"):
        if count := sum(ability.get(kind, 0) for ability in held):
            run.show(kind, count, group=ABILITIES)
    return held


def train(run: Run, career: Career, abilities: list[Record], skills: Skills) -> list[str]:
    """Gain the profession's skills and bonuses. Gives the skills that its points may raise."""
    groups = career.base["professional"]
    common = choices.choose(
        run, "profession_common", "Profession's Common skills", CHOSEN, career.base["common"]
    )
    count = run.numbers["professional_skills"]
    chosen = choices.choose(
        run, "professional_skills", "Professional skills", CHOSEN, groups, count
    )
    gained = list(chosen)
    for ability in abilities:
        field = ability.id.replace("-", "_")
        if ability["unlocks"]:
            gained += choices.choose(
                run, field, ability.name, CHOSEN, ability["unlocks"], known=chosen
            )
        if ability["more_skills"]:
            gained += more_skills(run, field, ability, groups, chosen)
    for name in gained:
        skills.gain(name)
    gained = list(dict.fromkeys(gained))
    for ability in abilities:
        for skill, points in (ability["bonus"] or {}).items():
            skills.add(skill.name, points)
        if ability["chosen_bonus"]:
            own = [name for name in gained if any(choices.allows(g, name) for g in groups)]
            name = run.pick(ability.id.replace("-", "_"), own, label=ability.name, group=CHOSEN)
            skills.add(name, ability["chosen_bonus"])
    return [*common, *gained]


def more_skills(
    run: Run, field: str, ability: Record, groups: list[choices.Group], chosen: list[str]
) -> list[str]:
    wider = [*groups, [ability["or_instead"]]] if ability["or_instead"] else groups
    count = ability["more_skills"]
    more = run.picks(
        field,
        [name for name in choices.options(run, field, wider) if name not in chosen],
        count,
        lambda: choices.draw(run, choices.unused(groups, chosen) or [], count, chosen),
        label=ability.name,
        group=CHOSEN,
    )
    choices.require_fit(ability.name, wider, [*chosen, *more])
    return more


def choose_nature(run: Run) -> Record:
    every = run.entries("natures")
    common = choices.typed_names(run, "nature_common")
    able = [n for n in every if choices.unused(n["common"], common) is not None] or every
    return run.pick("nature", every, lambda: run.choose(able), label="Essential nature", group=WHO)


def express(run: Run, nature: Record, skills: Skills) -> None:
    """Gain the skills of an essential nature."""
    common = choices.choose(
        run, "nature_common", "Nature's Common skills", CHOSEN, nature["common"]
    )
    field, label = "nature_skills", "Nature's Professional skills"
    groups, held, times = (
        nature["professional"] or [],
        skills.professional,
        nature["held_skill_times"],
    )
    if not times:
        chosen = choices.choose(run, field, label, CHOSEN, groups, known=held)
    else:
        count = nature["professional_picks"]
        chosen = run.picks(
            field,
            dict.fromkeys([*held, *choices.options(run, field, groups, held)]),
            None,
            lambda: choices.draw(run, groups, count) if count else [run.choose(held)],
            label=label,
            group=CHOSEN,
        )
        if len(chosen) == 1:
            chosen = chosen * times
        elif len(chosen) == count:
            choices.require_fit(label, groups, chosen)
        else:
            raise ToolError(f"{label}: choose one{f' or {count}' if count else ''}.")
    for name in (*common, *chosen):
        skills.gain(name)


def hobby(run: Run, career: Career, skills: Skills, budget: int) -> int:
    """Buy a hobby skill if the player names one. Gives its cost."""
    cost: int = run.numbers["hobby_cost"]
    names = choices.options(run, "hobby", career.base["professional"])
    for typed in choices.typed_names(run, "hobby"):
        name, detail = choices.split(typed)
        for skill in run.entries("skills"):
            if skill.id == slugify(name) and bool(detail) == bool(skill["specialized"]):
                names.append(f"{skill.name} ({detail})" if detail else skill.name)
    held = {slugify(name) for name in skills.scores} | {"class-credit"}
    new = [name for name in dict.fromkeys(names) if slugify(name) not in held and budget >= cost]
    chosen = run.pick("hobby", ["None", *new], lambda: "None", label="Hobby skill", group=CHOSEN)
    if chosen == "None":
        return 0
    skills.gain(chosen)
    return cost
