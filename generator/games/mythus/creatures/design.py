"""A new monster, from the table of sizes."""

import re
from functools import partial

from rulebinder.core import Record, Run

from .attacks import attack_lines
from .scores import GROUP, legible, levels_of, show_levels

# The two Powers and two Speeds each take at least 1 point of P.
LEFT_FOR_OTHERS = 4


def _ends(span: str) -> tuple[int, int]:
    figures = [int(end) for end in re.findall(r"\d+", span)]
    return figures[0], figures[-1]


def within(run: Run, span: str, most: int | None = None) -> int:
    """An even roll in a range such as `10-25`. One with no legible top gives its least."""
    low, high = _ends(span)
    return run.choose(range(low, max(low, high if most is None else min(high, most)) + 1))


def _row_named(run: Run, field: str, table: str) -> Record:
    return run.lookup(table, run.pick(field, [row.name for row in run.rows(table)]))


def monstrous_thing(run: Run) -> None:
    size = _row_named(run, "size", "comparative-sizes")

    def score(label: str, field: str, most: int | None = None, rolls: str = "ks-roll") -> int:
        rolled = partial(within, run, size[field], most)
        return run.number(field, rolled, 1, label=label, group=GROUP, rolls=rolls)

    physical = score("P", "physical")
    room = physical - LEFT_FOR_OTHERS
    room -= score("PMCap", "pmcap", room - _ends(size["pncap"])[0])
    score("PMSpd", "pmspd", rolls="initiative")
    score("PNCap", "pncap", room)
    pace = _row_named(run, "pace", "monster-paces")
    run.show("movement", int(physical * pace["multiplier"]), unit="yards per BT")
    show_levels(run, levels_of(run, run.entry("creatures", "human"), {"Physical": physical}))

    armed = list(filter(_has_whole_attacks, run.entries("creatures")))
    near = sorted(armed, key=lambda each: abs(each["physical"] - physical))
    draw = partial(run.choose, near[: run.numbers["nearest"]])
    model = run.pick("fights_like", armed, draw, group="Attack")
    run.show("attacks", attack_lines(model), group="Attack")
    powers = run.entries("creature-powers")

    def some() -> list[Record]:
        return run.sample(powers, run.roll(run.numbers["powers"], "Powers"))

    run.picks("powers", powers, None, some, group="Attack")
    run.say(f"A {size.name.lower()} thing with P **{physical}**, which fights like {model}")


def _has_whole_attacks(creature: Record) -> bool:
    attacks = legible(creature, "attacks")
    return bool(attacks and legible(creature, "physical")) and all(
        legible(attack, field) not in (None, "varies")
        for attack in attacks
        for field in ("bac", "damage", "type")
    )
