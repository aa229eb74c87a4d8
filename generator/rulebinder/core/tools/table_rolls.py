"""Rolling on a table: finding the row, rolling the dice in its text, and following it on."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import partial
from itertools import compress
from typing import NamedTuple

from ..base import limits
from ..base.errors import InputError, LimitError, ToolError
from ..base.model import Entry, Field, Row
from ..base.names import suggestion
from ..data import english, tables
from ..data.catalog import table_of
from ..data.display import show
from ..data.records import Record
from ..data.row_dice import dice_in, is_rating, quantities
from ..data.row_text import RowText
from ..data.text import link, plain
from ..dice import Roll, is_dice, parse_written, standard
from ..formulas.operands import number
from ..reading.reader import Reader
from .forms import inputs_of
from .parts import RolledRow
from .request import Request
from .roller import Roller
from .telling import Telling

_TOTAL = r" \(\*\*(-?[0-9]+)\*\*\)"  # as it follows the dice in a rolled row
_ONLY_AN_ORDER = re.compile(r"(?i)\W*(?:re-?)?roll\b")


class TableInputs(NamedTuple):
    modifier: int = 0
    draws: int = 1
    row: Row | None = None  # the one that is looked up, in a table that isn't rolled


def use_table(roller: Roller, entry: Entry, request: Request, *, lenient: bool) -> list[RolledRow]:
    """The rows that a request rolls, or the one that it looks up."""
    inputs = table_inputs(roller.reader, entry, request, lenient=lenient)
    if not (row := inputs.row):
        return _roll_rows(roller, entry, inputs.modifier, inputs.draws)
    columns = roller.reader.catalog.fields_of(entry)
    shown = {
        k: cell for k, cell in row.cells.items() if cell is not None and not columns[k].effects
    }
    cells = {k: show(cell, columns[k].unit) for k, cell in shown.items()}
    return [RolledRow(entry, row, None, cells)]


def table_inputs(
    reader: Reader, entry: Entry, request: Request, *, lenient: bool = False
) -> TableInputs:
    declared = {field.name: field for field in inputs_of(entry)}
    for name in request.inputs:
        if name not in declared and not lenient:
            message = f'{entry.name} has no input "{name}".{suggestion(name, declared)}'
            raise InputError(message, name)
    texts = {name: request.inputs.get(name) or field.default for name, field in declared.items()}
    if None in texts.values():
        raise InputError(f"{entry.name} is for looking up. Give a row, as key=...", "key")
    read = {name: reader.read(declared[name], str(text)) for name, text in texts.items()}
    if isinstance(key := read.get("key"), Record):
        return TableInputs(row=key.row)
    return TableInputs(int(number(read.get("modifier", 0))), int(number(read["draws"])))


def draw_row(roller: Roller, table: str, modifier: int = 0) -> Record:
    """One row, with nothing in it rolled."""
    entry, _ = roller.reader.catalog.table(table)
    return roller.reader.row(entry, _roll_row(roller, entry, modifier, set())[0])


def roll_text(
    roller: Roller, table: str, modifier: int = 0, known: Mapping[str, object] = {}
) -> str:
    """The table's result as text, with its dice and follow-ups rolled. Rows may read `known`."""
    entry, declared = roller.reader.catalog.table(table)
    rows = _roll_rows(roller, entry, modifier, declared.draws, known)
    text = "; ".join(row.text for row in rows)
    return text if len(rows) > 1 else _as_value(roller, rows[0], text)


def told_row(
    roller: Roller, entry: Entry, row: Row, modifier: int, known: Mapping[str, object]
) -> str:
    """As `roll_text`, for a row that has been chosen already."""
    rolled = _follow(telling_of(roller, known), entry, row, None, modifier)
    return _as_value(roller, rolled, rolled.text)


def telling_of(roller: Roller, known: Mapping[str, object]) -> Telling:
    return Telling(roller, _roll_inline, known)


def _as_value(roller: Roller, rolled: RolledRow, text: str) -> RowText:
    record = roller.reader.row(rolled.table, rolled.row)
    return RowText(text, lambda: record, _totals(rolled.cells), rolled.cells)


def _roll_inline(telling: Telling, entry: Entry, modifier: int, taken: set[int]) -> RowText:
    rolled = _roll_deeper(telling, entry, modifier, taken)
    return _as_value(telling.roller, rolled, _in_a_sentence(rolled))


def _in_a_sentence(rolled: RolledRow) -> str:
    """Its first cell. A bare "Roll twice" gives way to what it led to."""
    own = next(iter(rolled.cells.values()), "")
    led_to = english.in_a_sentence(list(map(_in_a_sentence, rolled.then)))
    is_bare = all(one.table.id == rolled.table.id for one in rolled.then) and _ONLY_AN_ORDER.match(
        own
    )
    return own if not led_to else led_to if is_bare else f"{own.rstrip('.')} → {led_to}"


