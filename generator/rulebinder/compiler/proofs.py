"""Checks that need the whole project: embeds, defaults, chains of rolls and old addresses."""

from __future__ import annotations

from collections.abc import Iterable

from ..core.base.errors import GapError, RulesError
from ..core.base.model import TABLES, TOOLS, Entry, Field
from ..core.base.names import field_name, suggestion
from ..core.base.values import Ref
from ..core.data.catalog import Catalog
from ..core.data.text import parse_settings
from ..core.reading.reader import Reader
from ..core.tools.forms import inputs_of
from .coverage import endless
from .problems import Problems
from .prose import Embed


def prove_structure(catalog: Catalog, embeds: Iterable[Embed], problems: Problems) -> None:
    game = catalog.game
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
            if field.default and (fault := _misfit(catalog, field, field.default)):
                problems.error(entry.location, f"The default doesn't fit. {fault}")
    for declared in game.kinds.values():
        for fault in _passing_faults(catalog, declared.fields):
            problems.error(game.location, f"{declared.name}: {fault}")
    for node, target, settings in embeds:
        entry_embedded = catalog.follow(Ref(target, ""))
        if settings and entry_embedded and entry_embedded.game == game.id:
            for fault in _settings_faults(catalog, entry_embedded, settings):
                problems.error(node.find(settings), fault)


def _settings_faults(catalog: Catalog, entry: Entry, written: str) -> Iterable[str]:
    settings = parse_settings(written)
    if not settings or not (entry.tool or entry.table):
        yield "After the bar come a tool's inputs, such as skill=12."
        return
    inputs = {field.name: field for field in inputs_of(entry)}
    for name, text in settings.items():
        if field := inputs.get(field_name(name)):
            yield from filter(None, [_misfit(catalog, field, text)])
        elif not (entry.tool and entry.tool.type == "generator"):
            yield f'{entry.name} has no input "{name}".{suggestion(name, inputs)}'


def _passing_faults(catalog: Catalog, fields: tuple[Field, ...]) -> Iterable[str]:
    sources = ["entry", *(field.name for field in fields)]
    for field in fields:
        yield from _passing_faults(catalog, field.each.fields)
        tool = catalog.find(TOOLS, field.rolls) if field.rolls else None
        inputs = [one.name for one in inputs_of(tool)] if tool else []
        for name, source in field.passes:
            if name not in inputs:
                yield f'{field.label} passes "{name}" to no input.{suggestion(name, inputs)}'
            if source not in sources:
                yield f'{field.label} passes no field "{source}".{suggestion(source, sources)}'


def _misfit(catalog: Catalog, field: Field, text: str) -> str | None:
    try:
        Reader(catalog).read(field, text)
    except GapError:
        return None
    except RulesError as error:
        return str(error)
    return None
