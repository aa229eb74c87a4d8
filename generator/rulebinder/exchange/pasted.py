"""Grids from lines such as `01–50 Nothing`, as they are pasted from a book or typed in a note."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ..core.base.ranges import parse_range
from ..errors import UserError
from ..loader.printed_tables import die_in
from .grids import Grid, evened, tidied
from .incoming import Incoming, named
from .table_dice import COMMON_SIDES, dice_in_title

_RANGE = r"[0-9]{1,6}(?: ?(?:[-–—−]+|to) ?[0-9]{1,6}|\+| or (?:less|more|lower|higher))?"
_NUMBERED = re.compile(
    rf"(?:[-*•] +)?[*_(\[]{{0,2}}({_RANGE}(?:, ?{_RANGE}(?![0-9]))*)"
    r"([*_]*(?:[.:)\]](?![0-9])|,(?![0-9]))[*_]*|[*_]* *\t|[*_]* +[-–—|](?= )|[*_]+|(?= |$))\s*(.*)"
)
_BULLET = re.compile(r"^[-*•] +")


class _Line(NamedTuple):
    number: int
    text: str
    after_blank: bool
    key: str = ""
    marker: str = ""  # what parts the key from the words
    words: str = ""
    low: int = 0
    high: int = 0
    indent: int = 0

    @property
    def is_heading(self) -> bool:
        return bool(re.match("#+ ", self.text))

    @property
    def in_small_letters(self) -> bool:
        return self.words[:1].islower()

    @property
    def style(self) -> tuple[str, bool]:
        return self.marker, self.in_small_letters and not self.marker

    def follows(self, row: _Line) -> bool:
        # On a d66, 21 comes after 16.
        next_ten = (
            row.high % 10 == 6 and row.high > 10 and self.low in (row.high + 5, row.high + 45)
        )
        return self.low == row.high + 1 or next_ten


def pasted_grids(text: str, file: str, incoming: Incoming) -> list[Grid]:
    written = _one_to_a_line(evened(text)).split("\n")
    lines = [
        _read(n + 1, line.strip(), after_blank=n > 0 and not written[n - 1].strip())._replace(
            indent=len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
        )
        for n, line in enumerate(written)
        if line.strip() and not re.fullmatch(r"\s*[-=_*]{3,}\s*", line)
    ]
    # A Markdown heading starts a new table, unless it stands under another heading.
    cuts = [at for at in range(1, len(lines)) if lines[at].is_heading > lines[at - 1].is_heading]
    sections = (lines[start:end] for start, end in pairwise([0, *cuts, len(lines)]))
    grids = [grid for section in sections for grid in _section(section, file, incoming)]
    if not grids:
        raise UserError(f"{file} has no rows.")
    return grids


def _one_to_a_line(text: str) -> str:
    """A table that was pasted as one line, `1. Rain 2. Snow 3. Hail`, by its rising numbers."""
    if "\n" in text.strip():
        return text
    cuts: list[int] = []
    last = _Line(0, "", after_blank=False)
    for start in re.finditer(r"(?<![^\s])[0-9]", text):
        row = _read(0, text[start.start() : start.start() + 40].strip(), after_blank=False)
        if row.words and row.follows(last) and (not cuts or row.style == last.style):
            cuts, last = [*cuts, start.start()], row
    parts = (text[start:end] for start, end in pairwise([0, *cuts, len(text)]))
    return "\n".join(parts).strip() if len(cuts) > 1 + last.in_small_letters else text


def _section(lines: list[_Line], file: str, incoming: Incoming) -> list[Grid]:
    keyed = [line for line in lines if line.key]
    if len(keyed) > 1 and {(line.key, line.marker) for line in keyed} == {("1", ".")}:
        # Markdown counts such a list itself.
        lines = [
            _read(line.number, f"- {line.words}", line.after_blank) if line.key else line
            for line in lines
        ]
    if not _is_numbered(lines):
        return _lists(lines, file, incoming)
    tables = _row_starts(keyed)
    starts = {row.number for rows in tables for row in rows}
    strays = [line for line in keyed if line.number not in starts and not line.words]
    if pages := {line.number: line.text for line in strays if line.after_blank}:
        incoming.leave_out("page number", (f'line {n} ("{text}")' for n, text in pages.items()))
        lines = [line for line in lines if line.number not in pages]
    if wrapped := [str(line.number) for line in lines if line.key and line.number not in starts]:
        incoming.notes.append(
            f"Joined to the row above, though they start with a number: lines {named(wrapped)}."
        )
    index = {line.number: at for at, line in enumerate(lines)}
    tops = [0]
    for before, rows in pairwise(tables):
        tops.append(_top(lines, index[before[-1].number] + 1, index[rows[0].number]))
    return [
        _grid(lines[top:end], starts, file, incoming) for top, end in pairwise([*tops, len(lines)])
    ]


def _read(number: int, text: str, after_blank: bool) -> _Line:
    found = _NUMBERED.fullmatch(text)
    spans = parse_range(found[1]) if found else None
    if not found or not spans:
        return _Line(number, text, after_blank)
    ends = [end for span in spans for end in span if end is not None]
    low, high = 1 if spans[0].low is None else min(ends), max(ends)
    if re.fullmatch(r"[1-9]\W+0", found[1]):  # a d10's 0 is its 10
        low, high = high, 10
    return _Line(number, text, after_blank, found[1], found[2].strip(" "), found[3], low, high)


def _is_numbered(lines: list[_Line]) -> bool:
    """Whether the numbers are the rows' ranges, or only quantities, as in `2 goblins`."""
    keyed = [line for line in lines if line.key]
    if len(keyed) < 2:
        return False
    above = lines[: lines.index(keyed[0])]
    unkeyed = [line for line in lines[len(above) :] if not line.key]
    if any(_BULLET.match(line.text) for line in unkeyed) and _BULLET.match(keyed[0].text):
        return False
    if keyed[0].marker and sum(bool(line.marker) for line in keyed) > 1:
        return True
    in_sequence = sum(after.follows(before) for before, after in pairwise(keyed))
    names_dice = any(dice_in_title(line.text) for line in above)
    # Quantities are followed by small letters, where the other rows start with capitals.
    capitals = [line for line in unkeyed if line.text[0].isupper() and not line.after_blank]
    counts_up = keyed[0].low <= 1 and (names_dice or in_sequence > 2 * len(capitals))
    if capitals and all(line.in_small_letters for line in keyed) and not counts_up:
        return False
    if not any(line.key.isdigit() for line in keyed):
        return in_sequence > 0 or not unkeyed
    low, highs = min(line.low for line in keyed), {line.high for line in keyed}
    if low <= 1:
        return in_sequence > 0 or not keyed[0].in_small_letters or len(highs) == max(highs)
    fits_dice = any(low * sides in highs for sides in COMMON_SIDES if sides > 3) or low in (11, 111)
    all_rows = not unkeyed and not keyed[0].in_small_letters and in_sequence == len(keyed) - 1
    return all_rows or (in_sequence >= len(keyed) / 2 and (fits_dice or names_dice))


