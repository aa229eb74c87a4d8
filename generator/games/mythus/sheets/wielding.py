"""Which of a sheet's weapons can be used, and how."""

from rulebinder.core import Record

from .wear import is_broken


def is_wielded(weapon: Record) -> bool:
    return weapon["use"] != "ammunition" and not is_broken(weapon)


def is_in_hand(weapon: Record) -> bool:
    return not weapon.entry or weapon["use"] == "hand"


def _is_shield(weapon: Record) -> bool:
    return not weapon.is_gap("sub_area") and weapon["sub_area"] == "Shield"


def parries_with(sheet: Record, using: str) -> list[Record]:
    """The first of them is the one in use."""
    held = [one for one in sheet["weapons"] if is_in_hand(one) and is_wielded(one)]
    return [one for one in held if _is_shield(one) == (using == "shield")]
