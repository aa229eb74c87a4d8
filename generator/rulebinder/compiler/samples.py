"""Samples of all that a part of a formula could come to, found by trying the real operators."""

from __future__ import annotations

import ast
import inspect
import operator
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any, NamedTuple

from ..core.base.errors import FormulaError, GapError, RulesError, ToolError
from ..core.base.names import field_name, suggestion
from ..core.base.numerals import parse_number
from ..core.base.values import Number
from ..core.data.items import Items
from ..core.formulas import Formula, template_parts
from ..core.formulas.functions import holds, member
from ..core.formulas.operands import bounded, number, words

_MOST_TRIES = 2_000


class Samples(NamedTuple):
    """With no `values`, nothing is known, and anything may be done with it."""

    values: tuple[Any, ...] = ()
    invented: bool = False  # they stand for whatever the dice or the player decide
    fixed: Number | None = None  # what arithmetic on numbers that never vary came to


UNKNOWN = Samples()
NUMBERS = Samples((2, 100), invented=True)
FLAGS = Samples((True, False), invented=True)


def samples_of(values: Iterable[Any], *, invented: bool = False) -> Samples:
    distinct = {
        (type(value), value) if isinstance(value, str | int | Fraction) else id(value): value
        for value in values
        if value is not None
    }
    return Samples(tuple(distinct.values()), invented)


def either(parts: list[Samples]) -> Samples:
    if not all(part.values for part in parts):
        return UNKNOWN
    values = (value for part in parts for value in part.values)
    return samples_of(values, invented=any(part.invented for part in parts))


def tried(use: Callable[..., Any], *operands: Samples) -> Samples:
    """What `use` gives. Raises its error if it fails on every sample."""
    if prod(len(operand.values) for operand in operands) > _MOST_TRIES:
        return UNKNOWN
    errors, results = _outcomes(use, product(*(operand.values for operand in operands)))
    if errors and not results:
        raise errors[0]
    return samples_of(results, invented=any(operand.invented for operand in operands))


def _outcomes(
    use: Callable[..., Any], cases: Iterable[Iterable[Any]]
) -> tuple[list[RulesError], list[Any]]:
    errors, results = [], list[Any]()
    for case in cases:
        try:
            results.append(bounded(use(*case)))
        except GapError:
            results.append(None)
        except RulesError as error:
            errors.append(error)
    return errors, results


def worked_out(use: Callable[..., Any], *operands: Samples) -> Samples:
    """Some numbers, with the one that `use` gives if no operand varies."""
    values = [_fixed(operand) for operand in operands]
    return NUMBERS if None in values else NUMBERS._replace(fixed=use(*values))


def _fixed(samples: Samples) -> Number | None:
    is_one = len(samples.values) == 1 and not samples.invented and _all_are(samples, int, Fraction)
    return samples.values[0] if is_one else samples.fixed


