"""Nodes from JSON's values, for an overlay that is written where there is no YAML parser."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from .nodes import NESTING, Items, Node, Pairs, Source
from .problems import Problems


def json_nodes(
    name: str, value: object, problems: Problems, numbers: Iterator[int] | None = None
) -> Node:
    """JSON has no lines, so each key and each value takes the next of `numbers` as its line.

    A value that is a node already stays as it is.
    """
    source, lines = Source(name), numbers or count(1)

    def place() -> Node:
        return Node(source, next(lines), 1)

    def node(value: object, depth: int) -> Node:
        if isinstance(value, Node):
            return value
        here = place()
        if depth > NESTING:
            problems.error(here.at, f"This is nested too deeply. The limit is {NESTING} levels.")
            return here.beside("")
        match value:
            case dict():
                pairs = [(place().beside(key), node(one, depth + 1)) for key, one in value.items()]
                return Pairs(here, pairs)
            case list():
                return Items(here, [node(item, depth + 1) for item in value])
            case bool():
                return here.beside("yes" if value else "no")
        return here.beside("" if value is None else str(value))

    return node(value, 0)
