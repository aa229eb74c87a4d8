"""The numbered tables inside imported text, lifted out so that they roll."""

from __future__ import annotations

import re

from ..compiler.coverage import zeros_of
from ..core.base.errors import RulesError
from ..core.base.model import TABLES
from ..core.base.names import slugify
from ..core.base.ranges import parse_range
from ..core.data.text import GAP, plain
from ..loader.markdown import MARKDOWN
from ..loader.printed_tables import die_in, is_rule, markdown_cells
from ..loader.rolled_tables import Rolled, read_stacked
from ..loader.table_keys import Context
from .incoming import Ids, Incoming, Plain, counted, named
from .table_dice import covering

_CAPTION = re.compile(r"#+ +(.+)|\*\*([^*]{1,60})\*\*|(\w.{0,58}[\w)])")
_PROMISE = re.compile(r"(?s)\b(?:following table|table below)\b.{0,2000}?[\s.]1?d[0-9]+ +[A-Z]")
_PIPED_LINES = re.compile(r"(?:^ *\|.*\|.*(?:\n|\Z)){2,}", re.M)


def lift_tables(kind: str, incoming: Incoming) -> None:
    """Each becomes a table of the game, and the text embeds it where it stood."""
    lifter = _Lifter(kind, incoming)
    for entry_id, entry in incoming.entries[kind].items():
        for key, value in entry.items():
            if isinstance(value, str) and "|" in value and "\n" in value:
                entry[key] = lifter.lifted(value, entry_id, entry)
    promised = [
        entry["name"]
        for entry in incoming.entries[kind].values()
        if _PROMISE.search(text := str(entry.get("text"))) and "|" not in text and "![[" not in text
    ]
    if promised:
        incoming.notes.append(
            f"A table has lost its layout, so it stays text, in: {named(promised)}."
        )
    if lifter.unrolled:
        count = counted(len(lifter.unrolled), "numbered table")
        incoming.notes.append(f"Kept {count} as text, with no roll: {named(lifter.unrolled)}.")


class _Lifter:
    def __init__(self, kind: str, incoming: Incoming) -> None:
        self._kind = kind
        self._incoming = incoming
        self._ids = Ids(incoming.entries.get(TABLES, ()))
        self.unrolled: list[str] = []

    def lifted(self, text: str, entry_id: str, entry: Plain) -> str:
        text = _PIPED_LINES.sub(_whole_table, text.replace("\r\n", "\n")).strip()
        lines, tokens = text.split("\n"), MARKDOWN.parse(text)
        starts = [at for at, t in enumerate(tokens) if t.type == "table_open" and t.level == 0]
        shown: list[str | None] = list(lines)
        for at in starts:
            first, last = tokens[at].map or (0, 0)
            printed = markdown_cells(tokens, at)
            header = next(iter(printed[0].values()))
            label = _caption(lines[:first]) or (plain("".join(header[1:2])) if starts[1:] else "")
            is_own = slugify(label) in ("", slugify(entry["name"]))
            name = entry["name"] if is_own else f"{entry['name']}: {label}"
            missing = _fill_gaps(printed[0]) if not printed[1:] else ""
            reading = read_stacked([[*one.values()] for one in printed], Context(label))
            missing = missing or ", ".join(table.lost for table in reading.tables if table.lost)
            marks = {"gap": f"The data has no row for {missing}."} if missing else {}
            embeds = [
                self._add(
                    f"{entry_id} {'' if is_own else label}",
                    _plain(table, name, several=len(reading.tables) > 1) | marks,
                    entry,
                )
                for table in reading.tables
            ]
            if embeds and missing:
                self._incoming.notes.append(f"{name} has no row for {missing}: it is a gap.")
            if embeds:
                shown[first:last] = ["\n\n".join(embeds), *[None] * (last - first - 1)]
            elif reading.refusal:
                why = reading.refusal.why if reading.refusal.is_fault else ""
                why = why or f'"{header[0]}" names no dice'
                self.unrolled.append(f"{name} ({why.rstrip('.')})")
        return re.sub(r"\n{3,}", "\n\n", "\n".join(line for line in shown if line is not None))

    def _add(self, words: str, table: Plain, entry: Plain) -> str:
        # With its kind in the id, a spell's table never takes the place of an item's.
        table_id = self._ids.new(f"{self._kind} {words}")
        cited = {key: entry[key] for key in ("page", "source") if key in entry}
        table = {"name": table["name"]} | cited | table
        self._incoming.entries.setdefault(TABLES, {})[table_id] = table
        return f"![[{TABLES}/{table_id}]]"


def _fill_gaps(rows: dict[int, list[str]]) -> str:
    """Give the few totals that a table skips a row that says so. Returns those totals, in words."""
    header, *body = rows.values()
    try:
        roll = die_in(header[0]) or ""
        zeros = zeros_of(roll, modified=False)
    except RulesError:
        return ""
    keyed = [(parse_range(row[0].strip("*_"), zeros) or (), row) for row in body]
    spans = [(a, b, row) for ranges, row in keyed for a, b in ranges if a is not None and b]
    if len(spans) != len(body) or any(map(die_in, header[1:])) or not body:
        return ""
    covered = covering(roll, spans)
    gaps = [key for key, held in covered.rows.items() if not held]
    if not gaps or len(gaps) > len(body) / 4:
        return ""
    filled = [*body, *([key, *[GAP] * len(header[1:])] for key in gaps)]
    filled.sort(key=lambda row: (parse_range(row[0].strip("*_"), zeros) or [(0,)])[0][0] or 0)
    start = min(rows)
    rows.clear()
    rows.update(enumerate([header, *filled], start))
    return covered.missing


def _whole_table(piped: re.Match[str]) -> str:
    """With the row of dashes and the blank lines around it that Markdown needs."""
    header, second, *rest = piped[0].strip().split("\n")
    if not is_rule([cell.strip() for cell in second.split("|")]) and set(second) - set("|-: "):
        second = "|---" * (header.count("|") - 1) + f"|\n{second}"
    return "\n".join(["", header, second, *rest, "\n"])


def _caption(above: list[str]) -> str:
    last = next((line.strip() for line in reversed(above) if line.strip()), "")
    found = _CAPTION.fullmatch(last)
    words = plain(found[1] or found[2] or found[3]).strip("*:. ") if found else ""
    return re.sub(r"(?i)^table[:.] *| \(table\)$", "", words)


def _plain(table: Rolled, name: str, *, several: bool) -> Plain:
    rows = {key: [re.sub("<br ?/?>", " ", cell) or "–" for cell in row] for key, *row in table.rows}
    name = f"{name}: {table.columns[0]}" if several else name
    modifier = {"modifier": "Modifier"} if table.is_modified else {}
    return {"name": name, "roll": table.roll, **modifier, "columns": table.columns, "rows": rows}
