"""New sheets: from a generator's result, from an entry, or blank."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import count as counting

from ..base import limits
from ..base.errors import FormulaError, GapError, LimitError, RulesError, ToolError
from ..base.model import TOOLS, Entry, Recipe, SheetField, SheetKind
from ..base.names import suggestion
from ..base.untyped import GameValue
from ..data.catalog import Catalog, tool_of
from ..data.display import show
from ..data.records import Key, Record
from ..data.text import plain
from ..dice.sources import SeededDice, new_seed
from ..formulas import parse_formula
from ..formulas.operands import SKIPPED, rests_on_nothing
from ..reading.reader import Reader
from ..results.links import link_json
from ..results.result import Result
from ..rules import Rules
from ..tools.changes import as_sent
from ..tools.parts import Line
from ..tools.perform import procedure_of
from ..tools.request import Request
from ..tools.roller import Roller
from ..tools.run import Run
from ..wire.sheets import Change, SheetFile
from .changes import changed_by
from .derive import use_for_sheet
from .files import FORMAT
from .sheet import Sheet
from .stored import to_stored

_ID_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789"
_ID_LENGTH = 14


def new_sheets(
    rules: Rules,
    name: str,
    request: Request | None = None,
    count: int = 1,
    *,
    seed: str | None = None,
    taken: Iterable[str] = (),
    lenient: bool = False,
) -> list[Sheet]:
    """Sheets from a generator, an entry's `kind/id`, or a kind of sheet, which gives blank ones.

    The request's seed decides their values, and `seed` their ids. Those that would share a name,
    with each other or with one that is `taken`, are numbered.
    """
    if not 1 <= count <= limits.NEW_SHEETS:
        raise LimitError(f"Make from 1 to {limits.NEW_SHEETS} sheets at once.")
    request, seed = request or Request(), seed or new_seed()
    source, first_seed = source_named(rules.catalog, name), request.seed or seed
    made: list[Sheet] = []
    for n in range(count):
        own = request._replace(seed=f"{first_seed}-{n + 1}" if n else first_seed)
        if isinstance(source, SheetKind):
            made.append(sheet_with(rules.catalog, source, {}))
        elif source.tool:
            made += from_result(rules.result(source, own, lenient=lenient))
        else:
            made.append(from_entry(rules.catalog, source, own))
    names = _numbered([sheet.name for sheet in made], set(taken))
    ids = new_ids(seed, name, len(made))
    return [
        sheet.with_file({**sheet.file, "id": sheet_id, "name": own_name})
        for sheet, sheet_id, own_name in zip(made, ids, names, strict=True)
    ]


def new_ids(seed: str, source: str, count: int) -> list[str]:
    dice = SeededDice(seed, f"ids of {source}")
    letters = range(_ID_LENGTH)
    return ["".join(_ID_LETTERS[dice.die(36) - 1] for _ in letters) for _ in range(count)]


def source_named(catalog: Catalog, name: str) -> Entry | SheetKind:
    game = catalog.game
    kind, _, rest = name.strip("/").partition("/")
    if rest:
        entry = catalog.entry(kind, rest)
    elif (found := catalog.find(TOOLS, kind)) and found.tool and found.tool.makes:
        entry = found
    elif kind in game.sheets:
        return game.sheets[kind]
    else:
        kinds = [source for sheet in game.sheets.values() for source in sheet.sources]
        entries = (catalog.find(source, kind) for source in (*kinds, TOOLS))
        makers = [tool for sheet in game.sheets.values() for tool, _ in sheet.generators]
        if not (found := next(filter(None, entries), None)):
            hint = suggestion(kind, [*makers, *game.sheets])
            raise ToolError(
                f'{game.name} has nothing called "{name[:80]}" to make a sheet of.{hint}'
            )
        entry = found
    if not (entry.tool.makes if entry.tool else kind_for(catalog, entry)):
        raise ToolError(f"{entry.name} can't become a sheet.")
    return entry


def kind_for(catalog: Catalog, entry: Entry) -> SheetKind | None:
    """The first kind of sheet that this entry can become."""
    for kind in catalog.game.sheets.values():
        if recipe := kind.sources.get(entry.kind):
            reader = Reader(catalog)
            known = {"entry": reader.record(entry)}
            try:
                if parse_formula(recipe.when or "yes").evaluate(known, reader.functions()):
                    return kind
            except GapError:
                return kind
    return None


def from_entry(catalog: Catalog, entry: Entry, request: Request) -> Sheet:
    kind = kind_for(catalog, entry)
    if kind is None:
        raise ToolError(f"{entry.name} can't become a sheet.")
    recipe, reader = kind.sources[entry.kind], Reader(catalog, request.inputs)
    roller, record = Roller(reader, SeededDice(request.seed)), reader.record(entry)
    use = use_for_sheet(roller, kind.label)
    values: dict[str, object] = {"name": entry.name, **_stored_among(kind, entry.fields)}
    if recipe.procedure:
        make = procedure_of(catalog.game.package, recipe.procedure)
        values = _stored_among(kind, values | _made_by(make, Run(use), reader, entry))
    for name, formula in recipe.fields.items():
        try:
            values[name] = use.formula(formula, {"entry": record})
        except FormulaError as error:
            if not rests_on_nothing(error):
                raise
            values[name] = None  # for the player to fill in
    answers = {path: request.inputs[path] for path in reader.answered}
    return sheet_with(catalog, kind, values | answers, entry.url)


class _WatchedEntry(Record):
    """Notes whether an empty field was read."""

    def __init__(self, reader: Reader, entry: Entry) -> None:
        super().__init__(reader, entry.fields, reader.catalog.fields_of(entry), entry)
        self.met_nothing = False

    def __getitem__(self, field: Key) -> GameValue:
        value = super().__getitem__(field)
        self.met_nothing |= value is None
        return value


def _made_by(
    make: Callable[..., GameValue], run: Run, reader: Reader, entry: Entry
) -> dict[str, object]:
    """A half-written entry, which no procedure should have to allow for, gives what it has."""
    watched = _WatchedEntry(reader, entry)
    try:
        return dict(make(run, watched))
    except GapError:
        raise
    except (RulesError, TypeError, AttributeError):
        if not watched.met_nothing:
            raise
        return {"notes": f"{watched} lacks some figures. Fill in whatever is empty on this sheet."}


def from_result(result: Result) -> list[Sheet]:
    catalog, entry, request = result.catalog, result.entry, result.request
    tool = tool_of(entry)
    assert tool.makes
    recipe = tool.makes
    origin = link_json(catalog, entry, result.request)["link"]
    reader, kind = Reader(catalog, request.inputs), catalog.game.sheets[recipe.kind]
    answers = {field.name: request.inputs[field.name] for field in result.answered}

    def value(source: str, values: Mapping[str, object]) -> object:
        formula = parse_formula(source)
        found = {**tool.numbers, **result.inputs, **values}
        known = {n: SKIPPED if found.get(n) is None else found[n] for n in formula.names}
        return formula.evaluate(known, reader.functions())

    def sheet(values: Mapping[str, object]) -> Sheet:
        given = {"name": entry.name, **_stored_among(kind, values)}
        given |= {name: value(formula, values) for name, formula in recipe.fields.items()}
        return sheet_with(catalog, kind, given | answers, origin)

    return [sheet({**result.values, **own}) for own in _members(recipe, value, result.values)]


def _members(
    recipe: Recipe,
    value: Callable[[str, Mapping[str, object]], object],
    values: Mapping[str, object],
) -> list[dict[str, object]]:
    if not recipe.each:
        return [{}]
    members = value(recipe.each, values) or []
    if not isinstance(members, list) or not all(isinstance(one, Mapping) for one in members):
        raise ToolError('The "each" of "makes" must give a list of maps of values.')
    if len(members) > limits.NEW_SHEETS:
        raise LimitError(f"The limit is {limits.NEW_SHEETS} sheets at once.")
    return [dict(one) for one in members]


def _stored_among(kind: SheetKind, values: Mapping[str, object]) -> dict[str, object]:
    def is_stored(field: SheetField) -> bool:
        return not field.is_derived or bool(field.pool and not field.pool.max)

    names = {"name", "notes", *(name for name, field in kind.fields.items() if is_stored(field))}
    return {name: value for name, value in values.items() if name in names and value is not None}


def sheet_with(
    catalog: Catalog, kind: SheetKind, values: Mapping[str, object], origin: str = ""
) -> Sheet:
    name = plain(show(values.get("name") or kind.label))[: limits.NAME_LENGTH]
    blank: SheetFile = {
        "format": FORMAT,
        "id": "",
        "game": catalog.game.id,
        "kind": kind.id,
        "name": name,
        "values": {},
        "overrides": {},
        "origin": origin,
    }
    return with_values(Sheet(catalog, blank), {**values, "name": None})


def with_values(sheet: Sheet, values: Mapping[str, object]) -> Sheet:
    """A value that doesn't fit its field is kept, and so flagged. A derived one is an override."""
    fields, stored, later = sheet.kind.fields, dict(sheet.file["values"]), list[Change]()
    for name, value in values.items():
        if value is None:
            continue
        field = fields.get(name)
        sent = as_sent(_without_lines(field, value) if field else value)
        if field is None or field.is_derived:
            later.append({"sheet": sheet.id, "verb": "set", "path": [name], "value": sent})
            continue
        try:
            stored[name] = to_stored(sheet.reader, field.declared, sent)
        except ToolError:
            stored[name] = sent
    sheet = sheet.with_file(
        {**sheet.file, "values": {k: v for k, v in stored.items() if v is not None}}
    )
    # A pool comes last, since its maximum may rest on an override or on a gap's answer.
    later.sort(key=lambda one: bool((field := fields.get(one["path"][0])) and field.pool))
    for change in later:
        if not _is_so_already(sheet, change):
            sheet = changed_by(sheet, [change])
    return sheet


def _is_so_already(sheet: Sheet, change: Change) -> bool:
    """A figure that the rules give anyway is no override."""
    field = sheet.kind.fields.get(change["path"][0])
    try:
        return bool(
            field and not field.pool and str(as_sent(sheet[field.name])) == str(change["value"])
        )
    except GapError:
        return False


def _without_lines(field: SheetField, value: object) -> object:
    if not (isinstance(value, list) and value and isinstance(value[0], Line)):
        return value
    if field.declared.type == "map":
        return {plain(show(line.label)): line.value for line in value}
    return [line.label for line in value]


def _numbered(names: list[str], taken: set[str]) -> list[str]:
    shared = {name for name, times in Counter(names).items() if times > 1}
    shared |= taken | {re.sub(r" [0-9]+$", "", name) for name in taken}
    numbered = []
    for name in names:
        if name in shared:
            free = (f"{name} {n}" for n in counting(2 if name in taken else 1))
            name = next(one for one in free if one not in taken)
            taken.add(name)
        numbered.append(name)
    return numbered
