"""Text that a player brings: a file of house rules, and the pasted lines of a table."""

from __future__ import annotations

import json
import posixpath
import re

from ..compiler import Problems
from ..compiler.house_rules import (
    MARK,
    MOST_BYTES,
    HouseRulesError,
    read_overlay,
    read_shared_set,
    require_size,
    tidy_name,
    written_overlay,
)
from ..compiler.node_reader import NodeReader
from ..compiler.nodes import Pairs
from ..compiler.shipping import plain_of
from ..core.base.model import TABLES
from ..core.base.names import label_of, slugify
from ..errors import UserError
from ..exchange.incoming import Default, Incoming
from ..exchange.tables import import_tables, tables_in
from ..exchange.text_files import text_grids
from ..loader.yaml_text import parse_yaml
from . import wire
from .book import errors_in
from .documents import Document, found_in


def opened_set(text: str, file: str, game: str) -> wire.Opened:
    """An overlay in YAML doesn't name its game, so it is taken for `game`'s."""
    text = text.removeprefix("\ufeff")
    if re.match(r'\s*\{\s*"', text):
        if len(text) > 2 * MOST_BYTES:  # as text within JSON, an overlay is longer
            require_size(text)
        try:
            content = json.loads(text)
        except (ValueError, RecursionError):
            raise HouseRulesError("This file is damaged, or was cut short.") from None
        if MARK in content or "format" not in content or "overlay" not in content:
            shared = read_shared_set(content)
            overlay = written_overlay(shared.overlay)
            return {
                "id": shared.id,
                "game": shared.game,
                "name": shared.name,
                "overlay": overlay,
                "holds_gaps": content.get("gaps") is True,
            }
    require_size(text)
    return _from_yaml(text.replace("\r\n", "\n"), file, game)


def _from_yaml(text: str, file: str, game: str) -> wire.Opened:
    problems = Problems()
    root = parse_yaml(file, text, problems)
    if isinstance(root, Pairs) and (version := root.get("format")):
        NodeReader(problems).check_format(version)
    for problem in errors_in(problems):
        raise HouseRulesError(f"{file}, line {problem.line}: {problem.message}")
    overlay = plain_of(root) if root else None
    if not isinstance(overlay, dict):
        raise HouseRulesError("This isn't a set of house rules, or an overlay.")
    key, about = found_in(overlay, "overlay") or ("", {})
    name, words = (
        (isinstance(about, dict) and found_in(about, part)) or ("", "") for part in ("name", "text")
    )
    changes = {k: one for k, one in overlay.items() if k != key and slugify(k) != "format"}
    changes = {"overlay": {"text": words[1]}, **changes} if words[1] else changes
    title = tidy_name(str(name[1]) or label_of(posixpath.splitext(file)[0]))
    checked = written_overlay(read_overlay(written_overlay(changes)))
    return {"id": slugify(f"{game} {title}"[:40]), "game": game, "name": title, "overlay": checked}


def pasted_table(text: str) -> tuple[Document, list[str]]:
    """The table, and what the importer has to say of it."""
    require_size(text)
    incoming = Incoming()
    try:
        grids = text_grids(text.replace("\r\n", "\n"), "Pasted text", incoming, as_table=True)
        import_tables(tables_in(grids, "table", incoming), "table", None, None, incoming)
    except UserError as error:
        raise HouseRulesError(str(error)) from None
    table, *others = incoming.entries[TABLES].values()
    if others:
        raise HouseRulesError(f"These lines hold {len(others) + 1} tables. Paste one at a time.")
    table["name"] = "" if isinstance(table["name"], Default) else table["name"]
    return table, incoming.notes
