"""An adventurer's drives and bonds, and their optional scores."""

from rulebinder.core import Record, Run, ToolError, slugify

from .backgrounds import ELITE, STORY, drive
from .skill_points import POINTS_GROUP, check_points

KINDS = "motivator-scores"
NOBLESSE = "Noblesse Oblige"


def choose(
    run: Run, nature: Record, standing: str, attributes: dict[str, int], *, scored: bool
) -> None:
    own, *bonds = run.rows(KINDS)
    run.words("drive", lambda: drive(run, nature), group=STORY)
    bond = run.words("bond", lambda: run.choose(bonds).name, group=STORY)
    if standing == ELITE:
        third = run.show("third_motivator", NOBLESSE, group=STORY)
    else:
        third = run.words("third_motivator", lambda: "None", group=STORY)
    if not scored:
        return
    bases = {
        "Drive": base(run, "drive", own, attributes),
        "Bond": base(run, "bond", kind(run, "bond", bond, bonds), attributes),
    }
    if standing == ELITE:
        duty = run.lookup(KINDS, "Bond to an organization")
        bases[NOBLESSE] = base(run, "third", duty, attributes)
    elif slugify(third) != "none":
        bases["Third"] = base(run, "third", kind(run, "third", third, [own, *bonds]), attributes)
    spent = spend(run, bases)
    scores = {name: score + spent.get(name, 0) for name, score in bases.items()}
    run.show("motivators", scores, label="Scores", group=STORY, rolls="skill-check")


def kind(run: Run, field: str, text: str, kinds: list[Record]) -> Record:
    """Asks only when the player's own words don't name a row of the table."""
    named = next((row for row in kinds if slugify(row.name) == slugify(text)), None)
    label = f"{field.title()} counts as"
    return named or run.pick(f"{field}_kind", kinds, lambda: kinds[0], label=label, group=STORY)


def base(run: Run, field: str, row: Record, attributes: dict[str, int]) -> int:
    if row["theirs"]:
        attributes = attributes | {
            "theirs": run.number(
                f"{field}_attribute",
                row["theirs"]["roll"],
                run.numbers["lowest_attribute"],
                run.numbers["highest_inherited"],
                label=f"{field.title()}: their {row['theirs'].name}",
                group=STORY,
            )
        }
    return int(run.formula(row["base"], attributes))


def spend(run: Run, bases: dict[str, int]) -> dict[str, int]:
    budget = run.numbers["three_motivators" if len(bases) == 3 else "two_motivators"]
    least = run.numbers["noblesse_oblige"]
    owed = least - bases[NOBLESSE] if NOBLESSE in bases else 0

    def share() -> dict[str, int]:
        *others, last = bases
        each = min(budget // len(bases), (budget - owed) // len(others))
        return dict.fromkeys(others, each) | {last: budget - each * len(others)}

    def check(spent: dict[str, int]) -> None:
        check_points(spent, dict.fromkeys(bases, budget), budget)
        if spent.get(NOBLESSE, 0) < owed:
            raise ToolError(f"{NOBLESSE} needs {owed} of these points to reach {least}%.")

    label = f"Drives and bonds ({budget})"
    return run.spread("motivator_points", share, check, bases, label=label, group=POINTS_GROUP)
