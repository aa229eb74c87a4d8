"""What each modifier does to dice that have been thrown."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from typing import TypeAlias

from .syntax import CLAMPS, COUNTS, KEEPS, SORTS, UNIQUES, Faces, Modifier
from .wording import COUNTED, DROPPED, EXPLODED, FAILED, GONE, REROLLED, Adjusted, thrown_for

# Each die's value, and its marks.
Dice: TypeAlias = tuple[list[int], list[int]]


def drop(modifier: Modifier, values: Sequence[int], marks: list[int]) -> None:
    kept = [index for index, mark in enumerate(marks) if not mark & GONE]
    kept.sort(key=values.__getitem__, reverse=True)
    start, stop = modifier.window(len(kept))
    for index in kept[:start] + kept[stop:]:
        marks[index] |= DROPPED


def judge(modifier: Modifier, values: Sequence[int], marks: list[int]) -> None:
    """Keep, drop or count. A die that is a success is never a failure too."""
    if modifier.name in KEEPS:
        drop(modifier, values, marks)
    elif modifier.name in COUNTS:
        matching = modifier.matching()
        for index, value in enumerate(values):
            if not marks[index] & (GONE | COUNTED) and value in matching:
                marks[index] |= COUNTED if modifier.name == "count" else FAILED


def total_of(modifiers: Sequence[Modifier], values: Sequence[int], marks: list[int]) -> int:
    if modifiers and modifiers[-1].name in COUNTS:
        return sum([bool(mark & COUNTED) - bool(mark & FAILED) for mark in marks])
    return sum([values[index] for index, mark in enumerate(marks) if not mark & GONE])


def sorted_places(modifier: Modifier, values: Sequence[int]) -> list[int]:
    return sorted(range(len(values)), key=values.__getitem__, reverse=modifier.name == "sd")


def modified(modifier: Modifier, dice: Dice, faces: Faces, throw: Callable[[], int]) -> Dice:
    name, (values, marks) = modifier.name, dice
    if name in COUNTS:
        judge(modifier, values, marks)
        return dice
    if name in SORTS:
        places = sorted_places(modifier, values)
        return [values[place] for place in places], [marks[place] for place in places]
    matching = modifier.matching(faces)
    after: Dice = ([], [])
    add_value, add_mark = after[0].append, after[1].append
    seen = set()
    for value, mark in zip(values, marks, strict=True):
        if mark & GONE or value not in matching:
            pass
        elif name in CLAMPS:
            value = Adjusted(modifier.number or 0, thrown_for(value))
        elif name in ("!!", "!!p"):
            value, mark = _compounded(name, value, matching, throw), mark | EXPLODED
        elif name in ("!", "!p"):
            face = value
            while face in matching:
                add_value(value)
                add_mark(mark | EXPLODED)
                face, mark = throw(), 0
                value = face if name == "!" else _penetrating(face)
        else:
            while value in matching and (name not in UNIQUES or value in seen):
                add_value(value)
                add_mark(mark | REROLLED)
                value, mark = throw(), 0
                if name in ("ro", "uo"):
                    break
            seen.add(value)
        add_value(value)
        add_mark(mark)
    return after


def _penetrating(face: int) -> int:
    return Adjusted(face - 1, f"{face}-1")


def _compounded(name: str, face: int, matching: Container[int], throw: Callable[[], int]) -> int:
    chain = [face]
    while face in matching:
        face = throw()
        chain.append(face if name == "!!" else _penetrating(face))
    return Adjusted(sum(chain), "+".join(map(thrown_for, chain)))
