"""What an attack asks of the two sheets, and leaves on the attacker's."""

from collections.abc import Mapping
from typing import Any

from rulebinder.core import Record, Run, ToolError

from .conditions import note_success, refuse_if_barred

ATTACKER = "attacker"


def drawn(run: Run, using: str | None, weapon: Record | None) -> Mapping[str, Any] | None:
    """The attack on the sheet that this is, if it is ready for use."""
    sheet = run.sheet(ATTACKER)
    name = using or (weapon and weapon.name)
    arm: Mapping[str, Any] | None = sheet["arms"].get(name) if sheet and name else None
    if arm and arm["unready"]:
        raise ToolError(f"{name} is {'empty' if arm['unready'] == 'reload' else 'jammed'}.")
    refuse_if_barred(run, ATTACKER, "attack")
    return arm


def refuse_the_helpless(run: Run, defense: str) -> None:
    defender = run.sheet("defender")
    if defender and defender["out"]:
        raise ToolError(f"{defender.name} is in no state to parry or evade.")
    refuse_if_barred(run, "defender", defense)


def note_defense(run: Run, defense: str) -> None:
    """A sheet parries with its best hand-to-hand skill."""
    if defender := run.sheet("defender"):
        close = [arm for arm in defender["arms"].values() if arm["parries"]]
        best = max(close, key=lambda arm: arm["skill"], default={"method": None})
        note_success(run, "defender", "Evade" if defense == "evade" else best["method"])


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
