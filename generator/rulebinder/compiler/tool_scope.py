"""The names that a tool's formulas may read at each point, and the check of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ..core.base.errors import RulesError
from ..core.base.model import TABLES, TOOLS
from ..core.base.names import suggestion
from ..core.data.text import INLINE
from ..core.formulas import BUILT_IN, Formula, parse_formula, template_parts
from ..core.tools.value_rules import CHANCE_FUNCTIONS
from .declarations import Declarations
from .nodes import Node
from .values import ValueReader

WITHOUT_CHANCE = (*BUILT_IN, "lookup", "entry", "entries", "rows", "numbers", "value_of")
_FUNCTIONS = (*WITHOUT_CHANCE, *CHANCE_FUNCTIONS)
_NAMES_A = dict.fromkeys(("lookup", "draw", "rows"), TABLES)
_NAMES_A |= dict.fromkeys(("tool", "numbers", "value_of"), TOOLS)


class Scope:
    def __init__(self, values: ValueReader, declarations: Declarations) -> None:
        self._values = values
        self._reader = values.reader
        self._declarations = declarations
        self.known: list[str] | None = []  # None once Python may have added names

    @contextmanager
    def reading(self, more: Iterable[str] | None) -> Iterator[None]:
        """For a while, formulas may also read `more` names, or any with None."""
        known = self.known
        self.known = None if known is None or more is None else [*known, *more]
        yield
        self.known = known

    def formula(self, node: Node | None, functions: tuple[str, ...] = _FUNCTIONS) -> str:
        if node is None:
            return ""
        source = self._reader.text(node)
        try:
            self.check(node, [parse_formula(source)], functions)
        except RulesError as error:
            self._reader.rules_error(node, error)
        return source

    def without_chance(self, node: Node | None, more: Iterable[str] | None = ()) -> str:
        with self.reading(more):
            return self.formula(node, WITHOUT_CHANCE)

    def template(self, node: Node | None) -> str:
        if node is None:
            return ""
        with self._values.prose.rolled():
            text = self._values.prose(node)
        if any("{" in inside for inside in INLINE.findall(text)):
            self._reader.error(node, "Braces can't stand inside ![[...]]. Write modifier=level.")
            return ""
        try:
            self.check(node, [part for part in template_parts(text) if isinstance(part, Formula)])
        except RulesError as error:
            self._reader.rules_error(node, error)
        return text

    def check(
        self, node: Node, formulas: Iterable[Formula], functions: tuple[str, ...] = _FUNCTIONS
    ) -> None:
        for formula in formulas:
            unknown = [(formula.calls, functions, "function that can be used here")]
            if self.known is not None:
                unknown.append((formula.names, tuple(self.known), "input, number or earlier value"))
            for used, known, what in unknown:
                for name in used.keys() - set(known):
                    message = f'"{name}" is no {what}.{suggestion(name, known)}'
                    if used is formula.calls and name in CHANCE_FUNCTIONS:
                        message = "Nothing can be rolled here. Roll it in a value, and name that."
                    self._reader.problems.error(node.find(formula.source, used[name]), message)
            for function, name in formula.texts:
                if function in _NAMES_A:
                    self._declarations.entry_id(_NAMES_A[function], node.beside(name))
