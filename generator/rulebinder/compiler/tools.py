"""A tool's declaration, and the worked examples of a tool or a table."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import assert_never

from ..core.base.errors import RulesError
from ..core.base.model import (
    TABLES,
    TOOL_TYPES,
    TOOLS,
    WAYS,
    Example,
    Field,
    Offer,
    Tool,
    ToolValue,
)
from ..core.base.names import field_name, label_of, suggestion
from ..core.base.numerals import parse_number
from ..core.base.values import Choice, Value
from ..core.dice.sources import parse_faces
from ..core.formulas import BUILT_IN, Formula, parse_formula, template_parts
from ..core.tools.request import RESERVED_NAMES
from ..core.tools.yaml_values import CHANCE_FUNCTIONS
from .declarations import INPUT_KEYS, Declarations, typed_text
from .nodes import Items, Node, Pairs, Scalar
from .tool_sheets import read_changes, read_example_sheets, read_makes, read_roles
from .values import ValueReader

TOOL_KEYS = (
    *("type", "inputs", "numbers", "values", "procedure"),
    *("say", "next", "uses", "examples", "roles", "changes", "makes"),
)
OFFER_KEYS = ("tool", "table", "when", "inputs", "roles")
VALUE_KEYS = (*WAYS, "label", "group", "unit", "rolls", "when", "hidden")
EXAMPLE_KEYS = ("name", "page", "inputs", "dice", "seed", "expect", "text", "sheets")
_FUNCTIONS = (*BUILT_IN, *CHANCE_FUNCTIONS, "lookup", "entry", "numbers", "value_of")
_WITHOUT_CHANCE = (*BUILT_IN, "lookup", "entry", "numbers", "value_of")
_INPUT_FUNCTIONS = (*_WITHOUT_CHANCE, "tool")
_NAMES_A = {"lookup": TABLES, "draw": TABLES, "tool": TOOLS, "numbers": TOOLS, "value_of": TOOLS}


class ToolReader:
    def __init__(self, values: ValueReader, declarations: Declarations, tool_id: str, name: str):
        self._values = values
        self._reader = values.reader
        self._declarations = declarations
        self._id = tool_id
        self._name = name
        self._known: list[str] | None = []  # None once Python may have added names

    def read(self, keys: dict[str, Node], place: Node) -> Tool:
        reader = self._reader
        inputs = self._declarations.fields(keys.get("inputs"), RESERVED_NAMES, INPUT_KEYS)
        numbers = {
            field_name(key.text): self._number(key, node)
            for key, node in reader.pairs(keys.get("numbers"), "each number's name and value")
        }
        procedure = reader.text(keys.get("procedure"))
        if procedure and not re.fullmatch(r"\w+(\.\w+)+", procedure):
            reader.error(keys["procedure"], "Name a procedure as module.function.")
        if not procedure and "values" not in keys:
            reader.error(place, 'A tool needs "values" or a "procedure".')
        self._known = [*numbers, *(field.name for field in inputs)]
        roles = read_roles(reader, self._declarations, keys.get("roles"), self._known)
        self._check_input_formulas(keys.get("inputs"), roles)
        self._known = None if procedure else self._known
        values = tuple(
            self._value(key, node)
            for key, node in reader.pairs(keys.get("values"), "each value's name and formula")
        )
        uses = (
            self._values.prose.ref(n, reader.text(n).strip("[]"))
            for n in reader.items(keys.get("uses"))
        )
        chosen = reader.choice(keys.get("type"), TOOL_TYPES)
        offers = (
            self._offer(label, node)
            for label, node in reader.pairs(keys.get("next"), "each button's words and its tool")
        )
        makes = read_makes(reader, self._declarations, keys.get("makes"), self._without_chance)
        changes = read_changes(
            reader, keys.get("changes"), roles, lambda node: self._without_chance(node, roles)
        )
        return Tool(
            next((sort for sort in TOOL_TYPES if sort == chosen), "check"),
            inputs,
            numbers,
            values,
            procedure,
            self._template(keys.get("say")),
            tuple(filter(None, uses)),
            tuple(filter(None, offers)),
            roles,
            changes,
            makes,
        )

    def _offer(self, label: Scalar, node: Node) -> Offer | None:
        reader = self._reader
        keys = reader.keys(node, OFFER_KEYS, "what comes next")
        if ("tool" in keys) == ("table" in keys):
            reader.error(label, 'What comes next takes either a "tool" or a "table".')
            return None
        kind, key = (TOOLS, "tool") if "tool" in keys else (TABLES, "table")
        runs = self._declarations.entry_id(kind, keys[key])
        when = self._formula(keys["when"], _WITHOUT_CHANCE) if "when" in keys else ""
        inputs = {
            field_name(name.text): self._formula(formula, _WITHOUT_CHANCE)
            for name, formula in reader.pairs(keys.get("inputs"), "each input and its formula")
        }
        roles = {
            field_name(role.text): field_name(reader.text(source))
            for role, source in reader.pairs(keys.get("roles"), "each role and who takes it")
        }
        return Offer(reader.words(label), f"{kind}/{runs}", when, inputs, roles) if runs else None

    def _without_chance(self, node: Node, more: Iterable[str] | None = ()) -> str:
        """A formula that may also read `more` names, or any with None."""
        known = self._known
        self._known = None if known is None or more is None else [*known, *more]
        source = self._formula(node, _WITHOUT_CHANCE)
        self._known = known
        return source

    def _check_input_formulas(self, inputs: Node | None, roles: Iterable[str]) -> None:
        known = self._known or []
        reads: dict[str, set[str]] = {}
        for key, declaration in inputs if isinstance(inputs, Pairs) else ():
            name = field_name(key.text)
            for word, node in declaration if isinstance(declaration, Pairs) else ():
                if field_name(word.text) not in ("follows", "set_by", "when", "from"):
                    continue
                self._known = [*known, *roles] if field_name(word.text) == "from" else known
                try:
                    formula = parse_formula(self._reader.text(node))
                    self._check(node, [formula], _INPUT_FUNCTIONS)
                except RulesError as error:
                    self._reader.rules_error(node, error)
                    continue
                reads.setdefault(name, set()).update(formula.names)
                if leads_back(name, reads):
                    message = f'"{key.text}" would be worked out from itself. Break the circle.'
                    self._reader.error(node, message)
        self._known = known

    def _number(self, key: Scalar, node: Node) -> Value:
        is_number = isinstance(node, Scalar) and parse_number(node.text) is not None
        field = Field(field_name(key.text), label_of(key.text), "number" if is_number else "dice")
        path = f"{TOOLS}/{self._id}/{field.name}"
        return self._values.read(node, field, path, f"{self._name}: {field.label}")

    def _value(self, key: Scalar, node: Node) -> ToolValue:
        reader = self._reader
        keys = reader.keys(node, VALUE_KEYS, "a value") if isinstance(node, Pairs) else {}
        keys = keys if isinstance(node, Pairs) else {"formula": node}
        ways = [way for way in WAYS if way in keys]
        if len(ways) != 1:
            reader.error(key, f"A value takes exactly one of: {', '.join(WAYS)}.")
        value = ToolValue(
            field_name(key.text),
            reader.words(keys.get("label")) or label_of(key.text),
            ways[0] if ways else "say",
            group=reader.words(keys.get("group")),
            unit=reader.text(keys.get("unit")),
            rolls=self._declarations.entry_id(TOOLS, keys.get("rolls")),
            when=self._formula(keys["when"]) if "when" in keys else "",
            hidden=reader.flag(keys.get("hidden")),
        )
        if value.name in RESERVED_NAMES:
            reader.error(key, f'The name "{key.text}" is taken. Choose another.')
        value = self._way(value, keys[value.how]) if ways else value
        if self._known is not None:
            self._known.append(value.name)
        return value

    def _way(self, value: ToolValue, node: Node) -> ToolValue:
        match value.how:
            case "formula":
                return value._replace(source=self._formula(node))
            case "cases":
                cases = tuple(
                    (Choice(label.text), "" if _is_otherwise(test) else self._formula(test))
                    for label, test in self._reader.pairs(node, "each case and its condition")
                )
                return value._replace(cases=cases)
            case "table":
                return value._replace(source=self._declarations.entry_id(TABLES, node))
            case "pick" if isinstance(node, Items):
                return value._replace(
                    words=tuple(Choice(self._values.prose(n)) for n in node.items)
                )
            case "pick":
                return value._replace(source=self._declarations.kind_id(node))
            case "say":
                return value._replace(source=self._template(node))
            case _:
                assert_never(value.how)

    def _formula(self, node: Node, functions: tuple[str, ...] = _FUNCTIONS) -> str:
        source = self._reader.text(node)
        try:
            self._check(node, [parse_formula(source)], functions)
        except RulesError as error:
            self._reader.rules_error(node, error)
        return source

    def _template(self, node: Node | None) -> str:
        if node is None:
            return ""
        text = self._values.prose(node)
        try:
            self._check(node, [p for p in template_parts(text) if isinstance(p, Formula)])
        except RulesError as error:
            self._reader.rules_error(node, error)
        return text

    def _check(
        self, node: Node, formulas: Iterable[Formula], functions: tuple[str, ...] = _FUNCTIONS
    ) -> None:
        for formula in formulas:
            unknown = [(formula.calls, functions, "function that can be used here")]
            if self._known is not None:
                unknown.append(
                    (formula.names, tuple(self._known), "input, number or earlier value")
                )
            for used, known, what in unknown:
                for name in used.keys() - set(known):
                    self._reader.problems.error(
                        node.find(formula.source, used[name]),
                        f'"{name}" is no {what}.{suggestion(name, known)}',
                    )
            for function, name in formula.texts:
                if function in _NAMES_A:
                    self._declarations.entry_id(_NAMES_A[function], node.beside(name))


def leads_back(name: str, reads: dict[str, set[str]]) -> bool:
    reached = set(reads[name])
    while further := {other for one in reached for other in reads.get(one, ())} - reached:
        reached |= further
    return name in reached


def _is_otherwise(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text.lower() == "otherwise"


def read_examples(values: ValueReader, node: Node | None) -> tuple[Example, ...]:
    reader = values.reader
    examples = []
    for number, item in enumerate(reader.items(node), 1):
        keys = reader.keys(item, EXAMPLE_KEYS, "an example")
        inputs, expect = (
            {key.text: typed_text(reader, v) for key, v in reader.pairs(keys.get(name), name)}
            for name in ("inputs", "expect")
        )
        if not expect:
            reader.error(item, 'An example needs "expect": the values that it should give.')
        try:
            dice = parse_faces(typed_text(reader, keys["dice"])) if "dice" in keys else None
        except RulesError as error:
            reader.rules_error(keys["dice"], error)
            continue
        examples.append(
            Example(
                reader.words(keys.get("name")) or f"Example {number}",
                inputs,
                dice,
                reader.text(keys.get("seed")) or None,
                expect,
                reader.text(keys.get("page")),
                values.prose(keys.get("text")),
                item.at,
                sheets=read_example_sheets(reader, keys.get("sheets")),
            )
        )
    return tuple(examples)
