"""An Other Persona, in the book's seven steps."""

from functools import partial

from rulebinder.core import Line, Record, Run, ToolError

from ..appendices.op_personality import add_personality
from ..combat.arms import Training
from ..magick.caster import Caster, choose_practice, show_magick, usual_action
from ..personas.details import choose_quirks
from ..personas.outfit import CASTER, choose_armor, choose_name
from ..personas.statistics import Scores
from ..personas.vocation import CLASSES, Calling
from . import scores as stats
from .attacks import attack_lines, show_defenses
from .creature import in_brief, show_facts, show_powers, show_speeds, show_traits
from .design import within
from .scores import GROUP, legible

NO_VOCATION, UNARMED = "No Vocation", "Unarmed"
MONSTROUS = "Monstrous Personage"
ALLIES, EVIL_VOCATION = ("Heroic Personage", "Friendly Persona"), "black-school"
SKILLS, ARMS = "STEEP", "Attack"
LOST_TOP = "The top of its range is lost, so a roll gives the least."


def unlisted_steep(run: Run, *, power: Record, rank: str) -> None:
    steep = run.number("steep", partial(within, run, power[rank]), 0, label=SKILLS, rolls="ks-roll")
    run.say(f"STEEP **{steep}**" + (f". {LOST_TOP}" if "(gap)" in power[rank] else ""))


def generate(run: Run) -> None:
    run.arrange("", ARMS, "Defense", "Heka", SKILLS, "Personality", GROUP)
    name = choose_name(run)
    kind, power = _kind_and_class(run)
    people = _people(run, kind)
    raised = run.numbers[f"raised_{power.lower()}"]
    sign = partial(run.choose, (1, -1), (raised, 100 - raised))
    scores = stats.choose_attributes(run, people, sign)
    traits = show_traits(run, people, scores, sign, summed=bool(people["human"]))
    stats.show_categories(run, scores)
    stats.show_levels(run, stats.levels_of(run, people, traits))

    run.number("joss", run.lookup("op-joss-factors", power)["joss"], 0, label="Joss Factors")
    plain = power == "I" or kind in ("Mundane Persona", MONSTROUS)
    vocation = _vocation_and_sec(run, kind, plain=plain)
    steeps = _knowledge(run, run.lookup("op-steep-levels", power), people, vocation)
    stats.show_movement(run, people, traits["Physical"])
    run.words("possessions", lambda: "Nothing of note", group="Details")
    calling = Calling(vocation, True) if vocation else None
    is_caster = bool(calling and calling.needs_heka)
    quirks = choose_quirks(run, "Details", needs_heka=is_caster)
    practice = choose_practice(run, calling, scores, traits) if calling else "partial"
    caster = Caster(list(steeps.items()), scores, quirks, practice)
    show_magick(run, caster, calling.traits[0] if calling else None)
    if kind == MONSTROUS:
        powers = run.entries("creature-powers")
        extra = partial(run.sample, powers, 1)
        run.picks("powers", powers, None, extra, label="Extra Powers", group=ARMS)
    bears_arms = (people["human"] or people["weapons"]) and not people["attacks"]
    unarmed = power == "I" or not bears_arms
    _arms(run, people, scores, steeps, unarmed=unarmed)
    casts = bool(calling and calling.traits[0] != "Physical" and "castings" in run.values)
    _armor(run, people, unarmed=unarmed, is_caster=is_caster or casts)
    show_speeds(run, people, scores)
    show_powers(run, people, "own_powers")
    personality = add_personality(run)
    steep = {run.entry("areas", area).name: points for area, points in steeps.items()}
    show_facts(
        run,
        people,
        scores,
        traits,
        steep=steep,
        vocation=vocation,
        personality=personality,
        quirks=quirks,
        declared=usual_action(run, calling),
    )
    trade = f" ({vocation})" if vocation else ""
    run.say(f"{name}, Class {power} {kind}, {people}{trade}: {in_brief(traits)}")


def _kind_and_class(run: Run) -> tuple[str, str]:
    usual = {row.name: row["classes"] for row in run.rows("op-types")}
    wanted = (run.wanted("power") or "").upper()
    fitting = [name for name, classes in usual.items() if wanted in classes] or list(usual)
    kind = run.pick("type", usual, partial(run.choose, fitting), label="Kind")
    classes = [row.name for row in run.rows("op-power-class")]
    return kind, run.pick("power", classes, partial(run.choose, usual[kind]), label="Power Class")


def _people(run: Run, kind: str) -> Record:
    peoples = [
        each
        for each in run.entries("creatures")
        if legible(each, "physical")
        and (legible(each, "spiritual") or each["spiritual_range"])
        and not (each["cunning"] or stats.is_named_persona(each))
    ]

    def usual() -> Record:
        if kind != MONSTROUS:
            return run.entry("creatures", "human")
        least = run.numbers["monstrous_physical"]
        return run.choose([each for each in peoples if each["physical"] > least])

    return run.pick("people", peoples, usual, label="Base Scheme")


