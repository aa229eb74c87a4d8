"""Taking plain values from nodes, and saying so when a node has the wrong shape."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import TypeVar

from ..core.base.errors import NotationError, RulesError
from ..core.base.names import field_name, slugify, suggestion
from ..core.base.values import Choice, Number
from ..core.reading.scalars import read_choice, read_count, read_flag, read_number
from .nodes import Items, Node, Pairs, Scalar
from .problems import Problems

Parsed = TypeVar("Parsed")
ID_LENGTH = 80
FORMAT = 1
# A number, dice, a dash or a gap, after which a # can only start a comment.
_WHOLE_VALUE = re.compile(r"[-+–—$]?[0-9][-+–0-9d.,/%]*|[–—]|\(gap\)", re.I)


class NodeReader:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems

    def error(self, node: Node, message: str) -> None:
        self.problems.error(node.at, message)

    def rules_error(self, node: Node, error: RulesError) -> None:
        """An error from the core, at the very character where it has one."""
        if isinstance(error, NotationError) and error.source:
            self.problems.error(node.find(error.source, error.position), str(error))
        else:
            self.error(node, str(error))

    def text(self, node: Node | None) -> str:
        if node is None:
            return ""
        if isinstance(node, Scalar):
            # Even in a choice or a link, #3 is more likely a room's number than a comment.
            if (at := node.cut_at) and node.source.lines[at.line - 1][at.column :][:1].isdigit():
                self._refuse_cut(node)
            return node.text
        found = "a list" if isinstance(node, Items) else 'keys (a ": " starts one)'
        self.error(node, f"Expected text, but YAML reads {found}. Put the whole value in quotes.")
        return ""

    def words(self, node: Node | None) -> str:
        """Free text. In it, unlike in a number or a formula, any # may be meant as a sign."""
        if isinstance(node, Scalar):
            self._refuse_cut(node)
        return self.text(node)

    def _refuse_cut(self, node: Scalar) -> None:
        if node.cut_at and not _WHOLE_VALUE.fullmatch(node.text):
            self.problems.error(
                node.cut_at,
                f'YAML cuts this to "{node.text[-40:]}", because the # starts a comment. Put the '
                "whole value in quotes to keep the rest. A comment needs two spaces before it.",
            )

    def items(self, node: Node | None) -> list[Node]:
        """One value stands for a list of one."""
        if node is None or node.is_nothing:
            return []
        return node.items if isinstance(node, Items) else [node]

    def texts(self, node: Node | None) -> tuple[str, ...]:
        return tuple(filter(None, map(self.words, self.items(node))))

    def pairs(self, node: Node | None, what: str) -> list[tuple[Scalar, Node]]:
        if isinstance(node, Pairs):
            return node.pairs
        if node is not None and not node.is_nothing:
            self.error(node, f'Expected {what}, as indented "key: value" lines.')
        return []

    def keys(self, node: Node | None, known: Collection[str], what: str) -> dict[str, Node]:
        """The node's values by key, in any letter case. An unknown key is an error."""
        found: dict[str, Node] = {}
        for key, value in self.pairs(node, f"the keys of {what}"):
            name = key.text if key.text in known else field_name(key.text)
            if name not in known:
                self.error(key, f'"{key.text}" is not a key of {what}.{suggestion(name, known)}')
            elif name in found:
                self.error(key, f'"{key.text}" stands twice: see line {found[name].line} too.')
            else:
                found[name] = value
        return found

    def parsed(self, node: Node | None, parse: Callable[[str], Parsed]) -> Parsed | None:
        """What one of the core's readers makes of the node. None if it is empty, or at fault."""
        text = self.text(node)
        if node is None or not text:
            return None
        try:
            return parse(text)
        except RulesError as error:
            self.rules_error(node, error)
            return None

    def flag(self, node: Node | None) -> bool:
        return bool(self.parsed(node, read_flag))

    def number(self, node: Node | None) -> Number | None:
        return self.parsed(node, read_number)

    def count(self, node: Node | None, most: int) -> int:
        """A whole number from 1, which is also the default."""
        return self.parsed(node, partial(read_count, most)) or 1

    def choice(self, node: Node | None, labels: Iterable[str]) -> Choice | None:
        return self.parsed(node, lambda text: read_choice([*map(Choice, labels)], text))

    def id(self, key: Scalar) -> str | None:
        slug = slugify(key.text)
        if slug and len(slug.encode()) <= 2 * ID_LENGTH and len(slug) <= ID_LENGTH:
            if not re.search(r"[./\\:#?%]", key.text):
                return slug
        fix = f' Try "{slug[:ID_LENGTH]}".' if slug else ""
        rule = f"up to {ID_LENGTH} letters, digits and hyphens"
        self.error(key, f'"{key.text[:90]}" can\'t be an id, which is {rule}.{fix}')
        return None

    def check_format(self, node: Node) -> bool:
        if self.text(node) != str(FORMAT):
            self.error(
                node, f"This Rulebinder reads format {FORMAT}. Update it, or fix the number."
            )
        return self.text(node) == str(FORMAT)
