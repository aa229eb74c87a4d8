"""A formula, compiled from a whitelist of Python's expression grammar. Nothing is `eval`ed."""

from __future__ import annotations

import ast
import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, partial
from typing import TypeAlias

from ..base import limits
from ..base.errors import DiceError, FormulaError, GapError, InputError, LimitError, ToolError
from ..base.model import Dialect
from ..base.names import field_name, suggestion
from ..base.values import simplest
from ..dice import parse
from ..dice.dialect import LETTERS, PAIRS, cached_by_dialect, current
from ..dice.finding import MODIFIER, POOL
from .functions import (
    BUILT_IN,
    TAKE_NONE,
    Functions,
    add,
    calculate,
    holds,
    join,
    member,
    order,
    power,
    same,
)
from .operands import SKIPPED, bounded, settled, words

_Code: TypeAlias = Callable[[Mapping[str, object], Functions], object]
# In `min(cost, 1,000)` the comma would part two numbers.
_THOUSANDS = re.compile(r"(?<=[0-9]),0[0-9]{2}(?![0-9])")
_KEYWORDS = ("and", "or", "not", "if", "else", "in")
_CONSTANTS = {"yes": True, "true": True, "no": False, "false": False, "none": None}
_SIGNS = {"−": "-", "–": "-", "×": "*", "÷": "/"}
_OPERATORS: dict[type, Callable[[object, object], object]] = {
    ast.Add: add,
    ast.Sub: partial(calculate, operator.sub),
    ast.Mult: partial(calculate, operator.mul),
    ast.Div: partial(calculate, Fraction),
    ast.FloorDiv: partial(calculate, operator.floordiv),
    ast.Mod: partial(calculate, operator.mod),
    ast.Pow: partial(calculate, power),
}
_COMPARISONS: dict[type, Callable[[object, object], bool]] = {
    ast.Eq: same,
    ast.NotEq: lambda a, b: not same(a, b),
    ast.Lt: partial(order, operator.lt),
    ast.LtE: partial(order, operator.le),
    ast.Gt: partial(order, operator.gt),
    ast.GtE: partial(order, operator.ge),
    ast.In: holds,
    ast.NotIn: lambda a, b: not holds(a, b),
}
_MOST_SIGNS = 300
_SLIPS = (
    (r"!\[\[", ' Text with ![[...]] in it is written as {say: "..."}.'),
    (r"(?i)d[0-9]+,? +(?:and +)?(?:drop|keep)\b", " In a formula, write 4d6dl1 or 4d6kh3."),
)


@cache
def _token_pattern(dialect: Dialect | None) -> re.Pattern[str]:
    """Unless the game declares its letter, other dice need a count: `w6` may be a name."""
    own = dialect.letter if dialect else ""
    others = f"[0-9]+[k{LETTERS}][0-9]+|[0-9]+d" + (
        f"|[0-9]*{own}[0-9]+|[0-9]+{own}" if own else ""
    )
    dice = f"{POOL}|(?i:{others})(?:{MODIFIER})*"
    dice = f"{PAIRS}|{dice}" if dialect and dialect.pairs else dice
    return re.compile(
        rf"""(?P<dice>(?<![\w.])(?:{dice})(?:!(?!=))?(?!\w))|(?P<number>[0-9]*\.?[0-9]+(?!\w))"""
        r"""|(?P<name>[^\W0-9]\w*)|(?P<text>"[^"]*"|'[^']*')|(?P<other>\S)"""
    )


