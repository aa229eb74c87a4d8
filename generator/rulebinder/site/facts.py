"""What pages say about an entry that the entry doesn't hold: its links, gaps and summary."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from ..core.base.model import Entry, Field, Game
from ..core.base.names import label_of
from ..core.base.values import Gap, Ref
from ..core.data.display import show
from ..core.data.text import GAP, LINK, plain

_MARKUP = re.compile(
    r"!\[\[[^\[\]\n]*\]\]|^ *(#+ |[-*+>] |[0-9]+\. )|^[ |:-]+$|\{#[\w-]+\}|`", re.M
)
_SUMMARY_LENGTH = 200


def leaves(entry: Entry) -> Iterator[Any]:
    """Every text and value in the entry."""
    pending: list[Any] = [entry.text, entry.fields, *(mark.text for mark in entry.marks)]
    if entry.table:
        pending += [part for row in entry.table.rows for part in (row.key, row.cells)]
    if entry.tool:
        pending += [entry.tool.uses, entry.tool.numbers]
    for value in pending:
        if isinstance(value, dict):
            pending += [*value, *value.values()]
        elif isinstance(value, tuple):
            pending += value
        else:
            yield value


def links_from(entry: Entry) -> set[str]:
    targets = {target for target in entry.addresses.values() if not target.startswith("file:")}
    for value in leaves(entry):
        if isinstance(value, Ref):
            targets.add(value.target)
        elif isinstance(value, str) and "[[" in value:
            targets.update(link[2] for link in LINK.finditer(value, value.index("[[")))
    return {target.partition("#")[0] for target in targets} - {entry.target}


def gaps_in(entry: Entry) -> list[str]:
    """A label for each value that is a gap, and an empty one for each text with a gap in it."""
    return [
        value.label.removeprefix(entry.name).lstrip(":, ") if isinstance(value, Gap) else ""
        for value in leaves(entry)
        if isinstance(value, Gap) or (isinstance(value, str) and GAP in value)
    ]


@lru_cache(maxsize=1 << 14)  # a page, its list and search each ask
def plain_text(markdown: str) -> str:
    return " ".join(plain(_MARKUP.sub(" ", markdown)).replace("|", " ").split())


def field_words(entry: Entry, game: Game) -> list[str]:
    return [
        f"{field.label}: {plain_text(show(entry.fields[field.name], field.unit))}"
        for field in game.kinds[entry.kind].fields
        if field.name in entry.fields and not field.effects
    ]


def stat_groups(entry: Entry, game: Game) -> dict[str, list[tuple[Field, bool]]]:
    """By group, the fields of its stat block, each with whether it is short. Those come first."""
    groups: dict[str, list[tuple[Field, bool]]] = {}
    for field in game.kinds[entry.kind].fields:
        if field.name in entry.fields and not field.effects:
            groups.setdefault(field.group, []).append((field, is_short(entry.fields[field.name])))
    return {name: sorted(fields, key=lambda one: not one[1]) for name, fields in groups.items()}


def is_short(value: Any) -> bool:
    """Whether the value fits a tile of a stat block."""
    if isinstance(value, dict):
        return False
    shown = value.label if isinstance(value, Ref) else show(value)
    return len(shown) <= 16 or ("[[" in shown and len(LINK.sub(r"\3", shown)) <= 16)


def row_words(entry: Entry) -> list[str]:
    return [
        plain(" ".join([row.key, *(show(cell) for cell in row.cells.values())])).strip()
        for row in (entry.table.rows if entry.table else ())
    ]


def summary_of(entry: Entry, game: Game) -> str:
    """The author's, or else the start of the text, the fields or the rows."""
    if entry.summary:
        return entry.summary
    words = plain_text(entry.text[: 10 * _SUMMARY_LENGTH])
    if len(words) < _SUMMARY_LENGTH // 2:
        words = " ".join([words, "; ".join(field_words(entry, game) or row_words(entry)[:20])])
    return shortened(words.strip()) or f"{entry.name}, in {game.name}."


def parts_of(chapters: list[Entry]) -> dict[str, list[Entry]]:
    """Chapters under their `part`, or else under their folder's name."""
    parts: dict[str, list[Entry]] = {}
    folders = {chapter.id.partition("/")[0] for chapter in chapters if "/" in chapter.id}
    for chapter in chapters:
        folder = chapter.id.partition("/")[0]
        part = chapter.chapter.part if chapter.chapter else ""
        parts.setdefault(part or (label_of(folder) if folder in folders else ""), []).append(
            chapter
        )
    return parts


def shortened(words: str, length: int = _SUMMARY_LENGTH) -> str:
    return words if len(words) <= length else words[:length].rsplit(" ", 1)[0].rstrip(",;:") + "…"