def _vocation_and_sec(run: Run, kind: str, *, plain: bool) -> Record | None:
    vocations = run.entries("vocations")
    wanted = run.wanted("sec") or ""

    def usual() -> Record | str:
        if plain:
            return NO_VOCATION
        callings = [Calling(entry, True) for entry in vocations if not entry.is_gap("bundle")]
        if kind in ALLIES:
            callings = [each for each in callings if each.entry.id != EVIL_VOCATION]
        suited = [each for each in callings if wanted.isdecimal() and each.admits(int(wanted))]
        return run.choose(suited or callings).entry

    options: list[Record | str] = [NO_VOCATION, *vocations]
    chosen = run.pick("vocation", options, usual)
    vocation = None if isinstance(chosen, str) else chosen
    if kind == MONSTROUS:
        return vocation
    rows = run.rows(CLASSES)
    fitting = [row for row in rows if not vocation or Calling(vocation, True).admits(row["level"])]

    def rolled() -> int:
        while (row := run.draw(CLASSES)) not in fitting:
            run.step("That SEC doesn't fit the Vocation, so another is drawn.")
        return int(row["level"])

    sec = run.number("sec", rolled, 1, len(rows), label="SEC")
    if vocation and sec not in [row["level"] for row in fitting]:
        run.step(f"SEC {sec} is outside the range for {vocation}.")
    return vocation


def _suggested(run: Run, row: str) -> list[Record]:
    return list(run.lookup("op-suggested-areas", row)["areas"])


def _knowledge(run: Run, level: Record, people: Record, vocation: Record | None) -> dict[str, int]:
    """STEEP by Area's id, with the weapon skill always among them."""
    bestial = _suggested(run, "Animals and monsters")
    common = _suggested(run, "Every human") if people["human"] else bestial[:1]

    def best() -> list[Record]:
        bases = stats.cells(legible(vocation, "bundle") if vocation else people["skills"])
        ranked = sorted(bases, key=lambda area: -(bases[area] or 0))
        areas = [run.entry("areas", area.id) for area in ranked]
        pool = _suggested(run, "Many humans") + ([] if people["human"] else bestial)
        areas += run.sample(pool, len(pool))
        return list({area.id: area for area in areas}.values())[: level["count"]]

    every = run.entries("areas")
    primary = run.picks("primary_areas", every, None, best, label="Primary Areas", group=SKILLS)
    printed = {area.id: steep or 0 for area, steep in stats.cells(people["skills"]).items()}
    held: dict[str, int] = {}
    weapons = run.entry("areas", "combat-hand-weapons")
    for rank, areas in (("primary", primary), ("secondary", common), ("tertiary", [weapons])):
        # A typed list is split at commas, so these names go without theirs.
        names = {area.name.replace(",", ""): area.id for area in areas if area.id not in held}
        if names:
            if "(gap)" in level[rank]:
                run.step(f"{rank.title()} STEEP: {LOST_TOP}")
            points = run.spread(
                f"{rank}_steep",
                partial(_rolled_steeps, run, names, level[rank], printed),
                partial(_check_steeps, list(names)),
                names,
                label=rank.title(),
                group=SKILLS,
                keys="areas",
                rolls="ks-roll",
            )
            held |= {names[name]: steep for name, steep in points.items()}
    return held


def _rolled_steeps(run: Run, names: dict[str, str], span: str, printed: Scores) -> Scores:
    return {name: max(within(run, span), printed.get(area, 0)) for name, area in names.items()}


def _check_steeps(names: list[str], given: Scores) -> None:
    if len(given) < len(names) or min(given.values()) < 0:
        raise ToolError(f"Give a STEEP of 0 or more for each of: {', '.join(names)}.")


def _arms(run: Run, people: Record, scores: Scores, steeps: Scores, *, unarmed: bool) -> None:
    pmpow = scores.get("PMPow")
    hand = [weapon for weapon in run.entries("weapons") if weapon["use"] == "hand"]

    def usable(weapon: Record) -> bool:
        if any(map(weapon.is_gap, ("weapon_points", "damage", "damage_type", "min_pmpow"))):
            return False
        return bool(weapon["damage"]) and (not pmpow or (weapon["min_pmpow"] or 0) <= pmpow)

    def usual() -> Record | str:
        return UNARMED if unarmed else run.choose(list(filter(usable, hand)))

    options: list[Record | str] = [UNARMED, *hand]
    weapon = run.pick("weapon", options, usual, group=ARMS)
    lines = attack_lines(people)
    if not isinstance(weapon, str):
        inputs: dict[str, str | int] = {"weapon": weapon.id}
        if pmpow:
            inputs["pmpow"] = pmpow
        if {"PNPow", "PNSpd"} <= scores.keys():
            inputs["senses"] = Training(scores, steeps, {}).senses
        lines.append(Line(weapon, steeps["combat-hand-weapons"], "STEEP", "lethal-attack", inputs))
    if lines:
        run.show("attacks", lines, group=ARMS)
    run.show("weapons", [] if isinstance(weapon, str) else [weapon], hidden=True)


def _armor(run: Run, people: Record, *, unarmed: bool, is_caster: bool) -> None:
    suits = [row.name for row in run.rows("averaged-armor")]
    draw = partial(run.choose, suits[:1] if unarmed else suits)
    # Links hold `worn`, so a caster's lighter armor has a field of its own, shown in its place.
    lighter = is_caster and not unarmed and not run.wanted("worn")
    worn = run.pick("worn", suits, draw, label="Armor", group="Defense", hidden=lighter)
    points = run.lookup("averaged-armor", worn)["unified"]
    run.show("worn_points", points, label="Its Unified rating", group="Defense", hidden=lighter)
    if lighter:
        worn = choose_armor(run, "light_armor", CASTER, "Defense")
    # A people's natural armor takes the name `armor`, if it has any.
    run.show("armor", run.show("wearing", worn, hidden=True), hidden=True)
    show_defenses(run, people)
