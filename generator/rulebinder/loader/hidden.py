"""Taking out of a text what its author hid: comments, and elements that no browser would show.

Code spans and fences keep such marks as text. It all takes one pass, however much is unclosed.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..compiler.problems import Problems
from ..core.base.model import Location

_MAY_HIDE = re.compile(r"<|%%|\{[%:]|\]:")
_MARK = re.compile(
    r"(?P<fence>^[ \t>]*(?:(?:[-*+]|[0-9]+[.)]) +)?(?P<rail>`{3,}(?![^\n]*`)|~{3,}))"
    r"|(?P<code>\\[\\`<%]|(?<!`)(?P<ticks>`++)"
    r"(?:[^\n]|\n(?![ \t]*(?:[-*+#>|<%\n]|[0-9]+[.)]))){1,1000}?(?<!`)(?P=ticks)(?!`))"
    r"|(?P<comment><!(?=--)|%%|\{%-? *comment *-?%\}|\{::comment\})"
    r"""|(?P<line>^ {0,3}\[[^\[\]\n]+\]: *(?:#|<>)(?: +[("'][^\n]*)?$)"""
    r"|(?P<marked>\{: ?(?P<classes>[^{}\n]{1,200})\})"
    r"""|<(?P<closing>/?)(?P<tag>[a-z][\w-]*+)"""
    r"""(?P<attributes>(?>(?:"[^"<]*+"|'[^'<]*+'|[^<>])*))>""",
    re.M | re.I,
)
_COMMENT_ENDS = {
    "<!": re.compile("--!?>"),
    "%%": re.compile("%%"),
    "{%": re.compile(r"\{%-? *endcomment *-?%\}", re.I),
    "{:": re.compile(r"\{:/(?:comment)?\}", re.I),
}
# Such as "50%% of" or "d%%,", where the sign belongs to what stands before it.
_DOUBLED_PERCENT = re.compile(r"(?:(?<=[0-9])|(?<=\b[dD]))%%(?![^\s.,;:)])")
_ATTRIBUTE = re.compile(r"""([^\s=/]+)(?:\s*=\s*("[^"]*"|'[^']*'|\S+))?""")
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)")
_HIDING_CLASSES = {"hidden", "d-none", "is-hidden", "secret"}
_EMPTY_TAGS = ("img", "br", "hr", "input", "source", "embed")
# Any other tag that is never closed is taken for words, as in "<a hidden door>".
_CONTAINERS = ("div", "span", "p", "section", "aside", "details", "blockquote", "table", "ul", "li")


class _Part(NamedTuple):
    start: int
    end: int
    unclosed: str = ""  # the mark that opened it, if nothing closes it


def without_hidden(text: str, at: Location, problems: Problems) -> str:
    """`at` is where the text starts."""
    if not _MAY_HIDE.search(text):
        return text
    kept: list[str] = []
    start = 0
    for part in _hidden_parts(text):
        part = part._replace(start=max(part.start, start), end=max(part.end, start))
        if not kept:
            problems.leave_out(at, "comments and hidden text in")
        if part.unclosed:
            problems.warn(
                Location(at.file, at.line + text.count("\n", 0, part.start)),
                f"This {part.unclosed[:40]} is never closed, so the rest of the text is left out. "
                "Close it, or put it in `backticks` to show it.",
            )
        before, after = text[start : part.start], text[part.end : part.end + 2]
        alone = before.rstrip(" \t").endswith("\n") or (not start and not before.strip())
        if after[:1] in " \n.,;:" and not (alone and after[:1] == " "):
            before = before.rstrip(" \t")
        start = part.end
        if alone and after == "\n|":
            start += 1  # a blank line would end the table that the row was in
        elif alone and after[:1] == "\n":
            before += "\n" * text.count("\n", part.start, part.end)  # lines keep their numbers
        kept.append(before)
    return "".join([*kept, text[start:]])


def _hidden_parts(text: str) -> Iterator[_Part]:
    last_closed = {tag[1].lower(): tag.start() for tag in re.finditer(r"</([\w-]+)", text)}
    opening: re.Match[str] | None = None  # of the hidden element that we are in
    depth, block = 0, _Part(0, 0)
    for mark, end in _marks(text):
        tag = (mark["tag"] or "").lower()
        if opening:
            if tag == opening["tag"].lower():
                depth += -1 if mark["closing"] else 1
                if not depth:
                    yield _Part(opening.start(), mark.end())
                    opening = None
        elif mark["marked"]:
            if _HIDING_CLASSES.intersection(re.findall(r"\.([\w-]+)", mark["classes"])):
                yield (block := _marked_block(text, mark, block.end))
        elif not tag:
            yield _Part(mark.start(), end or len(text), "" if end else mark[0].replace("!", "!--"))
        elif not mark["closing"] and (tag == "template" or _hides(mark["attributes"])):
            closed = last_closed.get(tag, 0) > mark.start()
            if tag in _EMPTY_TAGS or (not closed and mark[0].endswith("/>")):
                yield _Part(*mark.span())
            elif closed or tag in _CONTAINERS:
                opening, depth = mark, 1
    if opening:
        yield _Part(opening.start(), len(text), opening[0])


def _marked_block(text: str, mark: re.Match[str], cut_until: int) -> _Part:
    """Jekyll's `{: .hidden }` belongs to the block that it touches."""
    start = text.rfind("\n\n", cut_until, mark.start())
    start = cut_until if start < 0 else start + 2
    if text[start : mark.start()].strip() or mark.start() < cut_until:
        return _Part(start, max(cut_until, mark.end()))
    end = text.find("\n\n", mark.end())
    return _Part(start, len(text) if end < 0 else end)


def _marks(text: str) -> Iterator[tuple[re.Match[str], int | None]]:
    """Each tag and comment outside code, and where it ends if it does."""
    endless_rails: set[str] = set()
    at = 0
    while mark := _MARK.search(text, at):
        at = mark.end()
        if (rail := mark["rail"]) and rail not in endless_rails:
            if end := re.compile(rf"\n[ \t>]*{rail}{rail[0]}*[ \t]*$", re.M).search(text, at):
                at = end.end()
            else:
                endless_rails.add(rail)
        elif mark["comment"] and not _is_percent_sign(text, mark.start()):
            end = _COMMENT_ENDS[mark[0][:2]].search(text, at)
            yield mark, end.end() if end else None
            at = end.end() if end else len(text)
        elif mark["tag"] or mark["line"] or mark["marked"]:
            yield mark, at


def _is_percent_sign(text: str, at: int) -> bool:
    """In `Level 3%% for now %%` it isn't, since the line has a closing mark to spare."""
    if not _DOUBLED_PERCENT.match(text, at):
        return False
    line = text[at + 2 : at + 1000].partition("\n")[0]
    return _DOUBLED_PERCENT.sub("", line).count("%%") % 2 == 0


def _hides(attributes: str) -> bool:
    given = {name: value.strip("\"'") for name, value in _ATTRIBUTE.findall(attributes.lower())}
    return bool(
        "hidden" in given
        or _HIDING_STYLE.search(given.get("style", ""))
        or _HIDING_CLASSES.intersection(given.get("class", "").split())
    )
