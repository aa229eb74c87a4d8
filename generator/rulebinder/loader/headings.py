"""A Markdown file's headings, and each name by which a link may reach one."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from markdown_it.token import Token

from ..core.base.model import Heading
from ..core.base.names import slugify
from ..core.data.text import ANY_LINK, plain
from .flavours import Plain

_OWN_ANCHOR = re.compile(r"\s*\{:?\s*#([\w-]+)\s*\}$")
_HEADING_LINE = re.compile(r"[> ]*#{1,6}[ \t]+(.*?)(?:[ \t]#+)?[ \t]*")


def headings_in(
    tokens: list[Token], page: Plain, source: list[str]
) -> tuple[dict[int, Heading], dict[int, str]]:
    """Each by its line, and its title as the file has it, from which addresses are made."""
    headings: dict[int, Heading] = {}
    as_written: dict[int, str] = {}
    taken: set[str] = set()
    for at, token in enumerate(tokens):
        if token.type == "heading_open" and token.map:
            line, shown = token.map[0], tokens[at + 1].content
            marked = _HEADING_LINE.fullmatch(source[page.numbers[line] - 1][:1000])
            written = marked[1] if marked else shown
            as_written[line] = _title(written)
            headings[line] = Heading(int(token.tag[1]), _title(shown), _anchor(written, taken))
    return headings, as_written


def anchors_as_written(
    written: list[Token], tokens: list[Token], page: Plain, headings: dict[int, Heading]
) -> dict[str, str]:
    """Each other anchor that the file has as plain Markdown, with that of the heading there now.

    A callout's title or a `dice:` span changes the words of an underlined heading, for one.
    """
    opens = (token.map[0] for token in tokens if token.type == "heading_open" and token.map)
    starts = [(page.numbers[line], headings[line].anchor) for line in opens]
    present = {anchor for _, anchor in starts}
    taken: set[str] = set()
    found = {}
    for token, inside in pairwise(written):
        if token.type == "heading_open" and token.map:
            anchor = _anchor(inside.content, taken)
            above = bisect_right(starts, token.map[1], key=lambda start: start[0])
            if above and anchor not in present:
                found[anchor] = starts[above - 1][1]
    return found


def _anchor(written: str, taken: set[str]) -> str:
    own = _OWN_ANCHOR.search(written)
    wanted = own[1] if own else slugify(_title(written)) or "section"
    anchors = (f"{wanted}-{n}" if n else wanted for n in range(len(taken) + 1))
    taken.add(anchor := next(one for one in anchors if one not in taken))
    return anchor


def _title(written: str) -> str:
    unlinked = ANY_LINK.sub(lambda m: m[2].rpartition("|")[2], _OWN_ANCHOR.sub("", written))
    return plain(unlinked).replace("`", "")


def other_names(page: Plain, headings: dict[int, Heading]) -> Iterator[tuple[int, Heading]]:
    """A link to a block's id or an HTML anchor lands on the heading that it belongs to."""
    starts = [*headings]
    blocks = {line: f"^{block}" for line, block in page.blocks.items()}
    for line, name in (blocks | page.anchors).items():
        reach = line + 2 if line in page.anchors and not page.lines[line].strip() else line
        below = next((n for n in range(line + 1, reach + 1) if n in headings), None)
        above = starts[at - 1] if (at := bisect_right(starts, line)) else None
        owner = above if below is None or above == line - 1 else below
        if owner is not None:
            yield owner, Heading(0, name, headings[owner].anchor)
