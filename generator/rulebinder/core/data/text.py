"""Text with its links resolved, `[[game/kind/id#anchor|words]]`, and the spans for a page."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TypeAlias

from ..base.values import Ref, url_of
from ..dice import find_dice

GAP = "(gap)"
LINK = re.compile(r"(!?)\[\[([\w-]+(?:/[^\s\[\]|#/.:\\]+)+(?:#[^\s\[\]|]+)?)\|([^\[\]\n]*)\]\]")
ANY_LINK = re.compile(r"(!?)\[\[([^\[\]\n]+)\]\]")
_EMPHASIS = re.compile(
    r"\*\*(?=\S)((?:(?! \*\*\S).)+?)(?<=\S)\*\*|(?<!\w)__(?=\S)((?:(?! __\S).)+?)(?<=\S)__(?!\w)"
    r"|(?<![\w*])\*(?=\S)([^*\n]+?)(?<=\S)\*(?!\w)"
)
_WEB_LINK = re.compile(r"!?\[([^\[\]\n]*)\]\([^()\s]*\)")
_MAY_BE_MARKED = re.compile(r"[\[*_\\]|[dD][0-9%F]")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")

# Each span has `text`, and perhaps `url`, `dice` or `style`. A page never reads one as markup.
Spans: TypeAlias = list[dict[str, str]]


def link(ref: Ref) -> str:
    return f"[[{ref.target}|{re.sub(r'[][]', '', ref.label)}]]"


def spans(text: str, find: Callable[[str], Ref | None] | None = None) -> Spans:
    """Split a line into links, dice and emphasis. `find` resolves links written by name."""
    if not _MAY_BE_MARKED.search(text):
        return [{"text": text}] if text else []
    result: Spans = []
    for index, piece in enumerate(_EMPHASIS.split(text)):
        style = ({}, {"style": "strong"}, {"style": "strong"}, {"style": "em"})[index % 4]
        result += [span | style for span in _linked(piece or "", find) if span["text"]]
    return result


def plain(text: str) -> str:
    return words_of(spans(text)) if _MAY_BE_MARKED.search(text) else text


def words_of(line: Spans) -> str:
    return "".join(span["text"] for span in line)


def _linked(text: str, find: Callable[[str], Ref | None] | None) -> Spans:
    result: Spans = []
    at = 0
    for match in ANY_LINK.finditer(text):
        result += _unmarked(text[at : match.start()])
        at = match.end()
        name, _, words = match[2].partition("|")
        ref = Ref(name, words) if LINK.fullmatch(match[0]) else find(name) if find else None
        words = words or name
        result.append({"text": words, "url": url_of(ref.target)} if ref else {"text": words})
    return result + _unmarked(text[at:])


def _unmarked(text: str) -> Spans:
    return with_dice(_ESCAPE.sub(r"\1", _WEB_LINK.sub(r"\1", text)))


def with_dice(text: str) -> Spans:
    result: Spans = []
    at = 0
    for start, end in find_dice(text):
        result += [{"text": text[at:start]}, {"text": text[start:end], "dice": text[start:end]}]
        at = end
    return [*result, {"text": text[at:]}]


def parse_settings(text: str) -> dict[str, str]:
    """`skill=12, foes=wight, heron`: a comma starts a new setting only before a `name=`."""
    parts = re.split(r"(?:^|,)\s*([\w/-]+)\s*=", text)
    return {name: value.strip() for name, value in zip(parts[1::2], parts[2::2], strict=True)}
