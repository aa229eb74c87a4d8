"""A file as a tree of text. Nothing has a type yet, and every node knows where it stands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.base.model import Location
from ..core.base.names import field_name

NESTING = 30
_NOTHING = ("", "-", "–", "—")


class Source(NamedTuple):
    file: str
    lines: Sequence[str] = ()


class Node:
    __slots__ = ("column", "line", "source")

    def __init__(self, source: Source, line: int, column: int) -> None:
        self.source = source
        self.line = line
        self.column = column

    @property
    def at(self) -> Location:
        return Location(self.source.file, self.line, self.column)

    @property
    def is_nothing(self) -> bool:
        return False

    def find(self, fragment: str, offset: int = 0) -> Location:
        """Where `fragment` first stands from here on, or else where this node starts."""
        start = self.column - 1
        for number in range(self.line, len(self.source.lines) + 1):
            column = self.source.lines[number - 1].find(fragment, start)
            if column >= 0:
                return Location(self.source.file, number, column + offset + 1)
            start = 0
        return self.at

    def holds(self, other: Node) -> bool:
        """Whether `other` is this node, or stands anywhere inside it."""
        return other is self

    def beside(self, text: str) -> Scalar:
        """A scalar that reports this node's place."""
        return Scalar(self.source, self.line, self.column, text)


class Scalar(Node):
    __slots__ = ("cut_at", "text")

    def __init__(self, source: Source, line: int, column: int, text: str) -> None:
        self.source = source
        self.line = line
        self.column = column
        self.text = text
        self.cut_at: Location | None = None  # of a # that may have been meant as part of it

    @property
    def is_nothing(self) -> bool:
        return self.text in _NOTHING


class Items(Node):
    __slots__ = ("items",)

    def __init__(self, place: Node, items: list[Node]) -> None:
        super().__init__(place.source, place.line, place.column)
        self.items = items

    def holds(self, other: Node) -> bool:
        return other is self or any(item.holds(other) for item in self.items)


class Pairs(Node):
    __slots__ = ("pairs",)

    def __init__(self, place: Node, pairs: list[tuple[Scalar, Node]]) -> None:
        super().__init__(place.source, place.line, place.column)
        self.pairs = pairs

    def __iter__(self) -> Iterator[tuple[Scalar, Node]]:
        return iter(self.pairs)

    def holds(self, other: Node) -> bool:
        return other is self or any(value.holds(other) for _, value in self.pairs)

    def get(self, name: str) -> Node | None:
        """The value of a key, in any letter case."""
        for key, value in self.pairs:
            if key.text == name or field_name(key.text) == name:
                return value
        return None
