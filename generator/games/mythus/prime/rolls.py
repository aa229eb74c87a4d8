"""The Prime percentile roll, and the treatments that are made with it."""

from rulebinder.core import Run, ToolError


def steep_in_play(run: Run, steep: int, *, dazed: bool) -> int:
    if not dazed:
        return steep
    halved = int(steep * run.numbers_of("prime-check")["dazed_share"])
    run.step(f"Being Dazed cuts STEEP {steep} to {halved}.")
    return halved


def roll_percentile(run: Run, why: str, *, hardship: int = 0, unskilled: bool = False) -> int:
    total = run.roll("1d100", why)
    if hardship:
        total += hardship
        run.step(f"Hardship adds {hardship}, for {total}.")
    if unskilled:
        penalty = run.numbers_of("prime-check")["unskilled"]
        total += penalty
        run.step(f"Lacking the K/S adds {penalty}, for {total}.")
    return total


def check(run: Run, *, score: int, against: str, hardship: int, dazed: bool) -> None:
    unskilled = "missing" in against
    if unskilled and hardship:
        run.outcome("Impossible")
        run.say("Impossible: under hardship you need the K/S.")
        return
    halves = dazed and not against.startswith("trait")
    target = run.show("target", steep_in_play(run, score, dazed=halves))
    total = run.show("total", roll_percentile(run, "Roll", hardship=hardship, unskilled=unskilled))
    label = "Success" if total <= target else "Failure"
    run.outcome(label)
    run.say(f"{label}: {total} against {target}.")


def heal(
    run: Run, *, steep: int, treatment: str, hardship: int, dazed: bool, unskilled: bool
) -> None:
    role = "patient" if run.sheet("patient") else "actor"
    if patient := run.sheet(role):
        if patient["dead"] or not patient["physical_damage"]["lost"]:
            raise ToolError(f"{patient.name} is {'dead' if patient['dead'] else 'not hurt'}.")
        if treatment == "first-aid":
            if any(one.id == "had-first-aid" for one in patient["conditions"]):
                raise ToolError(f"{patient.name} has had First Aid for this fight.")
            run.change("add", f"{role}.conditions", "had-first-aid")
    if unskilled and hardship:
        raise ToolError("Under hardship you need the K/S.")
    against = "TRAIT for a missing K/S" if unskilled else "K/S"
    roll = run.tool("prime-check", score=steep, against=against, hardship=hardship, dazed=dazed)
    works = roll["outcome"] == "success"
    label = "Success" if works else "Failure"
    run.outcome(label)
    dice = run.numbers[treatment.replace("-", "_")]
    healed = run.show("healed", run.roll(dice, "Healing") if works else 0)
    run.change("gain", f"{role}.physical_damage", healed)
    run.say(f"{label}: {roll['total']} against {roll['target']}, and {healed} damage healed.")
