"""What a spell costs, the casting roll, and its mishaps."""

from rulebinder.core import Record, Run, ToolError

from .skill_checks import GRADES, PASSES, grade, modified

UNITS = ("feet", "yards", "miles", "seconds", "minutes", "hours", "days")
SEVERITIES = ("minor", "moderate", "major")


def level_of(run: Run, skill: int) -> int:
    span: int = run.numbers_of("spell-costs")["level_span"]
    return skill // span + 1


def costs(
    run: Run,
    *,
    spell: Record,
    occult: int,
    pow: int,
    untrained: bool,
    intensity: int | None,
    boost: int,
) -> None:
    level = level_of(run, occult)
    _refuse_misuse(spell, level, intensity, boost)
    if spell["level"] > level:
        run.step(f"Occult level {level} can't normally learn {spell}, so it is mythos magic.")
    if spell["summons"] and intensity is None:
        run.step("No Intensity was given, so the spell's level stands for it.")
    strength = intensity or spell["level"]
    essence = strength if spell["essence"] is None else spell["essence"]
    minutes = run.numbers["minutes_per_level"] * (spell["level"] if spell["summons"] else strength)
    time = run.show("time", spell["casting_time"] or f"{minutes} minutes", label="Casting time")
    run.show("essence", essence, label="Essence Points")
    run.show("permanent", boost or None, label="Permanent Essence Points")
    dice = None
    if untrained or not spell["no_rationality"]:
        die = run.lookup("rationality-cost-of-spells", strength + boost)["cost"]
        dice = die if untrained else f"{die}-{level}"
    run.show("rationality_dice", dice, label="Rationality cost")
    run.show("strength", strength + boost, label="Intensity")
    run.show("level", level + boost, label="Occult level for the spell")
    for name in ("area", "range", "duration"):
        run.show(name, _scaled(spell[name], pow))
    run.say(f"{spell}: {essence} Essence Points and {dice or 'no'} Rationality. {time}.")


def _refuse_misuse(spell: Record, level: int, intensity: int | None, boost: int) -> None:
    if spell["condition"]:
        raise ToolError(f"{spell.name} is a condition. Choose Cast Undeath.")
    if boost and not spell["boostable"]:
        raise ToolError(f"{spell.name} can't be boosted. Set the boost to 0.")
    if boost > level:
        raise ToolError(f"Occult level {level} allows a boost of at most {level}.")
    if intensity is None or spell["summons"]:
        return
    if not spell["increases"]:
        raise ToolError(f"The Intensity of {spell.name} is its level. Leave Intensity empty.")
    if intensity > level:
        raise ToolError(f"Occult level {level} can raise {spell.name} only to {level}.")


def _scaled(reach: str | None, pow: int) -> str | None:
    if reach is None:
        return None
    words = [f"{pow} {word}" if word in UNITS else word for word in reach.split("-")]
    return " ".join(words).capitalize()


def cast(
    run: Run,
    *,
    willpower: int,
    spell: Record,
    occult: int,
    pow: int,
    difficulty: Record,
    untrained: bool,
    intensity: int | None,
    boost: int,
    mishaps: bool,
) -> None:
    chosen = {} if intensity is None else {"intensity": intensity}
    price = run.tool(
        "spell-costs",
        spell=spell,
        occult=occult,
        pow=pow,
        untrained=untrained,
        boost=boost,
        **chosen,
    )
    check = run.tool("skill-check", skill=willpower, difficulty=difficulty)
    result = str(check["outcome"])
    essence = rationality = 0
    if result != "failure":
        essence = price["essence"]
        rationality = max(0, run.roll(price["rationality_dice"] or 0, "Rationality"))
    if result == "critical":
        essence, rationality = (essence + 1) // 2, (rationality + 1) // 2
    run.outcome(result.title())
    run.show("roll", check["roll"])
    run.show("essence", essence, label="Essence Points spent")
    run.show("permanent", boost if boost and result != "failure" else None, label="Boost lost")
    run.show("rationality", rationality, label="Rationality lost")
    run.show("time", price["time"], label="Casting time")
    if result in PASSES:
        for name in ("area", "range", "duration"):
            run.show(name, price[name])
    if result == "fumble":
        run.show("fumble_level", check["fumble_level"])
        if mishaps:
            rolled = run.tool(
                "casting-mishap",
                essence=essence + boost,
                fumble_level=check["fumble_level"],
                tables=spell.id if spell["summons"] else "general",
            )
            run.show("mishap", rolled["effect"], label=f"{rolled['outcome'].title()} mishap")
        else:
            run.step("The gamemaster may call for a [[Casting Mishap]].")
    fate = "works" if result in PASSES else "fails"
    paid = f"{essence} Essence Points and {rationality} Rationality"
    run.say(f"{result.title()}: {spell} {fate}, for {paid}")


def mishap(run: Run, *, essence: int, fumble_level: int, tables: str, worse: bool) -> None:
    die = run.roll(f"1d({essence})", "Severity") if essence > 1 else essence
    total = run.show("total", essence + fumble_level + die)
    run.step(f"{essence} Essence Points + Fumble level {fumble_level} + {die} is {total}.")
    degree = SEVERITIES.index(run.lookup("mishap-severity", total)["severity"].lower())
    severity = SEVERITIES[min(degree + worse, len(SEVERITIES) - 1)]
    general = tables == "general" or (tables, severity) == ("exorcism", "minor")
    run.outcome(severity.title())
    effect = run.show("effect", run.tell(f"{severity}-{'casting' if general else tables}-mishap"))
    run.say(f"{severity.title()} mishap: {effect}")


def swapped_digits(run: Run, *, skill: int, difficulty: Record, cursed: bool) -> None:
    target = modified(skill, difficulty)
    thrown = run.roll("d%")
    swapped = thrown % 10 * 10 + thrown // 10 % 10 or 100

    def rank(roll: int) -> int:
        return GRADES.index(grade(run, roll, target, difficulty))

    roll = min(thrown, swapped, key=rank) if cursed else max(thrown, swapped, key=rank)
    if roll != thrown:
        run.step(f"{thrown:02} is read as {roll:02}.")
    outcome = GRADES[rank(roll)].title()
    run.outcome(outcome)
    run.show("roll", roll)
    run.say(f"{outcome}: {roll} against {target}")


def ritual_strength(
    run: Run, *, occult: int, engineering: int, alchemy: int, metallurgy: int
) -> None:
    level, wiring = level_of(run, occult), level_of(run, engineering)
    talisman = level + level_of(run, min(alchemy, metallurgy))
    run.show("pentacle_bonus", wiring, label="Pentacle's bonus to the Ward", unit="+")
    run.show("pentacle_yards", level + wiring, label="Widest pentacle", unit="yards")
    run.show("talisman_level", talisman, label="Talisman's Occult level")
    run.show("dust_level", 2 * level, label="Occult level on black dust")
    run.show("dust_hours", level, label="Black dust sleep, and effect", unit="hours")
    run.say(f"Pentacle level {level + wiring}, talisman {talisman}, black dust {2 * level}")
