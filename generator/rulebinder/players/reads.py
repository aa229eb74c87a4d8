"""The tables, tools and kinds that formulas and Python ask for by name, on any of their paths."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from ..core.base.model import TABLES, TOOLS
from .python_parts import GamePython, Part, procedure_part

_KIND = ""
# What the first argument names, in a formula's function or a method of `Run`.
_ASKS_FOR = {
    **dict.fromkeys(("lookup", "draw", "rows", "tell"), TABLES),
    **dict.fromkeys(("tool", "numbers", "numbers_of", "value_of"), TOOLS),
    **dict.fromkeys(("entry", "entries"), _KIND),
}
_SECOND_ASKS_FOR = {"row": TABLES, "check": TOOLS}
_TAKE_A_FIELD = ("get", "show", "pick", "picks", "number", "words", "wanted", "sheet", "row")
ANY = "*"  # in a name, the part that Python fills in
_QUOTED = r"""(?:"([^"]*)"|'([^']*)')"""
_CALL = re.compile(
    rf"\b({'|'.join(_ASKS_FOR)})\s*\(\s*(?:{_QUOTED}\s*(?:\)|,\s*(?:{_QUOTED}\s*\))?))?", re.I
)
_INLINE = re.compile(r"!\[\[([^\[\]|>]+)")


class Read(NamedTuple):
    """With no `name`, it is a whole kind that is read."""

    kind: str
    name: str = ""


def texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | Mapping):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from texts_in(part)


def quoted_in(formula: str) -> list[str]:
    return [double or single for double, single in re.findall(_QUOTED, formula)]


def formula_reads(text: str) -> Iterator[Read]:
    """Where a name is worked out, it may be any text of the formula."""
    for call in _CALL.finditer(text) if "(" in text else ():
        first, second = call[2] or call[3], call[4] or call[5]
        for name in [first] if first else quoted_in(text):
            sort = _ASKS_FOR[call[1].lower()]
            yield Read(sort, name) if sort else Read(name, second or "")
    for name in _INLINE.findall(text) if "![[" in text else ():
        yield Read(TABLES, name.rpartition("/")[2].strip())


class _Found(NamedTuple):
    reads: set[Read]
    handed_in: set[str]  # the sorts that it asks for by a name that it doesn't spell out
    texts: set[str]  # those that it may hand on


class PythonReads:
    def __init__(self, python: GamePython) -> None:
        self._python = python
        self.of = cache(self._of)
        self._known: dict[Part, _Found] = {}

    def _of(self, procedure: str) -> set[Read]:
        """Where a name is handed in, it may be any text that the procedure's code holds."""
        parts = [*map(self._part, self._python.reached_from([procedure_part(procedure)]))]
        texts = {text for part in parts for text in part.texts if ANY not in text}
        sorts = {sort for part in parts for sort in part.handed_in}
        return {_read(sort, text) for sort in sorts for text in texts}.union(
            *(part.reads for part in parts)
        )

    def _part(self, part: Part) -> _Found:
        if part not in self._known:
            reads, handed_in, texts = self._known[part] = _Found(set(), set(), set())
            for statement in self._python.statements(part):
                texts.update(_texts_handed_on(statement))
                for call in (one for one in ast.walk(statement) if isinstance(one, ast.Call)):
                    for sort, argument, second in _asked_by(call):
                        names = self._names(part.module, argument)
                        entry = getattr(second, "value", "") if not sort else ""
                        entry = entry if isinstance(entry, str) else ""
                        reads.update(_read(sort, name, entry) for name in names)
                        if not names:
                            handed_in.add(sort)
            reads.update(read for text in texts for read in formula_reads(text))
        return self._known[part]

    def _names(self, module: str, argument: ast.expr) -> list[str]:
        """The texts in an expression, and in the constants that it names."""
        constants = (
            statement
            for part in self._python.named_in(module, argument)
            for reached in self._python.reached_from([part])
            for statement in self._python.statements(reached)
            if isinstance(statement, ast.Assign | ast.AnnAssign)
        )
        return [text for node in (argument, *constants) for text in _texts_handed_on(node)]


@lru_cache(maxsize=16)
def reads_of(python: GamePython) -> PythonReads:
    return PythonReads(python)


def _read(sort: str, name: str, entry: str = "") -> Read:
    return Read(sort, name) if sort else Read(name, entry)


def _asked_by(call: ast.Call) -> Iterator[tuple[str, ast.expr, ast.expr | None]]:
    method = call.func.attr if isinstance(call.func, ast.Attribute) else ""
    named = [one.value for one in call.keywords if one.arg in ("kind", "table", "tool", "name")]
    arguments: list[ast.expr | None] = [*call.args, *named, None, None]
    if method in _ASKS_FOR and arguments[0]:
        yield _ASKS_FOR[method], arguments[0], arguments[1]
    elif method in _SECOND_ASKS_FOR and arguments[1]:
        yield _SECOND_ASKS_FOR[method], arguments[1], None


def _texts_handed_on(node: ast.AST) -> Iterator[str]:
    """Not a field's name, nor a text that is only compared."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.JoinedStr):
        pattern = "".join(
            str(getattr(one, "value", "")) if isinstance(one, ast.Constant) else ANY
            for one in node.values
        )
        yield from [pattern] if re.fullmatch(r"[\w*-]*[a-z]{2}[\w*-]*", pattern) else []
    elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") in _TAKE_A_FIELD:
        for child in (node.func, *node.args[1:], *node.keywords):
            yield from _texts_handed_on(child)
    elif isinstance(node, ast.Subscript):
        yield from _texts_handed_on(node.value)
    elif not isinstance(node, ast.Compare):
        for child in ast.iter_child_nodes(node):
            yield from _texts_handed_on(child)
