"""A game's `moved_numbers`: an overlay that names a number where it once stood still changes it."""

from __future__ import annotations

from ..core.base.model import TOOLS
from ..core.base.names import field_name, slugify
from .drafts import GameDraft
from .node_reader import NodeReader
from .nodes import Node, Pairs, Scalar

Place = tuple[str, str]  # a tool's id, and the name of one of its numbers


def read_moves(reader: NodeReader, game: GameDraft) -> dict[Place, Place]:
    moves = {}
    for old, new in reader.pairs(game.keys.get("moved_numbers"), "old and new places of numbers"):
        tool, name = _place(reader.text(new))
        draft = game.entries.get(TOOLS, {}).get(tool)
        numbers = draft.node.get("numbers") if draft else None
        if isinstance(numbers, Pairs) and numbers.get(name):
            moves[_place(old.text)] = (tool, name)
        else:
            reader.error(new, "Name a number that the game has, as tool/number.")
    return moves


def with_numbers_moved(overlay: Node, moves: dict[Place, Place]) -> Node:
    tools = overlay.get(TOOLS) if isinstance(overlay, Pairs) else None
    if not (isinstance(overlay, Pairs) and isinstance(tools, Pairs)):
        return overlay
    for tool, change in tools:
        numbers = change.get("numbers") if isinstance(change, Pairs) else None
        for name, value in numbers if isinstance(numbers, Pairs) else ():
            old = (slugify(tool.text), field_name(name.text))
            if old in moves:
                overlay = _put(overlay, _path(name, old), None)
                overlay = _put(overlay, _path(name, moves[old]), value)
    return overlay


def _place(text: str) -> Place:
    tool, _, name = text.partition("/")
    return slugify(tool), field_name(name)


def _path(written: Scalar, place: Place) -> list[Scalar]:
    return [written.beside(key) for key in (TOOLS, place[0], "numbers", place[1])]


def _put(node: Pairs, path: list[Scalar], value: Node | None) -> Pairs:
    """A copy with `value` at the end of `path`. None removes it, and each map that that empties."""
    key, *rest = path
    name = field_name(key.text)
    if rest:
        inner = node.get(name)
        inner = _put(inner if isinstance(inner, Pairs) else Pairs(key, []), rest, value)
        value = inner if inner.pairs else None
    others = [pair for pair in node if field_name(pair[0].text) != name]
    return Pairs(node, [*others, (key, value)] if value else others)
