"""Starting wealth and Special Connections."""

from functools import partial

from rulebinder.core import Run, ToolError

from .persona_vocation import social_class

FUNDS = {
    "net_worth": "Net Worth",
    "bank": "Bank Accounts",
    "cash": "Cash on Hand",
    "dmi": "Disposable Monthly Income",
}
ESTATES = {"lower": "peasant", "middle": "freeman", "upper": "aristocrat"}
GROUP = "Resources"


def wealth(run: Run, *, sec: int, age: int) -> None:
    numbers, row = run.numbers_of("starting-wealth"), run.lookup("initial-hp-finances", sec)
    by_age, column = run.lookup("wealth-adjustment-for-age", age), social_class(run, sec)["class"]

    def rolled(fund: str) -> int:
        amount = run.roll(row[fund], FUNDS[fund])
        if fund == "cash" or not amount:
            return amount
        return int(amount * (numbers["lost_factor"] if by_age.is_gap(column) else by_age[column]))

    funds = {
        fund: run.number(fund, partial(rolled, fund), 0, label=label, group=GROUP, unit="BUCs")
        for fund, label in FUNDS.items()
    }
    run.show(
        "possessions",
        max(0, funds["net_worth"] - funds["bank"]),
        label="Net Worth left for possessions",
        group=GROUP,
        unit="BUCs",
        rests_on=("net_worth", "bank"),
    )
    if row["steed"]:
        label = "Free steed's worth"
        worth = run.number("steed", row["steed"], 0, label=label, group=GROUP, unit="BUCs")
        physical = numbers["steed_physical"] + worth // numbers["bucs_per_point"]
        run.show("steed_physical", physical, label="Steed's Physical TRAIT", group=GROUP)


def connections(
    run: Run, *, sec: int, traits: list[int], extra: int = 0, adventurer: bool = False
) -> None:
    if len(traits) != 3:
        raise ToolError("Give three TRAIT scores: Mental, Physical and Spiritual.")
    needed = run.numbers_of("roll-connections")["trait_needed"]
    count = extra + sum(score >= needed for score in traits)
    estate = ESTATES[social_class(run, sec)["class"]]
    tables = [f"{estate}-connections"] * count
    if adventurer and tables:
        tables[-1] = f"{estate}-op-heroic-personas"
    run.show("connection_count", count, label="Special Connections", group=GROUP)
    run.words(
        "connections", lambda: "; ".join(map(run.tell, tables)) or "None", label="Who", group=GROUP
    )
