"""The one roll that decides whether a persona is a Mage or a Priest."""

from rulebinder.core import Run

DIFFICULTY = "hard"


def least_trait(run: Run) -> int:
    """Below it, a persona doesn't roll at all."""
    return int(run.numbers_of("heroic-persona")["full_practice_trait"])


def makes_full(outcome: str) -> bool:
    return "success" in outcome


def roll(run: Run, *, calling: str, mental: int, mmcap: int, spiritual: int, smcap: int) -> None:
    least = least_trait(run)
    if calling == "mage":
        qualifies, capacity, need = mental >= least, mmcap, f"a Mental TRAIT of {least}"
    elif calling == "priest":
        qualifies, capacity, need = spiritual >= least, smcap, f"a Spiritual TRAIT of {least}"
    else:
        second = run.numbers["second_trait"]
        qualifies = max(mental, spiritual) >= least and min(mental, spiritual) >= second
        capacity, need = min(mmcap, smcap), f"{least} in one TRAIT and {second} in the other"
    if not qualifies:
        run.outcome("Partial Practitioner")
        run.say(f"Partial Practitioner: a {calling.capitalize()} needs {need} to roll at all.")
        return
    result = run.tool("ks-roll", steep=capacity, difficulty=DIFFICULTY)
    outcome = "Full Practitioner" if makes_full(result["outcome"]) else "Partial Practitioner"
    run.outcome(outcome)
    run.show("chance", result["chance"])
    if outcome == "Full Practitioner" and calling != "mage":
        run.step("A Priest must still make a Vow of Faith, and keep it.")
    run.say(f"{outcome}: {result['roll']} against {result['chance']}")
