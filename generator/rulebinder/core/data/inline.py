"""What `![[...]]` asks for in text that is rolled: a table, one of some words, or a formula."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..base.errors import ToolError
from ..base.names import field_name, suggestion
from .english import STYLES
from .text import INLINE, before_the_bar, masked

_SLASH = re.compile(r"(?:^|(?<=\s))/(?=\s|$)")
_SETTING = re.compile(r"(?:[^,|(]|\([^()]*\))+")
_WEIGHT = re.compile(r"(.*?)\s*(?:\^([1-9][0-9]{0,5}))?")
_TAKE_A_VALUE = ("times", "draws", "modifier", "column")


class Inline(NamedTuple):
    target: str = ""  # a table's, or else that of something that is only linked to
    alternatives: tuple[tuple[str, int], ...] = ()  # each with its weight
    formula: str = ""
    styles: tuple[str, ...] = ()
    name: str = ""  # under which the pick is used again
    different: bool = False
    never_twice: bool = False  # fewer are given, where `different` would start again
    times: str = ""  # a formula, as `modifier` is
    modifier: str = ""
    column: str = ""

    @property
    def formulas(self) -> list[str]:
        return [source for source in (self.formula, self.times, self.modifier) if source]

    def table_in(self, game: str) -> str:
        """The table's id, if it is one of this game's."""
        prefix = f"{game}/tables/"
        return self.target.removeprefix(prefix) if self.target.startswith(prefix) else ""


def alternatives_in(text: str) -> list[str]:
    """`red / green`. A slash with no space beside it is part of a word or a path."""
    slashes = [slash.start() for slash in _SLASH.finditer(masked(text))]
    ends = pairwise([-1, *slashes, len(text)]) if slashes else ()
    return [text[start + 1 : end].strip() for start, end in ends]


def weighted(words: str) -> tuple[str, int]:
    """`mutton^3`"""
    found = _WEIGHT.fullmatch(words)
    if not found or re.search(r"\^[-0-9./]*$", found[1]):
        raise ToolError(f'In "{words[:40]}", the weight must be a whole number from 1, as in ^3.')
    return found[1], int(found[2] or 1)


@lru_cache(maxsize=4096)
def read_inline(inside: str) -> Inline:
    """`inside` is what stands between the brackets."""
    what = before_the_bar(inside)
    what, settings = what.strip(), inside[len(what) + 1 :]
    if what.startswith("="):
        inline = Inline(formula=what[1:].strip() or "=")
    elif words := alternatives_in(what):
        inline = Inline(alternatives=tuple(map(weighted, words)))
    elif "[[" in what:
        raise ToolError("Only alternatives can hold a link, as in ![[a ![[Beast]] / nothing]].")
    else:
        inline = Inline(target=what)
    for setting in filter(None, map(str.strip, _SETTING.findall(settings))):
        inline = _with_setting(inline, setting)
    return inline


def _with_setting(inline: Inline, setting: str) -> Inline:
    key, _, value = (part.strip() for part in setting.partition("="))
    key = {"an": "a", "a/an": "a"}.get(key.lower(), key.lower())
    if key in STYLES and not value:
        return inline._replace(styles=(*inline.styles, key))
    if key.startswith("as ") or (key == "as" and value):
        return inline._replace(name=field_name(value or key[3:]))
    if key == "different":
        return inline._replace(different=True)
    if key in ("times", "draws") and value:
        return inline._replace(times=value, never_twice=key == "draws")
    if key in ("modifier", "column") and value and inline.target:
        if key == "column":
            return inline._replace(column=field_name(value))
        return inline._replace(modifier=value)
    known = [*STYLES, "different", "as NAME", *(f"{word}=..." for word in _TAKE_A_VALUE)]
    hint = suggestion(key, known) or f" Write one of: {', '.join(known)}."
    raise ToolError(f'"{setting[:40]}" can\'t follow the bar here.{hint}')


def inlines_in(text: str) -> list[Inline]:
    return list(map(read_inline, insides(text)))


def insides(text: str) -> list[str]:
    """What stands in each `![[...]]`, and in each within those."""
    found = INLINE.findall(text) if "![[" in text else []
    return [one for inside in found for one in (*insides(inside), inside)]
