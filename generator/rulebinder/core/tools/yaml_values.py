"""Working out the `values` and the `say` of a tool written in YAML."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import assert_never

from ..base.errors import ToolError
from ..base.model import Offer, ToolValue
from ..base.numerals import parse_number
from ..data.display import show
from ..data.parted import Parted
from ..data.records import Record
from ..formulas import BUILT_IN, Formula, parse_formula, template_parts
from ..formulas.operands import SKIPPED, bounded, settled
from ..formulas.wording import WORDING
from ..reading.scalars import read_choice, sum_of
from .fields import field_of
from .parts import FieldStyle
from .picks import Picker
from .repeats import count_of, repeated, unlike
from .run import Run
from .swaps import swap
from .table_rolls import read_text, telling_of
from .use import ToolUse
from .value_rules import names_read, takes_chance

_NAME = re.compile(r"""(?<![\w."'])([^\W0-9]\w*)(?:\.(\w+))?""")
SPOKEN = {"**": "^", "*": "×", "==": "=", ">=": "≥", "<=": "≤", "!=": "≠"}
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
        _note(use, declared, known, partial(_shown, use, declared, known))
        if declared.hidden and declared.name in fields:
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


def _note(
    use: ToolUse, declared: ToolValue, known: dict[str, object], make: Callable[[], object]
) -> None:
    if declared.when and not parse_formula(declared.when).evaluate(known, use.functions()):
        known[declared.name] = SKIPPED
        return
    value = known[declared.name] = make()
    if value is None:
        rests_on_skipped = any(known.get(name) is SKIPPED for name in names_read(declared))
        if rests_on_skipped or declared.how in ("pick", "table", "row"):
            known[declared.name] = SKIPPED


def _shown(use: ToolUse, declared: ToolValue, known: dict[str, object]) -> object:
    """In a generator, a list's count and each of its items are fields of their own."""
    if declared.how == "swap":
        return swap(use, declared, known)
    rule, is_generator = declared.repeat, use.tool.type == "generator"
    is_listed = rule and rule.join is None and rule.summed is None and not declared.hidden
    if not (rule and is_generator and is_listed and takes_chance(declared._replace(repeat=None))):
        return _field(use, declared, known, ())

    def part(one: ToolValue, scope: Mapping[str, object], others: Sequence[object]) -> object:
        use.fields.part_of[one.name] = declared.name
        if (value := _field(use, one, scope, others)) is None:
            del use.fields.by_name[one.name]
        return value

    counted = count_of(declared, rule)
    is_rolled = takes_chance(counted)
    count = part(counted, known, ()) if is_rolled else _quietly(use, counted, known)
    items = repeated(use, declared, known, count, part)
    style = _style_of(declared) | FieldStyle(hidden=bool(items) or is_rolled)
    return Run(use).show(declared.name, items, **style)


def _style_of(declared: ToolValue) -> FieldStyle:
    return FieldStyle(
        label=declared.label,
        group=declared.group,
        unit=declared.unit,
        rolls=declared.rolls,
        rests_on=names_read(declared),
    )


def _field(
    use: ToolUse, declared: ToolValue, known: Mapping[str, object], others: Sequence[object]
) -> object:
    style = _style_of(declared)
    if not (use.tool.type == "generator" and takes_chance(declared)):
        return Run(use).show(declared.name, _evaluated(use, declared, known, others), **style)
    picker = Picker(use, declared, known, others)
    way = "say" if declared.repeat else declared.how
    if way == "pick":
        options, weights = picker.options()
        choose = partial(picker.chosen, options, weights)
        return Run(use).pick(declared.name, options, choose, **style)

    if way == "row" and (entry := picker.table()):
        asked = field_of(declared.name, style, "row")._replace(kinds=(entry.id,))
        rows = use.roller.reader.rows(entry.id) if use.roller.explains else []
        return use.fields.decide(asked, partial(picker.rolled_on, entry), style, options=rows)

    make = partial(_evaluated, use, declared, known, others)

    def accept(text: str) -> object:
        if remade := use.fields.remade(declared.name, make):
            return remade[0]
        if way == "values":
            raise ToolError("This has several parts, so it can be kept or rerolled, but not set.")
        if way == "cases":
            return read_choice([case for case, _ in declared.cases], text)
        if way == "table" and (table := picker.table()):
            return read_text(use.roller, table.id, text)
        number = None
        if way == "formula":
            is_arithmetic = parse_formula(declared.source).calls.keys() <= {"roll", *BUILT_IN}
            number = sum_of(text) if is_arithmetic else parse_number(text)
        return text if number is None else number

    field = field_of(declared.name, style, "text")
    value = use.fields.decide(field, make, style, accept)
    if not isinstance(value, (int, Fraction, str)) or isinstance(value, bool):
        use.fields.forbid_typing(declared.name)
    return value


def _evaluated(
    use: ToolUse, declared: ToolValue, known: Mapping[str, object], others: Sequence[object] = ()
) -> object:
    if rule := declared.repeat:
        count = _quietly(use, count_of(declared, rule), known)
        items = repeated(use, declared, known, count, partial(_evaluated, use))
        is_text = items is not None and rule.join is not None
        return bounded(WORDING["join"](items, rule.join) if is_text else items)
    if others and declared.how not in ("pick", "table", "row"):
        return unlike(others, declared.label, partial(_evaluated, use, declared, known))
    match declared.how:
        case "formula":
            return _by_formula(use, declared, known)
        case "cases":
            return _by_cases(use, declared, known)
        case "table" | "row":
            picker = Picker(use, declared, known, others)
            return picker.rolled_on(table) if (table := picker.table()) else None
        case "pick":
            picker = Picker(use, declared, known, others)
            return picker.chosen(*picker.options())
        case "say":
            return _filled(use, declared.source, known)
        case "values":
            return _by_parts(use, declared, known)
        case "swap":
            return None  # the compiler allows it only where `_shown` meets it
        case _:
            assert_never(declared.how)


def _quietly(use: ToolUse, declared: ToolValue, known: Mapping[str, object]) -> object:
    return parse_formula(declared.source).evaluate(known, use.functions(declared.label))


def _by_parts(use: ToolUse, declared: ToolValue, known: Mapping[str, object]) -> Parted:
    scope, whole = dict(known), Parted()
    for part in declared.values:
        use.roller.work.spend()
        labelled = part._replace(label=f"{declared.label}, {part.label}")
        _note(use, part, scope, partial(_evaluated, use, labelled, scope))
        whole[part.name] = settled(scope[part.name])
    if declared.source:
        whole.text = _filled(use, declared.source, scope)
    else:
        shown = (one for one in declared.values if not one.hidden and whole[one.name] is not None)
        whole.text = "; ".join(f"{one.label}: {show(whole[one.name], one.unit)}" for one in shown)
    bounded(whole)
    return whole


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
        if field and isinstance(value, (Record, dict)):
            is_known = field in value and not (isinstance(value, Record) and value.is_gap(field))
            value = value[field] if is_known else None
        if isinstance(value, (int, Fraction)):
            given[f"{name} {field}".strip()] = show(value)
    is_readable = source and len(source) <= 70 and not re.search(r"""["'\[]|\bif\b""", source)
    words = f", from {source}" if is_readable else ""
    words += ", with " + ", ".join(f"{k} {v}" for k, v in given.items()) if given else ""
    return _CODE_SIGNS.sub(lambda sign: SPOKEN.get(sign[0], " "), words)


def _filled(use: ToolUse, text: str, known: Mapping[str, object]) -> str:
    telling = telling_of(use.roller, known)
    return filled(text, lambda formula: formula.evaluate(known, use.functions()), telling.after)


def filled(
    text: str,
    evaluate: Callable[[Formula], object],
    after: Callable[[str, str], str] = str.__add__,
) -> str:
    """A value that is none is left out, with the space that parted it from its neighbour.

    `after` adds the author's own words to the line. A value's words are never read as those are.
    """
    line, left_out = "", False
    for part in template_parts(text):
        value = part if isinstance(part, str) else evaluate(part)
        if value is None:
            left_out = True
        elif words := show(value):
            if left_out and (words[0] in " ,.;:!?)" or not line):
                line, words = line.rstrip(" "), words if line else words.lstrip(" ,")
            line = bounded(after(line, words) if isinstance(part, str) else line + words)
            left_out = False
    return line.rstrip(" ,") if left_out else line
