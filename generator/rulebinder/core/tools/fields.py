"""The part of a `Run` that fills a sheet. Each field has its own dice, and a player may set it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar, Unpack

from ..base.errors import GapError, InputError, ToolError
from ..base.model import Field
from ..base.names import label_of, suggestion
from ..base.values import Choice
from ..data.records import Record
from ..dice.sources import DiceSource, SeededDice
from ..reading.lists import respelt
from ..reading.writing import as_typed, option_label
from .parts import FieldStyle, ResultField
from .request import Request
from .rolls import Journal, Option, Rolls

Made = TypeVar("Made")
_TEXT = Field("", "")
_INTEGER = Field("", "", "integer")


class Fields(Rolls):
    def __init__(self, journal: Journal, request: Request, *, lenient: bool = False) -> None:
        super().__init__(journal)
        self._request = request
        self._lenient = lenient
        self._stand_ins_seen = len(journal.reader.stand_ins)
        self.shown: dict[str, ResultField] = {}
        self.groups: tuple[str, ...] = ()
        self.looked_ahead: set[str] = set()  # the fields that `wanted` was asked about
        self.refused: dict[str, str] = {}  # why each field that the player set was rolled instead

    def show(self, name: str, value: Made, **look: Unpack[FieldStyle]) -> Made:
        """Put a derived value on the sheet."""
        return self._put(name, ResultField(value, look), value)

    def arrange(self, *groups: str) -> None:
        """Put these groups first on the sheet, in this order, whenever their fields are decided."""
        self.groups = groups

    def wanted(self, name: str) -> str | None:
        """The slug of what the player set for a later field, so an earlier one can allow for it."""
        self.looked_ahead.add(name)
        text = self._request.inputs.get(name, "").strip()
        return Choice(text) if text else None

    def number(
        self,
        name: str,
        make: str | int | Callable[[], int],
        low: int | None = None,
        high: int | None = None,
        **look: Unpack[FieldStyle],
    ) -> int:
        """An integer, from dice or a function. `low` and `high` bound what a player may set."""
        label = look.get("label") or label_of(name)
        roll = make if callable(make) else lambda: self.roll(make, label)
        return self.field(name, _INTEGER._replace(min=low, max=high), roll, look)

    def pick(
        self,
        name: str,
        options: Iterable[Option],
        make: Callable[[], Option] | None = None,
        **look: Unpack[FieldStyle],
    ) -> Option:
        listed = list(options)
        make = make or (lambda: self.choose(listed))
        chosen = self.field(name, _TEXT, make, look, lambda text: _option(listed, text), listed)
        if isinstance(chosen, Record) and chosen.entry:
            self._reader.cite(chosen.entry)
        return chosen

    def picks(
        self,
        name: str,
        options: Iterable[Option],
        count: int | None,
        make: Callable[[], list[Option]] | None = None,
        **look: Unpack[FieldStyle],
    ) -> list[Option]:
        listed = list(options)

        def chosen(words: list[str]) -> list[Option]:
            picked = [_option(listed, word) for word in words]
            if len(set(picked)) < len(picked) or count not in (None, len(picked)):
                raise ToolError(f"Choose {'only' if count is None else count} different ones.")
            return picked

        make = make or (lambda: self.sample(listed, count or 0))
        return self.field(name, Field("", "", "list", _TEXT), make, look, chosen, listed)

    def row(self, name: str, table: str, modifier: int = 0, **look: Unpack[FieldStyle]) -> Record:
        field = Field("", "", "row", kinds=(table,))
        rows = [] if self._journal.quiet else self._reader.rows(table)
        return self.field(name, field, lambda: self.draw(table, modifier), look, options=rows)

    def words(self, name: str, make: Callable[[], str], **look: Unpack[FieldStyle]) -> str:
        return self.field(name, _TEXT, make, look)

    def spread(
        self,
        name: str,
        make: Callable[[], dict[str, int]],
        check: Callable[[dict[str, int]], None] | None = None,
        names: Iterable[str] | None = None,
        **look: Unpack[FieldStyle],
    ) -> dict[str, int]:
        """Points shared among `names`. `check` raises `ToolError` if a player's break a rule."""

        def checked(points: dict[str, int]) -> dict[str, int]:
            if names is not None:
                points = respelt(points.items(), names)
            if check:
                check(points)
            return points

        return self.field(name, Field("", "", "map", _INTEGER), make, look, checked)

    def field(
        self,
        name: str,
        declared: Field,
        make: Callable[[], Made],
        look: FieldStyle,
        accept: Callable[[Any], Made] = lambda value: value,
        options: Sequence[Any] = (),
    ) -> Made:
        """What the player set for `name`, or else what `make` gives from the field's own dice."""
        declared = declared._replace(name=name, label=look.get("label") or label_of(name))
        text = self._request.inputs.get(name)
        if text is not None and (text.strip() or declared.type in ("list", "map")):
            try:
                value = self._accepted(declared, text, accept)
                self._stand_ins_seen = len(self._reader.stand_ins)
                return self._put(name, ResultField(value, look, (), declared, options, True), value)
            except InputError as error:
                if not self._lenient:
                    raise
                self.refuse(name, str(error))
        with self._dice_from(self._stream(name)):
            value = make()
        return self._put(name, ResultField(value, look, (), declared, options), value)

    def refuse(self, name: str, reason: str) -> None:
        self.refused[name] = reason
        self._journal.notices.append(f"{reason} It was rolled instead.")

    def _stream(self, name: str) -> DiceSource:
        if self._request.seed is None or self._request.dice is not None:
            return self._journal.source
        rerolls = self._request.rerolls.get(name)
        return SeededDice(self._request.seed, f"{name}.{rerolls}" if rerolls else name)

    @contextmanager
    def _dice_from(self, source: DiceSource) -> Iterator[None]:
        outer, self._journal.source = self._journal.source, source
        try:
            yield
        finally:
            self._journal.source = outer

    def _accepted(self, declared: Field, text: str, accept: Callable[[Any], Made]) -> Made:
        try:
            return accept(self._reader.read(declared, text))
        except (InputError, GapError):
            raise
        except ToolError as error:
            raise InputError(f"{declared.label}: {error}", declared.name) from error

    def _put(self, name: str, shown: ResultField, value: Made) -> Made:
        self._journal.work.spend()
        stand_ins = self._reader.stand_ins[self._stand_ins_seen :]
        self._stand_ins_seen = len(self._reader.stand_ins)
        for other in shown.look.get("rests_on", ()):
            stand_ins += self.shown[other].stand_ins if other in self.shown else ()
        if stand_ins and not shown.was_set:
            shown = shown._replace(stand_ins=tuple(dict.fromkeys(stand_ins)))
        self.shown[name] = shown
        return value


def _option(options: list[Option], text: str) -> Option:
    wanted = Choice(text)
    for name_of in (as_typed, option_label):
        for option in options:
            if Choice(name_of(option)) == wanted:
                return option
    labels = map(option_label, options)
    raise ToolError(f'"{text[:80]}" is not open here.{suggestion(text, labels)}')
