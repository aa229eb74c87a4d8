"""What tools propose for the sheets in their roles. With no sheet, each of these does nothing."""

from fractions import Fraction

from rulebinder.core import Record, Run, ToolError

from ..magick.sources import ASTRONOMY
from ..plurals import counted

UNITS = {"CTs": "Critical Turn", "BTs": "Battle Turn", "ATs": "Action Turn"}
HOURS = {"hours": 1, "weeks": 7 * 24, "months": 30 * 24}
SECONDS_IN_HOUR = 3600


def afflict(run: Run, role: str, condition: str, count: int, unit: str) -> None:
    """A fight counts down the short ones, and a rest the long."""
    if not count or not run.sheet(role):
        return
    path = f"{role}.conditions"
    if unit in HOURS:
        run.change("add", path, condition, lasts=counted(count, unit), hours=count * HOURS[unit])
        return
    seconds = count * run.lookup("units-of-time", UNITS[unit])["seconds"]
    if unit == "ATs":
        hours = Fraction(seconds, SECONDS_IN_HOUR)
        run.change("add", path, condition, lasts=counted(count, unit), hours=hours)
    else:
        turn = run.lookup("units-of-time", UNITS["CTs"])["seconds"]
        run.change("add", path, condition, rounds=seconds // turn)


def harm(
    run: Run, role: str, sort: str, taken: int, absorbed: int, *, by_heka: bool = False
) -> None:
    """`absorbed` came off Heka armor, which stands in front of the pool."""
    if not (sheet := run.sheet(role)):
        return
    if by_heka and (warded := min(absorbed, sheet["heka_armor"] or 0)):
        run.change("lose", f"{role}.heka_armor", warded)
        absorbed -= warded
    pool = sheet[f"{sort}_damage"]
    held = (pool["temporary"] or 0) if pool else 0
    # The pool's own armor absorbs first, even where a typed figure left some of it out.
    if taken and absorbed < held:
        absorbed = held
    if points := taken + min(absorbed, held):
        run.change("lose", f"{role}.{sort}_damage", points)


def offer_to(run: Run, role: str, label: str, tool: str, **inputs: object) -> None:
    run.offer(label, tool, **inputs, **({"actor": role} if run.sheet(role) else {}))


def spend_joss(run: Run, role: str, factors: int) -> None:
    if factors > 0 and (sheet := run.sheet(role)):
        if (held := sheet["joss"]["left"] or 0) < factors:
            raise ToolError(f"{sheet.name} has {held} Joss, and this takes {factors}.")
        run.change("lose", f"{role}.joss", factors)


def refuse_the_dead(run: Run, role: str) -> None:
    if (sheet := run.sheet(role)) and sheet["dead"]:
        raise ToolError(f"{sheet.name} is dead, and past this help.")


def is_marked(sheet: Record, condition: str) -> bool:
    return any(one.id == condition for one in sheet["conditions"])


def refuse_magick(run: Run, role: str, *, by_power: bool = False) -> None:
    """The GM may let one who is Dazed use a Power."""
    if not (sheet := run.sheet(role)):
        return
    if sheet["out"] or (sheet["dazed"] and not by_power):
        raise ToolError(f"{sheet.name} is Dazed or worse, and can use no Castings.")
    if is_marked(sheet, "confounded") or is_marked(sheet, "unable-to-cast"):
        raise ToolError(f"{sheet.name} was Confounded, and can use no Castings or Powers.")


def spend_heka(run: Run, role: str, cost: int, *, first: str = "", astrology: bool = False) -> None:
    """`first` starts the name of the source to draw on before the others."""
    if not (sheet := run.sheet(role)):
        return
    pools = sheet["heka"]
    left = {name: pools[name]["left"] for name in sheet["heka_sources"] or ()}
    if not astrology:
        left.pop(ASTRONOMY, None)
    if sum(left.values()) < cost:
        raise ToolError(
            f"{sheet.name} has {sum(left.values())} Heka for this, and it takes {cost}."
        )
    for name in sorted(left, key=lambda name: (name != ASTRONOMY, not name.startswith(first))):
        if drawn := min(cost, left[name]):
            run.change("lose", (role, "heka", name), drawn)
            cost -= drawn
