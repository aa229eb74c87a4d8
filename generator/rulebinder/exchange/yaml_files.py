"""Writing tidy YAML, and changing a file without losing its comments or its spelling."""

from __future__ import annotations

import io
import re
from itertools import pairwise
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedBase, CommentedMap, CommentedSeq
from ruamel.yaml.error import CommentMark
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import (
    DoubleQuotedScalarString,
    FoldedScalarString,
    LiteralScalarString,
)
from ruamel.yaml.tokens import CommentToken

from ..core.base.names import slugify

_FLOW_LENGTH = 240


class _AllText(VersionedResolver):
    """As the loader reads them, `08`, `+2` and `No` are text, and so they stay as typed."""

    @property
    def versioned_resolver(self) -> Any:
        return {}


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Resolver = _AllText
    yaml.preserve_quotes = True
    yaml.width = 100_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def load(text: str) -> Any:
    """The file's top-level map. A file of comments alone keeps them."""
    loaded = _yaml().load(text)
    if isinstance(loaded, dict):
        for holder in (*(one for one in loaded.values() if isinstance(one, dict)), loaded):
            _tie_comments(holder)
        return loaded
    root = CommentedMap()
    if comments := "\n".join(line for line in text.splitlines() if line.startswith("#")):
        root.yaml_set_start_comment(comments)
    return root


def dump(root: Any) -> str:
    out = io.StringIO()
    _yaml().dump(root, out)
    return out.getvalue()


def styled(value: Any) -> Any:
    """Short lists on one line, and several lines of text as a block."""
    if isinstance(value, dict):
        return CommentedMap((str(key), styled(item)) for key, item in value.items())
    if isinstance(value, list):
        items = CommentedSeq(map(styled, value))
        if all(isinstance(item, str) and "\n" not in item for item in value):
            if len("".join(value)) < _FLOW_LENGTH:
                items[:] = [
                    DoubleQuotedScalarString(i) if {":", "?"} & set(i) else str(i) for i in value
                ]
                items.fa.set_flow_style()
        return items
    text = str(value).replace("\r\n", "\n")
    return (
        LiteralScalarString(text) if "\n" in text and text.replace("\n", "").isprintable() else text
    )


def _tie_comments(shelf: Any) -> None:
    """ruamel hangs the lines above an entry on the last value before it, which may be replaced."""
    for before, key in pairwise(shelf):
        holder, last = _last_value(shelf, before)
        slots, at = holder.ca.items.get(last), 2 if isinstance(holder, dict) else 0
        if not slots or not (token := slots[at]):
            continue
        if isinstance(holder[last], LiteralScalarString | FoldedScalarString):
            below, slots[at] = " " * token.column + token.value, None
        else:
            beside, _, below = token.value.partition("\n")
            token.value, slots[at] = f"{beside}\n", token if beside else None
        above = shelf.ca.items.setdefault(key, [None] * 4)
        above[1] = [
            CommentToken(f"{line.lstrip()}\n", CommentMark(len(line) - len(line.lstrip())))
            for line in below.splitlines()
        ] + (above[1] or [])


def _last_value(holder: Any, key: Any) -> tuple[Any, Any]:
    """What holds the last line of the value under `key`, and that line's key."""
    inner: Any = holder[key]
    if not isinstance(holder[key], CommentedBase) or not inner or inner.fa.flow_style():
        return holder, key
    return _last_value(inner, list(inner)[-1] if isinstance(inner, dict) else len(inner) - 1)


def comments_in(node: Any) -> list[str]:
    """Every comment that a part of a file holds."""
    if isinstance(node, CommentToken):
        return re.findall(r"#.*", node.value)
    held = [node.ca.comment, *node.ca.items.values()] if isinstance(node, CommentedBase) else []
    inner = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return [comment for part in (*held, *inner) for comment in comments_in(part)]


def note_above(mapping: Any, key: Any, comments: list[str]) -> None:
    own = comments_in(mapping.ca.items.get(key))
    for comment in dict.fromkeys(comments):
        if comment not in own:
            mapping.yaml_set_comment_before_after_key(
                key, before=comment[1:].strip(), indent=mapping.lc.col or 0
            )


def key_in(mapping: Any, name: str) -> Any:
    """The key as this file spells it, or else `name`."""
    if name in mapping:
        return name
    return next((key for key in mapping if slugify(str(key)) == slugify(name)), name)


def child(mapping: Any, name: str) -> Any:
    """The map under a key, made if need be."""
    key = key_in(mapping, name)
    if not isinstance(mapping.get(key), dict):
        mapping[key] = CommentedMap()
    return mapping[key]
