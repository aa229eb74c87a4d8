"""A roll into Foundry VTT's notation, and out of it."""

from __future__ import annotations

import re
from typing import assert_never

from ..core.dice.arithmetic import ROUNDING
from ..core.dice.syntax import (
    CLAMPS,
    KEEPS,
    SORTS,
    Bracket,
    Call,
    Group,
    Labelled,
    Modifier,
    Node,
    Operation,
    Pool,
    Several,
)

_NAMES = {"!": "x", "r": "rr", "ro": "r", "count": "cs"}
_SIGNS = {theirs: ours for ours, theirs in _NAMES.items()} | {"cs": ""}
_THEIR_MODIFIER = re.compile(r"(?<=[0-9])(rr|r|x|cs)(?![a-z])([<>=]*)")
_ACTORS_VALUE = re.compile(r"\s*[-+]\s*@[\w.]+")
# Marks the words that an export adds to a result, which an import takes off again.
FOLLOW_UP_CLASS = "rulebinder-then"


class _Unwritable(Exception):
    pass


def our_dice(formula: str) -> tuple[str, bool]:
    """The roll in our notation, and whether it added a value such as `@abilities.wis.mod`."""
    dice, values = _ACTORS_VALUE.subn("", re.sub(r"^/r(?:oll)? ", "", formula))
    dice = _THEIR_MODIFIER.sub(
        lambda found: _SIGNS[found[1]] + (found[2] or ("=" if found[1] == "cs" else "")), dice
    )
    return re.sub(r"(?i)d(666?)\b", r"d(\1)", dice), bool(values)


def foundry_formula(root: Node) -> str | None:
    """None if Foundry has no way to write it, as for penetrating dice."""
    try:
        return _formula(root)
    except _Unwritable:
        return None


def _formula(node: Node, *, exact: bool = False) -> str:
    match node:
        case int():
            return str(int(node))
        case Bracket():
            inner = _formula(node.inner, exact=exact)
            return f"({inner})" if node.written else f"-{inner}"
        case Pool():
            return _pool(node)
        case Operation():
            written = _formula(node.first, exact=exact)
            for operator, operand, _ in node.rest:
                right = _formula(operand, exact=exact)
                written = (
                    f"pow({written}, {right})"
                    if operator == "^"
                    else f"{written} {operator} {right}"
                )
                written = f"floor({written})" if operator == "/" and not exact else written
            return written
        case Labelled():
            return f"{_formula(node.inner, exact=exact)}[{node.label}]"
        case Call():
            exact = exact or node.name in ROUNDING
            return f"{node.name}({', '.join(_formula(one, exact=exact) for one in node.arguments)})"
        case Group() if not node.pools:
            members = ", ".join(map(_formula, node.members))
            return f"{{{members}}}{''.join(map(_modifier, node.modifiers))}"
        case Group() | Several():
            raise _Unwritable
        case _:
            assert_never(node)


def _pool(pool: Pool) -> str:
    if pool.sides in ("66", "666"):
        digits = "(1d6 * 10 + 1d6)" if pool.sides == "66" else "(1d6 * 100 + 1d6 * 10 + 1d6)"
        return " + ".join([digits] * (pool.how_many if isinstance(pool.how_many, int) else 1))
    if isinstance(pool.sides, str) and pool.sides != "F":
        raise _Unwritable
    modifiers = pool.modifiers
    if [one.name for one in modifiers] == ["!!"]:
        modifiers = (modifiers[0]._replace(name="!"),)  # only a keep or a count tells them apart
    sides = pool.sides if isinstance(pool.sides, str) else _formula(pool.sides)
    return f"{_formula(pool.how_many)}d{sides}{''.join(map(_modifier, modifiers))}"


def _modifier(modifier: Modifier) -> str:
    name, comparison, number, _ = modifier
    written = "" if number is None else str(number)
    if name in SORTS:
        return ""
    if name in KEEPS or name in CLAMPS:
        return name + written
    if comparison == "!=" and name == "r":
        return f"min{number}max{number}"  # Foundry has no !=, but the die ends the same
    if comparison == "!=" or name not in _NAMES:
        raise _Unwritable
    return _NAMES[name] + (written and comparison + written)
