"""A game's two search files: its names, which answer first, and the index of its words.

All that doesn't depend on the query is worked out here, so that the page only adds numbers up.
`site_templates/js/ranking/types.d.ts` describes both files.
"""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from ...core.base.model import Game
from ...exchange.export import dumps
from ...loader.hints import Hints
from .documents import Document, documents_of
from .language import Language

# BM25F. For each part of a document: what a word there counts for, and how far length dilutes it.
_PARTS = {
    "names": (3.0, 0.5),
    "where": (1.2, 0.0),
    "questions": (1.5, 0.4),
    "opening": (1.0, 0.6),
    "text": (1.0, 0.6),
    "aside": (0.4, 0.6),
}
_SATURATION = 1.4
_WEAK = 0.35
_BRACKETED = re.compile(r"\(.*?\)")
# By term, and then by the number of a document or a title: a strength, out of 100.
Postings = dict[str, dict[int, int]]
# Called often. It may raise, as a preview's does when a later save has come.
Pause = Callable[[], None]


def search_files(
    game: Game,
    hints: Hints,
    language_code: str,
    stems: dict[str, str] | None = None,
    pause: Pause = lambda: None,
) -> dict[str, bytes]:
    documents = documents_of(game, hints)
    language = Language(language_code, hints.thesaurus, stems)
    return {
        f"{game.id}/names.json": names_file(documents),
        f"{game.id}/search.json": index_file(documents, language, pause),
    }


def names_file(documents: list[Document]) -> bytes:
    return dumps([document[:6] for document in documents])


def index_file(documents: list[Document], language: Language, pause: Pause = lambda: None) -> bytes:
    return dumps(_index(documents, language, pause))


def _index(documents: list[Document], language: Language, pause: Pause) -> dict[str, Any]:
    texts = _text_postings(documents, language, pause)
    pause()
    forms = defaultdict(list)
    for word, stem in language.stem_of.items():
        forms[stem].append(word)
    # The thesaurus is for every game, and much of it leads to nothing in this one.
    related = {
        term: found
        for term, others in language.related.items()
        if (found := {other: strength for other, strength in others.items() if other in texts})
    }
    terms = sorted({*forms, *texts, *related})
    numbers = {term: number for number, term in enumerate(terms)}
    rarity = {
        term: _rarity(term, len(texts.get(term, ())), len(documents), language) for term in terms
    }
    titles = [
        (number, is_question, title)
        for number, document in enumerate(documents)
        for is_question, title in _titles(document)
    ]
    shares = _title_postings([title for *_, title in titles], language, rarity)
    pause()
    return {
        "terms": [
            [
                term,
                " ".join(forms.get(term, ())),
                round(100 * rarity[term]),
                _flat(texts.get(term, {})),
                _flat(shares.get(term, {})),
                _flat({numbers[t]: s for t, s in related.get(term, {}).items()}),
            ]
            for term in terms
        ],
        "titles": [2 * number + is_question for number, is_question, _ in titles],
        "weights": [round(100 * document.weight) for document in documents],
        "endings": language.endings(),
    }


def _text_postings(documents: list[Document], language: Language, pause: Pause) -> Postings:
    frequencies: list[dict[str, float]] = [defaultdict(float) for _ in documents]
    parts = [_parts(document) for document in documents]
    for part, (weight, dilution) in _PARTS.items():
        found = []
        for own in parts:
            pause()
            found.append(language.terms(own[part]))
        usual = sum(map(len, found)) / max(1, sum(map(bool, found)))
        for terms, frequency in zip(found, frequencies, strict=True):
            diluted = 1 - dilution + dilution * len(terms) / (usual or 1)
            for term, count in Counter(terms).items() if terms else ():
                frequency[term] += weight * count / diluted
    postings: Postings = defaultdict(dict)
    for number, frequency in enumerate(frequencies):
        for term, amount in frequency.items():
            postings[term][number] = 5 * math.ceil(19 * amount / (amount + _SATURATION))
    return postings


def _parts(document: Document) -> dict[str, str]:
    return {
        "names": " ".join([document.name, *document.aliases]),
        "where": document.where,
        "questions": " ".join(document.questions),
        "opening": document.opening,
        "text": document.text,
        "aside": document.aside,
    }


def _rarity(term: str, holders: int, documents: int, language: Language) -> float:
    """Up to 1 in a game of any size, so that several games' hits can be ranked together."""
    if term in language.asking:
        return 0
    stems = term.split()
    is_weak = all(
        stem in language.weak or stem in language.asking or stem.isdigit() for stem in stems
    )
    rarity = math.log(1 + documents / max(1, holders)) / math.log(1 + documents)
    return rarity * (_WEAK if is_weak else 1)


def _titles(document: Document) -> Iterator[tuple[bool, str]]:
    """What a query may match as a whole: a name, with or without its brackets, or a question."""
    names = (document.name, _BRACKETED.sub("", document.name).strip(), *document.aliases)
    yield from ((False, name) for name in dict.fromkeys(names))
    yield from ((True, question) for question in document.questions)


def _title_postings(titles: list[str], language: Language, rarity: Mapping[str, float]) -> Postings:
    """A term's strength in a title is its share of the title's meaning."""
    postings: Postings = defaultdict(dict)
    for number, title in enumerate(titles):
        whole = sum(rarity.get(stem, 0) for stem in set(language.stems(title)))
        for term in language.terms(title) if whole else ():
            postings[term][number] = round(
                100 * sum(rarity.get(s, 0) for s in set(term.split())) / whole
            )
    return postings


def _flat(strengths: Mapping[int, int]) -> list[int]:
    """Each number as its distance from the last, which packs smaller, and then its strength."""
    flat: list[int] = []
    last = 0
    for number, strength in sorted(strengths.items()):
        flat += (number - last, strength)
        last = number
    return flat
