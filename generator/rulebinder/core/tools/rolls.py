"""The part of a `Run` that takes chance from the one source of dice, and explains each roll."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import compress
from typing import Any, TypeVar

from ..base import limits
from ..base.errors import LimitError, ToolError
from ..base.limits import Budget
from ..base.model import Entry, Field, Row
from ..data import tables
from ..data.display import show
from ..data.records import Record
from ..data.row_dice import dice_in, is_rating, quantities
from ..data.row_text import RowText
from ..data.text import link, plain
from ..dice import Roll, is_dice, parse, parse_written
from ..dice.sources import DiceSource
from ..formulas.operands import described, written
from ..reading.reader import Reader
from .parts import Explained, RolledRow
from .walking import Walker

Option = TypeVar("Option")
_TOTAL = r" \(\*\*(-?[0-9]+)\*\*\)"  # as it follows the dice in a rolled row


def dice_of(value: Any) -> str | int:
    """Dice or a whole number, from a field, a choice or a row that spells them."""
    dice = written(value)
    if not isinstance(dice, str | int):
        raise ToolError(f"Expected dice, but found {described(dice)}.")
    return dice


def _totals(cells: Mapping[str, str]) -> dict[str, int]:
    """What came up in each cell that holds nothing but dice."""
    rolled = {name: re.fullmatch(f"(.+){_TOTAL}", text) for name, text in cells.items()}
    return {name: int(cell[2]) for name, cell in rolled.items() if cell and is_dice(cell[1])}


class Journal:
    """What a run shares with every tool that it calls."""

    def __init__(self, reader: Reader, source: DiceSource, *, quiet: bool = False) -> None:
        self.reader = reader
        self.source = source
        self.quiet = quiet  # only the values are wanted, for odds
        self.steps: list[Explained] = []
        self.notices: list[str] = []
        self.depth = 0
        self.work = Budget(
            limits.STEPS_PER_RUN, f"The limit is {limits.STEPS_PER_RUN:,} steps for one result."
        )
        self.table_rolls = Budget(
            limits.TABLE_ROLLS_PER_RUN,
            f"The limit is {limits.TABLE_ROLLS_PER_RUN:,} table rolls for one result.",
        )

    def judge(self, first_step: int, label: str, verdict: str) -> None:
        """Put a check's headline by its first roll, unless checks within it have put theirs."""
        rolls = [n for n in range(first_step, len(self.steps)) if self.steps[n].roll]
        if verdict and rolls and not any(self.steps[n].verdict for n in rolls):
            self.steps[rolls[0]] = self.steps[rolls[0]]._replace(text=label, verdict=verdict)


