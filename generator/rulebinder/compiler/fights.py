"""A game's `fights`: each way that it takes turns."""

from __future__ import annotations

from collections.abc import Collection
from typing import get_args

from ..core.base.fight_rules import FightRule, RoundTool, Surprise
from ..core.base.limits import ACTIONS_PER_ROUND
from ..core.base.model import TOOLS
from ..core.base.names import field_name, slugify, suggestion
from ..core.dice import parse
from ..core.formulas import parse_formula
from .declarations import Declarations
from .node_reader import NodeReader
from .nodes import Node, Pairs, Scalar

FIGHT_KEYS = (
    *("sheets", "round", "options", "initiative", "first", "reroll", "declares", "ties"),
    *("actions", "costs", "turn", "spacing", "ambush_lasts", "surprise", "cannot_act", "hits"),
    *("ambushed_act_last", "defense", "at_start", "each_round"),
)
DEFENSE_KEYS = ("input", "spends")
ROUND_TOOL_KEYS = ("tool", "when")
_SURPRISES: dict[str, Surprise] = {word: word for word in get_args(Surprise)}
_GIVEN = ("fighter", "round")
_LONGEST_AMBUSH = 1000


def read_fights(
    reader: NodeReader, declarations: Declarations, node: Node | None
) -> tuple[FightRule, ...]:
    rules: dict[str, FightRule] = {}
    for key, value in reader.pairs(node, "each fight's name and its rules"):
        rule = _FightReader(reader, declarations, value).rule(key)
        if rule.id in rules or not rule.id:
            reader.error(key, f'The name "{key.text}" is taken. Choose another.')
        rules[rule.id] = rule
    return tuple(rules.values())


class _FightReader:
    def __init__(self, reader: NodeReader, declarations: Declarations, node: Node) -> None:
        self._reader = reader
        self._declarations = declarations
        self._keys = reader.keys(node, FIGHT_KEYS, "a fight")
        self._options = self._read_options()

    def rule(self, name: Scalar) -> FightRule:
        reader, keys = self._reader, self._keys
        together = slugify(reader.text(keys.get("ties"))) == "together"
        tie_dice = None if together else reader.parsed(keys.get("ties"), parse)
        defense = self._defense()
        ambush = keys.get("ambush_lasts")
        turn = reader.choice(keys.get("turn"), ("one action", "all actions"))
        return FightRule(
            slugify(name.text),
            name.text,
            sheets=tuple(map(self._declarations.sheet_kind_id, reader.items(keys.get("sheets")))),
            round=reader.words(keys.get("round")) or FightRule().round,
            options=self._options,
            initiative=self._formula(keys.get("initiative")),
            lowest_first=reader.choice(keys.get("first"), ("highest", "lowest")) == "lowest",
            reroll=reader.flag(keys.get("reroll")),
            declares=tuple(map(field_name, reader.texts(keys.get("declares")))),
            tie_dice=reader.text(keys["ties"]) if tie_dice else "",
            ties_together=together,
            actions=self._formula(keys.get("actions")),
            costs=self._costs(),
            all_actions=turn == "all-actions",
            spacing=self._formula(keys.get("spacing")),
            ambushed_act_last=reader.flag(keys.get("ambushed_act_last")),
            ambush_lasts=reader.count(ambush, _LONGEST_AMBUSH) if ambush else 0,
            surprise=self._surprise(),
            cannot_act=self._formula(keys.get("cannot_act")),
            hits=tuple(map(slugify, reader.texts(keys.get("hits")))),
            defense=field_name(reader.text(defense.get("input"))),
            defense_spends=self._any_formula(defense.get("spends")),
            at_start=tuple(map(self._round_tool, reader.items(keys.get("at_start")))),
            each_round=tuple(map(self._round_tool, reader.items(keys.get("each_round")))),
        )

    def _read_options(self) -> dict[str, str]:
        options = {}
        for key, label in self._reader.pairs(self._keys.get("options"), "each name and its label"):
            if field_name(key.text) in _GIVEN:
                self._reader.error(key, f'The name "{key.text}" is taken. Choose another.')
            options[field_name(key.text)] = self._reader.words(label) or key.text
        return options

    def _costs(self) -> dict[str, int]:
        pairs = self._reader.pairs(self._keys.get("costs"), "each tool and the actions it takes")
        return {
            self._declarations.entry_id(TOOLS, tool): self._reader.count(cost, ACTIONS_PER_ROUND)
            for tool, cost in pairs
        }

    def _surprise(self) -> dict[str, Surprise]:
        words = [slug.replace("-", " ") for slug in _SURPRISES]
        pairs = self._reader.pairs(self._keys.get("surprise"), "each surprise and what it does")
        chosen = {key.text: self._reader.choice(value, words) for key, value in pairs}
        return {label: _SURPRISES[str(effect)] for label, effect in chosen.items() if effect}

    def _defense(self) -> dict[str, Node]:
        node = self._keys.get("defense")
        if node is None:
            return {}
        return self._short_or_long(node, DEFENSE_KEYS, "a defense")

    def _round_tool(self, node: Node) -> RoundTool:
        keys = self._short_or_long(node, ROUND_TOOL_KEYS, "a tool for each round")
        tool = self._declarations.entry_id(TOOLS, keys.get("tool"))
        return RoundTool(tool, self._formula(keys.get("when")))

    def _short_or_long(self, node: Node, known: tuple[str, ...], what: str) -> dict[str, Node]:
        """A plain value stands for the first key, which can't be left out."""
        keys = self._reader.keys(node, known, what) if isinstance(node, Pairs) else {known[0]: node}
        if known[0] not in keys:
            self._reader.error(node, f'Give {what} its "{known[0]}".')
        return keys

    def _any_formula(self, node: Node | None) -> str:
        return self._reader.text(node) if self._reader.parsed(node, parse_formula) else ""

    def _formula(self, node: Node | None) -> str:
        source = self._any_formula(node)
        if node and source:
            _require_names(self._reader, node, source, (*_GIVEN, *self._options))
        return source


def _require_names(reader: NodeReader, node: Node, source: str, known: Collection[str]) -> None:
    for name in parse_formula(source).names:
        if name not in known:
            hint = f'For a field of the sheet, write "fighter.{name}".{suggestion(name, known)}'
            reader.error(node, f'There is no "{name}" here. {hint}')
