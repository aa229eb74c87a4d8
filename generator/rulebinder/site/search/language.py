"""Text as terms: the stems of its words, and the thesaurus's phrases among them."""

from __future__ import annotations

import pkgutil
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import filterfalse, takewhile

import snowballstemmer

from ...core.base.names import slugify

# By the code that Material knows a language by. Any other's words are matched as they are written.
_STEMMERS = {
    **{"ar": "arabic", "ca": "catalan", "cs": "czech", "da": "danish", "de": "german"},
    **{"el": "greek", "en": "english", "eo": "esperanto", "es": "spanish", "et": "estonian"},
    **{"eu": "basque", "fa": "persian", "fi": "finnish", "fr": "french", "hi": "hindi"},
    **{"hu": "hungarian", "hy": "armenian", "id": "indonesian", "it": "italian"},
    **{"lt": "lithuanian", "nb": "norwegian", "nl": "dutch", "nn": "norwegian", "pl": "polish"},
    **{"pt": "portuguese", "ro": "romanian", "ru": "russian", "sh": "serbian", "sr": "serbian"},
    **{"sv": "swedish", "ta": "tamil", "tr": "turkish"},
}
# Chinese and Japanese have no spaces, so each character counts as a word.
_UNSPACED = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")
_WRITTEN_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_LONGEST_WORD = 40
_MOST_ENDINGS = 150
# How far one term stands for another, out of 100.
_OWN_WORD, _SYNONYM, _SUGGESTED = 90, 66, 55


@cache
def _stemmer(name: str) -> Callable[[str], str]:
    """Each game, and each edit of one, stems the same thesaurus and mostly the same words."""
    return lru_cache(maxsize=50_000)(snowballstemmer.stemmer(name).stemWord)


class Language:
    """A site's language, with a game's thesaurus. It notes each word that it is shown."""

    def __init__(
        self, code: str, thesaurus: Mapping[str, Sequence[str]], stems: dict[str, str] | None = None
    ) -> None:
        """`stems` has what the stemmer gave before, by each word as written, and gains the rest."""
        self._code = slugify(code).partition("-")[0]
        name = _STEMMERS.get(self._code)
        self._stemmer = _stemmer(name) if name else str
        self._stemmed = {} if stems is None else stems
        self._stems_of: dict[str, list[str]] = {}
        self._same_word = {
            self._stem(form): self._stem(forms[0])
            for forms, _ in self._lines("forms")
            for form in forms[1:]
        }
        self.stem_of: dict[str, str] = {}  # by each word as the page folds it
        for forms, _ in self._lines("apart"):
            self.stem_of |= dict.fromkeys(forms, f"{forms[0]}.")  # the stop makes it no stem
        self._listed("forms")
        self.asking = self._listed("asking")
        self.weak = self._listed("weak")
        self.related: dict[str, dict[str, int]] = defaultdict(dict)
        self._read_thesaurus(thesaurus)
        self._phrases: dict[str, list[list[str]]] = defaultdict(list)
        for term in {*self.related, *(term for terms in self.related.values() for term in terms)}:
            if " " in term:
                self._phrases[term.partition(" ")[0]].append(term.split())

    def stems(self, text: str) -> list[str]:
        known = self._stems_of
        return [stem for piece in text.split() for stem in known.get(piece) or self._piece(piece)]

    def terms(self, text: str) -> list[str]:
        stems = self.stems(text)
        if self._phrases.keys().isdisjoint(stems):
            return [*filterfalse(self.asking.__contains__, stems)]
        phrases = [
            " ".join(phrase)
            for at, stem in enumerate(stems)
            if stem in self._phrases
            for phrase in self._phrases[stem]
            if stems[at : at + len(phrase)] == phrase
        ]
        return [stem for stem in stems if stem not in self.asking] + phrases

    def endings(self) -> list[tuple[str, str]]:
        """What the stemmer most often cut and put in its place, for words that it wasn't shown."""
        changes = Counter(
            (word[shared:], stem[shared:])
            for word, stem in self.stem_of.items()
            if word != stem and stem.isalpha() and (shared := _shared_start(word, stem)) > 2
        )
        return [change for change, _ in changes.most_common(_MOST_ENDINGS)]

    def _stem(self, word: str) -> str:
        if word not in self._stemmed:
            is_number = word.isascii() and word.isdigit()
            self._stemmed[word] = word if is_number else self._stemmer(word)
        return self._stemmed[word]

    def _piece(self, piece: str) -> list[str]:
        """The stemmer needs the accents and apostrophes that folding drops."""
        if piece not in self._stems_of:
            spaced = _UNSPACED.sub(r" \g<0> ", piece).replace("’", "'")
            folded = slugify(spaced).replace("-", " ").split()
            written = _WRITTEN_WORD.findall(spaced.lower())
            pairs = zip(folded, written if len(written) == len(folded) else folded, strict=True)
            self._stems_of[piece] = [
                self._word(*pair) for pair in pairs if len(pair[0]) <= _LONGEST_WORD
            ]
        return self._stems_of[piece]

    def _word(self, folded: str, written: str) -> str:
        if folded not in self.stem_of:
            stem = slugify(self._stem(written)) or folded
            self.stem_of[folded] = self._same_word.get(stem, stem)
        return self.stem_of[folded]

    def _read_thesaurus(self, own: Mapping[str, Sequence[str]]) -> None:
        for words, suggested in self._lines("thesaurus"):
            self._relate(words, suggested or words, _SUGGESTED if suggested else _SYNONYM)
        built_in = {term: dict(others) for term, others in self.related.items()}
        for term, brought in own.items():
            self._relate(brought, [term], _OWN_WORD)
            # A game that maps "loot" to its own term has mapped "treasure" too.
            for word in brought:
                for other, strength in built_in.get(self._term(word), {}).items():
                    if strength == _SYNONYM:
                        self._link(other, self._term(term), _SUGGESTED)

    def _relate(self, words: Sequence[str], others: Sequence[str], strength: int) -> None:
        terms = [self._term(other) for other in others]
        for word in map(self._term, words):
            for term in terms:
                self._link(word, term, strength)

    def _link(self, term: str, other: str, strength: int) -> None:
        if term and other and term != other:
            self.related[term][other] = max(strength, self.related[term].get(other, 0))

    def _term(self, words: str) -> str:
        return " ".join(self.stems(words))

    def _listed(self, name: str) -> set[str]:
        return {self._term(word) for words, _ in self._lines(name) for word in words}

    def _lines(self, name: str) -> Iterator[tuple[list[str], list[str]]]:
        """The words of each line in one of the language's lists, before its `>` and after."""
        try:
            listed = pkgutil.get_data(__name__, f"{self._code}/{name}.txt") or b""
        except OSError:
            return
        for line in listed.decode().splitlines():
            if line and not line.startswith("#"):
                before, _, after = line.partition(" > ")
                yield before.split(", "), after.split(", ") if after else []


def _shared_start(word: str, other: str) -> int:
    return len(list(takewhile(bool, map(str.__eq__, word, other))))
