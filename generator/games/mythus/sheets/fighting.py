"""A sheet's attacks and parries."""

from contextlib import suppress

from rulebinder.core import Line, Record, Run, ToolError

from ..combat.arms import (
    HAND,
    MARTIAL,
    Training,
    area_for,
    attack_inputs,
    in_words,
    lost_figures,
    while_dazed,
)
from ..combat.attack import attack_kind
from ..combat.damage import Target, mean_armor
from ..creatures.armed import printed_bonus
from ..creatures.attacks import attack_lines, wolf_attacks
from ..creatures.scores import cells, figure
from .scores import area_steep, attributes_of, sub_areas_of
from .wielding import is_wielded, parries_with


def training_of(run: Run, sheet: Record) -> Training:
    return Training(attributes_of(sheet), area_steep(run, sheet), sub_areas_of(run, sheet))


def senses(run: Run, sheet: Record) -> int:
    return training_of(run, sheet).senses


def attacks(run: Run, sheet: Record) -> list[Line]:
    weapons = [_weapon_line(run, sheet, one) for one in sheet["weapons"] if is_wielded(one)]
    harmful = [one for one in sheet["castings"] if one.entry and one["does"] == "damage"]
    castings = [
        Line(one, None, f"{one['cost']} Heka", "casting-attack", {"casting": one})
        for one in harmful
    ]
    return [*weapons, *_natural_lines(run, sheet), *castings]


def _wields(sheet: Record, field: str) -> int | None:
    """What the creature's stat block prints for any weapon."""
    printed = sheet["creature"] and sheet["creature"]["wields"]
    return printed[field] if printed else None


def weapon_inputs(run: Run, sheet: Record, weapon: Record) -> dict[str, object]:
    inputs = attack_inputs(run, weapon, training_of(run, sheet)) | {"weapon": weapon}
    if (printed := _wields(sheet, "steep")) is not None:
        inputs |= {"steep": printed, "senses": 0}
    return inputs | {"enchantment": (weapon["enchantment"] or 0) + (sheet["bac_change"] or 0)}


def bac_with(run: Run, sheet: Record, weapon: Record) -> int | None:
    """It asks for any gap that it meets."""
    if weapon["bac"] is not None or not weapon.entry:
        return int(weapon["bac"]) if weapon["bac"] is not None else None
    if (printed := _wields(sheet, "bac")) is not None:
        return max(0, printed + (sheet["bac_change"] or 0))
    inputs = weapon_inputs(run, sheet, weapon)
    given = {name: inputs[name] for name in ("steep", "senses", "enchantment")}
    bac = run.tool("base-attack-chance", weapon_points=weapon["weapon_points"], **given)["bac"]
    return max(0, int(bac))


def _weapon_line(run: Run, sheet: Record, weapon: Record) -> Line:
    if not weapon.entry:
        return _own_weapon_line(weapon)
    inputs = weapon_inputs(run, sheet, weapon)
    bonus = printed_bonus(sheet["creature"] and sheet["creature"]["wields"], weapon)
    if bonus is not None:
        inputs["printed_bonus"] = bonus
    if weapon["enchantment"]:
        inputs["enchanted"] = True
    if lost_figures(weapon):
        return Line(weapon, None, in_words(weapon), "lethal-attack", inputs)
    # A lost row of a bonus table is left for the attack to ask.
    bac = None
    with suppress(ToolError):
        bac = bac_with(run, sheet, weapon)
        if bonus is None:
            attack = attack_kind(weapon, strength_bow=False)
            bonus = run.tool("damage-bonus", bac=bac, pmpow=inputs.get("pmpow"), attack=attack)[
                "bonus"
            ]
    if bac is not None:
        del inputs["senses"], inputs["enchantment"]
    note = in_words(weapon, "(gap)" if bonus is None else bonus)
    return Line(weapon, bac, note, "lethal-attack", inputs)


def _own_weapon_line(weapon: Record) -> Line:
    bac, damage, kind = weapon["bac"], weapon["damage"], weapon["damage_type"]
    inputs = {"damage": damage, "damage_type": kind and kind.split("-or-")[0]}
    whole = bac is not None and damage and kind
    note = f"{damage} {kind.label}." if whole else "Give it a BAC, damage and a damage type."
    given = {name: value for name, value in inputs.items() if value}
    return Line(weapon.name, bac, note, "quick-attack", given)


def _natural_lines(run: Run, sheet: Record) -> list[Line]:
    creature, edge = sheet["creature"], sheet["bac_change"] or 0
    if not creature:
        return []
    if creature.id == "werewolf":
        steep = sheet["area_steep"].get(MARTIAL["hand-to-hand-lethal"], 0)
        return wolf_attacks(run, steep + edge, attributes_of(sheet)["PMPow"])
    lines = []
    for line, attack in zip(
        attack_lines(creature, edge), figure(creature, "attacks") or (), strict=True
    ):
        inputs = {"beast": creature.id, "attack": line.label, "bac_change": edge}
        if attack["damage_from"]:
            inputs["damage"] = attributes_of(sheet).get(attack["damage_from"])
        bac = line.value if isinstance(line.value, int) else None
        note = line.note if bac is not None else f"BAC {line.value}. {line.note}"
        lines.append(Line(line.label, bac, note, "natural-attack", inputs))
    return lines


def powers(run: Run, sheet: Record) -> list[Line]:
    listed = cells(figure(sheet["creature"], "powers")) if sheet["creature"] else {}
    return [Line(name, "", text or "(gap)") for name, text in listed.items()]


def stun_armor(run: Run, sheet: Record) -> int | None:
    """None where a rating is lost, so that the attack asks for the figure."""
    suit = None if sheet["ruined"] or sheet["armor_pieces"] else sheet["armor"]
    pieces, bronze = sheet["sound_pieces"], bool(sheet["bronze"])
    target = Target(suit, [], pieces, bronze, sheet["creature"], 0, 0, None, None)
    with suppress(ToolError):
        return int(sum(mean_armor(run, target, "stunning")) + (sheet["magick_armor"] or 0))
    return None


def parry_bac(run: Run, sheet: Record) -> int | None:
    return _parry_with(run, sheet, parries_with(sheet, "weapon"))


def shield_bac(run: Run, sheet: Record) -> int | None:
    return _parry_with(run, sheet, parries_with(sheet, "shield"))


def _parry_with(run: Run, sheet: Record, held: list[Record]) -> int | None:
    skilled = {HAND, MARTIAL["hand-to-hand-lethal"]} & set(sheet["area_steep"])
    if not held or sheet["pinned"] or sheet["helpless"]:
        return None
    weapon = held[0]
    printed = _wields(sheet, "steep") or _wields(sheet, "bac")
    if weapon.entry and area_for(weapon) not in skilled and not printed:
        run.step("A parry needs Hand Weapons or lethal Hand-to-Hand skill.")
        return None
    bac = bac_with(run, sheet, weapon)
    run.step(f"It is the BAC with {weapon.name}, the first listed. Being Dazed halves it.")
    return while_dazed(bac) if bac and sheet["dazed"] else bac
