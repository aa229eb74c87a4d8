"""The many ways to print a numbered table, each turned into a header over rows of key and cells."""

from __future__ import annotations

import re

from ..core.base.ranges import parse_range
from .printed_tables import Cells, share_no_total, side_by_side
from .table_keys import dice_named, fault_in, heads_a_roll, is_bare, key_in, words_in

_RANGE = r"[0-9]{1,4}(?: ?(?:[-‐‑‒–—−]+|to|,) ?[0-9]{1,4}){0,3}\+?"
_KEYED = re.compile(
    rf"(?:(\*\*|__)(?P<bold>{_RANGE})[.:)]?\1[.:)]?|\(?(?P<key>{_RANGE})\\?[.:)]?)"
    r"(?:\s+[-–—:=]+)?\s+(?P<words>\S.*)",
    re.S,
)
_NO_KEY = ("", "-", "–", "—", "--")


def keyed(line: str) -> list[str] | None:
    """`**1-2:** Rain` as its key and its words."""
    found = _KEYED.fullmatch(re.sub(rf"^\*\*({_RANGE}[.:)]) (?=[^*])", r"\1 **", line))
    return [found["bold"] or found["key"], found["words"]] if found else None


def is_keys(cells: list[str]) -> bool:
    filled = [cell for cell in cells if words_in(cell) not in _NO_KEY]
    return len(filled) > 1 and sum(bool(key_in(cell)) for cell in filled) > len(filled) * 0.6


def column(rows: Cells, at: int) -> list[str]:
    return [row[at] for row in rows]


def with_header(cells: Cells) -> tuple[list[str], Cells]:
    """The titles above the true header, and the table from that header down."""
    filled = [at for at in range(len(cells[0])) if any(column(cells, at))]
    rows = [[row[at] for at in filled] for row in cells if any(row)]
    titles: list[str] = []
    while len(rows) > 2 and _is_title(rows[0], rows[1], rows[2]):
        titles += filter(None, rows.pop(0))
    if not rows:
        return titles, []
    starts_with_row = not any(cells[0]) and not titles and not is_keys(column(rows, 0))
    starts_with_row &= not all(map(_looks_like_heading, rows[0])) and not any(map(is_keys, rows))
    if starts_with_row or (key_in(rows[0][0]) and is_keys(column(rows, 0))):
        rows.insert(0, [""] * len(filled))
    return titles, [rows[0], *(row for row in rows[1:] if row != rows[0])]


def _looks_like_heading(cell: str) -> bool:
    return not cell or cell.startswith(("**", "__")) or heads_a_roll(cell)


def _is_title(row: list[str], second: list[str], third: list[str]) -> bool:
    if len(row) < 2 or key_in(row[0]) or key_in(second[0]):
        return False
    is_header = heads_a_roll(second[0]) and len(words_in(second[0])) < 16
    return bool(key_in(third[0])) and (is_header or (sum(map(bool, row)) == 1 and all(second[1:])))


def upright(cells: Cells) -> Cells:
    """With its keys down the first column, if they ran across, formed a grid or led each row."""
    header, *rows = cells
    across = [key_in(cell) for cell in header[1:]]
    down = [key_in(cell) for cell in column(rows, 0)]
    if len(across) > (not key_in(header[0])) and all(across) and rows:
        if all(down) and not fault_in("d6", across) and not fault_in("d6", down):
            return _d66(cells, down, across) if _is_grid(header[0]) else cells
        if key_in(header[0]):
            return [[""] * len(cells), *map(list, zip(*cells, strict=True))]
        if not is_keys(column(rows, 0)) and (heads_a_roll(header[0]) or len(rows) == 1):
            return [*map(list, zip(*cells, strict=True))]
    if any(is_keys(column(rows, at)) for at in range(len(header))):
        return cells
    led = [keyed(row[0]) for row in rows]
    if len(rows) > 2 and all(led) and _counts_up([pair[0] for pair in led if pair]):
        named = dice_named(header[0])
        split = ([*pair, *row[1:]] for pair, row in zip(led, rows, strict=True) if pair)
        if named or all(row[0].startswith("**") for row in rows):
            return [[named[0] if named else "", *header], *split]
    numbers = [str(n) for n in range(1, len(rows) + 1)]
    if (named := dice_named(header[0])) and not fault_in(named[0], numbers):
        skip = not any(column(rows, 0))
        numbered = ([number, *row[skip:]] for number, row in zip(numbers, rows, strict=True))
        return [[named[0], *header[skip:]], *numbered]
    return cells


