"""Working out the `values` and the `say` of a tool written in YAML."""

from __future__ import annotations

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from ..base.model import Field, Offer, Tool, ToolValue
from ..base.numerals import parse_number
from ..data.display import show
from ..data.records import Record
from ..formulas import BUILT_IN, Formula, parse_formula, template_parts
from ..formulas.operands import SKIPPED, bounded
from ..reading.scalars import read_scalar, sum_of
from .parts import FieldStyle

if TYPE_CHECKING:
    from .run import Run

CHANCE_FUNCTIONS = ("roll", "dice", "draw", "tool")
_NAME = re.compile(r"""(?<![\w."'])([^\W0-9]\w*)(?:\.(\w+))?""")
_SPOKEN = {"**": "^", "*": "×", "==": "=", ">=": "≥", "<=": "≤", "!=": "≠"}
_CODE_SIGNS = re.compile(r"\*\*?|[=<>!]=|_|\.(?=[^\W0-9])")


def work_out(run: Run, tool: Tool, inputs: Mapping[str, Any]) -> None:
    if not (tool.values or tool.say or tool.next):
        return
    known = {**dict(run.numbers.items()), **inputs, **run.values}
    for step in tool.values:
        if step.when and not parse_formula(step.when).evaluate(known, run.functions()):
            known[step.name] = SKIPPED
            continue
        value = _value(run, step, known, settable=tool.type == "generator")
        is_skipped = value is None and any(known.get(name) is SKIPPED for name in _names(step))
        known[step.name] = SKIPPED if is_skipped else value
        if step.hidden:
            run.shown[step.name] = run.shown[step.name]._replace(hidden=True)
    if tool.say:
        run.say(_filled(run, tool.say, known))
    for offer in tool.next if run.is_read else ():
        _offer(run, offer, known)


def _offer(run: Run, offer: Offer, known: Mapping[str, Any]) -> None:
    def value(source: str) -> Any:
        return parse_formula(source).evaluate(known, run.functions())

    if not offer.when or value(offer.when):
        run.offer(offer.label, offer.runs, **{k: value(v) for k, v in offer.inputs.items()})


def _value(run: Run, step: ToolValue, known: Mapping[str, Any], *, settable: bool) -> Any:
    look = FieldStyle(label=step.label, group=step.group, unit=step.unit, rolls=step.rolls)
    look["rests_on"] = _names(step)
    if settable and step.how == "pick":
        return run.pick(step.name, _options(run, step), **look)
    if not (settable and _takes_chance(step)):
        return run.show(step.name, _worked(run, step, known), **look)

    def accept(text: str) -> Any:
        if step.how == "cases":
            options = tuple(case for case, _ in step.cases)
            return read_scalar(Field("", "", "choice", options=options), text)
        if step.how == "table":
            return run.retold(step.source, text)
        number = None
        if step.how == "formula":
            is_arithmetic = parse_formula(step.source).calls.keys() <= {"roll", *BUILT_IN}
            number = sum_of(text) if is_arithmetic else parse_number(text)
        return text if number is None else number

    value = run.field(step.name, Field("", ""), lambda: _worked(run, step, known), look, accept)
    if not isinstance(value, int | Fraction | str) or isinstance(value, bool):
        # Typed text can't stand for a row or a list, so such a value is rerolled but never set.
        fixed = Field(step.name, step.label, "record")
        run.shown[step.name] = run.shown[step.name]._replace(settable=fixed)
    return value


def _worked(run: Run, step: ToolValue, known: Mapping[str, Any]) -> Any:
    functions = run.functions(step.label)
    if step.how == "table":
        return run.tell(step.source)
    if step.how == "pick":
        return run.choose(_options(run, step))
    if step.how == "say":
        return _filled(run, step.source, known)
    if step.how == "cases":
        for case, condition in step.cases:
            if not condition or parse_formula(condition).evaluate(known, functions):
                if run.explains:
                    run.step(f"{step.label}: **{case.label}**{_because(condition, known)}")
                return case
        return None
    formula = parse_formula(step.source)
    value = formula.evaluate(known, functions)
    if run.explains and formula.names and not step.hidden:
        run.step(f"{step.label}: **{show(value, step.unit)}**{_because(step.source, known)}")
    return value


def _because(source: str, known: Mapping[str, Any]) -> str:
    """The numbers that went into a formula, and the formula too if a player could read it."""
    given = {}
    for name, field in _NAME.findall(source):
        value = known.get(name.lower())
        if field and isinstance(value, Record | dict):
            is_known = field in value and not (isinstance(value, Record) and value.is_gap(field))
            value = value[field] if is_known else None
        if isinstance(value, int | Fraction):
            given[f"{name} {field}".strip()] = show(value)
    is_readable = source and len(source) <= 70 and not re.search(r"""["'\[]|\bif\b""", source)
    words = f", from {source}" if is_readable else ""
    words += ", with " + ", ".join(f"{k} {v}" for k, v in given.items()) if given else ""
    return _CODE_SIGNS.sub(lambda sign: _SPOKEN.get(sign[0], " "), words)


def _options(run: Run, step: ToolValue) -> list[Any]:
    return list(step.words) if step.words else run.entries(step.source)


def _formulas(step: ToolValue) -> list[Formula]:
    if step.how == "say":
        return [part for part in template_parts(step.source) if not isinstance(part, str)]
    sources = [step.source] if step.how == "formula" else [source for _, source in step.cases]
    return [parse_formula(source) for source in sources if source]


def _names(step: ToolValue) -> list[str]:
    return [name for formula in _formulas(step) for name in formula.names]


def _takes_chance(step: ToolValue) -> bool:
    calls = {name for formula in _formulas(step) for name in formula.calls}
    return step.how == "table" or not calls.isdisjoint(CHANCE_FUNCTIONS)


def _filled(run: Run, text: str, known: Mapping[str, Any]) -> str:
    """A value that is none is left out, with the space that parted it from its neighbour."""
    filled, left_out = "", False
    for part in template_parts(text):
        value = part if isinstance(part, str) else part.evaluate(known, run.functions())
        if value is None:
            left_out = True
        elif words := show(value):
            if left_out and (words[0] in " ,.;:!?)" or not filled):
                filled, words = filled.rstrip(" "), words if filled else words.lstrip(" ,")
            filled, left_out = bounded(filled + words), False
    return filled.rstrip(" ,") if left_out else filled
