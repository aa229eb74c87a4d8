"""The price of raising an ATTRIBUTE with Accomplishment Points."""

from rulebinder.core import Run, ToolError

from ..personas.statistics import human_limit


def attribute_cost(run: Run, *, score: int, goal: int, physical: bool) -> None:
    limit = human_limit(run, physical=physical)
    if goal > limit:
        raise ToolError(f"That ATTRIBUTE can't be raised past {limit}.")
    if goal <= score:
        raise ToolError("The new score must be higher than the score now.")
    total = 0
    for point in range(score + 1, goal + 1):
        cost = run.lookup("attribute-advancement", point)["cost"]
        run.step(f"Reaching {point} costs {cost}.")
        total += cost
    run.show("cost", total, label="General APs")
    run.say(f"{total} General APs")
