"""A Casting in a fight: the roll to cast it, and the Physical damage that it does."""

from rulebinder.core import Record, Run, ToolError

from ..areas import ks_rolls
from ..creatures.defenses import is_immune
from ..magick.caster import own_grade
from ..sheets.marks import afflict, harm
from ..sheets.wear import wear_armor
from .damage import Target, damage_roll, mean_armor, stun
from .wounds import Body, wound


def casting_roll(
    run: Run, *, steep: int, grade: int, full: bool, harder: int, casting: Record | None
) -> None:
    bands = run.rows("casting-difficulty")
    own = own_grade(run, steep)
    # One row down is one Grade lower, which also serves the last row.
    read_as = max(1, grade - 1) if full else grade
    base = bands[own - 1][f"grade_{read_as}"]
    if not base:
        raise ToolError(f"Grade {grade} is beyond a caster of STEEP {steep}.")
    if grade > own and not full:
        run.step("Above their own Grade, a Partial Practitioner needs the GM's leave.")
    steps = harder - (full and grade == 1 and base != "Easy")
    difficulty = ks_rolls.harder(run, run.lookup("difficulty-ratings", base), steps)
    result = run.tool("ks-roll", steep=steep, difficulty=difficulty)
    outcome = result["outcome"].replace("-", " ").title()
    run.outcome(outcome)
    run.show("chance", result["chance"])
    named = f", for {casting}" if casting else ""
    run.say(f"{outcome}: {result['roll']} against {result['chance']}, at {difficulty.name}{named}")


def casting_damage(
    run: Run,
    *,
    damage: str,
    success: str,
    exposure: str,
    heka_armor: int,
    armor: int,
    impact: bool,
    damage_type: str,
    pncap: int | None,
    worn: Record | None,
    armor_pieces: list[Record],
    bronze: bool,
    creature: Record | None,
    magick_armor: int,
    physical: int | None,
    wounds: int,
    levels: list[int],
) -> None:
    gross = max(0, damage_roll(run, damage, success))
    if exposure != "none":
        gross *= run.roll(run.numbers[exposure.replace("-", "_")], "Exposure")
    if creature and not impact and is_immune(creature, damage_type, potent=True):
        run.step(f"{creature} is Invulnerable to it.")
        gross = 0
    absorbed = min(heka_armor, gross)
    through, stopped, made = gross - absorbed, magick_armor, 0
    if not impact:
        target = Target(worn, [], armor_pieces, bronze, creature, magick_armor, 0, None, pncap)
        made, natural = mean_armor(run, target, damage_type)
        stopped += armor + made + natural
    taken = max(0, through - stopped) if through else 0
    run.step(f"Of {gross} points, Heka armor takes {absorbed}; other armor counts {stopped}.")
    if taken and made > 0:
        wear_armor(run, "defender", damage_type)
    taken, effects = stun(run, taken, pncap) if pncap else (taken, [])
    afflict(run, "defender", "unconscious", run.values.get("knocked_out", 0), "BTs")
    run.outcome("Hurt" if taken or effects else "Unhurt")
    run.show("gross", gross, label="Before armor")
    run.show("taken", taken, label="Damage taken")
    run.show("heka_armor_left", heka_armor - absorbed, label="Heka armor left")
    harm(run, "defender", "physical", taken, absorbed, by_heka=True)
    if physical:
        effects += wound(run, Body("defender", physical, wounds, levels), taken)
    run.say("; ".join([f"**{taken}** Physical damage", *effects]))