class Sampler:
    """Walks every branch of one formula. `functions` take samples, and give them.

    `always_runs` says that no condition stands around the formula.
    """

    def __init__(
        self,
        formula: Formula,
        known: Mapping[str, Samples],
        functions: Mapping[str, Callable[..., Samples]],
        *,
        always_runs: bool = False,
    ) -> None:
        self._always_runs = always_runs and not any(
            isinstance(node, ast.IfExp | ast.BoolOp) for node in ast.walk(formula.tree)
        )
        self._formula = formula
        self._known = known
        self._functions = functions

    def whole(self) -> Samples:
        return self._of(self._formula.tree)

    def _of(self, node: ast.expr) -> Samples:
        try:
            return self._sampled(node)
        except FormulaError:
            raise
        except RulesError as error:
            raise FormulaError(str(error), self._formula.source, node.col_offset - 1) from None

    def _sampled(self, node: ast.expr) -> Samples:
        of = self._of
        match node:
            case ast.Constant():
                return self._text(self._formula.token(node)[0][1:-1])
            case ast.Name():
                token = self._formula.token(node)
                if token.lastgroup == "number":
                    return samples_of([parse_number(token[0])])
                is_name = token.lastgroup == "name"
                return self._known.get(field_name(token[0]), UNKNOWN) if is_name else NUMBERS
            case ast.BinOp(left, _, right):
                return self._arithmetic(node, of(left), of(right))
            case ast.UnaryOp(op, operand):
                if isinstance(op, ast.Not):
                    of(operand)
                    return FLAGS
                _numeric(signed := of(operand))
                return worked_out(
                    operator.neg if isinstance(op, ast.USub) else operator.pos, signed
                )
            case ast.BoolOp(_, parts):
                return either([of(part) for part in parts])
            case ast.Compare(left, signs, others):
                sides = [of(side) for side in (left, *others)]
                for sign, one, other in zip(signs, sides, sides[1:], strict=False):
                    if isinstance(sign, ast.In | ast.NotIn):
                        tried(holds, NUMBERS, other)
                    elif not isinstance(sign, ast.Eq | ast.NotEq):
                        _numeric(one, other)
                return FLAGS
            case ast.IfExp(test, body, orelse):
                of(test)
                return either([of(body), of(orelse)])
            case ast.List(elements):
                return listed(either([of(element) for element in elements]))
            case ast.Attribute(owner):
                return _attribute(of(owner), self._formula.field_of(node))
            case ast.Subscript(owner, key):
                return _member(of(owner), of(key))
        assert isinstance(node, ast.Call)
        name = field_name(self._formula.token(node.func)[0])
        given = [of(argument) for argument in node.args]
        named = {field_name(self._formula.token(k)[0]): of(k.value) for k in node.keywords}
        if name not in self._functions:
            return UNKNOWN
        check_arguments(name, self._functions[name], given, named)
        return self._functions[name](*given, **named)

    def _arithmetic(self, node: ast.BinOp, left: Samples, right: Samples) -> Samples:
        calculate = self._formula.operator_of(node)
        if not isinstance(node.op, ast.Add):
            _numeric(left, right)
        elif not _all_are(sums := tried(calculate, left, right), int, Fraction):
            return sums
        try:
            worked_out(calculate, Samples((1,)), right)  # nothing can be divided by zero
            return worked_out(calculate, left, right)
        except RulesError:
            # A condition can keep a named number that is zero from dividing, but not a written one.
            if self._always_runs or self._is_written(node.right if _fixed(right) == 0 else node):
                raise
            return NUMBERS

    def _is_written(self, node: ast.expr) -> bool:
        leaves = (one for one in ast.walk(node) if isinstance(one, ast.Name))
        return all(self._formula.token(leaf).lastgroup == "number" for leaf in leaves)

    def _text(self, text: str) -> Samples:
        parts = [
            Samples((part,))
            if isinstance(part, str)
            else Sampler(part, self._known, self._functions).whole()
            for part in template_parts(text)
        ]
        return tried(lambda *pieces: "".join(map(words, pieces)), *parts)


def check_arguments(
    name: str, function: Callable[..., Any], given: Iterable[Any], named: Mapping[str, Any]
) -> None:
    try:
        inspect.signature(function).bind(*given, **named)
    except TypeError:
        raise ToolError(f"{name}() doesn't take these arguments.") from None


def listed(items: Samples) -> Samples:
    return Samples(tuple([item] for item in items.values), items.invented)


def _all_are(samples: Samples, *types: type) -> bool:
    return bool(samples.values) and all(isinstance(value, types) for value in samples.values)


def _numeric(*operands: Samples) -> Samples:
    for operand in operands:
        tried(number, operand)
    return NUMBERS


def _attribute(owner: Samples, name: str) -> Samples:
    """After a dot, a name that no item of a sheet's list has is a slip, and not an item's."""
    if _all_are(owner, Items) and not any(items.has_field(name) for items in owner.values):
        hint = suggestion(name, owner.values[0].fields)
        raise ToolError(f'These items have no field "{name}".{hint}')
    return _member(owner, Samples((name,)))


def _member(owner: Samples, key: Samples) -> Samples:
    if _all_are(owner, list) and _all_are(key, int):
        return samples_of((item for items in owner.values for item in items), invented=True)
    if key.invented:
        return UNKNOWN
    return tried(member, owner, key)
