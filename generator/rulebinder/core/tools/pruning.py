"""A YAML tool cut down to what one value rests on, so that other dice don't blur its odds."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from ..base.errors import FormulaError
from ..base.model import TABLES, Tool, ToolValue
from ..data.catalog import Catalog
from ..data.inline import inlines_in
from ..formulas import Formula, parse_formula
from .value_rules import formulas_of, inlines_of, within


def only_for(catalog: Catalog, tool: Tool, name: str) -> Tool:
    if tool.procedure or all(value.name != name for value in tool.values):
        return tool
    values = _needed(catalog, tool.values, _reading(name))
    return tool._replace(values=values, say="", next=()) if values else tool


def _reading(source: str) -> list[Formula]:
    """Nothing for a value whose name no formula could read, such as `2nd`."""
    try:
        return [parse_formula(source)]
    except FormulaError:
        return []


def _needed(
    catalog: Catalog, values: Sequence[ToolValue], readers: Iterable[Formula]
) -> tuple[ToolValue, ...]:
    formulas, kept = list(readers), []
    for value in reversed(values):
        if reading := [formula for formula in formulas if value.name in formula.names]:
            kept.append(value := _as_read(catalog, value, reading))
            formulas += [*formulas_of(value), *_formulas_in_rows(catalog, value)]
            formulas += [parse_formula(value.when)] if value.when else []
    return tuple(reversed(kept))


def _as_read(catalog: Catalog, value: ToolValue, reading: list[Formula]) -> ToolValue:
    """A list needs only the parts that are read. If it is only summed, it needs no order."""
    rule = value.repeat
    own = [*formulas_of(value), *_formulas_in_rows(catalog, value)]
    if not rule or rule.different or rule.join is not None:
        return value
    counted = rf"(?i)\bcount\(\s*{value.name}\s*\)|\bsum\(\s*{value.name}(\.\w+)?\s*\)"
    text = " ".join(formula.source for formula in reading)
    parts = re.findall(rf"(?i)(?<![.\w]){value.name}\b(?:\.(\w+))?", re.sub(counted, "", text))
    if "" in parts:
        return value
    sums = {(one[1] or "")[1:].lower() for one in re.finditer(counted, text) if one[0][0] in "sS"}
    if value.how == "values" and "" not in sums:
        readers = [one for source in (*sums, *parts, rule.until) for one in _reading(source)]
        pruned = value._replace(values=_needed(catalog, value.values, readers), source="")
        still_read = [*formulas_of(pruned), *_formulas_in_rows(catalog, pruned)]
        reads_items = any("earlier" in one.names for one in still_read)
        if not (reads_items or (rule.until and "it" in parse_formula(rule.until).names)):
            value, own = pruned, still_read
    are_alike = all({"number", "earlier", "item"}.isdisjoint(formula.names) for formula in own)
    if len(sums) == 1 and are_alike and not (rule.until or parts):
        given = tuple(name for formula in own for name in formula.names)
        return value._replace(repeat=rule._replace(summed=sums.pop(), given=given))
    return value


def _formulas_in_rows(catalog: Catalog, value: ToolValue) -> list[Formula]:
    """Those in the `![[...]]` of any row that the value could reach."""
    tables, game = catalog.entries(TABLES), catalog.game.id
    waiting = [one.table_in(game) for part in within(value) for one in inlines_of(part)]
    for part in (part for part in within(value) if part.how == "table"):
        waiting += [part.source] if part.source else tables
    sources, seen = set[str](), set[str]()
    while waiting:
        if (key := waiting.pop()) in seen or key not in tables:
            continue
        seen.add(key)
        for row in table.rows if (table := tables[key].table) and table.rollable else ():
            inlines = [one for cell in row.cells.values() for one in inlines_in(str(cell))]
            waiting += [*row.then, *(inline.table_in(game) for inline in inlines)]
            sources.update(*(inline.formulas for inline in inlines))
    return list(map(parse_formula, sorted(sources)))
