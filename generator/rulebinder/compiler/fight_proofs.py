"""Proving that a fight names only what the game's sheets and tools have."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..core.base.fight_rules import FightRule
from ..core.base.model import TOOLS, Game
from ..core.base.names import field_name, slugify, suggestion
from ..core.formulas import parse_formula
from ..core.state.derive import BUILT_IN_NAMES
from .drafts import GameDraft
from .nodes import Pairs
from .problems import Problems

# What to point at in the fight's YAML, and what is wrong with it.
Fault = tuple[str, str]


def prove_fights(game: Game, draft: GameDraft, problems: Problems) -> None:
    declared = draft.keys.get("fights")
    nodes = {slugify(k.text): k for k, _ in declared} if isinstance(declared, Pairs) else {}
    for rule in game.fights:
        for text, message in (*_sheet_faults(game, rule), *_tool_faults(game, rule)):
            problems.error(nodes[rule.id].find(text), message)


def _sheet_faults(game: Game, rule: FightRule) -> Iterator[Fault]:
    for kind in filter(None, rule.sheets):
        if kind not in game.sheets:
            yield kind, f'"{kind}" is no kind of sheet.{suggestion(kind, game.sheets)}'
    kinds = [kind for kind in game.sheets.values() if kind.id in (rule.sheets or game.sheets)]
    fields = [*BUILT_IN_NAMES, *(name for kind in kinds for name in kind.fields)]
    whens = (one.when for one in (*rule.at_start, *rule.each_round))
    steady = (rule.actions, rule.spacing, rule.cannot_act, *whens)
    read = re.findall(r"\bfighter\.(\w+)", " ".join((rule.initiative, *steady)), re.I)
    for name in dict.fromkeys((*read, *rule.declares)):
        if field_name(name) not in fields:
            yield name, f'No sheet in this fight has the field "{name}".{suggestion(name, fields)}'
    for formula in filter(None, (*steady, rule.defense_spends)):
        if parse_formula(formula).calls.keys() & {"roll", "dice", "draw"}:
            yield formula, 'In a fight, only "initiative" may roll dice.'


def _tool_faults(game: Game, rule: FightRule) -> Iterator[Fault]:
    tools = {key: entry.tool for key, entry in game.entries.get(TOOLS, {}).items() if entry.tool}
    for time, listed in (("at the start", rule.at_start), ("each round", rule.each_round)):
        for each in listed:
            if each.tool in tools and "actor" not in tools[each.tool].roles:
                yield each.tool, f'A tool that runs {time} needs the role "actor".'
    attacks = [tool for tool in tools.values() if "defender" in tool.roles]
    if not any(tool.procedure for tool in attacks):
        outcomes = [case for tool in attacks for one in tool.values for case, _ in one.cases]
        for hit in (hit for hit in rule.hits if outcomes and hit not in outcomes):
            yield "hits", f'No attack has the outcome "{hit}".{suggestion(hit, outcomes)}'
    if not rule.defense:
        return
    choices = [(tool, one.name) for tool in attacks for one in tool.inputs if one.type == "choice"]
    defended = [tool for tool, name in choices if name == rule.defense]
    if not defended:
        hint = suggestion(rule.defense, [name for _, name in choices])
        yield "defense", f'No tool with a defender has the choice "{rule.defense}".{hint}'
    elif rule.defense_spends and not any(tool.procedure for tool in defended):
        known = [field.name for tool in defended for field in tool.inputs]
        known += [value.name for tool in defended for value in tool.values]
        known += [role for tool in defended for role in tool.roles]
        for name in parse_formula(rule.defense_spends).names.keys() - known:
            yield name, f'The attack has no input or value "{name}".{suggestion(name, known)}'
