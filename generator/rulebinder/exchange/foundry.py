"""Foundry VTT's RollTables, in the shapes of versions 0.6 to 13."""

from __future__ import annotations

import re
from collections import Counter
from itertools import pairwise
from typing import Any

from ..compiler.follow_ups import follow_ups
from ..core.base.errors import RulesError
from ..core.base.model import TABLES, Game
from ..core.base.names import label_of, slugify
from ..core.data.text import plain
from ..errors import UserError
from .foundry_dice import FOLLOW_UP_CLASS, our_dice
from .identity import ids_for
from .incoming import Default, Ids, Incoming, Plain, Written, link_to
from .markup import as_markdown, without_secrets
from .table_dice import Covered, covering

_READ = {"_id", "name", "description", "formula", "results", "range", "text", "type", "weight"}
_READ |= {"documentUuid", "documentId", "documentCollection", "resultId", "collection"}
_READ |= {"replacement", "displayRoll"}
_OUR_FOLLOW_UP = re.compile(rf' ?<em class="{FOLLOW_UP_CLASS}">[^<>]*</em>')


def is_foundry(document: Any) -> bool:
    tables = _tables_in(document)
    return any(map(_has_results, tables)) and all(
        isinstance(table, dict) and "results" in table for table in tables
    )


def _tables_in(document: Any) -> list[Any]:
    """A `.db` pack is a log: a later line replaces or deletes an earlier one of the same id."""
    latest: dict[object, Any] = {}
    for at, line in enumerate(document if isinstance(document, list) else [document]):
        keys = line if isinstance(line, dict) else {}
        own_id = str(keys.get("_id") or f"line {at}")
        if keys.get("$$deleted"):
            latest.pop(own_id, None)
        elif "$$indexCreated" not in keys:
            latest[own_id] = line
    return list(latest.values())


def _has_results(table: Any) -> bool:
    results = table.get("results") if isinstance(table, dict) else None
    return (
        isinstance(results, list)
        and bool(results)
        and all(isinstance(one, dict) and isinstance(one.get("range"), list) for one in results)
        and ("formula" in table or "_id" in table or "displayRoll" in table)
    )


def import_foundry(documents: list[Any], table_id: str, roll: str, game: Game | None) -> Incoming:
    """The first table takes `table_id`, and the others add their names to it. It may be empty."""
    tables = [table for document in documents for table in _tables_in(document)]
    return _Pack(tables, table_id, roll, game).incoming


