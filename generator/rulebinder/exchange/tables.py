"""Rollable tables, from grids."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, replace

from ..core.base.model import TABLES, Game
from ..core.base.names import field_name, label_of, slugify
from ..core.base.ranges import parse_range
from ..core.dice import ways_to_roll
from ..errors import UserError
from ..loader.printed_tables import column_labels, die_in, share_no_total, side_by_side
from .damage import refuse_damage
from .grids import Grid, Row
from .headers import joined_headings, parts_of, without_total
from .incoming import Default, Ids, Incoming, Plain, as_prose
from .table_dice import dice_for, dice_in_title

_RANGE_HEADINGS = ("roll", "range", "die", "dice", "die-roll", "dice-roll")
_ABOUT_THE_FILE = re.compile(
    r": .*\b(?:19|20)[0-9]{2}\b|(?i:^\W*(?:source|author|exported|version):)"
)
_ENDS = [("min", "max"), ("from", "to"), ("low", "high"), ("floor", "ceiling"), ("start", "end")]


@dataclass
class Found:
    """One table of a file. If it is ranged, its first column holds the ranges."""

    file: str
    header: list[str]
    body: list[Row]
    is_ranged: bool
    title: str = ""
    text: str = ""
    label: str = ""  # what tells it from the tables beside it

    @property
    def keys(self) -> list[str]:
        return [_key(row.cells[0]) for row in self.body]


def tables_in(grids: list[Grid], table_id: str, incoming: Incoming) -> list[Found]:
    tables: list[Found] = []
    for found in (one for grid in grids for one in _tables_of(grid, table_id, incoming)):
        last = tables[-1] if tables else None
        is_like = last and last.header == found.header and last.is_ranged and found.is_ranged
        if last and is_like and share_no_total(last.keys, found.keys):
            last.body += found.body  # one table, broken across pages
        else:
            tables.append(found)
    return tables


def import_tables(
    tables: list[Found], table_id: str, roll: str | None, game: Game | None, into: Incoming
) -> None:
    """The first takes `table_id`, and the others add their titles to it. It may be empty."""
    shelf = into.entries.setdefault(TABLES, {})
    ids = Ids([table_id])
    titles = Counter(found.title for found in tables if found.title)
    for found in tables:
        title = found.title
        label = found.label if len(tables) > 1 and titles[title] != 1 else ""
        own_id = table_id if table_id and not shelf else ids.new(f"{table_id} {label or title}")
        name = ": ".join(filter(None, (title, label)))
        table: Plain = {"name": name or Default(label_of(own_id))}
        table |= {"text": as_prose(found.text)} if found.text else {}
        old = game.entries.get(TABLES, {}).get(own_id) if game else None
        earlier = old.table.roll if old and old.table else ""
        notes: list[str] = []
        table |= (
            _ranged(found, roll, earlier, notes) if found.is_ranged else _listed(found, roll, notes)
        )
        into.notes += [f"{own_id}: {note}" if len(tables) > 1 else note for note in notes]
        shelf[own_id] = table
    if len(shelf) > 1:
        into.notes.append(f"The file holds {len(shelf)} tables: {', '.join(shelf)}.")


def _tables_of(grid: Grid, table_id: str, incoming: Incoming) -> list[Found]:
    grid = _range_first(grid)
    rows, width = grid.rows, len(grid.letters)
    start = next((at for at, row in enumerate(rows) if _key(row.cells[0])), len(rows))
    above, body = rows[:start], rows[start:]
    keyed = sum(bool(_key(row.cells[0])) for row in body)
    dice_row = _dice_row(above)
    full = sum(len(row.filled) > 1 for row in rows)
    weighted = any(slugify(row.cells[0]) == "weight" for row in above)
    is_ranged = (
        width > 1 and keyed > 0 and (dice_row is not None or keyed >= full / 2) and not weighted
    )
    if not is_ranged:
        above, header, body = parts_of(grid, {field_name(table_id)}, incoming)
    elif dice_row is not None:
        above, (header, *units) = above[:dice_row], above[dice_row:]
        for row in units:
            header = Row(header.line, joined_headings(header.cells, row.cells))
    else:
        header = above.pop() if above and len(above[-1].filled) > 1 else None
    headings = header.cells if header else [""] * width
    refuse_damage(grid, [""], [row for row in (*above, header) if row and len(row.filled) > 1])
    refuse_damage(grid, headings, body)
    if not (body := without_total(body, incoming)):
        raise UserError(f"{grid.at(rows[-1])}: this table has no rows.")
    # A title is one cell. A label with its value, such as the date of an export, is none.
    stray = {r.line: r.quoted for r in above if r.filled[1:] or _ABOUT_THE_FILE.search(r.filled[0])}
    incoming.leave_out("line", stray.values(), " above the table")
    titles = [grid.title, *(row.filled[0].strip("#* ") for row in above if row.line not in stray)]
    title, *text = [title for title in titles if title] or [""]
    whole = Found(grid.file, headings, body, is_ranged, title, "\n\n".join(text))
    cells = [headings, *(row.cells for row in body)]
    return [_part(whole, halves) for halves in side_by_side(cells)] if is_ranged else [whole]


def _part(whole: Found, halves: list[list[int]]) -> Found:
    header = [whole.header[at] for at in halves[0]]
    rows = (Row(line, [cells[at] for at in half]) for half in halves for line, cells in whole.body)
    body = [row for row in rows if any(row.cells) and row.cells != header]
    return replace(whole, header=header, body=body, label="".join(header[1:2]))


def _dice_row(above: list[Row]) -> int | None:
    """The header that names the ranges. A row of units, with no first cell, may be under it."""
    at = max((at for at, row in enumerate(above) if row.cells[0]), default=None)
    return at if at is not None and _heads_ranges(above[at].cells[0]) else None


def _heads_ranges(heading: str) -> bool:
    return slugify(heading) in _RANGE_HEADINGS or bool(die_in(heading))


def _range_first(grid: Grid) -> Grid:
    """With the ranges in the first column, whether they had one column or two for their ends."""
    top = next((at for at, row in enumerate(grid.rows) if len(row.filled) > 1), 0)
    header, *body = grid.rows[top:]
    names = [slugify(cell) for cell in header.cells]
    ends = [[names.index(end) for end in pair] for pair in _ENDS if set(pair) <= set(names)]
    ends += [[at] for at, cell in enumerate(header.cells) if _heads_ranges(cell)]
    ends.sort(key=lambda columns: 0 not in columns)
    ranges = next((at for at in ends if any(_key(row.cells[at[0]]) for row in body)), [0])
    # A weapon's Range, beside a first column of rolls, is no roll.
    starts_with_rolls = names[0] not in ("id", "weight") and all(_key(row.cells[0]) for row in body)
    if ranges == [0] or (
        starts_with_rolls and 0 not in ranges and not die_in(header.cells[ranges[0]])
    ):
        return grid
    rest = [at for at in range(len(names)) if at not in ranges]

    def moved(row: Row) -> Row:
        key = "-".join(dict.fromkeys(filter(None, (row.cells[at] for at in ranges))))
        key = "Roll" if row is header and len(ranges) > 1 else key
        return Row(row.line, [key, *(row.cells[at] for at in rest)])

    letters = [grid.letters[at] for at in (ranges[0], *rest)]
    return replace(grid, rows=list(map(moved, grid.rows)), letters=letters)


def _key(cell: str) -> str:
    key = re.sub(r"\.0+$", "", cell.strip("*_ ").rstrip(".:)")) if len(cell) < 200 else ""
    if not key or not parse_range(key):
        return ""
    return re.sub(r"(?<=[0-9]) ?[-–—−]+ ?", "-", key) if key[0].isdigit() else key


def _ranged(found: Found, roll: str | None, earlier: str, notes: list[str]) -> Plain:
    rows: Plain = {}
    for key, row in zip(found.keys, found.body, strict=True):
        if not key or key in rows:
            why = "stands twice" if key else "is no range, such as 3 or 01-50"
            raise UserError(f'{found.file}:{row.line}: the row "{row.filled[0]}" {why}.')
        rows[key] = _cells(row.cells[1:])
    named = [roll] if roll else [*filter(None, [die_in(found.header[0])])]
    named = named or dice_in_title(f"{found.title}\n{found.text}")
    dice = dice_for(list(rows), named, earlier, f"{found.file}:{found.body[0].line}")
    if not named and dice != earlier:
        notes.append(f"No dice are named, so the table rolls {dice}. For others, use --roll.")
    return {"roll": dice} | _columns(found.header[1:]) | {"rows": rows}


def _listed(found: Found, roll: str | None, notes: list[str]) -> Plain:
    """Rows with no ranges take the totals of `roll` in turn, or are as likely as their weights."""
    names = [field_name(cell) for cell in found.header]
    rows = [row.cells for row in found.body]
    if roll:
        if len(totals := ways_to_roll(roll)) != len(rows):
            raise UserError(
                f"{found.file}: {roll} has {len(totals)} totals, but there are {len(rows)} rows. "
                "Give each row its range."
            )
        keyed = dict(zip(map(str, totals), map(_cells, rows), strict=True))
        return {"roll": roll} | _columns(found.header) | {"rows": keyed}
    at = names.index("weight") if "weight" in names and len(names) > 1 else None
    # A weight such as "2 lb" is the thing's own.
    if at is None or not all(re.fullmatch(r"[0-9]*(\.0+)?", cells[at]) for cells in rows):
        notes.append("The rows have no ranges, so each is as likely as any other.")
        return _columns(found.header) | {"rows": list(map(_cells, rows))}
    notes.append("The rows have no ranges, so each is as likely as its weight.")
    header = found.header[:at] + found.header[at + 1 :]
    keys = [field_name(label) for label in column_labels(header)]
    weighted = [
        {"weight": cells[at].partition(".")[0] or Default("1")}
        | dict(zip(keys, map(_cell, cells[:at] + cells[at + 1 :]), strict=True))
        for cells in rows
    ]
    return _columns(header) | {"rows": weighted}


def _columns(headings: list[str]) -> Plain:
    labels = list(column_labels(headings))
    return {"columns": labels if any(headings) else list(map(Default, labels))}


def _cells(cells: list[str]) -> str | list[str]:
    return list(map(_cell, cells)) if len(cells) > 1 else _cell(cells[0])


def _cell(cell: str) -> str:
    return as_prose(re.sub(r"<br ?/?>", " ", cell)) or Default("–")
