"""Making a sheet in each way that a game offers, and with it running the game's own Python."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path

from ..compiler.drafts import GameDraft
from ..compiler.problems import Problems
from ..core.base.errors import GapError, InputError, RulesError
from ..core.base.model import TOOLS, Location, SheetKind
from ..core.rules import Rules
from ..core.state.making import kind_for, new_sheets
from ..core.state.view import faults_in
from ..core.tools.perform import procedure_of
from .procedures import crash

_MOST_REPORTS = 5  # for one kind, since one slip shows on the sheet of every entry


def prove_sheets(
    rules: Rules,
    draft: GameDraft,
    root: Path,
    problems: Problems,
    only: str = "",
    pause: Callable[[], None] = lambda: None,
) -> None:
    """`only` is one entry, as kind/id."""
    for kind in rules.game.sheets.values():
        declared_at, reported = draft.kinds[kind.id].at, set[str]()
        for name, words, at in _sources(rules, kind, declared_at):
            if only not in ("", name):
                continue
            pause()
            # Homebrew may be there only to be read, so it needn't have all that a sheet does.
            entry = draft.entries.get(name.partition("/")[0], {}).get(name.partition("/")[2])
            report = problems.warn if entry and entry.overlays else problems.error
            try:
                faults = _faults(rules, kind, name)
            except Exception as error:
                if not rules.game.package:
                    raise
                at, what = crash(error, root, at)
                faults = [f"Its Python fails. {what}"]
            for fault in faults:
                if fault not in reported and len(reported) < _MOST_REPORTS:
                    reported.add(fault)
                    report(at, f"{words} would be at fault. {fault}")


def _sources(rules: Rules, kind: SheetKind, at: Location) -> Iterator[tuple[str, str, Location]]:
    yield f"{kind.id}/", f"A blank sheet of the kind {kind.label}", at
    entries = [rules.catalog.entry(TOOLS, tool) for tool, _ in kind.generators]
    for source in kind.sources:
        listed = rules.catalog.entries(source).values()
        entries += (entry for entry in listed if kind_for(rules.catalog, entry) is kind)
    for entry in entries:
        yield f"{entry.kind}/{entry.id}", f"A sheet made from {entry.name}", entry.location


def _faults(rules: Rules, kind: SheetKind, name: str) -> list[str]:
    try:
        for field in kind.fields.values():
            if field.procedure:
                procedure_of(rules.game.package, field.procedure)
        sheets = new_sheets(rules, name, seed="check")
    except GapError:
        return []
    except RulesError as error:
        tool = rules.catalog.find(TOOLS, name.removeprefix(f"{TOOLS}/"))
        inputs = [field.name for field in tool.tool.inputs] if tool and tool.tool else []
        is_asked_for = isinstance(error, InputError) and error.name in inputs
        return [] if is_asked_for else [str(error)]
    return [fault for sheet in sheets[:1] for fault in faults_in(sheet)]
