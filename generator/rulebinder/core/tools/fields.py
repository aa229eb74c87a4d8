"""The fields of one use of a tool. Each has its own dice, and a player may set it instead.

A field's dice are seeded by the request's seed, the field's name and how often it was rerolled.
So rerolling one field leaves the others as they were, and renaming one changes every old link.

A field is marked as resting on a stand-in if the rule read one since the field before it. A rule
reads what it needs just before it decides a field, so the order of reading tells which it was for.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from ..base.errors import GapError, InputError, ToolError
from ..base.model import Field, FieldType
from ..base.names import label_of
from ..base.values import Choice
from ..dice.sources import DiceSource, SeededDice
from .kept_dice import KeptDice, mark_of, read_kept_dice
from .parts import FieldStyle, FieldValue
from .request import LINK_VERSION, Request
from .roller import Roller

Made = TypeVar("Made")
Read = TypeVar("Read")  # what typed text becomes, by the type of its field


class Fields:
    def __init__(self, roller: Roller, request: Request, *, lenient: bool = False) -> None:
        self._roller = roller
        self._request = request
        self._lenient = lenient
        self._stand_ins_seen = len(roller.reader.stand_ins)
        self.by_name: dict[str, FieldValue] = {}
        self.groups: tuple[str, ...] = ()  # those that come first
        self.looked_ahead: set[str] = set()  # the fields that `wanted` was asked about
        self.refused: dict[str, str] = {}  # why each field that the player set was rolled instead
        self.part_of: dict[str, str] = {}  # the list that a field is an item or the count of
        self._sharing: dict[str, tuple[str, ...]] = {}
        self.link_version: int | None = None  # what a link must say to give the same dice

    def share_dice(self, names: tuple[str, ...]) -> None:
        self._sharing |= dict.fromkeys(names, names)
        self.link_version = self.link_version or LINK_VERSION

    def values(self) -> dict[str, object]:
        return {
            name: field.value for name, field in self.by_name.items() if name not in self.part_of
        }

    def shown_as(self, name: str) -> str:
        """Where the field that a player keeps or sets by this name stands, after any swap."""
        fields = self.by_name.items()
        return next((at for at, one in fields if one.settable and one.settable.name == name), name)

    def wanted(self, name: str) -> str | None:
        self.looked_ahead.add(name)
        text = self._request.inputs.get(name, "").strip()
        return Choice(text) if text else None

    def decide(
        self,
        declared: Field,
        make: Callable[[], Made],
        style: FieldStyle,
        accept: Callable[[Read], Made] | None = None,
        options: Sequence[object] = (),
    ) -> Made:
        """What the player set for the field, or else what `make` gives from the field's own dice.

        The player's text is read as `declared`. `accept` turns that into the value, or raises a
        `ToolError` to refuse it. `options` are what the form offers.
        """
        name = declared.name
        text = self._request.inputs.get(name)
        if text is not None and (text.strip() or declared.type in ("list", "map")):
            try:
                value = self._accepted(declared, text, accept)
                self.put(name, FieldValue(value, style, (), declared, options, was_set=True))
                return value
            except InputError as error:
                if not self._lenient:
                    raise
                self.refuse(name, str(error))
        outer, self._roller.source = self._roller.source, self._dice_for(name)
        try:
            value = make()
        finally:
            self._roller.source = outer
        self.put(name, FieldValue(value, style, (), declared, options))
        return value

    def remade(self, name: str, make: Callable[[], object]) -> tuple[object] | None:
        """What `make` gives from the dice that the player kept, if they kept any."""
        if not (kept := read_kept_dice(self._request.inputs.get(name, ""))):
            return None
        outer, self._roller.source = self._roller.source, SeededDice(kept.seed, kept.stream)
        try:
            value = make()
        finally:
            self._roller.source = outer
        if mark_of(value) != kept.mark:
            raise ToolError("What this rests on has changed.")
        return (value,)

    def forbid_typing(self, name: str) -> None:
        """Typed text can't stand for a row, a list or parts. Such a field is kept by its dice."""
        field, request, kept = self.by_name[name], self._request, ""
        if field.was_set:
            kept = request.inputs[name].strip()
        elif request.seed is not None and request.dice is None:
            kept = str(KeptDice(request.seed, self._stream((name,)), mark_of(field.value)))
        self.by_name[name] = field._replace(kept_as=kept)

    def put(self, name: str, field: FieldValue) -> None:
        self._roller.work.spend()
        read = self._roller.reader.stand_ins
        stand_ins, self._stand_ins_seen = read[self._stand_ins_seen :], len(read)
        for other in field.style.get("rests_on", ()):
            stand_ins += self.by_name[other].stand_ins if other in self.by_name else ()
        if stand_ins and not field.was_set:
            field = field._replace(stand_ins=tuple(dict.fromkeys(stand_ins)))
        self.by_name[name] = field._replace(hidden=True) if field.style.get("hidden") else field

    def refuse(self, name: str, reason: str) -> None:
        self.refused[name] = reason
        self._roller.notices.append(f"{reason} It was rolled instead.")

    def _dice_for(self, name: str) -> DiceSource:
        if self._request.seed is None or self._request.dice is not None:
            return self._roller.source
        stream = self._stream(self._sharing.get(name, (name,)))
        if self._request.version == 1 and stream != self._stream((name,)):
            stream, self.link_version = self._stream((name,)), 1
        return SeededDice(self._request.seed, stream)

    def _stream(self, names: tuple[str, ...]) -> str:
        rerolls = sum(self._request.rerolls.get(name, 0) for name in names)
        rerolls += self._request.rerolls.get(self.part_of.get(names[0], ""), 0)
        return f"{names[0]}.{rerolls}" if rerolls else names[0]

    def _accepted(self, declared: Field, text: str, accept: Callable[[Read], Made] | None) -> Made:
        try:
            read = self._roller.reader.read(declared, text)
            return accept(cast(Read, read)) if accept else cast(Made, read)
        except (InputError, GapError):
            raise
        except ToolError as error:
            raise InputError(f"{declared.label}: {error}", declared.name) from error


def field_of(name: str, style: FieldStyle, sort: FieldType, each: FieldType | None = None) -> Field:
    """How a player's text for a generator's field is read. `each` is what a list or map holds."""
    label = style.get("label") or label_of(name)
    return Field(name, label, sort, Field(name, label, each) if each else None)
