"""Text with its links resolved, `[[game/kind/id#anchor|words]]`, and the spans for a page."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import cycle
from typing import Literal, TypeAlias

from ..base.names import label_of
from ..base.values import Ref, url_of
from ..dice import find_dice, standard
from ..wire import Span, Spans

GAP = "(gap)"
LINK = re.compile(r"(!?)\[\[([\w-]+(?:/[^\s\[\]|#/.:\\]+)+(?:#[^\s\[\]|]+)?)\|([^\[\]\n]*)\]\]")
ANY_LINK = re.compile(r"(!?)\[\[([^\[\]\n]+)\]\]")
# An alternative may hold links, and a `![[...]]` of its own.
INLINE = re.compile(r"!\[\[((?>(?:[^\[\]\n]|\[\[[^\[\]\n]+\]\])+))\]\]")
# Each branch starts with its mark, and only then looks behind, so a search skips to the marks.
_EMPHASIS = re.compile(
    r"\*\*(?=\S)((?:(?! \*\*\S).)+?)(?<=\S)\*\*|_(?<!\w_)_(?=\S)((?:(?! __\S).)+?)(?<=\S)__(?!\w)"
    r"|\*(?<![\w*]\*)(?=\S)([^*\n]+?)(?<=\S)\*(?!\w)"
)
_ONLY_A_LINK = re.compile(r"\[\[([a-z0-9-]+(?:/[a-z0-9-]+)+)\|([^\[\]\n*_]+)\]\]")
_WEB_LINK = re.compile(r"!?\[([^\[\]\n]*)\]\([^()\s]*\)")
_MARKUP = re.compile(r"[\[*_\\]")
_MARKUP_OR_DICE = re.compile(rf"{_MARKUP.pattern}|[^\W0-9][0-9%F]|[0-9][^\W0-9]")
_SIGNS_OF_A_ROLL = re.compile(r"^= *| *\^[0-9]+(?= /|$)")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")


_Style: TypeAlias = Literal["strong", "em", None]
_Piece: TypeAlias = tuple[str, re.Match[str] | None, _Style]
_STYLES: tuple[_Style, ...] = (None, "strong", "strong", "em")  # as `_EMPHASIS` splits a line


def link(ref: Ref) -> str:
    return f"[[{ref.target}|{ref.label.replace('[', '').replace(']', '')}]]"


def spans(text: str, find: Callable[[str], Ref | None] | None = None) -> Spans:
    """Split a line into links, dice and emphasis. `find` resolves links written by name."""
    # A character has hundreds of lines, and most are nothing but a number, words or one link.
    if not text or text.isdigit() or not _MARKUP_OR_DICE.search(text):
        return [{"text": text}] if text else []
    if only := _ONLY_A_LINK.fullmatch(text):
        return [{"text": only[2], "url": url_of(only[1])}]
    result: Spans = []
    for words, linked, style in _pieces(text):
        for span in [_link_span(words, linked, find)] if linked else with_dice(words):
            if style:
                span["style"] = style
            if span["text"]:
                result.append(span)
    return result


def plain(text: str) -> str:
    """The words alone."""
    if text.isalnum() or not _MARKUP.search(text):
        return text
    if only := _ONLY_A_LINK.fullmatch(text):
        return only[2]
    return "".join([words for words, _, _ in _pieces(text)])


def stand_in_for(inside: str) -> str:
    """What `![[inside]]` reads as until it is rolled: "(Beast)" or "(red / green)"."""
    what = inside.partition("|")[0].strip()
    if LINK.fullmatch(f"[[{what}|]]"):
        return f"({label_of(what.rpartition('/')[2])})"
    return f"({_SIGNS_OF_A_ROLL.sub('', what)})"


def unnested(text: str) -> str:
    """`![[old ![[Beast]] / cat]]` as "(old ![[Beast]] / cat)", so that its links can be shown."""

    def opened(inline: re.Match[str]) -> str:
        if "[[" not in inline[1]:
            return inline[0]
        return f"({_SIGNS_OF_A_ROLL.sub('', before_the_bar(inline[1]))})"

    return INLINE.sub(opened, text) if "![[" in text else text


def before_the_bar(inside: str) -> str:
    """A bar within a link is that link's own."""
    return inside[: len(masked(inside).partition("|")[0])]


def masked(inside: str) -> str:
    return ANY_LINK.sub(lambda inner: "_" * len(inner[0]), inside)


def words_of(line: Spans) -> str:
    return "".join(span["text"] for span in line)


@lru_cache(maxsize=1024)  # a result has each line as spans, as text and among its values
def _pieces(text: str) -> tuple[_Piece, ...]:
    """Each run of words, with the link that it is and its emphasis."""
    text = unnested(text)
    found: list[_Piece] = []
    parts = _EMPHASIS.split(text) if "*" in text or "__" in text else [text]
    for piece, style in zip(parts, cycle(_STYLES)):
        if not piece:
            continue
        at = 0
        for match in ANY_LINK.finditer(piece) if "[[" in piece else ():
            if at < match.start():
                found.append((_unmarked(piece[at : match.start()]), None, style))
            name, _, words = match[2].partition("|")
            found.append((stand_in_for(match[2]) if match[1] else words or name, match, style))
            at = match.end()
        if at < len(piece):
            found.append((_unmarked(piece[at:]), None, style))
    return tuple(found)


def _link_span(words: str, match: re.Match[str], find: Callable[[str], Ref | None] | None) -> Span:
    name = match[2].partition("|")[0]
    is_target = LINK.fullmatch(match[0])
    # `kind/id`, as a procedure or a note may write it, looks like the target `game/kind`.
    ref = find(name) if find and not (is_target and name.count("/") > 1) else None
    target = ref.target if ref else name if is_target else ""
    return {"text": words, "url": url_of(target)} if target else {"text": words}


def _unmarked(text: str) -> str:
    text = _WEB_LINK.sub(r"\1", text) if "](" in text else text
    return _ESCAPE.sub(r"\1", text) if "\\" in text else text


def with_dice(text: str) -> Spans:
    result: Spans = []
    at = 0
    for start, end in find_dice(text):
        dice = text[start:end]
        result += [{"text": text[at:start]}, {"text": dice, "dice": standard(dice)}]
        at = end
    return [*result, {"text": text[at:]}]


def parse_settings(text: str) -> dict[str, str]:
    """`skill=12, foes=wight, heron`: a comma starts a new setting only before a `name=`."""
    parts = re.split(r"(?:^|,)\s*([\w/-]+)\s*=", text)
    return {name: value.strip() for name, value in zip(parts[1::2], parts[2::2], strict=True)}
