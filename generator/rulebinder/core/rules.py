"""A game, ready to play: the one way in for the page, the command line and the tests."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from .base.errors import InputError, ToolError
from .base.model import Entry
from .base.names import field_name, suggestion
from .base.numerals import parse_number
from .data import tables
from .data.catalog import Catalog
from .data.display import show
from .data.text import plain
from .dice import explosion_depth, parse
from .dice.sources import DiceSource, SeededDice, ThrownDice, new_seed
from .reading.reader import Reader
from .reading.writing import as_typed
from .results.report import Json, Report
from .tools.forms import inputs_of
from .tools.inputs import as_tapped
from .tools.keeping import run_around, run_what_fits
from .tools.parts import RolledRow
from .tools.request import Request
from .tools.rolls import Journal, Rolls
from .tools.run import Run, Settled
from .tools.walking import Odds, odds_of


class Rules:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.game = catalog.game

    def find(self, name: str) -> Entry:
        """A tool, or else a table. `tables/ID` and `tools/ID` say which."""
        return self.catalog.playable(name)

    def run(self, entry: Entry, request: Request, *, lenient: bool = False) -> Json:
        """`lenient` is for the page and for links: what no longer fits is rolled, with a notice."""
        made_with = request.data
        is_stale = made_with not in ("", self.game.version)
        seed = new_seed() if request.seed is None else request.seed
        request = _normal(entry, request)._replace(seed=seed, data=self.game.version)
        if entry.table:
            journal = self._journal(entry, request, lenient)
            drawn = self._draw(journal, entry, request, lenient)
            self._settle(journal, lenient)
            return Report(journal, entry, request, is_stale).of_table(drawn)
        try:
            run, request = self._perform(entry, request, lenient, is_stale)
        except InputError as error:
            if not (lenient and made_with and error.name in request.inputs):
                raise
            inputs = {name: text for name, text in request.inputs.items() if name != error.name}
            result = self.run(entry, request._replace(inputs=inputs, data=made_with), lenient=True)
            result["notices"].append(f"{error} It was left out.")
            return result
        self._settle(run.journal, lenient)
        return Report(run.journal, entry, request, is_stale).of_tool(run)

    def _journal(self, entry: Entry, request: Request, lenient: bool) -> Journal:
        source: DiceSource = SeededDice(request.seed)
        if request.dice is not None:
            # Nobody can know which dice a row will ask for before they have thrown for the row.
            source = ThrownDice(request.dice, source if lenient or entry.table else None)
        return Journal(Reader(self.catalog, request.inputs), source)

    def _perform(
        self, entry: Entry, request: Request, lenient: bool, is_stale: bool
    ) -> tuple[Run, Request]:
        def attempt(request: Request) -> Run:
            run = Run(self._journal(entry, request, lenient), entry, request, lenient=lenient)
            run.perform(request.inputs)
            return run

        inputs = {field.name for field in inputs_of(entry)}
        fields = tuple(name for name in request.inputs if name not in inputs and "/" not in name)
        # Thrown dice are only for what is rolled. An older link that lists none set them all.
        if request.dice is not None or (is_stale and request.set_fields is None):
            request = request._replace(set_fields=fields)
        run, set_fields = (run_what_fits if lenient else run_around)(attempt, request, fields)
        return run, request._replace(set_fields=set_fields if fields else None)

    def odds(self, entry: Entry, request: Request, of: str = "outcome") -> tuple[Odds, Json]:
        """The odds of a table's rows or of a tool's value, and a label for each."""
        request = _normal(entry, request)._replace(seed=None, dice=None)
        if entry.table:
            return self._table_odds(entry, request)
        labels: Json = {}
        reader = Reader(self.catalog, request.inputs)
        inputs = (
            Run(Journal(reader, SeededDice()), entry, request).inputs_from(request.inputs).values()
        )

        def outcome(source: DiceSource) -> tuple[str, int]:
            journal = Journal(Reader(self.catalog, request.inputs), source, quiet=True)
            steps = journal.work.left
            run = Run(journal, entry, request)
            run.only_outcome = of == "outcome"
            with suppress(Settled):
                # A procedure may change a list or a map that it is handed.
                run.apply_rule(
                    {k: v.copy() if type(v) in (list, dict) else v for k, v in inputs.items()}
                )
            value = run.shown[of].value if of in run.shown else None
            key = "none" if value is None else plain(as_typed(value))
            if key not in labels:
                labels[key] = plain(show(value))
            names.update(run.shown)
            return key, steps - journal.work.left

        names: set[str] = set()
        odds = odds_of(outcome)
        if of not in names:
            raise ToolError(f'{entry.name} has no value "{of}".{suggestion(of, sorted(names))}')
        numbers = {key: parse_number(key) for key in odds.chances}
        if None not in numbers.values():
            order = sorted(numbers, key=lambda key: numbers[key] or 0)
            odds = odds._replace(chances={key: odds.chances[key] for key in order})
        return odds, labels

    def _table_odds(self, entry: Entry, request: Request) -> tuple[Odds, Json]:
        table = entry.table
        assert table
        inputs = self._table_inputs(Reader(self.catalog), entry, request, lenient=False)
        chances = tables.row_chances(entry, inputs.get("modifier", 0))
        odds = Odds(
            {row.id: chance for row, chance in zip(table.rows, chances, strict=True)},
            depth=explosion_depth(parse(table.roll)) if table.roll else 0,
        )
        return odds, {row.id: tables.first_words(row) for row in table.rows}

    def _table_inputs(
        self, reader: Reader, entry: Entry, request: Request, lenient: bool
    ) -> dict[str, Any]:
        declared = {field.name: field for field in inputs_of(entry)}
        for name in request.inputs:
            if name not in declared and not lenient:
                message = f'{entry.name} has no input "{name}".{suggestion(name, declared)}'
                raise InputError(message, name)
        texts = {name: request.inputs.get(name) or f.default for name, f in declared.items()}
        if None in texts.values():
            raise InputError(f"{entry.name} is for looking up. Give a row, as key=...", "key")
        return {name: reader.read(declared[name], str(text)) for name, text in texts.items()}

    def _draw(
        self, journal: Journal, entry: Entry, request: Request, lenient: bool
    ) -> list[RolledRow]:
        inputs = self._table_inputs(journal.reader, entry, request, lenient)
        if "key" not in inputs:
            return Rolls(journal).drawn(entry, inputs.get("modifier", 0), inputs["draws"])
        columns = self.catalog.fields_of(entry)
        cells = inputs["key"].row.cells.items()
        shown = {name: show(cell, columns[name].unit) for name, cell in cells if cell is not None}
        return [RolledRow(entry, inputs["key"], None, shown)]

    def _settle(self, journal: Journal, lenient: bool) -> None:
        source = journal.source
        if not isinstance(source, ThrownDice):
            return
        if source.ran_out:
            journal.notices.append("This took more dice than you gave, so the rest were rolled.")
        if source.remaining and lenient:
            journal.notices.append(f"Not needed: {', '.join(map(str, source.remaining))}.")
        else:
            source.finish()


def _normal(entry: Entry, request: Request) -> Request:
    """Inputs take any letter case, and hyphens for underscores. Paths of gaps are exact."""
    inputs = {k if "/" in k else field_name(k): text for k, text in request.inputs.items()}
    return request._replace(inputs=as_tapped(inputs_of(entry), inputs) if request.tap else inputs)
