"""Mental and Spiritual attacks: a Link forged with Heka, then a blow sent along it."""

from typing import TypedDict, Unpack

from rulebinder.core import Run

from ..plurals import counted, unit_for

MENTAL_FORMS = ("drain", "paralyze", "derange", "control")


class Attack(TypedDict):
    """The inputs that both kinds of attack take."""

    form: str
    link_heka: int
    damage_heka: int
    score: int
    trait: int
    taken: int
    shield: int
    defence: int


def _forge(run: Run, attack: Attack) -> int | None:
    """The Heka left over once the Link is forged, or None if it fails."""
    form, heka = attack["form"], max(0, attack["link_heka"] - attack["shield"])
    cost = attack["trait"] if form in ("derange", "confound", "subvert") else attack["score"]
    if attack["taken"] >= _effect_level(run, attack):
        cost //= 2
    named = run.entry("attack-forms", f"attack-to-{form}")
    run.step(f"{named} costs {cost} Heka to Link ({named['link_cost']}); {heka} gets through.")
    linked = heka > cost if form == "subvert" else heka >= cost
    run.show("linked", linked)
    if not linked:
        run.say("The Link fails, and its Heka is lost.")
    return heka - cost if linked else None


def _effect_level(run: Run, attack: Attack) -> int:
    kind = "mental" if attack["form"] in MENTAL_FORMS else "spiritual"
    return int(run.value_of("trait-levels", f"{kind}_effect_level", **{kind: attack["trait"]}))


def _last(run: Run, state: str, duration: int, unit: str) -> str:
    unit = unit_for(duration, unit)
    run.show("duration", duration, unit=unit)
    return f"{state} for **{duration}** {unit}" if duration else f"not {state}"


def _toll(run: Run, attack: Attack, damage: int, *, at_level: str, at_trait: str) -> list[str]:
    """What the damage taken in all does to the target."""
    total = attack["taken"] + damage
    if total >= attack["trait"]:
        return [at_trait]
    if total >= _effect_level(run, attack):
        return [f"{at_level}, and must make an [[tools/insanity-check|Insanity Check]]"]
    return []


def mental_attack(run: Run, *, special: bool, **attack: Unpack[Attack]) -> None:
    form, defence = attack["form"], attack["defence"]
    if _forge(run, attack) is None:
        return
    if form == "control":
        run.say("Linked. Now roll a contest of MR against MR for control.")
        return
    if form == "derange":
        excess = max(0, attack["link_heka"] - attack["shield"] - defence - attack["trait"])
        run.say(f"Linked: {_last(run, 'deranged', excess * (excess + 1) // 2, 'ATs')}")
        return
    damage = max(0, attack["damage_heka"] * (2 if special else 1) - defence)
    run.show("damage", damage)
    effects = [f"**{damage}** Mental damage"]
    if form == "paralyze":
        past_level = min(damage, max(0, attack["taken"] + damage - _effect_level(run, attack)))
        turns = max(0, damage - attack["score"]) + past_level
        effects.append(_last(run, "paralyzed", turns, "BTs"))
    effects += _toll(run, attack, damage, at_level="Dazed", at_trait="the mind is destroyed")
    run.say("; ".join(effects))


def spiritual_attack(run: Run, **attack: Unpack[Attack]) -> None:
    form, defence = attack["form"], attack["defence"]
    if attack["taken"] > _effect_level(run, attack) and form in ("demoralize", "confound"):
        run.say("No effect: the target is already past their Spiritual EL.")
        return
    spare = _forge(run, attack)
    if spare is None:
        return
    excess = max(0, spare - defence)
    if form == "subvert":
        run.say(f"Linked: {_last(run, 'subverted', excess, 'ATs')}")
        return
    if form == "confound":
        barred = f", with no Mental or Spiritual Castings for {counted(excess, 'ATs')}"
        run.say(f"Linked: {_last(run, 'confounded', excess, 'CTs')}{barred if excess else ''}")
        return
    damage = max(0, attack["damage_heka"] - defence)
    run.show("damage", damage)
    effects = [f"**{damage}** Spiritual damage"]
    if form == "demoralize":
        effects.append(_last(run, "driven off", max(0, damage - attack["score"]), "ATs"))
    servant = "will-less, and the attacker's servant for good"
    effects += _toll(run, attack, damage, at_level="catatonic", at_trait=servant)
    run.say("; ".join(effects))
