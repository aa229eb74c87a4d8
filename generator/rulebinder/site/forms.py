"""Forms as the build writes them: each in a file, and as an outline on each page that has one.

The outline holds the form's place until its script arrives, so nothing moves as a page loads. It
must take the room that js/views/tool/inputs.js does, and a browser test holds the two together.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..core import wire
from ..core.base.model import TABLES, TOOLS, Entry, Game
from ..core.data.catalog import Catalog
from ..core.tools.form_state import form_of, worked_out
from ..core.tools.forms import as_given, inputs_of
from ..core.tools.request import Request
from ..exchange.export import dumps

# The longest help, and the longest words of a checkbox or an option, that fit half a phone's width
_SHORT_HELP = 32
_SHORT_WORDS = 22


class Box(NamedTuple):
    input: wire.Input
    value: wire.Given
    is_wide: bool

    @property
    def words(self) -> list[str]:
        """What it shows: one text, or one for each item of a list."""
        names = dict(self.input.get("options", ()))
        if isinstance(self.value, bool):
            return []
        items = self.value if isinstance(self.value, list) else [self.value]
        return [names.get(item, item) for item in items]

    @property
    def is_changed(self) -> bool:
        return (self.value or None) != (self.input.get("initial") or None)


class Outline(NamedTuple):
    """The boxes by their fold, which is "" for those in view, and the inputs that play no part."""

    folds: dict[str, list[Box]]
    idle: list[str]


def form_files(game: Game) -> dict[str, bytes]:
    """Each beside its page, so that a reader fetches only those in view."""
    catalog = Catalog(game)
    playable = [entry for kind in (TOOLS, TABLES) for entry in catalog.entries(kind).values()]
    return {
        f"{entry.target}/forms.json": dumps(form_json(catalog, entry))
        for entry in playable
        if entry.tool or (entry.table and entry.table.rollable)
    }


def form_json(catalog: Catalog, entry: Entry) -> dict[str, object]:
    form = form_of(catalog, entry)
    inputs = [{**one, "wide": True} if _is_wide(one) else one for one in form["inputs"]]
    return {**form, "inputs": inputs}


def outline_of(catalog: Catalog, entry: Entry, settings: Mapping[str, str]) -> Outline:
    inputs = form_of(catalog, entry)["inputs"]
    worked = worked_out(catalog, entry, Request(settings))
    given = {
        field.name: as_given(catalog, field, settings[field.name])
        for field in inputs_of(entry)
        if field.name in settings
    }
    outline = Outline({"": []}, [name for name, state in worked.items() if state.get("idle")])
    for one in inputs:
        name, group = one["name"], one.get("group", "")
        boxes = outline.folds.setdefault("" if group == inputs[0].get("group") else group, [])
        value = worked.get(name, {}).get("given", given.get(name, one.get("initial", "")))
        if name not in outline.idle:
            boxes.append(Box(one, value, _is_wide(one)))
    return outline


def _is_wide(one: wire.Input) -> bool:
    if len(one.get("help", "")) > _SHORT_HELP or one["type"] in ("list", "map"):
        return True
    if one["type"] == "flag":
        return "help" in one or len(one["label"]) > _SHORT_WORDS
    if "options" in one:
        return any(len(words) > _SHORT_WORDS for _, words in one["options"])
    return one["type"] == "text"
