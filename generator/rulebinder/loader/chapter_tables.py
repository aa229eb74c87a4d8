"""Finding the tables and lists of a text that roll, and making an entry of each."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple

from markdown_it.token import Token

from ..compiler.drafts import Draft
from ..compiler.nodes import Items, Node, Pairs
from ..core.base.model import TABLES
from ..core.base.names import slugify
from .flavours import Plain, without_tags
from .printed_tables import Cells, markdown_cells, share_no_total
from .rolled_lists import read_list
from .rolled_tables import Reading, Rolled, read_headed, read_stacked, read_table, rolls_each_column
from .table_keys import Context, key_in, words_in
from .table_markup import as_markdown

_CAPTION = re.compile(r"(\*{1,2}|_{1,2})[^*_.\n]{2,80}\1:?|Table\b[^.\n]{2,80}")
_ORDER_TO_ROLL = re.compile(r"(?i)(?<=[?.!]) roll \w+:?$|:$")
_LISTS = ("ordered_list_open", "bullet_list_open")
_MOST_PIECES = 20
_NEAR = 2000  # characters of the text above a table that may speak of it


class Printed(NamedTuple):
    """A table or a list, and the lines that it fills."""

    first: int
    last: int
    reading: Reading
    heading: str
    heading_as_written: str
    caption: str = ""
    block: str = ""
    headed: Sequence[Rolled] = ()  # what it rolls as if its first heading is a die that fits


class _Above:
    """Follows a text from the top, and knows what stands above each block."""

    def __init__(self, name: str) -> None:
        self._sections = [("h0", name, "")]  # each heading that we are under, and its text so far
        self.lead = ""

    def heading(self, tag: str, title: str) -> None:
        self._sections = [*(one for one in self._sections if one[0] < tag), (tag, title, "")]
        self.lead = ""

    def paragraph(self, text: str) -> None:
        tag, title, earlier = self._sections[-1]
        self._sections[-1] = (tag, title, f"{earlier}\n{text}"[-_NEAR:])
        self.lead = text[-_NEAR:]

    def context(self) -> Context:
        *outer, (_, title, section) = self._sections
        words = "\n".join(f"{title}\n{text[-300:]}" for _, title, text in reversed(outer))
        return Context(title, self.lead, section, words)


def printed_in(
    tokens: list[Token],
    page: Plain,
    name: str,
    titles: Mapping[int, tuple[str, str]],
    unmended: Collection[tuple[int, int]] | None = None,
    rolled_blocks: Collection[str] = (),
) -> Iterator[Printed]:
    """`titles` has each heading by its line, as shown and as written.

    `unmended` has the first and last line in the file of each table that stood there as it is.
    """
    lines, above, read_until, as_written = page.lines, _Above(name), 0, name
    for at, token in enumerate(tokens):
        first, last = token.map or (0, 0)
        if token.nesting != 1 or first < read_until:
            continue
        if token.type == "heading_open":
            above.heading(token.tag, titles[first][0])
            as_written = titles[first][1]
        elif token.type in ("table_open", "paragraph_open", *_LISTS):
            if token.type == "table_open":
                # Markdown takes a line of prose straight under a table for a row.
                last = next((n for n in range(first + 2, last) if "|" not in lines[n]), last)
            block = _block_after(lines, last, page.blocks)
            context = above.context()._replace(
                has_block_id=bool(block), is_rolled=block.lower() in rolled_blocks
            )
            caption = words_in(above.lead).rstrip(":") if _CAPTION.fullmatch(above.lead) else ""
            found = Printed(first, last, Reading([]), context.heading, as_written, caption, block)
            if token.type == "table_open":
                is_whole = not token.level and token.map == [first, last]
                span = (page.numbers[first], page.numbers[last - 1])
                is_whole &= unmended is None or span in unmended
                found = _table(tokens, at, found, context, is_whole)
            elif items := _items(tokens, at):
                found = found._replace(reading=read_list(*items, context))
            if found.reading.tables or found.reading.refusal:
                yield found
            if found.reading.tables or token.type == "table_open":
                read_until, above.lead = found.last, ""
            elif token.type == "paragraph_open":
                above.paragraph(tokens[at + 1].content)


def _block_after(lines: list[str], last: int, blocks: Mapping[int, str]) -> str:
    while last and not lines[last - 1].strip("> \t"):
        last -= 1
    for at in range(last, min(last + 3, len(lines))):
        if lines[at].strip("> \t"):
            break
        if at in blocks:
            return blocks[at]
    return ""


def _stacked(tokens: list[Token], at: int, last: int) -> list[Cells]:
    printed = markdown_cells(tokens, at)
    tables = ([row for line, row in rows.items() if line <= last] for rows in printed)
    return [table for table in tables if table]


def _table(
    tokens: list[Token], at: int, found: Printed, context: Context, is_whole: bool
) -> Printed:
    stacked = _stacked(tokens, at, found.last)
    if len(stacked) == 1 and is_whole and (headed := read_headed(stacked[0])):
        alone = len(headed) == 1 and rolls_each_column(headed[0], stacked[0][0], context)
        tables = headed[0].each_column() if alone else headed
        return found._replace(reading=Reading(tables), headed=headed)
    reading = read_stacked(stacked, context)
    is_short = any(table.lost for table in reading.tables)
    if reading.tables and not is_short:
        return found._replace(reading=reading)
    # A long table may be printed in several pieces, one after another.
    cells, last = [row for table in stacked for row in table], found.last
    for _ in range(
        _MOST_PIECES if is_short or (reading.refusal and reading.refusal.is_fault) else 0
    ):
        at = next(n for n in range(at, len(tokens)) if tokens[n].type == "table_close") + 1
        if at == len(tokens) or tokens[at].type != "table_open":
            break
        last = (tokens[at].map or [0, 0])[1]
        more, *others = _stacked(tokens, at, last)
        if others or more[0] != cells[0]:
            break
        if not share_no_total(*([key_in(row[0]) for row in rows] for rows in (cells, more))):
            break
        cells += more[1:]
        whole = read_table(cells, context)
        if whole.tables and not whole.tables[0].lost:
            return found._replace(last=last, reading=whole)
    return found._replace(reading=reading)


def _items(tokens: list[Token], start: int) -> tuple[list[str], list[str]] | None:
    """A plain list's numbers and items, or a paragraph's lines if each starts with a figure."""
    opening = tokens[start]
    if opening.type == "paragraph_open":
        lines = [line.rstrip("\\ ") for line in tokens[start + 1].content.split("\n")]
        is_list = len(lines) > 2 and all(re.match(r"[*_(]*[0-9]", line) for line in lines)
        return ([], lines) if is_list and not opening.level else None
    numbers: list[str] = []
    items: list[str] = []
    for at in range(start + 1, len(tokens)):
        token = tokens[at]
        if token.level == opening.level:
            break
        if token.type == "list_item_open" and token.level == opening.level + 1:
            numbers.append(token.info)
            items.append("")
        elif token.type == "inline":
            items[-1] = " ".join([items[-1], *token.content.split()]).strip()
        elif not token.type.startswith(("paragraph", "list_item", "bullet_list")):
            return None
    if opening.type == "bullet_list_open":
        return [], items
    if len(set(numbers)) < len(numbers):
        numbers = [str(int(numbers[0]) + n) for n in range(len(items))]
    return numbers, items


class ChapterTables:
    """Gives a chapter's tables their ids, which are their addresses.

    Tables that are headed by their die are numbered first, so no other sort can move one.
    """

    def __init__(self, chapter_id: str, printed: list[tuple[Node, Printed]]) -> None:
        self.drafts: dict[str, Draft] = {}
        self._chapter_id = chapter_id
        self._numbered: list[str] = []
        self._shown: dict[int, list[str]] = {}
        for place, one in printed:
            if one.headed:
                self._shown[one.first] = self._add(place, one, one.headed)
        for place, one in printed:
            if one.reading.tables and one.reading.tables != one.headed:
                self._shown[one.first] = self._add(place, one, one.reading.tables)

    def in_place_of(self, printed: Printed, first_line: str) -> str:
        """The Markdown that shows its tables, inside any quotation or list that it was in."""
        parts = [as_markdown([*printed.reading.rest])] if printed.reading.rest else []
        parts += [f"![[{TABLES}/{table_id}]]" for table_id in self._shown[printed.first]]
        margin = first_line[: len(first_line) - len(first_line.lstrip("> \t"))]
        text = "\n\n".join([*parts, *printed.reading.notes])
        return "\n".join(f"{margin}{line}" for line in ["", *text.split("\n"), ""])

    def _add(self, place: Node, printed: Printed, tables: Sequence[Rolled]) -> list[str]:
        is_headed = tables is printed.headed
        heading = printed.heading_as_written if is_headed else printed.heading
        stem = slugify(f"{self._chapter_id} {heading}")
        if len(stem) > 76 and not is_headed:
            stem = slugify(f"{self._chapter_id.rpartition('/')[2][:30]} {heading}")
        stem = stem[:76] if is_headed else stem[:72].strip("-")
        name = (not is_headed and (printed.reading.title or printed.caption)) or printed.heading
        name = name if is_headed else _ORDER_TO_ROLL.sub("", name)
        ids: list[str] = []
        for table in tables:
            label = table.columns[0]
            wanted = slugify(f"{stem[:55]} {label}")[:76].strip("-")
            if not ids and (is_headed or not printed.headed):
                taken = sum(table_id.startswith(stem) for table_id in self._numbered)
                wanted = f"{stem}-{taken + 1}" if taken else stem
                self._numbered += [wanted] if is_headed else []
            free = chain([wanted], (f"{wanted}-{n}" for n in count(2)))
            ids.append(next(one for one in free if one not in self.drafts))
            keys = _table_keys(place, table, is_headed)
            keys["name"] = place.beside(f"{name}: {label}" if len(tables) > 1 else name)
            if len(tables) > 1 and len(ids) == 1:
                keys["aliases"] = Items(place, [place.beside(name)])
            node = Pairs(place, [(place.beside(key), value) for key, value in keys.items()])
            block = printed.block if len(ids) == 1 else ""
            self.drafts[ids[-1]] = Draft(
                TABLES, ids[-1], node, node, is_inferred=not is_headed, block=block
            )
        return ids


def _table_keys(place: Node, table: Rolled, is_headed: bool) -> dict[str, Node]:
    def cells(row: list[str]) -> Node:
        texts = [re.sub(r"<br ?/?>", " ", cell) for cell in row[1:]]
        return Items(place, [place.beside(t if is_headed else without_tags(t)) for t in texts])

    keys: dict[str, Node] = {"columns": Items(place, [*map(place.beside, table.columns)])}
    if not table.roll:
        return keys | {"rows": Items(place, [*map(cells, table.rows)])}
    if table.lost:
        keys["gap"] = place.beside(f"The table has no row for {table.lost}.")
    keys["roll"] = place.beside(table.roll)
    keys["rows"] = Pairs(place, [(place.beside(row[0]), cells(row)) for row in table.rows])
    return keys | ({"modifier": place.beside("Modifier")} if table.is_modified else {})
