"""A whole Heroic Persona under the Prime rules."""

from rulebinder.core import Line, Record, Run, ToolError

from ..personas.outfit import choose_name
from .areas import LANGUAGE, castings_of, find_area, heka_of, plain_name, read_areas, short_link
from .sheets import WEAPON_AREAS
from .traits import TRAITS, Order, pick_counts, share_points

FIGHTER = "mercenary-soldier-prime"
MONEY = {"net_worth": "Net Worth", "bank": "Bank Accounts", "cash": "Cash on Hand", "dmi": "DMI"}


def generate(run: Run) -> None:
    run.arrange(
        "", "TRAITS", "K/S Areas", "Combat", "Castings", "Finances", "Details", "K/S choices"
    )
    choose_name(run)
    vocation, sec = _station(run)
    traits, order = share_points(run, vocation)
    wound_level = run.value_of("prime-wounds", "wound_level", physical=traits["physical"])
    run.show("wound_level", wound_level, label="Wound Level", group="TRAITS")
    steep = _knowledge(run, vocation, traits, order)
    _gear(run, steep, traits, sec)
    _finances(run, sec)
    _details(run, steep)
    scores = ", ".join(f"{trait[0].upper()} {score}" for trait, score in traits.items())
    run.say(f"{vocation}, SEC {sec}: {scores}.")


def _station(run: Run) -> tuple[Record, int]:
    vocations = run.entries("prime-vocations")
    likely = _likely_vocations(run, vocations)
    classes = {row.low or 0: row for row in run.rows("prime-sec")}
    least = min(min(vocation["minimum_sec"] for vocation in likely), max(classes))

    def roll_class() -> int:
        while (level := run.draw("prime-sec").low or 0) < least:
            run.step("That is too low for the Vocation, so roll again.")
        return level

    rolled = run.number("rolled_sec", roll_class, min(classes), max(classes), label="Rolled SEC")
    run.show("born", classes[rolled]["result"])
    admitted = [vocation for vocation in likely if vocation["minimum_sec"] <= rolled]
    vocation = run.pick("vocation", vocations, lambda: run.choose(admitted or likely))
    if rolled < vocation["minimum_sec"]:
        raise ToolError(f"{vocation.name} needs SEC {vocation['minimum_sec']} or more.")
    shift = vocation["sec_shift"]
    if vocation.id == FIGHTER and run.pick("serves_as", ("Mercenary", "Soldier")) == "Soldier":
        shift = 0
    return vocation, run.show("sec", rolled + shift, label="SEC")


def _likely_vocations(run: Run, vocations: list[Record]) -> list[Record]:
    """Those that leave room for the player's later choices."""
    if named := [vocation for vocation in vocations if vocation.id == run.wanted("vocation")]:
        return named
    if run.wanted("serves_as"):
        return [run.entry("prime-vocations", FIGHTER)]
    picks = _wanted_picks(run)
    if not picks or run.wanted("bundle"):
        return vocations
    roomy = [v for v in vocations if not picks & {f"{area.id}-prime" for area in v["bundle"]}]
    return roomy or vocations


def _wanted_picks(run: Run) -> set[str]:
    most = max(pick_counts(run))
    wanted = (run.wanted(f"{trait}_bonus_{n + 1}") for trait in TRAITS for n in range(most))
    return {str(slug) for slug in wanted if slug}


def _knowledge(
    run: Run, vocation: Record, traits: dict[str, int], order: Order
) -> dict[Record, int]:
    def show(name: str, label: str, bases: dict[Record, int], *rests_on: str) -> dict[Record, int]:
        share = run.numbers["trait_share"]
        scores = {area: base + int(traits[area["trait"]] * share) for area, base in bases.items()}
        lines = [
            Line(short_link(area), score, rolls="prime-check") for area, score in scores.items()
        ]
        run.show(name, lines, label=label, group="K/S Areas", rests_on=rests_on)
        return scores

    def check(typed: dict[str, int]) -> None:
        read_areas(run, typed)

    bundle = run.spread(
        "bundle",
        lambda: {plain_name(area): base for area, base in vocation["bundle"].items()},
        check,
        label="Bundle (base STEEP)",
        group="K/S choices",
    )
    vocational = read_areas(run, bundle)
    universal = {
        row["area"]: max(row["base"], vocational.pop(row["area"], 0))
        for row in run.rows("prime-universal-areas")
    }
    steep = show("universal_areas", "Universal", universal)
    steep |= show("vocational_areas", "Vocational", vocational, "bundle")
    bonus = dict.fromkeys(_bonus_areas(run, order, steep), run.numbers["bonus_base"])
    steep |= show("bonus_areas", "Bonus", bonus)
    heka = heka_of(run, vocation, steep)
    run.show("heka", heka, group="K/S Areas", rests_on=["bundle"])
    run.show("steep", {short_link(area.label): score for area, score in steep.items()}, hidden=True)
    if castings := castings_of(run, steep):
        run.show("castings", castings, group="Castings", rests_on=["bundle"])
    return steep


