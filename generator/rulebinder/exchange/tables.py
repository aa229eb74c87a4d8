"""A rollable table, from rows or from lines such as `01–50 Nothing`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..core.errors import RulesError
from ..core.names import field_name, label_of, slugify
from ..core.ranges import parse_range
from ..errors import UserError
from ..loader import coverage
from ..loader.printed_tables import column_labels, die_in, side_by_side
from .incoming import Incoming, Plain, as_prose
from .sheets import Rows, tidied

_RANGE = r"[0-9]+(?: ?(?:[-–—−]+|to) ?[0-9]+|\+| or (?:less|more|lower|higher))?"
_LINE = re.compile(
    rf"\W{{0,2}}({_RANGE}(?:, ?{_RANGE})*)(?:\**[.:)]\**\s*|\**\s+(?:[-–—] )?)(\S.*)"
)
_COMMON_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)


def manuscript_rows(text: str, name: str) -> Rows:
    lines = [(n, line.strip()) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    rows: Rows = []
    started = False
    for number, line in lines:
        if row := _LINE.fullmatch(line):
            rows.append((number, [row[1], *row[2].split("\t")]))
            started = True
        elif started:
            rows[-1][1][-1] += f" {line}"  # the row above, wrapped
        else:
            first, *rest = re.split(r"\t|\s{2,}", line)
            die, _, heading = line.partition(" ")
            rows.append((number, [die, heading] if die_in(die) and not rest else [first, *rest]))
    return tidied(rows, name)


def import_table(rows: Rows, table_id: str, name: str, roll: str | None) -> Incoming:
    rows = _range_first(rows)
    for line, cells in rows:
        if re.fullmatch(
            r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}-[A-Z][a-z]{2}|[A-Z][a-z]{2}-[0-9]+", cells[0]
        ):
            raise UserError(
                f'{name}:{line}: "{cells[0]}" is a date. The spreadsheet took a range for one. '
                "Format that column as text, and type the ranges again."
            )
    start = next((at for at, (_, cells) in enumerate(rows) if _key(cells[0])), None)
    if start is None or len(rows[start][1]) < 2:
        return _weighted([cells for _, cells in rows], table_id)
    above = [cells for _, cells in rows[:start]]
    is_header = above and (sum(map(bool, above[-1])) > 1 or die_in(above[-1][0]))
    header = above.pop() if is_header else [""] * len(rows[0][1])
    titles = [" ".join(filter(None, cells)).strip("#* ") for cells in above]
    body = [cells for _, cells in rows[start:]]
    if is_header:
        halves, *others = side_by_side([header, *body])
        if others:
            raise UserError(f"{name} holds tables side by side. Import one at a time.")
        header = [header[at] for at in halves[0]]
        body = [[row[at] for at in half] for half in halves for row in body]
    body = [cells for cells in body if any(cells) and cells != header]
    keys = [_key(cells[0]) for cells in body]
    for key, cells in zip(keys, body, strict=True):
        if not key or keys.count(key) > 1:
            why = "stands twice" if key else "is no range, such as 3 or 01-50"
            raise UserError(f'{name}: the row "{cells[0] or cells[1]}" {why}.')
    named = [roll] if roll else [*filter(None, [die_in(header[0]), *map(_die_in_title, titles)])]
    table: Plain = {"name": titles[0] if titles else label_of(table_id)}
    table |= {"text": as_prose("\n\n".join(titles[1:]))} if titles[1:] else {}
    table["roll"] = _die_for(keys, named, name)
    table |= _columns(header[1:])
    table["rows"] = {key: _cells(cells[1:]) for key, cells in zip(keys, body, strict=True)}
    return Incoming({"tables": {table_id: table}})


def _range_first(rows: Rows) -> Rows:
    headings = [die_in(cell) or slugify(cell) in ("roll", "range") for cell in rows[0][1]]
    at = next((at for at, is_range in enumerate(headings) if is_range), 0)
    if not _key(rows[-1][1][at]):
        return rows
    return [(line, [cells[at], *cells[:at], *cells[at + 1 :]]) for line, cells in rows]


def _key(cell: str) -> str:
    key = cell.strip("*_ ").rstrip(".:)")
    return re.sub(r" ?[-–—−]+ ?", "-", key) if parse_range(key) else ""


def _die_in_title(title: str) -> str | None:
    return next(filter(None, map(die_in, re.findall(r"\b[0-9]*[dD][0-9%]+", title))), None)


def _columns(headings: list[str]) -> Plain:
    labels = list(column_labels(headings))
    return {} if labels == ["Result"] else {"columns": labels}


def _cells(cells: list[str]) -> str | list[str]:
    written = [as_prose(cell) or "–" for cell in cells]
    return written if len(written) > 1 else written[0]


def _die_for(keys: list[str], named: list[str], name: str) -> str:
    """The dice that the table names, or else the plainest that give each total one row."""
    complaint = ""
    for roll in named[:1] or _likely_dice(keys):
        try:
            zeros = coverage.zeros_of(roll, modified=False)
            keyed = [(key, parse_range(key, zeros) or ()) for key in keys]
            faults = [fault for _, fault in coverage.faults(roll, keyed, modified=False)]
        except RulesError as error:
            faults = [str(error)]
        if not faults:
            return roll
        complaint = complaint or " ".join(faults)
    raise UserError(f"{name}: no dice fit these rows. {complaint} To name the dice, use --roll.")


def _likely_dice(keys: list[str]) -> Iterator[str]:
    spans = [span for key in keys for span in parse_range(key) or ()]
    ends = [end for span in spans for end in span if end is not None]
    low, high = min(ends), max(ends)
    if keys[-1].endswith("0") and low == 0 and high <= 9:
        yield "d10"
    if (low, high) in ((11, 66), (111, 666)):
        yield f"d{high}"
    if low > 1 and high % low == 0 and high // low in _COMMON_SIDES:
        yield f"{low}d{high // low}"
    if any(span.high is None or span.low is None for span in spans):
        sides = next((sides for sides in _COMMON_SIDES if sides >= high), high)
        yield from (f"{low}d6",) if 1 < low < 4 and high <= 6 * low else ()
        yield f"d{sides}"
    if low == 1:
        yield "d100" if high == 100 else f"d({high})" if high in (66, 666) else f"d{high}"
    if low <= 0:
        yield f"d{high - low + 1}{low - 1}"
    if (low, high) == (1, 100) or low > 1:
        yield f"d{high}"
        yield from (f"2d{high // 2}",) if low == 2 else ()


def _weighted(rows: list[list[str]], table_id: str) -> Incoming:
    """Rows with no ranges are equally likely, unless a column gives weights."""
    names = [field_name(cell) for cell in rows[0]]
    has_header = len(names) > 1 or names[0] in ("result", "name", slugify(table_id))
    header, body = (rows[0], rows[1:]) if has_header else ([""], rows)
    table: Plain = {"name": label_of(table_id)}
    table |= _columns([heading for heading in header if field_name(heading) != "weight"])
    if "weight" in names:
        at = names.index("weight")
        keys = [field_name(label) for label in table.get("columns", ["result"])]
        table["rows"] = [
            {"weight": cells[at] or "1"}
            | dict(zip(keys, map(as_prose, cells[:at] + cells[at + 1 :]), strict=False))
            for cells in body
        ]
    else:
        table["rows"] = [_cells([re.sub(r"^[-*•] +", "", c) for c in cells]) for cells in body]
    note = "The rows have no ranges, so each is as likely as its weight, or as any other."
    return Incoming({"tables": {table_id: table}}, notes=[note])
