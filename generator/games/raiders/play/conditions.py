"""Proposing what befalls a sheet. With no sheet in that role, nothing is proposed."""

from rulebinder.core import Record, Run, ToolError

ACTOR = "actor"
ABILITIES = "method_abilities"
GUNSHOT = "Gunshot"  # the note on blood loss that came of a major wound


def afflict(run: Run, role: str, state: str, **facts: object) -> None:
    run.change("add", f"{role}.conditions", run.entry("states", state), **facts)


def relieve(run: Run, role: str, *states: str) -> None:
    for state in states:
        if suffers(run, role, state):
            run.change("remove", f"{role}.conditions", run.entry("states", state))


def suffers(run: Run, role: str, state: str) -> bool:
    return has(run, role, "conditions", state)


def refuse_if_barred(run: Run, role: str, deed: str) -> None:
    """`deed` is attack, parry or evade."""
    if sheet := run.sheet(role):
        for condition in sheet["conditions"]:
            if deed in (condition.get("bars") or []):
                raise ToolError(f"{sheet['name']} can't {deed}: {condition.name}.")


def has(run: Run, role: str, field: str, entry_id: str) -> bool:
    """Whether that list on the role's sheet holds the entry."""
    sheet = run.sheet(role)
    return sheet is not None and any(one.id == entry_id for one in sheet.get(field) or [])


def has_grit(run: Run, role: str) -> bool:
    """For a failed roll to stay conscious."""
    if gritty := has(run, role, "gifts", "true-grit"):
        run.step("[[gifts/true-grit]] passes every Fortitude roll to stay conscious.")
    return gritty


def note_success(run: Run, role: str, skill: str | None) -> None:
    """A skill that was rolled with success earns a free Improvement Roll."""
    sheet = run.sheet(role)
    if sheet and skill and skill in sheet["skills"]:
        run.change("add", f"{role}.used", skill)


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


def push_the_odds(run: Run, *, mettle: bool, **_: object) -> None:
    spend_mettle(run, ACTOR, mettle)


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
    if roll["outcome"] in ("success", "critical") or has_grit(run, role):
        run.change("set", f"{role}.fatigue", wearier(run, sheet["fatigue"], 1))
    else:
        afflict(run, role, "unconscious", lasts=span(sheet["con"] or 0, "minute"))