class Rolls:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._reader = journal.reader

    def step(self, text: str) -> None:
        """Add a line to the explanation."""
        self._explain(text, None)

    def roll(self, dice: str | int, why: str = "") -> int:
        return self._total(dice, why)[0]

    def dice(self, dice: str, why: str = "") -> list[int]:
        """The faces kept."""
        return self._rolled(str(dice_of(dice)), why).faces

    def choose(self, options: Iterable[Option], weights: Sequence[int] | None = None) -> Option:
        listed = list(options)
        self._journal.work.spend()
        if not listed or (weights is not None and not any(weights)):
            raise ToolError("There is nothing to choose from.")
        if len(listed) == 1:
            return listed[0]
        source = self._journal.source
        return listed[source.weighted(weights) if weights else source.die(len(listed)) - 1]

    def sample(self, options: Iterable[Option], count: int) -> list[Option]:
        """`count` different options."""
        left = list(options)
        if count > len(left):
            raise ToolError(f"There are only {len(left)} to choose {count} from.")
        return [left.pop(self.choose(range(len(left)))) for _ in range(count)]

    def draw(self, table: str, modifier: int = 0) -> Record:
        """The row rolled."""
        return self._row(self._reader.catalog.table(table)[0], modifier, set())[0]

    def tell(self, table: str, modifier: int = 0) -> str:
        """The row rolled as text, with its dice and follow-ups rolled."""
        entry, declared = self._reader.catalog.table(table)
        rows = self.drawn(entry, modifier, declared.draws)
        text = "; ".join(drawn.text for drawn in rows)
        return (
            RowText(text, lambda: rows[0].row, _totals(rows[0].cells)) if len(rows) == 1 else text
        )

    def retold(self, table: str, text: str) -> str:
        """What `tell` gave, or a row's name, as a player typed it or a link holds it."""
        entry, declared = self._reader.catalog.table(table)
        labels = {column.label: column.name for column in declared.columns}
        first, *others = text.partition(" → ")[0].split("; ")
        labelled = (other.partition(": ") for other in others)
        cells = {declared.columns[0].name: first}
        cells |= {labels[label]: cell for label, _, cell in labelled if label in labels}
        totals = _totals(cells)

        def row() -> Record:
            found = self._reader.lookup(entry.id, plain(re.sub(_TOTAL, "", first)))
            assert found.row
            for name, dice in quantities(found.row, declared.columns).items():
                if name not in totals:
                    totals[name] = self.roll(dice, link(entry.ref))
            return found

        return RowText(text, row, totals)

    def drawn(self, entry: Entry, modifier: int, count: int) -> list[RolledRow]:
        """`count` different rows, each with all that it leads to."""
        taken: set[int] = set()
        return [self._follow(entry, modifier, taken, 0) for _ in range(count)]

    def _explain(self, text: str, roll: Roll | None) -> None:
        self._journal.work.spend(1 + len(text) // 500 + (roll.count // 10 if roll else 0))
        if not self._journal.quiet:
            self._journal.steps.append(Explained(text, roll))

    def _rolled(self, dice: str, why: str) -> Roll:
        rolled = Roll(parse(dice), self._journal.source)
        if rolled.pools:
            self._explain(why, rolled)
        return rolled

    def _total(self, dice: str | int, why: str) -> tuple[int, Roll | None]:
        dice = dice_of(dice)
        if isinstance(dice, int):
            return dice, None
        source = self._journal.source
        if isinstance(source, Walker):
            self._journal.work.spend()
            return source.total(dice), None
        rolled = self._rolled(dice, why)
        return rolled.total, rolled

    def _row(self, entry: Entry, modifier: int, taken: set[int]) -> tuple[Record, Roll | None]:
        table = entry.table
        assert table
        self._journal.table_rolls.spend()
        rolled = None
        index = None
        if table.shape == "ranged":
            dice = f"{table.roll}{modifier:+}" if modifier else table.roll
            total, rolled = self._total(dice, link(entry.ref))
            index = tables.rolled_row(entry, total)
        if index is None or index in taken:
            # As likely as rerolling until a new row comes, but sure to end.
            every_row = tables.row_weights(entry, modifier)
            weights = [0 if n in taken else weight for n, weight in enumerate(every_row)]
            if not any(weights):
                raise ToolError(f"{entry.name} has only {len(taken)} different rows to draw.")
            if rolled:
                self.step("That row has come up already, so another is drawn.")
            index, rolled = self.choose(range(len(weights)), weights), None
        taken.add(index)
        return self._reader.row(entry, table.rows[index]), rolled

    def _follow(self, entry: Entry, modifier: int, taken: set[int], depth: int) -> RolledRow:
        if depth > limits.NESTING:
            raise LimitError(f"The limit is {limits.NESTING} tables deep.")
        record, rolled = self._row(entry, modifier, taken)
        row = record.row
        assert row
        columns = self._reader.catalog.fields_of(entry)
        totals: list[int] = []
        cells = {
            name: self._with_dice_rolled(show(cell, columns[name].unit), columns[name], row, totals)
            for name, cell in row.cells.items()
            if cell is not None
        }
        times = [
            totals[row.counted_by[n]] if n in row.counted_by else 1 for n in range(len(row.then))
        ]
        then = []
        for repeat in range(max(times, default=0)):
            for table_id in compress(row.then, (repeat < count for count in times)):
                following = self._reader.catalog.table(table_id)[0]
                again = following.id == entry.id
                then.append(self._follow(following, modifier if again else 0, set(), depth + 1))
        return RolledRow(entry, record, rolled, cells, tuple(then))

    def _with_dice_rolled(self, text: str, column: Field, row: Row, totals: list[int]) -> str:
        """`totals` gains an item for each of the dice in the text: 0 for a rating."""
        pieces, at = [], 0
        for start, end in dice_in(text):
            dice = parse_written(text[start:end])
            is_count = len(totals) in row.counted_by.values() and not dice.test
            if is_count or not is_rating(text, start, end, column.label):
                totals.append(self.roll(dice.source))
                pieces += [text[at:end], f" (**{totals[-1]}**)"]
                at = end
            else:
                totals.append(0)
                self._journal.work.spend()
                self._journal.source.pass_over(partial(Roll, dice))
        return "".join([*pieces, text[at:]])
