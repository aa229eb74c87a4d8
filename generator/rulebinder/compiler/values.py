"""A node's value, by the type that its field declares."""

from __future__ import annotations

from functools import partial
from typing import assert_never

from ..core.base.model import Field
from ..core.base.values import Choice, Gap, Ref, Value
from ..core.data.text import ANY_LINK, GAP
from ..core.reading.lists import DETAIL, split_items
from ..core.reading.scalars import read_scalar
from .index import BrokenLink, Index
from .node_reader import NodeReader
from .nodes import Node, Scalar
from .prose import Prose


class ValueReader:
    def __init__(self, reader: NodeReader, index: Index, game: str, prose: Prose) -> None:
        self.reader = reader
        self.index = index
        self.game = game
        self.prose = prose

    def read(self, node: Node, field: Field, path: str, label: str) -> Value:
        """`path` and `label` name the value, should it be a gap."""
        if isinstance(node, Scalar):
            if node.is_nothing:
                return None
            if node.text.lower() == GAP:
                return Gap(path, label)
            if field.also and (word := _also(field, node.text)):
                return word
        match field.type:
            case "text":
                return self.prose(node)
            case "integer" | "number" | "dice" | "flag" | "formula" | "choice" | "row":
                return self.reader.parsed(node, partial(read_scalar, field))
            case "link":
                return self.link(node, field.kinds)
            case "record":
                keys = self.reader.keys(node, [inner.name for inner in field.fields], field.label)
                return dict(self.record(keys, field.fields, path, label).items())
            case "list":
                return self._list(node, field, path, label)
            case "map":
                return self._map(node, field, path, label)
            case _:
                assert_never(field.type)

    def record(
        self, keys: dict[str, Node], fields: tuple[Field, ...], path: str, label: str
    ) -> dict[str, Value]:
        values: dict[str, Value] = {}
        for field in fields:
            if field.name in keys:
                inner = (f"{path}/{field.name}", f"{label}: {field.label}")
                value = self.read(keys[field.name], field, *inner)
                if value is not None:
                    values[field.name] = value
        return values

    def link(self, node: Node, kinds: tuple[str, ...]) -> Ref | None:
        written = self.reader.text(node)
        if bracketed := ANY_LINK.fullmatch(written):
            written = bracketed[2].partition("|")[0]
        if not written or self.prose.leaves_out(node, written, kinds):
            return None
        detailed = DETAIL.fullmatch(written)
        is_whole = not detailed or "#" in written or self.index.knows(self.game, written, kinds)
        found = self.index.resolve(self.game, written, kinds) if is_whole else BrokenLink("")
        if isinstance(found, BrokenLink) and detailed:
            if self.index.is_unpublished(self.game, detailed[1], kinds):
                self.prose.cut(node, written)
                return None
            found = self.index.resolve(self.game, detailed[1], kinds)
            if isinstance(found, Ref):
                return Ref(found.target, found.name, detailed[2])
        if isinstance(found, BrokenLink):
            self.prose.broken(node.at, found.message)
            return None
        return found

    def _list(self, node: Node, field: Field, path: str, label: str) -> Value:
        nodes = self.reader.items(node)
        if isinstance(node, Scalar) and field.each.type in ("link", "choice"):
            # Without brackets, commas still part the items, unless they are part of one name.
            named = (self.game, node.text, field.each.kinds)
            whole = self.index.knows(*named) and isinstance(self.index.resolve(*named), Ref)
            if not whole and Choice(node.text) not in field.each.options:
                nodes = [node.beside(text) for text in split_items(node.text)]
        values = (
            self.read(item, field.each, f"{path}/{n}", f"{label} {n}")
            for n, item in enumerate(nodes, 1)
        )
        return tuple(value for value in values if value is not None) or None

    def _map(self, node: Node, field: Field, path: str, label: str) -> Value:
        values: dict[str | Ref, Value] = {}
        for key, item in self.reader.pairs(node, "names, each with its value"):
            name = self.link(key, field.keys) if field.keys else self.prose(key)
            if name in values:
                self.reader.error(key, f'"{key.text}" stands twice here.')
            elif name:
                inner = (f"{path}/{Choice(key.text)}", f"{label}: {key.text}")
                values[name] = self.read(item, field.each, *inner)
        return values or None


def _also(field: Field, text: str) -> Choice | None:
    return next((word for word in map(Choice, field.also) if word == Choice(text)), None)
