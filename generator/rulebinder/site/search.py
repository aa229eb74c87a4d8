"""A game's search files: its names, which answer first, and a prebuilt index of its text."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..core.model import CHAPTERS, TABLES, TOOLS, Entry, Game
from ..core.names import slugify
from ..exchange.export import dumps
from .facts import field_words, plain_text, row_words

_KEPT_FOR_SNIPPETS = 4000
_HEADING = re.compile(r"^ {0,3}#{1,6} .*$|^.+\n(?:=+|-{2,}) *$", re.M)
# Among equal matches: entries, then tools and tables, then prose, then lists and glossary terms.
_RANKS = {TOOLS: 1, TABLES: 2, CHAPTERS: 3}
_SECTION, _LIST, _TERM = 4, 5, 6


class _Document(NamedTuple):
    name: str
    address: str  # from the game's
    where: str
    rank: int
    aliases: tuple[str, ...]
    text: str


def search_files(game: Game) -> dict[str, bytes]:
    documents = [
        _Document(kind.name, f"{kind.id}/", "", _LIST, (), plain_text(kind.text))
        for kind in game.kinds.values()
    ]
    documents += [one for entry in game.all_entries() for one in _documents(entry, game)]
    texts = [document.text[:_KEPT_FOR_SNIPPETS] for document in documents]
    return {
        f"{game.id}/names.json": dumps([document[:5] for document in documents]),
        f"{game.id}/search.json": dumps({"texts": texts, "index": _index(documents)}),
    }


def _documents(entry: Entry, game: Game) -> Iterator[_Document]:
    kind = game.kinds[entry.kind]
    address = f"{entry.kind}/{entry.id}/"
    where = " · ".join([kind.name, *entry.rule_sets])
    text = entry.text
    if entry.chapter:
        headings = [heading for heading in entry.chapter.headings if heading.level]
        text, *sections = _HEADING.split(text)
        if len(sections) != len(headings):
            text, sections = entry.text, [""] * len(headings)
        for heading, section in zip(headings, sections, strict=True):
            place = f"{address}#{heading.anchor}"
            yield _Document(heading.title, place, entry.name, _SECTION, (), plain_text(section))
    parts = [entry.summary, plain_text(text), *field_words(entry, game), *row_words(entry)]
    rank = _TERM if kind.glossary else _RANKS.get(entry.kind, 0)
    yield _Document(
        entry.name, address, where, rank, entry.aliases, " · ".join(filter(None, parts))
    )


def _index(documents: list[_Document]) -> dict[str, Any]:
    """What MiniSearch 7's `toJSON` gives, written here so that an author needs no Node."""
    postings: dict[str, dict[int, dict[int, int]]] = defaultdict(lambda: defaultdict(dict))
    lengths = []
    for number, document in enumerate(documents):
        fields = (" ".join([document.name, *document.aliases]), document.text)
        counts = [Counter(_terms(text)) for text in fields]
        lengths.append([len(terms) for terms in counts])
        for field, terms in enumerate(counts):
            for term, count in terms.items():
                postings[term][field][number] = count
    return {
        "documentCount": len(documents),
        "nextId": len(documents),
        "documentIds": {number: number for number in range(len(documents))},
        "fieldIds": {"name": 0, "text": 1},
        "fieldLength": dict(enumerate(lengths)),
        "averageFieldLength": [sum(field) / len(field) for field in zip(*lengths, strict=True)],
        "storedFields": {},
        "dirtCount": 0,
        "index": list(postings.items()),
        "serializationVersion": 2,
    }


def _terms(text: str) -> Iterator[str]:
    for word in text.split():
        yield from filter(None, slugify(word).split("-"))
