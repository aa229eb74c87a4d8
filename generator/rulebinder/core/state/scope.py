"""The names that a sheet's formula reads, each found only when it is read."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping

from ..base.model import Tool
from ..data.records import Record
from ..reading.reader import Reader
from .stored import read_stored


class Scope(Mapping[str, object]):
    """A value of a `tool` also reads its numbers and defaults."""

    def __init__(
        self,
        sheet: Record,
        reader: Reader,
        fields: Container[str],
        known: Mapping[str, object],
        tool: str,
    ) -> None:
        self._sheet = sheet
        self._reader = reader
        self._fields = fields
        self._known = known
        self._tool = reader.catalog.tool(tool)[1] if tool else Tool("calculator")
        self._tool_id = tool
        self.met_nothing = False

    def __getitem__(self, name: str) -> object:
        value = self._value(name)
        self.met_nothing |= value is None
        return value

    def _value(self, name: str) -> object:
        sheet = self._sheet
        if name in self._known:
            return self._known[name]
        if name in self._tool.numbers:
            return self._reader.numbers(self._tool_id)[name]
        if name not in self._fields:
            for field in self._tool.inputs:
                if field.name == name:
                    return read_stored(self._reader, field, None, (), lambda *_: None)
        return sheet[name]

    def __contains__(self, name: object) -> bool:
        return True  # the sheet says what it lacks

    def __iter__(self) -> Iterator[str]:
        return iter(self._known)

    def __len__(self) -> int:
        return len(self._known)
