"""The project as pages read it. Each read is noted, so a page is redone only if it must be."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from ..core.base.model import TOOLS, Entry, Example, Game
from ..core.data.catalog import Catalog
from ..core.examples import without_sheets
from ..core.rules import Rules
from ..core.state.making import kind_for
from ..loader import Project
from ..loader.settings import Settings
from .facts import gaps_in, links_from
from .forms import Outline, outline_of
from .glossary import Glossary

# A question that a page asked, such as ("entry", target), and the answer that it got.
Reads = dict[tuple[str, str], Any]
_Answer = TypeVar("_Answer")
_QUESTIONS: dict[str, Callable[[Library, str], object]] = {}


def _question(work_out: Callable[[Library, str], _Answer]) -> Callable[[Library, str], _Answer]:
    """Its answer is worked out once, and noted each time that it is asked."""

    def ask(library: Library, about: str) -> _Answer:
        key = (work_out.__name__, about)
        if key not in library._answers:
            library._answers[key] = work_out(library, about)
        answer: _Answer = library._answers[key]
        library.reads[key] = answer
        return answer

    _QUESTIONS[work_out.__name__] = ask
    return ask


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
        """A question by its name, as a template asks it, or a build that checks a page's notes."""
        return _QUESTIONS[question](self, about)

    def links_of(self, game: Game) -> set[str]:
        return {target for entry in game.all_entries() for target in self._links[entry.target][1]}

    @_question
    def settings(self, _: str) -> Settings:
        return self.project.settings

    @_question
    def games(self, _: str) -> list[str]:
        return list(self.project.games)

    @_question
    def game(self, game_id: str) -> Game | None:
        """Without its entries, which are read one by one."""
        game = self.project.games.get(game_id)
        return game and game._replace(entries={}, version="")

    @_question
    def glossary(self, game_id: str) -> Glossary | None:
        game = self.project.games.get(game_id)
        return Glossary(game) if game else None

    @_question
    def entry(self, target: str) -> Entry | None:
        return self._entry(target)

    def _entry(self, target: str) -> Entry | None:
        return self._links[target][0] if target in self._links else None

    @_question
    def examples(self, target: str) -> tuple[Example, ...]:
        entry = self._entry(target)
        if entry is None:
            return ()
        rules = Rules(self._catalogs[entry.game])
        return tuple(without_sheets(rules, entry, example) for example in self._judged(entry))

    def _judged(self, entry: Entry) -> tuple[Example, ...]:
        """Its examples, each marked if it is superseded. The loader has seen to that."""
        return entry.examples

    @_question
    def has_gaps(self, game_id: str) -> bool:
        return any(map(gaps_in, self.project.games[game_id].all_entries()))

    @_question
    def outline(self, target_and_settings: str) -> Outline | None:
        target, settings = json.loads(target_and_settings)
        entry = self._entry(target)
        return entry and outline_of(self._catalogs[entry.game], entry, settings)

    @_question
    def becomes_a_sheet(self, target: str) -> bool:
        entry = self._entry(target)
        return bool(entry and kind_for(self._catalogs[entry.game], entry))

    @_question
    def shelf(self, target: str) -> list[Entry]:
        return self._shelf(target)

    def _shelf(self, target: str) -> list[Entry]:
        game_id, _, kind = target.partition("/")
        game = self.project.games.get(game_id)
        return list(game.entries.get(kind, {}).values()) if game else []

    @_question
    def names(self, target: str) -> list[tuple[str, str]]:
        return [(entry.target, entry.name) for entry in self._shelf(target)]

    @_question
    def sheet_makers(self, _: str) -> list[tuple[str, dict[str, list[dict[str, object]]]]]:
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

    @_question
    def image_size(self, file: str) -> tuple[int, int] | None:
        return self._image_size(file)

    def _image_size(self, file: str) -> tuple[int, int] | None:
        import imagesize  # the press has each size already, and goes without it

        width, height = imagesize.get(self.project.root / file)
        return (round(width), round(height)) if min(width, height) > 0 else None

    @_question
    def linking_to(self, target: str) -> list[tuple[str, str, str]]:
        return self._linking_to(target)

    def _linking_to(self, target: str) -> list[tuple[str, str, str]]:
        return [(e.target, e.name, e.kind) for e in self._backlinks.get(target, ())]

    @_question
    def moved(self, game_id: str) -> dict[str, dict[str, tuple[str, str]]]:
        """By old page, then old anchor ("" for the page itself): the new target and its name."""
        moved: dict[str, dict[str, tuple[str, str]]] = defaultdict(dict)
        game = self.project.games.get(game_id)
        for entry in game.all_entries() if game else ():
            for old, anchor in entry.was:
                page, _, old_anchor = old.partition("#")
                new = entry.target + (f"#{anchor}" if anchor else "")
                moved[f"{game_id}/{page}"][old_anchor] = (new, entry.name)
        return moved
