"""Resolving the links, pulled values and images in an author's Markdown."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from ..core.base.names import suggestion
from ..core.base.values import Ref
from ..core.data.inline import alternatives_in
from ..core.data.text import ANY_LINK, link
from .files import Files
from .index import BrokenLink, Index
from .node_reader import NodeReader
from .nodes import Node

IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")
_DOWNLOADS = (".pdf", ".txt", ".zip", ".csv", ".epub")
_CODE = r"^ {0,3}(```|~~~)(?s:.*?)^ {0,3}\1|``[^\n]+?``|`[^`\n]+`"
_CODE_OR_LINK = re.compile(rf"{_CODE}|\\\[\[|{ANY_LINK.pattern}(?!\()", re.M)
_ADDRESS = r"<[^<>\n]*>|(?:[^\s()\[]|\([^\s()]*\))++"
_CODE_OR_ADDRESS = re.compile(
    rf"{_CODE}|(?P<image>!?)\[(?P<words>(?:[^\[\]]|\[[^\[\]]*+\])*+)\]"
    rf"""\( *(?P<address>{_ADDRESS})(?: +"[^"\n]*"| +'[^'\n]*')? *\)"""
    rf"|^ {{0,3}}\[[^\[\]\n]+\]: *(?P<defined>{_ADDRESS}).*$",
    re.M,
)
_ELSEWHERE = re.compile(r"[a-zA-Z][\w+.-]*:|//")
_MOST_WARNINGS = 20  # for one text, since finding the place of each takes a search
_ALTERNATIVES_HELP = " For one of several words, write ![[red / green]]."
_DEAD_LINKS = "links to what isn't published, in"
_WRAPPED_LINK = re.compile(r"\[\[[^\[\]\n]{1,120}\n[^\[\]\n]{1,120}\]\]")
_UNCLOSED_LINK = re.compile(r"\[\[\w++(?![^\[\n]*\]\]|[^\[\]\n]*\][^\[\]\n]*\]\()")


class Embed(NamedTuple):
    """A `![[target|settings]]`, whose settings can be checked only once its target is read."""

    node: Node
    target: str
    settings: str


# The text of `[[Name > field]]`, and whether it is a stand-in.
Pull = Callable[[Ref, list[str]], tuple[str, bool]]


