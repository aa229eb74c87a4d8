"""What the press needs of a game, to compile it and write its pages on a device."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from jinja2 import Environment, TemplateNotFound

from ..compiler.shipping import SOURCE, shipped
from ..core.base.model import Game
from ..exchange.export import dumps
from ..loader import Project
from ..loader.memo import Memo
from ..runtime.archives import zipped
from .library import Library
from .pages import Plan, short_print
from .printing import Pages

# The others name the project's files, some of which are unpublished.
_PUBLIC_SETTINGS = ("site_name", "site_description", "site_url", "language", "accent")
_ALSO_USED = ("entry.html", "list.html", "embed.html", "removed.html")
_COMMENT = re.compile(r"\{#([-+]?).*?([-+]?)#\}", re.S)
_NAMED = re.compile(r"""\b(?:extends|import|include|from) +["']([^"']+)""")


class Source(NamedTuple):
    drafts: bytes  # as JSON already, since they are most of it and an edit seldom touches them
    rest: dict[str, Any]


def source_file(game: str, source: Source, files: Mapping[str, object], memo: Memo) -> bytes:
    """`files` are the site's. With a print of each, a device keeps only what differs."""
    prints = {
        address: short_print(content) if isinstance(content, bytes) else 0
        for address, content in files.items()
        if address.startswith(f"{game}/") and address.endswith(".json")
    }
    rest = dumps(source.rest | {"prints": source.rest["prints"] | prints})
    text = b'{"drafts":' + source.drafts + b"," + rest.removeprefix(b"{")
    return memo.file(f"source {game}", text, lambda: zipped({SOURCE: text}, level=6))


def source_of(project: Project, game: Game, pages: Pages, memo: Memo) -> Source:
    def drafts() -> bytes:
        published = shipped(project.drafts[game.id], project.cuts)
        if not game.logo:
            published["keys"].pop("logo", None)
        return dumps(published)

    assert pages.library
    written = {plan: page for plan, page in pages.written.items() if plan.game == game.id}
    rest: dict[str, Any] = {
        "needs": linked_games(project, game.id, pages.library),
        "package": game.package,
        "version": game.version,
        "is_alone": len(project.games) == 1,
        "settings": {name: getattr(project.settings, name) for name in _PUBLIC_SETTINGS},
        "words": project.words,
        "hints": project.hints[game.id],
        "templates": _templates(pages.templates, written),
        "media": {file: pages.library.image_size(file) for file in media_of(game)},
        "linked_from": _linked_from(game, pages.library),
        "pages": {plan.address: _reads(plan, page.reads) for plan, page in written.items()},
        "prints": {plan.address: page.short_print for plan, page in written.items()},
    }
    inputs = (project.print_of(game.id), project.cuts)
    return Source(memo.file(f"drafts {game.id}", inputs, drafts), rest)


def linked_games(project: Project, game_id: str, library: Library) -> list[str]:
    """Those that it links to, and those that they do."""
    found = [game_id]
    for key in found if len(project.games) > 1 else ():
        game = project.games[key]
        head = repr(game._replace(entries={}))
        named = {target.partition("/")[0] for target in library.links_of(game)}
        found += [
            k
            for k in project.games
            if k not in found and (k in named or f"[[{k}/" in head or f"Ref('{k}/" in head)
        ]
    return found[1:]


def _reads(plan: Plan, reads: Iterable[tuple[str, str, str]]) -> list[tuple[str, str | None]]:
    """None stands for what the page is about."""
    return [(question, None if about == plan.about else about) for question, about, _ in reads]


def _templates(templates: Environment, written: Iterable[Plan]) -> dict[str, str]:
    """Only those that pages use, and without their comments, since a project may have its own."""
    assert templates.loader
    names = list(dict.fromkeys([*(plan.template for plan in written), *_ALSO_USED]))
    sources = {}
    for name in names:
        with suppress(TemplateNotFound):
            sources[name] = _COMMENT.sub(
                r"{#\1 \2#}", templates.loader.get_source(templates, name)[0]
            )
            names += [used for used in _NAMED.findall(sources[name]) if used not in names]
    return sources


def media_of(game: Game) -> list[str]:
    """The images and downloads that it uses, each by its path from the root."""
    entries = [*game.all_entries(), *(one for overlay in game.overlays for one in overlay.removed)]
    entries += [entry.original for entry in entries if entry.original]
    targets = [*game.addresses.values(), *(t for one in entries for t in one.addresses.values())]
    files = [target.removeprefix("file:") for target in targets if target.startswith("file:")]
    return list(dict.fromkeys(filter(None, [*files, game.logo])))


def _linked_from(game: Game, library: Library) -> dict[str, list[tuple[str, str, str]]]:
    """By entry, those of other games that link to it."""
    linking = {
        entry.target: [
            one for one in library.linking_to(entry.target) if not one[0].startswith(f"{game.id}/")
        ]
        for entry in game.all_entries()
    }
    return {target: others for target, others in linking.items() if others}
