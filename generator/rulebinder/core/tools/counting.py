"""The odds of a table's rows, and of a tool's value."""

from __future__ import annotations

from contextlib import suppress

from ..base.errors import ToolError
from ..base.model import Entry
from ..base.names import suggestion
from ..base.numerals import parse_number
from ..data import tables
from ..data.catalog import Catalog, table_of, tool_of
from ..data.display import show
from ..data.text import plain
from ..dice import explosion_depth, parse
from ..dice.sources import DiceSource
from ..formulas import parse_formula
from ..reading.reader import Reader
from ..reading.writing import as_typed
from .inputs import copied
from .perform import apply_rule, begin, inputs_from
from .proposals import proposed
from .pruning import only_for
from .request import Request
from .roller import Roller, roller_for
from .table_rolls import table_inputs
from .use import Settled, ToolUse
from .walking import Odds, odds_of


def table_odds(catalog: Catalog, entry: Entry, request: Request) -> tuple[Odds, dict[str, str]]:
    """The chance of each row, and its label, by the row's id."""
    table = table_of(entry)
    inputs = table_inputs(Reader(catalog), entry, request)
    chances = tables.row_chances(entry, inputs.modifier)
    odds = Odds(
        {row.id: chance for row, chance in zip(table.rows, chances, strict=True)},
        depth=explosion_depth(parse(table.roll)) if table.roll else 0,
    )
    return odds, {row.id: tables.first_words(row) for row in table.rows}


def tool_odds(
    catalog: Catalog, entry: Entry, request: Request, of: str
) -> tuple[Odds, dict[str, str]]:
    """The chance of each value that `of` takes, and its label.

    `of` is a field, or a path on a role's sheet once the run's changes are made.
    """
    inputs = inputs_from(roller_for(catalog, request), entry, request.inputs).values()
    if not request.fields(inputs):
        entry = entry._replace(body=only_for(catalog, tool_of(entry), of))
    labels: dict[str, str] = {}
    names: set[str] = set()

    if of == "out" and "defender" in request.roles:
        of = "defender.out"
    role, afterwards = request.roles.get(of.partition(".")[0]), dict[str, object]()

    def after_changes(use: ToolUse) -> object:
        assert role
        changes = [one for one in proposed(use) if one["sheet"] == role.file["id"]]
        if repr(changes) not in afterwards:
            known = {of.partition(".")[0]: role.after(changes)[0]}
            afterwards[repr(changes)] = parse_formula(of).evaluate(known)
        return afterwards[repr(changes)]

    def outcome(source: DiceSource) -> tuple[str, int]:
        roller = Roller(Reader(catalog, request.inputs), source, explains=False)
        work = roller.work.left
        use = begin(roller, entry, request)
        use.counted = "" if role else of
        with suppress(Settled):
            apply_rule(use, copied(inputs))
        fields = use.fields.by_name
        value = after_changes(use) if role else fields[of].value if of in fields else None
        key = "none" if value is None else plain(as_typed(value))
        if key not in labels:
            labels[key] = plain(show(value))
        names.update(fields)
        return key, work - roller.work.left

    odds = odds_of(outcome, estimates=not tool_of(entry).procedure)
    if of not in names and not role:
        raise ToolError(f'{entry.name} has no value "{of}".{suggestion(of, sorted(names))}')
    numbers = {key: parse_number(key) for key in odds.chances}
    if None not in numbers.values():
        order = sorted(numbers, key=lambda key: numbers[key] or 0)
        odds = odds._replace(chances={key: odds.chances[key] for key in order})
    return odds, labels
