"""What a spell costs and how far it reaches, with each spell's own exceptions."""

import re
from dataclasses import dataclass

from rulebinder.core import Record, Run, ToolError

UNITS = ("feet", "yards", "miles", "seconds", "minutes", "hours", "days")
WEATHER_SPELLS = ("repel", "summon")
ANIMAL_SPELLS = ("dominate", "speak-with")


@dataclass
class Price:
    """Starts at the usual rule, and is changed by each exception that applies."""

    essence: int
    time: str
    reach: dict[str, str | None]
    later: int = 0
    bound: int = 0
    pow: int = 0
    grades: int = 0
    spares_rationality: bool = False


def level_of(run: Run, skill: int) -> int:
    """The table's level, or past its end one more for each further span of skill."""
    needs = [_percent(row["skill"]) for row in run.rows("spell-levels")]
    span: int = run.numbers_of("spell-costs")["level_span"]
    return sum(skill >= need for need in needs) + max(0, skill - needs[-1]) // span


def _percent(cell: str) -> int:
    """Words, such as "Base value", ask for no skill."""
    return int(re.sub(r"\D", "", cell.partition("%")[0]) or 0)


def costs(
    run: Run,
    *,
    spell: Record,
    occult: int,
    pow: int | None,
    intensity: int | None,
    untrained: bool,
    gnosis: bool,
    boost: int,
    special: Record | None,
    bound_spell: Record | None,
    target_int: int | None,
    weather_steps: int,
    extra_hours: int,
) -> None:
    level, use = level_of(run, occult), special.id if special else ""
    _refuse_misuse(spell, level, boost)
    if special:
        _only_for(spell, special.name, *(allowed.id for allowed in special["spells"]))
        run.step(f"{special.name}: {special['effect']}")
    if spell["level"] > level:
        run.step(f"Occult level {level} can't normally learn {spell}, so it is mythos magic.")
    strength = _strength(run, spell, level, None if bound_spell else intensity)
    minutes = run.numbers["minutes_per_level"] * (spell["level"] if spell["summons"] else strength)
    price = Price(
        essence=_essence(spell, strength),
        time=spell["casting_time"] or f"{minutes} minutes",
        reach={name: _scaled(spell[name], pow) for name in ("area", "range", "duration")},
        spares_rationality=gnosis or bool(spell["no_rationality"] and not untrained),
    )
    _spellbind(run, price, spell, bound_spell, level, intensity)
    _animals(run, price, spell, use, level + boost, target_int)
    _weather(run, price, spell, weather_steps, pow)
    _extra_hours(run, price, spell, extra_hours)
    _special_use(run, price, use, level, minutes)
    if spell.id == "cast-undeath":
        price.pow = run.numbers["undeath_pow"]
    dice = None
    if not price.spares_rationality:
        die = run.lookup("rationality-cost-of-spells", strength + boost)["cost"]
        dice = die if untrained else f"{die}-{level}"
    run.show("time", price.time, label="Casting time")
    run.show("essence", price.essence, label="Essence Points")
    run.show("rationality_dice", dice, label="Rationality cost")
    extras = {
        "later": (price.later, "More Essence Points once it works"),
        "permanent": (price.bound + boost, "Permanent Essence Points"),
        "set_aside": (strength if spell.id == "fortified" else 0, "Essence Points set aside"),
        "pow_lost": (price.pow, "Permanent Pow"),
        "grades": (price.grades, "Grades harder"),
    }
    for name, (amount, label) in extras.items():
        if amount:
            run.show(name, amount, label=label)
    run.show("strength", strength + boost, label="Intensity")
    run.show("level", level + boost, label="Occult level for the spell")
    for name, reach in price.reach.items():
        if reach:
            run.show(name, reach)
    paid = bill(price.essence + price.later, dice or "no", price.bound + boost, price.pow)
    run.say(f"{spell}: {paid}. {price.time}.")


def bill(essence: int, rationality: object, permanent: int, pow: int) -> str:
    parts = [f"{essence} Essence Point{'' if essence == 1 else 's'}"]
    parts += [f"{permanent} more for good"] if permanent else []
    parts += [f"{pow} Pow"] if pow else []
    return f"{', '.join(parts)} and {rationality} Rationality"


def refuse_condition(spell: Record) -> None:
    if spell["condition"]:
        raise ToolError(f"{spell.name} is a condition. Choose Cast Undeath.")


