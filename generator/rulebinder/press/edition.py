"""What a table's house rules make of the site: the pages, files and entries that differ."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import islice
from pathlib import Path

from jinja2 import DictLoader

from ..core.base.model import Entry, Example, Game
from ..core.data.catalog import Catalog
from ..core.data.pack import pack_game
from ..core.examples import faults
from ..core.rules import HOUSE_MARK, Rules
from ..exchange.export import dumps
from ..loader import Project
from ..loader.hints import Hints
from ..loader.settings import Settings
from ..runtime.archives import fingerprint
from ..site.forms import form_files
from ..site.glossary import Glossary, acronym_addresses
from ..site.library import Library
from ..site.pages import Plan, plans_of, printed, short_print
from ..site.search.documents import Document, documents_of
from ..site.search.index import index_file, names_file
from ..site.search.language import Language
from ..site.templates import environment
from . import wire
from .book import Book, Sets

_PAGES_BEFORE_SEARCH = 40
_DOCUMENTS_AT_ONCE = 50


def _project(book: Book, games: dict[str, Game]) -> Project:
    settings = Settings(**book.source["settings"])
    return Project(Path(), settings, [], dict(games), words=book.source["words"])


class _Library(Library):
    """It has the sizes of images in place of their files, and judges examples as it is asked."""

    def __init__(self, book: Book, games: dict[str, Game], earlier: Library | None) -> None:
        super().__init__(_project(book, games), earlier)
        self._book = book
        self._rules = Rules(Catalog(games[book.id], games.get)) if earlier else None

    def _image_size(self, file: str) -> tuple[int, int] | None:
        size = self._book.media.get(file)
        return (size[0], size[1]) if size else None

    def _linking_to(self, target: str) -> list[tuple[str, str, str]]:
        others = self._book.source["linked_from"].get(target, ())
        return list(dict.fromkeys([*super()._linking_to(target), *map(tuple, others)]))

    def _judged(self, entry: Entry) -> tuple[Example, ...]:
        rules = self._rules
        return tuple(
            one._replace(superseded=bool(rules and _fails(rules, entry, one)))
            for one in entry.examples
        )


def _fails(rules: Rules, entry: Entry, example: Example) -> bool:
    try:
        return bool(faults(rules, entry, example))
    except Exception:  # a game's own Python, on data that its author never saw
        return True


class Printer:
    """What all of a book's editions share."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.templates = environment(_project(book, {}), DictLoader(book.source["templates"]))
        self.hints = Hints(*({k: tuple(v) for k, v in p.items()} for p in book.source["hints"]))

    @cached_property
    def published(self) -> _Library:
        return _Library(self.book, self.book.as_published.games, None)

    @cached_property
    def language(self) -> Language:
        language = Language(self.book.source["settings"]["language"], self.hints.thesaurus)
        language.terms = cache(language.terms)  # type: ignore[method-assign]
        return language

    @cached_property
    def documents(self) -> list[Document]:
        return documents_of(self.book.as_published.games[self.book.id], self.hints)

    def warm(self) -> None:
        self.published.glossary(self.book.id)
        for name in ("base", "entry", "parts", "values", "form", "embed", "workings"):
            self.templates.get_template(f"{name}.html")


