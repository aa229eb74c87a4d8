"""Foundry VTT's RollTables: one, or a list of them."""

from __future__ import annotations

import html
import re
from typing import Any

from ..compiler.problems import Problems
from ..core.base.model import Location
from ..errors import UserError
from ..loader.hidden import without_hidden
from ..loader.printed_tables import die_in
from .grids import Row
from .incoming import Incoming, Plain
from .tables import Found

_READ = {"name", "description", "formula", "results", "range", "text", "type", "weight"}
_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]#]+)(?:#[^\[\]]*)?\]\](?:\{[^{}]*\})?")
_DOCUMENT_LINK = re.compile(r"[@&]\w+\[([^\[\]]*)\](?:\{([^{}]*)\})?")


def is_foundry(document: Any) -> bool:
    tables = document if isinstance(document, list) else [document]
    return any(map(_results, tables)) and all(
        isinstance(table, dict) and "results" in table for table in tables
    )


def foundry_tables(document: Any, file: str, incoming: Incoming) -> list[Found]:
    tables = document if isinstance(document, list) else [document]
    empty = (table.get("name") for table in tables if not _results(table))
    incoming.leave_out("table", empty, " with no results")
    tables = [table for table in tables if _results(table)]
    results = [result for table in tables for result in table["results"]]
    unread = {key for one in (*tables, *results) for key in one.keys() - _READ if one[key]}
    incoming.leave_out("key", sorted(unread), " of Foundry's own")
    linked = [_words(one) for one in results if one.get("type") not in (None, 0, "0", "text")]
    incoming.leave_out("link", linked, " to Foundry's documents, whose names are kept as words")
    secretive = (
        f'in "{_words(one)[:40]}"'
        for one in (*tables, *results)
        if any(_shown(text) != text for text in one.values() if isinstance(text, str))
    )
    incoming.leave_out("secret", secretive, " for the GM alone")
    return [_table(table, file) for table in tables]


def _results(table: Any) -> bool:
    results = table.get("results") if isinstance(table, dict) else None
    return (
        isinstance(results, list)
        and bool(results)
        and all(isinstance(one, dict) and isinstance(one.get("range"), list) for one in results)
        and ("formula" in table or "_id" in table or "displayRoll" in table)
    )


def _table(table: Plain, file: str) -> Found:
    name = _text(table.get("name"))
    place = f"{file} ({name})" if name else file
    # Foundry draws every result whose range holds the total.
    by_range: dict[str, list[str]] = {}
    for result in table["results"]:
        by_range.setdefault("-".join(dict.fromkeys(map(str, result["range"]))), []).append(
            _words(result)
        )
    body = [Row(n, [key, "; ".join(texts)]) for n, (key, texts) in enumerate(by_range.items(), 1)]
    formula = str(table.get("formula") or "")
    if formula and not die_in(formula):
        raise UserError(f'{place}: the formula "{formula[:60]}" isn\'t dice that we can roll.')
    return Found(place, [formula, ""], body, True, name, _text(table.get("description")))


def _words(result: Plain) -> str:
    name, text = _text(result.get("name")), _text(result.get("description") or result.get("text"))
    return f"{name}: {text}" if text and name not in text else text or name


def _shown(markup: str) -> str:
    return without_hidden(markup, Location(), Problems())


def _text(markup: Any) -> str:
    text = re.sub(r"</(?:p|div|li|td|h[1-6])>|<br ?/?>", " ", _shown(str(markup or "")))
    text = html.unescape(re.sub(r"</?[A-Za-z][^<>]*>", "", text))
    text = _DOCUMENT_LINK.sub(lambda link: link[2] or link[1], _INLINE_ROLL.sub(r"\1", text))
    return " ".join(text.split())