class Prose:
    """The Markdown of one entry. `pull` is given once every value is known."""

    def __init__(
        self,
        reader: NodeReader,
        index: Index,
        files: Files,
        game: str,
        own_target: str = "",
        pull: Pull | None = None,
        home: str = "",
    ) -> None:
        """`home` is the entry's file. In an overlay's text, an address may count from there too."""
        self._home = home
        self._left_out = 0
        self._reader = reader
        self._index = index
        self._files = files
        self._game = game
        self._own_target = own_target
        self._pull = pull
        self._is_rolled = False
        self.pulls = False
        self.stand_ins: list[tuple[Node, Ref]] = []  # each that was pulled, and where to
        self.addresses: dict[str, str] = {}
        self.embeds: list[Embed] = []

    def __call__(self, node: Node | None) -> str:
        text = self._reader.words(node)
        if node is None or "[" not in text:
            return text
        if "[[" in text:
            text = unwrapped(text)
            for unclosed in _UNCLOSED_LINK.findall(_CODE_OR_LINK.sub("", text))[:_MOST_WARNINGS]:
                self._reader.problems.warn(
                    node.find(unclosed), 'This link isn\'t closed. End it with "]]".'
                )
            text = _CODE_OR_LINK.sub(lambda match: self._noting_cut(node, match, self._link), text)
        if "](" in text or "]:" in text:
            text = _CODE_OR_ADDRESS.sub(
                lambda match: self._noting_cut(node, match, self._if_published), text
            )
            for address in self._files.addresses_in(text):
                self._address(node, *address)
        return text

    @contextmanager
    def rolled(self, is_rolled: bool = True) -> Iterator[None]:
        """For a row or a `say`, in which `![[...]]` is filled in at each roll."""
        self._is_rolled = is_rolled
        yield
        self._is_rolled = False

    def leaves_out(self, node: Node, name: str, kinds: tuple[str, ...] = ()) -> bool:
        """Whether the name is of something unpublished, so that the link to it must go."""
        if unpublished := self._index.is_unpublished(self._game, name, kinds):
            self._leave_out(node)
            self._index.cuts.setdefault(node.at, {})[name] = None
        return unpublished

    def _leave_out(self, node: Node) -> None:
        self._left_out += 1
        self._reader.problems.leave_out(node.at, _DEAD_LINKS)

    def _noting_cut(
        self, node: Node, match: re.Match[str], rewrite: Callable[[Node, re.Match[str]], str]
    ) -> str:
        before = self._left_out
        written = rewrite(node, match)
        if self._left_out > before:
            self._index.cuts.setdefault(node.at, {})[match[0]] = written
        return written

    def ref(self, node: Node, name: str, embedding: bool = False) -> Ref | None:
        own = self._index.anchor(self._own_target, name[1:]) if name.startswith("#") else None
        if own:
            return Ref(f"{self._own_target}#{own.anchor}", own.title)
        if self.leaves_out(node, name):
            return None
        found = self._index.resolve(self._game, name, embedding=embedding)
        if isinstance(found, BrokenLink):
            hint = _ALTERNATIVES_HELP if embedding and self._is_rolled else ""
            self._reader.problems.error(node.find(f"[[{name}"), found.message + hint)
            return None
        return found

    def _link(self, node: Node, match: re.Match[str]) -> str:
        if match[3] is None:
            return match[0]
        name, _, words = (part.strip() for part in match[3].replace("\\|", "|").partition("|"))
        is_inline = match[2] and self._is_rolled
        if is_inline and (name.startswith("=") or self._are_alternatives(name)):
            return f"![[{name}|{words}]]" if words else f"![[{name}]]"
        if ">" in name:
            return self._pulled(node, match[0], [part.strip() for part in name.split(">")])
        ref = self.ref(node, name, embedding=bool(match[2]))
        if ref is None:
            return "" if match[2] else words or name.lstrip("#")
        if match[2]:
            if not (is_inline and ref.target in self._index.rollable):
                self.embeds.append(Embed(node, ref.target, words))
            return f"![[{ref.target}|{words}]]"
        # An id or a path reads badly, so it gives way to the name.
        as_id = "#" in name or (
            name.rpartition("/")[2] != name and name.lower() != ref.name.lower()
        )
        as_id = as_id or ("-" in name and ref.target.endswith(f"/{name}"))
        return link(Ref(ref.target, words or (ref.name if as_id else name)))

    def _are_alternatives(self, name: str) -> bool:
        """A table may be called "Arms / Armour"."""
        return bool(alternatives_in(name)) and not isinstance(
            self._index.resolve(self._game, name, embedding=True), Ref
        )

    def _pulled(self, node: Node, written: str, path: list[str]) -> str:
        self.pulls = True
        if self._pull is None:
            return written
        if self.leaves_out(node, path[0]):
            return ""
        messages = []
        # A table or tool often shares its name with an entry, so either may hold the value.
        for embedding in (False, True):
            found = self._index.resolve(self._game, path[0], embedding=embedding)
            try:
                if isinstance(found, Ref):
                    text, is_stand_in = self._pull(found, path[1:])
                    self.stand_ins += [(node, found)] if is_stand_in else []
                    return text
                messages.append(found.message)
            except LookupError as error:
                messages.append(str(error))
        self._reader.problems.error(node.find(written), messages[-1])
        return ""

    def _if_published(self, node: Node, match: re.Match[str]) -> str:
        """A Markdown link to a file that is left out keeps only its words. An image goes whole."""
        address = (match["address"] or match["defined"] or "").strip("<>")
        written = unquote(address.partition("#")[0].partition("?")[0])
        if not written or _ELSEWHERE.match(address):
            return match[0]
        paths = self._paths(node, written)
        if any(map(self._chapter, paths)):
            return match[0]
        for name in (name for path in paths for name in _file_names(path)):
            if self._index.is_unpublished_file(name) or (
                self._files.exists(name) and self._files.is_left_out(name)
            ):
                self._leave_out(node)
                return "" if match["image"] else match["words"] or ""
        return match[0]

    def _address(self, node: Node, address: str, is_image: bool) -> None:
        if _ELSEWHERE.match(address):
            if is_image and not address.startswith("data:"):
                self._reader.problems.warn(
                    node.find(address),
                    "An image on another host can't show offline, so it becomes a link. "
                    "Save it beside this file.",
                )
            return
        parts = urlsplit(address)
        written, anchor = unquote(parts.path), unquote(parts.fragment)
        at = node.find(written or anchor)
        folder = posixpath.dirname(node.source.file)
        suffixes = IMAGES if is_image else IMAGES + _DOWNLOADS
        for path in self._paths(node, written):
            chapter = self._chapter(path) if written else self._own_target
            if chapter and not is_image:
                heading = self._index.anchor(chapter, anchor) if anchor else None
                if anchor and not heading and not self.leaves_out(node, f"{chapter}#{anchor}"):
                    self._reader.problems.warn(at, f'That page has no heading "{anchor}".')
                self.addresses[address] = f"{chapter}#{heading.anchor}" if heading else chapter
                return
            if self._files.is_media(path, suffixes) and not self._files.is_left_out(path):
                self.addresses[address] = f"file:{path}"
                return
        known = [posixpath.relpath(file, folder) for file in self._index.chapter_files]
        what = "image" if is_image else "page or file"
        fix = "" if is_image else suggestion(written, known[:500])
        self._reader.problems.error(at, f'There is no {what} "{written}" in the project.{fix}')

    def _paths(self, node: Node, written: str) -> list[str]:
        files = dict.fromkeys(filter(None, (node.source.file, self._home)))
        return [path for file in files for path in _paths(file, written)]

    def _chapter(self, path: str) -> str | None:
        return next(filter(None, map(self._index.chapter_files.get, _file_names(path))), None)


def unwrapped(text: str) -> str:
    """Each link that runs over the end of a line, on one line."""
    return _WRAPPED_LINK.sub(lambda match: " ".join(match[0].split()), text)


def _paths(file: str, written: str) -> list[str]:
    """Published sites give a page a folder of its own, and links count from the top or from it."""
    bases = [posixpath.dirname(file), posixpath.splitext(file)[0]]
    if written.startswith("/"):
        bases = ["/".join(file.split("/")[:2]), "content"]
    return [posixpath.normpath(f"{base}/{written}") for base in bases]


def _file_names(path: str) -> tuple[str, ...]:
    stem = re.sub(r"\.(md|markdown|html?)$", "", path)
    return (path, f"{stem}.md", f"{stem}.markdown", f"{stem}/index.md", f"{stem}/README.md")
