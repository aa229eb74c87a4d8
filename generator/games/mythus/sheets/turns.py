"""When a sheet acts in a Critical Turn, and how often, by the action that it has declared."""

import re
from fractions import Fraction

from rulebinder.core import Record, Run

from ..combat.arms import HAND, MARTIAL, area_for
from ..creatures.scores import figure, legible, scheme_of
from .fighting import weapon_inputs
from .scores import attributes_of
from .wielding import is_in_hand, is_wielded

SPEEDS = {
    "missile-weapon": "PNSpd",
    "mental-attack-or-casting": "MRSpd",
    "spiritual-attack": "SPSpd",
    "spiritual-casting": "SPSpd",
}
FACTORS = {"natural-attack": "Natural weapon", "spiritual-attack": "Spiritual attack"}


def declared(sheet: Record) -> tuple[str, Record | None]:
    """The action, and the first weapon listed that fits it."""
    action, weapons = sheet["declared"], list(filter(is_wielded, sheet["weapons"]))
    if action == "hand-weapon":
        weapons = list(filter(is_in_hand, weapons))
    elif action == "missile-weapon":
        weapons = [one for one in weapons if not is_in_hand(one)]
    elif action != "first-attack":
        return str(action), None
    if not weapons:
        return "natural-attack", None
    return "hand-weapon" if is_in_hand(weapons[0]) else "missile-weapon", weapons[0]


def speed(run: Run, sheet: Record) -> int | None:
    name = SPEEDS.get(declared(sheet)[0], "PMSpd")
    score, creature = attributes_of(sheet).get(name), sheet["creature"]
    size = creature and name.startswith("P") and legible(scheme_of(creature), "speed_divisor")
    run.step(f"The action goes by {name}{f', divided by {size} for its size' if size else ''}.")
    return None if score is None else int(score / (size or 1))


def speed_factor(run: Run, sheet: Record) -> int | None:
    action, weapon = declared(sheet)
    if weapon:
        run.step(f"It is that of {weapon.name}.")
        return None if weapon["speed"] is None else int(weapon["speed"])
    return int(run.lookup("speed-factors", FACTORS[action])["speed"]) if action in FACTORS else 0


def armor_penalty(run: Run, sheet: Record) -> int:
    worn = sheet["armor_pieces"] or [sheet["armor"]]
    return int(sum(piece["speed_penalty"] or 0 for piece in worn if piece))


def attack_rate(run: Run, sheet: Record) -> int | Fraction:
    action, weapon = declared(sheet)
    if weapon and weapon["rate"]:
        return Fraction(weapon["rate"])
    if weapon and weapon.entry and area_for(weapon) == HAND:
        steep = weapon_inputs(run, sheet, weapon)["steep"]
        assert isinstance(steep, int)
        run.step(f"STEEP {steep} with {weapon.name}, on [[Hand Weapons Attack Rate]].")
        return Fraction(run.lookup("hand-weapons-attack-rate", max(1, steep))["attacks"])
    if weapon:
        run.step(f"Our copy has lost the rate for {weapon.name}. It counts as 1 until you give it.")
    elif action == "natural-attack" and sheet["creature"]:
        run.step("Each attack in its stat block is made once, or as often as its name says.")
        names = [attack["name"] for attack in figure(sheet["creature"], "attacks") or ()]
        return sum(int((re.findall(r"×(\d+)", name) or [1])[0]) for name in names) or 1
    return 1


def spacing(run: Run, sheet: Record) -> int:
    action, weapon = declared(sheet)
    if weapon and weapon["spaced_as"]:
        return int(weapon["spaced_as"]["interval"])
    is_martial = weapon and weapon.entry and area_for(weapon) == MARTIAL["hand-to-hand-lethal"]
    row = "Hand" if action == "natural-attack" or is_martial else "Usual"
    return int(
        run.lookup("action-spacing", "Missile" if action == "missile-weapon" else row)["interval"]
    )
