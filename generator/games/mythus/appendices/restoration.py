"""How the double of a lost persona differs from the one it replaces."""

from string import ascii_uppercase

from rulebinder.core import Run, ToolError

from ..personas.statistics import CATEGORIES, PARTS, TRAITS

SAME = "No change"


def generate(run: Run, *, count: int, years: int, wide_joss: bool) -> None:
    double = Double(run, count)
    for category in CATEGORIES:
        double.vary_attribute(category)
    for trait in TRAITS:
        double.vary_areas(trait, years)
    for trait in TRAITS:
        double.vary_steep(trait)
    double.vary("sec", "SEC", "sec-variance", "Gain 1", "Lose 1")
    double.vary_joss(wide=wide_joss)
    double.vary(
        "connections", "Special Connections", "joss-and-connections-variance", "Gain 1", "Lose 1"
    )
    quirk = double.vary("quirks", "Quirks", "quirks-variance", "A Quirk", "A Counter-Quirk")
    if quirk:
        table = "quirk-table" if quirk > 0 else "counter-quirk-table"
        run.row("new_quirk", table, group="Other changes")
    double.vary("appearance", "Appearance", "appearance-variance", "Better", "Worse")
    gains, losses = double.shifts.count(1), double.shifts.count(-1)
    run.say(f"Restoration {count}: **{gains}** for the better and **{losses}** for the worse.")


class Double:
    def __init__(self, run: Run, count: int):
        self.run, self.count = run, count
        self.shifts: list[int] = []

    def shift(self, table: str, why: str) -> int:
        """1 for a gain, -1 for a loss, or 0."""
        row = self.run.lookup(table, self.count)
        if row.is_gap("gain") or row.is_gap("loss"):
            row = self.run.lookup("lost-variance-rows", self.count)
        rolled = self.run.roll("d%", f"{why} (gain to {row['gain']}, loss from {row['loss']})")
        return int(rolled <= row["gain"]) - int(rolled >= row["loss"])

    def vary(
        self, name: str, label: str, table: str, gain: str, loss: str, group: str = "Other changes"
    ) -> int:
        results = {1: gain, 0: SAME, -1: loss}
        chosen = self.run.pick(
            name,
            results.values(),
            lambda: results[self.shift(table, label)],
            label=label,
            group=group,
        )
        return self._count((chosen == gain) - (chosen == loss))

    def vary_attribute(self, category: str) -> None:
        gains = [f"Gain 1 {category}{part}" for part in PARTS]
        losses = [f"Lose 1 {category}{part}" for part in PARTS]

        def rolled() -> str:
            shift = self.shift("attribute-variance", category)
            return self.run.choose(gains if shift > 0 else losses) if shift else SAME

        chosen = self.run.pick(
            category.lower(), [*gains, SAME, *losses], rolled, label=category, group="ATTRIBUTES"
        )
        self._count((chosen in gains) - (chosen in losses))

    def vary_areas(self, trait: str, years: int) -> None:
        run, slug, group = self.run, trait.lower(), "K/S Areas"
        if self.vary(f"{slug}_areas", trait, "area-variance", "Gain 1", "Lose 1", group) > 0:
            run.number(
                f"{slug}_new_steep",
                lambda: run.roll(run.numbers["new_area"], "New Area") + years,
                label=f"The new {trait} Area's STEEP, before its ATTRIBUTE",
                group=group,
            )

    def vary_steep(self, trait: str) -> None:
        run = self.run

        def change(area: str) -> int:
            shift = self.shift("steep-variance", f"{trait} {area}")
            if shift < 0:
                return -run.roll(run.lookup("restoration-steep-loss", self.count)["lost"], "Lost")
            return run.roll(run.numbers["steep_gain"], "Gained") if shift else 0

        def rolled() -> dict[str, int]:
            areas = [f"Area {letter}" for letter in ascii_uppercase[: self.count]]
            return {area: change(area) for area in areas}

        def check(changes: dict[str, int]) -> None:
            if len(changes) > self.count:
                raise ToolError(f"No more than {self.count} of the {trait} Areas can change.")

        changes = run.spread(f"{trait.lower()}_steep", rolled, check, label=trait, group="STEEP")
        for points in changes.values():
            self._count(points)

    def vary_joss(self, *, wide: bool) -> None:
        run = self.run

        def rolled() -> int:
            shift = self.shift("joss-and-connections-variance", "Joss")
            if wide and shift > 0:
                return run.roll(run.numbers["wide_joss_gain"], "Joss gained")
            return shift * self.count if wide else shift

        self._count(run.number("joss", rolled, label="Joss", unit="+", group="Other changes"))

    def _count(self, change: int) -> int:
        self.shifts.append((change > 0) - (change < 0))
        return self.shifts[-1]
