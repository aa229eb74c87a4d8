"""One action of the GM's, made on a fight and its sheets."""

from __future__ import annotations

from collections.abc import Iterable
from typing import assert_never

from ..base import limits
from ..base.errors import LimitError, ToolError
from ..rules import Rules
from ..state.sheet import Sheet
from ..wire.fights import Arrangement, Deed, Fight, FightAction, Fighter, Newcomer, Side
from ..wire.sheets import SheetFile
from .attacks import spends_defense
from .cast import Cast
from .initiative import reroll_as_seeded, roll_initiative, type_initiative, work_out_initiative
from .order import Order
from .records import FORMAT, new_fighter, rule_of
from .rounds import Rounds
from .turns import Turns


class Tracker:
    """It changes the `fight` that it is given. `files` are the fighters' and the newcomers'."""

    def __init__(self, rules: Rules, fight: Fight, files: Iterable[SheetFile], seed: str) -> None:
        if fight["format"] != FORMAT:
            raise ToolError("This fight was made by a newer Rulebinder. Update, and open it again.")
        self._rules = rules
        self._seed = seed
        self.fight = fight
        self.rule = rule_of(rules.game, fight["rule"])
        self.cast = Cast(rules.catalog, self.rule, fight, files)
        self.order = Order(self.rule, fight, self.cast.standing)
        self.rounds = Rounds(rules, self.order, self.cast, seed)
        self._turns = Turns(self.order, self.rounds)
        for fighter in fight["fighters"]:
            fighter.setdefault("initiative", None)  # a backup leaves out what is null
            # One whose sheet has been deleted keeps their place, as a name.
            sheet = self.cast.sheets.get(fighter["id"])
            fighter["bare"] = sheet is None
            fighter["name"] = fighter["name"] if sheet is None else sheet.file["name"]

    def do(self, action: FightAction) -> None:
        self.rounds.follow_conditions()
        if action["do"] != "look":
            self._retry_scores()
        match action["do"]:
            case "look":
                pass
            case "next":
                self._turns.next()
            case "delay":
                self._turns.delay()
            case "apply":
                if "deed" not in action:
                    raise ToolError("There is nothing to apply.")
                self._apply(action["deed"], is_free=action.get("free", False))
            case arrangement:
                self._arrange(arrangement, action)
                self._turns.settle()

    def _arrange(self, arrangement: Arrangement, action: FightAction) -> None:
        turns, order = self._turns, self.order
        match arrangement:
            case "rule":
                self._rework_all()
            case "reroll":
                self.rounds.roll_all()
            case "join":
                for newcomer in action.get("newcomers", ()):
                    self._join(newcomer)
            case "remove":
                self.rounds.clocks.hand_on(self._named(action))
                turns.remove(self._named(action))
            case "interrupt":
                turns.interrupt(self._named(action))
            case "move":
                order.move(self._named(action), action.get("by", 0))
            case "spend":
                self._spend(self._named(action), action.get("by", 1))
            case "mark":
                self._mark(self._named(action), action)
            case "surprise":
                self._surprise(action)
            case "initiative":
                self._score(self._named(action), action)
            case "declare":
                self.cast.change(action.get("changes", []))
                self._rework(self._named(action))
            case _:
                assert_never(arrangement)

    def _named(self, action: FightAction) -> Fighter:
        return self.order.fighter(action.get("fighter", ""))

    def _join(self, newcomer: Newcomer) -> None:
        if self.order.find(newcomer["id"]):
            return
        if len(self.fight["fighters"]) >= limits.FIGHTERS:
            raise LimitError(f"The limit is {limits.FIGHTERS} fighters in one fight.")
        sheet = self.cast.sheets.get(newcomer["id"])
        name = newcomer.get("name", "").strip() if sheet is None else sheet.file["name"]
        if sheet is None and not 0 < len(name) <= limits.NAME_LENGTH:
            raise ToolError(f"Give the fighter a name of up to {limits.NAME_LENGTH} characters.")
        side = newcomer.get("side") or _usual_side(sheet)
        fighter = new_fighter(newcomer["id"], name, side, self.fight["round"], bare=sheet is None)
        roll_initiative(self.rule, self.cast, fighter, self._seed)
        self._turns.join(fighter)
        self.rounds.follow_conditions()

    def _spend(self, fighter: Fighter, count: int) -> None:
        """Giving back more than was spent grants an extra action."""
        actions = self.order.actions(fighter)
        left = min(max(0, self.order.left(fighter) - count), limits.ACTIONS_PER_ROUND)
        fighter["spent"] = actions - left
        if not left and fighter is self._turns.current:
            self.fight["interrupting"] = False

    def _mark(self, fighter: Fighter, action: FightAction) -> None:
        fighter["side"] = action.get("side", fighter["side"])
        fighter["out"] = action.get("out", fighter["out"])

    def _surprise(self, action: FightAction) -> None:
        for fighter in [self._named(action)] if "fighter" in action else self.order.fighters:
            is_caught = fighter["side"] == action.get("side", fighter["side"])
            fighter["surprise"] = action.get("surprise", "") if is_caught else ""
            if fighter["surprise"]:
                fighter["joined"] = max(1, self.fight["round"])

    def _score(self, fighter: Fighter, action: FightAction) -> None:
        type_initiative(fighter, action.get("initiative", ""))
        fighter["dice"] = action.get("dice", "")
        self._rework(fighter)

    def _rework(self, fighter: Fighter) -> None:
        if self.rule.initiative and not (fighter["bare"] or fighter["typed"]):
            work_out_initiative(self.rule, self.cast, fighter)
        self.order.put_in_place(fighter)

    def _retry_scores(self) -> None:
        """A sheet may by now have what its score lacked. Once the round is on, the order stands."""
        lacking = [one for one in self.order.fighters if one["fault"] and not one["bare"]]
        for fighter in lacking if lacking and not self._turns.is_under_way() else ():
            work_out_initiative(self.rule, self.cast, fighter)
            if not fighter["fault"]:
                self.order.put_in_place(fighter)

    def _rework_all(self) -> None:
        """After a change of rule or of options, which may take other dice."""
        before = [fighter["initiative"] for fighter in self.order.fighters]
        for fighter in self.order.fighters:
            if not fighter["typed"]:
                reroll_as_seeded(self.rule, self.cast, fighter)
        if before != [fighter["initiative"] for fighter in self.order.fighters]:
            self.order.sort()

    def _apply(self, deed: Deed, *, is_free: bool) -> None:
        roles = deed["roles"]
        if not is_free:
            self._pay_extra(self.order.fighter(deed["fighter"]), deed)
        defender = self.order.find(roles.get("defender", ""))
        sheets = {role: self.cast.sheets[n] for role, n in roles.items() if n in self.cast.sheets}
        if defender and spends_defense(self._rules, self.rule, deed, sheets):
            defender["spent"] += 1
        self.rounds.change(deed["changes"])
        if not is_free:
            self._turns.act(self.order.fighter(deed["fighter"]))

    def _pay_extra(self, fighter: Fighter, deed: Deed) -> None:
        """What a costly deed takes besides the turn's own action."""
        cost, left = self.rule.costs.get(deed["target"].split("/")[-1], 1), self.order.left(fighter)
        if cost > max(1, left):
            raise ToolError(f"That takes {cost} actions, and {fighter['name']} has {left} left.")
        fighter["spent"] += cost - 1


def _usual_side(sheet: Sheet | None) -> Side:
    """A kind of sheet that creatures become is a kind of foe."""
    return "foes" if sheet is None or sheet.kind.sources else "party"
