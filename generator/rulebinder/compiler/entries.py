"""One draft into one entry: the keys that all entries share, then the kind's own."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ..core.base.model import (
    CHAPTERS,
    TABLES,
    TOOLS,
    Chapter,
    Entry,
    Field,
    Kind,
    Mark,
    MarkType,
    Moved,
)
from ..core.base.names import field_name, slugify, suggestion
from .declarations import ENTRY_KEYS, Declarations
from .drafts import DEFAULT_KEYS, Draft
from .nodes import Node, Pairs
from .tables import TABLE_KEYS, TableReader
from .tools import TOOL_KEYS, ToolReader, read_examples
from .values import ValueReader

CHAPTER_KEYS = ("order", "part", "redirect_from")
_NOTES: tuple[MarkType, ...] = ("gap", "erratum", "ruling")
_OWN_KEYS = {TABLES: TABLE_KEYS, TOOLS: TOOL_KEYS, CHAPTERS: CHAPTER_KEYS}


def read_entry(
    values: ValueReader, draft: Draft, kinds: Mapping[str, Kind], rule_sets: tuple[str, ...]
) -> Entry:
    reader, prose = values.reader, values.prose
    fields = kinds[draft.kind].fields
    own_keys = _OWN_KEYS.get(draft.kind) or [field.name for field in fields]
    keys = reader.keys(draft.node, {*ENTRY_KEYS, *own_keys}, kinds[draft.kind].name.lower())
    if isinstance(draft.defaults, Pairs):
        keys = {name: node for name in DEFAULT_KEYS if (node := draft.defaults.get(name))} | keys
    reader.words(keys.get("name"))
    name = draft.name
    entry = Entry(
        values.game,
        draft.kind,
        draft.id,
        name,
        reader.texts(keys.get("aliases")),
        tuple(_moved(values, draft, node) for node in reader.items(keys.get("was"))),
        prose.as_plain(keys["summary"]) if "summary" in keys else "",
        prose(keys.get("text")),
        reader.text(keys.get("page")),
        reader.words(keys.get("source")),
        _rule_sets(values, keys.get("rule_set"), rule_sets),
        _marks(values, keys, fields),
        values.record(keys, fields, f"{draft.kind}/{draft.id}", name),
        overlays=draft.overlays,
        addresses=prose.addresses,
        location=draft.key.at,
        veiled=prose.veiled,
    )
    if draft.kind == CHAPTERS:
        order, part = reader.number(keys.get("order")), reader.words(keys.get("part"))
        redirects = tuple(
            filter(None, (_old_address(values, n) for n in reader.items(keys.get("redirect_from"))))
        )
        return entry._replace(body=Chapter(order, part, redirects, draft.headings))
    if draft.kind not in (TABLES, TOOLS):
        return entry
    declarations = Declarations(reader, values.index, values.game)
    entry = entry._replace(examples=read_examples(values, keys.get("examples")))
    if draft.kind == TABLES:
        table = TableReader(values, declarations, draft.id, name).read(keys, draft.key)
        return entry._replace(body=table)
    return entry._replace(
        body=ToolReader(values, declarations, draft.id, name).read(keys, draft.key)
    )


def _moved(values: ValueReader, draft: Draft, node: Node) -> Moved:
    old, _, heading = (part.strip() for part in values.reader.text(node).partition(">"))
    path, mark, old_anchor = old.partition("#")
    parts = [slug for part in path.split("/") if (slug := slugify(part)[:80])]
    if not parts:
        parts = draft.id.split("/")
    if len(parts) == 1 or (
        draft.kind == CHAPTERS and parts[0] not in values.index.kinds(values.game)
    ):
        parts.insert(0, draft.kind)
    found = values.index.anchor(f"{values.game}/{draft.kind}/{draft.id}", heading or old_anchor)
    if heading and not found:
        titles = [known.title for known in draft.headings]
        values.reader.error(node, f'There is no heading "{heading}".{suggestion(heading, titles)}')
    return Moved("/".join(parts) + mark + old_anchor, found.anchor if found and mark else "")


def _old_address(values: ValueReader, node: Node) -> str:
    address = values.reader.text(node).strip("/")
    parts = address.split("/")
    outside = any(part[:1] in ("", ".") or len(part.encode()) > 200 for part in parts)
    if address and (outside or re.search(r"[\\:?#\0]", address) or parts[0] in ("assets", "api")):
        values.reader.error(node, f'"{address[:80]}" is no address inside the site.')
        return ""
    return address


def _rule_sets(values: ValueReader, node: Node | None, known: tuple[str, ...]) -> tuple[str, ...]:
    found = (values.reader.choice(item, known) for item in values.reader.items(node))
    return tuple(choice.label for choice in found if choice is not None)


def _marks(
    values: ValueReader, keys: dict[str, Node], fields: tuple[Field, ...]
) -> tuple[Mark, ...]:
    marks = [
        Mark(sort, values.prose(node))
        for sort in _NOTES
        if sort in keys
        for node in values.reader.items(keys[sort])
    ]
    stand_in = keys.get("stand_in")
    if isinstance(stand_in, Pairs):
        numbers = keys.get("numbers")
        names = [field.name for field in fields]
        names += [field_name(key.text) for key, _ in numbers] if isinstance(numbers, Pairs) else []
        for name, why in values.reader.keys(stand_in, names, "stand_in").items():
            marks.append(Mark("stand_in", values.prose(why), name))
    elif stand_in:
        marks.append(Mark("stand_in", values.prose(stand_in)))
    return tuple(marks)
