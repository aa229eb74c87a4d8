"""A parry within an attack."""

from rulebinder.core import Record, Run, ToolError

from ..sheets.wielding import is_wielded, parries_with
from .damage import Blow

THROWN = {"Knife": "Medium thrown weapon", "Dart": "Small thrown weapon"}
STARS = {
    "throwing-star-small": "Small thrown weapon",
    "throwing-star-large": "Medium thrown weapon",
}


def parry_row(run: Run, weapon: Record) -> Record:
    if weapon["use"] == "thrown":
        name = STARS.get(weapon.id) or THROWN.get(weapon["sub_area"], "Large thrown weapon")
    else:
        name = "Hand weapon" if weapon["use"] == "hand" else "Arrow, bolt or sling stone"
    return run.lookup("parries", name)


def refuse_parry(using: str, bac: int | None, attack: Record) -> None:
    if using == "no-parry":
        return
    if bac is None:
        raise ToolError(f"A parry needs the target's BAC with a {using}.")
    if not attack[using]:
        raise ToolError(f"{attack.name} can't be parried with a {using}.")


def parries(run: Run, using: str, bac: int, attack: Record, *, special: bool) -> bool:
    result = run.part(_parry, using, bac, attack.id, special)
    run.show("parried", result == "parried")
    if result == "fumbled":
        run.step("The parry is a Special Failure, so the GM may add a mishap, such as full damage.")
    return result == "parried"


def _parry(run: Run, using: str, bac: int, attack: str, special: bool) -> str:
    rolled = run.check("Parry", "parry", bac=bac, attack=attack, using=using, special_hit=special)
    return str(rolled["outcome"])


def offer_clashes(run: Run, blow: Blow, using: str) -> None:
    """After a parry, each side rolls its damage against the other's weapon."""
    attacker, defender = run.sheet("attacker"), run.sheet("defender")
    damage = f"{blow.dice}{blow.bonus:+}" if blow.bonus else blow.dice
    if not (defender and (held := parries_with(defender, using))):
        run.offer("See if a weapon breaks", "weapon-clash", damage=damage)
        return
    label = f"See if the parrying {held[0].name} breaks"
    run.offer(label, "weapon-clash", damage=damage, which=held[0]["key"], actor="defender")
    carried = attacker["weapons"] if attacker else ()
    if swung := next((one for one in carried if one.id == blow.weapon and is_wielded(one)), None):
        known = {"damage": held[0]["damage"]} if not held[0].is_gap("damage") else {}
        label = f"See if the attacking {swung.name} breaks"
        run.offer(label, "weapon-clash", which=swung["key"], actor="attacker", **known)
