"""How a game's fights go, as `fights` in game.yaml declares it. See docs/fights.md."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

Surprise = Literal["loses-a-turn", "acts-last", "loses-the-round", "loses-two-rounds"]


class RoundTool(NamedTuple):
    tool: str
    when: str = ""


class FightRule(NamedTuple):
    """Its defaults are the manual order, for a game that declares no fight."""

    id: str = ""
    name: str = "Fight"
    sheets: tuple[str, ...] = ()
    round: str = "Round"
    options: Mapping[str, str] = {}  # a label for each name
    initiative: str = ""
    lowest_first: bool = False
    reroll: bool = False
    declares: tuple[str, ...] = ()
    tie_dice: str = ""
    ties_together: bool = False
    actions: str = ""
    costs: Mapping[str, int] = {}  # actions, for each tool that takes more than one
    all_actions: bool = False  # in one turn
    spacing: str = ""
    ambush_lasts: int = 0
    ambushed_act_last: bool = False
    surprise: Mapping[str, Surprise] = {}  # by label
    cannot_act: str = ""
    hits: tuple[str, ...] = ()
    defense: str = ""  # an input of the attack tools
    defense_spends: str = ""
    at_start: tuple[RoundTool, ...] = ()
    each_round: tuple[RoundTool, ...] = ()
