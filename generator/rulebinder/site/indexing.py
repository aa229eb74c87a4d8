"""The search files of each game that has changed, made while its pages are."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..loader import Project
from ..loader.memo import Files, Memo
from ..loader.prints import print_of
from .aside import aside
from .search import search_files

_STEMS = "stems"
_WORTH_A_PROCESS = 200  # entries


@contextmanager
def indexing(project: Project, memo: Memo) -> Iterator[Callable[[], Files]]:
    """Gives a function that waits for the search files of every game."""
    language = project.settings.language
    inputs = {k: print_of(project.print_of(k), project.hints[k], language) for k in project.games}
    known = {key: memo.get(f"search {key}", mark) for key, mark in inputs.items()}
    changed = [project.games[key] for key, files in known.items() if files is None]
    known_stems = memo.get(_STEMS, language)

    def make() -> Files:
        stems: dict[str, str] = json.loads(known_stems[_STEMS]) if known_stems else {}
        files: Files = {}
        for game in changed:
            files |= search_files(game, project.hints[game.id], language, stems, memo.pause)
        return files | {_STEMS: json.dumps(stems).encode()}

    def all_files() -> Files:
        if changed:
            made = wait()
            memo.put(_STEMS, language, {_STEMS: made[_STEMS]})
            for key in (game.id for game in changed):
                own = {at: data for at, data in made.items() if at.startswith(f"{key}/")}
                known[key] = memo.put(f"search {key}", inputs[key], own)
        return {at: data for files in known.values() for at, data in (files or {}).items()}

    entries = sum(len(shelf) for game in changed for shelf in game.entries.values())
    with aside(make, is_long=entries >= _WORTH_A_PROCESS) as wait:
        yield all_files
