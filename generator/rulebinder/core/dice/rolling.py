"""Rolling a tree of dice."""

from __future__ import annotations

from collections.abc import Iterable

from .. import wire
from ..base import limits
from ..base.errors import LimitError
from . import wording
from .sources import DiceSource, SeededDice, ThrownDice
from .syntax import (
    KEEPS,
    Expression,
    Modifier,
    Node,
    Operation,
    Pool,
    apply,
    check_pool,
    faces_of,
)
from .wording import COUNTED, DROPPED, EXPLODED, GONE, REROLLED, RolledPool
from .written import parse_written


class Roll:
    """A finished roll: its `total`, and every die that went into it."""

    __slots__ = ("_dice_left", "_source", "expression", "pools", "total")

    def __init__(self, expression: Expression, source: DiceSource) -> None:
        self.expression = expression
        self.pools: list[RolledPool] = []
        self._source = source
        self._dice_left = limits.DICE_PER_ROLL
        self.total = self._value(expression.root)

    @property
    def notation(self) -> str:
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
            face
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
        described: wire.Roll = {
            "total": self.total,
            "notation": self.notation,
            "text": str(self),
            "parts": wording.parts(self.expression.root, self.pools),
        }
        if self.expression.test:
            described["success"] = bool(self.success)
            described["test"] = str(self.expression.test)
        if any(pool.counts for pool in self.expression.pools):
            described["counted"] = True
        return described

    def __str__(self) -> str:
        words = f"{wording.sentence(self.expression.root, self.pools)} = {self.total}"
        if test := self.expression.test:
            return f"{words}: {'success' if self.success else 'failure'} (needs {test})"
        counts = [total for pool, _, _, total in self.pools if pool.counts]
        return f"{words} (no die counted)" if counts and not any(counts) else words

    def __repr__(self) -> str:
        return f"<Roll {self}>"

    def _value(self, node: Node) -> int:
        if isinstance(node, Operation):
            first = node.first
            # The usual "dice plus a number" takes no further call than it must.
            total = self._pool(first) if isinstance(first, Pool) else self._value(first)
            for operator, operand, position in node.rest:
                if operator == "+" and isinstance(operand, int):
                    total += operand
                else:
                    right = self._value(operand)
                    total = apply(self.expression.source, operator, total, right, position)
            return total
        if isinstance(node, Pool):
            return self._pool(node)
        return node if isinstance(node, int) else node.sign * self._value(node.inner)

    def _pool(self, pool: Pool) -> int:
        count, sides, modifiers, _, _ = pool
        if not isinstance(count, int) or not isinstance(sides, (int, str)):
            count = self._value(count)
            sides = sides if isinstance(sides, str) else self._value(sides)
            check_pool(self.expression.source, pool, count, sides)
        faces = self._throw(count, sides)
        marks = None
        if modifiers:
            marks = [0] * count
            for modifier in modifiers:
                if modifier.name in KEEPS:
                    _drop(modifier, faces, marks)
                else:
                    faces, marks = self._each_die(modifier, sides, faces, marks)
            if modifiers[-1].name == "count":
                total = sum(1 for mark in marks if mark & COUNTED)
            else:
                total = sum([faces[i] for i, mark in enumerate(marks) if not mark & GONE])
        else:
            total = sum(faces)
        self.pools.append((pool, faces, marks, total))
        return total

    def _throw(self, count: int, sides: int | str) -> list[int]:
        self._dice_left -= count
        if self._dice_left < 0:
            raise LimitError(f"The limit is {limits.DICE_PER_ROLL:,} dice in one roll.")
        if isinstance(sides, int):
            return self._source.dice(count, sides)
        if sides == "F":
            return [self._source.fudge() for _ in range(count)]
        return [self._source.digits(len(sides)) for _ in range(count)]

    def _each_die(
        self, modifier: Modifier, sides: int | str, old_faces: list[int], old_marks: list[int]
    ) -> tuple[list[int], list[int]]:
        matching = modifier.matching(faces_of(sides))
        faces, marks = [], []
        for face, mark in zip(old_faces, old_marks, strict=True):
            while not mark & GONE and face in matching:
                if modifier.name == "count":
                    mark |= COUNTED
                    break
                faces.append(face)
                marks.append(mark | (EXPLODED if modifier.name == "!" else REROLLED))
                face, mark = self._throw(1, sides)[0], 0
                if modifier.name == "ro":
                    break
            faces.append(face)
            marks.append(mark)
        return faces, marks


def _drop(modifier: Modifier, faces: list[int], marks: list[int]) -> None:
    kept = [index for index, mark in enumerate(marks) if not mark & GONE]
    kept.sort(key=faces.__getitem__, reverse=True)
    start, stop = modifier.window(len(kept))
    for index in kept[:start] + kept[stop:]:
        marks[index] |= DROPPED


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
        return Roll(parse_written(notation), source or SeededDice(seed))
    thrown = ThrownDice(dice)
    result = Roll(parse_written(notation), thrown)
    thrown.finish()
    return result
