"""Every page of the site, as Markdown files whose links are already resolved."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, TemplateError

from ..core.base.model import CHAPTERS, Game
from ..core.dice import written_in
from ..errors import UserError
from ..loader import Project
from .facts import plain_text, shortened, summary_of
from .frames import staged_page
from .library import Library, Reads
from .page import Page, media_address
from .templates import environment


class Plan(NamedTuple):
    address: str
    template: str
    game: str = ""
    about: str = ""  # the target of an entry or of a kind


class Printed(NamedTuple):
    head: dict[str, object]
    body: str
    media: dict[str, str]  # by address, the project's file to publish there
    reads: Reads


class Written(NamedTuple):
    reads: Reads
    files: dict[str, bytes | Path]
    short_print: int  # of its body


class Pages:
    """Keep one between builds, and only pages whose data changed are written again."""

    def __init__(self, project: Project) -> None:
        self.templates = environment(project)
        self.library: Library | None = None
        self.written: dict[Plan, Written] = {}

    def files(self, project: Project) -> dict[str, bytes | Path]:
        library = self.library = Library(project, self.library)
        earlier, self.written = self.written, {}
        files: dict[str, bytes | Path] = {}
        try:
            for plan in _plans(project):
                known = earlier.get(plan)
                fresh = known and library.still_gives(known.reads)
                self.written[plan] = known if known and fresh else self._write(library, plan)
                files |= self.written[plan].files
            return self._redirects(library, files) | files
        except TemplateError as error:
            where = [getattr(error, "filename", None), getattr(error, "lineno", None)]
            place = "".join(f"{part}:" for part in where if part)
            raise UserError(f"{place} A template fails: {error}".strip()) from error

    def _write(self, library: Library, plan: Plan) -> Written:
        page = printed(library, self.templates, plan)
        files: dict[str, bytes | Path] = {
            address: library.project.root / file for address, file in page.media.items()
        }
        files[f"{plan.address}index.md"] = staged_page(page.head, page.body)
        return Written(page.reads, files, short_print(page.body.encode()))

    def _redirects(self, library: Library, pages: dict[str, bytes | Path]) -> dict[str, bytes]:
        moves: dict[str, dict[str, str]] = {}
        for game in library.project.games.values():
            for old, anchors in library.read("moved", game.id).items():
                moves[f"{old}/index.html"] = {a: target for a, (target, _) in anchors.items()}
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


def printed(library: Library, templates: Environment, plan: Plan) -> Printed:
    library.reads = {}
    page = Page(library, templates, plan.address, plan.game)
    settings = library.read("settings")
    context: dict[str, Any] = {"page": page, "game": page.game, "site": settings}
    owner = page.game.name if page.game else settings.site_name
    meta = {"title": settings.site_name, "description": settings.site_description}
    if plan.template == "entry.html":
        entry = context["entry"] = library.read("entry", plan.about)
        meta = {"title": entry.name, "description": summary_of(entry, page.game)}
    elif plan.template == "list.html":
        kind = context["kind"] = page.game.kinds[plan.about.partition("/")[2]]
        words = shortened(plain_text(kind.text)) or f"{page.t(kind.name)}: {page.game.name}"
        meta = {"title": page.t(kind.name), "description": words}
    elif plan.template == "game.html":
        meta = {"title": page.game.name, "description": page.game.summary or page.game.name}
    elif plan.address:
        title = {
            "legal.html": page.t("Legal"),
            "errata.html": page.t("Gaps, errata and rulings"),
            "house.html": page.t("House rules"),
            "gaps.html": page.t("Fill the gaps"),
            "removed.html": page.t("Removed"),
            "dice.html": page.t("Dice and odds"),
            "screen.html": page.t("GM screen"),
        }[plan.template]
        meta = {"title": title, "description": f"{title}: {owner}"}
    context["title"] = meta["title"]
    with written_in(page.game.dice if page.game else None):
        body = templates.get_template(plan.template).render(context)
    head: dict[str, object] = {
        "title": meta["title"],
        "full_title": " · ".join(dict.fromkeys([meta["title"], owner])),
        "description": meta["description"] or settings.site_name,
        "owner": owner,
        "plays": 'data-rb="roll"' in body or "data-tool" in body,
        "root": page.root,
        "address": plan.address,
    }
    reads, library.reads = library.reads, {}
    return Printed(head, body, page.files, reads)


def short_print(content: bytes) -> int:
    return zlib.crc32(content)


def _old_file(address: str) -> str:
    path = address.strip("/")
    return path if path.endswith((".html", ".htm")) else f"{path}/index.html".lstrip("/")


def _plans(project: Project) -> Iterator[Plan]:
    games: list[Game] = list(project.games.values())
    if len(games) != 1:
        yield Plan("", "home.html")
    yield Plan("dice/", "dice.html")
    yield Plan("screen/", "screen.html")
    for game in games:
        yield from plans_of(game, is_alone=len(games) == 1)


def plans_of(game: Game, is_alone: bool) -> Iterator[Plan]:
    if is_alone:
        yield Plan("", "game.html", game.id)
    yield Plan(f"{game.id}/", "game.html", game.id)
    yield Plan(f"{game.id}/about/legal/", "legal.html", game.id)
    yield Plan(f"{game.id}/about/house-rules/", "house.html", game.id)
    yield Plan(f"{game.id}/about/gaps/", "gaps.html", game.id)
    for entry in game.all_entries():
        yield Plan(entry.url, "entry.html", game.id, entry.target)
    for kind in game.kinds:
        yield Plan(f"{game.id}/{kind}/", "list.html", game.id, f"{game.id}/{kind}")
    yield Plan(f"{game.id}/about/errata/", "errata.html", game.id)
