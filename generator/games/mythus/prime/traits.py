"""Sharing a Prime persona's points among the TRAITS, around whatever the player has set."""

from itertools import permutations

from rulebinder.core import Record, Run, ToolError, slugify

TRAITS = ("mental", "physical", "spiritual")
Scores = tuple[int, ...]  # in the order of TRAITS
Order = tuple[str, ...]  # TRAITS, highest first


def pick_counts(run: Run) -> list[int]:
    return [run.numbers[f"{rank}_picks"] for rank in ("highest", "middle", "lowest")]


def order_name(order: Order) -> str:
    return " then ".join(trait.title() for trait in order)


def open_orders(run: Run) -> list[Order]:
    """The rankings that leave room for the bonus picks that the player has set."""
    counts = pick_counts(run)
    orders = [
        order
        for order in permutations(TRAITS)
        if not any(
            run.wanted(f"{trait}_bonus_{pick + 1}")
            for trait, count in zip(order, counts, strict=True)
            for pick in range(count, max(counts))
        )
    ]
    if not orders:
        raise ToolError(f"The TRAITS get {', '.join(map(str, counts))} bonus Areas, highest first.")
    named = [order for order in orders if slugify(order_name(order)) == run.wanted("ranking")]
    return named or orders


def ranks(scores: Scores, order: Order) -> bool:
    first, second, third = order
    return (
        scores[TRAITS.index(first)] >= scores[TRAITS.index(second)] >= scores[TRAITS.index(third)]
    )


def share_points(run: Run, vocation: Record) -> tuple[dict[str, int], Order]:
    low, high = run.numbers["lowest_trait"], run.numbers["highest_trait"]
    points = run.number(
        "trait_points",
        lambda: run.numbers["trait_points"],
        low * len(TRAITS),
        high * len(TRAITS),
        label="Points to share",
        group="TRAITS",
    )
    spans = []
    for trait in TRAITS:
        wanted = run.wanted(trait) or ""
        is_set = wanted.isdecimal() and len(wanted) < 4 and low <= int(wanted) <= high
        spans.append([int(wanted)] if is_set else list(range(low, high + 1)))
    last = set(spans[2])
    shares: list[Scores] = [
        (m, p, points - m - p) for m in spans[0] for p in spans[1] if points - m - p in last
    ]
    if not shares:
        raise ToolError(f"The TRAITS must total {points}, each from {low} to {high}.")
    orders = open_orders(run)
    if len(orders) < len(list(permutations(TRAITS))):
        shares = [share for share in shares if any(ranks(share, order) for order in orders)]
    if not shares:
        raise ToolError("Those TRAITS don't fit the ranking or the bonus Areas that you set.")
    primary = [index for index, trait in enumerate(TRAITS) if trait in vocation["trait"].split("-")]
    leading = [share for share in shares if share.index(max(share)) in primary]
    shares = leading or shares

    scores = {}
    for index, trait in enumerate(TRAITS):
        options = [share[index] for share in shares]
        scores[trait] = _score(run, trait, options, low, high)
        shares = [share for share in shares if share[index] == scores[trait]]
        if not shares:
            raise ToolError(f"The TRAITS must total {points}, each from {low} to {high}.")
    fitting = {order_name(order): order for order in orders if ranks(shares[0], order)}
    ranking = run.pick("ranking", fitting, label="Highest first", group="TRAITS")
    return scores, fitting[ranking]


def _score(run: Run, trait: str, options: list[int], low: int, high: int) -> int:
    return run.number(
        trait, lambda: run.choose(options), low, high, group="TRAITS", rolls="prime-check"
    )
