"""What an attack asks of the two sheets, and leaves on the attacker's."""

from collections.abc import Mapping
from typing import Any

from rulebinder.core import Record, Run, ToolError

from .conditions import suffers

ATTACKER = "attacker"


def drawn(run: Run, using: str | None, weapon: Record | None) -> Mapping[str, Any] | None:
    """The attack on the sheet that this is, if it is ready for use."""
    sheet = run.sheet(ATTACKER)
    name = using or (weapon and weapon.name)
    arm: Mapping[str, Any] | None = sheet["arms"].get(name) if sheet and name else None
    if arm and arm["unready"]:
        raise ToolError(f"{name} is {'empty' if arm['unready'] == 'reload' else 'jammed'}.")
    if suffers(run, ATTACKER, "recovering"):
        run.step("Someone [[states/recovering]] may not attack on this turn.")
    return arm


def refuse_the_helpless(run: Run) -> None:
    defender = run.sheet("defender")
    if defender and (defender["out"] or suffers(run, "defender", "paralysis")):
        raise ToolError(f"{defender.name} is in no state to parry or evade.")


def note_use(
    run: Run, arm: Mapping[str, Any] | None, shots: int, *, jammed: bool, passed: bool
) -> None:
    if arm is None:
        return
    if arm["loaded"] and arm["loaded"] < shots:
        raise ToolError(f"That takes {shots} rounds, and the gun has {arm['loaded']}.")
    item = (ATTACKER, "weapons_carried", arm["item"])
    if arm["item"] and jammed:
        run.change("set", (*item, "jammed"), True)
    elif arm["item"] and arm["weapon"] and arm["weapon"]["reload"]:
        run.change("gain", (*item, "fired"), shots)
    if passed and not jammed and arm["method"]:
        run.change("add", "attacker.used", arm["method"])