class Edition:
    def __init__(self, printer: Printer, sets: Sets) -> None:
        self.sets = sets
        self._printer = printer
        self._book = book = printer.book
        self._published = printer.published.project.games[book.id]
        games = book.compiled(sets).games
        # Its names and ids are left out, so that the same rules give the same links everywhere.
        overlays = [rules.overlay.encode() for rules in sets if rules.overlay != "{}"]
        mark = HOUSE_MARK + fingerprint(*overlays)[:6] if overlays else ""
        self.game = games[book.id]._replace(version=self._published.version + mark)
        self._library = _Library(book, games | {book.id: self.game}, printer.published)
        self._plans = {plan.address: plan for plan in plans_of(self.game, book.source["is_alone"])}
        self._verdicts: dict[tuple[str, str], bool] = {}
        self._search = (f"{book.id}/names.json", f"{book.id}/search.json")
        self._done: dict[str, wire.Printed] = {}
        self._stemming = self._stem()
        self.batches = self._batches()

    def start_again(self) -> None:
        """For a page that has kept none of the batches so far."""
        self.batches = self._batches()

    def pack(self) -> str:
        return pack_game(self.game, self._published).hex()

    def printed(self, address: str) -> wire.Printed:
        if address not in self._done:
            self._done[address] = self._print(address)
        return self._done[address]

    def _print(self, address: str) -> wire.Printed:
        title = ""
        if plan := self._plans.get(address):
            if not self._may_differ(plan):
                return {}
            title, text = self._page(plan)
        elif address in self._book.source["pages"]:
            title, text = self._page(Plan(address, "removed.html", self.game.id))
        elif address in self._search and self._documents == self._printer.documents:
            return {}
        elif address == self._search[0]:
            text = names_file(self._documents).decode()
        elif address == self._search[1]:
            text = index_file(self._documents, self._printer.language).decode()
        elif address in self._small_files:
            text = self._small_files[address].decode()
        else:
            return {}
        if short_print(text.encode()) == self._book.source["prints"].get(address):
            return {}
        return {"text": text, "title": title}

    def _page(self, plan: Plan) -> tuple[str, str]:
        page = printed(self._library, self._printer.templates, plan)
        return str(page.head["full_title"]), page.body

    @cached_property
    def _documents(self) -> list[Document]:
        return documents_of(self.game, self._printer.hints)

    @cached_property
    def _small_files(self) -> dict[str, bytes]:
        files, address = form_files(self.game), f"{self.game.id}/acronyms.json"
        if address in self._book.source["prints"]:
            files[address] = dumps(acronym_addresses(Glossary(self.game)))
        return files

    def _may_differ(self, plan: Plan) -> bool:
        """Whether anything that the page read when the site was built is different now."""
        reads = self._book.source["pages"].get(plan.address)
        if plan.template in ("house.html", "gaps.html"):  # the page's scripts draw these
            return False
        if reads is None or plan.template == "errata.html":  # which lists the overlays
            return True
        return any(
            self._differs(question, plan.about if about is None else about)
            for question, about in reads
        )

    def _differs(self, question: str, about: str) -> bool:
        if (question, about) not in self._verdicts:
            answers = [
                one.read(question, about) for one in (self._printer.published, self._library)
            ]
            if question == "game":
                answers = [game and game._replace(overlays=()) for game in answers]
            self._verdicts[question, about] = (
                answers[0] is not answers[1] and answers[0] != answers[1]
            )
        return self._verdicts[question, about]

    def _batches(self) -> Iterator[wire.Work]:
        """Everything that differs, in batches short enough for an edit to come between them."""
        pages = [address for address in self._book.source["pages"] if address not in self._plans]
        for plan in self._plans.values():
            pages += [plan.address] if self._may_differ(plan) else []
            yield {"printed": {}}
        files = [address for address in self._small_files if self.printed(address)]
        rest = iter(pages)
        pending = [*files, *islice(rest, _PAGES_BEFORE_SEARCH), *self._search, *rest]
        yield {"printed": {}, "pending": pending}
        for at, address in enumerate(pending, 1):
            yield from self.leading_to(address)
            yield {"printed": {address: self.printed(address)}, "pending": pending[at:]}

    def leading_to(self, address: str) -> Iterator[wire.Work]:
        """What is left of the batches that make printing it quick."""
        for _ in self._stemming if address == self._search[1] else ():
            yield {"printed": {}}

    def _stem(self) -> Iterator[object]:
        yield self._documents
        is_changed = self._documents != self._printer.documents
        for at, document in enumerate(self._documents if is_changed else ()):
            for text in (document.text, document.aside, document.opening):
                self._printer.language.terms(text)
            if not at % _DOCUMENTS_AT_ONCE:
                yield at
