"""The proofs that a table owes: each total has one row, and each chain of rolls can end."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence

from ..core.base.model import Entry, Span
from ..core.base.ranges import describe_totals
from ..core.dice import ways_to_roll

_FAR = 10**15
# A row's key as written, and its spans.
Keyed = tuple[str, tuple[Span, ...]]


def zeros_of(roll: str, modified: bool) -> tuple[str, ...]:
    """The ways that a table for these dice may write its top face with zeros."""
    totals = ways_to_roll(roll)
    if 0 in totals:
        return ()
    zeros = ("00",) if 100 in totals else ()
    return {10: () if modified else ("0",), 1000: ("000",)}.get(max(totals), zeros)


def overlaps(rows: Sequence[Keyed]) -> Iterator[tuple[int, str]]:
    """Each row, by its index, that shares a total with another."""
    ends = sorted(
        (-_FAR if low is None else low, _FAR if high is None else high, index)
        for index, (_, spans) in enumerate(rows)
        for low, high in spans
    )
    reach, owner = -_FAR - 1, -1
    for low, high, index in ends:
        if low <= reach and index != owner:
            first, second = sorted((owner, index))
            shared = low if low > -_FAR else min(high, reach)
            yield second, f'The rows "{rows[first][0]}" and "{rows[second][0]}" both hold {shared}.'
        if high > reach:
            reach, owner = high, index


def faults(roll: str, rows: Sequence[Keyed], modified: bool) -> Iterator[tuple[int | None, str]]:
    """What keeps each total of `roll` from having exactly one row, and the row at fault."""
    yield from overlaps(rows)
    totals = list(ways_to_roll(roll))
    ends = [end for _, spans in rows for span in spans for end in span if end is not None]
    if modified and ends and len(totals) == totals[-1] - totals[0] + 1:
        low, high = min(*ends, totals[0]), max(*ends, totals[-1])
        totals = list(range(max(low, totals[0] - 10_000), min(high, totals[-1] + 10_000) + 1))
    covered = bytearray(len(totals))
    unreached = []
    for index, (_, spans) in enumerate(rows):
        reached = False
        for first, last in spans:
            start = 0 if first is None else bisect_left(totals, first)
            stop = len(totals) if last is None else bisect_right(totals, last)
            covered[start:stop] = b"\1" * (stop - start)
            reached |= start < stop
        if not reached and not modified:
            unreached.append(index)
    if unreached:
        keys = ", ".join(rows[index][0] for index in unreached[:30])
        yield (
            unreached[0],
            f"{roll} gives {totals[0]} to {totals[-1]}, so it never reaches the rows {keys}. "
            'Change the dice, or add "modifier" if a modified roll reaches them.',
        )
    if missing := [total for total, has_row in zip(totals, covered, strict=True) if not has_row]:
        yield None, f"{roll} can give {describe_totals(missing)}, but no row holds that."


def endless(tables: Mapping[str, Entry]) -> list[Entry]:
    """The tables from which every way leads to another roll."""
    left = {key: entry for key, entry in tables.items() if entry.table and entry.table.rows}
    while ending := [
        key
        for key, entry in left.items()
        if entry.table
        and any(left.keys().isdisjoint(row.then + row.inline) for row in entry.table.rows)
    ]:
        for key in ending:
            del left[key]
    return list(left.values())
