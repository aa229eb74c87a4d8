"""Proposing what befalls a sheet. With no sheet in that role, nothing is proposed."""

from rulebinder.core import Record, Run, ToolError

ACTOR = "actor"


def afflict(run: Run, role: str, state: str, **facts: object) -> None:
    run.change("add", f"{role}.conditions", run.entry("states", state), **facts)


def relieve(run: Run, role: str, *states: str) -> None:
    for state in states:
        if suffers(run, role, state):
            run.change("remove", f"{role}.conditions", run.entry("states", state))


def suffers(run: Run, role: str, state: str) -> bool:
    sheet = run.sheet(role)
    return sheet is not None and any(one.id == state for one in sheet["conditions"])


def span(amount: int, unit: str) -> str:
    return f"{amount} {unit}{'' if amount == 1 else 's'}"


def wearier(run: Run, level: Record, lost: int) -> Record:
    levels = run.rows("fatigue-levels")
    return levels[max(0, min(levels.index(level) + lost, len(levels) - 1))]


def afford(run: Run, role: str, field: str, cost: int, what: str) -> None:
    """Refuses if the role's sheet has less than `cost` in that pool or number."""
    sheet = run.sheet(role)
    if sheet is None or not cost:
        return
    held = sheet.get(field, 0)
    left = held["left"] if isinstance(held, Record) else held
    if left is not None and left < cost:
        raise ToolError(f"That takes {span(cost, what)}, and {sheet['name']} has {left}.")


def spend(run: Run, role: str, field: str, cost: int, what: str) -> None:
    afford(run, role, field, cost, what)
    run.change("lose", f"{role}.{field}", cost)


def spend_mettle(run: Run, role: str, points: int) -> int:
    if points:
        spend(run, role, "mettle", int(points), "Mettle Point")
    return int(points)


def lose_essence(run: Run, role: str, points: int, permanent: int = 0) -> None:
    """Whoever is left with none rolls Fortitude, and is tired or knocked out."""
    run.change("lose", f"{role}.essence", points)
    run.change("gain", f"{role}.essence_forfeited", permanent)
    sheet = run.sheet(role)
    left = sheet and sheet["essence"]["left"]
    if sheet is None or not left or left > points + permanent:
        return
    fortitude = sheet["saves"].get("Fortitude", 0)
    roll = run.check("Fortitude, at 0 Essence", "skill-check", skill=fortitude)
    if roll["outcome"] in ("success", "critical"):
        run.change("set", f"{role}.fatigue", wearier(run, sheet["fatigue"], 1))
    else:
        afflict(run, role, "unconscious", lasts=span(sheet["con"] or 0, "minute"))
