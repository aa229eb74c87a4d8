"""What `![[...]]` asks for in text that is rolled: a table, one of some words, or a formula."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from ..base.errors import ToolError
from ..base.names import field_name, suggestion
from .english import STYLES

INLINE = re.compile(r"!\[\[([^\[\]\n]+)\]\]")
_SETTING = re.compile(r"(?:[^,(]|\([^()]*\))+")
_WEIGHT = re.compile(r"(.*?)\s*(?:\^([1-9][0-9]{0,5}))?")
_TAKE_A_VALUE = ("times", "draws", "modifier", "column")


class Inline(NamedTuple):
    target: str = ""  # a table's, or else that of something that is only linked to
    alternatives: tuple[tuple[str, int], ...] = ()  # each with its weight
    formula: str = ""
    styles: tuple[str, ...] = ()
    name: str = ""  # under which the pick is used again
    different: bool = False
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
    parts = re.split(r"(?:^|(?<=\s))/(?=\s|$)", text)
    return [part.strip() for part in parts] if len(parts) > 1 else []


@lru_cache(maxsize=4096)
def read_inline(inside: str) -> Inline:
    """`inside` is what stands between the brackets."""
    what, _, settings = (part.strip() for part in inside.partition("|"))
    if what.startswith("="):
        inline = Inline(formula=what[1:].strip() or "=")
    elif words := alternatives_in(what):
        weighted = (_WEIGHT.fullmatch(one) for one in words)
        inline = Inline(alternatives=tuple((w[1], int(w[2] or 1)) for w in weighted if w))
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
    if key.startswith("as "):
        return inline._replace(name=field_name(key[3:]))
    if key == "different":
        return inline._replace(different=True)
    if key in ("times", "draws") and value:
        return inline._replace(times=value, different=inline.different or key == "draws")
    if key in ("modifier", "column") and value and inline.target:
        if key == "column":
            return inline._replace(column=field_name(value))
        return inline._replace(modifier=value)
    known = [*STYLES, "different", "as NAME", *(f"{word}=..." for word in _TAKE_A_VALUE)]
    hint = suggestion(key, known) or f" Write one of: {', '.join(known)}."
    raise ToolError(f'"{setting[:40]}" can\'t follow the bar here.{hint}')


def inlines_in(text: str) -> list[Inline]:
    return list(map(read_inline, INLINE.findall(text))) if "![[" in text else []
