"""Rolling a tree of dice."""

from __future__ import annotations

from collections.abc import Iterable
from types import MappingProxyType
from typing import assert_never

from .. import wire
from ..base import limits
from ..base.errors import LimitError
from ..base.values import Number
from . import wording
from .arithmetic import ROUNDING, apply, apply_exactly, call
from .modifiers import Dice, drop, judge, modified, sorted_places, total_of
from .sources import DiceSource, SeededDice, ThrownDice, fresh_dice
from .syntax import (
    KEEPS,
    SORTS,
    Bracket,
    Call,
    Expression,
    Group,
    Labelled,
    Modifier,
    Node,
    Operation,
    Pool,
    Several,
    check_pool,
    faces_of,
)
from .wording import COUNTED, DROPPED, FAILED, GONE, RolledGroups, RolledPool
from .written import parse_written


class Roll:
    """A finished roll: its `total`, and every die that went into it."""

    # Few rolls set these, and a roll is quicker for not doing so.
    rolls: tuple[Roll, ...] = ()  # each of several that were made at once
    _groups: RolledGroups = MappingProxyType({})
    _is_rounded = False

    def __init__(self, expression: Expression, source: DiceSource) -> None:
        self.expression = expression
        self.pools: list[RolledPool] = []
        self._source = source
        self._dice_left = limits.DICE_PER_ROLL
        if expression.simple:
            # Most rolls are one plain pool and a number, which need no walk of the tree.
            pool, count, sides, plus = expression.simple
            faces = source.dice(count, sides)
            total = sum(faces)
            self.pools, self.total = [(pool, faces, None, total)], total + plus
            self._dice_left -= count
        else:
            root = expression.root
            self.total = self._pool(root) if type(root) is Pool else self._value(root)

    @property
    def notation(self) -> str:
        """What was rolled, in standard notation, however it was typed."""
        return wording.notation(self.expression)

    @property
    def success(self) -> bool | None:
        """Whether the total passed its test, as in `3d6<=12`. None if there was no test."""
        test = self.expression.test
        return test.passes(self.total) if test else None

    @property
    def faces(self) -> list[int]:
        """The faces that were kept."""
        return [
            int(face)
            for _, faces, marks, _ in self.pools
            for index, face in enumerate(faces)
            if not (marks and marks[index] & GONE)
        ]

    @property
    def count(self) -> int:
        """How many dice were thrown."""
        return limits.DICE_PER_ROLL - self._dice_left

    def to_json(self) -> wire.Roll:
        """The roll as `rulebinder roll --json` prints it."""
        parts = wording.parts(self.expression.root, self.pools, self._groups)
        described: wire.Roll = {
            "total": self.total,
            "notation": self.notation,
            "text": self._words(parts),
            "parts": parts,
        }
        if self.expression.test:
            described["success"] = bool(self.success)
            described["test"] = str(self.expression.test)
        if self.expression.counts:
            described["counted"] = True
        if self._is_rounded:
            described["rounded"] = True
        if self.expression.comment:
            described["label"] = self.expression.comment
        if self.rolls:
            described["rolls"] = [one.to_json() for one in self.rolls]
        return described

    def __str__(self) -> str:
        return self._words(wording.parts(self.expression.root, self.pools, self._groups))

    def __repr__(self) -> str:
        return f"<Roll {self}>"

    def _words(self, parts: list[str | wire.Pool]) -> str:
        label = f"{self.expression.comment}: " if self.expression.comment else ""
        if self.rolls:
            return label + "; ".join(map(str, self.rolls))
        words = f"{label}{wording.sentence(parts)} = {self.total}"
        words += " (rounded down)" * self._is_rounded
        if test := self.expression.test:
            return f"{words}: {'success' if self.success else 'failure'} (needs {test})"
        marks = [mark for _, _, marks, _ in self.pools for mark in marks or ()]
        marks += [mark for members in self._groups.values() for _, mark in members]
        is_silent = self.expression.counts and not any(mark & (COUNTED | FAILED) for mark in marks)
        return f"{words} (no die counted)" if is_silent else words

    def _value(self, node: Node) -> int:
        if isinstance(node, Operation):
            first = node.first
            total = self._pool(first) if type(first) is Pool else self._value(first)
            for operator, operand, position in node.rest:
                if operator == "+" and type(operand) is int:
                    total += operand
                else:
                    left, right = total, self._value(operand)
                    total = apply(self.expression.source, operator, left, right, position)
                    if operator == "/" and total * right != left:
                        self._is_rounded = True
            return total
        match node:
            case Pool():
                return self._pool(node)
            case int():
                return int(node)
            case Bracket():
                return node.sign * self._value(node.inner)
            case Labelled():
                return self._value(node.inner)
            case Call():
                value = self._exact if node.name in ROUNDING else self._value
                return int(call(node.name, list(map(value, node.arguments))))
            case Group():
                return self._mixed_pool(node) if node.pools else self._group(node)
            case Several():
                return self._several(node)
            case _:
                assert_never(node)

    def _exact(self, node: Node) -> Number:
        match node:
            case Operation():
                total = self._exact(node.first)
                for operator, operand, position in node.rest:
                    right = self._exact(operand)
                    total = apply_exactly(self.expression.source, operator, total, right, position)
                return total
            case Bracket():
                return node.sign * self._exact(node.inner)
            case Labelled():
                return self._exact(node.inner)
            case Call():
                return call(node.name, list(map(self._exact, node.arguments)))
            case _:
                return self._value(node)

    def _several(self, several: Several) -> int:
        for expression in several.rolls:
            one = Roll(expression, self._source)
            self._spend(one.count)
            self.rolls += (one,)
            self.pools += one.pools
        if several.are_tests:
            return sum(bool(one.success) for one in self.rolls)
        return sum(one.total for one in self.rolls)

    def _group(self, group: Group) -> int:
        totals, firsts = [], []
        for member in group.members:
            firsts.append(len(self.pools))
            totals.append(self._value(member))
        firsts.append(len(self.pools))
        marks, order = [0] * len(totals), list(range(len(totals)))
        for modifier in group.modifiers:
            judge(modifier, totals, marks)
            if modifier.name in SORTS:
                order = sorted_places(modifier, totals)
                for at, (pool, faces, own, total) in enumerate(self.pools[firsts[0] :], firsts[0]):
                    dice = modified(modifier, (faces, own or [0] * len(faces)), (), int)
                    self.pools[at] = (pool, *dice, total)
        result = total_of(group.modifiers, totals, marks)
        # A dropped roll shows it on its dice, if it has any.
        for place in (place for place, mark in enumerate(marks) if mark & DROPPED):
            for at in range(firsts[place], firsts[place + 1]):
                pool, faces, own, total = self.pools[at]
                dropped = [mark | DROPPED for mark in own or [0] * len(faces)]
                self.pools[at], marks[place] = (pool, faces, dropped, total), 0
        self._groups = {**self._groups, id(group): [(place, marks[place]) for place in order]}
        return result

    def _mixed_pool(self, group: Group) -> int:
        first = len(self.pools)
        self._value(group.members[0])
        values = [face for _, faces, _, _ in self.pools[first:] for face in faces]
        marks = [0] * len(values)
        for modifier in group.modifiers:
            judge(modifier, values, marks)
        left = iter(marks)
        for at, (pool, faces, _, _) in enumerate(self.pools[first:], first):
            own = [next(left) for _ in faces]
            self.pools[at] = (pool, faces, own, total_of(group.modifiers, faces, own))
        return total_of(group.modifiers, values, marks)

    def _pool(self, pool: Pool) -> int:
        count, sides, modifiers, _, _ = pool
        if not isinstance(count, int) or not isinstance(sides, (int, str)):
            count = self._value(count)
            sides = sides if isinstance(sides, str) else self._value(sides)
            check_pool(self.expression.source, pool, count, sides)
        if type(sides) is int and count <= self._dice_left:
            self._dice_left -= count  # as `_throw` does, without the call
            faces = self._source.dice(count, sides)
        else:
            faces = self._throw(count, sides)
        marks = None
        if modifiers:
            marks = [0] * count
            for modifier in modifiers:
                if modifier.name in KEEPS:
                    drop(modifier, faces, marks)
                else:
                    faces, marks = self._modified(modifier, (faces, marks), sides)
            total = total_of(modifiers, faces, marks)
        else:
            total = sum(faces)
        self.pools.append((pool, faces, marks, total))
        return total

    def _modified(self, modifier: Modifier, dice: Dice, sides: int | str) -> Dice:
        return modified(modifier, dice, faces_of(sides), lambda: self._throw(1, sides)[0])

    def _spend(self, count: int) -> None:
        self._dice_left -= count
        if self._dice_left < 0:
            raise LimitError(f"The limit is {limits.DICE_PER_ROLL:,} dice in one roll.")

    def _throw(self, count: int, sides: int | str) -> list[int]:
        self._spend(count)
        if isinstance(sides, int):
            return self._source.dice(count, sides)
        if sides == "F":
            return [self._source.fudge() for _ in range(count)]
        if sides[0] == "{":
            return [self._source.one_of(faces_of(sides)) for _ in range(count)]
        return [self._source.digits(len(sides)) for _ in range(count)]


def roll(
    notation: str,
    source: DiceSource | None = None,
    *,
    seed: int | str | None = None,
    dice: Iterable[int] | None = None,
) -> Roll:
    """Roll dice afresh, from a `seed`, from the `dice` thrown on a table, or from a `source`.

    Raises `DiceError` for bad notation, and `LimitError` past 10,000 dice or 1,000,000 sides.
    """
    if dice is None:
        source = source or (fresh_dice() if seed is None else SeededDice(seed))
        return Roll(parse_written(notation), source)
    thrown = ThrownDice(dice)
    result = Roll(parse_written(notation), thrown)
    thrown.finish()
    return result
