"""YAML text into nodes, with a plain message for each of YAML's traps.

The tree is built from the parser's events, because composing crashes on deep nesting, allows a
key twice, and would expand an alias bomb.
"""

from __future__ import annotations

import re
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from ..compiler.nodes import NESTING, Items, Node, Pairs, Scalar, Source
from ..compiler.problems import Problems
from ..core.base.model import Location
from .hidden import without_hidden

ALIASED_VALUES = 100_000
_QUOTE = "Put the whole value in quotes."


class _Refused(Exception):
    def __init__(self, at: Location, message: str) -> None:
        self.at = at
        self.message = message


def parse_yaml(file: str, text: str, problems: Problems) -> Node | None:
    """None if the text is empty or isn't YAML."""
    source = Source(file, text.split("\n"))
    try:
        return _Tree(source, problems).build(text)
    except _Refused as refusal:
        problems.error(refusal.at, refusal.message)
    except MarkedYAMLError as error:
        problems.error(*_explained(source, error))
    except YAMLError:
        odd = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        line = text.count("\n", 0, odd.start() if odd else 0) + 1
        problems.error(Location(file, line), "This line has a control character. Remove it.")
    return None


def _explained(source: Source, error: MarkedYAMLError) -> tuple[Location, str]:
    mark = error.problem_mark or error.context_mark
    if error.context_mark and mark.line >= len(source.lines) - 1 and not mark.column:
        mark = error.context_mark
    at = Location(source.file, mark.line + 1, mark.column + 1)
    line = source.lines[min(mark.line, len(source.lines) - 1)]
    problem = f"{error.problem} {error.context or ''}"
    if start := re.search(r"(?:^\s*- |: +)(!?\[\[|[*{&!%@`|>])", line[: mark.column + 3]):
        if start[1] != "{" or "flow" not in problem:
            at = at._replace(column=start.start(1) + 1)
            return at, f"YAML misreads a value that starts with {start[1]}. {_QUOTE}"
    if "\t" in line[: mark.column + 1]:
        return at, "YAML doesn't allow tabs here. Indent with spaces."
    if "mapping values are not allowed" in problem:
        return at, f"This colon starts a key. Check the indent, or if it is text: {_QUOTE.lower()}"
    if "unexpected ':'" in problem:
        return at, "Inside [...] or {...}, a value with a colon needs quotes."
    if "quoted scalar" in problem:
        return at, f"This quoted value can't be read ({error.problem}). Check its quotes."
    if "flow" in problem:
        return at, (
            "A bracket isn't closed, or a value inside [...] or {...} needs quotes: "
            "any with a comma, a colon, a ? or a [[link]]."
        )
    return at, f"This isn't YAML ({error.problem}). Check the indent and the quotes."


class _Tree:
    def __init__(self, source: Source, problems: Problems) -> None:
        self.source = source
        self.problems = problems
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.size = self.aliased = self.deepest = 0

    def build(self, text: str) -> Node | None:
        self.events = iter(YAML(typ="safe").parse(text))
        roots = []
        for event in self.events:
            if isinstance(event, events.NodeEvent):
                roots.append(self.node(event, 0))
        roots = [root for root in roots if not root.is_nothing]
        if len(roots) > 1:
            raise _Refused(roots[1].at, "A file holds one document. Remove the --- above this.")
        return roots[0] if roots else None

    def node(self, event: Any, depth: int) -> Node:
        mark = event.start_mark
        size_before = self.size
        self.size += 1
        node: Node
        if type(event) is events.ScalarEvent:
            node = self.scalar(event)
            self.size += len(event.value) // 100
        else:
            node = Node(self.source, mark.line + 1, mark.column + 1)
            if type(event) is events.AliasEvent:
                return self.alias(event.anchor, node, depth)
            if depth >= NESTING:
                raise _Refused(node.at, f"The limit is {NESTING} levels of nesting.")
            self.deepest = max(self.deepest, depth + 1)
            node = self.collection(event, node, depth)
        if event.ctag is not None:
            raise _Refused(node.at, f"YAML misreads a value that starts with !. {_QUOTE}")
        if event.anchor:
            self.anchors[event.anchor] = (node, self.size - size_before, self.deepest - depth)
        return node

    def alias(self, name: str, place: Node, depth: int) -> Node:
        if name not in self.anchors:
            raise _Refused(place.at, f"YAML misreads a value that starts with *. {_QUOTE}")
        node, size, height = self.anchors[name]
        self.size += size
        self.aliased += size
        self.deepest = max(self.deepest, depth + height)
        if self.aliased > ALIASED_VALUES or self.deepest > 2 * NESTING:
            raise _Refused(place.at, f"The limit is {ALIASED_VALUES:,} values repeated by aliases.")
        return node

    def collection(self, start: Any, place: Node, depth: int) -> Node:
        children = []
        for event in self.events:
            if isinstance(event, events.CollectionEndEvent):
                break
            children.append(self.node(event, depth + 1))
        if type(start) is events.MappingStartEvent:
            return self.pairs(place, children, start.flow_style)
        if start.flow_style:
            if len(children) == 1 and isinstance(children[0], Items):
                written = self.source.lines[place.line - 1][place.column - 1 :]
                if link := re.match(r"\[\[[^\[\]]+\]\]", written):
                    return place.beside(link[0])
            for child in children[1:]:
                if isinstance(child, Scalar) and re.match(r"0[0-9]{2}\b", child.text):
                    self.check_comma(child)
        return Items(place, children)

    def pairs(self, place: Node, children: list[Node], in_flow: bool) -> Pairs:
        seen: dict[str, Scalar] = {}
        pairs = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                self.problems.error(key.at, f"YAML takes these brackets for a key. {_QUOTE}")
            elif key.text == "<<":
                self.problems.error(key.at, "Merges (<<) aren't read. Write the values out.")
            elif in_flow and value.is_nothing and self.check_comma(key, stray=True):
                continue
            elif key.text in seen:
                lines = f"on line {seen[key.text].line} and on line {key.line}"
                self.problems.error(key.at, f'The key "{key.text}" stands twice, {lines}.')
            else:
                seen[key.text] = key
                pairs.append((key, value))
        return Pairs(place, pairs)

    def check_comma(self, node: Scalar, stray: bool = False) -> bool:
        line = self.source.lines[node.line - 1]
        before, after = line[: node.column - 1], line[node.column - 1 + len(node.text) :]
        cut = not re.match(r"""["']*\s*:""", after[:4]) if stray else re.search("[0-9],$", before)
        if cut and before.rstrip().endswith(","):
            self.problems.error(
                node.at,
                f'The comma before "{node.text}" ends the value, because it is inside brackets. '
                f"{_QUOTE}",
            )
        elif cut and stray:
            self.problems.error(node.at, f"YAML misreads a value that starts with {{. {_QUOTE}")
        return bool(cut)

    def scalar(self, event: Any) -> Scalar:
        start, end = event.start_mark, event.end_mark
        node = Scalar(self.source, start.line + 1, start.column + 1, event.value)
        node.text = without_hidden(node.text, node.at, self.problems).strip()
        line = (
            "" if event.style or end.line >= len(self.source.lines) else self.source.lines[end.line]
        )
        if line.startswith(" #", end.column):
            node.cut_at = Location(self.source.file, end.line + 1, end.column + 2)
        return node
