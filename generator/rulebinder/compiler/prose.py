"""Resolving the links, pulled values and images in an author's Markdown."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import unquote

from ..core.base.model import Location
from ..core.base.names import label_of, suggestion
from ..core.base.values import Ref
from ..core.data.inline import alternatives_in
from ..core.data.text import ANY_LINK, link, plain
from ..core.data.withheld import OPEN
from .addresses import DOWNLOADS, IMAGES, Origin
from .files import Files
from .index import Index
from .node_reader import NodeReader
from .nodes import Node
from .veils import unmarked, with_marks_widened

_CODE = r"^ {0,3}(```|~~~)(?s:.*?)^ {0,3}\1|``[^\n]+?``|`[^`\n]+`"
_CODE_OR_LINK = re.compile(rf"{_CODE}|\\\[\[|{ANY_LINK.pattern}(?!\()", re.M)
_ADDRESS = r"<[^<>\n]*>|(?>(?:[^\s()\[]|\([^\s()]*\))+)"
_CODE_OR_ADDRESS = re.compile(
    rf"{_CODE}|(?P<image>!?)\[(?P<words>(?>(?:[^\[\]]|\[[^\[\]]*+\])*))\]"
    rf"""\( *(?P<address>{_ADDRESS})(?: +"[^"\n]*"| +'[^'\n]*')? *\)"""
    rf"|^ {{0,3}}\[[^\[\]\n]+\]: *(?P<defined>{_ADDRESS}).*$",
    re.M,
)
_ELSEWHERE = re.compile(r"[a-zA-Z][\w+.-]*:|//")
_BLOCK_MARK = re.compile(r"#?\^")
_WITHHELD = "…"  # in place of a value that can't be pulled in
_MOST_WARNINGS = 20  # for one text, since finding the place of each takes a search
_ALTERNATIVES_HELP = " For one of several words, write ![[red / green]]."
# What a name that isn't found was probably meant for.
_INLINE_HELP = (
    (r"[0-9]+ *[-–] *[0-9]+$", " For a number, write its dice after an equals sign: ![[=1d6]]."),
    (r"[0-9]*d[0-9%]", " For a number, write an equals sign first: ![[=2d6]]."),
    (
        r"[^/]+\.\w+$",
        " For a column, write ![[Beast|column=cry]], or ![[=pet.cry]].",
    ),
    (r"\w+$", f"{_ALTERNATIVES_HELP} For a named pick or a value, write ![[=name]]."),
    ("", _ALTERNATIVES_HELP),
)
_OTHER_PROGRAMS_CHOICE = re.compile(r"\{[^{}|\n\"']*\|[^{}\n\"']*\}|\[\|[^\[\]\n]+\]")
_ONE_BRACKET = re.compile(r"(?<![\w)\[\]\\])!?\[@?([^\[\]\n|]+)\](?![\](\[:])")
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
        self._pages = index.pages[game]
        self._own_target = own_target
        self._pull = pull
        self._is_rolled = False
        self.pulls = False
        self.stand_ins: list[tuple[Node, Ref]] = []  # each that was pulled, and where to
        self.addresses: dict[str, str] = {}
        self.embeds: list[Embed] = []
        self.veiled: dict[str, str] = {}

    def __call__(self, node: Node | None) -> str:
        text = self._reader.words(node)
        if node is not None and self._is_rolled:
            self._warn_of_other_spellings(node, text)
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
            for address in self._files.addresses_in(unmarked(text)):
                self._address(node, *address)
        if OPEN in text:
            self.veiled[unmarked(text)] = with_marks_widened(text)
            return unmarked(text)
        return text

    def as_plain(self, node: Node) -> str:
        text = self(node)
        if text in self.veiled:
            self.veiled[plain(text)] = plain(self.veiled[text])
        return plain(text)

    def _warn_of_other_spellings(self, node: Node, text: str) -> None:
        """Other generators write `[Beast]` and `{red|green}`, which here stay as typed."""
        warn = self._reader.problems.warn
        if "|" in text and (choice := _OTHER_PROGRAMS_CHOICE.search(text)):
            warn(node.find(choice[0]), f"This is shown as it is typed.{_ALTERNATIVES_HELP}")
        for found in [*_ONE_BRACKET.finditer(text)][:_MOST_WARNINGS] if "[" in text else ():
            table = self._index.resolve(self._game, found[1], embedding=True)
            if isinstance(table, Ref) and table.target in self._index.rollable:
                fix = f"To roll the table here, write ![[{found[1]}]]."
                warn(node.find(found[0]), f"This is shown as it is typed. {fix}")

    @contextmanager
    def rolled(self, is_rolled: bool = True) -> Iterator[None]:
        """For a row or a `say`, in which `![[...]]` is filled in at each roll."""
        self._is_rolled = is_rolled
        yield
        self._is_rolled = False

    def leaves_out(
        self, node: Node, name: str, kinds: tuple[str, ...] = (), *, embedding: bool = False
    ) -> bool:
        """Whether the name is of something unpublished, so that the link to it must go."""
        if unpublished := self._index.is_unpublished(self._game, name, kinds, embedding=embedding):
            self.cut(node, name)
        return unpublished

    def cut(self, node: Node, name: str) -> None:
        self._leave_out(node)
        self._index.cuts.setdefault(node.at, {})[name] = None

    def broken(self, at: Location, message: str) -> None:
        """Markdown with no game.yaml was written for elsewhere, and a GM's house rule for the
        full site, so each still builds."""
        problems, is_excused = self._reader.problems, self._pages.is_bare or self._index.for_players
        (problems.warn if is_excused else problems.error)(at, message)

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
        note, *block = _BLOCK_MARK.split(name)
        if name.startswith("#") and not block:
            if own := self._index.anchor(self._own_target, name[1:]):
                return Ref(f"{self._own_target}#{own.anchor}", own.title)
            if near := self._index.in_file(self._game, node.source.file, name[1:]):
                return near
        if self.leaves_out(node, note or name, embedding=embedding):
            return None
        if block and (marked := self._in_note(node, name)):
            return marked
        found = self._index.resolve(self._game, name, embedding=embedding)
        if isinstance(found, Ref):
            return found
        if noted := self._in_note(node, name):
            return noted
        if self._index.for_players:
            self._leave_out(node)
        helps = _INLINE_HELP if embedding and self._is_rolled else ()
        hint = next((words for slip, words in helps if re.match(slip, name)), "")
        report = self._reader.problems.warn if block else self.broken
        report(node.find(f"[[{note}"), found.message + hint)
        return None

    def _link(self, node: Node, match: re.Match[str]) -> str:
        if match[3] is None:
            return match[0]
        name, _, words = (part.strip() for part in match[3].replace("\\|", "|").partition("|"))
        is_inline = match[2] and self._is_rolled
        if is_inline and (name.startswith("=") or self._are_alternatives(name)):
            return f"![[{name}|{words}]]" if words else f"![[{name}]]"
        if ">" in name:
            return self._pulled(node, match[0], [part.strip() for part in name.split(">")])
        left_out = self._left_out
        ref = self.ref(node, name, embedding=bool(match[2]))
        if ref is None:
            if self._left_out > left_out:
                return "" if match[2] else words or _as_words(_BLOCK_MARK.split(name)[0])
            note = _BLOCK_MARK.split(name)[0].rpartition("/")[2] or name
            return words or note.strip("#^")
        if match[2]:
            words = "" if self._pages.is_bare and "=" not in words and not is_inline else words
            if not (is_inline and ref.target in self._index.rollable):
                self.embeds.append(Embed(node, ref.target, words))
            return f"![[{ref.target}|{words}]]"
        # An id or a path reads badly, so it gives way to the name.
        as_id = (
            "#" in name
            or "^" in name
            or (name.rpartition("/")[2] != name and name.lower() != ref.name.lower())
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
        # A tool that is left out may share its name with an entry that isn't.
        sorts = [e for e in (False, True) if not self._is_unpublished(path[0], embedding=e)]
        messages = []
        # A table or tool often shares its name with an entry, so either may hold the value.
        for embedding in sorts:
            found = self._index.resolve(self._game, path[0], embedding=embedding)
            try:
                if isinstance(found, Ref):
                    text, is_stand_in = self._pull(found, path[1:])
                    self.stand_ins += [(node, found)] if is_stand_in else []
                    return text
                messages.append(found.message)
            except LookupError as error:
                messages.append(str(error))
        if len(sorts) < 2 or self._index.for_players:
            self._leave_out(node)
        if len(sorts) == 2:
            self.broken(node.find(written), messages[-1])
        return written.strip("![]") if self._pages.is_bare and sorts else _WITHHELD

    def _is_unpublished(self, name: str, embedding: bool) -> bool:
        return self._index.is_unpublished(self._game, name, embedding=embedding)

    def _if_published(self, node: Node, match: re.Match[str]) -> str:
        """A Markdown link to a file that is left out keeps only its words. An image goes whole."""
        address = (match["address"] or match["defined"] or "").strip("<>")
        written = unquote(address.partition("#")[0].partition("?")[0])
        if not written or _ELSEWHERE.match(address):
            return match[0]
        if not self._origin(node).is_unpublished(written):
            return match[0]
        self._leave_out(node)
        return "" if match["image"] else match["words"] or ""

    def _address(self, node: Node, address: str, is_image: bool) -> None:
        if _ELSEWHERE.match(address):
            if is_image and not address.startswith("data:"):
                self._reader.problems.warn(
                    node.find(address),
                    "An image on another host can't show offline, so it becomes a link. "
                    "Save it beside this file.",
                )
            return
        path, _, anchor = address.partition("#")
        written, anchor = unquote(path.partition("?")[0]), unquote(anchor)
        at = node.find(written or anchor)
        suffixes = IMAGES if is_image else IMAGES + DOWNLOADS
        file = None if is_image else self._origin(node).page(written)
        if not is_image and (file or (self._own_target and not written)):
            page = self._index.chapter_files.get(file or "", self._own_target)
            self.addresses[address] = self._place(node, file or "", page, anchor, at)
            return
        if media := self._origin(node).media(written, suffixes):
            self.addresses[address] = f"file:{media}"
            return
        what = "image" if is_image else "page or file"
        fix = ""
        if not (is_image or self._pages.is_bare):
            folder = posixpath.dirname(node.source.file)
            known = [posixpath.relpath(file, folder) for file in self._index.chapter_files]
            fix = suggestion(written, known[:500])
        self.broken(at, f'There is no {what} "{written}" in the project.{fix}')

    def _place(self, node: Node, file: str, page: str, anchor: str, at: Location) -> str:
        if not anchor:
            return page
        if heading := self._index.anchor(page, anchor) if anchor[0] != "^" else None:
            return f"{page}#{heading.anchor}"
        if found := self._index.in_file(page.partition("/")[0], file, anchor):
            return found.target
        if not self.leaves_out(node, f"{page}#{anchor}"):
            self._reader.problems.warn(at, f'That page has no heading "{anchor}".')
        return page

    def _in_note(self, node: Node, name: str) -> Ref | None:
        """Where Obsidian would take a link: to a file by its name, and a heading or a `^block`."""
        note, _, place = _BLOCK_MARK.sub("#^", name).partition("#")
        place = place.rpartition("#")[2].strip()
        file = self._pages.named(note, node.source.file) if note else node.source.file
        pages = self._pages.of_file.get(file or "")
        if not file or not pages:
            return None
        found = self._index.in_file(self._game, file, place) if place else pages[0]
        if not found and (self._pages.is_bare or place[0] == "^"):
            what = "block" if place[0] == "^" else "heading"
            self._reader.problems.warn(node.find(place), f'That page has no {what} "{place}".')
            return pages[0]
        return found

    def _origin(self, node: Node) -> Origin:
        return Origin(self._index, self._files, self._game, node.source.file, self._home)


def unwrapped(text: str) -> str:
    """Each link that runs over the end of a line, on one line."""
    return _WRAPPED_LINK.sub(lambda match: " ".join(match[0].split()), text)


def _as_words(name: str) -> str:
    """What stands for a link that has no words of its own. A path or an id reads badly."""
    last = name.rpartition("#")[2].strip()
    is_id = re.fullmatch(r"(?:[\w-]+/)*[\w-]+", last) and last.islower() and re.search("[/-]", last)
    return label_of(last.rpartition("/")[2]) if is_id else last
