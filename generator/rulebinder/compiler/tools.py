"""A tool's declaration, and the worked examples of a tool or a table."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..core.base.errors import RulesError
from ..core.base.model import (
    TABLES,
    TOOL_TYPES,
    TOOLS,
    Example,
    Field,
    Offer,
    Tool,
    ToolType,
)
from ..core.base.names import field_name, label_of
from ..core.base.numerals import parse_number
from ..core.base.values import Value
from ..core.dice.sources import parse_faces
from ..core.formulas import parse_formula
from ..core.tools.request import RESERVED_NAMES
from .declarations import INPUT_KEYS, Declarations, typed_text
from .nodes import Node, Pairs, Scalar
from .remembering import written_out
from .tool_scope import WITHOUT_CHANCE, Scope
from .tool_sheets import read_changes, read_example_sheets, read_makes, read_roles
from .tool_values import ToolValueReader
from .values import ValueReader

TOOL_KEYS = (
    *("type", "inputs", "numbers", "values", "procedure"),
    *("say", "next", "uses", "examples", "roles", "changes", "makes", "remembers"),
)
OFFER_KEYS = ("tool", "table", "when", "inputs", "roles")
EXAMPLE_KEYS = ("name", "page", "inputs", "dice", "seed", "expect", "text", "sheets")
_INPUT_FUNCTIONS = (*WITHOUT_CHANCE, "tool")


class ToolReader:
    def __init__(self, values: ValueReader, declarations: Declarations, tool_id: str, name: str):
        self._values = values
        self._reader = values.reader
        self._declarations = declarations
        self._id = tool_id
        self._name = name
        self._scope = Scope(values, declarations)

    def read(self, keys: dict[str, Node], place: Node) -> Tool:
        reader = self._reader
        keys, remembers = written_out(reader, keys)
        inputs = self._declarations.fields(keys.get("inputs"), RESERVED_NAMES, INPUT_KEYS)
        numbers = {
            field_name(key.text): self._number(key, node)
            for key, node in reader.pairs(keys.get("numbers"), "each number's name and value")
        }
        procedure = reader.text(keys.get("procedure"))
        if procedure and not re.fullmatch(r"\w+(\.\w+)+", procedure):
            reader.error(keys["procedure"], "Name a procedure as module.function.")
        if not procedure and "values" not in keys and "changes" not in keys:
            reader.error(place, 'A tool needs "values", "changes" or a "procedure".')
        self._scope.known = [*numbers, *(field.name for field in inputs)]
        roles = read_roles(reader, self._declarations, keys.get("roles"), self._scope.known)
        self._check_input_formulas(keys.get("inputs"), roles)
        self._scope.known = None if procedure else self._scope.known
        chosen = reader.choice(keys.get("type"), TOOL_TYPES)
        values = ToolValueReader(self._values, self._declarations, self._scope).read(
            keys.get("values"), may_swap=chosen == "generator"
        )
        uses = (
            self._values.prose.ref(n, reader.text(n).strip("[]"))
            for n in reader.items(keys.get("uses"))
        )
        offers = (
            self._offer(label, node)
            for label, node in reader.pairs(keys.get("next"), "each button's words and its tool")
        )
        makes = read_makes(
            reader, self._declarations, keys.get("makes"), self._scope.without_chance
        )
        changes = read_changes(
            reader, keys.get("changes"), roles, lambda node: self._scope.without_chance(node, roles)
        )
        usual: ToolType = "check" if procedure or values else "calculator"
        return Tool(
            next((sort for sort in TOOL_TYPES if sort == chosen), usual),
            inputs,
            numbers,
            values,
            procedure,
            self._scope.template(keys.get("say")),
            tuple(filter(None, uses)),
            tuple(filter(None, offers)),
            roles,
            changes,
            makes,
            remembers=tuple(remembers),
        )

    def _offer(self, label: Scalar, node: Node) -> Offer | None:
        reader = self._reader
        keys = reader.keys(node, OFFER_KEYS, "what comes next")
        if ("tool" in keys) == ("table" in keys):
            reader.error(label, 'What comes next takes either a "tool" or a "table".')
            return None
        kind, key = (TOOLS, "tool") if "tool" in keys else (TABLES, "table")
        runs = self._declarations.entry_id(kind, keys[key])
        when = self._scope.without_chance(keys.get("when"))
        inputs = {
            field_name(name.text): self._scope.without_chance(formula)
            for name, formula in reader.pairs(keys.get("inputs"), "each input and its formula")
        }
        roles = {
            field_name(role.text): field_name(reader.text(source))
            for role, source in reader.pairs(keys.get("roles"), "each role and who takes it")
        }
        return Offer(reader.words(label), f"{kind}/{runs}", when, inputs, roles) if runs else None

    def _check_input_formulas(self, inputs: Node | None, roles: Iterable[str]) -> None:
        known = self._scope.known or []
        reads: dict[str, set[str]] = {}
        for key, declaration in inputs if isinstance(inputs, Pairs) else ():
            name = field_name(key.text)
            for word, node in declaration if isinstance(declaration, Pairs) else ():
                if field_name(word.text) not in ("follows", "set_by", "when", "from"):
                    continue
                self._scope.known = [*known, *roles] if field_name(word.text) == "from" else known
                try:
                    formula = parse_formula(self._reader.text(node))
                    self._scope.check(node, [formula], _INPUT_FUNCTIONS)
                except RulesError as error:
                    self._reader.rules_error(node, error)
                    continue
                reads.setdefault(name, set()).update(formula.names)
                if leads_back(name, reads):
                    message = f'"{key.text}" would be worked out from itself. Break the circle.'
                    self._reader.error(node, message)
        self._scope.known = known

    def _number(self, key: Scalar, node: Node) -> Value:
        is_number = isinstance(node, Scalar) and parse_number(node.text) is not None
        field = Field(field_name(key.text), label_of(key.text), "number" if is_number else "dice")
        path = f"{TOOLS}/{self._id}/{field.name}"
        return self._values.read(node, field, path, f"{self._name}: {field.label}")


def leads_back(name: str, reads: dict[str, set[str]]) -> bool:
    reached = set(reads[name])
    while further := {other for one in reached for other in reads.get(one, ())} - reached:
        reached |= further
    return name in reached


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
