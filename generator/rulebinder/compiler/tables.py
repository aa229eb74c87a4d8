"""A table's columns and rows."""

from __future__ import annotations

import re
from itertools import chain, count

from ..core.base.errors import RulesError
from ..core.base.model import TABLES, Field, Row, Span, Table
from ..core.base.ranges import parse_range
from ..core.base.values import Choice
from ..core.data.display import show
from ..core.data.text import INLINE, plain
from ..core.dice import parse, ways_to_roll
from . import coverage
from .declarations import Declarations
from .follow_ups import follow_ups
from .node_reader import NodeReader
from .nodes import Items, Node, Pairs, Scalar
from .values import ValueReader

TABLE_KEYS = ("roll", "key", "columns", "rows", "modifier", "draws", "agrees", "examples")
_MOST_WEIGHT = 1_000_000


class TableReader:
    def __init__(self, values: ValueReader, declarations: Declarations, table_id: str, name: str):
        self._values = values
        self._reader = values.reader
        self._declarations = declarations
        self._id = table_id
        self._name = name
        self._columns: tuple[Field, ...] = ()
        self._is_rolled = False
        self._row_ids: set[str] = set()

    def read(self, keys: dict[str, Node], place: Node) -> Table:
        reader = self._reader
        self._columns = read_columns(reader, self._declarations, keys.get("columns"))
        table = Table(
            "lookup",
            self._columns,
            (),
            key=reader.words(keys.get("key")),
            modifier=reader.words(keys.get("modifier")),
            draws=reader.count(keys.get("draws"), 100),
        )
        rows = keys.get("rows")
        if not isinstance(rows, Items | Pairs) or not _has_rows(rows):
            reader.error(rows or place, 'A table needs "rows": a list, or "key: row" lines.')
            return table
        self._is_rolled = "roll" in keys or isinstance(rows, Items)
        if "roll" in keys:
            table = self._ranged(table, keys["roll"], rows)
        elif isinstance(rows, Items):
            weighted = tuple(self._row("", (), node) for node in rows.items if not _is_blank(node))
            table = table._replace(shape="weighted", rows=weighted)
        else:
            if not table.key:
                reader.error(place, 'Give this table dice ("roll"), or a first heading ("key").')
            table = table._replace(rows=self._lookup_rows(rows))
        if table.rows and table.draws > len(table.rows):
            reader.error(keys["draws"], f"There are only {len(table.rows)} rows to draw.")
        return table

    def _ranged(self, table: Table, roll_node: Node, rows: Items | Pairs) -> Table:
        reader = self._reader
        roll, modified = reader.text(roll_node), bool(table.modifier)
        try:
            zeros = coverage.zeros_of(roll, modified)
        except RulesError as error:
            reader.rules_error(roll_node, error)
            return table
        if isinstance(rows, Items):
            totals = list(ways_to_roll(roll))
            numbered = zip(chain(totals, count(totals[-1] + 1)), rows.items, strict=False)
            rows = Pairs(rows, [(node.beside(str(n)), node) for n, node in numbered])
        keyed = []
        for key, node in rows:
            if spans := parse_range(key.text, zeros):
                keyed.append((key, spans, node))
            else:
                reader.error(key, f'"{key.text}" is no range. Write 3, 1-5, "11,12" or 10+.')
        if len(keyed) == len(rows.pairs) and parse(roll).pools:
            written = [(key.text, spans) for key, spans, _ in keyed]
            for index, message in coverage.faults(roll, written, modified):
                reader.error(roll_node if index is None else keyed[index][0], message)
        elif not parse(roll).pools:
            reader.error(roll_node, f'"{roll}" has no dice. Write dice, such as d{roll}.')
        read = tuple(self._row(key.text, spans, node) for key, spans, node in keyed)
        return table._replace(shape="ranged", roll=roll, rows=read)

    def _lookup_rows(self, rows: Pairs) -> tuple[Row, ...]:
        # Here a comma parts thousands, where a rolled table's parts totals.
        plain_keys = [re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", key.text) for key, _ in rows]
        keyed = [(key, parse_range(key) or ()) for key in plain_keys]
        clashes = list(coverage.overlaps(keyed))
        if clashes and not all(spans for _, spans in keyed):
            keyed, clashes = [(key, ()) for key, _ in keyed], []
        for index, message in clashes:
            self._reader.error(rows.pairs[index][0], message)
        return tuple(
            self._row(self._values.prose(key), spans, node)._replace(then=(), counted_by={})
            for (key, node), (_, spans) in zip(rows, keyed, strict=True)
        )

    def _row(self, key: str, spans: tuple[Span, ...], node: Node) -> Row:
        reader, names = self._reader, [column.name for column in self._columns]
        if isinstance(node, Pairs) and not self._is_one_cell(node):
            keys = reader.keys(node, [*names, "then", *([] if key else ["weight"])], "a row")
        else:
            one_cell = len(names) == 1 and self._columns[0].holds == "parts"
            nodes = node.items if isinstance(node, Items) and not one_cell else [node]
            if isinstance(node, Items) and len(nodes) != len(names):
                reader.error(
                    node,
                    f"This row has {len(nodes)} cells for {len(names)} columns. "
                    "A cell with a comma needs quotes, and an empty one a dash.",
                )
            elif isinstance(node, Scalar) and node.text.lower() == "(gap)":
                nodes *= len(names)
            keys = dict(zip(names, nodes, strict=False))
        first = next((n.text for n in map(keys.get, names) if isinstance(n, Scalar)), "")
        row_id = self._unique(key, spans, first)
        path, label = f"{TABLES}/{self._id}/{row_id}", f"{self._name}, {plain(key) or row_id}"
        with self._values.prose.rolled(self._is_rolled):
            cells = self._values.record(keys, self._columns, path, label)
        counted_by: dict[int, int] = {}
        if "then" in keys:
            ids = (self._declarations.entry_id(TABLES, n) for n in reader.items(keys["then"]))
            then = tuple(self._rollable(table_id, keys["then"]) for table_id in ids if table_id)
        else:
            texts = [show(cell) for cell in cells.values()]
            then, counted_by = follow_ups(texts, self._id, self._rollable_at)
        weight = 1 if key or "weight" in names else reader.count(keys.get("weight"), _MOST_WEIGHT)
        # A table among alternatives is not sure to be rolled.
        insides = (inside for cell in cells.values() for inside in INLINE.findall(show(cell)))
        inline = filter(None, (self._rollable_at(inside.partition("|")[0]) for inside in insides))
        return Row(row_id, key, cells, spans, weight, then, counted_by, tuple(inline))

    def _is_one_cell(self, node: Pairs) -> bool:
        only = self._columns[0]
        return (
            len(self._columns) == 1 and only.type in ("map", "record") and not node.get(only.name)
        )

    def _unique(self, key: str, spans: tuple[Span, ...], first_cell: str) -> str:
        if spans:
            wanted = re.sub("[–—−]", "-", " ".join(key.split()))
        else:
            wanted = str(Choice(plain(key or first_cell)[:60])) or "row"
        row_id, copies = wanted, 1
        while row_id in self._row_ids:
            copies = max(copies + 1, len(self._row_ids) + 1 if copies > 9 else 0)
            row_id = f"{wanted}-{copies}"
        self._row_ids.add(row_id)
        return row_id

    def _rollable(self, table_id: str, place: Node) -> str:
        if f"{self._values.game}/{TABLES}/{table_id}" not in self._values.index.rollable:
            self._reader.error(place, f'"{table_id}" is for looking up, so it can\'t be rolled.')
        return table_id

    def _rollable_at(self, target: str) -> str | None:
        """The id of the table that a link leads to, if it is this game's and can be rolled."""
        prefix = f"{self._values.game}/{TABLES}/"
        is_rollable = target.startswith(prefix) and target in self._values.index.rollable
        return target.removeprefix(prefix) if is_rollable else None


def read_columns(
    reader: NodeReader, declarations: Declarations, node: Node | None
) -> tuple[Field, ...]:
    if node and not isinstance(node, Pairs):
        items = (item for item in reader.items(node) if isinstance(item, Scalar))
        headings = [item.beside(reader.words(item)) for item in items]
        node = Pairs(node, [(heading, heading.beside("text")) for heading in headings])
    return declarations.fields(node, taken=("then",)) or (Field("result", "Result"),)


def _has_rows(rows: Items | Pairs) -> bool:
    return bool(rows.pairs) if isinstance(rows, Pairs) else not all(map(_is_blank, rows.items))


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text
