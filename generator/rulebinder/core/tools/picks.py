"""A `pick`, a `table` or a `row` that depends on earlier values."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import lcm

from ..base.errors import DiceError
from ..base.model import Entry, Picking, Span, ToolValue
from ..data import tables
from ..data.catalog import table_of
from ..data.records import Record
from ..data.text import link
from ..dice import parse
from ..formulas import parse_formula
from ..formulas.functions import same
from ..formulas.operands import number
from .roller import dice_of
from .table_rolls import draw_row, roll_text, told_row
from .use import ToolUse


class Picker:
    """`others` are what a list of different ones already has."""

    def __init__(
        self,
        use: ToolUse,
        declared: ToolValue,
        known: Mapping[str, object],
        others: Sequence[object],
    ) -> None:
        self._use = use
        self._roller = use.roller
        self._declared = declared
        self._rule = declared.picking or Picking()
        self._known = known
        self._others = others

    def options(self) -> tuple[list[object], list[int] | None]:
        """What a `pick` may come to, and how likely each is unless all are alike."""
        declared, weights = self._declared, None
        if not self._rule.among:
            options = list(declared.words or self._roller.reader.entries(declared.source))
        elif isinstance(found := self._value(self._rule.among), Record) and found.entry:
            is_table = found.entry.table and not found.row
            options = list(self._roller.reader.rows(found.id)) if is_table else [found]
        elif isinstance(found, (Mapping, Record)):
            options, weights = list(found.keys()), list(found.values())
        else:
            options = [
                one for one in (found if isinstance(found, list) else [found]) if one is not None
            ]
        scaled = self._weights(options, weights)
        if scaled is None:
            return options, None
        left = [(one, weight) for one, weight in zip(options, scaled, strict=True) if weight]
        return [one for one, _ in left], [weight for _, weight in left]

    def chosen(self, options: Sequence[object], weights: Sequence[int] | None) -> object:
        if not self._others and options:
            return self._roller.choose(options, weights)
        index = self._index(options, weights or [1] * len(options))
        return None if index is None else options[index]

    def table(self) -> Entry | None:
        name = self._value(self._rule.among) if self._rule.among else self._declared.source
        return None if name is None else self._roller.reader.catalog.table(str(name))[0]

    def rolled_on(self, entry: Entry) -> str | Record | None:
        rule, roller = self._rule, self._roller
        modifier = int(number(self._value(rule.modifier) or 0)) if rule.modifier else 0
        if not (rule.where or rule.weight or rule.roll or self._others):
            if self._declared.how == "row":
                return draw_row(roller, entry.id, modifier)
            return roll_text(roller, entry.id, modifier, self._known)
        rolling = self._with_own_dice(entry) if rule.roll else entry
        table, rows = table_of(rolling), roller.reader.rows(entry.id)
        usual = tables.row_weights(rolling, modifier)
        weights = self._weights(rows, usual) or usual
        index = rolled = None
        roller.table_rolls.spend()
        if table.shape == "ranged" and not rule.weight and any(weights):
            total, rolled = roller.total(
                f"{table.roll}{modifier:+}".removesuffix("+0"), link(entry.ref)
            )
            index = tables.rolled_row(rolling, total)
        if (drawn := self._index(rows, weights, index)) is None:
            return None
        if rolled and drawn != index:
            roller.explain("That row won't do, so another is drawn.")
        if self._declared.how == "row":
            return rows[drawn]
        return told_row(roller, entry, table_of(entry).rows[drawn], modifier, self._known)

    def _index(
        self, options: Sequence[object], weights: Sequence[int], first: int | None = None
    ) -> int | None:
        """A first choice among them all, so that rerolling one item seldom moves the others."""
        left = [
            weight * (not any(same(one, other) for other in self._others))
            for one, weight in zip(options, weights, strict=True)
        ]
        self._roller.work.spend(len(options) * len(self._others) // 50)
        if not any(left):
            self._roller.explain(f"{self._declared.label}: there is nothing left to choose from.")
            return None
        if first is None and self._roller.is_seeded:
            first = self._roller.choose(range(len(weights)), weights)
        if first is not None and left[first]:
            return first
        return self._roller.choose(range(len(left)), left)

    def _weights(
        self, options: Sequence[object], usual: Sequence[object] | None
    ) -> list[int] | None:
        where, weight = self._rule.where, self._rule.weight
        if not (where or weight or usual):
            return None
        self._roller.work.spend(len(options) // 10)
        weights = []
        for option, given in zip(options, usual or [1] * len(options), strict=True):
            if where and not self._value(where, it=option):
                given = 0
            elif weight:
                given = self._value(weight, it=option)
            weights.append(max(0, number(given or 0)))
        scale = lcm(*(one.denominator for one in weights))
        return [int(one * scale) for one in weights]

    def _with_own_dice(self, entry: Entry) -> Entry:
        """Rows with no ranges are numbered from 1, each for as many totals as its weight."""
        dice = self._rule.roll
        try:
            parse(dice)
        except DiceError:
            dice = str(dice_of(self._value(dice)))
        table = table_of(entry)
        rows = table.rows
        if not any(row.spans for row in rows):
            ends = zip(rows, accumulate(row.weight for row in rows), strict=True)
            rows = tuple(
                row._replace(spans=(Span(end - row.weight + 1, end),)) for row, end in ends
            )
        return entry._replace(body=table._replace(shape="ranged", roll=dice, rows=rows))

    def _value(self, source: str, **more: object) -> object:
        functions = self._use.functions(self._declared.label)
        return parse_formula(source).evaluate({**self._known, **more}, functions)
