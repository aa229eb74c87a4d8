"""The 18 ATTRIBUTES, and the CATEGORIES, TRAITS and levels that come from them."""

from rulebinder.core import Run, ToolError

TRAITS = {"Mental": ("MR", "MM"), "Physical": ("PM", "PN"), "Spiritual": ("SM", "SP")}
CATEGORIES = [category for pair in TRAITS.values() for category in pair]
PARTS = ("Cap", "Pow", "Spd")
ATTRIBUTES = [category + part for category in CATEGORIES for part in PARTS]
LEVELS = {
    "wound_level": "Wound Level",
    "critical_level": "Critical Level",
    "recovery_level": "Recovery Level",
    "mental_effect_level": "Mental Effect Level",
    "spiritual_effect_level": "Spiritual Effect Level",
}
Scores = dict[str, int]


def statistics(run: Run, **categories: list[int]) -> None:
    scores: Scores = {}
    for category in CATEGORIES:
        given = categories[category.lower()]
        if len(given) != len(PARTS):
            raise ToolError(f"Give three scores for {category}: Capacity, Power and Speed.")
        scores |= {category + part: score for part, score in zip(PARTS, given, strict=True)}
    check_scores(run, scores, least=1)
    traits = show_statistics(run, scores)
    run.say(", ".join(f"{name} **{score}**" for name, score in traits.items()))


def human_limit(run: Run, *, physical: bool) -> int:
    """The most that a human's ATTRIBUTE can be."""
    return int(run.numbers_of("persona-statistics")["most_physical" if physical else "most_other"])


def check_scores(run: Run, scores: Scores, least: int) -> None:
    if len(scores) < len(ATTRIBUTES):
        raise ToolError(f"Give a score for each of: {', '.join(ATTRIBUTES)}.")
    for name, score in scores.items():
        most = human_limit(run, physical=name.startswith("P"))
        if not least <= score <= most:
            raise ToolError(f"{name} must be from {least} to {most}.")
        if score > scores[name[:2] + "Cap"]:
            raise ToolError(f"{name} can't be above {name[:2]}Cap.")


def show_statistics(run: Run, scores: Scores, rests_on: tuple[str, ...] = ()) -> Scores:
    """Shows all that derives from the ATTRIBUTES, and gives the TRAITS."""
    totals = {name: sum(scores[name + part] for part in PARTS) for name in CATEGORIES}
    traits = {name: sum(totals[category] for category in pair) for name, pair in TRAITS.items()}
    group = "Statistics"
    for name, score in traits.items():
        run.show(name.lower(), score, group=group, rolls="ks-roll", rests_on=rests_on)
    run.show(
        "categories", totals, label="CATEGORIES", group=group, rolls="ks-roll", rests_on=rests_on
    )
    wits = sum(scores[category + part] for category in TRAITS["Mental"] for part in PARTS[1:])
    iq = wits * run.numbers_of("persona-statistics")["iq_factor"]
    run.show("iq", iq, label="IQ", group=group, rests_on=rests_on)
    levels = run.tool("trait-levels", **{name.lower(): score for name, score in traits.items()})
    for name, label in LEVELS.items():
        run.show(name, levels[name], label=label, group="Damage levels", rests_on=rests_on)
    return traits


def starting_scores(run: Run, trait: str, method: str, vocation_bonus: bool) -> Scores:
    """Scores placed as the book advises, with the best under the Vocation's TRAIT."""
    others = run.sample([name for name in TRAITS if name != trait], len(TRAITS) - 1)
    order = [category for name in (trait, *others) for category in TRAITS[name]]
    scores = _shared(run, order) if method == "points" else _rolled(run, order)
    if vocation_bonus:
        for name in (order[0] + "Cap", order[1] + "Cap", order[0] + "Pow"):
            scores[name] += 1
    return {name: scores[name] for name in ATTRIBUTES}


def _rolled(run: Run, order: list[str]) -> Scores:
    places = [category + "Cap" for category in order]
    places += [category + part for category in order for part in PARTS[1:]]
    rolls = [run.roll(run.numbers["attribute"], "ATTRIBUTE") for _ in places]
    return dict(zip(places, sorted(rolls, reverse=True), strict=True))


def _shared(run: Run, order: list[str]) -> Scores:
    scores: Scores = {}
    for category, row in zip(order, run.rows("point-distribution"), strict=True):
        capacity = int(row["total"] * run.numbers["capacity_share"])
        speed = (row["total"] - capacity) // 2
        split = (capacity, row["total"] - capacity - speed, speed)
        scores |= {category + part: score for part, score in zip(PARTS, split, strict=True)}
    return scores
