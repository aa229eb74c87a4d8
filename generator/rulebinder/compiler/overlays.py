"""Laying an overlay's nodes over a game's drafts, before anything is typed or checked."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from ..core.base.model import CHAPTERS, TABLES, TOOLS
from ..core.base.names import field_name, label_of, slugify, suggestion
from ..core.base.ranges import parse_range
from ..core.base.values import Choice
from ..core.data.catalog import FOR_PLAYERS
from ..core.data.text import GAP
from .declarations import ENTRY_KEYS
from .drafts import Draft, GameDraft, declare_kind, drafts_under
from .gm_only import GM_ONLY, lay_gm_only
from .moved_numbers import read_moves, with_numbers_moved
from .node_reader import NodeReader
from .nodes import Items, Node, Pairs, Scalar
from .problems import Problems
from .slips import REMOVE, report_slips, report_twin, report_unread_numbers

OVERLAY_KEYS = ("name", "text")
# A `procedure` that is another tool's, which is how a copy of a tool keeps working.
BORROWED = re.compile(r"\(as ([\w-]+)\)")
_MOST_REMEMBERED = 8192
_HEADING_LINE = re.compile(r"^ {0,3}#{1,6}(?: .*)?$|^.+\n {0,3}(?:=+|-+) *$", re.M)


def overlaid(reader: NodeReader, book: GameDraft, overlays: Iterable[Node]) -> GameDraft:
    """The game with each overlay laid over it in turn. `book` stays as it is."""
    shelves = {kind: dict(shelf) for kind, shelf in book.entries.items()}
    game = replace(book, kinds=dict(book.kinds), entries=shelves, overlays=[*book.overlays])
    moves = read_moves(reader, game)
    for overlay in overlays:
        _lay_over(reader, game, with_numbers_moved(overlay, moves))
    return game


def _lay_over(reader: NodeReader, game: GameDraft, root: Node) -> None:
    top = {slugify(key.text): (key, value) for key, value in reader.pairs(root, "an overlay")}
    about = reader.keys(top.pop("overlay", (None, None))[1], OVERLAY_KEYS, "an overlay")
    stem = posixpath.splitext(posixpath.basename(root.source.file))[0]
    name = reader.words(about.get("name")) or label_of(stem)
    removed: list[Draft] = []
    game.overlays.append((name, about.get("text"), removed))
    kinds = Pairs(root, reader.pairs(top.pop("kinds", (None, None))[1], "kinds"))
    if game.withheld_kinds is not None:
        kinds = Pairs(kinds, [p for p in kinds if slugify(p[0].text) not in game.withheld_kinds])
    report_slips(reader, Pairs(root, [(root.beside(k), v) for k, v in game.kinds.items()]), kinds)
    for key, node in kinds:
        if (kind := slugify(key.text)) in game.kinds:
            game.kinds[kind] = _merged(game.kinds[kind], node) or node
        else:
            declare_kind(reader, game, key, node)
    hides = None if slugify(GM_ONLY) in game.kinds else top.pop(slugify(GM_ONLY), None)
    for kind, (key, node) in top.items():
        shelf = game.entries.get(kind, {})
        if game.withheld_kinds is not None and isinstance(node, Pairs):
            node = _without_absent(reader, game, kind, node)
            if not node.pairs:
                continue
        if kind == CHAPTERS:
            _reword_chapters(reader, shelf, node, name)
            continue
        if isinstance(node, Pairs):
            for entry_key in (key for key, value in node if _says(value, REMOVE)):
                if draft := shelf.pop(slugify(entry_key.text), None):
                    removed.append(draft)
                else:
                    fix = suggestion(entry_key.text, shelf)
                    reader.error(entry_key, f'There is no "{entry_key.text}" to remove.{fix}')
            node = Pairs(node, [pair for pair in node if not _says(pair[1], REMOVE)])
        for change in drafts_under(reader, game, key, node):
            change = _with_borrowed_procedure(reader, shelf, change) if kind == TOOLS else change
            if change.id in shelf:
                if kind == TOOLS:
                    report_unread_numbers(reader, shelf[change.id].node, change.node, root)
                shelf[change.id] = _changed(reader, shelf[change.id], change.node, name)
            elif change.node.get("name"):
                report_twin(reader, shelf, change)
                game.add(reader, replace(change, overlays=(name,)))
            else:
                fix = suggestion(change.id, shelf)
                reader.error(change.key, f'There is no "{change.id}". To add it, name it.{fix}')
    if hides and game.withheld_kinds is None:
        lay_gm_only(reader, game, hides[1])


def _without_absent(reader: NodeReader, game: GameDraft, kind: str, changes: Pairs) -> Pairs:
    """A GM's overlay may change what an edition for players lacks, and the rest still applies."""
    kept = []
    for key, change in changes:
        is_new = isinstance(change, Pairs) and change.get("name") and kind != CHAPTERS
        is_there = (key.text if kind == CHAPTERS else slugify(key.text)) in game.entries.get(
            kind, {}
        )
        if is_there or (is_new and kind in (*game.kinds, TABLES, TOOLS)):
            kept.append((key, change))
        else:
            reader.problems.warn(key.at, f"This change is kept, but has no effect. {FOR_PLAYERS}")
    return Pairs(changes, kept)


