"""The markup that other programs keep in their JSON, as Markdown."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from html.parser import HTMLParser

from ..compiler.problems import Problems
from ..core.base.model import Location
from ..core.base.names import label_of
from ..loader.hidden import without_hidden
from .incoming import without_links

_HTML = re.compile(r"</(?:p|div|span|b|i|a|em|strong|li|td|h[1-6]|section)>|<[bh]r ?/?>", re.I)
_BLOCKS = ("p", "div", "section", "blockquote", "ul", "ol", "hr", "caption", "dt", "dd")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
_INLINE_ROLL = re.compile(
    r"\[\[(?:/(\w+) +)?((?>(?:[^\[\]#]|\[[^\[\]]*\])+))(?:#[^\[\]]*)?\]\](?:\{([^{}]*)\})?"
)
_ROLL_COMMANDS = (None, "r", "roll", "gmr", "gmroll", "br", "blindroll", "damage", "healing")
_DOCUMENT_LINK = re.compile(r"[@&](\w+)\[((?>(?:[^\[\]]|\[[^\[\]]*\])*))\](?:\{([^{}]*)\})?")
_BRACED_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_HELD = re.compile("\x00([0-9]+)\x00")
# Gives our link for a document's address and the link's words, if the game has the document.
Linker = Callable[[str, str], str | None]


def has_markup(text: str) -> bool:
    return bool(_HTML.search(text) or "{@" in text or "[[/" in text or _DOCUMENT_LINK.search(text))


def without_secrets(markup: str) -> str:
    return without_hidden(markup, Location(), Problems()) if "<" in markup else markup


def as_markdown(markup: str, linker: Linker | None = None, *, is_html: bool = False) -> str:
    """From HTML, `[[/r 1d6]]`, `@UUID[...]{words}` and `{@dice 1d6}`."""
    text = without_secrets(markup).replace("\0", "")
    if is_html or _HTML.search(text):
        reader = _Html()
        reader.feed(text)
        reader.close()
        text = reader.markdown()
    links: list[str] = []

    def document(found: re.Match[str]) -> str:
        address = found[2].split("|")[0]
        words = found[3] or address.rpartition(".")[2]
        if not (linker and (link := linker(f"{found[1]}.{address}", found[3] or ""))):
            return words
        links.append(link)
        return f"\0{len(links) - 1}\0"

    text = _DOCUMENT_LINK.sub(document, _INLINE_ROLL.sub(_inline_roll, text))
    for _ in range(3):  # tags nest, but not far
        text = _BRACED_TAG.sub(_braced_tag, text)
    return _HELD.sub(lambda held: links[int(held[1])], without_links(text)).strip()


def markdown_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    width = max(map(len, (header, *rows)))
    lines = (
        [re.sub(r"(?<!\\)\|", r"\\|", " ".join(cell.split())) for cell in row]
        + [""] * (width - len(row))
        for row in (header, ["---"] * width, *rows)
    )
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _inline_roll(found: re.Match[str]) -> str:
    """`[[/save ability=con dc=15]]` reads "con DC 15 save"."""
    command, words = found[1], found[3]
    written = re.sub(r"\b(?:format=\w+|\w+=(?:true|false)|average)\b|[][]", " ", found[2])
    written = " ".join(re.sub(r"\b[a-z]+=", "", re.sub(r"\bdc=", "DC ", written)).split())
    if command not in _ROLL_COMMANDS:
        return words or f"{written} {command}"
    if words and written.split(" ")[0] not in words:
        return f"{words} ({written})"
    return words or written


def _braced_tag(found: re.Match[str]) -> str:
    tag, (first, *rest) = found[1], found[2].split("|")
    if tag in _EMPHASIS:
        return f"{_EMPHASIS[tag]}{first}{_EMPHASIS[tag]}"
    # A bare number means nothing without its tag, as in {@dc 15}.
    if first.lstrip("+-").isdigit():
        return f"{tag.upper() if len(tag) < 3 else label_of(tag)} {first}"
    return rest[1] if rest[1:] and rest[1] else first


class _Html(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self._pieces: list[str] = []
        self._open: list[tuple[str, int, str]] = []  # each tag, where it began, and its address
        self._tables: list[list[list[str]]] = []

    def markdown(self) -> str:
        while self._open:
            self._close()
        text = re.sub(
            r"(?m)^-\n+", "- ", re.sub(r" *\n *", "\n", re.sub(" +", " ", "".join(self._pieces)))
        )
        return re.sub(r"\n{3,}", "\n\n", text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in (*_BLOCKS, "br"):
            self._pieces.append("\n\n")
        elif tag == "li":
            self._pieces.append("\n- ")
        elif tag in (*_EMPHASIS, *_HEADINGS, "a", "table", "tr", "td", "th", "script", "style"):
            self._open.append((tag, len(self._pieces), dict(attrs).get("href") or ""))
            if tag == "table":
                self._tables.append([])
            elif tag == "tr" and self._tables:
                self._tables[-1].append([])

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._pieces.append("\n\n")
        elif any(tag == one[0] for one in self._open[-20:]):
            while self._close() != tag:
                pass

    def handle_data(self, data: str) -> None:
        self._pieces.append(
            re.sub(r"\s", " ", re.sub(r"[^\S\n]*\n\s*\n\s*", "\0", data)).replace("\0", "\n\n")
        )

    def _close(self) -> str:
        tag, start, address = self._open.pop()
        inside = "".join(self._pieces[start:])
        self._pieces[start:] = [self._element(tag, inside, address)]
        return tag

    def _element(self, tag: str, inside: str, address: str) -> str:
        words = inside.strip()
        if tag == "table":
            rows = [row for row in self._tables.pop() if row]
            return f"\n\n{words}\n\n{markdown_table(rows[0], rows[1:]) if rows else ''}\n\n"
        if tag in ("td", "th") and self._tables and self._tables[-1]:
            self._tables[-1][-1].append(words)
            return ""
        if tag in ("script", "style"):
            return ""
        if tag in _HEADINGS and words:
            return f"\n\n### {' '.join(words.split())}\n\n"
        if tag in _EMPHASIS and words and "\n" not in words:
            return inside.replace(words, f"{_EMPHASIS[tag]}{words}{_EMPHASIS[tag]}")
        if words and re.fullmatch(r"https?://[^\s()<>]+", address):
            return inside.replace(words, f"[{words}]({address})")
        return inside
