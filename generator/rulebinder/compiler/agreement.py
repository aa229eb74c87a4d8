"""A table's `agrees`: it tabulates a rule, and an overlay can't part the two in silence."""

from __future__ import annotations

from ..core.base.errors import GapError, RulesError
from ..core.base.model import Entry, Mark, Row
from ..core.data.catalog import Catalog, table_of
from ..core.formulas import parse_formula
from ..core.reading.reader import Reader
from .derived import Names, keys_of
from .node_reader import NodeReader
from .nodes import Node


def with_disagreement_marked(
    reader: NodeReader, catalog: Catalog, entry: Entry, condition: Node
) -> Entry:
    source, rules = reader.text(condition), Reader(catalog)
    try:
        parted = [row.id for row in table_of(entry).rows if not _agrees(rules, entry, row, source)]
    except RulesError as error:
        reader.rules_error(condition, error)
        return entry
    if not parted:
        return entry
    text = f"{entry.name} differs from the rule that the tools follow, at: {', '.join(parted)}."
    reader.problems.warn(condition.at, f"{text} Change the rows, or what this line reads.")
    return entry._replace(marks=(*entry.marks, Mark("erratum", text)))


def _agrees(rules: Reader, entry: Entry, row: Row, source: str) -> bool:
    formula, columns = parse_formula(source), rules.catalog.fields_of(entry)
    try:
        return all(
            formula.evaluate(Names(rules.row(entry, row), columns, key=key), rules.functions())
            for key in keys_of(row)
        )
    except GapError:
        return True
