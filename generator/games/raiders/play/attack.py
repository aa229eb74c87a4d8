"""One attack: the roll, the defense, and the damage that gets through."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Any

from rulebinder.core import Record, Run, ToolError

from ..characters.skill_checks import is_double, modified, past_mastery, strained
from .conditions import ABILITIES, GUNSHOT, afflict, has, spend_mettle
from .damage import apart_from_modifier, damage_of, knockback, name_effects
from .injury import go_berserk, injure, said
from .ranges import (
    GUNS,
    firing,
    is_ranged,
    range_difficulty,
    rate_of,
    recoil_of,
)
from .saves import Blow, attempt, luck
from .special_effects import DEFENDER, Victim, needs_no_critical, taken
from .wielding import ATTACKER, drawn, note_defense, note_use, refuse_the_helpless


def attack(run: Run, *, using: str | None, own_damage: str | None, **inputs: Any) -> None:
    Attack(run, using=using, **inputs).resolve()


@dataclass
class Attack:
    run: Run
    weapon: Record | None
    skill: int
    distance: Fraction | None
    rate: Record | None
    difficulty: Record
    steps: int
    damage_modifier: str | None
    damage: str | None
    special: list[Record]
    creature: Record | None
    poor_condition: bool
    recoil: str | None
    rapid_fire_jams: bool
    defense: str
    defense_skill: int
    parry_size: Record
    armor: int | None
    siz: int | None
    hit_points: int | None
    lost: int
    wound: int
    fortitude: int
    using: str | None
    fatigue: Record | None
    hampered: int | None
    mettle_left: int | None  # only decides whether the form offers to spend one
    mettle: bool
    pulled: bool
    horde: bool
    take: Record | None
    aftermath: bool
    phases: bool
    athletics: int | None
    cover: int | None
    unit: bool
    bleeds: bool = False

    def resolve(self) -> None:
        run = self.run
        if not (self.weapon or self.damage or self.creature or self.special):
            raise ToolError("Choose a weapon, or give the damage.")
        arm = drawn(run, self.using, self.weapon)
        ranged = is_ranged(run, self.weapon, self.distance) or bool(arm and arm["shoots"])
        if ranged and self.defense == "parry":
            raise ToolError("Only a hand-to-hand attack can be parried. Choose Evade.")
        if self.defense != "no-defense":
            refuse_the_helpless(run, self.defense)
        rate = rate_of(run, self.weapon, self.rate)
        spend_mettle(run, ATTACKER, self.mettle)
        difficulty = self.final_difficulty(self.take_recoil(rate), ranged=ranged)
        self.match_masters(difficulty)
        blow = attempt(run, "Attack", self.skill, difficulty)
        run.show("roll", blow["roll"])
        run.show("target", blow["target"])
        jammed = self.jams(blow["roll"], rate)
        note_use(run, arm, rate["shots"], jammed=jammed, passed=blow["passed"])
        if jammed:
            self.end("Malfunction")
            self.explain_jam()
        elif blow["outcome"] == "fumble":
            self.end("Fumble")
            run.say("Fumble: " + self.mishap("Attacker's mishap", blow))
        elif blow["passed"]:
            self.land(blow, rate)
        else:
            self.end("Miss")

    def take_recoil(self, rate: Record) -> int:
        """The degrees that the rate of fire costs. A light burst costs skill instead."""
        if not self.recoil:
            return int(rate["degrees_harder"])
        row = recoil_of(self.run, self.recoil, self.weapon, self.damage, rate)
        self.run.step(f"{row['recoil']} recoil.")
        if firing(rate) == "burst":
            self.skill += row["burst_skill"]
        return int(row[firing(rate)])

    def final_difficulty(self, recoil: int, *, ranged: bool) -> Record:
        run, difficulty = self.run, self.difficulty
        rows = run.rows("difficulty")
        steps = self.steps + recoil + (self.hampered or 0) - self.mettle
        if self.horde:
            steps -= run.numbers_of("attack")["horde_degrees_easier"]
        if ranged:
            steps += self.cover or 0
            if self.siz:
                steps += run.lookup("target-size-modifiers", self.siz)["degrees_harder"]
            by_range = run.lookup("difficulty", range_difficulty(run, self.weapon, self.distance))
            modifiers = [row for row in (difficulty, by_range) if row.id != "normal"]
            difficulty = max(modifiers, key=rows.index, default=difficulty)
        difficulty = strained(run, difficulty, self.fatigue, steps)
        if ranged:
            difficulty = max(difficulty, run.lookup("difficulty", "very-easy"), key=rows.index)
        return difficulty

    def match_masters(self, difficulty: Record) -> None:
        """Against a defense, the best skill's excess over 100 comes off both sides."""
        if self.defense == "no-defense":
            return
        best = max(modified(self.skill, difficulty), self.defense_skill)
        if excess := past_mastery(self.run, best):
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
            turns = run.numbers["clearing_turns"]
            run.step(f"Clear it: [[Mechanisms]] in a turn, or [[Athletics]] every {turns} turns.")
        else:
            rounds = run.roll(run.numbers["cooling_rounds"], "cooling")
            run.show("cooling", rounds, label="Cools for", unit="rounds")
            run.step("It has overheated. Once it cools, pass [[Mechanisms]] to fire again.")

    def mishap(self, label: str, fumble: dict[str, Any]) -> str:
        told = self.run.tell("combat-mishap", fumble["fumble_level"])
        return self.run.show("mishap", told, label=label)

    def land(self, blow: dict[str, Any], rate: Record) -> None:
        critical, share, fumble = blow["outcome"] == "critical", Fraction(1), None
        if self.defense != "no-defense":
            guard = attempt(self.run, self.defense.title(), self.defense_skill)
            if self.defense == "evade":
                self.dive()
            if guard["outcome"] == "fumble":
                fumble = guard
            elif guard["passed"]:
                note_defense(self.run, self.defense)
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
        if fumble:
            self.mishap("Defender's mishap", fumble)
        if self.phases and not luck(self.run)["passed"]:
            self.run.say(f"{outcome}, but it passes through without harm")
            return
        effects = self.set_off(critical=critical)
        if not (self.weapon or self.damage):
            self.run.say(". ".join([outcome, *self.leave(effects, 0, blow, critical)]))
            return
        share *= self.run.numbers_of("attack")["horde_damage_multiple"] if self.horde else 1
        share /= 2 if self.pulled else 1
        each = self.past_armor(ceil(self.roll_damage(effects) * share), effects)
        hits = self.run.roll(rate["hits"], "hits") if rate["shots"] > 1 else 1
        victim = self.hurt(each, hits, Blow(blow["roll"], critical), fumbled=bool(fumble))
        dealt = f"{each * hits} damage{' before armor' if self.armor is None else ''}"
        after = [said(self.run, victim)] if victim else []
        after += self.leave(effects, each, blow, critical) if victim != "Dead" else []
        self.run.say(" ".join(f"{part}." for part in (f"{outcome}: {dealt}", *after)))
        if victim != "Dead":
            go_berserk(self.run, DEFENDER, bleeds=self.bleeds)
        if each and not victim:
            self.offer_wound(each, Blow(blow["roll"], critical), fumbled=bool(fumble))

    def dive(self) -> None:
        defender = self.run.sheet(DEFENDER)
        knacks = [ability.id for ability in defender["method_abilities"]] if defender else []
        if "acrobatic" in knacks and not (self.weapon and self.weapon["category"] in GUNS):
            return
        self.run.step("Evading leaves the defender prone.")
        afflict(self.run, DEFENDER, "prone")
        if "ground-fighting" not in knacks:
            afflict(self.run, DEFENDER, "recovering", turns=1)

    def set_off(self, *, critical: bool) -> list[Record]:
        """An attack that deals no damage has only its effects, so any hit sets them off."""
        harmless = not self.damage and (self.weapon is None or self.aftermath)
        sure = [effect for effect in self.special if needs_no_critical(effect)]
        rest = [one for one in self.special if one not in sure and (critical or harmless)]
        name_effects(self.run, rest + sure, choice=self.weapon is None and not sure)
        return (rest if self.weapon else taken(rest, self.take)) + sure

    def leave(
        self, effects: list[Record], damage: int, blow: dict[str, Any], critical: bool
    ) -> list[str]:
        """What else the hit does to its victim."""
        if not self.aftermath:
            return []
        hit = Blow(blow["roll"], critical)
        victim = Victim(self.run, hit, damage, self.fortitude, self.wound, self.siz)
        for effect in effects:
            if not (effect.id == "artillery" and self.unit):
                victim.suffer(effect)
        if self.is_major_gunshot(damage):
            victim.afflict("blood-loss", **({} if victim.bleeds else {"note": GUNSHOT}))
        melee = not self.weapon or self.weapon["category"] == "melee"
        if melee and damage > self.wound and has(self.run, ATTACKER, ABILITIES, "bone-crushing"):
            victim.afflict("broken-bone", note=self.run.values.get("location"))
        self.bleeds = victim.bleeds
        thrown = self.siz and damage > self.siz and self.athletics is not None
        if thrown and not attempt(self.run, "Athletics", self.athletics or 0)["passed"]:
            victim.afflict("prone")
        return victim.suffered

    def is_major_gunshot(self, damage: int) -> bool:
        return bool(self.weapon and self.weapon["category"] in GUNS and damage > self.wound)

    def offer_wound(self, damage: int, blow: Blow, *, fumbled: bool) -> None:
        # That tool takes a double for a critical, so it can't follow one that was defended.
        if blow.critical == is_double(blow.roll):
            armor = None if self.armor is None else 0  # any that was given is already off
            given = {"damage": damage, "armor": armor, "attack_roll": blow.roll}
            self.run.offer("Wound the victim", "take-damage", fumbled=fumbled or None, **given)

    def roll_damage(self, effects: list[Record]) -> int:
        if self.weapon and self.weapon["radius"]:
            self.run.step("For concussion, and for others nearby, roll a [[tools/blast]].")
            radius = self.weapon["radius"]
            self.run.offer("Roll the blast", "tools/blast", damage=self.damage, radius=radius)
        if not self.damage:
            return 0
        dice, modifier = self.damage, self.damage_modifier
        if self.creature:
            dice, modifier = apart_from_modifier(dice, self.creature)
        return damage_of(self.run, dice, modifier, effects)

    def past_armor(self, damage: int, effects: list[Record]) -> int:
        armor = self.armor or 0
        damage = max(0, damage - armor)
        if armor and any(effect.id == "sunder" for effect in effects):
            self.run.show("armor_left", max(0, armor - damage))
            self.run.change("gain", "defender.sundered", min(armor, damage))
            return max(0, damage - armor)
        return damage

    def hurt(self, each: int, hits: int, blow: Blow, *, fumbled: bool) -> str | None:
        """The victim's state, if their Hit Points were given."""
        run = self.run
        if hits > 1:
            run.show("hits", hits)
        label = "Damage before armor" if self.armor is None else "Damage taken"
        run.show("damage_taken", each * hits, label=label)
        if self.siz and each > self.siz:
            feet = knockback(run, each, self.siz)
            run.show("knockback", feet, label="Knocked back (Athletics, or prone)", unit="feet")
        if self.hit_points is None:
            return None
        left = self.hit_points - self.lost
        victim = injure(
            run, DEFENDER, each, left, self.wound, self.fortitude, blow, fumbled=fumbled, hits=hits
        )
        run.show("victim", victim)
        if self.is_major_gunshot(each) and victim != "Dead":
            run.step("A major gunshot wound causes [[Injury and Healing#Blood loss|blood loss]].")
        return victim

    def end(self, outcome: str) -> None:
        self.run.outcome(outcome, final=True)
        self.run.say(outcome)
