"""Searching without a browser, by running the page's own ranking in an embedded JavaScript."""

from __future__ import annotations

from typing import Any, NamedTuple

from dukpy import JSInterpreter

from ...loader import Project
from ..templates import SITE_TEMPLATES
from .index import search_files

_RANKING = SITE_TEMPLATES / "js" / "ranking"
_LOAD = """
var shelf = {
  game: dukpy.game,
  names: readNames(dukpy.game, JSON.parse(dukpy.names)),
  vocabulary: new Vocabulary(JSON.parse(dukpy.index)),
};
"""


class Hit(NamedTuple):
    name: str
    url: str  # from the site's root
    where: str  # its kind, or a section's chapter
    rule_sets: list[str]


class Searcher:
    def __init__(self, project: Project, game: str) -> None:
        files = search_files(project.games[game], project.hints[game], project.settings.language)
        names, index = (files[f"{game}/{name}.json"].decode() for name in ("names", "search"))
        self._engine = JSInterpreter()
        self._engine.loader.register_path(str(_RANKING))
        self._engine.run(str(_RANKING / "outside.js"))
        self.evaluate(_LOAD, game=game, names=names, index=index)

    def evaluate(self, script: str, **values: Any) -> Any:
        """The script sees the ranking's names, the game as `shelf`, and `values` on `dukpy`."""
        return self._engine.evaljs(script, **values)

    def search(self, query: str, rule_set: str = "") -> list[Hit]:
        return self.search_each([query], rule_set)[0]

    def search_each(self, queries: list[str], rule_set: str = "") -> list[list[Hit]]:
        """Far quicker than one at a time, since the engine collects garbage after each call."""
        script = "dukpy.queries.map((one) => rank(one, [{ ...shelf, ruleSet: dukpy.ruleSet }]))"
        return [
            [Hit(hit["name"], hit["url"], hit["where"], hit["ruleSets"]) for hit in hits]
            for hits in self.evaluate(script, queries=queries, ruleSet=rule_set)
        ]
