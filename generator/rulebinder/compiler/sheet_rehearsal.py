"""Trying, as `rehearsal` does for tools, every formula that works out, reads or changes a sheet."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from ..core.base.errors import FormulaError, ToolError
from ..core.base.model import TOOLS, ChangeRule, Entry, Field, SheetField, SheetKind, Tool
from ..core.base.names import suggestion
from ..core.data.catalog import Catalog
from ..core.data.items import Item, Items
from ..core.data.records import Record
from ..core.formulas import parse_formula
from ..core.formulas.operands import number
from ..core.reading.reader import Reader
from ..core.state.derive import BUILT_IN_NAMES
from ..core.state.edits import field_at
from ..core.state.effects import target_of
from ..core.state.pools import PARTS, require_maxima
from ..core.state.stored import fields_of_items, inner_field, new_item, to_stored
from ..core.tools.changes import as_sent
from ..core.tools.offers import require_inputs
from .drafts import GameDraft
from .problems import Problems
from .rehearsal import Rehearsal
from .samples import FLAGS, NUMBERS, UNKNOWN, Samples, samples_of, tried

_POOL = Samples((dict.fromkeys(PARTS, 2) | {"state": None},), invented=True)
_POOL_PARTS = dict.fromkeys(("left", "lost", "max", "temporary"), NUMBERS)


def rehearse(
    catalog: Catalog, draft: GameDraft, problems: Problems, proven: GameDraft | None = None
) -> None:
    """What is just as it is in `proven` isn't tried again."""

    def is_new(kind: str, entry_id: str) -> bool:
        known = proven.entries.get(kind, {}).get(entry_id) if proven else None
        return known is not draft.entries[kind][entry_id]

    rehearsal = _SheetRehearsal(Reader(catalog))
    if not proven or proven.kinds != draft.kinds:
        for kind in catalog.game.sheets.values():
            rehearsal.try_kind(kind)
    for tool_id in catalog.entries(TOOLS):
        if is_new(TOOLS, tool_id):
            rehearsal.try_tool(*catalog.tool(tool_id))
    rehearsal.try_effects(is_new)
    for place, name, error in rehearsal.faults:
        if isinstance(place, Entry):
            title, node = place.name, draft.entries[place.kind][place.id].node.beside("")
        else:
            title, node = place.label, draft.kinds[place.id].beside("")
        at = (
            node.find(error.source, error.position)
            if isinstance(error, FormulaError)
            else node.find(f"{name}:")
        )
        problems.error(at, f'{title} would fail at "{name}". {error}')


