"""Mental and Spiritual attacks: a Link forged with Heka, then a blow sent along it."""

from rulebinder.core import Run


def _forge(run: Run, form: str, heka: int, score: int, *, weakened: bool) -> int | None:
    """The Heka left over once the Link is forged, or None if it fails."""
    cost = score // 2 if weakened else score
    named = run.entry("attack-forms", f"attack-to-{form}")
    run.step(f"{named} costs {cost} Heka to Link ({named['link_cost']}); {heka} gets through.")
    linked = heka > cost if form == "subvert" else heka >= cost
    run.show("linked", linked)
    if not linked:
        run.say("The Link fails, and its Heka is lost.")
    return heka - cost if linked else None


def _effect_level(run: Run, trait: int) -> int:
    return int(trait * run.numbers_of("healing-time")["effect_percent"] // 100)


def _last(run: Run, state: str, duration: int, unit: str) -> str:
    run.show("duration", duration, unit=unit)
    return f"{state} for **{duration}** {unit}" if duration else f"not {state}"


def mental_attack(
    run: Run,
    *,
    form: str,
    link_heka: int,
    damage_heka: int,
    score: int,
    trait: int,
    taken: int,
    shield: int,
    defence: int,
    special: bool,
) -> None:
    level = _effect_level(run, trait)
    score = trait if form == "derange" else score
    spare = _forge(run, form, max(0, link_heka - shield), score, weakened=taken >= level)
    if spare is None:
        return
    if form == "control":
        run.say("Linked. Now roll a contest of MR against MR for control.")
        return
    if form == "derange":
        excess = max(0, link_heka - shield - defence - trait)
        run.say(f"Linked: {_last(run, 'deranged', excess * (excess + 1) // 2, 'ATs')}")
        return
    damage = max(0, damage_heka * (2 if special else 1) - defence)
    run.show("damage", damage)
    effects = [f"**{damage}** Mental damage"]
    if form == "paralyze":
        past_level = min(damage, max(0, taken + damage - level))
        effects.append(_last(run, "paralyzed", max(0, damage - score) + past_level, "BTs"))
    if taken + damage >= trait:
        effects.append("the mind is destroyed")
    elif taken + damage >= level:
        effects.append("Dazed, and must make an [[tools/insanity-check|Insanity Check]]")
    run.say("; ".join(effects))


def spiritual_attack(
    run: Run,
    *,
    form: str,
    link_heka: int,
    damage_heka: int,
    score: int,
    trait: int,
    taken: int,
    shield: int,
    defence: int,
) -> None:
    level = _effect_level(run, trait)
    if taken > level and form in ("demoralize", "confound"):
        run.say("No effect: the target is already past their Spiritual EL.")
        return
    score = trait if form in ("confound", "subvert") else score
    spare = _forge(run, form, max(0, link_heka - shield), score, weakened=taken >= level)
    if spare is None:
        return
    if form == "subvert":
        run.say(f"Linked: {_last(run, 'subverted', max(0, spare - defence), 'ATs')}")
        return
    if form == "confound":
        excess = max(0, spare - defence)
        barred = f", with no Mental or Spiritual Castings for {excess} ATs" if excess else ""
        run.say(f"Linked: {_last(run, 'confounded', excess, 'CTs')}{barred}")
        return
    damage = max(0, damage_heka - defence)
    run.show("damage", damage)
    effects = [f"**{damage}** Spiritual damage"]
    if form == "demoralize":
        effects.append(_last(run, "driven off", max(0, damage - score), "ATs"))
    if taken + damage >= trait:
        effects.append("will-less, and the attacker's servant for good")
    elif taken + damage >= level:
        effects.append("catatonic, and must make an [[tools/insanity-check|Insanity Check]]")
    run.say("; ".join(effects))
