"""An overlay that lists a game's every gap and stand-in, ready for the book's owner to fill in."""

from __future__ import annotations

from typing import Any

from ..compiler.drafts import Draft, GameDraft
from ..compiler.nodes import Items, Node, Pairs, Scalar
from ..compiler.overlays import has_gap, rows_by_column
from ..core.base.model import CHAPTERS, Entry, Game
from ..core.base.names import field_name
from ..core.data.text import GAP, plain
from . import yaml_files

_HEAD = """\
# Replace each (gap) with the book's value. One left as it is changes nothing.
# A stand-in is shown in a comment: write the book's own in that shape.
"""


def gaps_overlay(game: Game, draft: GameDraft) -> tuple[str, int]:
    """The file's text, and how many entries it lists."""
    lines = [_HEAD + "format: 1\noverlay:\n  name: From the book"]
    count = 0
    for kind, shelf in draft.entries.items():
        listed = [_listed(game.entries[kind][key], one) for key, one in shelf.items()]
        # An overlay can't change a chapter, so their part is all comment.
        heading = f"# {kind}" if kind == CHAPTERS else f"{kind}:"
        lines += [heading, *filter(None, listed)] if any(listed) else []
        count += sum(map(bool, listed))
    return "\n".join(lines) + "\n", count


def _listed(entry: Entry, draft: Draft) -> str:
    node, columns = draft.node, draft.node.get("columns")
    gaps: dict[str, Any] = {}
    for key, value in node if entry.kind != CHAPTERS else ():
        if field_name(key.text) == "rows" and isinstance(value, Pairs) and columns:
            value = rows_by_column(value, columns)
        if has_gap(value) and field_name(key.text) not in ("gap", "erratum", "ruling", "examples"):
            gaps[key.text] = _pruned(value)
    stand_ins = _stand_ins(entry, node)
    notes = [
        f"{mark.type.replace('_', '-')}: {plain(mark.text)}"
        for mark in entry.marks
        if mark.type in ("gap", "stand_in") and not mark.inherited
    ]
    if not (gaps or notes or (entry.chapter and GAP in entry.text)):
        return ""
    place = f"p. {entry.page}" if entry.page else entry.source
    lines = [f"  # {' '.join(line.split())}" for line in (f"{entry.name} {place}", *notes)]
    if entry.chapter:
        return "\n".join(
            [*lines, f"  # This is in a chapter's own words: see {entry.location.file}"]
        )
    lines.append(f"  {entry.id}:")
    lines += [f"    {line}" for line in _dumped(gaps)] if gaps else []
    lines += [f"    # {line}" for line in _dumped(stand_ins)] if stand_ins else []
    return "\n".join(lines)


def _stand_ins(entry: Entry, node: Pairs) -> dict[str, Any]:
    shown: dict[str, Any] = {}
    numbers = node.get("numbers")
    for mark in entry.marks:
        if mark.type == "stand_in" and not mark.inherited:
            names = [mark.field] if mark.field else ["roll", "rows", "numbers", *entry.fields]
            shown |= {name: _whole(value) for name in names if (value := node.get(name))}
            if isinstance(numbers, Pairs) and (number := numbers.get(mark.field)):
                shown.setdefault("numbers", {})[mark.field] = _whole(number)
    return shown


def _dumped(value: dict[str, Any]) -> list[str]:
    return yaml_files.dump(yaml_files.styled(value)).splitlines()


def _pruned(node: Node) -> Any:
    """Maps merge, so only their gaps are needed. A list or a text is replaced whole."""
    if isinstance(node, Pairs):
        return {key.text: _pruned(value) for key, value in node if has_gap(value)}
    return _whole(node)


def _whole(node: Node) -> Any:
    if isinstance(node, Pairs):
        return {key.text: _whole(value) for key, value in node}
    if isinstance(node, Items):
        return [_whole(item) for item in node.items]
    assert isinstance(node, Scalar)
    return node.text
