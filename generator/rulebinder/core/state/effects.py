"""What a sheet's conditions and gear do to its other values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..base.names import field_name
from ..data.catalog import Catalog
from ..data.display import show
from ..data.records import Record
from ..data.text import plain
from .pools import Evaluate
from .stored import key_among


class Effect(NamedTuple):
    source: Record
    key: str  # the one name in a map that it changes
    formula: str


class Applied(NamedTuple):
    source: Record
    key: str
    before: object
    after: object


def effects_in(catalog: Catalog, held: Iterable[object]) -> dict[str, list[Effect]]:
    """The effects of these entries, rows and lists of them, by the field that each changes."""
    found: dict[str, list[Effect]] = {}
    for value in held:
        for source in value if isinstance(value, list) else [value]:
            if not (isinstance(source, Record) and source.entry):
                continue
            for field in catalog.fields_of(source.entry).values():
                if field.effects and field.name in source:
                    for target, formula in source[field.name].items():
                        name, key = target_of(target)
                        found.setdefault(name, []).append(Effect(source, key, formula))
    return found


def target_of(written: str) -> tuple[str, str]:
    """`skills.Swim` as its field and its key. `health.max` is the pool's own effect."""
    name, _, key = plain(written).partition(".")
    return field_name(name), "" if key == "max" else key


def with_effects(
    value: object, effects: Sequence[Effect], evaluate: Evaluate, applied: list[Applied]
) -> object:
    """An effect that gives none leaves the value alone. `applied` gains each that didn't."""

    def affected(effect: Effect, before: object, key: str) -> object:
        after = evaluate(effect.formula, {"value": before, "item": effect.source, "key": key})
        if after is None or after == before:
            return before
        applied.append(Applied(effect.source, key, before, after))
        return after

    for effect in effects:
        if isinstance(value, Mapping) or (isinstance(value, Record) and not value.entry):
            values = {plain(show(name)): one for name, one in value.items()}
            for key in filter(None, [key_among(values, effect.key)]) if effect.key else [*values]:
                values[key] = affected(effect, values[key], key)
            value = values
        elif not effect.key:
            value = affected(effect, value, "")
    return value
