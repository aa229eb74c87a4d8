"""The Prime percentile roll, and the Castings and treatments that are made with it."""

from rulebinder.core import Record, Run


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


def cast(
    run: Run, *, steep: int, grade: Record, base_heka: int, extra_heka: int, dazed: bool
) -> None:
    multiplier = grade["multiplier"]
    spent = run.show("heka_spent", base_heka + extra_heka, label="Heka spent")
    steep = steep_in_play(run, steep, dazed=dazed)
    chance = run.show("chance", int(steep * multiplier))
    run.step(f"Grade {grade.name} multiplies STEEP {steep} by {multiplier}, for {chance}.")
    total = run.show("total", roll_percentile(run, "Roll"))
    always_fails = total >= run.numbers["fails_from"]
    label = "Failure" if always_fails or total > chance else "Success"
    run.outcome(label)
    reason = "always fails" if always_fails else f"against {chance}"
    run.say(f"{label}: {total} {reason}. It costs {spent} Heka.")


def heal(run: Run, *, steep: int, treatment: str, hardship: int, dazed: bool) -> None:
    roll = run.tool("prime-check", score=steep, hardship=hardship, dazed=dazed)
    works = roll["outcome"] == "success"
    label = "Success" if works else "Failure"
    run.outcome(label)
    dice = run.numbers[treatment.replace("-", "_")]
    healed = run.show("healed", run.roll(dice, "Healing") if works else 0)
    run.say(f"{label}: {roll['total']} against {roll['target']}, and {healed} damage healed.")
