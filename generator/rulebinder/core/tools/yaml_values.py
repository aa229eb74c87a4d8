"""Working out the `values` and the `say` of a tool written in YAML."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import assert_never

from ..base.model import Field, Offer, ToolValue
from ..base.numerals import parse_number
from ..data.display import show
from ..data.records import Record
from ..formulas import BUILT_IN, Formula, parse_formula, template_parts
from ..formulas.operands import SKIPPED, bounded
from ..reading.scalars import read_choice, sum_of
from .fields import field_of
from .parts import FieldStyle
from .run import Run
from .table_rolls import read_text, roll_text
from .use import ToolUse

CHANCE_FUNCTIONS = ("roll", "dice", "draw", "tool")
_NAME = re.compile(r"""(?<![\w."'])([^\W0-9]\w*)(?:\.(\w+))?""")
_SPOKEN = {"**": "^", "*": "×", "==": "=", ">=": "≥", "<=": "≤", "!=": "≠"}
_CODE_SIGNS = re.compile(r"\*\*?|[=<>!]=|_|\.(?=[^\W0-9])")


def work_out(use: ToolUse, inputs: Mapping[str, object]) -> None:
    tool, fields = use.tool, use.fields.by_name
    if not (tool.values or tool.say or tool.next):
        return
    known = {
        **dict(use.roller.reader.numbers(use.entry.id).items()),
        **inputs,
        **use.fields.values(),
    }
    for declared in tool.values:
        if declared.when and not parse_formula(declared.when).evaluate(known, use.functions()):
            known[declared.name] = SKIPPED
            continue
        value = _field(use, declared, known, settable=tool.type == "generator")
        is_skipped = value is None and any(known.get(name) is SKIPPED for name in _names(declared))
        known[declared.name] = SKIPPED if is_skipped else value
        if declared.hidden:
            fields[declared.name] = fields[declared.name]._replace(hidden=True)
    if tool.say:
        use.say(_filled(use, tool.say, known))
    for offer in tool.next if use.is_read else ():
        _offer(use, offer, known)


def _offer(use: ToolUse, offer: Offer, known: Mapping[str, object]) -> None:
    def value(source: str) -> object:
        return parse_formula(source).evaluate(known, use.functions())

    if not offer.when or value(offer.when):
        inputs = {name: value(formula) for name, formula in offer.inputs.items()}
        Run(use).offer(offer.label, offer.runs, **inputs, **offer.roles)


def _field(
    use: ToolUse, declared: ToolValue, known: Mapping[str, object], *, settable: bool
) -> object:
    style = FieldStyle(
        label=declared.label, group=declared.group, unit=declared.unit, rolls=declared.rolls
    )
    style["rests_on"] = _names(declared)
    if settable and declared.how == "pick":
        return Run(use).pick(declared.name, _options(use, declared), **style)
    if not (settable and _takes_chance(declared)):
        return Run(use).show(declared.name, _evaluated(use, declared, known), **style)

    def accept(text: str) -> object:
        if declared.how == "cases":
            return read_choice([case for case, _ in declared.cases], text)
        if declared.how == "table":
            return read_text(use.roller, declared.source, text)
        number = None
        if declared.how == "formula":
            is_arithmetic = parse_formula(declared.source).calls.keys() <= {"roll", *BUILT_IN}
            number = sum_of(text) if is_arithmetic else parse_number(text)
        return text if number is None else number

    field = field_of(declared.name, style, "text")
    value = use.fields.decide(field, lambda: _evaluated(use, declared, known), style, accept)
    if not isinstance(value, int | Fraction | str) or isinstance(value, bool):
        # Typed text can't stand for a row or a list, so such a value is rerolled but never set.
        fixed = Field(declared.name, declared.label, "record")
        use.fields.by_name[declared.name] = use.fields.by_name[declared.name]._replace(
            settable=fixed
        )
    return value


def _evaluated(use: ToolUse, declared: ToolValue, known: Mapping[str, object]) -> object:
    match declared.how:
        case "formula":
            return _by_formula(use, declared, known)
        case "cases":
            return _by_cases(use, declared, known)
        case "table":
            return roll_text(use.roller, declared.source)
        case "pick":
            return use.roller.choose(_options(use, declared))
        case "say":
            return _filled(use, declared.source, known)
        case _:
            assert_never(declared.how)


def _by_cases(use: ToolUse, declared: ToolValue, known: Mapping[str, object]) -> object:
    functions = use.functions(declared.label)
    for case, condition in declared.cases:
        if not condition or parse_formula(condition).evaluate(known, functions):
            if use.roller.explains:
                use.roller.explain(
                    f"{declared.label}: **{case.label}**{_because(condition, known)}"
                )
            return case
    return None


def _by_formula(use: ToolUse, declared: ToolValue, known: Mapping[str, object]) -> object:
    formula = parse_formula(declared.source)
    value = formula.evaluate(known, use.functions(declared.label))
    if use.roller.explains and formula.names and not declared.hidden:
        use.roller.explain(
            f"{declared.label}: **{show(value, declared.unit)}**{_because(declared.source, known)}"
        )
    return value


def _because(source: str, known: Mapping[str, object]) -> str:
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


def _options(use: ToolUse, declared: ToolValue) -> Sequence[object]:
    return declared.words or use.roller.reader.entries(declared.source)


def formulas_of(declared: ToolValue) -> list[Formula]:
    match declared.how:
        case "formula":
            return [parse_formula(declared.source)]
        case "cases":
            return [parse_formula(condition) for _, condition in declared.cases if condition]
        case "say":
            return [part for part in template_parts(declared.source) if not isinstance(part, str)]
        case "table" | "pick":
            return []
        case _:
            assert_never(declared.how)


def _names(declared: ToolValue) -> list[str]:
    return [name for formula in formulas_of(declared) for name in formula.names]


def takes_dice(declared: ToolValue) -> bool:
    """Whether it does so itself. A tool that it calls may too."""
    calls = {name for formula in formulas_of(declared) for name in formula.calls}
    return declared.how in ("table", "pick") or not calls.isdisjoint({*CHANCE_FUNCTIONS} - {"tool"})


def _takes_chance(declared: ToolValue) -> bool:
    calls = {name for formula in formulas_of(declared) for name in formula.calls}
    return declared.how == "table" or not calls.isdisjoint(CHANCE_FUNCTIONS)


def _filled(use: ToolUse, text: str, known: Mapping[str, object]) -> str:
    return filled(text, lambda formula: formula.evaluate(known, use.functions()))


def filled(text: str, evaluate: Callable[[Formula], object]) -> str:
    """A value that is none is left out, with the space that parted it from its neighbour."""
    line, left_out = "", False
    for part in template_parts(text):
        value = part if isinstance(part, str) else evaluate(part)
        if value is None:
            left_out = True
        elif words := show(value):
            if left_out and (words[0] in " ,.;:!?)" or not line):
                line, words = line.rstrip(" "), words if line else words.lstrip(" ,")
            line, left_out = bounded(line + words), False
    return line.rstrip(" ,") if left_out else line
