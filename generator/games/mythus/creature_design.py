"""A new monster, from the table of sizes."""

import re
from functools import partial

from rulebinder.core import Record, Run

from .creature_combat import attack_lines
from .creature_scores import GROUP, legible, levels_of, show_levels

SCORES = {"physical": "P", "pmcap": "PMCap", "pmspd": "PMSpd", "pncap": "PNCap"}


def within(run: Run, span: str) -> int:
    """An even roll in a range such as `10-25`. One with no legible top gives its least."""
    ends = [int(end) for end in re.findall(r"\d+", span)]
    return run.choose(range(ends[0], ends[-1] + 1))


def _row_named(run: Run, field: str, table: str) -> Record:
    return run.lookup(table, run.pick(field, [row.name for row in run.rows(table)]))


def monstrous_thing(run: Run) -> None:
    size = _row_named(run, "size", "comparative-sizes")
    scores = {
        field: run.number(
            field,
            partial(within, run, size[field]),
            1,
            label=label,
            group=GROUP,
            rolls="initiative" if field == "pmspd" else "ks-roll",
        )
        for field, label in SCORES.items()
    }
    physical = scores["physical"]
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
    attacks = creature["attacks"]
    return bool(attacks and creature["physical"]) and all(
        legible(attack, field) not in (None, "varies")
        for attack in attacks
        for field in ("bac", "damage", "type")
    )
