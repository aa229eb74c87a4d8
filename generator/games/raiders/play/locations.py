"""The optional rule of Hit Points by location."""

from typing import NamedTuple

from rulebinder.core import Record, Run

from ..sheets.load import location_table

LIMBS = ("leg", "arm", "wing", "appendage", "pincer", "tail")


class Struck(NamedTuple):
    severity: str  # empty for a minor wound
    location: str
    part: str


def strike(run: Run, role: str, sheet: Record, taken: int, *, brutal: bool) -> Struck:
    location = run.draw(location_table(sheet))
    name = location.name
    run.change("lose", (role, "locations", name), taken)
    pool = sheet["locations"][name]
    left = run.show("location_left", pool["left"] - taken, label=f"{name}'s Hit Points")
    is_limb = any(limb in name.lower() for limb in LIMBS) and "head" not in name.lower()
    ruined = left <= -pool["max"] or brutal
    severity = "" if left > 0 else "Critically major" if ruined else "Major"
    return Struck(severity, name, "limb" if is_limb else "vital")
