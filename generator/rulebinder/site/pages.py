"""Which pages a site has, and the rendering of one."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from jinja2 import Environment

from ..core.base.model import Game
from ..core.dice import written_in
from ..loader import Project
from .facts import plain_text, shortened, summary_of
from .library import Library, Reads
from .page import Page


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


def printed(library: Library, templates: Environment, plan: Plan) -> Printed:
    library.reads = {}
    page = Page(library, templates, plan.address, plan.game)
    settings = library.settings("")
    context: dict[str, Any] = {"page": page, "game": page.game, "site": settings}
    owner = page.game.name if page.game else settings.site_name
    meta = {"title": settings.site_name, "description": settings.site_description}
    if plan.template == "entry.html":
        entry = context["entry"] = library.entry(plan.about)
        assert entry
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


def plans(project: Project) -> Iterator[Plan]:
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
