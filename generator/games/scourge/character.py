"""A starting character, and the points that the book prices."""

from rulebinder.core import Line, Record, Run, ToolError, slugify

from .costs import COLLEGE, GNOSIS, RAGE, Points, skill_points
from .talents import kind_of, least_level

ATTRIBUTES = ("ST", "DX", "IQ", "HT", "Will", "Perception")
CALLINGS = ("Adept", "Magician", "Changing Breed", "Mundane")
SHIFTER = "Changing Breed"


def generate(run: Run) -> None:
    Character(run).build()


class Character:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.attributes: dict[str, int] = {}
        self.priced: dict[str, Points] = {}
        self.unpriced = ["attributes"]

    def build(self) -> None:
        run = self.run
        run.words("name", self.name)
        may_shift = run.wanted("race") in (None, "human")
        callings = [calling for calling in CALLINGS if may_shift or calling != SHIFTER]
        calling = run.pick("calling", CALLINGS, lambda: run.choose(callings))
        races = [run.entry("races", "human")] if calling == SHIFTER else run.entries("races")
        race = run.pick("race", races)
        if calling != SHIFTER:
            run.show("karma_wild", race["karma_wild"], label="Karma Wild")
            self.priced[f"{race} package"] = race["cost"]
        for name in ATTRIBUTES:
            self.attribute(name, (race["attributes"] or {}).get(name, 0))
        training = {"Adept": self.adept, "Magician": self.magician, SHIFTER: self.shifter}
        if calling in training:
            training[calling]()
        costs = [Line(what, points) for what, points in self.priced.items()]
        run.show("costs", costs, label="Priced by the book", group="Points")
        run.show("points", sum(self.priced.values()), label="Total", group="Points")
        run.show("unpriced", self.unpriced, label="Not priced by the book", group="Points")
        run.say(f"{race} {calling}")

    def name(self) -> str:
        rows = self.run.rows("names")
        return f"{self.run.choose(rows)['beginning']}{self.run.choose(rows)['ending']}"

    def attribute(self, name: str, racial: int) -> None:
        run, cap = self.run, self.run.numbers["attribute_cap"]
        self.attributes[name] = run.number(
            name.lower(),
            lambda: min(cap, run.roll(run.numbers["attribute"], name) + racial),
            low=1,
            high=cap,
            label=name,
            group="Attributes",
            rolls="success-roll",
        )

    def adept(self) -> None:
        run = self.run
        run.pick("discipline", run.entries("disciplines"), group="Adept")
        run.number("circle", lambda: 1, 1, run.rows("circles")[-1].high, group="Adept")
        every = run.entries("talents")
        within_reach = [talent for talent in every if self.within_reach(talent)]
        chosen = run.picks(
            "talents",
            every,
            None,
            lambda: run.sample(within_reach, run.numbers["talents"]),
            group="Adept",
        )
        needs: dict[str, dict[str, int]] = {"talents": {}, "skills": {}, "advantages": {}}
        for talent in chosen:
            self.require(talent, needs)
        known = {name: run.entry("talents", name) for name in needs["talents"]}
        bases = {name: self.attributes[talent["attribute"].label] for name, talent in known.items()}
        levels = self.levels("talent_levels", bases, needs["talents"], "talents", "Adept")
        for name, talent in known.items():
            above = levels[name] - bases[name]
            self.priced[str(talent)] = skill_points(
                run, talent["type"], talent["difficulty"], above
            )
        if needs["skills"]:
            label = "Prerequisite skills"
            run.show(
                "skills",
                needs["skills"],
                label=label,
                group="Adept",
                keys="skills",
                rolls="success-roll",
            )
            self.unpriced.append("prerequisite skills")
        if needs["advantages"]:
            advantages = [run.entry("advantages", name) for name in needs["advantages"]]
            run.show("advantages", advantages, group="Adept")
            self.unpriced.append("advantages")

    def within_reach(self, talent: Record) -> bool:
        return all(
            least_level(need) <= self.run.numbers["highest_prerequisite"]
            and (kind_of(need) != "talents" or self.within_reach(need))
            for need in (talent["needs"] or [[]])[0]
        )

    def require(self, need: Record, needs: dict[str, dict[str, int]]) -> None:
        """Add this and, for a Talent, the first line of its own prerequisites."""
        level = least_level(need)
        if kind_of(need) == "skills" and need["met_by"]:
            need = need["met_by"][-1]
        group = needs[kind_of(need)]
        # A skill named with no level still has to be known, so it is taken at IQ.
        floor = self.attributes["IQ"] if kind_of(need) == "skills" and level == 1 else level
        group[need.name] = max(group.get(need.name, 0), floor)
        if kind_of(need) == "talents":
            for inner in (need["needs"] or [[]])[0]:
                self.require(inner, needs)

    def levels(
        self,
        field: str,
        bases: dict[str, int],
        least: dict[str, int],
        kind: str,
        group: str,
        most: int = 30,
    ) -> dict[str, int]:
        """A level for each name in `bases`, at or a little above its attribute."""
        run = self.run

        def rolled() -> dict[str, int]:
            above = run.numbers["skill_above_attribute"]
            return {
                name: min(most, max(least.get(name, 1), base + run.roll(above, name)))
                for name, base in bases.items()
            }

        def check(levels: dict[str, int]) -> None:
            if levels.keys() != bases.keys():
                raise ToolError(f"Give a level for each of: {', '.join(bases)}.")
            for name, level in levels.items():
                if not least.get(name, 1) <= level <= most:
                    raise ToolError(f"{name} must be from {least.get(name, 1)} to {most}.")

        return run.spread(field, rolled, check, bases, group=group, keys=kind, rolls="success-roll")

    def skill(self, name: str, attribute: str, difficulty: str, group: str) -> int:
        run, base = self.run, self.attributes[attribute]
        level = run.number(
            slugify(name).replace("-", "_"),
            lambda: base + run.roll(run.numbers["skill_above_attribute"], name),
            low=1,
            high=30,
            label=name,
            group=group,
            rolls="rage-roll" if name == "Rage skill" else "success-roll",
        )
        if difficulty:
            self.priced[name] = skill_points(run, "mental", difficulty, level - base)
        else:
            self.unpriced.append(name)
        return level

    def magician(self) -> None:
        run, iq = self.run, self.attributes["IQ"]
        order = run.pick("order", run.entries("orders"), group="Magician")
        background = run.entry("advantages", "magician")
        self.priced[str(background)] = background["cost"]
        ritual = run.entry("talents", "ritual-magic")
        cap = self.skill(ritual.name, "IQ", ritual["difficulty"], "Magician")
        self.skill("Thaumatology", "IQ", "", "Magician")
        colleges = run.picks(
            "colleges",
            run.entries("paths"),
            None,
            lambda: run.sample(order["strong"], run.numbers["colleges"]),
            group="Magician",
        )
        bases = {college.name: iq for college in colleges}
        levels = self.levels("college_levels", bases, {}, "paths", "Magician", cap)
        for name in bases:
            above = levels[name] - iq
            self.priced[f"{name} College"] = skill_points(run, "mental", COLLEGE, above)
        matrix = run.entry("advantages", "spell-matrix")
        if ranks := run.number("spell_matrices", run.numbers["matrices"], 0, group="Magician"):
            self.priced[str(matrix)] = ranks * matrix["cost"]

    def shifter(self) -> None:
        run = self.run
        breeds = [breed for breed in run.entries("breeds") if breed["common"]]
        garou = run.entry("breeds", "garou")
        breed = run.pick(
            "breed",
            breeds,
            lambda: garou if run.wanted("tribe") else run.choose(breeds),
            group=SHIFTER,
        )
        if breed == garou:
            run.pick("tribe", run.entries("tribes"), group=SHIFTER)
        if breed.is_gap("cost"):
            self.unpriced.append("the breed's package")
        else:
            self.priced[f"{breed} package"] = breed["cost"]
        rage = run.entry("advantages", "rage")
        power = run.number("rage_power", run.numbers["rage"], 0, group=SHIFTER)
        self.priced[str(rage)] = power * rage["cost"]
        self.skill("Rage skill", "IQ", RAGE, SHIFTER)
        run.number("gnosis_power", run.numbers["gnosis"], 1, group=SHIFTER)
        self.skill("Gnosis skill", "Will", GNOSIS, SHIFTER)
        self.unpriced.append("Gnosis power")
