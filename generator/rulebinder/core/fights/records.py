"""A fight as the page stores it, and the rule that it goes by."""

from __future__ import annotations

from ..base.fight_rules import FightRule
from ..base.model import Game
from ..wire.fights import Fight, FightAction, Fighter, Side
from ..wire.sheets import SheetFile

FORMAT = 1


def new_fight() -> Fight:
    return Fight(
        format=FORMAT,
        rule="",
        options=[],
        round=0,
        fighters=[],
        current="",
        interrupting=False,
        together=[],
        until=0,
        clocks=[],
    )


def new_fighter(fighter_id: str, name: str, side: Side, joined: int, *, bare: bool) -> Fighter:
    return Fighter(
        id=fighter_id,
        name=name,
        bare=bare,
        side=side,
        joined=max(1, joined),
        initiative=None,
        typed=False,
        seed="",
        rolls=False,
        dice="",
        ties=[],
        fault="",
        turns=0,
        spent=0,
        delayed=False,
        surprise="",
        out=False,
    )


def rule_of(game: Game, rule_id: str) -> FightRule:
    """One that the game no longer has gives way to its first, or else to the manual order."""
    return next(
        (rule for rule in game.fights if rule.id == rule_id), (*game.fights, FightRule())[0]
    )


def choose_rule(game: Game, fight: Fight, action: FightAction, files: list[SheetFile]) -> None:
    """Set the rule that the GM chose, or else the first that suits the first to join."""
    if action["do"] == "rule":
        fight["rule"] = action.get("rule", fight["rule"])
        fight["options"] = action.get("options", fight["options"])
    elif not fight["rule"] and files:
        kinds = {file["kind"] for file in files}
        suited = (rule.id for rule in game.fights if kinds <= set(rule.sheets or kinds))
        fight["rule"] = next(suited, "")
