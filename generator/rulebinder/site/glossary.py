"""Finding a game's glossary terms in prose."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..core.base.model import Game
from ..core.base.values import url_of

_WORD = re.compile(r"\w+")


class Glossary:
    def __init__(self, game: Game) -> None:
        # By its first word: each term and its target, the longest first.
        self._terms: dict[str, list[tuple[str, str]]] = {}
        for kind in game.kinds.values():
            for entry in game.entries[kind.id].values() if kind.glossary else ():
                for term in (entry.name, *entry.aliases):
                    if len(term) > 1 and (first := _WORD.match(term)):
                        self._terms.setdefault(first[0].lower(), []).append((term, entry.target))
        for terms in self._terms.values():
            terms.sort(key=lambda term: -len(term[0]))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Glossary) and self._terms == other._terms

    def acronyms(self) -> dict[str, str]:
        """The target of each."""
        terms = (term for terms in self._terms.values() for term in reversed(terms))
        return {term: target for term, target in terms if is_acronym(term)}

    def find(self, text: str) -> Iterator[tuple[int, int, str]]:
        end = 0
        for word in _WORD.finditer(text) if self._terms else ():
            start = word.start()
            for term, target in self._terms.get(word[0].lower(), ()) if start >= end else ():
                written, after = text[start : start + len(term)], text[start + len(term) :][:1]
                same = written == term if is_acronym(term) else written.lower() == term.lower()
                if same and not after.isalnum():
                    end = start + len(term)
                    yield start, end, target
                    break


def acronym_addresses(glossary: Glossary) -> dict[str, str]:
    return {term: url_of(target) for term, target in glossary.acronyms().items()}


def is_acronym(term: str) -> bool:
    """Such as HP or MaxHP."""
    return term[:2].isupper() or term.isupper()
