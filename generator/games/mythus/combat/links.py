"""Mental and Spiritual attacks: a Link forged with Heka, then a blow sent along it."""

from typing import TypedDict, Unpack

from rulebinder.core import Run, ToolError

from ..plurals import counted, unit_for
from ..sheets.marks import afflict, harm, is_marked, offer_to, refuse_magick, spend_heka

MENTAL_FORMS = ("drain", "paralyze", "derange", "control")
WOUNDING = ("drain", "paralyze", "weaken", "demoralize")
TOLLS = {
    "mental": ("Dazed", "the mind is destroyed"),
    "spiritual": ("catatonic", "will-less, and the attacker's servant for good"),
}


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
    heka_armor: int
    effect_level: int | None


def _forge(run: Run, attack: Attack) -> int | None:
    """The Heka left over once the Link is forged, or None if it fails."""
    _refuse_the_mastered(run, _sort(attack))
    form, heka = attack["form"], max(0, attack["link_heka"] - attack["shield"])
    cost = attack["trait"] if form in ("derange", "confound", "subvert") else attack["score"]
    if attack["taken"] >= _effect_level(run, attack):
        cost //= 2
    named = run.entry("attack-forms", f"attack-to-{form}")
    run.step(f"{named} costs {cost} Heka to Link ({named['link_cost']}); {heka} gets through.")
    linked = heka > cost if form == "subvert" else heka >= cost
    run.show("linked", linked)
    _pay(run, attack["link_heka"] + (attack["damage_heka"] if linked and form in WOUNDING else 0))
    if not linked:
        run.say("The Link fails, and its Heka is lost.")
    return heka - cost if linked else None


def _pay(run: Run, heka: int) -> None:
    """A creature with no Heka on its sheet attacks by a Power."""
    if not (attacker := run.sheet("attacker")):
        return
    creature = attacker["creature"]
    by_power = bool(creature and not creature["human"] and not attacker["heka_sources"])
    refuse_magick(run, "attacker", by_power=by_power)
    if not by_power:
        spend_heka(run, "attacker", heka)


def _refuse_the_mastered(run: Run, sort: str) -> None:
    if not (target := run.sheet("defender")):
        return
    spirit = target["spiritual_damage"]
    states = {
        "will-less": spirit and spirit["left"] <= 0,
        "controlled": is_marked(target, "controlled"),
        "subverted": sort == "spiritual" and is_marked(target, "subverted"),
    }
    for state, holds in states.items():
        if holds:
            raise ToolError(f"{target.name} is {state}, so no {sort.title()} attack affects them.")


def _past_armor(run: Run, attack: Attack, points: int, *, harms: bool = False) -> int:
    """Heka armor wears away even under a form that does no damage."""
    points = max(0, points - attack["defence"])
    absorbed = min(points, attack["heka_armor"])
    harm(run, "defender", _sort(attack), points - absorbed if harms else 0, absorbed, by_heka=True)
    return points - absorbed


def _sort(attack: Attack) -> str:
    return "mental" if attack["form"] in MENTAL_FORMS else "spiritual"


def _effect_level(run: Run, attack: Attack) -> int:
    return attack["effect_level"] or _usual_level(run, _sort(attack), attack["trait"])


def _usual_level(run: Run, sort: str, trait: int) -> int:
    return int(run.value_of("trait-levels", f"{sort}_effect_level", **{sort: trait}))


def _last(run: Run, state: str, duration: int, unit: str) -> str:
    afflict(run, "defender", state.replace(" ", "-"), duration, unit)
    unit = unit_for(duration, unit)
    run.show("duration", duration, unit=unit)
    return f"{state} for **{duration}** {unit}" if duration else f"not {state}"


def _deal(run: Run, attack: Attack, points: int) -> int:
    return run.show("damage", _past_armor(run, attack, points, harms=True))


def take_damage(run: Run, sort: str, trait: int, level: int | None, total: int) -> list[str]:
    """What Mental or Spiritual damage in all does to the target."""
    at_level, at_trait = TOLLS[sort]
    if total >= trait:
        return [at_trait]
    if total >= (level or _usual_level(run, sort, trait)):
        offer_to(run, "defender", "Check for insanity", "insanity-check")
        return [f"{at_level}, and must make an [[tools/insanity-check|Insanity Check]]"]
    return []


def _toll(run: Run, attack: Attack, damage: int) -> list[str]:
    level, total = attack["effect_level"], attack["taken"] + damage
    return take_damage(run, _sort(attack), attack["trait"], level, total)


def mental_attack(run: Run, *, special: bool, **attack: Unpack[Attack]) -> None:
    form = attack["form"]
    if _forge(run, attack) is None:
        return
    if form == "control":
        run.offer("Roll the contest", "mind-control")
        run.say("Linked. Now roll a contest of MR against MR for control.")
        return
    if form == "derange":
        excess = _past_armor(run, attack, attack["link_heka"] - attack["shield"] - attack["trait"])
        run.say(f"Linked: {_last(run, 'deranged', excess * (excess + 1) // 2, 'ATs')}")
        return
    damage = _deal(run, attack, attack["damage_heka"] * (2 if special else 1))
    effects = [f"**{damage}** Mental damage"]
    if form == "paralyze":
        past_level = min(damage, max(0, int(attack["taken"]) + damage - _effect_level(run, attack)))
        turns = max(0, damage - attack["score"]) + past_level
        effects.append(_last(run, "paralyzed", turns, "BTs"))
    effects += _toll(run, attack, damage)
    run.say("; ".join(effects))


def spiritual_attack(run: Run, **attack: Unpack[Attack]) -> None:
    form = attack["form"]
    if attack["taken"] > _effect_level(run, attack) and form in ("demoralize", "confound"):
        run.say("No effect: the target is already past their Spiritual EL.")
        return
    spare = _forge(run, attack)
    if spare is None:
        return
    excess = 0 if form in WOUNDING else _past_armor(run, attack, spare)
    if form == "subvert":
        run.say(f"Linked: {_last(run, 'subverted', excess, 'ATs')}")
        return
    if form == "confound":
        afflict(run, "defender", "unable-to-cast", excess, "ATs")
        barred = f", with no Mental or Spiritual Castings for {counted(excess, 'ATs')}"
        run.say(f"Linked: {_last(run, 'confounded', excess, 'CTs')}{barred if excess else ''}")
        return
    damage = _deal(run, attack, attack["damage_heka"])
    effects = [f"**{damage}** Spiritual damage"]
    if form == "demoralize":
        effects.append(_last(run, "driven off", max(0, damage - attack["score"]), "ATs"))
    effects += _toll(run, attack, damage)
    run.say("; ".join(effects))
