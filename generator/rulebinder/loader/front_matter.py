"""The YAML at the top of a Markdown file, which may have been written for another site builder."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..compiler.declarations import ENTRY_KEYS
from ..compiler.entries import CHAPTER_KEYS
from ..compiler.nodes import Items, Node, Pairs, Scalar
from ..compiler.problems import Problems
from ..core.base.names import field_name
from ..core.base.numerals import parse_number
from .yaml_text import parse_yaml

_FRONT_MATTER = re.compile(r"---[ \t]*\n(?:.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
# What other site builders call the same things.
_OTHER_KEYS = {"title": "name", "description": "summary", "nav_order": "order", "weight": "order"}
_OTHER_KEYS |= {"sidebar_position": "order"}
_LISTS = ("aliases", "was", "rule_set", "gap", "erratum", "ruling", "stand_in")


class FrontMatter(NamedTuple):
    keys: dict[str, Node]  # a chapter's own
    others: dict[str, Node]  # by the key as written
    body: str  # with blank lines in place of the front matter, which keep the lines' numbers true

    def setting(self, name: str) -> Scalar | None:
        node = self.others.get(name)
        return node if isinstance(node, Scalar) and node.text else None


def read_front_matter(file: str, text: str, problems: Problems, *, lenient: bool) -> FrontMatter:
    """If `lenient`, what can't be read is a warning."""
    front = _FRONT_MATTER.match(text)
    if not front:
        return FrontMatter({}, {}, text)
    found = Problems()
    root = parse_yaml(file, front[0][: front[0].rstrip().rindex("\n")], found)
    problems += [one._replace(severity="warning") if lenient else one for one in found]
    read = FrontMatter({}, {}, "\n" * front[0].count("\n") + text[front.end() :])
    redirects: list[Node] = []
    for key, value in root if isinstance(root, Pairs) else ():
        name = field_name(key.text)
        name = _OTHER_KEYS.get(name, name)
        if name in ("redirect_from", "permalink"):
            redirects += value.items if isinstance(value, Items) else [value]
        elif name not in (*ENTRY_KEYS, *CHAPTER_KEYS) or name == "text":
            read.others[key.text] = value
        elif not lenient or _fits(name, value):
            read.keys[name] = value
            if key.text == "weight":
                read.others[key.text] = value
        elif name != "order" and (joined := as_text(value)):
            read.keys[name] = value.beside(joined)
        else:
            read.others[key.text] = value
    if redirects:
        read.keys["redirect_from"] = Items(redirects[0], redirects)
    return read


def as_text(node: Node) -> str:
    """A list's items with commas between. Empty for a map."""
    if isinstance(node, Items):
        return ", ".join(filter(None, map(as_text, node.items)))
    return node.text if isinstance(node, Scalar) else ""


def _fits(name: str, value: Node) -> bool:
    if isinstance(value, Scalar):
        return name != "order" or parse_number(value.text) is not None
    if isinstance(value, Items):
        return name in _LISTS and all(isinstance(item, Scalar) for item in value.items)
    return name == "stand_in"
