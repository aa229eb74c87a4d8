"""Finding what can join a fight as a new sheet."""

from __future__ import annotations

from ..base.model import TOOLS
from ..data.catalog import Catalog
from ..state.choices import matching
from ..state.making import kind_for
from ..wire.sheets import SheetChoice, SheetMaker


def foes_named(catalog: Catalog, words: str) -> list[SheetMaker]:
    """Entries that can become sheets, and then the generators that make them."""
    kinds = catalog.game.sheets.values()
    sources = dict.fromkeys(source for kind in kinds for source in kind.sources)
    entries = [entry for source in sources for entry in catalog.entries(source).values()]
    able = sorted((one for one in entries if kind_for(catalog, one)), key=lambda one: one.name)
    able += [catalog.entry(TOOLS, tool) for kind in kinds for tool, _ in kind.generators]
    options = [(SheetChoice(value=one.target, label=one.name), one.aliases) for one in able]
    return [SheetMaker(target=one["value"], name=one["label"]) for one in matching(options, words)]
