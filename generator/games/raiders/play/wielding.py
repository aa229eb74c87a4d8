"""What an attack asks of the attacker's sheet, and leaves on it."""

from collections.abc import Mapping
from typing import Any

from rulebinder.core import Record, Run, ToolError

ATTACKER = "attacker"


def drawn(run: Run, using: str | None, weapon: Record | None) -> Mapping[str, Any] | None:
    """The attack on the sheet that this is, if it is ready for use."""
    sheet = run.sheet(ATTACKER)
    name = using or (weapon and weapon.name)
    arm: Mapping[str, Any] | None = sheet["arms"].get(name) if sheet and name else None
    if arm and arm["unready"]:
        raise ToolError(f"{name} is {'empty' if arm['unready'] == 'reload' else 'jammed'}.")
    return arm


def note_use(
    run: Run, arm: Mapping[str, Any] | None, shots: int, *, jammed: bool, passed: bool
) -> None:
    if arm is None:
        return
    item = (ATTACKER, "weapons_carried", arm["item"])
    if arm["item"] and jammed:
        run.change("set", (*item, "jammed"), True)
    elif arm["item"] and arm["weapon"] and arm["weapon"]["reload"]:
        run.change("gain", (*item, "fired"), shots)
    if passed and not jammed and arm["method"]:
        run.change("add", "attacker.used", arm["method"])
