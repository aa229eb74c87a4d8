"""The slips that copying from a PDF leaves in a table: a row run into the one above, or lost."""

from __future__ import annotations

import re

from ..compiler.coverage import zeros_of
from ..core.base.errors import RulesError
from ..core.base.ranges import describe_totals, parse_range
from ..core.data.text import GAP
from ..core.dice import ways_to_roll
from .printed_tables import Cells
from .table_keys import fault_in, key_in

_RANGE_IN_TEXT = re.compile(r"(?<=[.!?)] )([0-9]+(?:[-–][0-9]+)?) (?=[A-Z])")
_MOST_TOTALS = 1000


def mended(roll: str, rows: Cells) -> tuple[Cells, str] | None:
    """Rows that cover the dice, and the totals whose row is a gap. None if too much is wrong."""
    try:
        zeros, totals = zeros_of(roll, modified=False), [*ways_to_roll(roll)]
    except RulesError:
        return None
    if len(totals) > _MOST_TOTALS:
        return None

    def held(key: str) -> list[int]:
        spans = parse_range(key, zeros) or ()
        ends = [(totals[0] if a is None else a, totals[-1] if b is None else b) for a, b in spans]
        return [total for total in totals if any(a <= total <= b for a, b in ends)]

    missing = set(totals).difference(*(held(row[0]) for row in rows))
    whole: Cells = []
    for row in map(list, rows):
        whole.append(row)
        for found in reversed([*_RANGE_IN_TEXT.finditer(row[1])] if len(row) == 2 else []):
            if (own := held(key_in(found[1]))) and missing.issuperset(own):
                missing -= set(own)
                whole.append([key_in(found[1]), row[1][found.end() :]])
                row[1] = row[1][: found.start()].strip()
    lost = [run for run in describe_totals(missing).split(", ") if run]
    whole += [[run, *[GAP] * (len(rows[0]) - 1)] for run in lost]
    if len(missing) > len(totals) / 10 or fault_in(roll, [row[0] for row in whole]):
        return None
    return sorted(whole, key=lambda row: held(row[0])), ", ".join(lost)
