"""Checks that need the whole project: examples, procedures, embeds, chains and old addresses."""

from __future__ import annotations

import inspect
from collections.abc import Iterable
from pathlib import Path

from ..core.base.errors import GapError, RulesError
from ..core.base.model import TABLES, TOOLS, Entry, Field, Game, Location
from ..core.base.names import field_name, suggestion
from ..core.base.values import Ref
from ..core.data.text import parse_settings
from ..core.examples import faults
from ..core.reading.reader import Reader
from ..core.rules import Rules
from ..core.tools.forms import inputs_of
from ..core.tools.run import procedure_of
from .coverage import endless
from .games import Embed
from .problems import Problems
from .procedures import crash


def prove_structure(rules: Rules, embeds: Iterable[Embed], problems: Problems) -> None:
    game = rules.game
    for entry in endless(game.entries.get(TABLES, {})):
        problems.error(
            entry.location,
            f"A roll on {entry.name} never ends: every row leads to another roll. "
            'Give it a row that stops, or write "then: []" in one.',
        )
    claimed: dict[str, Entry] = {}
    for entry in game.all_entries():
        for moved in entry.was:
            kind, _, old_id = moved.old.partition("/")
            other = game.entries.get(kind, {}).get(old_id) or claimed.setdefault(moved.old, entry)
            if other is not entry or (old_id == entry.id and kind == entry.kind):
                message = f'"was" names {moved.old}, but that address belongs to {other.name}.'
                problems.error(entry.location, message)
        for field in entry.tool.inputs if entry.tool else ():
            if field.default and (fault := _misfit(rules, field, field.default)):
                problems.error(entry.location, f"The default doesn't fit. {fault}")
    for declared in game.kinds.values():
        for fault in _passing_faults(rules, declared.fields):
            problems.error(game.location, f"{declared.name}: {fault}")
    for node, target, settings in embeds:
        entry_embedded = rules.catalog.follow(Ref(target, ""))
        if settings and entry_embedded and entry_embedded.game == game.id:
            for fault in _settings_faults(rules, entry_embedded, settings):
                problems.error(node.find(settings), fault)


def prove_by_running(rules: Rules, root: Path, problems: Problems) -> None:
    for entry in rules.game.all_entries():
        try:
            if entry.tool and entry.tool.procedure:
                procedure = procedure_of(rules.game.package, entry.tool.procedure)
                inspect.signature(procedure).bind(None, **{f.name: None for f in entry.tool.inputs})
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


def without_outdated(game: Game, book: Game, failures: Problems) -> Game:
    """Drops the book's examples that an overlay makes wrong, from the game and from `failures`."""
    printed = {example.location for entry in book.all_entries() for example in entry.examples}
    outdated = printed & {Location(*failure[:3]) for failure in failures}
    failures[:] = [failure for failure in failures if failure[:3] not in outdated]

    def current(entry: Entry) -> Entry:
        examples = tuple(one for one in entry.examples if one.location not in outdated)
        return entry._replace(examples=examples)

    entries = {
        kind: {key: current(entry) for key, entry in shelf.items()}
        for kind, shelf in game.entries.items()
    }
    return game._replace(entries=entries)


def _settings_faults(rules: Rules, entry: Entry, written: str) -> Iterable[str]:
    settings = parse_settings(written)
    if not settings or not (entry.tool or entry.table):
        yield "After the bar come a tool's inputs, such as skill=12."
        return
    inputs = {field.name: field for field in inputs_of(entry)}
    for name, text in settings.items():
        if field := inputs.get(field_name(name)):
            yield from filter(None, [_misfit(rules, field, text)])
        elif not (entry.tool and entry.tool.type == "generator"):
            yield f'{entry.name} has no input "{name}".{suggestion(name, inputs)}'


def _passing_faults(rules: Rules, fields: tuple[Field, ...]) -> Iterable[str]:
    sources = ["entry", *(field.name for field in fields)]
    for field in fields:
        yield from _passing_faults(rules, (field.item or field).fields)
        tool = rules.catalog.find(TOOLS, field.rolls) if field.rolls else None
        inputs = [one.name for one in inputs_of(tool)] if tool else []
        for name, source in field.passes:
            if name not in inputs:
                yield f'{field.label} passes "{name}" to no input.{suggestion(name, inputs)}'
            if source not in sources:
                yield f'{field.label} passes no field "{source}".{suggestion(source, sources)}'


def _misfit(rules: Rules, field: Field, text: str) -> str | None:
    try:
        Reader(rules.catalog).read(field, text)
    except GapError:
        return None
    except RulesError as error:
        return str(error)
    return None