def _reword_chapters(reader: NodeReader, shelf: dict[str, Draft], node: Node, overlay: str) -> None:
    """Links lead to a chapter's headings, so only the words under them can change."""
    for key, change in reader.pairs(node, "each chapter's id, then its text"):
        text = reader.keys(change, ("text",), "a chapter in an overlay").get("text")
        base = shelf.get(key.text)
        if not base:
            reader.error(key, f'There is no chapter "{key.text}".{suggestion(key.text, shelf)}')
        elif text and _headings(reader, text) != _headings(reader, base.node.get("text")):
            reader.error(text, "A chapter's headings can't change. Keep each as it is.")
        elif text:
            shelf[key.text] = _changed(
                reader, base, Pairs(key, [(key.beside("text"), text)]), overlay
            )


def _headings(reader: NodeReader, text: Node | None) -> list[str]:
    return [line.strip() for line in _HEADING_LINE.findall(reader.text(text))]


def _with_borrowed_procedure(reader: NodeReader, shelf: dict[str, Draft], change: Draft) -> Draft:
    named = change.node.get("procedure")
    borrowed = BORROWED.fullmatch(named.text) if isinstance(named, Scalar) else None
    if not (named and borrowed):
        return change
    lender = shelf.get(borrowed[1])
    procedure = lender and lender.node.get("procedure")
    if not procedure:
        reader.error(named, f'There is no tool "{borrowed[1]}" with a procedure.')
    return replace(change, node=_with(change.node, "procedure", procedure or named.beside("")))


def _changed(reader: NodeReader, base: Draft, change: Pairs, overlay: str) -> Draft:
    merged, problems = _merged_entry(base.kind, base.node, change, overlay)
    reader.problems.extend(problems)
    if merged is None:
        return base
    overlays = (*base.overlays, overlay)
    return replace(base, node=merged, overlays=overlays, original=base.original or base)


@lru_cache(maxsize=_MOST_REMEMBERED)
def _merged_entry(
    kind: str, base: Pairs, change: Pairs, _overlay: str
) -> tuple[Pairs | None, Problems]:
    """The same nodes under the same name give the very same node, so it needn't be read again."""
    reader, filled = NodeReader(Problems()), _without_gaps(change)
    if not isinstance(filled, Pairs):
        return None, reader.problems
    node, given = base, {field_name(key.text) for key, _ in filled}
    stand_in = node.get("stand_in")
    if isinstance(stand_in, Pairs):
        # A stand-in is no base to build on, so it goes whole, and its mark with it.
        numbers = filled.get("numbers")
        given |= (
            {field_name(key.text) for key, _ in numbers} if isinstance(numbers, Pairs) else set()
        )
        replaced = given & {field_name(key.text) for key, _ in stand_in}
        marks = _without(stand_in, replaced)
        node = _without(node, {*replaced, "stand_in"})
        node.pairs += [(stand_in.beside("stand_in"), marks)] if marks.pairs else []
    elif stand_in and _replaces_all(kind, base, filled):
        node = _without(node, {"stand_in", *given & {"rows"}})
    columns = node.get("columns")
    if isinstance(node.get("rows"), Pairs):
        node = _by_column(node, columns)
        filled = filled if filled.get("columns") else _by_column(filled, columns)
    # As they were written, since a stand-in that goes and a (gap) still name their keys.
    report_slips(reader, _by_column(base, columns), _by_column(change, columns))
    merged = _merged(node, filled)
    assert isinstance(merged, Pairs)
    if has_gap(base) and not has_gap(merged) and "gap" not in given:
        merged = _without(merged, {"gap"})
    return merged, reader.problems


