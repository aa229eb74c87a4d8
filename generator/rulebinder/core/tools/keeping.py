"""Running a tool around the fields that a player has kept or set.

A field that is set is not rolled, and earlier fields may allow for it (`run.wanted`), so setting
one can move others. Keeping one must move nothing. So a field whose dice give the value asked for
is left to its dice, and only the others are set. A link lists those, so that later keeps and
rerolls start from the same sheet.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from itertools import takewhile

from ..base.errors import GapError, RulesError, ToolError
from ..reading.writing import as_typed, option_label
from .request import Request
from .run import Run

Attempt = Callable[[Request], Run]


def run_around(
    attempt: Attempt, request: Request, fields: Sequence[str]
) -> tuple[Run, tuple[str, ...]]:
    """The run, and those of `fields` that had to be set."""
    kept = [name for name in fields if name not in (request.set_fields or ())]
    while kept:
        try:
            run = attempt(_without(request, kept))
        except RulesError:
            break
        moved = [name for name in kept if not _came_up(run, name, request.inputs[name])]
        if not moved:
            run.shown |= {name: run.shown[name]._replace(was_set=True) for name in kept}
            return run, tuple(name for name in fields if name not in kept)
        # Setting a field that others allow for may bring the rest back, so it goes alone.
        unforeseen = set(moved) - run.looked_ahead
        to_set = list(takewhile(unforeseen.__contains__, moved)) or moved[:1]
        kept = [name for name in kept if name not in to_set]
    return attempt(request), tuple(fields)


def run_what_fits(
    attempt: Attempt, request: Request, fields: Sequence[str]
) -> tuple[Run, tuple[str, ...]]:
    """As `run_around`, but a field that the rule refuses is rolled, and the run says why."""
    try:
        return run_around(attempt, request, fields)
    except GapError:
        raise
    except ToolError:
        if not fields:
            raise
    found = run_around(attempt, _without(request, fields), ())
    fitting: list[str] = []
    refused: dict[str, str] = {}
    for name in fields:
        tried = [*fitting, name]
        try:
            found = run_around(attempt, _without(request, {*fields} - {*tried}), tried)
            fitting = tried
        except GapError:
            raise
        except ToolError as error:
            refused[name] = str(error)
    for name, reason in refused.items():
        found[0].refuse(name, reason)
    return found


def _without(request: Request, names: Collection[str]) -> Request:
    return request._replace(inputs={k: v for k, v in request.inputs.items() if k not in names})


def _came_up(run: Run, name: str, text: str) -> bool:
    shown = run.shown.get(name)
    if not (shown and shown.settable):
        return False
    spellings = (as_typed(shown.value), option_label(shown.value))
    return text.strip().casefold() in (spelling.strip().casefold() for spelling in spellings)
