"""The insanity check: a roll each against MR and SM."""

from rulebinder.core import Record, Run

from ..areas.ks_rolls import fails


def insanity_check(run: Run, *, mr: int, sm: int, difficulty: Record) -> None:
    failed = [
        trait
        for trait, score in (("mental", mr), ("spiritual", sm))
        if fails(run, score, difficulty)
    ]
    outcome = ("Unshaken", "Shaken", "Aberration")[len(failed)]
    run.outcome(outcome, final=True)
    dice = f"{difficulty['level']}d{run.numbers['die']}"
    damage = {trait: run.roll(dice, trait.title()) for trait in failed}
    effects = []
    for trait, points in damage.items():
        run.show(trait, points, label=f"{trait.title()} damage")
        run.change("lose", f"actor.{trait}_damage", points)
        effects.append(f"{points} {trait.title()} damage")
    if outcome == "Aberration":
        run.show("points", sum(damage.values()), label="Points of aberrations")
        effects.append(f"**{sum(damage.values())}** points of [[aberrations]]")
    run.say(f"{outcome}: {', '.join(effects)}" if effects else outcome)
