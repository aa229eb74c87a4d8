"""The changes that a finished run proposes to the sheets in its roles. It makes none of them."""

from __future__ import annotations

from collections.abc import Iterator

from ..base.errors import FormulaError
from ..base.model import ChangeRule
from ..formulas import parse_formula
from ..formulas.operands import SKIPPED, rests_on_nothing
from ..wire.sheets import Change, Changed
from .changes import change_of
from .request import InRole
from .roles import in_roles
from .use import ToolUse


def proposed(use: ToolUse) -> list[Change]:
    """The procedure's changes, and then those that the tool declares."""
    declared = (_change(use, rule) for rule in use.tool.changes if rule.role in use.request.roles)
    return [*use.changes, *filter(None, declared)]


def outcomes(use: ToolUse, changes: list[Change]) -> Iterator[tuple[InRole, list[Changed]]]:
    """Each sheet as it would be, with what would differ. One sheet may play two roles."""
    for sheet in {sheet.file["id"]: sheet for sheet in use.request.roles.values()}.values():
        yield sheet.after([change for change in changes if change["sheet"] == sheet.file["id"]])


def _change(use: ToolUse, rule: ChangeRule) -> Change | None:
    if rule.when and not _value(use, rule.when):
        return None
    value = _value(use, rule.value) if rule.value else None
    if rule.value and value is None:
        return None
    path = [_value(use, part) for part in rule.path]
    facts = {name: _value(use, formula) for name, formula in rule.facts.items()}
    return change_of(use.request.roles[rule.role], rule.verb, path, value, facts)


def _value(use: ToolUse, source: str) -> object:
    """A value that this run never came to, as damage after a miss, counts as skipped."""
    formula, roles = parse_formula(source), in_roles(use.entry, use.request)
    known: dict[str, object] = {}
    for name in formula.names:
        if name in roles:
            value = roles[name]
        elif name in use.fields.by_name:
            value = use.fields.by_name[name].value
        elif name in use.inputs:
            value = use.inputs[name]
        else:
            value = use.roller.reader.numbers(use.entry.id).get(name)
        known[name] = SKIPPED if value is None else value
    try:
        return formula.evaluate(known, use.roller.reader.functions())
    except FormulaError as error:
        if rests_on_nothing(error):
            return None
        raise
