"""Running what is left of a game, to find what reading it couldn't: a name that comes from data."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from types import FrameType
from typing import Any

from ..compiler import Problems, rehearse
from ..compiler.drafts import GameDraft
from ..core.base.errors import GapError
from ..core.base.model import TOOLS, Entry, Location
from ..core.dice import written_in
from ..core.examples import faults
from ..core.rules import Rules
from ..core.tools.request import Request
from ..loader.sheets import prove_sheets

_SEEDS = 5
_MOST_LINES = 500_000
_ENDLESS = "It never ends."
_MOST_OPTIONS = 20


def lost_examples(rules: Rules) -> Iterator[Location]:
    """Those that name something hidden, or whose dice now pick something else."""
    with written_in(rules.game.dice):
        for entry in rules.game.all_entries():
            for example in entry.examples:
                try:
                    is_lost = bool(faults(rules, entry, example))
                except Exception:  # a game's Python may raise anything
                    is_lost = True
                if is_lost:
                    yield example.location


def faults_in_play(rules: Rules, whole: Rules, draft: GameDraft, root: Path) -> Problems:
    problems = Problems()
    with written_in(rules.game.dice):
        rehearse(rules.catalog, draft, problems)
        prove_sheets(rules, draft, root, problems)
    for entry in rules.catalog.entries(TOOLS).values():
        before = whole.catalog.entry(TOOLS, entry.id)
        defaults = [[f.default for f in one.tool.inputs] for one in (entry, before) if one.tool]
        for request in _requests(entry) if defaults[0] == defaults[1] else ():
            if (fault := _fault(rules, entry, request)) and not _fault(whole, before, request):
                problems.error(entry.location, fault)
                break
            if fault == _ENDLESS:
                break
    return problems


def _requests(entry: Entry) -> Iterator[Request]:
    """As its form opens, and then with each other choice."""
    yield from (Request(seed=str(seed)) for seed in range(_SEEDS))
    for field in entry.tool.inputs if entry.tool else ():
        for option in ("yes",) if field.type == "flag" else field.options[:_MOST_OPTIONS]:
            yield Request({field.name: str(option)}, seed="0")


@contextmanager
def _limited(package: str) -> Iterator[None]:
    """Stops a game's own Python that runs away, since no example vouches for these runs."""
    lines, earlier = count(), sys.gettrace()

    def on_line(*_: object) -> Any:
        if next(lines) > _MOST_LINES:
            raise TimeoutError(_ENDLESS)
        return on_line

    def on_call(frame: FrameType, *_: object) -> Any:
        return on_line if frame.f_globals.get("__name__", "").startswith(package) else None

    sys.settrace(on_call if package else earlier)
    try:
        yield
    finally:
        sys.settrace(earlier)


def _fault(rules: Rules, entry: Entry, request: Request) -> str:
    try:
        with _limited(rules.game.package):
            rules.result(entry, request)
    except GapError:
        return ""
    except Exception as error:  # a game's Python may raise anything
        return str(error) or type(error).__name__
    return ""
