"""Running a tool around the fields that a player has kept or set.

A field that is set is not rolled, and earlier fields may allow for it (`run.wanted`), so setting
one can move others. Keeping one must move nothing. So a field whose dice give the value asked for
is left to its dice, and only the others are set. A link lists those, so that later keeps and
rerolls start from the same result.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import takewhile

from ..base.errors import GapError, RulesError, ToolError
from ..base.model import Entry
from ..data.catalog import Catalog, tool_of
from ..reading.writing import as_typed, option_label
from .perform import perform
from .request import Request
from .roller import roller_for
from .use import ToolUse

Attempt = Callable[[Request], ToolUse]


def use_with_fields(
    catalog: Catalog, entry: Entry, request: Request, lenient: bool, is_stale: bool
) -> tuple[ToolUse, Request]:
    """The tool's use, and the request with the fields that had to be set listed."""

    def attempt(request: Request) -> ToolUse:
        roller = roller_for(catalog, request, may_roll=lenient)
        return perform(roller, entry, request, lenient=lenient)

    fields = request.fields({field.name for field in tool_of(entry).inputs})
    # Thrown dice are only for what is rolled. An older link that lists none set them all.
    if request.dice is not None or (is_stale and request.set_fields is None):
        request = request._replace(set_fields=fields)
    use, set_fields = (_run_what_fits if lenient else _run_around)(attempt, request, fields)
    return use, request._replace(set_fields=set_fields if fields else None)


def _run_around(
    attempt: Attempt, request: Request, fields: Sequence[str]
) -> tuple[ToolUse, tuple[str, ...]]:
    """The run, and those of `fields` that had to be set."""
    kept = [name for name in fields if name not in (request.set_fields or ())]
    while kept:
        try:
            use = attempt(request.without(kept))
        except RulesError:
            break
        moved = [name for name in kept if not _came_up(use, name, request.inputs[name])]
        if not moved:
            decided = use.fields.by_name
            decided |= {
                name: decided[name]._replace(was_set=True)
                for name in map(use.fields.shown_as, kept)
            }
            return use, tuple(name for name in fields if name not in kept)
        # Setting a field that others allow for may bring the rest back, so it goes alone.
        unforeseen = set(moved) - use.fields.looked_ahead
        to_set = list(takewhile(unforeseen.__contains__, moved)) or moved[:1]
        kept = [name for name in kept if name not in to_set]
    return attempt(request), tuple(fields)


def _run_what_fits(
    attempt: Attempt, request: Request, fields: Sequence[str]
) -> tuple[ToolUse, tuple[str, ...]]:
    """As `_run_around`, but a field that the rule refuses is rolled, and the run says why."""
    try:
        return _run_around(attempt, request, fields)
    except GapError:
        raise
    except ToolError:
        if not fields:
            raise
    found = _run_around(attempt, request.without(fields), ())
    fitting: list[str] = []
    refused: dict[str, str] = {}
    for name in fields:
        tried = [*fitting, name]
        try:
            found = _run_around(attempt, request.without({*fields} - {*tried}), tried)
            fitting = tried
        except GapError:
            raise
        except ToolError as error:
            refused[name] = str(error)
    for name, reason in refused.items():
        found[0].fields.refuse(name, reason)
    return found


def _came_up(use: ToolUse, name: str, text: str) -> bool:
    field = use.fields.by_name.get(use.fields.shown_as(name))
    if not (field and field.settable):
        return False
    spellings = (as_typed(field.value), option_label(field.value))
    if field.kept_as:
        return text.strip() == field.kept_as
    return text.strip().casefold() in (spelling.strip().casefold() for spelling in spellings)
