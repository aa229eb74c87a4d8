"""Articles, plurals and capitals, for text that may hold links and emphasis."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

_TARGET = re.compile(r"\[\[[^\[\]|]*\|")
_HIDDEN = "\ue000"  # stands for a link's target while its words are changed
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
_SOUNDS_LIKE_A_VOWEL = re.compile(
    r"(?i:hour|hono|honest|heir|un(?:in|im|id[ae]|[aeou])|8|1[18](?:[0-9]{3})*(?![0-9]))"
    r"|[AEFHILMNORSX](?:[A-Z]{1,2})?\b"
    r"|(?i:(?!eu|ewe|on(?:e|ce)\b|ouija|u[bfklnrst][aeiou]|u\b)[aeiouàáâäæèéêëìíîïòóôöœ])(?![A-Z]\b)"
)
# The noun of "bag of holding", "sword +1" and "dagger (d6)" stands before these.
_AFTER_THE_NOUN = re.compile(
    r"(?i)[ -](?:of|in|with|from|for|on|at|to|that|who|which|named)[ -]|,| [(+−]| -[0-9]"
)
_ARTICLE = re.compile(r"(?i)an? ")
_SAME = "sheep deer fish moose swine folk fowl craft series species undead kin bison"
_IRREGULAR = (
    "man:men woman:women child:children person:people foot:feet tooth:teeth goose:geese mouse:mice "
    "louse:lice ox:oxen die:dice staff:staves fungus:fungi cactus:cacti succubus:succubi "
    "incubus:incubi homunculus:homunculi magus:magi larva:larvae oasis:oases cyclops:cyclopes "
    "sarcophagus:sarcophagi hero:heroes potato:potatoes tomato:tomatoes echo:echoes hoof:hooves "
    "volcano:volcanoes thief:thieves leaf:leaves loaf:loaves sheaf:sheaves lich:liches "
    "human:humans shaman:shamans talisman:talismans caiman:caimans ottoman:ottomans"
)
_PLURALS = dict(pair.split(":") for pair in _IRREGULAR.split())
_ENDINGS = (
    (r"man$", "men"),
    (r"(?<=kni|.wi|.li)fe$|^(?<=)life$", "ves"),
    (r"(?<=[aeo]l|ar)f$", "ves"),
    (r"(?<=[^aeiou])y$", "ies"),
    (r"(?<=[inr]arch)$", "s"),
    (r"(?<=ss|us|is|as|ch|sh)$|(?<=[xz])$", "es"),
    (r"(?<!s)$", "s"),  # any other word that ends in s is a plural already
)
_SMALL = ("a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with")


def _on_words(change: Callable[[str], str]) -> Callable[[str], str]:
    def changed(text: str) -> str:
        targets = iter(_TARGET.findall(text))
        words = change(_TARGET.sub(_HIDDEN, text.replace(_HIDDEN, "")))
        return re.sub(_HIDDEN, lambda _: next(targets), words)

    return changed


def article(text: str) -> str:
    """`a` or `an`, by the sound that the text starts with."""
    word = _WORD.search(_TARGET.sub("", text))
    return "an" if word and _SOUNDS_LIKE_A_VOWEL.match(word[0]) else "a"


def with_article(text: str) -> str:
    has_one = _ARTICLE.match(text) or text.lower().startswith("the ")
    return text if has_one or not text else f"{article(text)} {text}"


@_on_words
def plural(text: str) -> str:
    text = text[lead.end() :] if (lead := _ARTICLE.match(text)) else text
    rest = _AFTER_THE_NOUN.search(text)
    words = list(_WORD.finditer(text, 0, rest.start() if rest else len(text)))
    if not words:
        return text
    noun = words[-1]
    return text[: noun.start()] + _plural_word(noun[0]) + text[noun.end() :]


def _plural_word(word: str) -> str:
    small = word.lower()
    if small.endswith(tuple(_SAME.split())) and not small.endswith(("skin", "pkin")):
        return word
    if small in _PLURALS.values() or small.endswith("smen"):
        return word
    if small in _PLURALS:
        return word[0] + _PLURALS[small][1:]
    for ending, replacement in _ENDINGS:
        if found := re.search(ending, f" {small}"):
            return word[: found.start() - 1] + replacement
    return word


@_on_words
def capital(text: str) -> str:
    return re.sub(r"[^\W_]", lambda first: first[0].upper(), text, count=1)


@_on_words
def title(text: str) -> str:
    return capital(_WORD.sub(lambda word: word[0] if word[0] in _SMALL else capital(word[0]), text))


# In the order that they are applied.
STYLES: dict[str, Callable[[str], str]] = {
    "plural": plural,
    "lower": _on_words(str.lower),
    "title": title,
    "a": with_article,
    "upper": _on_words(str.upper),
    "capital": capital,
}


def in_a_sentence(items: Sequence[str]) -> str:
    """`fox, crow and hare`"""
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
