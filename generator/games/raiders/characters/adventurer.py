"""A starting adventurer, by the nine steps of character creation."""

from rulebinder.core import Record, Run

from . import backgrounds, careers, motivators, old_age, outfit, spellbook
from .attributes import ATTRIBUTES, derived_from
from .backgrounds import STANDING, STORY, WHO
from .skill_checks import fifth
from .skill_points import CLASS_AND_CREDIT, CULTURAL, POINTS_GROUP, Skills

PRIMARY = "Attributes"
SECONDARY = "Secondary attributes"
SKILLS = "Skills"
DERIVED = {
    "hit_points": "Hit Points",
    "wound": "Wound",
    "rationality": "Rationality",
    "trauma": "Trauma",
    "essence_points": "Essence Points",
    "initiative": "Initiative",
    "action_points": "Action Points",
    "damage_modifier": "Damage Modifier",
    "might": "Might",
}
GROUPS = (
    WHO,
    STANDING,
    PRIMARY,
    SECONDARY,
    SKILLS,
    outfit.WEAPONS,
    spellbook.MAGIC,
    careers.ABILITIES,
    STORY,
    outfit.POSSESSIONS,
    old_age.BEFORE_AGING,
    careers.CHOSEN,
    POINTS_GROUP,
)
LOCATIONS = ("head", "chest", "abdomen", "each_arm", "each_leg")


def generate(
    run: Run,
    *,
    int_bonus: bool,
    cha_bonus: bool,
    skill_caps: bool,
    motivator_scores: bool,
    inherited_size: bool,
    polyglot: bool,
    level: int | None,
) -> None:
    run.arrange(*GROUPS)
    culture, status, credit = backgrounds.social_status(run)
    standing = status["standing"]
    name = backgrounds.personal_name(run, WHO, elite=standing == backgrounds.ELITE)
    career = careers.choose_career(run, culture, standing)
    nature = careers.choose_nature(run)
    category, age = backgrounds.age(run)
    decades = old_age.decades(run, age)
    aging = old_age.at_risk(run) if decades else []
    attributes = primary_attributes(run, aging, inherited_size=inherited_size)

    cap = academic_cap(run, standing, age, attributes["int"]) if skill_caps else None
    skills = Skills(run, attributes, capped=skill_caps, academic_cap=cap)
    abilities = careers.special_abilities(run, career, standing, polyglot=polyglot)
    free, most = free_points(run, category, level, attributes["int"] if int_bonus else None)
    for skill in CULTURAL:
        skills.add(skill, run.numbers_of("cultural-skills")["bonus"])
    trained = careers.train(run, career, abilities, skills)
    limit = run.numbers["limit"]
    skills.spend(
        "profession_points", "Profession", trained, run.numbers["profession_points"], limit
    )
    careers.express(run, nature, skills)
    budget = free - careers.hobby(run, career, skills, free)
    skills.spend("free_points", "Free points", skills.scores, budget, most)
    skills.spend("culture_points", "Culture", skills.scores, run.numbers["culture_points"], limit)

    show_skills(run, skills, credit, abilities)
    if aging:
        young = {key: score for key, score in attributes.items() if key in aging}
        aged = old_age.decline(run, decades, young, skills.scores)
        for key, score in aged.items():
            run.show(key, score, label=key.title(), group=PRIMARY)
        attributes = attributes | aged
    if polyglot:
        tongue = skills.scores["Native Tongue"]
        pool = run.tool("linguistics-pool", linguistics=tongue, int=attributes["int"])
        label = f"Polyglot languages, each at {pool['each_at']}%"
        run.show("polyglot_languages", pool["languages"], label=label, group=SKILLS)
    damage_modifier = secondary_attributes(run, attributes)
    speed = run.tool(
        "speed-and-load",
        athletics=skills.scores["Athletics"],
        evade=skills.scores["Evade"],
        str=attributes["str"],
        siz=attributes["siz"],
        enc=0,
    )
    run.show("top_speed", speed["top_speed"], unit="yd", group=SECONDARY)
    run.show("enc_limit", speed["limit"], label="Enc limit", group=SECONDARY)

    motivators.choose(run, nature, standing, attributes, scored=motivator_scores)
    backgrounds.circle(run, career.professions, credit, attributes["cha"])
    backgrounds.family(run)
    if cha_bonus:
        backgrounds.charisma_bonus(run, attributes["cha"])
    outfit.possessions(run, status["living"], skills.scores)
    outfit.weapons(run, skills.scores, damage_modifier)
    spellbook.choose(run, skills.scores, abilities)
    run.say(f"**{name}**, {age}: {career.profession} ({career.variation}), {nature}")


