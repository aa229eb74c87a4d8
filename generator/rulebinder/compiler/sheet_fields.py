"""One field of a kind of sheet: stored, derived, or a pool."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..core.base.errors import RulesError
from ..core.base.model import TOOLS, Field, LineRule, PoolRule, SheetField, ToolValue
from ..core.base.names import field_name, suggestion
from ..core.base.values import Choice
from ..core.data.catalog import Catalog
from ..core.formulas import Formula, template_parts
from ..core.state.stored import fields_of_items
from .declarations import FIELD_KEYS, Declarations
from .nodes import Node, Pairs, Scalar
from .tool_sheets import named_nodes
from .values import ValueReader

FACT_KEYS = (*(key for key in FIELD_KEYS if key != "formula"), "default")
LINE_KEYS = ("value", "note", "rolls", "inputs", "when")
POOL_KEYS = ("counts", "states", "min", "overfills", "temporary", "reset")
_WAYS = ("formula", "cases", "procedure")
_LIST_KEYS = ("each", "edits", "once", "line")
_COMMON_KEYS = ("type", "label", "help", "group", "when", "hidden", "was")
SHEET_FIELD_KEYS = tuple(
    dict.fromkeys((*FACT_KEYS, *_COMMON_KEYS, *_WAYS, *_LIST_KEYS, *POOL_KEYS))
)
_POOL = re.compile(r"pool(?:(s?) of (.+))?", re.I | re.S)
_POOL_PARTS = ("left", "lost", "max", "temporary")
_DURATION = (
    Field("rounds", "Rounds left", "integer", min=0),
    Field("turns", "Own turns left", "integer", min=0),
    Field("turn", "Turn"),
    Field("at", "At", "choice", options=(Choice("start"), Choice("end"))),
    Field("lasts", "Lasts"),
)
# Checks a formula that may read the sheet's fields and these names too, and gives its text.
ReadFormula = Callable[[Node, tuple[str, ...]], str]


class SheetFieldReader:
    def __init__(self, values: ValueReader, catalog: Catalog, formula: ReadFormula) -> None:
        self._values = values
        self._reader = values.reader
        self._declarations = Declarations(values.reader, values.index, values.game)
        self._catalog = catalog
        self._formula = formula

    def read(self, key: Scalar, node: Node, *, is_conditions: bool) -> SheetField:
        reader = self._reader
        keys = reader.keys(node, SHEET_FIELD_KEYS, "a field") if isinstance(node, Pairs) else {}
        keys = keys if isinstance(node, Pairs) else {"type": node}
        pool = _POOL.fullmatch(reader.text(keys.get("type")))
        field = self._pool(key, keys, pool) if pool else self._value(key, keys, is_conditions)
        return field._replace(
            when=self._optional(keys, "when"),
            hidden=reader.flag(keys.get("hidden")),
            was=tuple(map(field_name, reader.texts(keys.get("was")))),
        )

    def cases(
        self, node: Node | None, more: tuple[str, ...] = ()
    ) -> tuple[tuple[Choice, str], ...]:
        def condition(test: Node) -> str:
            return (
                "yes"
                if self._reader.text(test).lower() == "otherwise"
                else self._formula(test, more)
            )

        pairs = self._reader.pairs(node, "each name and its condition")
        return tuple((Choice(label.text), condition(test)) for label, test in pairs)

    def procedure(self, node: Node | None) -> str:
        name = self._reader.text(node)
        if node and not re.fullmatch(r"\w+(\.\w+)+", name):
            self._reader.error(node, "Name a procedure as module.function.")
        return name

    def _optional(self, keys: dict[str, Node], key: str, more: tuple[str, ...] = ()) -> str:
        return self._formula(keys[key], more) if key in keys else ""

    def _declared(self, key: Scalar, keys: dict[str, Node], known: tuple[str, ...]) -> Field:
        pairs = [(key.beside(name), node) for name, node in keys.items() if name in known]
        return self._declarations.field(key, Pairs(key, pairs), FACT_KEYS)

    def _refuse(self, keys: dict[str, Node], names: set[str], why: str) -> None:
        for name in names & keys.keys():
            self._reader.error(keys[name], f'"{name}" {why}.')

    def _pool(self, key: Scalar, keys: dict[str, Node], written: re.Match[str]) -> SheetField:
        reader = self._reader
        self._refuse(keys, {*SHEET_FIELD_KEYS} - {*_COMMON_KEYS, *POOL_KEYS}, "is not for a pool")
        rule = PoolRule(
            self._formula(keys["type"].beside(written[2]), ()) if written[2] else "",
            bool(written[1]),
            reader.choice(keys.get("counts"), ("down", "up")) == "up",
            self.cases(keys.get("states"), _POOL_PARTS),
            self._optional(keys, "min", _POOL_PARTS),
            reader.flag(keys.get("overfills")),
            reader.flag(keys.get("temporary")),
            self._optional(keys, "reset", _POOL_PARTS),
        )
        return SheetField(self._declared(key, keys, ("label", "help", "group")), pool=rule)

    def _value(self, key: Scalar, keys: dict[str, Node], is_conditions: bool) -> SheetField:
        self._refuse(keys, {*POOL_KEYS} - {"min"}, "is only for a pool")
        declared = self._declared(key, keys, FACT_KEYS)
        ways = [way for way in _WAYS if way in keys]
        if len(ways) > 1:
            self._reader.error(key, f"A field takes only one of: {', '.join(_WAYS)}.")
        if ways:
            self._refuse(keys, {"default", "each", "edits", "once"}, "is only for a stored field")
        elif declared.type != "list":
            self._refuse(keys, {*_LIST_KEYS}, "is only for a list")
        else:
            declared = self._with_facts(declared, keys, is_conditions)
        field = SheetField(
            declared,
            procedure=self.procedure(keys.get("procedure")),
            is_typed=not ways or "type" in keys,
            line=self._line(keys["line"]) if "line" in keys else None,
            once=self._reader.flag(keys["once"]) if "once" in keys else is_conditions,
            bears_effects=not ways and any(f.effects for f in self._shared(declared.each)),
        )
        if "formula" in keys:
            source = self._formula(keys["formula"], ())
            return field._replace(value=ToolValue(field.name, field.label, "formula", source))
        if "cases" in keys:
            rule = ToolValue(field.name, field.label, "cases", cases=self.cases(keys["cases"]))
            return as_derived(field, rule)
        return field

    def _shared(self, each: Field) -> list[Field]:
        """The fields of the entries or the rows that it links to."""
        if each.holds != "a link":
            return []
        return list(fields_of_items(self._catalog, each._replace(fields=())).values())

    def _with_facts(self, field: Field, keys: dict[str, Node], is_conditions: bool) -> Field:
        reader, each = self._reader, field.each
        if each.type not in ("link", "row", "record"):
            self._refuse(keys, {"each", "edits"}, "is only for a list of links, rows or records")
            return field
        shared = {one.name: one for one in self._shared(each)}
        taken = ("id", "key", "item", *shared, *(() if each.type == "record" else ["name"]))
        facts = [*each.fields, *self._declarations.fields(keys.get("each"), taken, FACT_KEYS)]
        for node in reader.items(keys.get("edits")):
            name = field_name(reader.text(node))
            if name in shared:
                facts.append(shared[name]._replace(optional=True, formula="", rolls="", passes=()))
            else:
                reader.error(node, f'Its entries have no field "{name}".{suggestion(name, shared)}')
        facts += _DURATION if is_conditions else ()
        return field._replace(item=each._replace(fields=tuple({f.name: f for f in facts}.values())))

    def _line(self, node: Node) -> LineRule:
        reader, item = self._reader, ("item",)
        keys = reader.keys(node, LINE_KEYS, "a line")
        note = self._values.prose(keys.get("note"))
        try:
            for part in template_parts(note):
                if isinstance(part, Formula):
                    self._formula(keys["note"].beside(part.source), item)
        except RulesError as error:
            reader.rules_error(keys["note"], error)
        inputs = named_nodes(reader, keys.get("inputs"))
        return LineRule(
            self._optional(keys, "value", item),
            note,
            self._declarations.entry_id(TOOLS, keys.get("rolls")),
            {name: self._formula(formula, item) for name, formula in inputs.items()},
            self._optional(keys, "when", item),
        )


def as_derived(field: SheetField, rule: ToolValue) -> SheetField:
    """One that is worked out by cases is overridden with another of them."""
    if rule.how != "cases":
        return field._replace(value=rule)
    declared = field.declared._replace(type="choice", options=tuple(case for case, _ in rule.cases))
    return field._replace(declared=declared, value=rule, is_typed=True)
