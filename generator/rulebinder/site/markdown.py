"""An author's Markdown as HTML: links, dice chips, gaps, glossary terms and embeds. No raw HTML."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from html import escape
from itertools import pairwise
from typing import Any, Protocol
from urllib.parse import quote, unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from ..core.base.model import Heading
from ..core.base.names import slugify
from ..core.data.text import GAP, INLINE, LINK, stand_in_for, unnested
from ..core.dice import find_dice, standard
from ..loader.markdown import skip_unclosed_brackets
from .glossary import Glossary
from .grids import Grid
from .veils import drawn

_LINK, _EMBED = "rb:", "rb-embed:"
_OWN_LINK = re.compile(rf"{_LINK}[a-z0-9-]+(?:/[a-z0-9-]+)+")
_CODE = re.compile(r"(^ {0,3}```(?s:.*?)^ {0,3}```|`[^`\n]+`)", re.M)
_EMBED_LINE = re.compile(r"^(!\[\[[^\n]*\]\]) *$", re.M)
_MAY_BE_MARKDOWN = re.compile(r"[*_`\[<&\\\n~]")
_MAY_BE_A_BLOCK = re.compile(r"[-+#>=| ]|[0-9]+[.)]( |$)")
_ONE_PARAGRAPH = re.compile(r"[A-Za-z][^\n\r]*\S")
_MAY_MULTIPLY = re.compile(r"\*(?<!\*\*)(?!\*)")  # dice never hold the two stars of bold
_ESCAPED = str.maketrans({mark: f"\\{mark}" for mark in "\\`*_[]<>&|~"})
_WEB = re.compile(r"https?://|mailto:|tel:|//", re.I)
_OWN_ANCHOR = re.compile(r"\s*\{:?\s*#[\w-]+\s*\}$")
# What a chapter that was written for another site builder may keep, none with attributes.
_PLAIN_TAG = r"&lt;(/?(?:br|sub|sup|b|i|u|em|strong|kbd|small)) ?/?&gt;"
_WRAPPER_TAG = r"&lt;/?(?:p|div|center|span|font|details|summary)(?: (?:(?!&[gl]t;)[^<>])*)?&gt;"
_OWN_TAG_OR_TYPED = re.compile(rf"(<code>[^<]*|<[^<>]*>)|{_PLAIN_TAG}|{_WRAPPER_TAG}")


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Any other scheme, such as `javascript:`, stays text."""
        known = url.startswith((_LINK, _EMBED)) or re.match(r"data:image/(png|gif|jpeg|webp);", url)
        return bool(known or _WEB.match(url) or not re.match(r"[^/?#]*:", url))

    def normalizeLink(self, url: str) -> str:
        """One of our own is quoted already."""
        return url if _OWN_LINK.fullmatch(url) else super().normalizeLink(url)


_PARSER = _Parser("commonmark", {"html": False}).enable(["table", "strikethrough"])
_PARSER.use(skip_unclosed_brackets)


class Host(Protocol):
    """The page that the text is rendered into."""

    glossary: Glossary
    t: Callable[..., str]
    heading_level: int

    def href(self, target: str) -> str: ...
    def media(self, file: str) -> str: ...
    def image_size(self, file: str) -> tuple[int, int] | None: ...
    def embed(self, target: str, settings: str) -> str: ...
    def name_of(self, target: str) -> str: ...


