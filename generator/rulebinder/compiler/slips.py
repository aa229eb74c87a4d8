"""Keys in an overlay that change nothing, or that look like a slip for one that would."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from ..core.base.names import field_name, nearest, slugify, suggestion
from ..core.base.ranges import parse_range
from .drafts import Draft
from .node_reader import NodeReader
from .nodes import Items, Node, Pairs, Scalar

REMOVE = "(remove)"
_SHORTEST_NAME = 4  # shorter ones, such as Str and Sta, are often a letter apart


def report_slips(reader: NodeReader, base: Pairs, change: Pairs) -> None:
    """Anything may be added to a map, so only a name that is nearly another's is suspect."""
    given = {slugify(key.text) for key, _ in change}
    known = {slugify(key.text): (key.text, value) for key, value in base}
    spans = {parse_range(key.text) for key, _ in base} - {None}
    for key, value in change:
        name = slugify(key.text)
        if name in known:
            if isinstance(old := known[name][1], Pairs) and isinstance(value, Pairs):
                report_slips(reader, old, value)
            continue
        if parse_range(key.text) in spans:
            continue
        near = [text for slug, (text, _) in known.items() if _is_slip(name, slug, given)]
        if isinstance(value, Scalar) and value.text.lower() == REMOVE:
            fix = suggestion(key.text, near or [text for text, _ in known.values()])
            report = reader.problems.error if near else reader.problems.warn
            report(key.at, f'There is no "{key.text}" to remove.{fix}')
        elif near:
            reader.problems.warn(
                key.at,
                f'This adds "{key.text}". Did you mean "{near[0]}"? '
                f'If you mean both, add "{near[0]}: (gap)", which changes nothing.',
            )


def report_unread_numbers(reader: NodeReader, base: Pairs, change: Pairs, overlay: Node) -> None:
    """A tool's new constant does nothing unless the tool, or the overlay, comes to name it."""
    old, new = base.get("numbers"), change.get("numbers")
    if not isinstance(new, Pairs) or change.get("procedure"):
        return
    known = [key.text for key, _ in old] if isinstance(old, Pairs) else []
    words = {*map(field_name, known), *_words(base), *_words(overlay)}
    for key, _ in new:
        if field_name(key.text) not in words:
            fix = suggestion(key.text, known)
            report = reader.problems.error if nearest(key.text, known) else reader.problems.warn
            report(key.at, f'This tool has no number "{key.text}", and nothing reads it.{fix}')


def report_twin(reader: NodeReader, shelf: Mapping[str, Draft], added: Draft) -> None:
    """A new entry with an old one's name, and nearly its id."""
    for old in shelf.values():
        if _is_slip(added.id, old.id, set()) and slugify(added.name) == slugify(old.name):
            message = f'This adds a second "{old.name}". Did you mean "{old.id}"?'
            reader.problems.warn(added.key.at, message)


def _words(node: Node) -> Iterator[str]:
    """Those of the values under the node, and not of the keys."""
    if isinstance(node, Scalar):
        yield from re.findall(r"\w+", node.text.lower())
    elif isinstance(node, Items | Pairs):
        for child in node.items if isinstance(node, Items) else (value for _, value in node):
            yield from _words(child)


def _is_slip(typed: str, name: str, given: set[str]) -> bool:
    """Whether one letter is added, dropped or changed, or two are swapped."""
    if name in given or len(name) < _SHORTEST_NAME or typed[:1] != name[:1]:
        return False
    at = next((n for n, (a, b) in enumerate(zip(typed, name, strict=False)) if a != b), None)
    at = min(len(typed), len(name)) if at is None else at
    one, other = typed[at:], name[at:]
    if not (one[:1] + other[:1]).replace("-", "").isalpha():
        return False  # Level 3 and Level 4
    swapped = one[1::-1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
