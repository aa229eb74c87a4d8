"""Running a game's worked examples, and with them its own Python."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from pathlib import Path

from ..compiler.problems import Problems
from ..core.base.errors import RulesError
from ..core.base.model import Entry, Game, Location
from ..core.examples import faults
from ..core.rules import Rules
from ..core.tools.perform import keys_not_taken, procedure_of
from .procedures import crash


def prove_by_running(
    rules: Rules, root: Path, problems: Problems, pause: Callable[[], None] = lambda: None
) -> None:
    for entry in rules.game.all_entries():
        pause()
        try:
            if entry.tool and entry.tool.procedure:
                procedure = procedure_of(rules.game.package, entry.tool.procedure)
                names = {f.name for f in entry.tool.inputs} - {
                    *keys_not_taken(entry.tool, procedure)
                }
                inspect.signature(procedure).bind(None, **dict.fromkeys(names))
            for example in entry.examples:
                for fault in faults(rules, entry, example):
                    problems.error(example.location, f'The example "{example.name}": {fault}')
        except RulesError as error:
            problems.error(entry.location, str(error))
        except Exception as error:
            if not (entry.tool and rules.game.package):
                raise
            at, what = crash(error, root, entry.location)
            problems.error(at, f"The Python of {entry.name} fails. {what}")


def with_superseded(game: Game, book: Game, failures: Problems) -> Game:
    """Marks the book's examples that an overlay makes wrong, and takes them out of `failures`."""
    printed = {example.location for entry in book.all_entries() for example in entry.examples}
    outdated = printed & {Location(*failure[:3]) for failure in failures}
    failures[:] = [failure for failure in failures if failure[:3] not in outdated]

    def current(entry: Entry) -> Entry:
        examples = tuple(
            one._replace(superseded=one.location in outdated) for one in entry.examples
        )
        return entry._replace(examples=examples)

    entries = {
        kind: {key: current(entry) for key, entry in shelf.items()}
        for kind, shelf in game.entries.items()
    }
    return game._replace(entries=entries)
