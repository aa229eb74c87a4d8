"""How names are compared and turned into ids."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# Letters that Unicode doesn't decompose but that people type plainly, and marks that join words.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "'": "", "’": ""}
)
_LATIN_ACCENT = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")


@lru_cache(maxsize=1 << 17)
def slugify(name: str) -> str:
    """`Dweomercræft (Black)` is `dweomercraeft-black`. Other scripts keep their letters."""
    plain = name.casefold().translate(_PLAIN)
    if plain.isascii():
        return "-".join(re.findall("[a-z0-9]+", plain))
    plain = _LATIN_ACCENT.sub("", unicodedata.normalize("NFKD", plain)).casefold()
    kept = (c if unicodedata.category(c)[0] in "LNM" else " " for c in plain)
    return unicodedata.normalize("NFC", "-".join("".join(kept).split()))


def label_of(name: str) -> str:
    """`hit_points` is `Hit points`."""
    words = name.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]


@lru_cache(maxsize=1 << 12)
def field_name(label: str) -> str:
    """`Hit Points` is `hit_points`."""
    return slugify(label).replace("-", "_")


def nearest(word: str, known: Iterable[str]) -> list[str]:
    """Up to two of the `known` names that `word` may be a slip for, the likelier first."""
    from difflib import get_close_matches  # only errors need it, so a phone starts without it

    names = {slugify(name): name for name in known}
    return [names[slug] for slug in get_close_matches(slugify(word[:80]), names, n=2)]


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown `word`: the nearest names, or else a short list."""
    names = {slugify(name): name for name in known}.values()
    if near := nearest(word, names):
        return " Did you mean " + " or ".join(f'"{name}"' for name in near) + "?"
    return f" Choose from: {', '.join(names)}." if 0 < len(names) <= 24 else ""
