"""Marks on the values that public text and formulas take from what is for the GM alone.

An entry's own text never holds one. Its `veiled` has a marked copy, from which pages are made.
"""

from __future__ import annotations

import re

from ..core.base.model import Entry
from ..core.data.catalog import Catalog
from ..core.data.withheld import CLOSE, OPEN
from ..core.dice import find_dice

_MARKS = re.compile(f"[{OPEN}{CLOSE}]")
_BLOCK_MARKS = re.compile(r"(?:[\s>#|]|[-+*] |[0-9]+[.)] )*")
_MARKDOWN_LINK = re.compile(r"!?\[[^\[\]]*\]\([^()]*\)")


def is_secret(catalog: Catalog, entry: Entry, field: str) -> bool:
    """Whether `gm_only` covers the entry, or this field was worked out from one that it covers."""
    game = catalog.game_of(entry)
    if field in entry.veiled_fields or {entry.kind, f"{entry.kind}/{entry.id}"} & {*game.gm_only}:
        return True
    file = entry.location.file
    if not (entry.table and game.gm_only and file.lower().endswith((".md", ".markdown"))):
        return False
    pages = (one for one in game.all_entries() if one.location.file == file and not one.table)
    return any(is_secret(catalog, page, "") for page in pages)


def marked(value: str) -> str:
    """A list or a heading that opens a value of several lines must still start its line."""
    start = found.end() if "\n" in value and (found := _BLOCK_MARKS.match(value)) else 0
    return f"{value[:start]}{OPEN}{value[start:]}{CLOSE}"


def unmarked(text: str) -> str:
    return _MARKS.sub("", text)


def with_marks_widened(text: str) -> str:
    """A mark inside dice or a link would break them, so it takes in the whole."""
    bare = unmarked(text)
    wholes = [*find_dice(bare), *(link.span() for link in _MARKDOWN_LINK.finditer(bare))]
    places = [mark.start() - count for count, mark in enumerate(_MARKS.finditer(text))]
    pieces, at = [], 0
    for start, end in zip(places[::2], places[1::2], strict=False):
        start = max(at, min((low for low, high in wholes if low < start < high), default=start))
        end = max(start, *(high for low, high in wholes if low < end < high), end)
        pieces += [bare[at:start], OPEN, bare[start:end], CLOSE]
        at = end
    return "".join([*pieces, bare[at:]])
