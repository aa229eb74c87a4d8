"""A roll, put into words and into the parts that a page draws."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, TypeAlias

from .. import wire
from .syntax import Expression, Node, Operation, Pool

DROPPED, REROLLED, EXPLODED, COUNTED = 1, 2, 4, 8
GONE = DROPPED | REROLLED
_MARKS: dict[int, Literal["dropped", "rerolled", "exploded", "counted"]] = {
    DROPPED: "dropped",
    REROLLED: "rerolled",
    EXPLODED: "exploded",
    COUNTED: "counted",
}
# A pool, its faces, each face's marks (None if it has no modifiers) and its total.
RolledPool: TypeAlias = tuple[Pool, list[int], list[int] | None, int]


def notation(expression: Expression) -> str:
    """The expression in one spelling, whatever way it was typed."""
    pieces = _pieces(expression.root)
    rolled = "".join(piece if isinstance(piece, str) else piece.notation for piece in pieces)
    test = expression.test
    return f"{rolled} {test.comparison} {test.target}" if test else rolled


def parts(root: Node, rolled: list[RolledPool]) -> list[str | wire.Pool]:
    """The expression from left to right: text, and each pool with its dice."""
    by_pool = {id(pool): (faces, marks, total) for pool, faces, marks, total in rolled}

    def described(pool: Pool) -> wire.Pool:
        faces, marks, total = by_pool[id(pool)]
        dice = list(map(_die, faces, marks or [0] * len(faces)))
        inner = [
            part
            for node in (pool.how_many, pool.sides)
            if not isinstance(node, int | str)
            for part in parts(node, rolled)
            if not isinstance(part, str)
        ]
        return {"notation": pool.notation, "dice": dice, "total": total, "inner": inner}

    return [piece if isinstance(piece, str) else described(piece) for piece in _pieces(root)]


def sentence(root: Node, rolled: list[RolledPool]) -> str:
    """`2d20kh1 [18, 9 dropped] + 5`"""
    return "".join(
        part if isinstance(part, str) else _pool_words(part) for part in parts(root, rolled)
    )


def _die(face: int, marks: int) -> wire.Die:
    die: wire.Die = {"face": face}
    for bit, name in _MARKS.items():
        if marks & bit:
            die[name] = True
    return die


def _pool_words(pool: wire.Pool) -> str:
    dice = ", ".join(" ".join([str(die["face"]), *list(die)[1:]]) for die in pool["dice"])
    first = "".join(f"{_pool_words(inner)}, then " for inner in pool["inner"])
    return f"{pool['notation']} [{first}{dice}]"


def _pieces(node: Node) -> Iterator[str | Pool]:
    if isinstance(node, int):
        yield str(node)
    elif isinstance(node, Pool):
        yield node
    elif isinstance(node, Operation):
        yield from _pieces(node.first)
        for operator, operand, _ in node.rest:
            yield f" {operator.replace('*', '×')} "
            yield from _pieces(operand)
    else:
        yield "(" if node.written else "-"
        yield from _pieces(node.inner)
        if node.written:
            yield ")"
