"""A sheet's skills, and how much harder its conditions make them."""

from rulebinder.core import Record, Run, slugify

from ..characters.attributes import ATTRIBUTES
from ..characters.skill_checks import modified, strained
from ..characters.skill_choices import split
from ..magic.spell_costs import level_of

EACH_ROUND = (
    *("unconscious", "stabilized", "slipping", "blood-loss"),
    *("strangled", "asphyxiation", "on-fire", "berserk", "death"),
)
MALADIES = ("poisons", "diseases", "radiation")
RESISTANCES = ("Fortitude", "Willpower")


def label(name: Record | str) -> str:
    return name.label if isinstance(name, Record) else name


def scores_of(sheet: Record) -> dict[str, int]:
    return {label(name): score for name, score in sheet["skills"].items()}


def attributes_in(run: Run, skill: str) -> list[str]:
    """Those of the skill's base value. A skill of the player's own has none."""
    wanted = slugify(split(skill)[0])
    bases = (one["base"] or "" for one in run.entries("skills") if slugify(one.name) == wanted)
    base = next(bases, "").lower()
    return [key for key in ATTRIBUTES if key in base]


def base_of(run: Run, sheet: Record, skill: str) -> int | None:
    scores = {key: sheet[key] for key in attributes_in(run, skill)}
    if not scores or None in scores.values():
        return None
    return int(run.formula(run.entry("skills", split(skill)[0])["base"], scores))


def score_of(run: Run, sheet: Record, skill: str) -> int | None:
    """Everyone has a Common skill at its base value, though a stat block may leave it out."""
    score: int | None = sheet["skills"].get(skill)
    return base_of(run, sheet, skill) if score is None else score


def fortitude(run: Run, sheet: Record) -> int | None:
    return score_of(run, sheet, "Fortitude")


def willpower(run: Run, sheet: Record) -> int | None:
    return score_of(run, sheet, "Willpower")


def occult(run: Run, sheet: Record) -> int:
    scores = scores_of(sheet)
    return max((scores[name] for name in scores if split(name)[0] == "Occult"), default=0)


def occult_level(run: Run, sheet: Record) -> int:
    run.step(f"The best Occult skill is {sheet['occult']}%.")
    return level_of(run, sheet["occult"])


def degrees(run: Run, sheet: Record, skill: str) -> int:
    harder = int(sheet["hampered"]) + is_deluded_in(run, sheet, skill)
    if skill in RESISTANCES:
        return harder
    burdened = sheet["overloaded"] and {"str", "dex"} & set(attributes_in(run, skill))
    return int(harder + sheet["impeded"] + bool(burdened))


def is_deluded_in(run: Run, sheet: Record, skill: str) -> bool:
    """Severe delusions make every Common skill harder."""
    if not any(one.id == "delusions" and one["is_severe"] for one in sheet.get("disorders") or []):
        return False
    return any(one.name == skill and one["type"] == "common" for one in run.entries("skills"))


def harder_by_skill(run: Run, sheet: Record) -> dict[str, int]:
    return {skill: degrees(run, sheet, skill) for skill in scores_of(sheet)}


def status(run: Run, sheet: Record) -> str:
    """Whatever is still blank on the sheet keeps nobody out of a fight."""
    has = {condition.id for condition in sheet["conditions"]}
    health, mind = sheet["health"], sheet.get("mind")
    if "dead" in has or sheet["withered"] or health["state"] == "dead":
        return "Dead"
    if "berserk" in has:
        has.discard("unconscious")
    if has & {"unconscious", "unconsciousness"} or sheet["collapsed"]:
        return "Unconscious"
    if health["state"] == "dying":
        return "Dying"
    if "helpless" in has:
        return "Helpless"
    return "Mind lost" if mind and mind["state"] else "Able"


def worst_wound(run: Run, sheet: Record) -> str:
    """The row of Natural Healing that sets the pace."""
    has = {condition.id for condition in sheet["conditions"]}
    if has & {"critically-major-wound", "broken-bone"}:
        return "Critically major"
    return "Major" if "major-wound" in has else "Minor"


def malady(run: Run, sheet: Record) -> str | None:
    """The poison or disease that was caught last."""
    caught = [one for one in sheet["conditions"] if one.entry and one.entry.kind in MALADIES]
    return caught[-1].name if caught else None


def ailments(run: Run, sheet: Record) -> list[Record]:
    """The conditions that cost something each round, or that decide what is lost."""
    return [one for one in sheet["conditions"] if one.id in EACH_ROUND]


def is_stopped(run: Run, sheet: Record) -> bool:
    return any(one.get("stops") for one in sheet["conditions"])


def saves(run: Run, sheet: Record) -> dict[str, int]:
    """The rolls that others call for, which have no difficulty but the sheet's own."""
    close = [arm["skill"] for arm in sheet["arms"].values() if arm["parries"]]
    skills = ("Evade", *RESISTANCES, "Athletics", "Unarmed")
    scores = {"Parry": max(close, default=None)} | {s: score_of(run, sheet, s) for s in skills}
    normal, targets = run.lookup("difficulty", "normal"), {}
    for name, score in scores.items():
        if score is not None:
            harder = degrees(run, sheet, "Unarmed" if name == "Parry" else name)
            difficulty = strained(run, normal, sheet["fatigue"], harder)
            targets[name] = max(0, modified(score, difficulty))
            run.step(f"{name} is {score}%, at {difficulty.name}.")
    return targets
