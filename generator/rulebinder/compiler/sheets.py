"""The kinds of sheet. They are read last, since they rest on a game's tools, tables and kinds."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from ..core.base.model import TABLES, TOOLS, Field, Recipe, SheetField, SheetKind, Tool
from ..core.base.names import field_name, label_of, slugify, suggestion
from ..core.data.catalog import Catalog
from ..core.formulas import BUILT_IN, parse_formula
from ..core.state.derive import BUILT_IN_NAMES
from ..core.tools.value_rules import CHANCE_FUNCTIONS, formulas_of, takes_dice
from .declarations import Declarations
from .drafts import GameDraft, is_sheet_kind
from .nodes import Node, Pairs, Scalar
from .sheet_fields import SheetFieldReader, as_derived
from .tool_sheets import named_nodes
from .tools import leads_back
from .values import ValueReader

SHEET_KIND_KEYS = ("name", "text", "fields", "sheet")
SHEET_KEYS = ("label", "attacks", "conditions", "out", "states", "derives", "from", "was")
_TAKEN_NAMES = ("name", "notes", "out", "unaffected")
_FUNCTIONS = (*BUILT_IN, "lookup", "entry", "numbers", "value_of", "tool")
_NAMES_A = {"lookup": TABLES, "draw": TABLES, "tool": TOOLS, "numbers": TOOLS, "value_of": TOOLS}


def read_sheet_kinds(
    values: ValueReader, catalog: Catalog, draft: GameDraft
) -> dict[str, SheetKind]:
    return {
        kind: _SheetKindReader(values, catalog, kind).read(node)
        for kind, node in draft.kinds.items()
        if is_sheet_kind(node)
    }


class _SheetKindReader:
    def __init__(self, values: ValueReader, catalog: Catalog, kind: str) -> None:
        self._reader = values.reader
        self._declarations = Declarations(values.reader, values.index, values.game)
        self._fields = SheetFieldReader(values, catalog, self._formula)
        self._catalog = catalog
        self._id = kind
        self._names: list[str] = []

    def read(self, node: Node) -> SheetKind:
        reader = self._reader
        outer = reader.keys(node, SHEET_KIND_KEYS, "a kind of sheet")
        keys = reader.keys(outer["sheet"], SHEET_KEYS, '"sheet"')
        if "conditions" not in keys and (own := _usual_conditions(outer.get("fields"))):
            keys["conditions"] = own
        fields = self._all_fields(outer.get("fields"), keys)
        tools = {e.id: (e.name, e.tool) for e in self._catalog.entries(TOOLS).values() if e.tool}
        kind = SheetKind(
            self._id,
            reader.words(keys.get("label") or outer.get("name")) or label_of(self._id),
            fields,
            tuple(
                filter(None, (self._named(n, fields) for n in reader.items(keys.get("attacks"))))
            ),
            self._conditions(keys.get("conditions"), fields),
            self._formula(keys["out"], ()) if "out" in keys else "",
            self._fields.cases(keys.get("states")),
            dict(self._sources(keys.get("from"), fields)),
            tuple(map(slugify, reader.texts(keys.get("was")))),
            tuple((key, role) for key, (_, tool) in tools.items() for role in self._role_in(tool)),
            tuple(
                (k, name) for k, (name, t) in tools.items() if t.makes and t.makes.kind == self._id
            ),
        )
        self._refuse_circles(node, kind)
        return kind

    def _role_in(self, tool: Tool) -> list[str]:
        return [role for role, kinds in tool.roles.items() if self._id in kinds][:1]

    def _all_fields(self, node: Node | None, keys: dict[str, Node]) -> dict[str, SheetField]:
        reader = self._reader
        pairs = reader.pairs(node, "each field's name and type")
        derived = {n: list(self._derived_from(n)) for n in reader.items(keys.get("derives"))}
        own = [field_name(key.text) for key, _ in pairs]
        self._names = [*own, *(field.name for listed in derived.values() for field in listed)]
        conditions = field_name(reader.text(keys.get("conditions")))
        fields: dict[str, SheetField] = {}
        for key, value in pairs:
            name = field_name(key.text)
            if name in (*_TAKEN_NAMES, *fields, ""):
                reader.error(key, f'The name "{key.text}" is taken. Choose another.')
            else:
                fields[name] = self._fields.read(key, value, is_conditions=name == conditions)
        for place, listed in derived.items():
            for field in (one for one in listed if one.name not in (*fields, *_TAKEN_NAMES)):
                fields[field.name] = field
                self._require_inputs(place, field)
        return fields

    def _derived_from(self, node: Node) -> Iterator[SheetField]:
        if not (tool_id := self._declarations.entry_id(TOOLS, node)):
            return
        entry, tool = self._catalog.tool(tool_id)
        has_lists = any(rule.repeat or rule.values or rule.how == "swap" for rule in tool.values)
        if tool.procedure or has_lists or any(map(takes_dice, tool.values)):
            what = "is Python" if tool.procedure else "has lists" if has_lists else "takes chance"
            self._reader.error(node, f"{entry.name} {what}, so a sheet can't derive its values.")
            return
        for rule in tool.values:
            group = rule.group or entry.name
            declared = Field(rule.name, rule.label, unit=rule.unit, group=group, rolls=rule.rolls)
            field = SheetField(declared, tool=tool_id, is_typed=False, when=rule.when)
            yield as_derived(field._replace(hidden=rule.hidden), rule)

    def _require_inputs(self, place: Node, field: SheetField) -> None:
        assert field.value
        entry, tool = self._catalog.tool(field.tool)
        read = {name for formula in formulas_of(field.value) for name in formula.names}
        for one in tool.inputs:
            has_value = one.optional or one.type == "flag" or (one.default and not one.personal)
            if one.name in read and one.name not in self._names and not has_value:
                self._reader.error(place, f'{entry.name} needs a field "{one.name}" on this sheet.')

    def _named(self, node: Node, fields: Collection[str]) -> str:
        name = field_name(self._reader.text(node))
        if name not in fields:
            self._reader.error(node, f'There is no field "{name}".{suggestion(name, fields)}')
        return name if name in fields else ""

    def _conditions(self, node: Node | None, fields: Mapping[str, SheetField]) -> str:
        if node is None or not (name := self._named(node, fields)):
            return ""
        declared = fields[name].declared
        if fields[name].is_derived or declared.type != "list" or not declared.each.kinds:
            self._reader.error(
                node, 'Conditions are a stored field such as "list of link to KIND".'
            )
            return ""
        return name

    def _sources(self, node: Node | None, fields: Collection[str]) -> Iterator[tuple[str, Recipe]]:
        reader = self._reader
        for key, value in reader.pairs(node, "each kind of entry, with its fields' formulas"):
            keys = named_nodes(reader, value)
            procedure = self._fields.procedure(keys.pop("procedure", None))
            when = (
                self._checked(keys.pop("when"), ["entry"], _FUNCTIONS[:-1])
                if "when" in keys
                else ""
            )
            formulas = {
                name: self._checked(formula, ["entry"], (*_FUNCTIONS, *CHANCE_FUNCTIONS))
                for name, formula in keys.items()
                if self._named(formula.beside(name), [*fields, "name", "notes"])
            }
            if source := self._declarations.kind_id(key):
                yield source, Recipe(self._id, formulas, when=when, procedure=procedure)

    def _formula(self, node: Node, more: tuple[str, ...]) -> str:
        return self._checked(node, [*self._names, *more, *BUILT_IN_NAMES], _FUNCTIONS)

    def _checked(self, node: Node, names: Collection[str], functions: Collection[str]) -> str:
        formula = self._reader.parsed(node, parse_formula)
        if formula is None:
            return "none"
        for used, known, what in (
            (formula.calls, functions, "function that can be used here"),
            (formula.names, names, "field of this sheet, or name that can be used here"),
        ):
            for name in used.keys() - {*known}:
                message = f'"{name}" is no {what}.{suggestion(name, known)}'
                if name == "roll":
                    message = "A sheet's values can't roll dice. For dice as text, use quotes."
                self._reader.problems.error(node.find(formula.source, used[name]), message)
        for function, name in formula.texts:
            if function in _NAMES_A:
                self._declarations.entry_id(_NAMES_A[function], node.beside(name))
        return formula.source

    def _refuse_circles(self, node: Node, kind: SheetKind) -> None:
        reads = {name: _names_read(self._catalog, field) for name, field in kind.fields.items()}
        reads["out"] = set(parse_formula(kind.out).names) if kind.out else set()
        if circle := [name for name in reads if leads_back(name, reads)]:
            message = f"These would be worked out from themselves: {', '.join(circle)}."
            self._reader.problems.error(node.find(f"{circle[0]}:"), f"{message} Break the circle.")


def _usual_conditions(fields: Node | None) -> Node | None:
    """The name of the field `conditions`, if that is a list of links."""
    field = fields.get("conditions") if isinstance(fields, Pairs) else None
    written = field.get("type") if isinstance(field, Pairs) else field
    if isinstance(written, Scalar) and written.text.lower().startswith("list of link"):
        return written.beside("conditions")
    return None


def _names_read(catalog: Catalog, field: SheetField) -> set[str]:
    sources = filter(None, (field.when, field.pool.max if field.pool else ""))
    formulas = [*map(parse_formula, sources), *(formulas_of(field.value) if field.value else ())]
    numbers = catalog.tool(field.tool)[1].numbers if field.tool else {}
    return {name for formula in formulas for name in formula.names if name not in numbers}
