"""A fight as the tracker draws it."""

from __future__ import annotations

from ..base.fight_rules import FightRule
from ..base.model import Game
from ..wire.fights import Fighter, FighterView, FightRuleView, FightView
from .order import Order


def fight_view(game: Game, order: Order) -> FightView:
    in_play_order = sorted(order.fighters, key=lambda one: order.surprise(one) == "acts-last")
    return FightView(
        rule=_rule_view(order.rule),
        rules=[(rule.id, rule.name) for rule in game.fights],
        fighters=[_fighter_view(order, fighter) for fighter in in_play_order],
    )


def _rule_view(rule: FightRule) -> FightRuleView:
    return FightRuleView(
        id=rule.id,
        round=rule.round,
        options=list(rule.options.items()),
        surprises=list(rule.surprise),
        declares=list(rule.declares),
    )


def _fighter_view(order: Order, fighter: Fighter) -> FighterView:
    standing, score = order.standing(fighter), fighter["initiative"]
    return FighterView(
        id=fighter["id"],
        initiative="" if score is None else f"{score + 0:.10g}".replace("-", "−"),
        actions=order.actions(fighter),
        left=order.left(fighter),
        out=order.is_out(fighter),
        surprised=order.surprise(fighter) is not None,
        fault=fighter["fault"] or standing.fault,
    )
