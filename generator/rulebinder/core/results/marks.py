"""What a result rests on besides the book, which goes with it wherever it is copied."""

from __future__ import annotations

from collections.abc import Iterable

from ..base.values import Ref
from ..reading.reader import Reader
from ..wire import Mark, MarkType

_OF_A_RULE: tuple[MarkType, ...] = ("erratum", "ruling")


def marks_of(reader: Reader, rules: Iterable[Ref]) -> tuple[Mark, ...]:
    marks: list[tuple[MarkType, str, str]] = []
    marks += [("stand_in", ref.name, ref.url) for ref in reader.stand_ins]
    marks += [("gap", gap.label, "") for gap, _ in reader.answered.values()]
    for entry in filter(None, map(reader.catalog.follow, rules)):
        sorts = [sort for mark in entry.marks for sort in _OF_A_RULE if sort == mark.type]
        marks += [(sort, entry.name, entry.url) for sort in sorts]
        marks += [("overlay", f"{entry.name} ({name})", entry.url) for name in entry.overlays]
    return tuple(Mark(type=sort, text=text, url=url) for sort, text, url in dict.fromkeys(marks))