def _bonus_areas(run: Run, order: Order, held: dict[Record, int]) -> list[Record]:
    reserved = _wanted_picks(run)
    areas = run.entries("prime-areas")
    picked: list[Record] = []

    def pick(trait: str, number: int) -> Record:
        taken = [*held, *picked]
        of_trait = [area for area in areas if area["trait"] == trait]
        options = [area for area in of_trait if area not in taken or area.id == LANGUAGE]
        if not options:
            raise ToolError(f"The bundle leaves no {trait.title()} Area to pick as a bonus.")
        free = [area for area in options if area not in taken and area.id not in reserved]
        name = f"{trait}_bonus_{number}"
        area = run.pick(name, options, lambda: run.choose(free or options), group="K/S choices")
        if area not in taken:
            return area
        return find_area(run, f"Foreign Language {sum(a.id == LANGUAGE for a in taken) + 1}")

    for trait, count in zip(order, pick_counts(run), strict=True):
        for number in range(1, count + 1):
            picked.append(pick(trait, number))
    return picked


def _gear(run: Run, steep: dict[Record, int], traits: dict[str, int], sec: int) -> None:
    weapons = run.entries("prime-weapons")
    legible = [arm for arm in weapons if arm["type"] == "hand" and not arm.is_gap("damage")]
    if sec < run.numbers["freeman_sec"]:
        legible = [arm for arm in legible if not arm["freemen_only"]]
    carried = run.picks("weapons", weapons, None, lambda: [run.choose(legible)], group="Combat")
    attacks = []
    for weapon in carried:
        area = run.entry("prime-areas", WEAPON_AREAS[weapon["type"]])
        note = "damage not in our copy" if weapon.is_gap("damage") else weapon["damage"]
        inputs: dict[str, str] = {"weapon": weapon.id}
        if area not in steep:
            inputs["unskilled"] = "yes"
            note = f"{note}; unskilled, so against P"
        score = steep.get(area, traits["physical"])
        attacks.append(Line(short_link(weapon), score, note, "prime-attack", inputs))
    run.show("attacks", attacks, group="Combat", rests_on=["bundle"])
    suits = run.entries("prime-armor")
    armor = run.pick("armor", suits, lambda: suits[0], group="Combat")
    cover = run.pick("cover", ("None", "Half", "Full"), lambda: "Half", group="Combat")
    run.show("armor_points", 0 if cover == "None" else armor[cover.lower()], group="Combat")


def _finances(run: Run, sec: int) -> None:
    row = run.lookup("prime-finances", sec)
    for name, label in MONEY.items():
        run.number(name, row[name], 0, label=label, group="Finances", unit="BUCs")
    value = run.number(
        "steed", row["steed"], 0, label="Steed's value", group="Finances", unit="BUCs"
    )
    if value:
        physical = run.numbers["steed_physical"] + value // run.numbers["steed_bucs_per_point"]
        run.show("steed_physical", physical, label="Steed's P", group="Finances")


def _details(run: Run, steep: dict[Record, int]) -> None:
    rows = run.rows("prime-attractiveness")
    score = run.number(
        "attractiveness", run.numbers["attractiveness"], rows[0].low, rows[-1].high, group="Details"
    )
    run.show("looks", run.lookup("prime-attractiveness", score)["result"], group="Details")
    most, label = run.numbers_of("instant-details")["most_joss"], "Joss, if you use it"
    run.number(
        "joss", lambda: run.draw("initial-joss")["joss"], 0, most, label=label, group="Details"
    )
    run.number("age", lambda: run.numbers["age"], 1, group="Details")
    if run.wanted("foreign_language") or find_area(run, "Foreign Language") in steep:
        run.words("foreign_language", lambda: "Your choice", group="Details")
