"""The slow price of Corruption, and the sudden one of a pact."""

from rulebinder.core import Run, ToolError

from ..characters.skill_checks import PASSES

TRAITS = "weird-traits-of-corruption"
STAGES = ("first", "second", "third")


def _passes_hard(run: Run, skill: int) -> bool:
    hard = run.lookup("difficulty", "Hard")
    return run.tool("skill-check", skill=skill, difficulty=hard)["outcome"] in PASSES


def check(run: Run, *, fortitude: int, score: int, rolled: list[int] | None) -> None:
    rolled, faces = rolled or [], len(run.rows(TRAITS))
    if any(not 1 <= face <= faces for face in rolled):
        raise ToolError(f"Trait rows run from 1 to {faces}.")
    if score and _passes_hard(run, fortitude):
        run.outcome("Holds")
        run.show("new_score", score, label="Corruption", unit="%")
        run.say(f"Corruption holds at {score}%")
        return
    row = run.draw(TRAITS)
    times = sum(face == row.low for face in rolled) + 1
    score += run.lookup("corruption-gained", times)["points"]
    lost = score >= run.numbers["lost_at"]
    run.outcome("Lost" if lost else "Degrades")
    trait = run.show("trait", row[STAGES[min(times, len(STAGES)) - 1]], label="Weird trait")
    run.show("row", row.low, label="Trait row")
    run.show("new_score", score, label="Corruption", unit="%")
    run.change("set", "actor.corruption", score)
    run.change("add", "actor.weird_traits", {"name": trait, "row": row.low})
    run.say(f"Corruption {score}%: {'all humanity is lost' if lost else trait}")


def collect(run: Run, *, pact: int, pow: int, rationality: int) -> None:
    spared = run.roll("d%", "Over the pact") > pact if pact else _passes_hard(run, rationality)
    if spared:
        run.outcome("Spared")
        run.say("Spared: the debt is not collected this time")
        return
    lost = run.show("pow_lost", run.roll(run.numbers_of("pact-gift")["debt"], "Pow owed"))
    run.change("lose", "actor.pow", min(lost, pow))
    run.change(
        "lose",
        "actor.greater_gifts",
        1 if (thrall := run.sheet("actor")) and thrall["greater_gifts"] else 0,
    )
    if lost >= pow:
        run.outcome("Dies")
        run.say(f"The entity takes {lost} Pow, and the thrall dies")
        return
    run.outcome("Survives")
    run.show("pow_left", pow - lost)
    run.change("gain", "actor.age", run.show("years_aged", lost))
    forgotten = run.roll(run.numbers["spells_lost"], "Spells lost")
    run.show("spells_lost", forgotten, label="Spells lost besides the greater gift")
    horror = f"an Improbable Rationality Horror check for {run.numbers['horror']}"
    run.say(f"The entity takes {lost} Pow. Make {horror}.")