def read_text(roller: Roller, table: str, text: str) -> str:
    """What `roll_text` gave, or a row's name, as a player typed it or a link holds it."""
    entry, declared = roller.reader.catalog.table(table)
    labels = {column.label: column.name for column in declared.columns}
    first, *others = text.partition(" → ")[0].split("; ")
    labelled = (other.partition(": ") for other in others)
    cells = {declared.columns[0].name: first}
    cells |= {labels[label]: cell for label, _, cell in labelled if label in labels}
    totals = _totals(cells)

    def record() -> Record:
        row = tables.find_row(entry, declared, plain(re.sub(_TOTAL, "", first)))
        found = roller.reader.row(entry, row)
        for name, dice in quantities(row, declared.columns).items():
            if name not in totals:
                totals[name] = roller.total(dice, link(entry.ref))[0]
        return found

    return RowText(text, record, totals, cells)


def _totals(cells: Mapping[str, str]) -> dict[str, int]:
    """What came up in each cell that holds nothing but dice."""
    rolled = {name: re.fullmatch(f"(.+){_TOTAL}", text) for name, text in cells.items()}
    return {name: int(cell[2]) for name, cell in rolled.items() if cell and is_dice(cell[1])}


def _roll_rows(
    roller: Roller, entry: Entry, modifier: int, count: int, known: Mapping[str, object] = {}
) -> list[RolledRow]:
    """`count` different rows, each with all that it leads to."""
    taken: set[int] = set()
    return [_roll_deeper(telling_of(roller, known), entry, modifier, taken) for _ in range(count)]


def _roll_row(
    roller: Roller, entry: Entry, modifier: int, taken: set[int]
) -> tuple[Row, Roll | None]:
    table = table_of(entry)
    roller.table_rolls.spend()
    rolled = None
    index = None
    if table.shape == "ranged":
        dice = f"{table.roll}{modifier:+}" if modifier else table.roll
        total, rolled = roller.total(dice, link(entry.ref))
        index = tables.rolled_row(entry, total)
    if index is None or index in taken:
        # As likely as rerolling until a new row comes, but sure to end.
        every_row = tables.row_weights(entry, modifier)
        weights = [0 if n in taken else weight for n, weight in enumerate(every_row)]
        if not any(weights):
            raise ToolError(f"{entry.name} has only {len(taken)} different rows to draw.")
        if rolled:
            roller.explain("That row has come up already, so another is drawn.")
        index, rolled = roller.choose(range(len(weights)), weights), None
    taken.add(index)
    return table.rows[index], rolled


def _roll_deeper(telling: Telling, entry: Entry, modifier: int, taken: set[int]) -> RolledRow:
    if telling.depth > limits.NESTING:
        raise LimitError(f"The limit is {limits.NESTING} tables deep.")
    return _follow(telling, entry, *_roll_row(telling.roller, entry, modifier, taken), modifier)


def _follow(
    telling: Telling, entry: Entry, row: Row, rolled: Roll | None, modifier: int
) -> RolledRow:
    roller = telling.roller
    telling.depth += 1
    roller.reader.note_use(entry, "")
    columns = roller.reader.catalog.fields_of(entry)
    totals: list[int] = []
    cells = {
        name: _with_dice_rolled(roller, show(cell, columns[name].unit), columns[name], row, totals)
        for name, cell in row.cells.items()
        if cell is not None and not columns[name].effects
    }
    cells |= {name: telling.after("", text) for name, text in cells.items() if "![[" in text}
    times = [totals[row.counted_by[n]] if n in row.counted_by else 1 for n in range(len(row.then))]
    then = []
    for repeat in range(max(times, default=0)):
        for table_id in compress(row.then, (repeat < count for count in times)):
            following = roller.reader.catalog.table(table_id)[0]
            again = following.id == entry.id
            then.append(_roll_deeper(telling, following, modifier if again else 0, set()))
    telling.depth -= 1
    return RolledRow(entry, row, rolled, cells, tuple(then))


def _with_dice_rolled(roller: Roller, text: str, column: Field, row: Row, totals: list[int]) -> str:
    """`totals` gains an item for each of the dice in the text: 0 for a rating."""
    pieces, at = [], 0
    for start, end in dice_in(text):
        dice, outer = parse_written(text[start:end]), roller.source
        if standard(text[start:end]) != text[start:end]:
            roller.source = outer.aside()  # `2W6` was text when the first links were made
        is_count = len(totals) in row.counted_by.values() and not dice.test
        if is_count or not is_rating(text, start, end, column.label):
            totals.append(roller.total(dice.source)[0])
            pieces += [text[at:end], f" (**{totals[-1]}**)"]
            at = end
        else:
            totals.append(0)
            roller.work.spend()
            roller.source.pass_over(partial(Roll, dice))
        roller.source = outer
    return "".join([*pieces, text[at:]])
