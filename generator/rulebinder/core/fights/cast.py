"""The sheets in a fight: what the fight's formulas make of them, and the changes made to them."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ..base.errors import FormulaError, GapError, RulesError, ToolError
from ..base.fight_rules import FightRule
from ..base.values import Number
from ..data.catalog import Catalog
from ..data.items import Item
from ..formulas.operands import number, rests_on_nothing
from ..state.changes import apply
from ..state.derive import use_for_sheet
from ..state.files import open_sheet
from ..state.sheet import Sheet
from ..tools.request import Request
from ..tools.roller import Roller, roller_for
from ..wire.fights import Fight, Fighter
from ..wire.sheets import Change, Changed, SheetFile
from .order import Standing


class Condition(NamedTuple):
    """An item in a sheet's conditions."""

    sheet: str
    path: list[str]
    item: Item

    @property
    def id(self) -> tuple[str, ...]:
        return (self.sheet, *self.path)


@lru_cache(maxsize=256)
def _opened(catalog: Catalog, text: str) -> Sheet:
    """A sheet remembers what it has derived, so one that hasn't changed costs next to nothing."""
    return open_sheet(catalog, json.loads(text))


def evaluate(roller: Roller, formula: str, values: Mapping[str, object]) -> object:
    """One of the fight's formulas. It is none if it rests on something that a sheet lacks."""
    try:
        return use_for_sheet(roller, "Fight").formula(formula, values)
    except FormulaError as error:
        if rests_on_nothing(error):
            return None
        raise


def fault_of(error: RulesError) -> str:
    """A gap's own words are for a command line."""
    if isinstance(error, GapError):
        return f"The source has no value for {error.field.label}. Give it on the sheet."
    return str(error)


class Cast:
    def __init__(
        self, catalog: Catalog, rule: FightRule, fight: Fight, files: Iterable[SheetFile]
    ) -> None:
        self._catalog = catalog
        self._rule = rule
        self._fight = fight
        self.sheets: dict[str, Sheet] = {}
        for file in files:
            with suppress(ToolError):  # one that the rules no longer know fights on as a name
                self.sheets[file["id"]] = _opened(catalog, json.dumps(file))
        self.altered: dict[str, Sheet] = {}
        self.changed: list[Changed] = []
        self._standings: dict[tuple[str, int], Standing] = {}

    def roller(self, fighter: Fighter, seed: str = "", dice: tuple[int, ...] = ()) -> Roller:
        answers = self.sheets[fighter["id"]].answers
        return roller_for(self._catalog, Request(answers, seed, dice or None))

    def evaluate(self, formula: str, fighter: Fighter, roller: Roller | None = None) -> object:
        sheet = self.sheets[fighter["id"]]
        values: dict[str, object] = {n: n in self._fight["options"] for n in self._rule.options}
        values |= {"fighter": sheet, "round": max(1, self._fight["round"])}
        return evaluate(roller or self.roller(fighter), formula, values)

    def standing(self, fighter: Fighter) -> Standing:
        key = (fighter["id"], self._fight["round"])
        if key not in self._standings:
            known = fighter["id"] in self.sheets
            self._standings[key] = self._standing(fighter) if known else Standing()
        return self._standings[key]

    def change(self, changes: Sequence[Change]) -> list[Changed]:
        altered, changed = apply(self.sheets, changes)
        self.sheets |= altered
        self.altered |= altered
        self.changed += changed
        self._standings = {k: one for k, one in self._standings.items() if k[0] not in altered}
        return changed

    def conditions(self, sheet_ids: Iterable[str]) -> Iterator[Condition]:
        for sheet_id in sheet_ids:
            sheet = self.sheets.get(sheet_id)
            if sheet is not None and (field := sheet.kind.conditions):
                for item in sheet[field] or ():
                    yield Condition(sheet_id, [field, item.key], item)

    def _standing(self, fighter: Fighter) -> Standing:
        """A formula that fails on one sheet, such as a blank one, mustn't stop the fight."""
        faults: list[str] = []

        def read(formula: str, otherwise: Number) -> Number:
            try:
                value = self.evaluate(formula, fighter) if formula else None
                return otherwise if value is None else number(value)
            except RulesError as error:
                faults.append(fault_of(error))
                return otherwise

        rule = self._rule
        return Standing(
            read(rule.actions, 1),
            read(rule.spacing, 0),
            bool(read("1 if fighter.out else 0", 0)),
            bool(read(rule.cannot_act and f"1 if ({rule.cannot_act}) else 0", 0)),
            faults[0] if faults else "",
        )
