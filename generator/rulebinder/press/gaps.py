"""A game's gaps in the book's order, and the answers that were typed into tools."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache

from ..compiler.drafts import Draft
from ..compiler.house_rules import Overlay, written_overlay
from ..compiler.index import Index
from ..compiler.overlays import has_gap
from ..core.base.errors import RulesError
from ..core.base.model import TABLES, TOOLS, Field
from ..core.base.names import field_name
from ..core.base.values import Ref
from ..core.data.text import ANY_LINK
from ..core.reading.lists import split_items, split_pairs
from . import wire
from .book import Book, Sets, overlay_of
from .documents import document_of, gaps_in, part_at, typed_in, way_to
from .editing import Editor, page_in_book, where_in_book

# These speak of gaps, or can't be edited.
_NO_VALUES = ("gap", "erratum", "ruling", "stand_in", "examples")
_has_gap = lru_cache(maxsize=8192)(has_gap)


def gapped(book: Book, sets: Sets, t: Callable[..., str]) -> list[wire.Gapped]:
    laid = book.laid(sets).entries
    return [
        {
            "target": f"{book.id}/{draft.kind}/{draft.id}",
            "name": draft.name,
            "where": where_in_book(draft, t),
            "count": count,
            "left": count if now is draft else min(count, _count(now)),
        }
        for draft, count in _in_page_order(book)
        if (now := laid.get(draft.kind, {}).get(draft.id))
    ]


@cache
def _in_page_order(book: Book) -> list[tuple[Draft, int]]:
    drafts = (draft for shelf in book.draft.entries.values() for draft in shelf.values())
    return [(draft, n) for draft in sorted(drafts, key=_first_page) if (n := _count(draft))]


def quoted_gaps(book: Book, sets: Sets, kind: str, entry_id: str) -> list[str]:
    """The other entries with gaps whose values this one pulls in, or links to."""
    laid = book.laid(sets)
    draft, index = laid.entries[kind][entry_id], Index(book.with_others(laid))
    links = [link[2] for link in ANY_LINK.finditer(written_overlay(document_of(draft)))]
    names = [name.partition(">")[0].strip() for name in links if ">" in name]
    found = (index.resolve(book.id, name, embedding=one) for name in names for one in (False, True))
    targets = dict.fromkeys(ref.target for ref in found if isinstance(ref, Ref))
    others = (one for shelf in laid.entries.values() for one in shelf.values() if one is not draft)
    named = ((f"{book.id}/{one.kind}/{one.id}", one) for one in others)
    return [target for target, one in named if target in targets and _count(one)]


def with_answers(book: Book, editor: Editor, answers: Mapping[str, str]) -> wire.Moved:
    """One that doesn't fit, or whose gap has gone, stays where it was."""
    answers = dict(answers)
    while answers:
        overlay, placed = _placed(book, editor, answers)
        saved = editor.checked(overlay, "")
        if "overlay" in saved:
            return {"overlay": saved["overlay"], "paths": [*placed]}
        faulty = {trouble["target"] for trouble in saved["troubles"]}
        sound = {path: answers[path] for path, target in placed.items() if target not in faulty}
        answers = sound if len(sound) < len(placed) else {}
    return {"overlay": editor.rules.overlay, "paths": []}


def _placed(
    book: Book, editor: Editor, answers: Mapping[str, str]
) -> tuple[Overlay, dict[str, str]]:
    """The overlay with the answers in it, and the target of each answer that found its gap."""
    overlay = overlay_of(editor.rules)
    placed: dict[str, str] = {}
    entries = book.as_published.games[book.id].entries
    for kind, entry_id in dict.fromkeys(tuple([*path.split("/"), ""][:2]) for path in answers):
        if entry := entries.get(kind, {}).get(entry_id):
            rows = [row.id for row in entry.table.rows] if entry.table else []
            try:
                form = editor.form(kind, entry_id)
            except RulesError:
                continue
            for path, answer in answers.items():
                segments = path.split("/")
                if segments[:2] == [kind, entry_id]:
                    part = _gap_at(form["root"], kind, segments[2:], rows)
                    placed |= {path: entry.target} if part and _fill(part, answer) else {}
            overlay = editor.changed(overlay, form)[0]
    return overlay, placed


def _gap_at(root: wire.Part, kind: str, segments: list[str], rows: list[str]) -> wire.Part | None:
    part = part_at(root, way_to(root, [{TABLES: "rows", TOOLS: "numbers"}.get(kind, "")]))
    if kind == TABLES and segments and segments[0] in rows[: len(part.get("parts", ()))]:
        part, segments = part["parts"][rows.index(segments[0])], segments[1:]
        if part["control"] != "record":
            segments = segments[1:]  # a row that is its one cell
    for segment in segments:
        is_item = part["control"] == "list" and segment.isdecimal()
        way = way_to(part, [int(segment) - 1 if is_item else segment])
        if not way:
            return None
        part = part_at(part, way)
    return part if part.get("gap") else None


def _fill(part: wire.Part, answer: str) -> bool:
    """A value that was typed here since then stands, and the answer is dropped."""
    if not gaps_in(typed_in(part) or ""):
        return True
    if "text" in part:
        part["text"] = answer
    elif part["control"] == "list":
        part["parts"] = [{**part["blank"], "text": item} for item in split_items(answer)]
    elif part["control"] == "map":
        try:
            pairs = split_pairs(answer, Field("", ""))
        except RulesError:
            return False
        part["parts"] = [{**part["blank"], "key": key, "text": text} for key, text in pairs]
    return not gaps_in(typed_in(part) or "")


def _count(draft: Draft) -> int:
    return sum(_counts(draft)) if _has_gap(draft.node) else 0


def _counts(draft: Draft) -> Iterator[int]:
    for key, value in document_of(draft).items():
        yield 0 if field_name(key) in _NO_VALUES else gaps_in(value)


def _first_page(draft: Draft) -> tuple[bool, int]:
    number = re.search("[0-9]{1,9}", page_in_book(draft))
    return number is None, int(number[0]) if number else 0
