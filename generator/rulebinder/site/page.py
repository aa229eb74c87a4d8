"""One page being written. Templates know it as `page`."""

from __future__ import annotations

import json
import posixpath
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, assert_never, cast
from urllib.parse import quote

from jinja2 import Environment
from markupsafe import Markup, escape

from ..core.base.model import TOOLS, Entry, Field, Game
from ..core.base.names import field_name, slugify
from ..core.base.numerals import percent
from ..core.base.values import Choice, Gap, Ref, url_of
from ..core.data import tables
from ..core.data.display import show
from ..core.data.text import parse_settings
from ..core.tools.forms import tap
from ..runtime.archives import fingerprint
from .forms import Outline
from .glossary import Glossary, is_acronym
from .library import Library
from .markdown import Renderer
from .taps import passed

_EMBED_DEPTH = 2
_MOST_EMBEDS = 300


class Page:
    def __init__(self, library: Library, templates: Environment, address: str, game: str) -> None:
        self.library = library
        self.address = address
        self.root = "../" * address.count("/") or "./"
        # The site's own pages have neither, and their templates ask for neither.
        self.game = cast("Game", library.game(game))
        self.glossary = cast("Glossary", library.glossary(game))
        self.t: Callable[..., str] = templates.globals["t"]  # type: ignore[assignment]
        self.files: dict[str, str] = {}  # by address, the project's file to publish there
        self.heading_level = 1  # of the latest heading that is the page's own
        self._templates = templates
        self._embedding: list[str] = [address.rstrip("/")]
        self._embeds = 0

    def href(self, target: str) -> str:
        return self.root + _address(target)

    def media(self, file: str) -> str:
        address = media_address(self.game.id, file)
        self.files[address] = file
        return self.root + quote(address)

    def image_size(self, file: str) -> tuple[int, int] | None:
        return self.library.image_size(file)

    def label(self, words: str) -> Markup:
        """A column's heading, with its acronyms linked."""
        link = Markup('<a class="rb-link rb-term" href="{}">{}</a>')
        pieces, at = [], 0
        for start, end, target in self.glossary.find(words):
            if is_acronym(words[start:end]):
                pieces += [words[at:start], link.format(self.href(target), words[start:end])]
                at = end
        return Markup().join([*pieces, words[at:]])

    def entry(self, target: str) -> Entry | None:
        return self.library.entry(target.partition("#")[0])

    def game_of(self, target: str) -> Game:
        game = self.library.game(target.partition("/")[0])
        assert game  # every target was checked as it was read
        return game

    def shelf(self, target: str) -> list[Entry]:
        return list(self.library.shelf(target))

    def name_of(self, target: str) -> str:
        entry = self.entry(target)
        game = self.library.game(target.partition("/")[0])
        kind = game and game.kinds.get(target.partition("/")[2])
        return entry.name if entry else kind.name if kind else target

    def text(self, entry: Entry | None = None, *, own_page: bool = False) -> Renderer:
        """The renderer for an entry's Markdown, or for the game's."""
        if entry is None:
            return Renderer(
                self,
                self.game.addresses,
                headings=() if own_page else None,
                veiled=self.game.veiled,
            )
        headings = (entry.chapter.headings if entry.chapter else ()) if own_page else None
        return Renderer(
            self,
            entry.addresses,
            entry.target,
            headings,
            is_chapter=bool(entry.chapter),
            veiled=entry.veiled,
        )

    def embed(self, target: str, settings: str) -> str:
        entry = self.entry(target)
        game = self.library.game(target.partition("/")[0])
        kind = game and game.kinds.get(target.partition("/")[2])
        self._embeds += 1
        too_much = len(self._embedding) > _EMBED_DEPTH or self._embeds > _MOST_EMBEDS
        if not (entry or kind) or "#" in target or target in self._embedding or too_much:
            link = Markup('<p><a class="rb-link" href="{}">{}</a></p>')
            return link.format(self.href(target), self.name_of(target))
        self._embedding.append(target)
        given = {field_name(name): value for name, value in parse_settings(settings).items()}
        template = self._templates.get_template("embed.html")
        written = template.render(page=self, entry=entry, kind=kind, target=target, settings=given)
        self._embedding.pop()
        return written

    def value(
        self, text: Renderer, value: Any, field: Field, game: str, beside: Mapping[str, Any] = {}
    ) -> Markup:
        """A value with no parts, and those `beside` it. A number that `rolls` is a button."""
        if isinstance(value, Gap):
            return text.gap()
        if isinstance(value, Ref):
            address = self.href(value.target)  # which is quoted
            return Markup(f'<a class="rb-link" href="{address}">{escape(value.label)}</a>')
        if isinstance(value, str) and not isinstance(value, Choice):
            return _written(text, value, field)
        shown = show(value, field.unit)
        tool = self.entry(f"{game}/{TOOLS}/{field.rolls}") if field.rolls else None
        if tool and isinstance(value, int | Fraction) and not isinstance(value, bool):
            button = '<button type="button" class="rb-dice" data-rb="roll" data-tap="{}">'
            request = json.dumps(tap(tool, value, passed(tool, field, text.own_target, beside)))
            return Markup(button + "<span>{}</span></button>").format(request, shown)
        return escape(shown)

    def outline(self, entry: Entry, settings: Mapping[str, str]) -> Outline | None:
        return self.library.outline(json.dumps([entry.target, settings]))

    def chances(self, entry: Entry) -> list[str]:
        return [percent(chance) if chance else "" for chance in tables.row_chances(entry)]

    def moved_anchors(self, target: str) -> Mapping[str, tuple[str, str]]:
        moved = self.library.moved(self.game.id).get(target, {})
        return {old: new for old, new in moved.items() if old and new[0] != f"{target}#{old}"}


@lru_cache(maxsize=1 << 16)
def _address(target: str) -> str:
    return quote(url_of(target), safe="/#")


def media_address(game: str, file: str) -> str:
    """The hash keeps apart two files of one name."""
    stem, suffix = posixpath.splitext(posixpath.basename(file))
    return f"{game}/media/{slugify(stem)[:40]}-{fingerprint(file.encode())[:6]}{suffix.lower()}"


def _written(text: Renderer, value: str, field: Field) -> Markup:
    """A value that is stored as text: dice, a formula or Markdown."""
    match field.type:
        case "dice" if "d" in value.lower():
            return text.chip(value) + (f" {field.unit}" if field.unit.strip("+") else "")
        case "dice" | "formula":
            return Markup.escape(value.replace("*", "×"))
        case (
            "text"
            | "integer"
            | "number"
            | "flag"
            | "choice"
            | "link"
            | "row"
            | "record"
            | "list"
            | "map"
        ):
            return text.block(value) if "\n" in value else text.inline(value)
        case _:
            assert_never(field.type)
