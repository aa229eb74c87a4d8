"""An adventurer's skills as they grow: base values, bonuses and budgets of points."""

from collections.abc import Iterable

from rulebinder.core import Run, ToolError

from .skill_choices import split

CLASS_AND_CREDIT = "Class & Credit"
CULTURAL = ("Common Knowledge", "Native Tongue")
POINTS_GROUP = "Points spent"


def check_points(spent: dict[str, int], rooms: dict[str, int], budget: int) -> None:
    """Refuse any of a player's points that pass a name's room or the budget."""
    for name, points in spent.items():
        if not 0 <= points <= rooms[name]:
            raise ToolError(f"{name} can take 0 to {rooms[name]} of these points.")
    if sum(spent.values()) > budget:
        raise ToolError(f"That is {sum(spent.values())} points, and you have {budget}.")


class Skills:
    """Every skill but Class & Credit, which points never raise."""

    def __init__(
        self, run: Run, attributes: dict[str, int], *, capped: bool, academic_cap: int | None
    ) -> None:
        self.run = run
        self.numbers = dict(run.numbers.items())
        self.attributes = attributes
        self.capped = capped
        self.academic_cap = academic_cap
        self.scores: dict[str, int] = {}
        self.caps: dict[str, int] = {}
        for skill in run.entries("skills"):
            if skill["type"] == "common" and skill["base"]:
                self.gain(skill.name)
        self.common = list(self.scores)

    @property
    def professional(self) -> list[str]:
        return sorted(name for name in self.scores if name not in self.common)

    def gain(self, name: str) -> None:
        """Open a new skill at its base, or raise one that is already held."""
        if name in self.scores:
            self.add(name, self.numbers["repeat_bonus"])
            return
        skill = self.run.entry("skills", split(name)[0])
        self.scores[name] = self.run.formula(skill["base"], self.attributes)
        if self.capped and skill["cap"] == "attributes":
            used = [score for key, score in self.attributes.items() if key.title() in skill["base"]]
            self.caps[name] = max(used) * self.run.numbers_of("attribute-cap")["multiple"]
        elif self.capped and skill["cap"] and self.academic_cap is not None:
            self.caps[name] = self.academic_cap

    def room(self, name: str, most: int) -> int:
        if name not in self.caps:
            return most
        return max(0, min(most, self.caps[name] - self.scores[name]))

    def add(self, name: str, points: int) -> None:
        self.scores[name] += self.room(name, points)

    def appeal(self, name: str, spent: int) -> int:
        """Strong and trained skills draw more random points, so the adventurer has a strength."""
        score = self.scores[name] + spent
        if name in CULTURAL:
            return score
        weight: int = 1 if name in self.common else self.numbers["professional_weight"]
        return score * score * weight

    def spend(self, field: str, label: str, names: Iterable[str], budget: int, limit: int) -> None:
        run = self.run
        rooms = {name: self.room(name, limit) for name in names}

        def share() -> dict[str, int]:
            spent = dict.fromkeys(rooms, 0)
            left = budget
            weights = {name: self.appeal(name, 0) for name in rooms if rooms[name]}
            while left and weights:
                name = run.choose(weights, list(weights.values()))
                points = min(self.numbers["points_at_a_time"], left, rooms[name] - spent[name])
                spent[name] += points
                left -= points
                weights[name] = self.appeal(name, spent[name])
                if spent[name] == rooms[name]:
                    del weights[name]
            return {name: points for name, points in spent.items() if points}

        def check(spent: dict[str, int]) -> None:
            check_points(spent, rooms, budget)

        title = f"{label} ({budget}, at most {limit} each)"
        spent = run.spread(
            field, share, check, rooms, label=title, group=POINTS_GROUP, keys="skills"
        )
        for name, points in spent.items():
            self.scores[name] += points
        if left := budget - sum(spent.values()):
            run.show(f"{field}_left", left, label=f"{label} unspent", group=POINTS_GROUP)
