"""A whole Heroic Persona, in the book's order of steps."""

from rulebinder.core import Record, Run

from ..combat.arms import Training
from ..magick.caster import GROUP as HEKA
from ..magick.caster import Caster, best_steeps, choose_practice, show_magick, usual_action
from .age import age_bands, aged, changes_at, level_at, prime_level
from .details import choose_quirks, show_background, show_looks
from .knowledge import CHOICES, Knowledge
from .outfit import GROUP as ARMS
from .outfit import choose_armor, choose_name, choose_weapons, wearer_of
from .quirks import GROUP as QUIRKS
from .quirks import add_quirk_steep, show_reserves, with_quirks
from .resources import connections, wealth
from .statistics import ATTRIBUTES, Scores, check_scores, show_statistics, starting_scores
from .sub_areas import GROUP as SUB_AREAS
from .sub_areas import choose_sub_areas
from .vocation import Calling, choose_calling


def generate(
    run: Run, *, method: str, vocation_bonus: bool, enhanced_steep: bool, civilized: bool = False
) -> None:
    in_play = ("", "Statistics", "Damage levels", ARMS, HEKA, "STEEP", SUB_AREAS)
    run.arrange(*in_play, QUIRKS, "Details", "Resources", CHOICES)
    name = choose_name(run)
    sec, calling = choose_calling(run)
    trait = run.pick("trait", calling.traits, label="Vocation's TRAIT")
    civilized = civilized and calling.is_human
    level, human_age = _age(run, calling, civilized)
    changes = changes_at(run, level, civilized=civilized)
    if level != prime_level(run):
        run.show("age_changes", changes, label="Changes for age")
    least = run.numbers_of("age-effects")["least_attribute"]
    rolled = run.spread(
        "attributes",
        lambda: starting_scores(run, trait, method, vocation_bonus),
        lambda given: check_scores(run, given, least),
        ATTRIBUTES,
        label="ATTRIBUTES",
        group="Statistics",
        rolls="ks-roll",
    )
    quirks = choose_quirks(run, QUIRKS, needs_heka=calling.needs_heka)
    scores = with_quirks(run, aged(run, rolled, changes), quirks)
    if scores != rolled:
        label, rests_on = "ATTRIBUTES after age and Quirks", ("age_changes",)
        run.show(
            "adjusted", scores, label=label, group="Statistics", rolls="ks-roll", rests_on=rests_on
        )
    traits = show_statistics(run, scores, ("age_changes",))
    show_reserves(run, quirks)
    practice = _choose_practice(run, calling, scores, traits, quirks)

    knowledge = Knowledge(run, calling, trait, scores, traits)
    knowledge.add_universal(sec)
    knowledge.add_bundle()
    knowledge.add_bonus(enhanced=enhanced_steep)
    add_quirk_steep(knowledge, quirks)
    if changes["STEEP"]:
        knowledge.add_years(changes["STEEP"])
    knowledge.show()
    sub_areas = choose_sub_areas(knowledge)
    areas = [(held.area.id, held.steep) for held in knowledge.held.values()]
    by_trait = [f"{each.lower()}_areas" for each in traits]
    show_magick(run, Caster(areas, scores, quirks, practice), trait, rests_on=by_trait)
    choose_weapons(run, Training(scores, best_steeps(areas), sub_areas))
    choose_armor(run, "armor", wearer_of(run, calling, sec))

    racial = 0 if calling.is_human else calling.entry["attractiveness"] or 0
    show_looks(run, racial + changes["Attractiveness"])
    show_background(run, sec, is_human=calling.is_human)
    wealth(run, sec=sec, age=human_age, quirks=quirks)
    extra = sum(quirk["connections"] or 0 for quirk in quirks)
    connections(run, sec=sec, traits=list(traits.values()), extra=extra)
    named = {run.entry("areas", area).name: ", ".join(own) for area, own in sub_areas.items()}
    facts = {"attributes": scores, "sub_areas": named, "quirks": quirks}
    run.show("facts", facts | {"declared": usual_action(run, calling)}, hidden=True)
    totals = ", ".join(f"{each[0]} {score}" for each, score in traits.items())
    run.say(f"{name}, {calling.entry}, born to SEC {sec}: {totals}")


def _age(run: Run, calling: Calling, civilized: bool) -> tuple[int, int]:
    """The Age Level, and the age of a human at that level."""
    human, prime = age_bands(run, "human"), prime_level(run)
    assert human
    people = "civilized" if civilized else "human" if calling.is_human else calling.entry.id
    bands = human if people == "human" else age_bands(run, people)
    if bands is None:
        level = run.number("age_level", lambda: prime, 1, len(human), label="Age Level")
        return level, human[level - 1][0]
    age = run.number("age", lambda: run.choose(bands[prime - 1]), bands[0][0], bands[-1][-1])
    level = level_at(bands, age)
    return level, human[level - 1][0]


def _choose_practice(
    run: Run, calling: Calling, scores: Scores, traits: Scores, quirks: list[Record]
) -> str:
    if any(quirk["bars_heka"] for quirk in quirks):
        run.show("practice", "None", group=HEKA)
        return "partial"
    label = "Power (GM's pick)"
    if calling.group == "mysticism":
        chance = "One Hard roll for a Power ([[Choosing a Vocation#Heka and Vocations|how]])"
        run.show("heka_power", chance, label=label, group=HEKA)
    if not calling.is_human:
        run.show("heka_power", calling.entry["heka_power"], label=label, group=HEKA)
    return choose_practice(run, calling, scores, traits)