def _row_starts(keyed: list[_Line]) -> list[list[_Line]]:
    """The lines that start rows, table by table. The others are rows' wrapped ends.

    A number that is out of turn but looks like a row's stays one, so that a gap is reported.
    """
    usual = Counter(line.style for line in keyed).most_common(1)[0][0]
    ordered = sorted(keyed, key=lambda line: line.low)
    if all(after.follows(before) for before, after in pairwise(ordered)) and ordered != keyed:
        return [keyed]  # in columns, or from the highest down
    tables = [[keyed[0]]]
    for at, line in enumerate(keyed[1:], 2):
        last, later = tables[-1][-1], keyed[at : at + 4]
        odd = line.style != usual
        rival = next((one for one in later if one.follows(last)), None)
        continued = bool(later) and later[0].follows(line)
        if line.follows(last):
            past_die = not later and last.high in COMMON_SIDES and line.high not in COMMON_SIDES
            is_row = not odd or not (past_die or (rival and rival is later[0]))
        elif line.low <= max(tables[0][0].low, 1) < last.low and continued and not odd:
            tables.append([])
            is_row = True
        elif rival:
            is_row = not odd and line.low == last.low
        else:
            is_row = not odd or (
                (continued or not line.in_small_letters) and line.marker == usual[0]
            )
        if is_row:
            tables[-1].append(line)
    return tables


