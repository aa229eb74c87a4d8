"""All the pages of a site. One is rendered again only if something that it read has changed."""

from __future__ import annotations

import json
import secrets
from pathlib import Path
from typing import NamedTuple

from jinja2 import FileSystemLoader, TemplateError

from ..core.base.model import CHAPTERS, Entry
from ..errors import UserError
from ..loader import Project
from ..loader.memo import Memo
from ..loader.prints import print_of
from .library import Library
from .page import Page, media_address
from .pages import Plan, plans, printed, short_print
from .templates import environment

_HEAD = json.JSONEncoder(ensure_ascii=False)
# Answering these runs rules, so they are asked again only if their game has changed.
_SLOW_QUESTIONS = ("examples", "outline")


class Written(NamedTuple):
    reads: list[tuple[str, str, str]]  # each question, what it is about, and its answer's print
    media: dict[str, str]  # by address, the project's file to publish there
    short_print: int  # of its body
    staged: bytes


def staged_page(head: dict[str, object], body: str) -> bytes:
    """A page as an engine takes it. JSON is YAML, and needs no care over quotes."""
    return f"---\n{_HEAD.encode(head)}\n---\n\n{body}\n".encode()


class Pages:
    def __init__(self, project: Project, memo: Memo | None = None) -> None:
        self.templates = environment(project)
        self.library: Library | None = None
        self.written: dict[Plan, Written] = {}
        self._games: dict[str, str] = {}  # the print of each, as it was when they were written
        self._memo = memo or Memo()
        self._wording = print_of(project.words, _own_templates(project))

    def files(self, project: Project, *, hurried: bool = False) -> dict[str, bytes | Path]:
        """If `hurried`, a page may lag in what another game, or a slow question, would show."""
        library = self.library = Library(project, self.library)
        answers = _Answers(library, self._memo)
        spared = {k for k, mark in answers.games.items() if hurried and self._games.get(k) == mark}
        unasked = _SLOW_QUESTIONS if hurried else ()
        written: dict[Plan, Written] = {}
        files: dict[str, bytes | Path] = {}
        try:
            for plan in plans(project):
                known = self.written.get(plan) if plan.game in spared else None
                page = written[plan] = known or self._page(library, answers, plan, unasked)
                for address, file in page.media.items():
                    files[address] = project.root / file
                files[f"{plan.address}index.md"] = page.staged
            self.written, self._games = written, answers.games
            return self._redirects(library, files) | files
        except TemplateError as error:
            where = [getattr(error, "filename", None), getattr(error, "lineno", None)]
            place = "".join(f"{part}:" for part in where if part)
            raise UserError(f"{place} A template fails: {error}".strip()) from error

    def _page(
        self, library: Library, answers: _Answers, plan: Plan, unasked: tuple[str, ...]
    ) -> Written:
        slot = " ".join(("page", *plan))
        if known := self._memo.get(slot, self._wording):
            reads, media, body_print = json.loads(known["notes"])
            # In their order, since an answer may be why the next question was asked.
            if all(
                question in unasked or answers[question, about] == mark
                for question, about, mark in reads
            ):
                return Written(reads, media, body_print, known["page"])
        page = printed(library, self.templates, plan)
        reads = [(*asked, answers[asked]) for asked in page.reads]
        notes = (reads, page.media, short_print(page.body.encode()))
        staged = staged_page(page.head, page.body)
        self._memo.put(slot, self._wording, {"page": staged, "notes": json.dumps(notes).encode()})
        return Written(*notes, staged)

    def _redirects(self, library: Library, pages: dict[str, bytes | Path]) -> dict[str, bytes]:
        moves: dict[str, dict[str, str]] = {}
        for game in library.project.games.values():
            for old, places in library.moved(game.id).items():
                moves[f"{old}/index.html"] = {a: target for a, (target, _) in places.items()}
            for chapter in game.entries.get(CHAPTERS, {}).values():
                for old in chapter.chapter.redirect_from if chapter.chapter else ():
                    moves[_old_file(old)] = {"": chapter.target}
        files = {}
        for file, anchors in moves.items():
            if file.removesuffix(".html") + ".md" not in pages:
                page = Page(library, self.templates, file, "")
                hrefs = {anchor: page.href(target) for anchor, target in anchors.items()}
                whole_page = hrefs.pop("", next(iter(hrefs.values()), "").partition("#")[0])
                template = self.templates.get_template("redirect.html")
                files[file] = template.render(href=whole_page, anchors=hrefs).encode()
        return files

    def theme_page(self, name: str, project: Project) -> bytes:
        """A page or a part that the theme takes whole."""
        logo = project.settings.logo and media_address("assets", project.settings.logo)
        has_spoilers = any(game.gm_only for game in project.games.values())
        template = self.templates.get_template(name)
        return template.render(site=project.settings, logo=logo, has_spoilers=has_spoilers).encode()


class _Answers(dict[tuple[str, str], str]):
    """The print of the library's answer to each question."""

    def __init__(self, library: Library, memo: Memo) -> None:
        self._library = library
        self._memo = memo
        self._project = project = library.project
        self.games = {game: project.print_of(game) for game in project.games}

    def __missing__(self, asked: tuple[str, str]) -> str:
        self[asked] = found = self._print(*asked)
        return found

    def _print(self, question: str, about: str) -> str:
        if question in _SLOW_QUESTIONS:
            target = json.loads(about)[0] if question == "outline" else about
            return self._memo.file(
                f"{question} {about}",
                self.games.get(target.partition("/")[0]),
                lambda: print_of(self._library.read(question, about)).encode(),
            ).decode()
        answer = self._library.read(question, about)
        if question == "entry" and answer:
            return self._of_entry(answer)
        if question == "shelf":
            return print_of([*map(self._of_entry, answer)])
        return print_of(answer) if answer else repr(answer)

    def _of_entry(self, entry: Entry) -> str:
        """None of our templates shows an entry's place, but an author's may."""
        mark = self._project.prints.of_entry(entry)
        return print_of(mark, entry.location) if self._project.settings.templates else mark


def _own_templates(project: Project) -> object:
    """One that goes round the library, to the project itself, may have read anything."""
    if not project.settings.templates:
        return None
    folder = project.root / project.settings.templates
    names = FileSystemLoader(folder, followlinks=True).list_templates()
    files = {name: (folder / name).read_bytes() for name in names if (folder / name).is_file()}
    return secrets.token_hex() if any(b"project" in text for text in files.values()) else files


def _old_file(address: str) -> str:
    path = address.strip("/")
    return path if path.endswith((".html", ".htm")) else f"{path}/index.html".lstrip("/")
