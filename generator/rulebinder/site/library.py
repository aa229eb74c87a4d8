"""The project as pages read it. Each read is noted, so a page is redone only if it must be."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from typing import Any

from ..core.base.model import TOOLS, Entry, Example, Game
from ..core.data.catalog import Catalog
from ..core.examples import without_sheets
from ..core.rules import Rules
from ..core.state.making import kind_for
from ..loader import Project
from .facts import gaps_in, links_from
from .forms import Outline, outline_of
from .glossary import Glossary

# A question that a page asked, such as ("entry", target), and the answer that it got.
Reads = dict[tuple[str, str], Any]


class Library:
    def __init__(self, project: Project, earlier: Library | None = None) -> None:
        self.project = project
        self.reads: Reads = {}
        self._catalogs = {key: Catalog(game) for key, game in project.games.items()}
        self._answers: Reads = {}
        self._links: dict[str, tuple[Entry, set[str]]] = {}
        self._backlinks: dict[str, list[Entry]] = defaultdict(list)
        known = earlier._links if earlier else {}
        for game in project.games.values():
            for entry in game.all_entries():
                target = entry.target
                found = known.get(target)
                self._links[target] = (
                    found if found and found[0] is entry else (entry, links_from(entry))
                )
                for linked in self._links[target][1]:
                    self._backlinks[linked].append(entry)

    def read(self, question: str, about: str = "") -> Any:
        key = (question, about)
        if key not in self._answers:
            self._answers[key] = getattr(self, f"_{question}")(about)
        self.reads[key] = self._answers[key]
        return self._answers[key]

    def links_of(self, game: Game) -> set[str]:
        return {target for entry in game.all_entries() for target in self._links[entry.target][1]}

    def _settings(self, _: str) -> Any:
        return self.project.settings

    def _games(self, _: str) -> list[str]:
        return list(self.project.games)

    def _game(self, game_id: str) -> Game | None:
        """Without its entries, which are read one by one."""
        game = self.project.games.get(game_id)
        return game and game._replace(entries={}, version="")

    def _glossary(self, game_id: str) -> Glossary | None:
        game = self.project.games.get(game_id)
        return Glossary(game) if game else None

    def _entry(self, target: str) -> Entry | None:
        return self._links[target][0] if target in self._links else None

    def _examples(self, target: str) -> tuple[Example, ...]:
        entry = self._entry(target)
        if entry is None:
            return ()
        rules = Rules(self._catalogs[entry.game])
        return tuple(without_sheets(rules, entry, example) for example in self._judged(entry))

    def _judged(self, entry: Entry) -> tuple[Example, ...]:
        """Its examples, each marked if it is superseded. The loader has seen to that."""
        return entry.examples

    def _has_gaps(self, game_id: str) -> bool:
        return any(map(gaps_in, self.project.games[game_id].all_entries()))

    def _outline(self, target_and_settings: str) -> Outline | None:
        target, settings = json.loads(target_and_settings)
        entry = self._entry(target)
        return entry and outline_of(self._catalogs[entry.game], entry, settings)

    def _becomes_a_sheet(self, target: str) -> bool:
        entry = self._entry(target)
        return bool(entry and kind_for(self._catalogs[entry.game], entry))

    def _shelf(self, target: str) -> list[Entry]:
        game_id, _, kind = target.partition("/")
        game = self.project.games.get(game_id)
        return list(game.entries.get(kind, {}).values()) if game else []

    def _names(self, target: str) -> list[tuple[str, str]]:
        return [(entry.target, entry.name) for entry in self._shelf(target)]

    def _sheet_makers(self, _: str) -> list[tuple[str, dict[str, list[dict[str, object]]]]]:
        """For each game that has sheets, the generators and the lists that make them."""
        found = []
        for game in (game for game in self.project.games.values() if game.sheets):
            makers: dict[str, list[dict[str, object]]] = {"generators": [], "lists": []}
            tools = (tool for sheet in game.sheets.values() for tool, _ in sheet.generators)
            for entry in (game.entries[TOOLS][tool] for tool in tools):
                if recipe := entry.tool and entry.tool.makes:
                    several = bool(recipe.each) and not re.fullmatch(r"\[\w+\]", recipe.each)
                    page = {"name": entry.name, "url": entry.url, "several": several}
                    makers["generators"].append(page)
            for kind in dict.fromkeys(k for sheet in game.sheets.values() for k in sheet.sources):
                makers["lists"].append({"name": game.kinds[kind].name, "url": f"{game.id}/{kind}/"})
            found.append((game.id, makers))
        return found

    def _image_size(self, file: str) -> tuple[int, int] | None:
        import imagesize  # the press has each size already, and goes without it

        width, height = imagesize.get(self.project.root / file)
        return (round(width), round(height)) if min(width, height) > 0 else None

    def _linking_to(self, target: str) -> list[tuple[str, str, str]]:
        return [(e.target, e.name, e.kind) for e in self._backlinks.get(target, ())]

    def _moved(self, game_id: str) -> dict[str, dict[str, tuple[str, str]]]:
        """By old page, then old anchor ("" for the page itself): the new target and its name."""
        moved: dict[str, dict[str, tuple[str, str]]] = defaultdict(dict)
        game = self.project.games.get(game_id)
        for entry in game.all_entries() if game else ():
            for old, anchor in entry.was:
                page, _, old_anchor = old.partition("#")
                new = entry.target + (f"#{anchor}" if anchor else "")
                moved[f"{game_id}/{page}"][old_anchor] = (new, entry.name)
        return moved
