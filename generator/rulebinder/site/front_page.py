"""What a game's front page shows first, and what it folds away."""

from __future__ import annotations

import re

from ..core.base.model import CHAPTERS, Entry, Game, Shortcuts
from ..core.base.values import Ref
from .page import Page

_MOST_CHECKS = 4
_MOST_REFERENCES = 2
_LISTS_SHOWN = 10
_GENERATORS_SHOWN = 6
_FEWEST_FOLDED = 5
_REFERENCE = re.compile(
    r"quick.?(ref|rules|start)|cheat.?sheet|summary|reference|at.a.glance", re.I
)


def shortcuts(game: Game, tools: list[Entry], chapters: list[Entry]) -> tuple[Shortcuts, ...]:
    """The author's, or else the main check, the first other checks and any quick reference."""
    if game.front_page:
        return game.front_page
    main = [tool for tool in tools if tool.id == game.main_check]
    checks = [e for e in tools if e.tool and e.tool.type == "check" and e.id != game.main_check]
    references = [chapter for chapter in chapters if _REFERENCE.search(chapter.name)]
    chosen = [*main, *references[:_MOST_REFERENCES], *checks[: _MOST_CHECKS - len(main)]]
    return (Shortcuts("", tuple(entry.ref for entry in chosen)),) if chosen else ()


def lists(page: Page) -> tuple[list[Ref], list[Ref]]:
    """The list pages to show, and those to fold away. Of many, those that hold most show."""
    game = page.game
    kinds = [kind for kind in game.kinds.values() if kind.id != CHAPTERS]
    links = [Ref(f"{game.id}/{kind.id}", page.t(kind.name)) for kind in kinds]

    def figures(link: Ref) -> int:
        kind = game.kinds[link.target.partition("/")[2]]
        return len(page.library.names(link.target)) * (2 + len(kind.fields))

    return _split(sorted(links, key=figures, reverse=True), _LISTS_SHOWN) or (links, [])


def generators(page: Page, tools: list[Entry]) -> tuple[list[Ref], list[Ref]]:
    """As `lists`. Of many, those that the game's text and most entries link to show."""

    def rank(link: Ref) -> tuple[bool, int]:
        linking = page.library.linking_to(link.target)
        return (f"[[{link.target}|" not in page.game.text, -len(linking))

    links = [entry.ref for entry in tools if entry.tool and entry.tool.type == "generator"]
    return _split(sorted(links, key=rank), _GENERATORS_SHOWN) or (_by_name(links), [])


def _split(links: list[Ref], shown: int) -> tuple[list[Ref], list[Ref]] | None:
    if len(links) < shown + _FEWEST_FOLDED:
        return None
    return _by_name(links[:shown]), _by_name(links[shown:])


def _by_name(links: list[Ref]) -> list[Ref]:
    return sorted(links, key=lambda link: link.name.casefold())
