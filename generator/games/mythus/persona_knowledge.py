"""A new persona's K/S Areas: universal, from the bundle, and chosen."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulebinder.core import Line, Record, Run, ToolError, slugify

from .persona_statistics import ATTRIBUTES, TRAITS, Scores
from .persona_vocation import Calling, area_named, choose_bundle, typed_name

CHOICES = "K/S choices"


@dataclass
class Held:
    area: Record
    steep: int
    note: str
    detail: str = ""
    rests_on: tuple[str, ...] = ()

    @property
    def trait(self) -> str:
        return str(self.area["trait"].label)


class Knowledge:
    def __init__(self, run: Run, calling: Calling, trait: str, scores: Scores, traits: Scores):
        self.run, self.calling, self.trait = run, calling, trait
        self.scores, self.traits = scores, traits
        self.held: dict[str, Held] = {}
        self._formulas: dict[str, int] = {}

    def attribute(self, formula: str) -> int:
        if formula not in self._formulas:
            self._formulas[formula] = int(self.run.formula(formula, self.scores))
        return self._formulas[formula]

    def add_universal(self, sec: int) -> list[Record]:
        """Gives the languages that the persona speaks already."""
        run, calling = self.run, self.calling
        numbers, memory = run.numbers, self.scores["MMCap"]
        tongues = run.entries("languages")
        modern = [tongue for tongue in tongues if tongue["family"] == "modern"]
        label = "Native tongue" if calling.is_human else "Human language"
        native = run.pick(
            "native_tongue", tongues, lambda: run.choose(modern), label=label, group=CHOICES
        )
        breeding, smattering = sec * numbers["per_sec"], sec * numbers["trade_per_sec"] + memory
        if calling.group == "primitive":
            abroad = numbers["primitive_etiquette"]
            self._hold("etiquette-social-graces", abroad, note=f"{breeding} at home")
        else:
            self._hold("etiquette-social-graces", breeding)
        if calling.is_human:
            self._hold("native-tongue", breeding + memory, native.name)
            self._hold("trade-language", smattering)
        else:
            self._hold("native-tongue", breeding + memory)
            self._hold("foreign-language", smattering, "Nature Tongue")
            self._hold("foreign-language", smattering, native.name)
        boats = calling.is_human and calling.entry["boating"]
        knack = self.attribute(run.entry("areas", "boating")["formula"] if boats else "PMCap")
        self._hold("boating" if boats else "riding", breeding + knack * (self.trait == "Physical"))
        self._add_perception()
        return [native]

    def _add_perception(self) -> None:
        run, kind = self.run, self.trait
        if kind == "Spiritual":
            kind = run.pick("perception", ("Mental", "Physical"), group=CHOICES)
        other = "Physical" if kind == "Mental" else "Mental"
        favoured = self.trait == kind if kind == "Mental" else self.calling.group == "primitive"
        edges = favoured + (self.traits[other] > run.numbers["perception_trait"])
        roll = run.number("perception_roll", run.numbers["area_roll"], 2, 20, group=CHOICES)
        area = run.entry("areas", f"perception-{kind.lower()}")
        bonus = self.attribute(area["formula"]) + edges * run.numbers["perception_bonus"]
        self._hold(area.id, roll + bonus)

    def _hold(self, area_id: str, steep: int, detail: str = "", note: str = "universal") -> None:
        area = self.run.entry("areas", area_id)
        self.held[typed_name(area, detail)] = Held(area, steep, note, detail)

    def add_bundle(self, known: list[Record]) -> None:
        bundle, guessed = choose_bundle(self.run, self.calling, known)
        own = self.calling.entry["own_formulas"] or {}
        formulas = {area.id: formula for area, formula in own.items()}
        for name, base in bundle.items():
            area, detail = area_named(self.run, name)
            if name not in self.held:
                attribute = self.attribute(formulas.get(area.id, area["formula"]))
                self.held[name] = Held(area, attribute, "", detail)
            held = self.held[name]
            held.steep += base
            if name in guessed:
                held.note, held.rests_on = "stand-in base", ("bundle",)

    def add_bonus(self, *, enhanced: bool) -> None:
        run = self.run
        if enhanced and not self.calling.is_human:
            raise ToolError("Only a human may take enhanced STEEP.")
        counts = {
            trait: run.lookup("bonus-ks-areas", score)["areas"]
            + (trait == self.trait and not enhanced)
            for trait, score in self.traits.items()
        }
        run.show("bonus_counts", counts, label="Bonus Areas allowed", group=CHOICES)
        taken = {held.area.id for held in self.held.values()} - {"foreign-language"}
        free = [area for area in run.entries("areas") if area.id not in taken]
        chosen = [
            area for trait in TRAITS for area in self._bonus_areas(trait, counts[trait], free)
        ]
        names = {typed_name(area): area for area in chosen}

        def rolled() -> dict[str, int]:
            return {name: run.roll(run.numbers["area_roll"], name) for name in names}

        def check(rolls: dict[str, int]) -> None:
            self._respell(rolls, names)
            if len(rolls) < len(names) or not all(2 <= roll <= 20 for roll in rolls.values()):
                raise ToolError(f"Give a roll from 2 to 20 for each of: {', '.join(names)}.")

        rolls = run.spread("bonus_rolls", rolled, check, group=CHOICES, keys="areas")
        for name, area in names.items():
            self.held[name] = Held(area, rolls[name] + self.attribute(area["formula"]), "bonus")
        if enhanced:
            self._enhance()

    def _bonus_areas(self, trait: str, count: int, free: list[Record]) -> list[Record]:
        run, slug = self.run, trait.lower()
        options = [area for area in free if area["trait"] == slug]
        chosen = run.picks(
            f"bonus_{slug}",
            options,
            None,
            lambda: run.sample([area for area in options if not area["heka"]], count),
            label=f"Bonus {trait} Areas",
            group=CHOICES,
            rests_on=("bonus_counts",),
        )
        if len(chosen) > count:
            raise ToolError(f"{trait} {self.traits[trait]} allows only {count} bonus Areas here.")
        return chosen

    def _enhance(self) -> None:
        run = self.run
        least, most = run.numbers["enhance_least"], run.numbers["enhance_most"]
        best = max(self.scores[name] for name in ATTRIBUTES if name[0] == self.trait[0])
        points = best + run.number("enhanced_roll", run.numbers["area_roll"], 2, 20, group=CHOICES)
        names = [name for name, held in self.held.items() if held.trait == self.trait]

        def shared() -> dict[str, int]:
            chosen = run.sample(names, min(len(names), -(-points // most)))
            return _dealt(points, dict.fromkeys(chosen, most))

        def check(given: dict[str, int]) -> None:
            self._respell(given, names)
            if sum(given.values()) > points or not all(least <= n <= most for n in given.values()):
                raise ToolError(f"Share {points} points, from {least} to {most} to an Area.")

        label = "Enhanced STEEP"
        self._raise(run.spread("enhanced", shared, check, label=label, group=CHOICES, keys="areas"))

    def add_years(self, points: int) -> None:
        """Share out the STEEP that age adds or takes."""
        sign = 1 if points > 0 else -1
        room = {
            name: self.traits[held.trait] - held.steep if sign > 0 else held.steep
            for name, held in self.held.items()
            if sign < 0 or not held.area["heka"]
        }

        def shared() -> dict[str, int]:
            return {name: sign * share for name, share in _dealt(abs(points), room).items()}

        def check(given: dict[str, int]) -> None:
            self._respell(given, room)
            fits = all(0 <= sign * share <= max(0, room[name]) for name, share in given.items())
            if sum(given.values()) != points or not fits:
                raise ToolError(f"Share {points:+} points, and keep STEEP from 0 to its TRAIT.")

        label = "STEEP for age"
        self._raise(
            self.run.spread("age_steep", shared, check, label=label, group=CHOICES, keys="areas")
        )

    def _raise(self, points: dict[str, int]) -> None:
        for name, added in points.items():
            self.held[name].steep += added

    def _respell(self, given: dict[str, int], allowed: Iterable[str]) -> None:
        spelling = {slugify(name): name for name in allowed}
        for name in list(given):
            slug = slugify(typed_name(*area_named(self.run, name)))
            if slug not in spelling:
                raise ToolError(f"{name} can't take these points.")
            given[spelling[slug]] = given.pop(name)

    def show(self) -> None:
        run, slots = self.run, {}
        for trait, ceiling in self.traits.items():
            lines, rests_on = [], ["age_changes"]
            for name, held in sorted(self.held.items()):
                if held.trait == trait:
                    held.steep = min(held.steep, ceiling)
                    label = f"{held.area} ({held.detail})" if held.detail else held.area
                    lines.append(Line(label, held.steep, held.note, "ks-roll"))
                    rests_on += held.rests_on
                    if held.area["has_sub_areas"]:
                        slots[name] = held.steep
            run.show(f"{trait.lower()}_areas", lines, label=trait, group="STEEP", rests_on=rests_on)
        slots = {name: run.lookup("sub-area-table", n)["slots"] for name, n in slots.items()}
        label = "Sub-Area slots, unless the Area has its own rule"
        run.show("sub_area_slots", slots, label=label, group="STEEP", keys="areas")


def _dealt(points: int, room: dict[str, int]) -> dict[str, int]:
    """Points dealt round like cards, until they or the room run out."""
    hands: dict[str, int] = {}
    for deal in range(max(room.values(), default=0)):
        for name in [name for name in room if room[name] > deal][:points]:
            hands[name] = hands.get(name, 0) + 1
            points -= 1
    return hands
