"""Starting wealth and Special Connections."""

from collections.abc import Sequence
from functools import partial

from rulebinder.core import Record, Run, ToolError

from .vocation import social_class

FUNDS = {
    "net_worth": "Net Worth",
    "bank": "Bank Accounts",
    "cash": "Cash on Hand",
    "dmi": "Disposable Monthly Income",
}
CUTS = {"dmi": "income", "cash": "cash"}
ESTATES = {"lower": "peasant", "middle": "freeman", "upper": "aristocrat"}
GROUP = "Resources"


def starting_wealth(run: Run, *, sec: int, age: int) -> None:
    wealth(run, sec=sec, age=age)
    worth, cash = run.values["net_worth"], run.values["cash"]
    run.say(f"A Net Worth of **{worth:,}** BUCs, and **{cash:,}** in cash.")


def wealth(run: Run, *, sec: int, age: int, quirks: Sequence[Record] = ()) -> None:
    numbers, row = run.numbers_of("starting-wealth"), run.lookup("initial-hp-finances", sec)
    by_age, column = run.lookup("wealth-adjustment-for-age", age), social_class(run, sec)["class"]
    cuts = {fund: sum(quirk[cut] or 0 for quirk in quirks) for fund, cut in CUTS.items()}

    def rolled(fund: str) -> int:
        amount = run.roll(row[fund], FUNDS[fund])
        if cuts.get(fund):
            run.step(f"A Counter-Quirk cuts {FUNDS[fund]} by {cuts[fund]}%.")
            amount = amount * (100 - cuts[fund]) // 100
        if fund == "cash" or not amount:
            return amount
        return int(amount * (numbers["lost_factor"] if by_age.is_gap(column) else by_age[column]))

    funds: dict[str, int] = {}

    def consistent(fund: str) -> int:
        """Net Worth includes the bank, so whichever is rolled makes room for the other."""
        amount = rolled(fund)
        if fund == "bank" and amount > funds["net_worth"]:
            run.step("Bank Accounts are part of Net Worth, so they are cut to it.")
            return funds["net_worth"]
        if fund == "net_worth" and (bank := run.wanted("bank") or "").isdecimal():
            return max(amount, int(bank))
        return amount

    for fund, label in FUNDS.items():
        funds[fund] = run.number(
            fund,
            partial(consistent, fund),
            0,
            label=label,
            group=GROUP,
            unit="BUCs",
            rests_on=("counter_quirks",) if cuts.get(fund) else (),
        )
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


def roll_connections(
    run: Run, *, sec: int, traits: list[int], extra: int, adventurer: bool
) -> None:
    connections(run, sec=sec, traits=traits, extra=extra, adventurer=adventurer)
    needed = run.numbers["trait_needed"]
    nobody = f"No Special Connections: no TRAIT reaches {needed}."
    run.say(run.values["connections"] if run.values["connection_count"] else nobody)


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
