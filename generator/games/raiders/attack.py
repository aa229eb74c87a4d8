"""One attack: the roll, the defense, and the damage that gets through."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Any

from rulebinder.core import Record, Run, ToolError

from .injury import injure
from .ranges import (
    GUNS,
    at_close_quarters,
    damage_at,
    firing,
    is_ranged,
    range_difficulty,
    rate_of,
    recoil_of,
)
from .saves import Blow, attempt
from .skill_checks import modified, shifted


def attack(run: Run, **inputs: Any) -> None:
    Attack(run, **inputs).resolve()


@dataclass
class Attack:
    run: Run
    weapon: Record | None
    skill: int
    distance: Fraction | None
    rate: Record | None
    difficulty: Record
    steps: int
    damage_modifier: str
    damage: str | None
    poor_condition: bool
    recoil: str | None
    rapid_fire_jams: bool
    defense: str
    defense_skill: int
    parry_size: Record
    armor: int
    siz: int
    hit_points: int
    wound: int
    fortitude: int

    def resolve(self) -> None:
        run = self.run
        if not (self.weapon or self.damage):
            raise ToolError("Choose a weapon, or give the damage.")
        ranged = is_ranged(run, self.weapon, self.distance)
        if ranged and self.defense == "parry":
            raise ToolError("Only a hand-to-hand attack can be parried. Choose Evade.")
        rate = rate_of(run, self.weapon, self.rate)
        difficulty = self.final_difficulty(self.take_recoil(rate), ranged=ranged)
        self.match_masters(difficulty)
        blow = attempt(run, "Attack", self.skill, difficulty)
        run.show("roll", blow["roll"])
        run.show("target", blow["target"])
        if self.jams(blow["roll"], rate):
            self.explain_jam()
            self.end("Malfunction")
        elif blow["outcome"] == "fumble":
            self.mishap("Attacker's mishap", blow)
            self.end("Fumble")
        elif blow["passed"]:
            self.land(blow, rate)
        else:
            self.end("Miss")

    def take_recoil(self, rate: Record) -> int:
        """The degrees that the rate of fire costs. A light burst costs skill instead."""
        if not self.recoil or (self.weapon and self.weapon["category"] not in GUNS):
            return int(rate["degrees_harder"])
        row = recoil_of(self.run, self.recoil, self.weapon, self.damage, rate)
        self.run.step(f"{row['recoil']} recoil.")
        if firing(rate) == "burst":
            self.skill += row["burst_skill"]
        return int(row[firing(rate)])

    def final_difficulty(self, recoil: int, *, ranged: bool) -> Record:
        run, difficulty = self.run, self.difficulty
        rows = run.rows("difficulty")
        steps = self.steps + recoil
        if ranged:
            steps += run.lookup("target-size-modifiers", self.siz)["degrees_harder"]
            by_range = run.lookup("difficulty", range_difficulty(run, self.weapon, self.distance))
            modifiers = [row for row in (difficulty, by_range) if row.id != "normal"]
            difficulty = max(modifiers, key=rows.index, default=difficulty)
        difficulty = shifted(run, difficulty, steps)
        if ranged:
            difficulty = max(difficulty, run.lookup("difficulty", "very-easy"), key=rows.index)
        return difficulty

    def match_masters(self, difficulty: Record) -> None:
        """Against a defense, the best skill's excess over 100 comes off both sides."""
        if self.defense == "no-defense":
            return
        best = max(modified(self.skill, difficulty), self.defense_skill)
        excess = best - self.run.numbers_of("opposed-test")["mastery"]
        if excess > 0:
            self.run.step(f"A skill of {best}% takes {excess} from both sides.")
            self.skill -= excess
            self.defense_skill -= excess

    def jams(self, roll: int, rate: Record) -> bool:
        rating = self.weapon and self.weapon["malf_poor" if self.poor_condition else "malf"]
        strain = rate["malfunction"] if self.rapid_fire_jams else 0
        return isinstance(rating, int) and roll >= rating + strain

    def explain_jam(self) -> None:
        run = self.run
        if not (self.weapon and self.weapon["overheats"]):
            run.step("To clear it: [[Mechanisms]] in a turn, or [[Athletics]] every 1d6 turns.")
        elif run.explains:
            rounds = run.roll(run.numbers["cooling_rounds"], "cooling")
            run.show("cooling", rounds, label="Cools for", unit="rounds")
            run.step("It has overheated. Once it cools, pass [[Mechanisms]] to fire again.")

    def mishap(self, label: str, fumble: dict[str, Any]) -> None:
        if self.run.explains:
            told = self.run.tell("combat-mishap", fumble["fumble_level"])
            self.run.show("mishap", told, label=label)

    def land(self, blow: dict[str, Any], rate: Record) -> None:
        critical, share, fumbled = blow["outcome"] == "critical", Fraction(1), False
        if self.defense != "no-defense":
            guard = attempt(self.run, self.defense.title(), self.defense_skill)
            if self.defense == "evade":
                self.run.step("Evading leaves the defender prone.")
            if fumbled := guard["outcome"] == "fumble":
                self.mishap("Defender's mishap", guard)
            if guard["passed"] and critical:
                critical = False
                self.run.step("The critical becomes an ordinary hit.")
            elif guard["passed"]:
                partial = self.defense == "parry" and guard["outcome"] != "critical"
                share = self.parry_size["damage_taken"] if partial else Fraction(0)
            elif critical:
                self.armor = 0
                self.run.step("A critical past a failed defense ignores armor.")
        if not share:
            self.end("Parried" if self.defense == "parry" else "Evaded")
            return
        outcome = "Critical hit" if critical else "Hit"
        self.end(outcome)
        # Damage doesn't change the outcome, so the odds needn't roll it.
        if self.run.explains:
            effects = self.special_effects() if critical else []
            each = max(0, ceil(self.roll_damage(effects) * share) - self.armor)
            if self.armor and any(effect.id == "sunder" for effect in effects):
                self.run.show("armor_left", max(0, self.armor - each))
                each = max(0, each - self.armor)
            hits = self.run.roll(rate["hits"], "hits") if rate["shots"] > 1 else 1
            victim = self.hurt(each, hits, blow["roll"], critical=critical, fumbled=fumbled)
            self.run.say(f"{outcome}: {each * hits} damage. {victim}.")

    def special_effects(self) -> list[Record]:
        weapon, distance = self.weapon, self.distance
        if weapon is None:
            return []
        close = distance is not None and at_close_quarters(self.run, distance)
        if weapon["category"] == "shotgun" and close:
            return [self.run.entry("weapon-effects", "impale")]
        return list(weapon["effects"] or [])

    def roll_damage(self, effects: list[Record]) -> int:
        run, weapon = self.run, self.weapon
        if effects:
            run.show("effects", effects, label="Special effects")
        if weapon and weapon["radius"]:
            run.step("For concussion, and for others nearby, roll a [[tools/blast]].")
        dice = self.damage or (damage_at(weapon, self.distance) if weapon else None)
        if not dice:
            return 0
        total = run.roll(dice, "damage")
        if any(effect.id == "impale" for effect in effects):
            total += run.roll(dice, "impale")
        if (weapon is None or weapon["adds_modifier"]) and self.damage_modifier != "0":
            total += run.roll(self.damage_modifier, "Damage Modifier")
        return total

    def hurt(self, each: int, hits: int, roll: int, *, critical: bool, fumbled: bool) -> str:
        run = self.run
        if hits > 1:
            run.show("hits", hits)
        run.show("damage_taken", each * hits)
        if each > self.siz:
            feet = max(run.numbers["least_knockback"], each - self.siz)
            run.show("knockback", feet, label="Knocked back (Athletics, or prone)", unit="feet")
        blow = Blow(roll, critical)
        victim = injure(
            run, each, self.hit_points, self.wound, self.fortitude, blow, fumbled=fumbled, hits=hits
        )
        run.show("victim", victim)
        if (
            self.weapon
            and self.weapon["category"] in GUNS
            and each > self.wound
            and victim != "Dead"
        ):
            run.step("A major gunshot wound causes [[Injury and Healing#Blood loss|blood loss]].")
        return victim

    def end(self, outcome: str) -> None:
        self.run.outcome(outcome)
        self.run.say(outcome)
