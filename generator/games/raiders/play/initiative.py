"""The order in which combatants act."""

from rulebinder.core import Line, Run, ToolError


def order(run: Run, *, combatants: dict[str, int], add_die: bool) -> None:
    if not combatants:
        raise ToolError("Name each combatant with an Initiative, such as: Ada 13, Ghoul 11.")
    scores = {
        name: score + (run.roll(run.numbers["die"], name) if add_die else 0)
        for name, score in combatants.items()
    }
    names = ranked(run, scores)
    run.show("order", [Line(name, scores[name]) for name in names])
    run.outcome(names[0])
    run.say(f"First to act: {names[0]}")


def ranked(run: Run, scores: dict[str, int]) -> list[str]:
    names: list[str] = []
    for score in sorted(set(scores.values()), reverse=True):
        tied = [name for name in scores if scores[name] == score]
        if len(tied) > 1:
            tied = ranked(run, {name: run.roll(run.numbers["die"], name) for name in tied})
        names += tied
    return names
