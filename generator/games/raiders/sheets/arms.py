"""What a sheet can attack with."""

from collections.abc import Iterator
from typing import Any

from rulebinder.core import Line, Record, Run

from ..characters import outfit
from ..play.damage import effects_in, with_modifier
from .strain import score_of, scores_of

Arm = dict[str, Any]


def arms(run: Run, sheet: Record) -> dict[str, Arm]:
    """Each attack by a name of its own, with all that the Attack tool reads from it."""
    named: dict[str, Arm] = {}
    for name, arm in (*_natural(sheet), *_device(run, sheet), *_carried(run, sheet)):
        same = sum(other.removesuffix(f" {n}") == name for n, other in enumerate(named, 1))
        blank = dict.fromkeys(
            (
                "weapon",
                "damage",
                "special",
                "method",
                "item",
                "unready",
                "shoots",
                "edited",
                "loaded",
            )
        )
        named[f"{name} {len(named) + 1}" if same else name] = blank | arm
    return named


def usual_arm(run: Run, sheet: Record) -> str | None:
    return next((name for name, arm in sheet["arms"].items() if not arm["unready"]), None)


def spent_gun(run: Run, sheet: Record) -> str | None:
    """The key of the gun that most needs reloading."""
    guns = [item for item in sheet["weapons_carried"] if item["fired"]]
    return max(guns, key=lambda gun: (gun["reloading"], gun["fired"])).key if guns else None


def weapon_lines(run: Run, sheet: Record) -> list[Line]:
    natural = sheet.get("attacks") or []
    lines = []
    for name, arm in list(sheet["arms"].items())[len(natural) :]:
        weapon = arm["weapon"]
        label = weapon if weapon and weapon.name == name else name
        tool, inputs = "attack", {"using": name}
        if arm["unready"]:
            tool, inputs = arm["unready"], {"gun": arm["item"]}
        lines.append(
            Line(label, None if arm["unready"] else arm["skill"], arm["note"], tool, inputs)
        )
    if sheet.get("drain") and any(
        one.id == "draining-touch" for a in natural for one in a["special"]
    ):
        lines.append(Line("Essence Drain", None, sheet["drain"], "drain", {"type": "essence"}))
    return lines


def fighting_abilities(run: Run, sheet: Record) -> list[Record]:
    listed = outfit.method_abilities(run, scores_of(sheet))
    printed = (ability for abilities in listed.values() for ability in abilities)
    return list(dict.fromkeys([*printed, *sheet["own_knacks"]]))


def capacity(gun: Record) -> int | None:
    """None where the book gives a choice, such as "5 or 6", and the player has made none."""
    printed = "" if gun.is_gap("rounds") else gun["rounds"] or ""
    return gun["holds"] or (int(printed) if printed.isdecimal() else None)


def _natural(sheet: Record) -> Iterator[tuple[str, Arm]]:
    for attack in sheet.get("attacks") or []:
        special = attack["special"] or []
        adds = not attack["flat"]
        modifier = sheet["damage_modifier"] if adds else None
        damage = attack["damage"] and with_modifier(attack["damage"], modifier)
        note = ", ".join(filter(None, (damage, *map(str, special))))
        figures = {"skill": attack["skill"] or 0, "damage": attack["damage"], "special": special}
        yield attack["name"] or "Attack", figures | {"note": note, "adds": adds, "parries": True}


def _device(run: Run, sheet: Record) -> Iterator[tuple[str, Arm]]:
    creature = sheet.get("creature")
    if creature and creature["device"] and sheet["attacks"]:
        skill = max(attack["skill"] or 0 for attack in sheet["attacks"])
        for mode in run.rows(creature["device"].id):
            special = effects_in(run, mode["effect"])
            note = ", ".join((mode["damage"], f"{mode['range']} yd", *map(str, special)))
            figures = {"skill": skill, "damage": mode["damage"], "special": special}
            yield (
                mode.name,
                figures | {"note": note, "adds": False, "parries": False, "shoots": True},
            )


def _carried(run: Run, sheet: Record) -> Iterator[tuple[str, Arm]]:
    basic = {name: score_of(run, sheet, name) or 0 for name in ("Unarmed", "Athletics")}
    scores, items = basic | scores_of(sheet), list(sheet["weapons_carried"])
    modifier = sheet["damage_modifier"] or "0"
    for item in items:
        wielded = outfit.wield(run, item, scores, modifier, item["method"])
        arm = _arm(item, wielded) | {"item": item.key}
        if item.entry and "damage" in item.edited:
            arm["edited"] = item["damage"]
        holds, fired = capacity(item), item["fired"]
        if item["jammed"]:
            arm |= {"unready": "clear-a-jam", "note": "Jammed: tap to clear it"}
        elif holds and fired >= holds:
            arm |= {"unready": "reload", "note": "Empty: tap to reload"}
        elif holds or fired:
            arm["loaded"] = holds and holds - fired
            arm["note"] += f", {holds - fired} of {holds} rounds" if holds else f", {fired} fired"
        yield item.name, arm
    if not sheet.get("creature") and all(item.id != "empty-hands" for item in items):
        hands = run.entry("weapons", "empty-hands")
        wielded = outfit.wield(run, hands, scores, modifier, knacks=sheet["own_knacks"])
        yield hands.name, _arm(hands, wielded)


def _arm(weapon: Record, wielded: outfit.Wielded) -> Arm:
    return {
        "weapon": weapon if weapon.entry else None,
        "skill": wielded.skill,
        "method": wielded.method,
        "damage": wielded.own_damage if weapon.entry else weapon["damage"],
        "note": wielded.note,
        "adds": bool(weapon["adds_modifier"]),
        "parries": weapon["category"] == "melee",
    }