class Renderer:
    """Renders one entry's texts. `headings` gives ids to its headings; None leaves them bare."""

    def __init__(
        self,
        host: Host,
        addresses: Mapping[str, str],
        own_target: str = "",
        headings: Sequence[Heading] | None = None,
        *,
        is_chapter: bool = False,
        veiled: Mapping[str, str] = {},
    ) -> None:
        self._veiled = veiled
        self._host = host
        self._addresses = addresses
        self.own_target = own_target
        self._anchors = None if headings is None else [h.anchor for h in headings if h.level]
        self._used_anchors: set[str] = set()
        self._is_chapter = is_chapter
        self._linked = {own_target}

    def inline(self, text: str) -> Markup:
        if text in self._veiled:
            return drawn(self.inline(self._veiled[text]))
        if not _MAY_BE_MARKDOWN.search(text):
            return Markup(self._decorated(text))
        return Markup(self._inline(_PARSER.parseInline(_prepared(text))[0].children or []))

    def block(self, text: str) -> Markup:
        if not text:
            return Markup()
        if text in self._veiled:
            return drawn(self.block(self._veiled[text]))
        if not _MAY_BE_MARKDOWN.search(text) and not _MAY_BE_A_BLOCK.match(text):
            return Markup(f"<p>{self._decorated(text)}</p>")
        if _ONE_PARAGRAPH.fullmatch(text):
            return Markup(f"<p>{self.inline(text)}</p>")
        tokens = _PARSER.parse(_prepared(_EMBED_LINE.sub(r"\n\1\n", text)))
        return Markup("".join(self._blocks(tokens)))

    def chip(self, dice: str) -> Markup:
        return _chip(dice, standard(dice))

    def gap(self) -> Markup:
        return Markup('<span class="rb-gap">{}</span>').format(self._host.t("gap"))

    def _blocks(self, tokens: list[Token]) -> Iterator[str]:
        top = 1 if self._anchors is not None else self._host.heading_level
        above: list[str] = []  # the headings that this one is under, so that no level is skipped
        at = folds = 0
        while at < len(tokens):
            token = tokens[at]
            children = tokens[at + 1].children or [] if token.nesting == 1 else []
            if token.type == "heading_open":
                above = [*(tag for tag in above if tag < token.tag), token.tag]
                yield self._heading(min(6, top + len(above)), children)
                at += 2
            elif token.type == "paragraph_open" and (embed := _only_embed(children)):
                yield self._host.embed(*embed)
                at += 2
            elif token.type == "paragraph_open" and (fold := self._fold(tokens[at + 1])):
                if not token.level and (fold == "<details>" or folds):
                    folds += {"<details>": 1, "</details>": -1}.get(fold, 0)
                    yield fold
                elif fold.startswith("<summary>"):
                    yield f"<p>{fold.replace('summary>', 'strong>')}</p>"
                at += 2
            elif token.type == "inline":
                yield self._inline(token.children or [])
            elif token.type == "table_open":
                end = next(n for n in range(at, len(tokens)) if tokens[n].type == "table_close")
                yield self._table(tokens[at:end])
                at = end
            elif token.type in ("fence", "code_block"):
                yield f'<pre tabindex="0"><code>{escape(token.content)}</code></pre>'
            elif not token.hidden:
                yield _tag(token)
            at += 1
        yield "</details>" * folds

    def _fold(self, paragraph: Token) -> str:
        """The tag of a fold that a chapter's paragraph is, if it is no more than that."""
        written = paragraph.content if self._is_chapter else ""
        if written.startswith("<summary>") and written.endswith("</summary>"):
            words = _PARSER.parseInline(written[9:-10])[0].children or []
            return f"<summary>{self._inline(words, in_link=1)}</summary>"
        return written if written in ("<details>", "</details>") else ""

    def _table(self, tokens: list[Token]) -> str:
        grid = Grid(scroll_hint=self._host.t("Scroll sideways for more"))
        for token, following in pairwise(tokens):
            style = token.attrs.get("style")
            if token.type == "tr_open" and following.type == "td_open":
                grid.row()
            elif token.type == "td_open":
                grid.cell(self._inline(following.children or []), style=style)
            elif token.type == "th_open":
                grid.heading(self._inline(following.children or []), style=style)
        return grid.html()

    def _heading(self, level: int, children: list[Token]) -> str:
        self._linked = {self.own_target}
        if children and children[-1].type == "text":
            children[-1].content = _OWN_ANCHOR.sub("", children[-1].content)
        words = self._inline(children, in_link=1)
        if self._anchors is None:
            return f"<h{level}>{words}</h{level}>"
        self._host.heading_level = level
        anchor = self._anchors.pop(0) if self._anchors else ""
        anchor = anchor or slugify("".join(child.content for child in children)) or "section"
        while anchor in self._used_anchors:
            anchor += "-1"
        self._used_anchors.add(anchor)
        label = escape(self._host.t("Copy a link to this section"))
        link = f'<a class="rb-anchor" href="#{escape(anchor)}" aria-label="{label}"></a>'
        return f'<h{level} id="{escape(anchor)}">{words}{link}</h{level}>'

    def _inline(self, tokens: list[Token], in_link: int = 0) -> str:
        pieces = []
        is_dead = False
        for token in tokens:
            if token.type == "text":
                pieces.append(escape(token.content) if in_link else self._decorated(token.content))
            elif token.type == "link_open":
                pieces.append(self._link(str(token.attrs["href"])))
                is_dead = not pieces[-1]
                in_link += 1
            elif token.type == "link_close":
                pieces.append("" if is_dead else "</a>")
                in_link -= 1
            elif token.type == "image":
                pieces.append(self._image(str(token.attrs["src"]), token.content))
            elif token.type == "code_inline":
                whole = not in_link and [*find_dice(token.content)] == [(0, len(token.content))]
                code = f"<code>{escape(token.content)}</code>"
                pieces.append(self.chip(token.content) if whole else code)
            else:
                pieces.append("\n" if token.type == "softbreak" else _tag(token))
        written = "".join(pieces)
        if self._is_chapter and "&lt;" in written:
            return _OWN_TAG_OR_TYPED.sub(lambda m: f"<{m[2]}>" if m[2] else m[1] or "", written)
        return written

    def _link(self, address: str) -> str:
        target = self._addresses.get(address, "")
        if address.startswith((_LINK, _EMBED)):
            target = unquote(address.partition(":")[2])
        elif target.startswith("file:"):
            return f'<a href="{escape(self._host.media(target[5:]))}">'
        if not target:
            return f'<a href="{escape(address)}" rel="noopener">' if _WEB.match(address) else ""
        self._linked.add(target)
        return f'<a class="rb-link" href="{escape(self._host.href(target))}">'

    def _image(self, address: str, words: str) -> str:
        if address.startswith(_EMBED):
            name = self._host.name_of(_embed_of(address)[0])
            return f"{self._link(address.partition('?')[0])}{escape(name)}</a>"
        file = self._addresses.get(address, "")
        if file.startswith("file:") or address.startswith("data:"):
            source = self._host.media(file[5:]) if file else address
            # Its size keeps its place, so that the text under it doesn't move as it loads.
            size = self._host.image_size(file[5:]) if file else None
            room = ' width="{}" height="{}"'.format(*size) if size else ""
            return f'<img src="{escape(source)}" alt="{escape(words)}"{room} loading="lazy">'
        link = self._link(address)
        return f"{link}{escape(words or address)}</a>" if link else escape(words)

    def _decorated(self, text: str) -> str:
        pieces, at = [], 0
        for start, end in find_dice(text):
            pieces += [self._with_terms(text[at:start]), self.chip(text[start:end])]
            at = end
        return "".join([*pieces, self._with_terms(text[at:])])

    def _with_terms(self, text: str) -> str:
        pieces, at = [], 0
        for start, end, target in self._host.glossary.find(text):
            if target not in self._linked:
                self._linked.add(target)
                link = f'<a class="rb-link rb-term" href="{escape(self._host.href(target))}">'
                pieces += [escape(text[at:start], False), link, escape(text[start:end]), "</a>"]
                at = end
        written = "".join([*pieces, escape(text[at:], False)])
        return written.replace(GAP, self.gap()) if GAP in written else written


