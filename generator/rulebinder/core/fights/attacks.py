"""An attack in a fight: the defenses open to its target, its chances, and what a defense costs."""

from __future__ import annotations

from collections.abc import Mapping

from ..base.errors import GapError, InputError, ToolError
from ..base.fight_rules import FightRule
from ..base.model import Entry, Field
from ..base.values import Choice
from ..formulas import parse_formula
from ..rules import Rules
from ..state.sheet import Sheet
from ..tools.forms import inputs_of
from ..tools.perform import perform
from ..tools.request import Request
from ..tools.roller import roller_for
from ..wire.fights import Deed, Defense
from .cast import evaluate


def defense_input(rule: FightRule, entry: Entry) -> Field | None:
    return next((field for field in inputs_of(entry) if field.name == rule.defense), None)


def defenses(rules: Rules, rule: FightRule, entry: Entry, request: Request) -> list[Defense]:
    """Each option that the tool doesn't refuse. The default is always among them."""
    field = defense_input(rule, entry)
    if not field or "defender" not in request.roles:
        return [Defense(label="", inputs={}, needs_action=False)]
    is_free = rule.defense_spends.lower() in ("no", "false")
    return [
        Defense(
            label=option.label,
            inputs={field.name: str(option)},
            needs_action=not (is_free or _is_default(field, option)),
        )
        for option in field.options
        if _is_default(field, option) or _allows(rules, entry, request, field.name, option)
    ]


def spends_defense(rules: Rules, rule: FightRule, deed: Deed, roles: Mapping[str, Sheet]) -> bool:
    entry = rules.find(deed["target"].partition("/")[2])
    field = defense_input(rule, entry)
    if not field or _is_default(field, deed["query"].get(field.name, field.default or "")):
        return False
    if not rule.defense_spends:
        return True
    # The link gives the same run again, with its values as formulas read them.
    request = Request.from_query(deed["query"])._replace(roles=roles)
    roller = roller_for(rules.catalog, request, may_roll=True)
    roller.explains = False
    use = perform(roller, entry, request, lenient=True)
    unset = dict.fromkeys(parse_formula(rule.defense_spends).names)
    known = {**unset, **roles, **use.inputs, **use.fields.values()}
    return bool(evaluate(roller, rule.defense_spends, known))


def _is_default(field: Field, option: str) -> bool:
    return Choice(option) == Choice(field.default or field.options[0])


def _allows(rules: Rules, entry: Entry, request: Request, name: str, option: Choice) -> bool:
    try:
        rules.result(entry, request._replace(inputs={**request.inputs, name: option}, seed=""))
    except (GapError, InputError):
        return True  # it only needs asking for
    except ToolError:
        return False
    return True