def free_points(
    run: Run, category: Record, level: int | None, intelligence: int | None
) -> tuple[int, int]:
    """The points, and the most that one skill may take."""
    if level:
        row = run.lookup("adventurer-levels", level)
        return row["points"], row["limit"]
    free = run.tool("free-skill-points", age=category, int=intelligence)
    return free["points"], free["limit"]


def primary_attributes(run: Run, aging: list[str], *, inherited_size: bool) -> dict[str, int]:
    """The scores before aging. A plain name such as `str` is left for the score as played."""

    def inherited() -> int:
        return int(run.tool("inherited-size")["siz"])

    scores = {}
    for key in ATTRIBUTES:
        dice = run.entry("attributes", key)["roll"]
        high = run.numbers["highest_inherited" if "+" in dice else "highest_attribute"]
        low = run.numbers["lowest_attribute"]
        make = inherited if inherited_size and key == "siz" else dice
        field, group = (f"young_{key}", old_age.BEFORE_AGING) if key in aging else (key, PRIMARY)
        run.share_dice(key, f"young_{key}")
        scores[key] = run.number(field, make, low, high, label=key.title(), group=group)
        if key in aging:  # holds its place in the result until age has had its due
            run.show(key, scores[key], group=PRIMARY)
    return scores


def secondary_attributes(run: Run, attributes: dict[str, int]) -> str:
    """Shows them, and gives the Damage Modifier."""
    derived = derived_from(run, attributes)
    for key, label in DERIVED.items():
        run.show(key, derived[key], label=label, group=SECONDARY)
    fixed = run.numbers_of("derived-attributes")
    run.show("move", fixed["move"], unit="yd", group=SECONDARY)
    run.show("mettle_points", fixed["mettle"], label="Mettle Points", group=SECONDARY)
    locations = {key.replace("_", " ").capitalize(): derived[key] for key in LOCATIONS}
    run.show("locations", locations, label="Hit Points by location (optional)", group=SECONDARY)
    return str(derived["damage_modifier"])


def academic_cap(run: Run, standing: str, age: int, intelligence: int) -> int | None:
    rule = run.numbers_of("years-of-education")
    years = run.number(
        "education",
        lambda: run.tool("years-of-education", standing=standing, age=age, int=intelligence)[
            "years"
        ],
        0,
        min(rule["most_years"], age - rule["starting_age"]),
        label="Years of education",
        group=STANDING,
    )
    return years * rule["cap_per_year"] if years <= rule["uncapped_above"] else None


def show_skills(run: Run, skills: Skills, credit: int, abilities: list[Record]) -> None:
    scores = skills.scores
    common = {name: scores[name] for name in skills.common} | {CLASS_AND_CREDIT: credit}
    for field, label, shown in (
        ("common_skills", "Common skills", dict(sorted(common.items()))),
        ("trained_skills", "Professional skills", {n: scores[n] for n in skills.professional}),
    ):
        run.show(field, shown, label=label, group=SKILLS, keys="skills", rolls="skill-check")
    signature = run.pick(
        "signature_skill",
        scores,
        lambda: max((n for n in scores if n not in CULTURAL), key=scores.__getitem__),
        group=SKILLS,
    )
    if any(ability.id == "criminal-reputation" for ability in abilities):
        reputation = fifth(run, scores[signature]) + fifth(run, credit)
        label = "Criminal Reputation"
        run.show("criminal_reputation", reputation, label=label, group=SKILLS, rolls="skill-check")
