"""Finding what can be added to a sheet's list or map, or chosen for its link."""

from __future__ import annotations

from collections.abc import Iterator

from ..base.errors import ToolError
from ..base.model import Field
from ..base.names import nearest, slugify
from ..data.catalog import Catalog
from ..reading.lists import DETAIL
from ..tools.forms import describe
from ..wire.sheets import SheetChoice
from .derive import SheetValues
from .edits import field_at
from .gaps import field_of_gap
from .stored import Path

_MOST = 150  # enough for a game's whole list of skills


def choices(sheet: SheetValues, path: Path, words: str) -> list[SheetChoice]:
    """Those whose names hold every word, the closest first. "Lore (Herbs)" keeps its detail."""
    detailed = DETAIL.fullmatch(words.strip()[:200])
    options = list(_options(sheet.catalog, _field(sheet, path)))
    found = matching(options, words[:200])
    if detailed and not found:
        return [
            one
            | {
                "value": f"{one['value']} ({detailed[2]})",
                "label": f"{one['label']} ({detailed[2]})",
            }
            for one in matching(options, detailed[1])
        ]
    near = [] if found else nearest(words, [one["label"] for one, _ in options])
    return found or [one for one, _ in options if one["label"] in near]


def _field(sheet: SheetValues, path: Path) -> Field:
    if path and "/" in path[0]:
        return field_of_gap(sheet.catalog, path[0])
    field = sheet.kind.fields.get(path[0] if path else "")
    declared = field and (sheet.override_field(field) if field.is_derived else field.declared)
    if not declared:
        raise ToolError("Nothing can be added there.")
    return field_at(declared, path[1:])


def _options(catalog: Catalog, field: Field) -> Iterator[tuple[SheetChoice, tuple[str, ...]]]:
    """Each with its aliases."""
    each = field.each if field.type == "list" else field
    if each.type != "link" and not each.keys:
        for value, label in describe(catalog, each).get("options", ()):
            yield {"value": value, "label": label}, ()
        return
    kinds = each.keys or each.kinds or catalog.game.kinds
    entries = (entry for kind in kinds for entry in catalog.entries(kind).values())
    for entry in sorted(entries, key=lambda entry: entry.name.casefold()):
        yield {"value": entry.id, "label": entry.name, "url": entry.url}, entry.aliases


def matching(options: list[tuple[SheetChoice, tuple[str, ...]]], words: str) -> list[SheetChoice]:
    wanted = slugify(words)
    ranked = []
    for one, aliases in options:
        names = [slugify(name) for name in (one["label"], *aliases)]
        if any(all(word in name for word in wanted.split("-")) for name in names):
            starts = any(name.startswith(wanted) for name in names)
            has_word = any(f"-{wanted}" in f"-{name}" for name in names)
            ranked.append(((wanted not in names, not starts, not has_word), one))
    return [one for _, one in sorted(ranked, key=lambda pair: pair[0])[:_MOST]]
