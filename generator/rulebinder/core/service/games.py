"""The games that a page has loaded."""

from __future__ import annotations

from ..base.errors import ToolError
from ..base.model import Entry, Game
from ..base.names import suggestion
from ..data.catalog import Catalog
from ..dice.dialect import adopt
from ..rules import Rules


class Games:
    last_used: Rules  # whose gap a request has met

    def __init__(self) -> None:
        self._rules: dict[str, Rules] = {}

    def add(self, game: Game) -> None:
        self._rules[game.id] = Rules(Catalog(game, self._game))

    def rules(self, game_id: str) -> Rules:
        """For the rest of the request, dice are read as this game writes them."""
        if game_id not in self._rules:
            hint = suggestion(game_id, self._rules)
            raise ToolError(f'This site has no game "{game_id[:80]}".{hint}')
        self.last_used = self._rules[game_id]
        adopt(self.last_used.game.dice)
        return self.last_used

    def playable(self, target: str) -> tuple[Rules, Entry]:
        game_id, _, name = target.partition("/")
        rules = self.rules(game_id)
        return rules, rules.find(name)

    def _game(self, game_id: str) -> Game | None:
        return self._rules[game_id].game if game_id in self._rules else None
