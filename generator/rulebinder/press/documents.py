"""An entry as plain text, lists and maps: from a draft, from a form, and as an overlay's change."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..compiler.drafts import Draft
from ..compiler.nodes import Pairs
from ..compiler.overlays import rows_by_column
from ..compiler.shipping import Plain, plain_of
from ..compiler.slips import REMOVE
from ..core.base.model import TABLES
from ..core.base.names import field_name
from ..core.base.ranges import parse_range
from ..core.base.values import Choice
from ..core.data.text import GAP
from .wire import Part

Document = dict[str, Plain]


def is_gap(value: Plain | None) -> bool:
    return isinstance(value, str) and value.lower() == GAP


def is_nothing(value: Plain | None) -> bool:
    return value in (None, "", "-", "–", "—")


def found_in(holder: Document, name: str) -> tuple[str, Plain] | None:
    """The key as it is spelt there, and its value."""
    if name in holder:
        return name, holder[name]
    return next((pair for pair in holder.items() if identity(pair[0]) == identity(name)), None)


def identity(key: str) -> object:
    """Two keys are one to an overlay if this is the same."""
    return parse_range(key) or Choice(key)


def document_of(draft: Draft | None) -> Document:
    """A table's rows are by column, as an overlay finds them."""
    if draft is None:
        return {}
    document = plain_of(draft.node)
    assert isinstance(document, dict)
    rows, columns = draft.node.get("rows"), draft.node.get("columns")
    found = found_in(document, "rows")
    if draft.kind == TABLES and rows and columns and found:
        items = getattr(rows, "items", ())
        keyed = Pairs(rows, [(rows.beside(str(n)), row) for n, row in enumerate(items)])
        by_column = plain_of(rows_by_column(rows if isinstance(rows, Pairs) else keyed, columns))
        assert isinstance(by_column, dict)
        document[found[0]] = by_column if isinstance(rows, Pairs) else [*by_column.values()]
    return document


def typed_in(part: Part) -> Plain | None:
    """What a form's part holds now. An empty one is nothing, unless it was a gap."""
    value: Plain | None
    inner = [(one["key"].strip(), typed_in(one)) for one in part.get("parts", ())]
    if part["control"] == "list":
        value = [item for _, item in inner if item is not None]
    elif part["control"] == "map":
        value = {key: item or "" for key, item in inner if key or item}
    elif part["control"] == "record":
        value = {key: item for key, item in inner if item is not None}
    else:
        text = part.get("text", "")
        value = text.rstrip() if "\n" in text.strip() else text.strip()
    return value or (GAP if part.get("gap") else None)


def change_between(stored: Document, before: Document, after: Document) -> Document:
    """The least that an overlay must say. `before` is `stored` as an untouched form reads."""
    change: Document = {key: REMOVE for key in before if not found_in(after, key)}
    for key, value in after.items():
        old, raw = (found[1] if (found := found_in(one, key)) else None for one in (before, stored))
        if value == old:
            continue
        if isinstance(value, dict) and isinstance(old, dict) and isinstance(raw, dict):
            value = change_between(raw, old, value)
        if value or not isinstance(value, dict):
            change[key] = value
    return change


def with_stand_ins_whole(change: Document, stored: Document, after: Document) -> Document:
    """An overlay replaces a stand-in outright, so a change to a part of one must say all of it."""
    marked = (found_in(stored, "stand_in") or ("", ""))[1]
    names = {*map(field_name, marked)} if isinstance(marked, dict) else {"rows"} if marked else ()
    return {
        key: after[key] if field_name(key) in names and key in after else value
        for key, value in change.items()
    }


def gaps_in(value: Plain) -> int:
    if isinstance(value, str):
        return value.lower().count(GAP)
    return sum(map(gaps_in, value.values() if isinstance(value, dict) else value))


def way_to(root: Part, path: Sequence[str | int]) -> list[int]:
    """The indexes that lead as far along the path as the form goes."""
    way: list[int] = []
    part = root
    for segment in path:
        parts = part.get("parts", [])
        if part["control"] == "list":
            held = [at for at, one in enumerate(parts) if typed_in(one) is not None]
            found = held[segment : segment + 1] if isinstance(segment, int) else held[:1]
        elif isinstance(segment, int):
            found = [segment][: len(parts) > segment]  # a row's cells, written as a list
        else:
            found = [
                at for at, one in enumerate(parts) if identity(one["key"]) == identity(segment)
            ]
        if not found:
            break
        way.append(found[0])
        part = parts[found[0]]
    return way


def part_at(root: Part, way: Sequence[int]) -> Part:
    return part_at(root["parts"][way[0]], way[1:]) if way else root


def key_faults(part: Part, way: tuple[int, ...] = ()) -> Iterator[tuple[list[int], str]]:
    """Each map's key that is missing, as "", or that stands twice."""
    seen = set()
    for at, inner in enumerate(part.get("parts", ())):
        key = inner["key"].strip()
        if part["control"] == "map" and (key or typed_in(inner)):
            if not key or identity(key) in seen:
                yield [*way, at], key
            seen.add(identity(key))
        yield from key_faults(inner, (*way, at))