def _top(lines: list[_Line], start: int, first_row: int) -> int:
    """Where the next table's titles start, among the lines between two tables' rows."""
    for at in range(start, first_row):
        line = lines[at]
        is_last = at == first_row - 1 and line.text[0].isupper()
        if line.after_blank or dice_in_title(line.text) or is_last:
            return at
    return first_row


def _grid(lines: list[_Line], starts: set[int], file: str, incoming: Incoming) -> Grid:
    rows: list[tuple[int, list[str]]] = []
    first = min(line.number for line in lines if line.number in starts)
    last = max(line.number for line in lines if line.number in starts)
    below = [line.number for line in lines if line.number > last and line.after_blank]
    notes = [line for line in lines if below and line.number >= below[0]]
    for line in lines[: len(lines) - len(notes)]:
        if line.number in starts:
            rows.append((line.number, [line.key, *line.words.split("\t")]))
        elif line.number < first:
            rows.append((line.number, _heading_cells(line.text)))
        else:
            cells = rows[-1][1]
            cells[-1] += ("" if re.search(r"\w-$", cells[-1][-2:]) else " ") + line.text
    quoted = (f'line {line.number} ("{line.text[:40]}")' for line in notes)
    incoming.leave_out("line", quoted, " below the table")
    return tidied(file, _two_across(rows, starts))


def _heading_cells(text: str) -> list[str]:
    cells = re.split(r"\t|\s{2,}", text)
    die, _, heading = text.partition(" ")
    is_header = len(cells) == 1 and (die_in(die) or text.casefold() == "roll result")
    return [die, heading] if is_header else cells


def _two_across(rows: list[tuple[int, list[str]]], starts: set[int]) -> list[tuple[int, list[str]]]:
    """`1 Apple 4 Kiwi`, where every row holds the number of its neighbour in the other half."""
    body = [(line, cells) for line, cells in rows if line in starts]
    halves = [
        (line, cells[-1].partition(f" {len(body) + at} "))
        for at, (line, cells) in enumerate(body, 1)
    ]
    if len(body) < 3 or not all(number for _, (_, number, _) in halves):
        return rows
    above = [(line, cells) for line, cells in rows if line not in starts]
    left = [
        (line, [cells[0], half[0]]) for (line, cells), (_, half) in zip(body, halves, strict=True)
    ]
    return [*above, *left, *((line, [half[1], half[2]]) for line, half in halves)]


def _lists(lines: list[_Line], file: str, incoming: Incoming) -> list[Grid]:
    """Rows with no numbers. A Markdown heading, or a plain line over bullets, starts a list."""
    bulleted = sum(bool(_BULLET.match(line.text)) for line in lines) > len(lines) / 2
    lists: list[tuple[str, list[tuple[int, list[str]]]]] = [("", [])]
    row_indent = 0
    for at, line in enumerate(lines):
        rows = lists[-1][1]
        is_heading = line.is_heading or (at == 0 and _starts_with_title(lines))
        is_plain = bulleted and not _BULLET.match(line.text)
        if is_plain and rows and not line.after_blank and not is_heading:
            rows[-1][1][-1] += f" {line.text}"
        elif is_heading or is_plain:
            lists.append((line.text.strip("#*: "), []))
        elif bulleted and rows and line.indent > row_indent + 1:  # a list within the row
            mark = ", " if lines[at - 1].indent > row_indent + 1 else ": "
            rows[-1][1][-1] = rows[-1][1][-1].removesuffix(":") + mark + _BULLET.sub("", line.text)
        else:
            row_indent = line.indent
            rows.append((line.number, _BULLET.sub("", line.text).split("\t")))
    incoming.leave_out(
        "line", (f'"{title[:40]}"' for title, rows in lists[1:] if not rows), " with no list below"
    )
    return [replace(tidied(file, rows), title=title) for title, rows in lists if rows]


def _starts_with_title(lines: list[_Line]) -> bool:
    """One that stands apart, ends in a colon, or names a die with a side for each other line."""
    first, *rest = lines
    stands_apart = len(rest) > 1 and rest[0].after_blank and not rest[1].after_blank
    dice = [die.lower().removeprefix("1") for die in dice_in_title(first.text)]
    names_die = f"d{len(rest)}" in dice and not re.match(r"1?d[0-9]+ [a-z]", first.text)
    return stands_apart or names_die or first.text.endswith(":")
