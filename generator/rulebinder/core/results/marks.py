"""What a result rests on besides the book, which goes with it wherever it is copied."""

from __future__ import annotations

from collections.abc import Iterable

from ..base.values import Ref
from ..reading.reader import Reader


def marks_of(reader: Reader, rules: Iterable[Ref]) -> list[dict[str, str]]:
    """Each has a `type`, and the `text` and `url` of a link to where it is explained."""
    marks = [("stand_in", ref.name, ref.url) for ref in reader.stand_ins]
    marks += [("gap", gap.label, "") for gap, _ in reader.answered.values()]
    for entry in filter(None, map(reader.catalog.follow, rules)):
        sorts = [mark.type for mark in entry.marks if mark.type in ("erratum", "ruling")]
        marks += [(sort, entry.name, entry.url) for sort in sorts]
        marks += [("overlay", f"{entry.name} ({name})", entry.url) for name in entry.overlays]
    return [{"type": sort, "text": text, "url": url} for sort, text, url in dict.fromkeys(marks)]
