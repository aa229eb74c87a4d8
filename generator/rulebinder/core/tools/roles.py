"""Filling in a tool's inputs from the sheets in its roles.

What a sheet gives is written into the request as if it were typed. The rule never knows of the
sheet, and the result's link gives the same result without it.
"""

from __future__ import annotations

from collections.abc import Mapping

from .. import wire
from ..base.errors import FormulaError, InputError, RulesError, ToolError
from ..base.model import Entry, Field
from ..base.names import label_of, suggestion
from ..data.catalog import Catalog, tool_of
from ..data.display import show
from ..data.items import Items
from ..data.text import plain
from ..formulas import parse_formula
from ..formulas.functions import items_of, member
from ..formulas.operands import SKIPPED, rests_on_nothing
from ..reading.writing import as_inputs
from ..wire.sheets import Role
from .forms import inputs_of
from .inputs import is_blank, names_read
from .perform import functions_without_dice, inputs_from
from .request import Request
from .roller import roller_for


def roles_of(entry: Entry) -> list[Role]:
    roles = entry.tool.roles if entry.tool else {}
    return [{"name": k, "label": label_of(k), "kinds": list(kinds)} for k, kinds in roles.items()]


class SheetInputs:
    """`request` gains each input as it is read. `filled` names those that a sheet gave."""

    def __init__(self, catalog: Catalog, entry: Entry, request: Request) -> None:
        _require_roles(catalog, entry, request)
        roles = {role: sheet.answering(request.answers) for role, sheet in request.roles.items()}
        kept = {path: text for sheet in roles.values() for path, text in sheet.answers.items()}
        self._given = {**kept, **request.inputs}
        self._catalog = catalog
        self._entry = entry
        self._declared = {field.name: field for field in inputs_of(entry)}
        self._done: set[str] = set()
        self.request = request._replace(inputs=self._given, roles=roles)
        self.filled: set[str] = set()

    def read_all(self) -> Request:
        for name in self._declared:
            self.read(name)
        return self.request

    def read(self, name: str) -> None:
        if name in self._done:
            return
        field = self._declared[name]
        for formula in (field.when, field.set_by, field.follows, field.from_sheet):
            for other in names_read(formula, self._declared):
                self.read(other)
        if field.key_of:
            self._match_key(field)
        elif is_blank(self._given.get(name)) and self._has_sheet_for(field.from_sheet):
            self._fill(field)
        self._done.add(name)

    def options(self, field: Field) -> list[tuple[str, str]] | None:
        """The keys that a `key of` input can take, each with its label. None without a sheet."""
        if not self._has_sheet_for(field.key_of):
            return None
        held = self._value(field.key_of)
        if isinstance(held, Items):
            return [(key, plain(show(item))) for key, item in zip(held.keys, held, strict=True)]
        return [(plain(show(name)),) * 2 for name in items_of(held)]

    def _has_sheet_for(self, formula: str) -> bool:
        return bool(names_read(formula, self.request.roles))

    def _fill(self, field: Field) -> None:
        if field.when and not self._value(field.when):
            return
        value = self._value(field.from_sheet)
        if not is_blank(value):
            self._given |= as_inputs(field.name, value)
            self.filled.add(field.name)
        elif field.personal:
            self._given[field.name] = ""  # the default is somebody else's figure
            self.filled.add(field.name)

    def _match_key(self, field: Field) -> None:
        text, options = self._given.get(field.name, "").strip(), self.options(field)
        if not text or options is None:
            return
        keys = {label: key for key, label in reversed(options)} | {key: key for key, _ in options}
        try:
            self._given[field.name] = keys.get(text) or str(member(keys, text))
        except ToolError:
            hint = suggestion(text, [label for _, label in options])
            message = f'{field.label}: The sheet has no "{text[:80]}".{hint}'
            raise InputError(message, field.name) from None

    def _value(self, source: str) -> object:
        roller, formula = roller_for(self._catalog, self.request), parse_formula(source)
        inputs = inputs_from(roller, self._entry, self._given)
        numbers = roller.reader.numbers(self._entry.id)
        known: dict[str, object] = {
            name: numbers[name] for name in formula.names if name in numbers
        }
        known |= {name: inputs.value(name) for name in names_read(source, self._declared)}
        known |= in_roles(self._entry, self.request)
        known = {name: SKIPPED if value is None else value for name, value in known.items()}
        try:
            return formula.evaluate(known, functions_without_dice(roller, self._entry))
        except FormulaError as error:
            if rests_on_nothing(error):
                return None
            raise


def in_roles(entry: Entry, request: Request) -> Mapping[str, object]:
    """Each role's sheet, for a formula. One that nobody plays is as a value that was skipped."""
    return {role: request.roles.get(role, SKIPPED) for role in tool_of(entry).roles}


def states_from_sheets(sheets: SheetInputs, entry: Entry) -> dict[str, wire.WorkedOut]:
    """Reads every input that it can, and gives what a form must know besides their values."""
    states: dict[str, wire.WorkedOut] = {}
    for field in tool_of(entry).inputs:
        try:
            if field.key_of and (options := sheets.options(field)) is not None:
                states[field.name] = {"options": options}
            sheets.read(field.name)
        except RulesError:
            if field.from_sheet:
                states[field.name] = {"unknown": True}
    return states


def _require_roles(catalog: Catalog, entry: Entry, request: Request) -> None:
    roles = entry.tool.roles if entry.tool else {}
    for role, sheet in request.roles.items():
        if role not in roles:
            raise ToolError(f'{entry.name} has no role "{role[:80]}".{suggestion(role, roles)}')
        if sheet.file["game"] != catalog.game.id or sheet.file["kind"] not in roles[role]:
            kinds = " or ".join(catalog.game.sheets[kind].label for kind in roles[role])
            raise ToolError(
                f"{sheet.file['name']} can't be the {role} of {entry.name}, "
                f"which takes a sheet of the kind {kinds}."
            )