def _counts_up(keys: list[str]) -> bool:
    return share_no_total(map(key_in, keys))


def _is_grid(corner: str) -> bool:
    return heads_a_roll(corner) or is_bare(corner)


def _d66(cells: Cells, down: list[str], across: list[str]) -> Cells:
    def faces(key: str) -> list[int]:
        spans = parse_range(key) or ()
        return [n for n in range(1, 7) if any((a or 1) <= n <= (b or 6) for a, b in spans)]

    rows = [
        [",".join(f"{tens}{units}" for tens in faces(first) for units in faces(second)), cell]
        for first, row in zip(down, cells[1:], strict=True)
        for second, cell in zip(across, row[1:], strict=True)
    ]
    return [["d66" if cells[0][0] else "", ""], *rows]


def apart(cells: Cells) -> tuple[list[Cells], Cells]:
    """Each table that stands across these rows, and any columns that belong to none."""
    header, *rows = cells
    width = range(len(header))
    numbered = [at for at in width if is_keys(column(rows, at))]
    rolled = [
        at
        for at in numbered
        if heads_a_roll(header[at]) and (not at or _counts_up(column(rows, at)))
    ]
    first = 0 if 0 in numbered and (is_bare(header[0]) or not rolled) else min(rolled, default=-1)
    if shared := _with_shared_results(cells, numbered):
        return shared, []
    if first < 0:
        return [], cells
    rest: Cells = []
    if first:
        is_ragged = any(row[first] and not any(row[:first]) for row in rows)
        order = [*width[first:]] if is_ragged else [first, *width[:first], *width[first + 1 :]]
        rest = [row[:first] for row in cells if any(row[:first])] if is_ragged else []
        header, *rows = [[row[at] for at in order] for row in cells]
    return _side_by_side(header, rows), rest


def _with_shared_results(cells: Cells, numbered: list[int]) -> list[Cells]:
    """`|Minor|Major|Item|`, where each of several columns of ranges picks from the same results."""
    header, *rows = cells
    keys = {at: [key for cell in column(rows, at) if (key := key_in(cell))] for at in numbered}
    percent = [at for at in numbered if not fault_in("d100", keys[at])]
    dice = dict.fromkeys(percent, "d100") | {
        at: named[0] for at in numbered if (named := dice_named(header[at]))
    }
    results = [at for at in range(len(header)) if at not in dice]
    if len(dice) < 2 or max(dice) - min(dice) >= len(dice) or not results:
        return []
    return [
        [
            [dice[at], *(f"{header[n]} ({words_in(header[at])})" for n in results[:1])]
            + [header[n] for n in results[1:]],
            *([row[at], *(row[n] for n in results)] for row in rows if key_in(row[at])),
        ]
        for at in sorted(dice)
    ]


def _side_by_side(header: list[str], rows: Cells) -> list[Cells]:
    keys = [[key_in(cell) for cell in column(rows, at)] for at in range(len(header))]
    marked = ["#"] + [f"{at}." for at in range(1, len(header))]
    for at in range(1, len(header)):
        is_unheaded = not header[at] and (keys[at] == keys[0] or share_no_total(keys[0], keys[at]))
        is_headed = heads_a_roll(header[at]) or (header[at] and header[at] == header[0])
        if (is_unheaded and any(keys[at]) and at > 1) or is_headed:
            marked[at] = "#"
    plain = [
        [keys[at][n] or cell if marked[at] == "#" else cell for at, cell in enumerate(row)]
        for n, row in enumerate(rows)
    ]
    return [
        [
            [header[at] for at in halves[0]],
            *([row[at] for at in half] for half in halves for row in rows),
        ]
        for halves in side_by_side([marked, *plain])
    ]


def as_digits(keys: list[str]) -> list[str]:
    """A d66 table may write 35 as `3-5` or `3,5`."""
    pairs = [f"{tens}{units}" for tens in range(1, 7) for units in range(1, 7)]
    return pairs if [re.sub("[-, ]", "", key) for key in keys] == pairs else keys
