"""What search can find in a game: each list, each entry, and each section of a chapter."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ...core.base.model import CHAPTERS, TABLES, TOOLS, Entry, Game
from ...core.base.names import label_of
from ...core.data.text import LINK
from ...loader.hints import Hints
from ...loader.markdown import MARKDOWN
from ..facts import field_words, links_from, plain_text, row_words

# Among equal names: entries, then tools and tables, then prose, then lists and glossary terms.
_RANKS = {TOOLS: 1, TABLES: 2, CHAPTERS: 3}
_SECTION, _LIST, _TERM = 4, 5, 6
# How likely each sort is to answer a question that doesn't name it.
_WEIGHTS = {CHAPTERS: 1.0, TOOLS: 0.7, TABLES: 0.7}
_LIST_WEIGHT = 0.6
_ENTRY_WEIGHT = 0.7
_ROLLED_WEIGHT = 0.5  # a table of prompts has words on every subject, and rules on none
_SENTENCE_END = re.compile(r"[.!?]\s|[。！？]|\n\n")


class Document(NamedTuple):
    name: str
    address: str  # from the game's
    where: str  # its kind or its chapter
    rank: int
    aliases: tuple[str, ...] = ()
    rule_sets: tuple[str, ...] = ()
    weight: float = 1
    questions: tuple[str, ...] = ()
    opening: str = ""  # its first sentence, which mostly says when a rule applies
    text: str = ""
    aside: str = ""  # what it embeds, asks for or remarks on, which counts for less than its text


def documents_of(game: Game, hints: Hints) -> list[Document]:
    entries = {entry.target: entry for entry in game.all_entries()}
    linked = Counter(target for entry in entries.values() for target in links_from(entry))
    documents = [
        Document(
            kind.name, f"{kind.id}/", "", _LIST, weight=_LIST_WEIGHT, text=plain_text(kind.text)
        )
        for kind in game.kinds.values()
    ]
    for entry in entries.values():
        weight = _weight(entry, game, linked[entry.target])
        documents += _parts(entry, game, entries, weight)
    questions = dict(_by_address(hints, {document.address for document in documents}))
    return [one._replace(questions=questions.get(one.address, ())) for one in documents]


def _by_address(hints: Hints, known: set[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """A chapter's title has an anchor but no section, so its questions are the chapter's."""
    found: dict[str, tuple[str, ...]] = {}
    for target, questions in hints.questions.items():
        page, mark, anchor = target.partition("/")[2].partition("#")
        address = f"{page}/{mark}{anchor}"
        address = address if address in known else f"{page}/"
        found[address] = found.get(address, ()) + questions
    return iter(found.items())


def _weight(entry: Entry, game: Game, links: int) -> float:
    """No kind says whether it holds rules or gear. But gear comes by the hundred, seldom linked."""
    if entry.table and entry.table.roll:
        return _ROLLED_WEIGHT
    if entry.kind in _WEIGHTS:
        return _WEIGHTS[entry.kind]
    many = _crowding(len(game.entries[entry.kind]))
    return max(0.35, min(0.9, _ENTRY_WEIGHT - 0.18 * many + 0.06 * math.log2(1 + links)))


def _crowding(alike: int) -> float:
    """0 for up to ten of a sort, 1 for a hundred, and 2 for a thousand."""
    return math.log10(max(10, alike)) - 1


def _parts(
    entry: Entry, game: Game, entries: dict[str, Entry], weight: float
) -> Iterator[Document]:
    kind = game.kinds[entry.kind]
    address = f"{entry.kind}/{entry.id}/"
    start, *sections = _sections(entry)
    yield Document(
        entry.name,
        address,
        kind.name,
        _TERM if kind.glossary else _RANKS.get(entry.kind, 0),
        entry.aliases,
        entry.rule_sets,
        weight,
        opening=_opening(start),
        text=_words(entry._replace(text=start), game),
        aside=" ".join([*_asides(entry), *_embedded(start, game, entries)]),
    )
    headings = [one for one in entry.chapter.headings if one.level] if entry.chapter else []
    at_level = Counter(heading.level for heading in headings)
    for heading, section in zip(headings, sections, strict=False):
        yield Document(
            heading.title,
            f"{address}#{heading.anchor}",
            entry.name,
            _SECTION,
            rule_sets=entry.rule_sets,
            # Headings by the dozen are a list, such as a bestiary.
            weight=weight / (1 + 0.5 * _crowding(at_level[heading.level])),
            opening=_opening(section),
            text=plain_text(section),
            aside=" ".join(_embedded(section, game, entries)),
        )


def _sections(entry: Entry) -> list[str]:
    """A chapter's text before its first heading, and then under each."""
    tokens = MARKDOWN.parse(entry.text) if entry.chapter else []
    cuts = [at for token in tokens if token.type == "heading_open" for at in token.map or ()]
    lines, ends = entry.text.split("\n"), [0, *cuts, None]
    return ["\n".join(lines[start:end]) for start, end in zip(ends[::2], ends[1::2], strict=True)]


def _opening(text: str) -> str:
    return plain_text(_SENTENCE_END.split(text.strip(), maxsplit=1)[0])


def _words(entry: Entry, game: Game) -> str:
    columns = [entry.table.key, *(one.label for one in entry.table.columns)] if entry.table else []
    # "Ritual: no" is not about rituals.
    held = {name: value for name, value in entry.fields.items() if value is not False}
    parts = [entry.summary, plain_text(entry.text), *field_words(entry._replace(fields=held), game)]
    return " ".join([*parts, *columns, *row_words(entry)])


def _asides(entry: Entry) -> Iterator[str]:
    yield from (plain_text(mark.text) for mark in entry.marks)
    if entry.tool:
        for field in entry.tool.inputs:
            yield from (field.label, field.help, *(option.label for option in field.options))
        yield from (value.label for value in entry.tool.values if not value.hidden)
        yield from map(label_of, entry.tool.numbers)


def _embedded(text: str, game: Game, entries: dict[str, Entry]) -> Iterator[str]:
    for link in LINK.finditer(text) if "![[" in text else ():
        if link[1] and (entry := entries.get(link[2])):
            yield from (entry.name, *entry.aliases, _words(entry, game))
