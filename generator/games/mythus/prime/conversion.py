"""Moving a persona's scores between the Prime and the Advanced rules."""

from rulebinder.core import Run

CATEGORIES = {"mental": ("MM", "MR"), "physical": ("PM", "PN"), "spiritual": ("SM", "SP")}


def convert(
    run: Run,
    *,
    to: str,
    mental: int,
    physical: int,
    spiritual: int,
    heka: int | None,
    bac: int | None,
) -> None:
    scale = run.numbers["scale"]
    given = {"mental": mental, "physical": physical, "spiritual": spiritual}
    scores = {name: n * scale if to == "advanced" else n // scale for name, n in given.items()}
    if to == "advanced":
        for trait, score in scores.items():
            _divide(run, trait, score)
        run.step("Heka and BAC don't convert this way: work them out by the Advanced rules.")
    else:
        for trait, score in scores.items():
            run.show(trait, score, rolls="prime-check")
        wound_level = run.value_of("prime-wounds", "wound_level", physical=scores["physical"])
        run.show("wound_level", wound_level, label="Wound Level")
        if heka is not None:
            run.show("heka", heka // scale)
        if bac is not None:
            steep = bac * (100 - run.numbers["bac_percent_lost"]) // 100
            run.show("weapon_steep", steep, label="Weapon STEEP", rolls="prime-attack")
    run.say(", ".join(f"{trait[0].upper()} {score}" for trait, score in scores.items()) + ".")


def _divide(run: Run, trait: str, score: int) -> None:
    group = trait.title()
    run.show(trait, score, label="TRAIT", group=group)
    for category, points in zip(CATEGORIES[trait], (score - score // 2, score // 2), strict=True):
        third = points // 3
        parts = {"": points, "Cap": points - 2 * third, "Pow": third, "Spd": third}
        for suffix, value in parts.items():
            run.show((category + suffix).lower(), value, label=category + suffix, group=group)
