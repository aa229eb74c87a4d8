"""A creature as a foe's sheet."""

from typing import Any

from rulebinder.core import Line, Record, Run

from ..characters.attributes import ATTRIBUTES
from ..mythos.creatures import horror_line, natural_attacks, powers_of, with_detail
from ..play.damage import of_a_creature, stat_block

PRINTED = ("hit_points", "armor", "action_points", "initiative", "essence_points", "move")


def average(run: Run, entry: Record) -> dict[str, Any]:
    block = stat_block(entry)
    return {name: block[name] for name in (*PRINTED, *ATTRIBUTES)} | {
        **powers_of(block),
        "creature": entry,
        "attacks": natural_attacks(run, block, 0),
        "skills": {with_detail(skill): score for skill, score in block["skills"].items()},
        "abilities": "; ".join(block["abilities"] or []) or None,
        "drain": block["essence_drain"],
    }


def damage_modifier(run: Run, sheet: Record) -> str | None:
    if not (sheet["str"] and sheet["siz"]):
        return None
    run.step(f"Str + Siz is {sheet['str'] + sheet['siz']}.")
    known = {"str": sheet["str"], "siz": sheet["siz"], "pow": sheet["pow"], "martial_force": False}
    modifier = str(run.value_of("derived-attributes", "damage_modifier", **known))
    return of_a_creature(modifier) if sheet["creature"] else modifier


def horror(run: Run, sheet: Record) -> list[Line]:
    return [horror_line(sheet["creature"])]
