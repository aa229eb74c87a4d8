"""One or more packages, into one game."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeGuard

from ...core.base.model import BUILT_IN_KINDS, TABLES, TOOLS
from ...errors import UserError
from ...loader import Project
from ..incoming import Incoming, Plain
from ..saving import folder_of
from .catalogue import ADDRESS_BOOK, COLLECTIONS, Catalogue, Thing
from .entries import RANKS, write_asset, write_collection, write_plain, write_terms, write_truth
from .moves import write_move
from .omissions import Watched, members, name_omissions, watched
from .sites import site_tools, write_card, write_site
from .tables import write_oracle

_WRITERS: dict[str, Callable[[Catalogue, Thing], None]] = {
    TABLES: write_oracle,
    COLLECTIONS: write_collection,
    "moves": write_move,
    "assets": write_asset,
    "truths": write_truth,
    "sites": write_site,
    "themes": write_card,
    "domains": write_card,
}
_CHOICES = ("category", "roll_type", "nature", "track")
_FIELDS: Plain = {
    "rank": {"type": "choice", "of": list(RANKS)},
    "trigger": "text",
    "rolls_with": "list of text",
    "tables": "list of link to tables",
    "requirement": "text",
    "options": "list of text",
    "tracks": "list of text",
    "shared": "flag",
    "impact": {"type": "flag", "label": "Counts as an impact"},
    "enhances": "list of link to moves",
    "asset": "link to assets",
    "xp_cost": {"type": "integer", "label": "XP cost"},
    "theme": "link to themes",
    "domain": "link to domains",
    "region": "link to atlas",
    "features": "link to tables",
    "dangers": "link to tables",
    "place_names": "link to tables",
}


def is_datasworn(document: Any) -> TypeGuard[Plain]:
    return isinstance(document, dict) and "datasworn_version" in document


def import_datasworn(files: dict[str, Plain], project: Project, game: str) -> Incoming:
    path = project.root / folder_of(project, game) / ADDRESS_BOOK
    known = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
    # A ruleset goes first, so that its things get the plain ids.
    packages = sorted(map(watched, files.values()), key=lambda one: bool(one.get("ruleset")))
    try:
        book = Catalogue(packages, project.games.get(game), known)
        _write(book, packages)
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise UserError(f"{', '.join(files)} isn't Datasworn as we know it ({error!r}).") from error
    incoming = book.incoming
    if not incoming.entries:
        raise UserError("\n".join(["Nothing in this file can be imported.", *incoming.notes]))
    incoming.files[ADDRESS_BOOK] = book.address_book()
    return incoming


def _write(book: Catalogue, packages: list[Watched]) -> None:
    incoming = book.incoming
    for thing in book.things:
        for variant in members(thing.node, "variants"):
            book.alias(variant.get("_id") or thing.key, thing)
    for thing in book.things:
        _WRITERS.get(thing.kind, write_plain)(book, thing)
    site_tools(book)
    for package in packages:
        write_terms(book, package)
    incoming.kinds = {
        kind: ({"name": "NPCs"} if kind == "npcs" else {}) | _declaration(list(shelf.values()))
        for kind, shelf in incoming.entries.items()
        if kind not in BUILT_IN_KINDS
    }
    incoming.game = _game(book, packages)
    for package in packages:
        package.read |= {"datasworn_version", "type", "date"}
        name_omissions(package, incoming)
    patterns = [key for key in book.outside if "*" in key]
    incoming.leave_out("link", patterns, " to a pattern that matches nothing, or a great many")
    outside = [key for key in book.outside if "*" not in key]
    incoming.leave_out("link", outside, " to things that the game lacks, whose words are kept")
    own = {package.get("_id") for package in packages}
    for ruleset in {package.get("ruleset") for package in packages} - own - {None}:
        if not book.knows_package(ruleset):
            incoming.notes.append(
                f"This expands {ruleset}. For its links, import both together, with --overwrite."
            )


def _declaration(entries: list[Plain]) -> Plain:
    options = {key: sorted({one[key] for one in entries if key in one}) for key in _CHOICES}
    fields = {key: {"type": "choice", "of": of} for key, of in options.items()} | _FIELDS
    used = {key for entry in entries for key in entry}
    return {"fields": {key: field for key, field in fields.items() if key in used}}


def _game(book: Catalogue, packages: list[Watched]) -> Plain:
    lines: dict[str, None] = {}
    for source in (*packages, *filter(None, (thing.source for thing in book.things))):
        authors = ", ".join(author["name"] for author in source.get("authors", []))
        licence = f"<{source['license']}>" if source.get("license") else "none stated"
        site = f", <{source['url']}>" if source.get("url") else ""
        lines[f"- {source.get('title', '')}, by {authors}{site}. Licence: {licence}"] = None
    first, entries = packages[0], book.incoming.entries
    rolls = [one for one in ("action-roll", "progress-roll") if one in entries.get(TOOLS, ())]
    lists = [kind for kind in ("moves", TABLES, "assets") if kind in entries]
    keys = {
        "name": first.get("title", first.get("_id", "")),
        "main_check": "".join(rolls[:1]),
        "front_page": rolls and [*(f"{TOOLS}/{one}" for one in rolls), *lists],
        "book": {
            "title": first.get("title", ""),
            "authors": [author["name"] for author in first.get("authors", [])],
            "year": str(first.get("date", ""))[:4],
        },
        "legal": "Converted from the Datasworn project's data.\n\n" + "\n".join(lines),
    }
    return {key: value for key, value in keys.items() if value}
