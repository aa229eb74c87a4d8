"""What differs between two versions of a sheet, in words and as values."""

from __future__ import annotations

from collections.abc import Iterator

from ..base.errors import RulesError
from ..base.model import Field, SheetField
from ..base.names import label_of
from ..data.display import NONE, show
from ..data.items import Item
from ..data.json_values import to_json
from ..data.text import plain
from ..wire.sheets import Changed
from .derive import SheetValues
from .gaps import field_of_gap
from .pools import Pool, Pools
from .stored import Path, are_items, gap_in
from .wording import duration, stored_text


def differences(before: SheetValues, after: SheetValues) -> list[Changed]:
    """Only what is stored is compared, since all else follows from it."""
    found = _Differences(before, after)
    if before.name != after.name:
        found.note(("name",), before.name, after.name, f"Name {before.name} → {after.name}")
    names = [
        name for one in (before, after) for name in (*one.file["values"], *one.file["overrides"])
    ]
    for name in dict.fromkeys([*(name for name in after.kind.fields if name in names), *names]):
        old, new = (
            [one.file["values"].get(name), one.file["overrides"].get(name)]
            for one in (before, after)
        )
        if old != new:
            found.field(name, old, new)
    return found.changed


class _Differences:
    def __init__(self, before: SheetValues, after: SheetValues) -> None:
        self._before = before
        self._after = after
        self.changed: list[Changed] = []

    def note(self, path: Path, old: object, new: object, words: str) -> None:
        sheet = self._after
        what = plain(words)
        self.changed.append(
            {
                "sheet": sheet.id,
                "path": list(path),
                "from": old,
                "to": new,
                "what": what,
                "words": f"{sheet.name}: {what}",
            }
        )

    def field(self, name: str, old: list[object], new: list[object]) -> None:
        """`old` and `new` each hold the stored value and the override."""
        field, noted = self._after.kind.fields.get(name), len(self.changed)
        if field and field.pool:
            self._pools(field)
        elif field and old[field.is_derived] != new[field.is_derived]:
            versions = old[field.is_derived], new[field.is_derived]
            for path, label, unit in _paths(field.declared, (name,), field.label, *versions):
                self._value(path, label, unit)
        if len(self.changed) > noted:
            return
        part = int(old[1] != new[1])
        label = field.label if field else self._label(name)
        words = f"{label} {stored_text(old[part])} → {stored_text(new[part])}"
        is_flagged = any(p[0] == name for one in (self._before, self._after) for p in one.flagged)
        if field and not is_flagged and (field.pool or part == field.is_derived):
            if not part:
                return  # such as a default that is now stored, which reads the same
            words = f"{label} {'is no longer' if new[part] is None else 'is'} overridden"
        self.note((name,), old[part], new[part], "Notes changed" if name == "notes" else words)

    def _label(self, name: str) -> str:
        """For a gap's answer, or for a field that the rules no longer have."""
        try:
            return field_of_gap(self._after.catalog, name).label if "/" in name else label_of(name)
        except RulesError:
            return label_of(name.replace("/", " "))

    def _value(self, path: Path, label: str, unit: str | None) -> None:
        """A `unit` of None marks what came or went. If that has no value, `label` tells of it."""
        old, new = (_at(sheet.unaffected, path) for sheet in (self._before, self._after))
        if unit is None and (old is None) != (new is None):
            lasts = duration(new) if isinstance(new, Item) else ""
            words = f"{show(old)} removed" if new is None else f"{show(new)} added"
            if path[0] != self._after.kind.conditions:
                words = f"{self._after.kind.fields[path[0]].label}: {words}"
            self.note(path, to_json(old), to_json(new), words + (f" ({lasts})" if lasts else ""))
        elif unit is None and old is None and label:
            self.note(path, None, None, label)
        elif unit is not None and show(old) != show(new):
            if len(path) > 2:
                label = f"{show(_at(self._after, path[:2]))}: {label}"
            words = f"{label} {show(old, unit)} → {show(new, unit)}"
            self.note(path, to_json(old), to_json(new), words)

    def _pools(self, field: SheetField) -> None:
        old, new = (_at(sheet, (field.name,)) for sheet in (self._before, self._after))
        if isinstance(old, Pools) and isinstance(new, Pools):
            for key in (key for key in new.by_name if key in old.by_name):
                label = f"{field.label} ({key})"
                self._pool((field.name, key), label, old.by_name[key], new.by_name[key])
        elif isinstance(old, Pool) and isinstance(new, Pool):
            self._pool((field.name,), field.label, old, new)

    def _pool(self, path: Path, label: str, old: Pool, new: Pool) -> None:
        was, now = ({part: _at(pool, (part,)) for part in pool} for pool in (old, new))
        overrides = (sheet.file["overrides"].get(path[0]) for sheet in (self._before, self._after))
        parts = {"temporary": " (temporary)"}
        if next(overrides) != next(overrides):
            parts["max"] = " (maximum)"
        if was["lost"] != now["lost"]:
            shown = new.shown if now[new.shown] is not None else "lost"
            parts[shown] = "" if shown == new.shown else " (lost)"
        for part, which in parts.items():
            if was[part] != now[part]:
                words = f"{label}{which} {show(was[part])} → {show(now[part])}"
                if not which and now["state"] and now["state"] != was["state"]:
                    words += f", {show(now['state'])}"
                self.note((*path, part), to_json(was[part]), to_json(now[part]), words)


def _at(owner: SheetValues | Pool, path: Path) -> object:
    try:
        return owner[path[0]] if isinstance(owner, Pool) else owner.at(path)
    except RulesError:
        return None


def _paths(
    field: Field, path: Path, label: str, old: object, new: object
) -> Iterator[tuple[Path, str, str | None]]:
    """Each smallest part that differs, with its label and its unit."""
    if old == new:
        return
    given = [one for one in (old, new) if one is not None]
    if all(map(are_items, given)):
        before, after = ({i["id"]: i for i in one} if are_items(one) else {} for one in (old, new))
        for key in before | after:
            if key not in before or key not in after:
                yield (*path, key), "", None
                continue
            if any(before[key].get(part) != after[key].get(part) for part in ("value", "name")):
                yield (*path, key), label, ""
            facts = (items[key].get("facts", {}) for items in (before, after))
            yield from _paths(field.each._replace(type="record"), (*path, key), label, *facts)
    elif all(isinstance(one, dict) and not gap_in(one) for one in given):
        was, now = (one if isinstance(one, dict) else {} for one in (old, new))
        declared = {inner.name: inner for inner in field.fields}
        for key in was | now:
            inner = declared.get(key, field.each)
            words = inner.label if key in declared else key
            if not declared and (key in was) != (key in now) and (was | now)[key] is None:
                yield (*path, key), f"{key} {'added' if key in now else 'removed'}", None
            yield from _paths(inner, (*path, key), words, was.get(key), now.get(key))
    else:
        yield path, label or NONE, field.unit
