"""A game for other programs: plain JSON, and Foundry VTT's RollTables."""

from __future__ import annotations

import hashlib
import html
import json
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from ..core.base.model import TABLES, Entry, Field, Game, Row, Table
from ..core.base.values import Choice, Gap, Ref, url_of
from ..core.data.display import show
from ..core.data.json_values import to_json
from ..core.data.text import LINK, plain
from ..core.dice import find_dice, parse, parse_written, ways_to_roll, written_in
from .foundry_dice import FOLLOW_UP_CLASS, foundry_formula

JSON_FORMAT = 1
_FOUNDRY_VERSION = "13.344"
_TIMES = {1: "once", 2: "twice"}
Json = dict[str, Any]


def dumps(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def is_export(data: bytes) -> bool:
    """Whether we wrote this. Another program, or a person's editor, would space it otherwise."""
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        return False
    documents = value if isinstance(value, list) else [value]
    shapes = ({"format", "book", "kinds", "entries"}, {"_id", "displayRoll", "results"})
    return dumps(value) == data.strip() and all(
        isinstance(one, dict) and any(keys <= one.keys() for keys in shapes) for one in documents
    )


def game_json(game: Game) -> Json:
    return {
        "format": JSON_FORMAT,
        "id": game.id,
        "name": game.name,
        "book": game.book._asdict(),
        "legal": _value(game.legal),
        "overlays": [
            {
                "name": overlay.name,
                "text": _value(overlay.text),
                "removed": [f"{entry.kind}/{entry.id}" for entry in overlay.removed],
            }
            for overlay in game.overlays
        ],
        "kinds": {
            kind.id: {"name": kind.name, "fields": [_field(field) for field in kind.fields]}
            for kind in game.kinds.values()
        },
        "entries": [_entry(entry, game) for entry in game.all_entries()],
    }


def _entry(entry: Entry, game: Game) -> Json:
    described: Json = {
        "id": entry.id,
        "kind": entry.kind,
        "name": entry.name,
        "aliases": entry.aliases,
        "url": entry.url,
        "summary": entry.summary,
        "text": _value(entry.text),
        "page": entry.page,
        "source": entry.source,
        "rule_set": entry.rule_sets,
    }
    for mark in entry.marks:
        described.setdefault(mark.type, []).append(_value(mark.text))
    # No field's name can start with an underscore.
    if entry.overlays:
        described["_overlays"] = entry.overlays
    if fields := {mark.field: _value(mark.text) for mark in entry.marks if mark.field}:
        described["_stand_ins"] = fields
    for field in game.kinds[entry.kind].fields:
        described[field.name] = _value(entry.fields.get(field.name))
    if table := entry.table:
        described |= {"shape": table.shape, "roll": table.roll or None}
        described["columns"] = [_field(column) for column in table.columns]
        described["rows"] = [
            {
                "key": plain(row.key),
                "ranges": row.spans,
                "weight": row.weight,
                "cells": _value(row.cells),
                "then": row.then,
            }
            for row in table.rows
        ]
    if tool := entry.tool:
        described |= {"type": tool.type, "numbers": _value(tool.numbers)}
        described["inputs"] = [_field(field) | {"default": field.default} for field in tool.inputs]
    return described


def _field(field: Field) -> Json:
    return {"name": field.name, "label": field.label, "type": field.type, "unit": field.unit}


def _value(value: Any) -> Any:
    """Text is Markdown, and its links count from the site's root."""
    if isinstance(value, Choice):
        return value.label
    if isinstance(value, str):
        return LINK.sub(_markdown_link, value) if "[[" in value else value
    if isinstance(value, Ref):
        return {"name": value.label, "url": value.url}
    if isinstance(value, Gap):
        return {"gap": value.path}
    if isinstance(value, tuple):
        return [_value(item) for item in value]
    if isinstance(value, Mapping):
        return {plain(show(key)): _value(item) for key, item in value.items()}
    return to_json(value)


def _markdown_link(link: re.Match[str]) -> str:
    words = link[2].rpartition("/")[2] if link[1] else link[3]
    return f"[{words}]({url_of(link[2])})"


def foundry_tables(game: Game) -> list[Json]:
    """One RollTable document for each rollable table, as Foundry VTT 13 reads them."""
    tables = game.entries.get(TABLES, {}).values()
    with written_in(game.dice):
        return [_roll_table(e, e.table, game) for e in tables if e.table and e.table.rollable]


def foundry_macro(tables: list[Json]) -> bytes:
    """Import Data gives a table a new id, which breaks the follow-ups that name the old one."""
    lines = (
        "// In Foundry VTT, paste this into a script macro and run it once, as the GM.",
        f"const tables = {json.dumps(tables, separators=(',', ':'))};",
        "const missing = tables.filter((table) => !game.tables.has(table._id));",
        "await RollTable.createDocuments(missing, { keepId: true });",
    )
    return "\n".join([*lines, ""]).encode()


def _roll_table(entry: Entry, table: Table, game: Game) -> Json:
    results: list[Json] = []
    for row, low, high in _ranges(table):
        shared = {"range": [low, high], "weight": row.weight if not row.spans else high - low + 1}
        results += [shared | result for result in _results(row, entry, table, game)]
    for number, result in enumerate(results):
        result |= {"_id": _id(f"{entry.target}/{number}"), "drawn": False}
    weights = sum(row.weight for row in table.rows)
    return {
        "_id": _id(entry.target),
        "name": entry.name,
        "description": _html(plain(entry.text)) + _marks(entry),
        "formula": (foundry_formula(parse(table.roll).root) or table.roll)
        if table.roll
        else f"1d{weights}",
        "replacement": True,
        "displayRoll": True,
        "results": results,
        "_stats": {"coreVersion": _FOUNDRY_VERSION},
    }


def _results(row: Row, entry: Entry, table: Table, game: Game) -> list[Json]:
    """Foundry draws every result whose range holds the total, and rolls one that is a table.

    It skips a table that it can't find, so the row's words say what to roll too.
    """
    tables = game.entries[TABLES]
    cells = [(c, row.cells[c.name]) for c in table.columns if c.name in row.cells]
    texts = [plain(show(cell, column.unit)) for column, cell in cells] or [""]
    words = "; ".join(
        f"{column.label}: {text}" if n else text
        for n, ((column, _), text) in enumerate(zip(cells, texts, strict=False))
    )
    # Foundry can't roll a table as often as dice say, and would never finish with the row's own.
    counted = {row.then[at] for at in row.counted_by}
    rolled = [key for key in (*row.inline, *row.then) if key not in (entry.id, *counted)]
    orders = [
        f"{_TIMES.get(times, f'{times} times')} on "
        + ("this table" if key == entry.id else tables[key].name)
        for key, times in Counter((*row.inline, *row.then)).items()
        if key not in counted and (key != entry.id or "roll" not in words.lower())
    ]
    description = _html(words)
    for following in map(tables.__getitem__, sorted(counted - {entry.id})):
        name = html.escape(following.name)
        link = f"@UUID[RollTable.{_id(following.target)}]{{{name}}}"
        description = description.replace(name, link, 1)
    if orders:
        said = html.escape(f"Roll {' and '.join(orders)}.")
        description += f' <em class="{FOLLOW_UP_CLASS}">{said}</em>'
    return [
        {"type": "text", "name": texts[0], "description": description},
        *(
            {"type": "document", "documentUuid": f"RollTable.{_id(tables[key].target)}"}
            | {"name": tables[key].name, "description": ""}
            for key in rolled
        ),
    ]


def _marks(entry: Entry) -> str:
    """Foundry shows a table's description with each draw, so the marks go there."""
    marks = [(mark.type.replace("_", "-").capitalize(), mark.text) for mark in entry.marks]
    marks += [("Changed by" if entry.original else "Added by", name) for name in entry.overlays]
    return "".join(f"<p><b>{sort}:</b> {html.escape(plain(text))}</p>" for sort, text in marks)


def _ranges(table: Table) -> list[tuple[Row, int, int]]:
    ranges, reached = [], 0
    totals = ways_to_roll(table.roll) if table.roll else {}
    for row in table.rows:
        if not row.spans:
            ranges.append((row, reached + 1, reached := reached + row.weight))
        for low, high in row.spans:
            first = min(*totals, high or 0) if low is None else low
            ranges.append((row, first, max(*totals, first) if high is None else high))
    return ranges


def _html(text: str) -> str:
    """Escaped, with dice as Foundry's inline rolls."""
    pieces, at = [], 0
    for start, end in find_dice(text):
        dice = parse_written(text[start:end])
        test = html.escape(f" {dice.test}") if dice.test else ""
        if formula := foundry_formula(dice.root):
            pieces += [html.escape(text[at:start]), f"[[/r {formula}]]{test}"]
            at = end
    return "".join([*pieces, html.escape(text[at:])])


def _id(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:16]