def _refuse_misuse(spell: Record, level: int, boost: int) -> None:
    refuse_condition(spell)
    if boost and not spell["boostable"]:
        raise ToolError(f"{spell.name} can't be boosted. Set the boost to 0.")
    if boost > level:
        raise ToolError(f"Occult level {level} allows a boost of at most {level}.")


def _only_for(spell: Record, what: str, *allowed: str) -> None:
    if spell.id not in allowed:
        raise ToolError(f'"{what}" does not apply to {spell.name}. Clear it.')


def _strength(run: Run, spell: Record, level: int, intensity: int | None) -> int:
    if intensity is None:
        if spell["summons"]:
            run.step(f"No Intensity was given, so the level of {spell} stands for it.")
        return int(spell["level"])
    if not spell["summons"] and not spell["increases"]:
        raise ToolError(f"The Intensity of {spell.name} is its level. Leave Intensity empty.")
    if spell["increases"] and intensity > level:
        raise ToolError(f"Occult level {level} can raise {spell.name} only to {level}.")
    return intensity


def _essence(spell: Record, strength: int) -> int:
    return strength if spell["essence"] is None else int(spell["essence"])


def _scaled(reach: str | None, pow: int | None) -> str | None:
    if reach is None:
        return None
    words = [f"{pow or 'Pow'} {word}" if word in UNITS else word for word in reach.split("-")]
    return " ".join(words).capitalize()


def _spellbind(
    run: Run, price: Price, spell: Record, bound: Record | None, level: int, intensity: int | None
) -> None:
    if bound:
        _only_for(spell, "Spell to bind", "spellbind")
        refuse_condition(bound)
        price.bound = _essence(bound, _strength(run, bound, level, intensity))
        run.step(f"Binding {bound} costs its {price.bound} Essence Point(s) for good.")
    elif spell.id == "spellbind":
        run.step("Choose the spell to bind, under Special costs, to add its permanent cost.")


def _animals(
    run: Run, price: Price, spell: Record, use: str, level: int, target_int: int | None
) -> None:
    if target_int is not None:
        _only_for(spell, "Target's Int", *ANIMAL_SPELLS)
    elif use == "with-a-task":
        raise ToolError("A task costs the animal's Int. Enter the target's Int.")
    elif spell.id in ANIMAL_SPELLS:
        run.step("A clever target makes it harder. Enter its Int under Special costs.")
    if spell.id not in ANIMAL_SPELLS:
        return
    found = run.tool(
        "creature-spell-difficulty",
        spell=spell.id,
        level=level,
        intelligence=target_int or 0,
        swarm=use.removesuffix("-swarm") if use.endswith("-swarm") else "no-swarm",
    )
    price.grades, price.essence = found["grades"], found["essence"]
    if use == "with-a-task":
        price.later = target_int or 0


def _weather(run: Run, price: Price, spell: Record, steps: int, pow: int | None) -> None:
    if not steps:
        return
    _only_for(spell, "Weather steps", *WEATHER_SPELLS)
    price.time = f"{steps * run.numbers['minutes_per_weather_step']} minutes"
    price.reach["duration"] = _scaled("hours", pow)
    if spell.id == "repel":
        price.later = (steps - 1) * run.numbers["essence_per_weather_step"]


def _extra_hours(run: Run, price: Price, spell: Record, hours: int) -> None:
    if hours:
        _only_for(spell, "Extra hours", "evocation")
        price.later = hours * run.numbers["essence_per_hour"]
        price.reach["duration"] = f"Up to {hours + 1} hours"


def _special_use(run: Run, price: Price, use: str, level: int, minutes: int) -> None:
    if use == "everlasting":
        price.bound = run.numbers["everlasting"]
        price.time = run.entry("spells", "spellbind")["casting_time"]
        price.reach["duration"] = "Permanent"
    elif use == "on-an-entity":
        price.essence = run.value_of("spell-strength", "discorporate", level=level)
    elif use == "brewed":
        price.spares_rationality = True
    elif use == "oneiromancy":
        price.time = f"{minutes} hours"
    elif use == "rushed":
        price.time = f"About {run.numbers['rushed_minutes']} minutes"
    if use in ("rushed", "exorcism"):
        price.grades = run.numbers[f"{use}_grades"]
