"""A roll, put into words and into the parts that a page draws."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias, assert_never

from .. import wire
from .syntax import (
    Bracket,
    Call,
    Expression,
    Group,
    Labelled,
    Node,
    Operation,
    Pool,
    Several,
    Spelt,
)

DROPPED, REROLLED, EXPLODED, COUNTED, FAILED = 1, 2, 4, 8, 16
GONE = DROPPED | REROLLED
_MARKS: dict[int, Literal["dropped", "rerolled", "exploded", "counted", "failed"]] = {
    DROPPED: "dropped",
    REROLLED: "rerolled",
    EXPLODED: "exploded",
    COUNTED: "counted",
    FAILED: "failed",
}
# A pool, its faces, each face's marks (None if it has no modifiers) and its total.
RolledPool: TypeAlias = tuple[Pool, list[int], list[int] | None, int]
# By a group's identity: each member's place as written, and its marks, in the order to show them.
RolledGroups: TypeAlias = Mapping[int, list[tuple[int, int]]]


class Adjusted(int):
    """A die's value, where that isn't the face that was thrown: 14 from `6+6+2`."""

    thrown: str

    def __new__(cls, value: int, thrown: str) -> Adjusted:
        adjusted = super().__new__(cls, value)
        adjusted.thrown = thrown
        return adjusted


def thrown_for(face: int) -> str:
    return face.thrown if isinstance(face, Adjusted) else str(face)


class _Label(NamedTuple):
    words: str


@lru_cache(maxsize=256)  # a character rolls the same few dice dozens of times
def notation(expression: Expression) -> str:
    """The expression in one spelling, whatever way it was typed."""
    written = _written(expression.root)
    if test := expression.test:
        written += f" {test.comparison} {test.target}"
    return f"{written} # {expression.comment}" if expression.comment else written


def _written(root: Node) -> str:
    if isinstance(root, Several):
        runs = [(len([*same]), one) for one, same in groupby(map(notation, root.rolls))]
        return "; ".join(one if times == 1 else f"{times}#{one}" for times, one in runs)
    return "".join(
        one.notation if isinstance(one, Pool) else one if isinstance(one, str) else f"[{one.words}]"
        for one in _pieces(root, {})
    )


def parts(root: Node, rolled: list[RolledPool], groups: RolledGroups) -> list[str | wire.Pool]:
    """The expression from left to right: text, and each pool with its dice."""
    by_pool = {id(pool): (faces, marks, total) for pool, faces, marks, total in rolled}

    def described(pool: Pool) -> wire.Pool:
        faces, marks, total = by_pool[id(pool)]
        dice = list(map(_die, faces, marks or [0] * len(faces)))
        inner = [
            part
            for node in (pool.how_many, pool.sides)
            if not isinstance(node, (int, str))
            for part in parts(node, rolled, groups)
            if not isinstance(part, str)
        ]
        return {"notation": pool.notation, "dice": dice, "total": int(total), "inner": inner}

    return [
        described(one)
        if isinstance(one, Pool)
        else one
        if isinstance(one, str)
        else f" {one.words}"
        for one in _pieces(root, groups)
    ]


def sentence(described: list[str | wire.Pool]) -> str:
    """`2d20kh1 [18, 9 dropped] + 5`"""
    return "".join(part if isinstance(part, str) else _pool_words(part) for part in described)


def _die(face: int, marks: int) -> wire.Die:
    die: wire.Die = {"face": int(face)}
    if isinstance(face, Adjusted):
        die["thrown"] = face.thrown
    for bit, name in _MARKS.items() if marks else ():
        if marks & bit:
            die[name] = True
    return die


def _die_words(die: wire.Die) -> str:
    if len(die) == 1:
        return str(die["face"])
    thrown = [f"from {die['thrown']}"] if "thrown" in die else []
    return " ".join([str(die["face"]), *thrown, *(name for name in _MARKS.values() if name in die)])


def _pool_words(pool: wire.Pool) -> str:
    first = "".join(f"{_pool_words(inner)}, then " for inner in pool["inner"])
    return f"{pool['notation']} [{first}{', '.join(map(_die_words, pool['dice']))}]"


def _pieces(node: Node, groups: RolledGroups) -> Iterator[str | Pool | _Label]:
    match node:
        case int():
            yield node.spelling if isinstance(node, Spelt) else str(node)
        case Pool():
            yield node
        case Operation():
            yield from _pieces(node.first, groups)
            for operator, operand, _ in node.rest:
                if not isinstance(operand, Spelt) or operand.spelling:
                    yield f" {operator.replace('*', '×')} "
                    yield from _pieces(operand, groups)
        case Bracket():
            yield "(" if node.written else "-"
            yield from _pieces(node.inner, groups)
            if node.written:
                yield ")"
        case Labelled():
            yield from _pieces(node.inner, groups)
            yield _Label(node.label)
        case Call():
            for place, argument in enumerate(node.arguments):
                yield ", " if place else f"{node.name}("
                yield from _pieces(argument, groups)
            yield ")"
        case Group():
            shown = groups.get(id(node)) or [(place, 0) for place in range(len(node.members))]
            for turn, (place, marks) in enumerate(shown):
                yield ", " if turn else "{"
                yield from _pieces(node.members[place], groups)
                yield from (f" {name}" for bit, name in _MARKS.items() if marks & bit)
            yield f"}}{node.suffix}"
        case Several():
            pass  # each of its rolls has parts of its own
        case _:
            assert_never(node)