class _SheetRehearsal(Rehearsal):
    def __init__(self, reader: Reader) -> None:
        super().__init__(reader)
        self._catalog = reader.catalog
        self._sheets: dict[str, dict[str, Samples]] = {}

    def try_kind(self, kind: SheetKind) -> None:
        known = self._sheets[kind.id] = {"out": FLAGS}
        known |= {name: self._stored(field) for name, field in kind.fields.items()}
        # In the order written, a value that reads a later one knows nothing of it the first time.
        for _ in range(2):
            faults = len(self.faults)
            for field in kind.fields.values():
                with self._noting(kind, field.name):
                    known[field.name] = self._field(field, known)
            if len(self.faults) > faults:
                break
        with self._noting(kind, "sheet"):
            self._all([kind.out, *(test for _, test in kind.states)], known)
        for field in (kind.fields[name] for name in kind.attacks):
            with self._noting(kind, "attacks"):
                _require_tap(field)
        for source, recipe in kind.sources.items():
            entries = {"entry": samples_of(self._reader.entries(source))}
            with self._noting(kind, source):
                self._all([recipe.when, *recipe.fields.values()], entries)

    def try_tool(self, entry: Entry, tool: Tool) -> None:
        values = self.values_of(entry, tool)
        roles = {role: self._role(kinds) for role, kinds in tool.roles.items()}
        given = self._inputs[entry.id] | roles
        for field in tool.inputs:
            with self._noting(entry, field.name):
                if field.from_sheet:
                    tried(partial(self._read_back, field), self._formula(field.from_sheet, given))
                if field.key_of:
                    self._require_keys(tool, *field.key_of.split("."))
        known = ({} if tool.procedure else given) | values | roles
        for change in tool.changes:
            with self._noting(entry, "changes"):
                self._change(tool, change, known)
        for offer in tool.next:
            with self._noting(entry, offer.label):
                other = self._catalog.playable(offer.runs).tool
                _require("role", offer.roles, other.roles if other else ())
                _require("role", offer.roles.values(), tool.roles)
        if recipe := tool.makes:
            with self._noting(entry, "makes"):
                fields = self._catalog.game.sheets[recipe.kind].fields
                _require("field", recipe.fields, ["name", "notes", *fields])
                self._all([recipe.each, *recipe.fields.values()], {} if recipe.each else known)

    def try_effects(self, is_new: Callable[[str, str], bool]) -> None:
        game = self._catalog.game
        for kind in game.kinds.values():
            names = [field.name for field in kind.fields if field.effects]
            for record in self._reader.entries(kind.id) if names else ():
                if is_new(kind.id, record.id):
                    self._effects(record, names)
        for entry in self._catalog.entries("tables").values():
            columns = entry.table.columns if entry.table else ()
            names = [column.name for column in columns if column.effects]
            for record in (
                self._reader.rows(entry.id) if names and is_new(entry.kind, entry.id) else ()
            ):
                self._effects(record, names)

    def _sheet(self, kind: str) -> dict[str, Samples]:
        if kind not in self._sheets:
            self.try_kind(self._catalog.game.sheets[kind])
        return self._sheets[kind]

    def _all(self, formulas: Iterable[str], known: dict[str, Samples]) -> None:
        for formula in filter(None, formulas):
            self._formula(formula, known)

    def _stored(self, field: SheetField) -> Samples:
        if field.pool:
            return UNKNOWN if field.pool.many else _POOL
        if field.is_derived:
            return UNKNOWN
        if field.declared.type != "list":
            return self._input(field.declared)._replace(invented=True)
        each = field.declared.each
        fields = fields_of_items(self._catalog, each)
        lists = (Items({"any": item}, fields) for item in self._items(each).values)
        return samples_of(lists, invented=True)

    def _items(self, each: Field) -> Samples:
        if each.type not in ("link", "row", "record"):
            return self._input(each)
        fields = fields_of_items(self._catalog, each)
        facts = {f.name: _one(self._input(f)) for f in each.fields if not f.optional}
        records = [None] if each.type == "record" else self._input(each).values
        items = (Item(self._reader, one, fields, facts) for one in records)
        return samples_of(items, invented=True)

    def _field(self, field: SheetField, known: dict[str, Samples]) -> Samples:
        declared = field.declared
        if field.tool:
            return self.values_of(*self._catalog.tool(field.tool))[field.name]._replace(
                invented=True
            )
        self._all([field.when], known)
        to_stored(self._reader, declared, declared.default)
        if declared.rolls:
            require_inputs(self._catalog.entry(TOOLS, declared.rolls), dict(declared.passes))
            _require("field", dict(declared.passes).values(), known)
        if pool := field.pool:
            if pool.max:
                tried(require_maxima if pool.many else _maximum, self._formula(pool.max, known))
            self._all(
                [pool.min, pool.reset, *(test for _, test in pool.states)], known | _POOL_PARTS
            )
        if line := field.line:
            beside = known | {"item": UNKNOWN if field.is_derived else self._items(declared.each)}
            self._all([line.value, line.when, *line.inputs.values()], beside)
            self._say(line.note, beside)
            if line.rolls:
                require_inputs(self._catalog.entry(TOOLS, line.rolls), line.inputs)
        if field.value:
            return self._value(field.value, known)._replace(invented=True)
        return known[field.name]

    def _role(self, kinds: Iterable[str]) -> Samples:
        """A sheet of each kind, as a map of its fields."""
        sheets = []
        for kind in kinds:
            sheet = dict.fromkeys(("name", "notes", "id", "kind", "states"))
            sheet |= {name: _one(samples) for name, samples in self._sheet(kind).items()}
            sheets.append(sheet | {"unaffected": dict(sheet)})
        return samples_of(sheets, invented=True)

    def _fields_of(self, tool: Tool, role: str, name: str) -> list[SheetField]:
        _require("role", [role], tool.roles)
        kinds = [self._catalog.game.sheets[kind].fields for kind in tool.roles[role]]
        _require("field", [name], ["name", "notes", *(key for fields in kinds for key in fields)])
        return [fields[name] for fields in kinds if name in fields]

    def _require_keys(self, tool: Tool, role: str, name: str) -> None:
        fields = self._fields_of(tool, role, name)
        if not any(f.declared.type in ("list", "map") or f.is_derived for f in fields):
            raise ToolError(f'"{name}" is no list or map, so it has no keys.')

    def _change(self, tool: Tool, change: ChangeRule, known: dict[str, Samples]) -> None:
        self._all([change.when, *change.facts.values()], known)
        parts = [self._formula(part, known) for part in change.path]
        name, *path = (_fixed(part) for part in parts)
        value = self._formula(change.value, known) if change.value else UNKNOWN
        if change.verb in ("lose", "gain"):
            tried(number, value)
        if name and (fields := self._fields_of(tool, change.role, name)):
            tried(partial(self._fit, change, tuple(path), value), Samples(tuple(fields)))

    def _fit(
        self, change: ChangeRule, path: tuple[str, ...], value: Samples, field: SheetField
    ) -> bool:
        """An empty part of `path` stands for any key."""
        if field.pool:
            _require("part of a pool", filter(None, path[field.pool.many :]), PARTS[:-1])
            if change.verb == "add" or (path[-1:] == ("temporary",) and not field.pool.temporary):
                raise ToolError(f"{field.label} can't be changed in this way.")
            return True
        if not field.is_typed:
            return True
        target = field_at(field.declared, path)._replace(min=None, max=None)
        if change.verb in ("lose", "gain"):
            if target.type not in ("integer", "number", "choice", "row"):
                raise ToolError(f"{target.label} is no number, so it can't {change.verb}.")
        elif change.verb == "set":
            tried(lambda one: [to_stored(self._reader, target, as_sent(one))], value)
        elif change.value and target.type not in ("list", "map"):
            raise ToolError(f'{target.label} is no list or map. Use "set".')
        elif change.value and target.type == "list":
            for fact in change.facts:
                inner_field(target.each, fact)
            if not value.invented:
                items = (v if isinstance(v, list) else [v] for v in value.values)
                named = samples_of(item for listed in items for item in listed)
                tried(lambda one: new_item(self._reader, target.each, as_sent(one), ()), named)
        return True

    def _effects(self, source: Record, names: list[str]) -> None:
        assert source.entry
        held_as = source.entry.id if source.row else source.entry.kind
        bearers = [
            (kind, field.declared.each)
            for kind in self._catalog.game.sheets.values()
            for field in kind.fields.values()
            if field.bears_effects and held_as in field.declared.each.kinds
        ]
        for name in names:
            effects = source.raw.get(name)
            for target, formula in effects.items() if isinstance(effects, dict) and bearers else ():
                with self._noting(source.entry, str(target)):
                    self._effect(target_of(str(target))[0], formula, bearers)

    def _effect(self, name: str, formula: object, bearers: list[tuple[SheetKind, Field]]) -> None:
        _require("field", [name], [key for kind, _ in bearers for key in kind.fields])

        if re.fullmatch(r"[-+−]\s*\d+", written := str(formula).strip()):
            raise ToolError(
                f'To change it by so much, write "value {written[0]} {written[1:].strip()}". '
                f'To set it to that, write "({written})".'
            )

        def on(bearer: tuple[SheetKind, Field]) -> Samples:
            kind, each = bearer
            known, field = self._sheet(kind.id), kind.fields[name]
            is_plain = field.declared.type in ("integer", "number", "flag") and not field.pool
            own = {"value": known[name] if is_plain else UNKNOWN, "item": self._items(each)}
            read = parse_formula(str(formula)).names
            _require("field", read, [*known, *own, "key", *BUILT_IN_NAMES])
            if name in read:
                raise ToolError(f'An effect on "{name}" reads it as "value".')
            return self._formula(str(formula), known | own)

        if isinstance(formula, str):
            tried(on, Samples(tuple(one for one in bearers if name in one[0].fields)))


def _require(what: str, names: Iterable[str], known: Iterable[str]) -> None:
    known = list(known)
    for name in names:
        if name not in known:
            raise ToolError(f'There is no {what} "{name}".{suggestion(name, known)}')


def _maximum(value: object) -> object:
    if isinstance(value, Mapping) or (isinstance(value, Record) and not value.entry):
        raise ToolError('"pool of" takes one number. For a map of them, write "pools of".')
    return number(value)


def _require_tap(field: SheetField) -> None:
    if not (field.procedure or field.declared.rolls or (field.line and field.line.rolls)):
        raise ToolError(f'{field.label} rolls nothing. Give it "rolls", or a "line" that has it.')


def _one(samples: Samples) -> Any:
    return samples.values[0] if samples.values else None


def _fixed(part: Samples) -> str:
    """The one word that this part of a path always is, or else nothing."""
    is_fixed = len(part.values) == 1 and not part.invented and isinstance(part.values[0], str)
    return part.values[0] if is_fixed else ""
