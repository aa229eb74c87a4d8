"""A new persona's K/S Areas: universal, from the bundle, and chosen."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from rulebinder.core import Line, Record, Run, ToolError, odds, slugify

from .statistics import ATTRIBUTES, TRAITS, Scores
from .vocation import Calling, area_named, choose_bundle, typed_name

CHOICES = "K/S choices"


@dataclass
class Held:
    area: Record
    trait: str
    steep: int
    detail: str
    notes: list[str]
    rests_on: list[str] = field(default_factory=list)


class Knowledge:
    def __init__(self, run: Run, calling: Calling, trait: str, scores: Scores, traits: Scores):
        self.run, self.calling, self.trait = run, calling, trait
        self.scores, self.traits = scores, traits
        self.held: dict[str, Held] = {}
        self._formulas: dict[str, int] = {}
        totals = odds(str(run.numbers["area_roll"]))
        self._roll_ends = min(totals), max(totals)
        self._tongues = run.entries("languages")
        self._modern = [tongue for tongue in self._tongues if tongue["family"] == "modern"]

    def attribute(self, formula: str) -> int:
        if formula not in self._formulas:
            self._formulas[formula] = int(self.run.formula(formula, self.scores))
        return self._formulas[formula]

    def area_roll(self, name: str, label: str = "", group: str = CHOICES) -> int:
        dice = self.run.numbers["area_roll"]
        return self.run.number(name, dice, *self._roll_ends, label=label, group=group)

    def hold(self, area: Record, steep: int, detail: str = "", note: str = "") -> Held:
        held = Held(area, area["trait"].label, steep, detail, [note] if note else [])
        self.held[typed_name(area, detail)] = held
        return held

    def holdings(self, area: Record) -> list[Held]:
        """One for each language or School."""
        return [held for held in self.held.values() if held.area.id == area.id]

    def new_tongue(self, name: str, label: str, group: str) -> str:
        options, modern = self._unknown(self._tongues), self._unknown(self._modern)
        run = self.run
        return run.pick(name, options, lambda: run.choose(modern), label=label, group=group).name

    def _unknown(self, tongues: list[Record]) -> list[Record]:
        known = {held.detail for held in self.held.values()}
        return [tongue for tongue in tongues if tongue.name not in known]

    def add_universal(self, sec: int) -> None:
        run, calling = self.run, self.calling
        numbers, memory = run.numbers, self.scores["MMCap"]
        label = "Native tongue" if calling.is_human else "Human language"
        native = self.new_tongue("native_tongue", label, CHOICES)
        breeding, smattering = sec * numbers["per_sec"], sec * numbers["trade_per_sec"] + memory
        if calling.group == "primitive":
            abroad = numbers["primitive_etiquette"]
            self._hold("etiquette-social-graces", abroad, note=f"{breeding} at home")
        else:
            self._hold("etiquette-social-graces", breeding)
        if calling.is_human:
            self._hold("native-tongue", breeding + memory, native)
            self._hold("trade-language", smattering)
        else:
            self._hold("native-tongue", breeding + memory)
            self._hold("foreign-language", smattering, "Nature Tongue")
            self._hold("foreign-language", smattering, native)
        usual = "Boating" if calling.is_human and calling.entry["boating"] else "Riding"
        label = "Riding or Boating"
        way = run.pick(
            "transport", ("Riding", "Boating"), lambda: usual, label=label, group=CHOICES
        )
        knack = self.attribute(run.entry("areas", way)["formula"] if way == "Boating" else "PMCap")
        self._hold(way, breeding + knack * (self.trait == "Physical"))
        self._add_perception()

    def _add_perception(self) -> None:
        run, kind = self.run, self.trait
        if kind == "Spiritual":
            kind = run.pick("perception", ("Mental", "Physical"), group=CHOICES)
        other = "Physical" if kind == "Mental" else "Mental"
        favoured = self.trait == kind if kind == "Mental" else self.calling.group == "primitive"
        edges = favoured + (self.traits[other] > run.numbers["perception_trait"])
        roll = self.area_roll("perception_roll")
        area = run.entry("areas", f"perception-{kind.lower()}")
        bonus = self.attribute(area["formula"]) + edges * run.numbers["perception_bonus"]
        self._hold(area.id, roll + bonus)

    def _hold(self, area_id: str, steep: int, detail: str = "", note: str = "universal") -> None:
        self.hold(self.run.entry("areas", area_id), steep, detail, note)

    def add_bundle(self) -> None:
        bundle, guessed = choose_bundle(self.run, self.calling, self._unknown(self._modern))
        own = self.calling.entry["own_formulas"] or {}
        formulas = {area.id: formula for area, formula in own.items()}
        for name, base in bundle.items():
            if name not in self.held:
                area, detail = area_named(self.run, name)
                attribute = self.attribute(formulas.get(area.id) or area["formula"])
                self.hold(area, attribute, detail)
            held = self.held[name]
            held.steep += base
            if name in guessed:
                held.notes.append("stand-in base")
                held.rests_on.append("bundle")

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
        free: dict[str, list[Record]] = {trait: [] for trait in TRAITS}
        for area in run.entries("areas"):
            if area.id not in taken:
                free[area["trait"].label].append(area)
        chosen = [
            area
            for trait in TRAITS
            for area in self._bonus_areas(trait, counts[trait], free[trait])
        ]
        names = {typed_name(area): area for area in chosen}

        def rolled() -> dict[str, int]:
            return {name: run.roll(run.numbers["area_roll"], name) for name in names}

        def check(rolls: dict[str, int]) -> None:
            low, high = self._roll_ends
            if len(rolls) < len(names) or not all(low <= roll <= high for roll in rolls.values()):
                raise ToolError(
                    f"Give a roll from {low} to {high} for each of: {', '.join(names)}."
                )

        rolls = run.spread(
            "bonus_rolls", rolled, check, self._among(names), group=CHOICES, keys="areas"
        )
        for name, area in names.items():
            is_tongue = area.id == "foreign-language"
            detail = self.new_tongue("bonus_tongue", "Bonus tongue", CHOICES) if is_tongue else ""
            self.hold(area, rolls[name] + self.attribute(area["formula"]), detail, "bonus")
        if enhanced:
            self._enhance()

    def _bonus_areas(self, trait: str, count: int, options: list[Record]) -> list[Record]:
        run, slug = self.run, trait.lower()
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
        if run.wanted(f"bonus_{slug}") and any(area["heka"] for area in chosen):
            self._check_heka_limit(trait, chosen)
        return chosen

    def _check_heka_limit(self, trait: str, chosen: list[Record]) -> None:
        areas = [*chosen, *(held.area for held in self.held.values() if held.trait == trait)]
        ids = {area.id for area in areas if area["heka"]}
        count = len(ids) - ({"priestcraeft", "religion"} <= ids)
        score = self.traits[trait]
        row = self.run.lookup("trait-limitations", score)
        if row.is_gap("heka_areas"):
            self.run.step(
                f"{trait} Areas that give Heka: {count}. Our copy has lost the limit for a TRAIT "
                f"of {score}, so check [[TRAIT Limitations]] in your book."
            )
        elif count > (limit := row["heka_areas"]):
            raise ToolError(f"{trait} {score} limits Areas that give Heka to {limit}, not {count}.")

    def _enhance(self) -> None:
        run = self.run
        least, most = run.numbers["enhance_least"], run.numbers["enhance_most"]
        best = max(self.scores[name] for name in ATTRIBUTES if name[0] == self.trait[0])
        points = best + self.area_roll("enhanced_roll")
        run.show("enhanced_points", points, label="Enhanced STEEP to share", group=CHOICES)
        names = [name for name, held in self.held.items() if held.trait == self.trait]

        def shared() -> dict[str, int]:
            chosen = run.sample(names, min(len(names), -(-points // most)))
            return _dealt(points, dict.fromkeys(chosen, most))

        def check(given: dict[str, int]) -> None:
            if sum(given.values()) > points or not all(least <= n <= most for n in given.values()):
                raise ToolError(f"Share {points} points, from {least} to {most} to an Area.")

        label = "Enhanced STEEP"
        spelt = self._among(names)
        self._raise(
            run.spread("enhanced", shared, check, spelt, label=label, group=CHOICES, keys="areas")
        )

    def add_years(self, points: int) -> None:
        """Share out the STEEP that age adds or takes."""
        self._cap()
        sign = 1 if points > 0 else -1

        def room(held: Held) -> int:
            if sign < 0:
                return held.steep
            return 0 if held.area["heka"] else self.traits[held.trait] - held.steep

        rooms = {name: room(held) for name, held in self.held.items()}

        def shared() -> dict[str, int]:
            dealt = _dealt(abs(points), {name: rooms[name] for name in self.held})
            return {name: sign * share for name, share in dealt.items()}

        def spelt(name: str) -> str:
            """Years may also go to an Area that is new."""
            area, detail = area_named(self.run, name)
            if sign > 0 and not area["heka"]:
                rooms.setdefault(typed_name(area, detail), self.traits[area["trait"].label])
            return self._among(one for one in rooms if rooms[one])(name)

        def check(given: dict[str, int]) -> None:
            fits = all(0 <= sign * share <= rooms[name] for name, share in given.items())
            if sum(given.values()) != points or not fits:
                raise ToolError(f"Share {points:+} points, and keep STEEP from 0 to its TRAIT.")

        label = "STEEP for age"
        self._raise(
            self.run.spread(
                "age_steep", shared, check, spelt, label=label, group=CHOICES, keys="areas"
            )
        )

    def _raise(self, points: dict[str, int]) -> None:
        for name, added in points.items():
            if name not in self.held:
                area, detail = area_named(self.run, name)
                self.hold(area, 0, detail, "from age")
            self.held[name].steep += added

    def _among(self, allowed: Iterable[str]) -> Callable[[str], str]:
        """Finds which of these Areas a typed name means."""
        spelling = {slugify(name): name for name in allowed}

        def spelt(name: str) -> str:
            slug = slugify(typed_name(*area_named(self.run, name)))
            if slug not in spelling:
                raise ToolError(f"{name} can't take these points.")
            return spelling[slug]

        return spelt

    def _cap(self) -> None:
        for held in self.held.values():
            if held.steep > self.traits[held.trait]:
                held.notes.append(f"{held.steep} cut to the TRAIT")
                held.steep = self.traits[held.trait]

    def show(self) -> None:
        self._cap()
        run = self.run
        unvisited = run.rows("limits-before-visiting-phaeree") if self.calling.is_human else []
        limits = {row.name: row["limit"] for row in unvisited}
        steeps = {}
        for trait in self.traits:
            lines, rests_on = [], ["age_changes"]
            for _, held in sorted(self.held.items()):
                if held.trait != trait:
                    continue
                steep = min(held.steep, limits.get(held.area.name, held.steep))
                if steep < held.steep:
                    held.notes.append(f"{held.steep} with time spent in Phæree")
                steeps[f"{held.area.name} ({held.detail})" if held.detail else held.area.name] = (
                    steep
                )
                label = f"{held.area} ({held.detail})" if held.detail else held.area
                lines.append(Line(label, steep, "; ".join(held.notes), "ks-roll"))
                rests_on += held.rests_on
            run.show(f"{trait.lower()}_areas", lines, label=trait, group="STEEP", rests_on=rests_on)
        run.show("steep", steeps, hidden=True)


def _dealt(points: int, room: dict[str, int]) -> dict[str, int]:
    """Points dealt round like cards, until they or the room run out."""
    hands: dict[str, int] = {}
    for deal in range(max(room.values(), default=0)):
        for name in [name for name in room if room[name] > deal][:points]:
            hands[name] = hands.get(name, 0) + 1
            points -= 1
    return hands
