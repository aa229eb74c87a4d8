"""Samples of all that a part of a formula could come to, found by trying the real operators."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any, NamedTuple

from ..core.base.errors import FormulaError, GapError, RulesError, ToolError
from ..core.base.names import field_name, suggestion
from ..core.base.numerals import parse_number
from ..core.data.items import Items
from ..core.formulas import Formula, template_parts
from ..core.formulas.functions import holds, member
from ..core.formulas.operands import bounded, number, words

_MOST_TRIES = 2_000


class Samples(NamedTuple):
    """With no `values`, nothing is known, and anything may be done with it."""

    values: tuple[Any, ...] = ()
    invented: bool = False  # they stand for whatever the dice or the player decide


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


class Sampler:
    """Walks every branch of one formula. `functions` take samples, and give them."""

    def __init__(
        self,
        formula: Formula,
        known: Mapping[str, Samples],
        functions: Mapping[str, Callable[..., Samples]],
    ) -> None:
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
            case ast.BinOp(left, ast.Add(), right):
                sums = tried(self._formula.operator_of(node), of(left), of(right))
                return NUMBERS if _all_are(sums, int, Fraction) else sums
            case ast.BinOp(left, _, right):
                return _numeric(of(left), of(right))
            case ast.UnaryOp(op, operand):
                operand_samples = of(operand)
                return FLAGS if isinstance(op, ast.Not) else _numeric(operand_samples)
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
