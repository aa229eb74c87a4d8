"""A value that is worked out several times over, into a list."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from ..base.errors import ToolError
from ..base.model import Repeat, ToolValue
from ..base.units import singular
from ..data.display import show
from ..data.parted import Earlier, Parted
from ..data.records import Record
from ..data.text import plain
from ..formulas import parse_formula
from ..formulas.functions import same
from .sums import summed_items
from .telling import repeats
from .use import ToolUse

# Makes one item, from its declaration, the names that it reads, and what it must differ from.
MakeItem: TypeAlias = Callable[[ToolValue, Mapping[str, object], Sequence[object]], object]
_MOST_TRIES = 100


def count_of(declared: ToolValue, rule: Repeat) -> ToolValue:
    """How many there are, as a value of its own."""
    name = f"{declared.name}_count"
    return ToolValue(name, declared.label, "formula", rule.times, group=declared.group)


def repeated(
    use: ToolUse, declared: ToolValue, known: Mapping[str, object], count: object, make: MakeItem
) -> list[object] | None:
    """`count` is a number, or a list or a map to go through."""
    rule = declared.repeat
    if count is None or rule is None:
        return None
    if isinstance(count, (list, Mapping)) or (isinstance(count, Record) and not count.entry):
        is_listed, subjects = True, list(count)
    else:
        is_listed, subjects = False, [None] * repeats(count)
    if rule.summed is not None:
        one = declared._replace(repeat=None)
        key = (use.entry.id, one, repr([known.get(name) for name in rule.given]))
        if items := summed_items(
            use, key, rule.summed, len(subjects), lambda: make(one, known, ())
        ):
            return items
    names = [f"{declared.name}_{n}" for n in range(1, repeats(len(subjects)) + 1)]
    items = []
    for number, (name, subject) in enumerate(zip(names, subjects, strict=True), 1):
        use.roller.work.spend()
        scope = {**known, "number": number, "earlier": Earlier(items)}
        scope |= {"item": subject} if is_listed else {}
        label = plain(show(subject)) if is_listed else f"{_one_of(declared.label)} {number}"
        # What the player has kept further on is spoken for too.
        others = (
            [*items, *filter(None, map(use.fields.wanted, names[number:]))]
            if rule.different
            else []
        )
        item = make(declared._replace(name=name, label=label, repeat=None), scope, others)
        if item is None:
            continue
        items.append(item)
        scope |= {**(item if isinstance(item, Parted) else {}), "it": item}
        if rule.until and parse_formula(rule.until).evaluate(scope, use.functions(label)):
            break
    return items


def unlike(others: Sequence[object], label: str, make: Callable[[], object]) -> object:
    """For what has no list of options to strike from."""
    for _ in range(_MOST_TRIES):
        value = make()
        if not any(same(show(value), show(other)) for other in others):
            return value
    raise ToolError(f"{label}: {_MOST_TRIES} tries gave nothing different. Ask for fewer.")


def _one_of(label: str) -> str:
    return label[:1] + singular(label[:1].lower() + label[1:])[1:]
