"""The odds of one part of a rule (`Run.part`), counted by itself and then taken as a single fork.

Two rolls of a d100 make 10,000 ways, and rolling again on a tie makes endlessly many. But if only
each roll's success matters, the part is walked once, answers that are alike are merged, and one of
them stands for the rest. Answers that would be rolled again are dropped, which leaves the others in
the same proportions as rolling again does.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from math import lcm
from types import FunctionType
from typing import TypeVar, cast

from ..base.errors import ToolError
from ..dice.sources import DiceSource
from .roller import Roller
from .use import ToolUse
from .walking import CountedPart, Walker, walked

Answer = TypeVar("Answer")


def merged(
    use: ToolUse,
    part: Callable[[ToolUse], Answer],
    key: Hashable,
    by: Callable[[Answer], Hashable],
    until: Callable[[Answer], bool],
) -> tuple[Answer] | None:
    """The part's answer on the path being walked, or None if the part must be run as usual."""
    walker = use.roller.source
    if not isinstance(walker, Walker):
        return None
    # A lambda is made anew on each path, so one that captures nothing is known by its code.
    is_plain = isinstance(by, FunctionType) and not (by.__closure__ or by.__defaults__)
    key = (use.entry.id, key, by.__code__ if is_plain else by)
    parts = walker.counted.parts
    if key not in parts:
        parts[key] = _count(use, walker, part, by)
    counted, weights, fields = parts[key]
    answers = cast("list[Answer]", counted)
    # A merged part shows nothing, and a caller or a formula could read any field.
    if fields and (use.counted in fields or not use.counted or use.tool.values):
        return None
    weights = [weight * until(answer) for answer, weight in zip(answers, weights, strict=True)]
    if not any(weights):
        raise ToolError("This would be rolled again for ever.")
    return (use.roller.choose(answers, weights),)


def _count(
    use: ToolUse, outer: Walker, part: Callable[[ToolUse], Answer], by: Callable[[Answer], Hashable]
) -> CountedPart:
    answers: dict[Hashable, Answer] = {}
    fields: set[str] = set()

    def sort_of(source: DiceSource) -> tuple[Hashable, int]:
        roller = Roller(use.roller.reader, source, explains=False)
        roller.depth, work = use.roller.depth, roller.work.left
        aside = ToolUse(roller, use.entry, use.request, use.nested)
        answer = part(aside)
        answers.setdefault(by(answer), answer)
        fields.update(aside.fields.by_name, ["changes"] if aside.changes else [])
        return by(answer), work - roller.work.left

    walker = Walker(outer.counted)
    chances = walked(sort_of, walker)
    outer.depth = max(outer.depth, walker.depth)
    scale = lcm(*(chance.denominator for chance in chances.values()))
    return CountedPart(
        list(answers.values()), [int(chances[sort] * scale) for sort in answers], fields
    )
