"""A game, ready to play: the one way in for the page, the command line and the tests."""

from __future__ import annotations

from . import wire
from .base.errors import InputError
from .base.model import Entry
from .base.names import field_name
from .data.catalog import Catalog
from .dice import written_in
from .dice.sources import new_seed
from .results.as_json import result_json
from .results.building import table_result, tool_result
from .results.result import Result
from .tools.counting import table_odds, tool_odds
from .tools.forms import inputs_of
from .tools.inputs import as_tapped
from .tools.keeping import use_with_fields
from .tools.request import Request
from .tools.roles import SheetInputs
from .tools.roller import roller_for
from .tools.table_rolls import use_table
from .tools.walking import Odds

_STALE = "The game's data has changed since this link was made, so the result may differ."
_LACKING = "This link rests on house rules that you don't have, so the result may differ."
_WITHOUT = "This link was made without your house rules, so the result may differ."
HOUSE_MARK = ".h"  # in a game's version, before the hash of a device's house rules


class Rules:
    """One game's tools and tables. Get it from `project.rules(game)`."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.game = catalog.game

    def find(self, name: str) -> Entry:
        """A tool, or else a table, by id or name. `tables/ID` and `tools/ID` say which."""
        return self.catalog.playable(name)

    def run(self, entry: Entry, request: Request, *, lenient: bool = False) -> wire.Result:
        """The `result` as the JSON that `rulebinder run --json` prints."""
        with written_in(self.game.dice):
            return result_json(self.result(entry, request, lenient=lenient))

    def result(self, entry: Entry, request: Request, *, lenient: bool = False) -> Result:
        """Run a tool or roll on a table. A request that doesn't fit raises a `RulesError`.

        `lenient` is for the page and for links: what no longer fits is rolled, with a notice.
        """
        with written_in(self.game.dice):
            return self._result(entry, request, lenient)

    def _result(self, entry: Entry, request: Request, lenient: bool) -> Result:
        made_with = request.data
        is_stale = made_with not in ("", self.game.version)
        seed = new_seed() if request.seed is None else request.seed
        request = self._normal(entry, request)._replace(seed=seed, data=self.game.version)
        if entry.table:
            # Nobody can know which dice a row will ask for before they have thrown for the row.
            roller = roller_for(self.catalog, request, may_roll=True)
            rows = use_table(roller, entry, request, lenient=lenient)
            roller.settle(lenient=lenient)
            result = table_result(roller, entry, request, rows)
        else:
            try:
                use, request = use_with_fields(self.catalog, entry, request, lenient, is_stale)
            except InputError as error:
                if not (lenient and made_with and error.name in request.inputs):
                    raise
                request = request.without([error.name])._replace(data=made_with)
                result = self.result(entry, request, lenient=True)
                return result._replace(notices=(*result.notices, f"{error} It was left out."))
            use.roller.settle(lenient=lenient)
            result = tool_result(use, request._replace(version=use.fields.link_version))
        if not is_stale:
            return result
        theirs, own = (one.partition(HOUSE_MARK)[2] for one in (made_with, self.game.version))
        why = _STALE if theirs == own else _LACKING if theirs else _WITHOUT
        return result._replace(notices=(why, *result.notices))

    def odds(
        self, entry: Entry, request: Request, of: str = "outcome"
    ) -> tuple[Odds, dict[str, str]]:
        """The odds of a table's rows or of the tool's value `of`, and a label for each."""
        with written_in(self.game.dice):
            request = self._normal(entry, request)._replace(seed=None, dice=None)
            if entry.table:
                return table_odds(self.catalog, entry, request)
            return tool_odds(self.catalog, entry, request, of)

    def _normal(self, entry: Entry, request: Request) -> Request:
        """Inputs take any letter case, and hyphens for underscores. Paths of gaps are exact."""
        inputs = {k if "/" in k else field_name(k): text for k, text in request.inputs.items()}
        inputs = as_tapped(inputs_of(entry), inputs) if request.tap else inputs
        request = request._replace(inputs=inputs)
        return SheetInputs(self.catalog, entry, request).read_all() if request.roles else request
