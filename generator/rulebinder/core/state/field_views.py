"""A sheet's fields, with their items and facts, as a page draws them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import TypeVar, cast

from ..base.errors import GapError, RulesError
from ..base.model import Field, LineRule, SheetField
from ..base.values import Number, Ref
from ..data.display import NONE, show
from ..data.items import Item, Items
from ..data.records import Record
from ..data.text import GAP, plain, spans
from ..reading.lists import DETAIL
from ..reading.writing import as_typed
from ..tools.forms import describe
from ..tools.parts import Line
from ..wire import Input, Spans
from ..wire import sheets as wire
from .derive import SheetValues, Working
from .stored import Path, key_among
from .taps import sheet_tap
from .wording import duration, effect_lines, explanation

Found = TypeVar("Found")
_MOST_OPTIONS = 40  # past these, a link is chosen by search
_FIGHTS_OWN_FACTS = ("turn", "at")


def as_float(number: Number | None) -> float | None:
    return float(number) if isinstance(number, Fraction) else number


class FieldViews:
    """`needs` gathers the gaps that were met, and `faults` what else went wrong."""

    def __init__(self, sheet: SheetValues) -> None:
        self.sheet = sheet
        self.needs: dict[str, Input] = {}
        self.faults: list[str] = []

    def guarded(self, read: Callable[..., Found], *args: object) -> Found | None:
        try:
            return read(*args)
        except GapError as error:
            page = f"It is on p. {error.page} of the book." if error.page else ""
            for field in (error.field, *error.others):
                asked = field._replace(help=page or field.help)
                self.needs[field.name] = describe(self.sheet.catalog, asked)
        except RulesError as error:
            self.faults.append(str(error))
        return None

    def remembered(self, what: str, name: str, draw: Callable[[FieldViews], Found]) -> Found:
        """What `draw` gives, which nobody may then change."""

        def drawn() -> tuple[Found, dict[str, Input], list[str]]:
            own = FieldViews(self.sheet)
            return draw(own), own.needs, own.faults

        found, needs, faults = self.sheet.remembered(what, name, drawn)
        self.needs |= needs
        self.faults += faults
        return found

    def field(self, field: SheetField) -> wire.SheetField:
        return self.remembered("view", field.name, lambda views: views._field(field))

    def _field(self, field: SheetField) -> wire.SheetField:
        sheet, path, faults = self.sheet, (field.name,), len(self.faults)
        working = self.guarded(sheet.working, field.name)
        declared = sheet.override_field(field) if field.is_derived else field.declared
        shown = working.value if working and not _has_items(field, working.value) else GAP
        view = cast(wire.SheetField, self._shown(path, field.label, shown, field.declared.unit))
        view["name"] = field.name
        if working and _has_items(field, working.value):
            view["value"], view["items"] = [], list(self._items(field, declared, working))
            view["adds"] = not field.is_derived and field.declared.type != "record"
            is_map = view["adds"] and field.declared.type == "map"
            if is_map and field.declared.each.holds == "a number":
                view["each"] = describe(sheet.catalog, field.declared.each)
        elif working and field.declared.rolls and working.value is not None:
            self._add_tap(view, field.declared, working.value, sheet, path)
        if declared and "items" not in view and declared.holds != "parts":
            self._control(view, declared, working and working.base)
        if field.is_derived:
            view["derived"], view["overridden"] = True, field.name in sheet.file["overrides"]
        if working and working.effects:
            view["affected"] = True
        if lines := working and self.guarded(explanation, sheet, field, working):
            view["explanation"] = list(map(self._spans, lines))
        if working and working.problem:
            self.faults.append(working.problem)
        if self.faults[faults:]:
            view["problem"] = plain(self.faults[faults])
        return view

    def editable(self, path: Path, field: Field, value: object) -> wire.SheetValue:
        return self._control(self._shown(path, field.label, value, field.unit), field, value)

    def _spans(self, text: str) -> Spans:
        return spans(text, self.sheet.catalog.ref)

    def _shown(self, path: Path, label: object, value: object, unit: str = "") -> wire.SheetValue:
        text = self.guarded(show, value, unit)
        view: wire.SheetValue = {
            "label": self._spans(show(label)),
            "path": list(path),
            "value": self._spans(GAP if text is None else text),
        }
        if isinstance(value, int | Fraction) and not isinstance(value, bool):
            view["number"] = as_float(value) or 0
        if text in (NONE, ""):
            view["blank"] = True
        return view

    def _control(self, view: wire.SheetValue, field: Field, value: object) -> wire.SheetValue:
        catalog = self.sheet.catalog
        is_searched = field.type == "link" and (
            not field.kinds or sum(len(catalog.entries(k)) for k in field.kinds) > _MOST_OPTIONS
        )
        edit = field._replace(type="text") if is_searched else field
        view["edit"] = describe(catalog, edit._replace(default=None, optional=True, group=""))
        if field.type == "flag":
            view["given"] = bool(value)
        elif is_searched:
            view["search"], view["given"] = True, "" if value is None else plain(show(value))
        else:
            view["given"] = as_typed(value)
        return view

    def _add_tap(
        self, view: wire.SheetValue, field: Field, value: object, beside: Record, path: Path
    ) -> None:
        passed = {name: self.guarded(beside.get, source) for name, source in field.passes}
        given = {name: one for name, one in passed.items() if one is not None}
        if tap := sheet_tap(self.sheet, field.rolls, value, given, path):
            view["tap"] = tap

    def _items(
        self, field: SheetField, declared: Field | None, working: Working
    ) -> Iterator[wire.SheetItem]:
        value = working.value
        if isinstance(value, list):
            keys = value.keys if isinstance(value, Items) else map(str, range(len(value)))
            for key, item in zip(keys, value, strict=True):
                yield self._item(field, (field.name, key), item)
        elif field.declared.type == "record":
            facts = self._facts(field.declared, self._as_record(value), (field.name,))
            yield from cast(list[wire.SheetItem], facts)
        elif isinstance(value, Mapping | Record):
            for name in value:
                yield self._pair(
                    field, declared, working, name, self.guarded(value.__getitem__, name)
                )

    def _item(self, field: SheetField, path: Path, item: Line | Record | str) -> wire.SheetItem:
        if isinstance(item, Line):
            return self._line(path, item, field.declared.unit)
        line = self._line_of(field.line, item) if field.line else Line(item)
        if field.name == self.sheet.kind.conditions and isinstance(item, Item):
            line = line._replace(note=", ".join(filter(None, (line.note, duration(item)))))
        view = self._line(path, line, field.declared.unit)
        if not field.is_derived:
            view["removable"] = True
            if not isinstance(item, Record):
                self._control(view, field.declared.each, item)
            elif facts := self._facts(field.declared.each, item, path):
                view["facts"] = facts
        return view

    def _line_of(self, rule: LineRule, item: Record | str) -> Line:
        def value(source: str) -> object:
            return self.guarded(self.sheet.formula, source, {"item": item})

        inputs = {name: value(source) for name, source in rule.inputs.items()}
        note = self.guarded(self.sheet.filled, rule.note, {"item": item})
        return Line(
            item,
            value(rule.value) if rule.value else None,
            GAP if note is None else note,
            rule.rolls if not rule.when or value(rule.when) else None,
            inputs,
        )

    def _line(self, path: Path, line: Line, unit: str) -> wire.SheetItem:
        value = "" if line.value is None else line.value
        view = cast(wire.SheetItem, self._shown(path, line.label, value, unit))
        if line.note:
            view["note"] = self._spans(line.note)
        given = (line.value, line.inputs or {}, path)
        if line.rolls and (tap := self.guarded(sheet_tap, self.sheet, line.rolls, *given)):
            view["tap"] = tap
        return view

    def _facts(self, each: Field, item: Record, path: Path) -> list[wire.SheetValue]:
        facts = []
        if isinstance(item, Item) and item.own_name:
            facts.append(self.editable((*path, "name"), Field("name", "Name"), item.own_name))
        is_condition = path[0] == self.sheet.kind.conditions
        for field in each.fields:
            if is_condition and field.name in _FIGHTS_OWN_FACTS:
                continue
            is_gap = item.is_gap(field.name)
            value = self.guarded(item.get, field.name)
            if field.holds == "parts":
                edit = Field(field.name, field.label)
                fact = self._control(
                    self._shown((*path, field.name), field.label, value), edit, value
                )
            else:
                fact = self.editable((*path, field.name), field, value)
            if is_gap:
                fact["value"] = self._spans(GAP)
            elif field.rolls and value is not None:
                self._add_tap(fact, field, value, item, path)
            if field.optional and isinstance(item, Item) and item.entry and not is_condition:
                fact["derived"], fact["overridden"] = True, field.name in item.facts
            facts.append(fact)
        return facts

    def _pair(
        self,
        field: SheetField,
        declared: Field | None,
        working: Working,
        name: object,
        value: object,
    ) -> wire.SheetItem:
        key = plain(show(name))
        path, each = (field.name, key), field.declared.each
        is_gap = isinstance(working.value, Record) and working.value.is_gap(key)
        label = self._linked(field.declared, name)
        view = cast(wire.SheetItem, self._shown(path, label, GAP if is_gap else value, each.unit))
        if field.declared.rolls and value is not None:
            self._add_tap(view, field.declared, value, self.sheet, path)
        if each.type == "record":
            view["value"] = []
            view["facts"] = self._facts(each, self._as_record(value), path)
        elif declared and declared.type == "map":
            effects = [effect for effect in working.effects if effect.key == key]
            self._control(view, declared.each, effects[0].before if effects else value)
        if lines := effect_lines(working, key):
            view["affected"], view["explanation"] = True, list(map(self._spans, lines))
        if field.is_derived:
            overrides = self.sheet.file["overrides"].get(field.name)
            view["derived"] = True
            view["overridden"] = isinstance(overrides, dict) and bool(key_among(overrides, key))
        else:
            view["removable"] = True
        return view

    def _as_record(self, value: object) -> Record:
        """A procedure gives a record as a plain map, and an empty one is none."""
        if isinstance(value, Record):
            return value
        return Record(self.sheet.reader, value if isinstance(value, Mapping) else {})

    def _linked(self, field: Field, name: object) -> object:
        if not isinstance(name, str):
            return name
        detailed = DETAIL.fullmatch(name)
        for wanted in (name, detailed[1]) if detailed else (name,):
            for kind in field.keys:
                if entry := self.sheet.catalog.find(kind, wanted):
                    return Ref(entry.target, name)
        return name


def _has_items(field: SheetField, value: object) -> bool:
    if field.declared.holds == "parts":
        return value is None or isinstance(value, list | Mapping | Record)
    return isinstance(value, list | Mapping) or (isinstance(value, Record) and not value.entry)
