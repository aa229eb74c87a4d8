"""The tracker's ops."""

from __future__ import annotations

from ..fights.attacks import defenses
from ..fights.chances import chances
from ..fights.foes import foes_named
from ..fights.records import choose_rule, new_fight, rule_of
from ..fights.tracker import Tracker
from ..fights.view import fight_view
from ..state.view import living
from ..wire.fights import (
    AimMessage,
    Chances,
    ChancesMessage,
    Defense,
    FightAnswer,
    FightMessage,
    FoeSearch,
)
from ..wire.sheets import SheetMaker
from .games import Games
from .tools import request_with_roles


def fight(games: Games, asked: FightMessage) -> FightAnswer:
    rules = games.rules(asked["target"])
    state = asked.get("fight") or new_fight()
    choose_rule(rules.game, state, asked["action"], asked["sheets"])
    tracker = Tracker(rules, state, asked["sheets"], asked["seed"])
    tracker.do(asked["action"])
    return FightAnswer(
        fight=state,
        view=fight_view(rules.game, tracker.order),
        sheets=[living(sheet) for sheet in tracker.cast.altered.values()],
        changed=tracker.cast.changed,
        news=tracker.rounds.news,
    )


def fight_defenses(games: Games, asked: AimMessage) -> list[Defense]:
    rules, entry = games.playable(asked["target"])
    return defenses(
        rules, rule_of(rules.game, asked["rule"]), entry, request_with_roles(games, asked)
    )


def fight_chances(games: Games, asked: ChancesMessage) -> Chances:
    rules, entry = games.playable(asked["target"])
    rule = rule_of(rules.game, asked["rule"])
    return chances(rules.catalog, rule, entry, request_with_roles(games, asked), asked.get("tally"))


def fight_foes(games: Games, asked: FoeSearch) -> list[SheetMaker]:
    return foes_named(games.rules(asked["target"]).catalog, asked["words"])