class _Pack:
    def __init__(self, tables: list[Plain], table_id: str, roll: str, game: Game | None) -> None:
        self.incoming = incoming = Incoming()
        empty = (_name(table) for table in tables if not _has_results(table))
        incoming.leave_out("table", empty, " with no results")
        rolling = self._rolling([table for table in tables if _has_results(table)], roll)
        tables = [table for table, _ in rolling]
        had = game.entries.get(TABLES, {}).values() if game else ()
        if table_id:
            ids = Ids([table_id])
            own_ids = [table_id, *(ids.new(f"{table_id} {_name(one)}") for one in tables[1:])]
        else:
            own_ids = ids_for(
                [_name(one) or "Table" for one in tables], {e.id: e.name for e in had}
            )
        self._names = {e.id: e.name for e in had if e.table and e.table.rollable}
        self._by_id: dict[str, str] = {}
        for table, own_id in zip(tables, own_ids, strict=True):
            self._names[own_id] = _name(table) or label_of(own_id)
            self._by_id |= dict.fromkeys(_ids_of(table), own_id)
        counts = Counter(map(slugify, self._names.values()))
        self._by_name = {
            slugify(n): key for key, n in self._names.items() if counts[slugify(n)] == 1
        }
        self._outside: dict[str, None] = {}
        incoming.entries[TABLES] = {
            own_id: self._table(table, covered, own_id)
            for (table, covered), own_id in zip(rolling, own_ids, strict=True)
        }
        self._name_omissions(tables)

    def _rolling(self, tables: list[Plain], roll: str) -> list[tuple[Plain, Covered[Plain]]]:
        rolling, faults = [], []
        for table in tables:
            try:
                rolling.append((table, _covered(table, roll)))
            except RulesError as error:
                formula = roll or str(table.get("formula"))[:60]
                faults.append(f'"{_name(table)}", whose formula is "{formula}" ({error})')
        if not rolling:
            raise UserError(f"We can't roll {faults[0]}. To name other dice, use --roll.")
        self.incoming.leave_out("table", faults, " that we can't roll")
        return rolling

    def _table(self, table: Plain, covered: Covered[Plain], own_id: str) -> Plain:
        name = _name(table)
        written: Plain = {"name": name or Default(label_of(own_id))}
        written |= {"text": text} if (text := self._text(table.get("description"))) else {}
        written |= covered.keys | {"columns": [Default("Result")]}
        if covered.missing:
            self.incoming.notes.append(
                f"{name or own_id} has no result for {covered.missing}, "
                "so it rolls again there, as Foundry does."
            )
        rows = {key: self._row(results, own_id) for key, results in covered.rows.items()}
        return written | {"rows": rows}

    def _row(self, results: list[Plain], own_id: str) -> Any:
        """Foundry draws every result whose range holds the total, and rolls one that is a table."""
        if not results:
            return "Roll again"
        then: list[str] = []
        texts: list[str] = []
        for result in results:
            if following := self._following(result):
                then.append(following)
            else:
                texts.append(self._words(result))
        said = "; ".join(filter(None, texts))
        for key in (key for key in dict.fromkeys(then) if f"[[{TABLES}/{key}|" not in said):
            link = link_to(f"{TABLES}/{key}", name := self._names[key])
            if "[[" not in said and re.search(rf"\b{re.escape(name)}\b", said):
                said = said.replace(name, link, 1)
            elif name not in said:
                said = f"{said}; {link}" if said else link
        words = said or Default("–")
        # A row's links roll by themselves, so `then` is needed only where they would fall short.
        implied, _ = follow_ups([words], own_id, lambda target: target.partition("/")[2])
        if not Counter(then) - Counter(implied):
            return words
        return {"result": words, "then": then + [key for key in implied if key not in then]}

    def _following(self, result: Plain) -> str | None:
        if result.get("type") in (None, 0, "0", "text"):
            return None
        collection = result.get("documentCollection") or result.get("collection")
        own_id = result.get("documentId") or result.get("resultId")
        address = str(result.get("documentUuid") or f"{collection}.{own_id}")
        found = self._table_at(address, str(result.get("name") or result.get("text") or ""))
        if not found:
            self._outside[plain(self._words(result))[:60]] = None
        return found

    def _table_at(self, address: str, name: str) -> str | None:
        """A table that Foundry exported by itself has lost its id, so its name must do."""
        found = self._by_id.get(address.rpartition(".")[2])
        if found or "table" not in address.lower():
            return found
        return self._by_name.get(slugify(name or address.rpartition(".")[2]))

    def _link(self, address: str, words: str) -> str | None:
        if found := self._table_at(address, words):
            return link_to(f"{TABLES}/{found}", words or self._names[found])
        self._outside[words or address] = None
        return None

    def _words(self, result: Plain) -> str:
        name = self._text(result.get("name"))
        text = self._text(result.get("description") or result.get("text"))
        repeats = slugify(plain(name)) in slugify(plain(text))
        words = f"{name}: {text}" if text and not repeats else text or name
        return " ".join(re.sub(r"(?m)^(?:### |- )", "", words).split())

    def _text(self, markup: Any) -> str:
        text = _OUR_FOLLOW_UP.sub("", "" if markup is None else str(markup))
        return Written(as_markdown(text, self._link, is_html=True))

    def _name_omissions(self, tables: list[Plain]) -> None:
        leave_out = self.incoming.leave_out
        every = [*tables, *(result for table in tables for result in table["results"])]
        unread = {key for one in every for key in one.keys() - _READ if one[key]}
        leave_out("key", sorted(unread), " of Foundry's own")
        leave_out("link", self._outside, " to Foundry's documents, whose names are kept as words")
        secretive = (
            f'in "{plain(self._words(one))[:40]}"'
            for one in every
            if any(without_secrets(text) != text for text in one.values() if isinstance(text, str))
        )
        leave_out("secret", secretive, " for the GM alone")
        spent = (_name(table) for table in tables if table.get("replacement") is False)
        leave_out("setting", spent, " to draw without replacement, so results can repeat in")


def _name(table: Plain) -> str:
    return " ".join(str(table.get("name") or "").split())


def _ids_of(table: Plain) -> list[str]:
    """Its id, and the one that Export Data notes in place of it."""
    found = [table.get("_id")]
    for path in ("_stats.exportSource.uuid", "_stats.compendiumSource", "flags.core.sourceId"):
        value: Any = table
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        found.append(value)
    return [one.rpartition(".")[2] for one in found if isinstance(one, str) and one]


def _covered(table: Plain, roll: str) -> Covered[Plain]:
    results = table["results"]
    ends = [[end for end in one["range"] if type(end) is int] for one in results]
    formula = str(table.get("formula") or "").strip()
    if not all(ends) or (not formula and len({tuple(pair) for pair in ends}) == 1):
        # Foundry gives such results their ranges from their weights, at the first roll.
        reached = [0]
        for result in results:
            weight = result.get("weight")
            reached.append(reached[-1] + (weight if type(weight) is int and weight > 0 else 1))
        ends, formula = [[low + 1, high] for low, high in pairwise(reached)], ""
    spans = [(min(pair), max(pair), one) for pair, one in zip(ends, results, strict=True)]
    dice, is_modified = our_dice(formula or f"1d{max(map(max, ends))}")
    return covering(roll or dice, spans, is_modified=is_modified)