class Formula:
    """`names` and `calls` give positions. `texts` pairs a call with its literal first argument."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.names: dict[str, int] = {}
        self.calls: dict[str, int] = {}
        self.texts: list[tuple[str, str]] = []
        self._tokens: dict[int, re.Match[str]] = {}
        self._ends: dict[int, re.Match[str]] = {}
        masked = self._masked()
        try:
            tree = ast.parse(f"({masked}\n)", mode="eval")
        except SyntaxError as error:
            position = (error.offset or 2) - 2 if error.lineno == 1 else len(source)
            hint = " To compare, write ==." if re.search(r"(?<![<>=!])=(?!=)", masked) else ""
            hint = next((words for slip, words in _SLIPS if re.search(slip, source)), hint)
            raise self._error(f"This formula can't be read here.{hint}", position) from None
        self.tree = tree.body
        self._code = self._compile(self.tree, 0)

    def evaluate(self, values: Mapping[str, object], functions: Functions = BUILT_IN) -> object:
        """Names in `values` are as `field_name` gives them."""
        return settled(self._code(values, functions))

    def token(self, node: ast.expr | ast.keyword) -> re.Match[str]:
        """The word or literal that a node of `tree` starts with. Its `lastgroup` says which."""
        token = self._tokens.get(node.col_offset - 1)
        is_atom = isinstance(node, (ast.Name, ast.Constant))
        if token is None or (is_atom and token.end() + 1 != node.end_col_offset):
            raise self._error("This formula can't be read here.", node.col_offset - 1)
        return token

    def field_of(self, node: ast.Attribute) -> str:
        return self._word(self._ends.get((node.end_col_offset or 0) - 1), node.col_offset - 1)

    def operator_of(self, node: ast.BinOp) -> Callable[[object, object], object]:
        """Beside text in quotes, + joins whatever is on its other side."""
        return join if _has_quotes(node) else _OPERATORS[type(node.op)]

    def _error(self, message: str, position: int) -> FormulaError:
        return FormulaError(message, self.source, max(0, min(position, len(self.source))))

    def _masked(self) -> str:
        """Every word and literal as underscores, so that Python reads only the structure."""
        masked = [" "] * len(self.source)
        depth = signs = 0
        for token in _token_pattern(current()).finditer(self.source):
            word = token[0]
            if word == "," and _THOUSANDS.match(self.source, token.start()):
                raise self._error("Write thousands with no comma, as in 1000.", token.start())
            if token.lastgroup == "other":
                word = _SIGNS.get(word, word)
                if word not in "+-*/%<>=!()[],.":
                    hint = " Keep a map in a field or a table." if word == "{" else ""
                    raise self._error(f'A formula can\'t hold "{word}".{hint}', token.start())
                depth += (word in "([") - (word in ")]")
                if depth < 0:
                    raise self._error("This bracket closes nothing.", token.start())
            elif word.lower() in _KEYWORDS and word.isascii():
                word = word.lower()
            else:
                is_text = token.lastgroup == "text"
                word = f'"{"_" * (len(word) - 2)}"' if is_text else "_" * len(word)
                self._tokens[token.start()] = self._ends[token.end()] = token
            signs += word[0] not in '_"'
            if depth > limits.NESTING or signs > _MOST_SIGNS:
                raise LimitError(
                    f"The limits for a formula are {limits.NESTING} brackets deep "
                    f"and {_MOST_SIGNS} signs."
                )
            masked[token.start() : token.end()] = word
        return "".join(masked)

    def _word(self, token: re.Match[str] | None, position: int) -> str:
        if token is None or token.lastgroup != "name":
            raise self._error("Expected a name here.", position)
        return field_name(token[0])

    def _compile(self, node: ast.expr, depth: int) -> _Code:
        if depth > 4 * limits.NESTING:
            raise LimitError(f"The limit for a formula is {4 * limits.NESTING} operations deep.")
        position = node.col_offset - 1
        code = self._translate(node, position, lambda inner: self._compile(inner, depth + 1))

        def located(values: Mapping[str, object], functions: Functions) -> object:
            try:
                return bounded(code(values, functions))
            except (GapError, InputError):
                raise
            except ToolError as error:
                raise self._error(str(error), position) from None

        return code if isinstance(node, ast.Name) else located

    def _translate(self, node: ast.expr, position: int, sub: Callable[[ast.expr], _Code]) -> _Code:
        match node:
            case ast.Name() | ast.Constant():
                return self._atom(self.token(node))
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                how, a, b = self.operator_of(node), sub(left), sub(right)
                return lambda v, f: how(a(v, f), b(v, f))
            case ast.UnaryOp(ast.Not(), operand):
                a = sub(operand)
                return lambda v, f: not a(v, f)
            case ast.UnaryOp(op, operand):
                a, sign = sub(operand), -1 if isinstance(op, ast.USub) else 1
                return lambda v, f: calculate(operator.mul, sign, a(v, f))
            case ast.BoolOp(op, operands):
                return _logic([sub(operand) for operand in operands], isinstance(op, ast.Or))
            case ast.Compare(left, ops, others):
                tests = [_COMPARISONS[type(op)] for op in ops]
                return _chain(sub(left), list(zip(tests, map(sub, others), strict=True)))
            case ast.IfExp(test, body, orelse):
                condition, a, b = sub(test), sub(body), sub(orelse)
                return lambda v, f: a(v, f) if condition(v, f) else b(v, f)
            case ast.List(elements):
                items = [sub(element) for element in elements]
                return lambda v, f: [settled(item(v, f)) for item in items]
            case ast.Attribute(owner):
                a, name = sub(owner), self.field_of(node)
                return lambda v, f: member(a(v, f), name)
            case ast.Subscript(owner, key):
                a, b = sub(owner), sub(key)
                return lambda v, f: member(a(v, f), b(v, f))
            case ast.Call(ast.Name()):
                return self._call(node, sub)
        raise self._error("A formula can't do this.", position)

    def _atom(self, token: re.Match[str]) -> _Code:
        word, position = token[0], token.start()
        if token.lastgroup == "dice":
            try:
                parse(word)
            except DiceError as error:
                raise self._error(str(error), position + error.position) from None
            self.calls.setdefault("roll", position)
            return lambda v, f: self._function(f, "roll", position)(word)
        if token.lastgroup == "text":
            return self._text(word[1:-1], position)
        name = field_name(word)
        if token.lastgroup == "number" or name in _CONSTANTS:
            if len(word) > limits.NUMBER_DIGITS:
                raise LimitError(limits.NUMBER_REFUSAL)
            constant = _CONSTANTS[name] if name in _CONSTANTS else simplest(Fraction(word))
            return lambda v, f: constant
        self.names.setdefault(name, position)

        def read(values: Mapping[str, object], _: Functions) -> object:
            if name not in values:
                raise self._error(f'"{word}" is unknown.{suggestion(word, values)}', position)
            return values[name]

        return read

    def _text(self, text: str, position: int) -> _Code:
        parts = template_parts(text)
        for part in parts:
            if isinstance(part, Formula):
                self.names |= {name: position for name in part.names if name not in self.names}
                self.calls |= {name: position for name in part.calls if name not in self.calls}
                self.texts += part.texts
        return lambda v, f: "".join(
            part if isinstance(part, str) else words(part.evaluate(v, f)) for part in parts
        )

    def _function(self, functions: Functions, name: str, position: int) -> Callable[..., object]:
        if name not in functions:
            message = f'There is no function "{name}" here.{suggestion(name, functions)}'
            raise self._error(message, position)
        return functions[name]

    def _call(self, node: ast.Call, sub: Callable[[ast.expr], _Code]) -> _Code:
        position = node.func.col_offset - 1
        name = self._word(self._tokens.get(position), position)
        self.calls.setdefault(name, position)
        arguments = [sub(argument) for argument in node.args]
        named = {
            self._word(self._tokens.get(keyword.col_offset - 1), position): sub(keyword.value)
            for keyword in node.keywords
        }
        if node.args and isinstance(node.args[0], ast.Constant):
            first = self.token(node.args[0])
            if "{" not in first[0]:
                self.texts.append((name, first[0][1:-1]))

        def call(values: Mapping[str, object], functions: Functions) -> object:
            function = self._function(functions, name, position)
            given = [argument(values, functions) for argument in arguments]
            given_by_name = {key: settled(value(values, functions)) for key, value in named.items()}
            if name not in TAKE_NONE and any(value is SKIPPED for value in given):
                return SKIPPED
            try:
                return function(*map(settled, given), **given_by_name)
            except TypeError as error:
                if error.__traceback__ and error.__traceback__.tb_next:
                    raise  # not the arguments' count, but a fault inside
                raise ToolError(f"{name}() doesn't take these arguments.") from None

        return call


def _has_quotes(node: ast.expr) -> bool:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return _has_quotes(node.left) or _has_quotes(node.right)
    return isinstance(node, ast.Constant)


def _logic(operands: list[_Code], stop_at: bool) -> _Code:
    def logic(values: Mapping[str, object], functions: Functions) -> object:
        for operand in operands:
            result = operand(values, functions)
            if bool(result) == stop_at:
                break
        return result

    return logic


def _chain(first: _Code, links: list[tuple[Callable[[object, object], bool], _Code]]) -> _Code:
    def chain(values: Mapping[str, object], functions: Functions) -> bool:
        left = first(values, functions)
        for test, operand in links:
            right = operand(values, functions)
            if not test(left, right):
                return False
            left = right
        return True

    return chain


@cached_by_dialect
def parse_formula(source: str) -> Formula:
    """Raises `FormulaError` at the character that is wrong, or `LimitError`."""
    if len(source) > limits.FORMULA_LENGTH:
        raise LimitError(f"The limit for a formula is {limits.FORMULA_LENGTH:,} characters.")
    if not source.strip():
        raise FormulaError("The formula is empty.", source)
    return Formula(source)


@cached_by_dialect
def template_parts(text: str) -> tuple[str | Formula, ...]:
    """`Hits for {2 * level}.` as its words and its formulas."""
    pieces = re.split(r"\{([^{}]+)\}", text)
    return tuple(parse_formula(piece) if n % 2 else piece for n, piece in enumerate(pieces))