@lru_cache(maxsize=1024)
def _chip(dice: str, notation: str) -> Markup:
    button = f'<button type="button" class="rb-dice" data-rb="roll" data-dice="{escape(notation)}">'
    return Markup(f"{button}<span>{escape(dice)}</span></button>")


def _prepared(text: str) -> str:
    """Our links as Markdown's own, and the `*` in dice hidden from it."""
    if "[[" not in text and "*" not in text:
        return text
    pieces = _CODE.split(text) if "`" in text else [text]
    for index in range(0, len(pieces), 2):
        piece = unnested(pieces[index])
        for start, end in reversed([*find_dice(piece)] if _MAY_MULTIPLY.search(piece) else []):
            piece = piece[:start] + piece[start:end].replace("*", r"\*") + piece[end:]
        pieces[index] = INLINE.sub(_unrolled, LINK.sub(_as_markdown, piece))
    return "".join(pieces)


def _unrolled(inline: re.Match[str]) -> str:
    return stand_in_for(inline[1].replace("\\*", "*")).translate(_ESCAPED)


def _as_markdown(link: re.Match[str]) -> str:
    if link[1]:
        return f"![]({_EMBED}{quote(link[2])}?{quote(link[3])})"
    words = link[3].replace("\\*", "*").translate(_ESCAPED)
    return f"[{words}]({_LINK}{quote(link[2])})"


def _only_embed(children: list[Token]) -> tuple[str, str] | None:
    address = str(children[0].attrs.get("src", "")) if len(children) == 1 else ""
    return _embed_of(address) if address.startswith(_EMBED) else None


def _embed_of(address: str) -> tuple[str, str]:
    target, _, settings = address.removeprefix(_EMBED).partition("?")
    return unquote(target), unquote(settings)


def _tag(token: Token) -> str:
    if token.nesting == -1:
        return f"</{token.tag}>"
    attributes: dict[str, Any] = token.attrs
    written = "".join(f' {name}="{escape(str(value))}"' for name, value in attributes.items())
    return f"<{token.tag}{written}>"
