"""Oracles, and the other lists of rows that roll."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from ...core.base.errors import RulesError
from ...core.base.model import TABLES
from ...core.base.names import label_of
from ...core.data.text import GAP
from ...errors import UserError
from ..incoming import Plain
from ..table_dice import covering
from .catalogue import WORD, Catalogue, Thing
from .omissions import Watched, members

_CELLS = ("text", "text2", "text3")
# A row's cells, and the tables that it rolls next.
RowReader = Callable[[Watched], tuple[list[str], list[str]]]


def write_oracle(book: Catalogue, thing: Thing) -> None:
    node, parent = thing.node, thing.parent
    is_column = parent and str(node.get("oracle_type")).startswith("column")
    shared = parent.node if parent and is_column else Watched({})
    rolls = node.get("recommended_rolls")
    text = book.paragraphs(
        *(node.get(key) for key in ("summary", "description")),
        shared.get("summary"),
        (node.get("match") or {}).get("text"),
        rolls
        and f"Roll {' to '.join(dict.fromkeys(str(rolls[e]) for e in ('min', 'max')))} times.",
    )
    labels = node.get("column_labels") or shared.get("column_labels") or {}
    labels.get("roll")  # a table's dice head that column here
    write_rows(
        book, thing, node["rows"], node.get("dice", "1d100"), labels, [text, *related(book, thing)]
    )


def write_rows(
    book: Catalogue, thing: Thing, rows: list[Watched], dice: str, labels: Plain, text: list[str]
) -> None:
    keys = [key for key in _CELLS if any(row.get(key) for row in rows)] or ["text"]
    columns = [labels.get(key) or f"Result {key[4:]}".strip() for key in keys]
    is_signpost = thing.target in book.signposts
    columns += [WORD] if is_signpost else []

    def read(row: Watched) -> tuple[list[str], list[str]]:
        template = row.get("template") or {}
        cells = [book.text(template.get(key, row.get(key))) or "–" for key in keys]
        then = [
            table
            for follow in members(row, "oracle_rolls")
            for table in book.tables(follow.get("oracle") or thing.key)
            * follow.get("number_of_rolls", 1)
            if not re.search(rf"!\[\[{table}[|\]]", "".join(cells))
        ]
        embedded = book.tables(row["embed_table"]) if row.get("embed_table") else []
        if see := book.links(suggested(row)):
            cells[-1] += f" (see {see})"
        if is_signpost:
            return [*cells, " ".join(f"![[{table}]]" for table in then) or "–"], []
        return cells, then + [table for table in embedded if table not in then and not template]

    write_table(book, thing, rows, dice, columns, read, text)


def write_table(
    book: Catalogue,
    thing: Thing,
    rows: list[Watched],
    dice: str,
    columns: list[str],
    read: RowReader,
    text: list[str],
) -> None:
    ranged = [(*ends, row) for row in rows if (ends := range_of(row))]
    try:
        covered = covering(dice, ranged or [(1, 1, Watched({}))])
    except RulesError as error:
        raise UserError(f'The table {thing.name} rolls "{dice[:60]}". {error}') from error
    written: Plain = {}
    for key, held in covered.rows.items():
        parts = [read(row) for row in held if row] or [([GAP] * len(columns), [])]
        cells = ["; ".join(texts) for texts in zip(*(cells for cells, _ in parts), strict=True)]
        then = [table for _, tables in parts for table in tables]
        written[key] = cells if len(cells) > 1 else cells[0]
        if then or f"[[{TABLES}/" in "".join(cells):
            written[key] = dict(zip(columns, cells, strict=True)) | {"then": then}
    if unrolled := [": ".join(read(row)[0]) for row in rows if not range_of(row)]:
        text = [*text, f"No roll gives: {'; '.join(unrolled)}"]
    keys = {"text": "\n\n".join(filter(None, text))} | covered.keys
    if covered.missing:
        keys["gap"] = f"The data has no row for {covered.missing}."
        book.incoming.notes.append(f"{thing.name} has no row for {covered.missing}: it is a gap.")
    if shared := [key for key, held in covered.rows.items() if held[1:]]:
        book.incoming.notes.append(f"{thing.name} has two rows for {shared[0]}, so it gives both.")
    book.write(thing, keys | {"columns": columns, "rows": written})


def range_of(row: Watched) -> tuple[int, int] | None:
    ends = row.get("roll") or row
    return None if ends.get("min") is None else (ends["min"], ends["max"])


def suggested(node: Watched) -> list[str]:
    """0.0.10 sorts them by type, and 0.1.0 has one list."""
    found = members(node, "suggestions")
    return [key for one in found for key in (one if isinstance(one, list) else [one])]


def related(book: Catalogue, thing: Thing) -> list[str]:
    """A paragraph for each way that the thing points to others, and for its tags."""
    node = thing.node
    said = {
        "See also": book.links(suggested(node)),
        "Replaces": book.links(node.get("replaces")),
        "Adds to": book.links(node.get("enhances")),
    }
    for tags in members(node, "tags"):
        said |= {label_of(name): _tag(book, tags[name]) for name in tags}
    return [f"**{label}:** {words}" for label, words in said.items() if words]


def _tag(book: Catalogue, value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, (_tag(book, item) for item in value)))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return book.links(value) if "/" in str(value) else book.text(str(value).replace("_", " "))