def _replaces_all(kind: str, base: Pairs, change: Pairs) -> bool:
    """Whether nothing that a stand-in for the whole entry made up is left."""
    if kind == TABLES:
        return change.get("rows") is not None
    if kind == TOOLS:
        made_up = ["numbers"] if base.get("numbers") else ["values", "procedure"]
        return all(_covers(base.get(key), change.get(key)) for key in made_up)
    values = _without(base, set(ENTRY_KEYS))
    return _covers(values, change) if values.pairs else change.get("text") is not None


def _covers(base: Node | None, change: Node | None) -> bool:
    if isinstance(base, Pairs) and isinstance(change, Pairs):
        return all(_covers(value, change.get(field_name(key.text))) for key, value in base)
    return change is not None or base is None or base.is_nothing


def _by_column(table: Pairs, columns: Node | None) -> Pairs:
    rows = table.get("rows")
    if isinstance(rows, Pairs) and columns:
        return _with(table, "rows", rows_by_column(rows, columns))
    return table


def rows_by_column(rows: Pairs, columns: Node) -> Pairs:
    """Rows as maps, so that one cell can change."""
    names = [key for key, _ in columns] if isinstance(columns, Pairs) else _scalars(columns)

    def by_column(row: Node) -> Node:
        cells = (
            row.items if isinstance(row, Items) else [row] * len(names) if _says(row, GAP) else []
        )
        return Pairs(row, list(zip(names, cells, strict=True))) if len(cells) == len(names) else row

    return Pairs(rows, [(key, by_column(row)) for key, row in rows])


def has_gap(node: Node) -> bool:
    if isinstance(node, Scalar):
        return GAP in node.text
    children = [value for _, value in node] if isinstance(node, Pairs) else _children(node)
    return any(map(has_gap, children))


def _merged(base: Node | None, change: Node) -> Node | None:
    if _says(change, REMOVE):
        return None
    if not isinstance(change, Pairs):
        return change
    pairs = {_identity(key): (key, value) for key, value in base} if isinstance(base, Pairs) else {}
    for key, value in change:
        old = pairs.get(_identity(key))
        merged = _merged(old[1] if old else None, value)
        if merged is None:
            pairs.pop(_identity(key), None)
        else:
            pairs[_identity(key)] = (old[0] if old else key, merged)
    ordered = list(pairs.values())
    spans = {key.text: parse_range(key.text) for key, _ in ordered}
    if isinstance(base, Pairs) and len(pairs.keys() - {_identity(k) for k, _ in base}):
        if all(spans.values()):
            ordered.sort(key=lambda pair: _lowest(pair[0].text))
    return Pairs(base or change, ordered)


def _lowest(key: str) -> float:
    low = (parse_range(key) or ())[0].low
    return float("-inf") if low is None else low


def _identity(key: Scalar) -> object:
    return parse_range(key.text) or Choice(key.text)


def _without_gaps(node: Node) -> Node | None:
    """A `(gap)` left in an overlay is one not filled in yet, and changes nothing."""
    if not isinstance(node, Pairs):
        return None if _says(node, GAP) else node
    pairs = [(key, kept) for key, value in node if (kept := _without_gaps(value))]
    return Pairs(node, pairs) if pairs else None


def _without(node: Pairs, names: set[str]) -> Pairs:
    return Pairs(node, [pair for pair in node if field_name(pair[0].text) not in names])


def _with(node: Pairs, name: str, value: Node) -> Pairs:
    return Pairs(node, [(k, value if field_name(k.text) == name else v) for k, v in node])


def _children(node: Node) -> list[Node]:
    return node.items if isinstance(node, Items) else []


def _scalars(node: Node) -> list[Scalar]:
    return [item for item in _children(node) if isinstance(item, Scalar)]


def _says(node: Node, word: str) -> bool:
    return isinstance(node, Scalar) and node.text.lower() == word
