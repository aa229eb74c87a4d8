"""What a blow's special effects leave on its victim."""

from dataclasses import dataclass, field

from rulebinder.core import Record, Run

from . import hazards
from .conditions import afflict
from .damage import knockback
from .injury import maim
from .locations import Struck
from .saves import Blow, luck, withstands

DEFENDER = "defender"
IN_THE_DAMAGE = ("impale", "sunder")


def needs_no_critical(effect: Record) -> bool:
    return bool(effect.get("any_hit") or is_poison(effect))


def is_poison(effect: Record) -> bool:
    return effect.entry is not None and effect.entry.kind == "poisons"


def taken(listed: list[Record], wanted: Record | None) -> list[Record]:
    """A creature takes one of its choices, and Smother goes with whichever that is."""
    choices = [effect for effect in listed if effect.id != "smother"]
    usual = [effect for effect in choices if effect.id in IN_THE_DAMAGE] or choices[:1]
    chosen = [wanted] if wanted in choices else usual
    return [effect for effect in listed if effect in chosen or effect not in choices]


@dataclass
class Victim:
    run: Run
    blow: Blow
    damage: int  # of one hit, after armor
    fortitude: int
    wound: int
    siz: int | None
    suffered: list[str] = field(default_factory=list)
    bleeds: bool = False

    def suffer(self, effect: Record) -> None:
        if is_poison(effect):
            self.poison(effect)
            return
        match effect.id:
            case "stun" if self.damage and not withstands(self.run, self.fortitude, self.blow):
                self.afflict("stunned", turns=self.damage)
            case "bleed" if self.damage and not withstands(self.run, self.fortitude, self.blow):
                self.afflict("blood-loss")
            case "entangle":
                self.afflict("entangled")
            case "artillery":
                self.afflict("dead")
            case "shatter" if self.damage:
                self.shatter()
            case "bash":
                self.bash()
            case "electrify" | "explosive" if self.damage:
                shake = hazards.jolt if effect.id == "electrify" else hazards.concuss
                outcome = shake(self.run, DEFENDER, self.damage, self.fortitude, self.wound)
                self.suffered += [] if outcome == "Hurt" else [outcome]
            case "smother" if self.run.draw("humanoid-hit-locations").name != "Head":
                pass
            case "draining-touch":
                self.run.offer("Drain Essence", "tools/drain", type="essence")
            case _:
                for state in effect.get("leaves", []):
                    self.afflict(state.id)
        if effect.id == "infect":
            self.run.offer("Resist the spores", "tools/mold-spores", actor=DEFENDER)

    def poison(self, poison: Record) -> None:
        if not self.damage:
            return
        if "Envenomed" not in self.suffered:
            self.afflict("envenomed", note=poison.name)
        self.run.offer(f"Resist {poison.name}", "resist-malady", malady=poison, actor=DEFENDER)

    def shatter(self) -> None:
        """The bone makes it a major wound at the least, however little the damage."""
        run = self.run
        obliterated = not luck(run)["passed"]
        if "location" not in run.values:
            row = run.draw("humanoid-hit-locations")
            severity = "Critically major" if obliterated else "Major"
            struck = Struck(severity, row["location"], row["part"])
            self.suffered.append(
                maim(run, DEFENDER, self.damage, struck, self.fortitude, self.blow)
            )
        note = f"{run.values['location']}{', obliterated' if obliterated else ''}"
        self.afflict("broken-bone", note=run.show("bone", note, label="Bone broken"))

    def bash(self) -> None:
        attacker = self.run.sheet("attacker")
        if attacker and attacker["siz"] and self.siz and self.siz > 2 * attacker["siz"]:
            self.run.step("The target is too big to bash.")
            return
        feet = knockback(self.run, self.damage, self.siz or self.damage)
        label = "Bashed back (at an obstacle, Hard Athletics or prone)"
        self.run.show("bashed", feet, label=label, unit="feet")
        self.suffered.append(f"Bashed back {feet} feet")

    def afflict(self, state: str, **facts: object) -> None:
        afflict(self.run, DEFENDER, state, **facts)
        self.bleeds |= state == "blood-loss"
        self.suffered.append(self.run.entry("states", state).name)
