"""A set of house rules: an overlay that was made on a device, or that somebody sent to one.

It comes from strangers, so it is only data. It has a limit of size, and can't name Python.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..core.base.errors import RulesError
from ..core.base.model import TABLES, TOOLS
from ..core.base.names import field_name, slugify
from .json_nodes import json_nodes
from .nodes import Node, Pairs, Scalar
from .overlays import BORROWED
from .problems import Problems
from .shipping import plain_of

FORMAT = 1
MARK = "house_rules"  # the key that tells such a file from others. It holds the set's name.
MOST_BYTES = 1_000_000
_LONGEST_NAME = 80
Overlay = dict[str, Any]


class HouseRulesError(RulesError):
    pass


class SharedSet(NamedTuple):
    id: str
    game: str
    name: str
    overlay: Overlay


def is_shared_set(content: object) -> bool:
    return isinstance(content, dict) and MARK in content


def read_shared_set(content: object) -> SharedSet:
    """What a file or a link holds. Its overlay is JSON text, since JavaScript reorders keys."""
    if not isinstance(content, dict) or not is_shared_set(content):
        raise HouseRulesError("This isn't a set of house rules.")
    if content.get("format") != FORMAT:
        raise HouseRulesError("These house rules were made by a newer Rulebinder. Update first.")
    set_id, game, name = (content.get(key, "") for key in ("id", "game", MARK))
    if not (isinstance(set_id, str) and isinstance(game, str) and isinstance(name, str) and game):
        raise HouseRulesError("These house rules are damaged: their game or name is missing.")
    written = content.get("overlay")
    overlay = read_overlay(written if isinstance(written, str) else json.dumps(written))
    return SharedSet(slugify(set_id)[:40], slugify(game)[:80], tidy_name(name), overlay)


def tidy_name(name: str) -> str:
    words = "".join(letter for letter in name[:1000] if letter.isprintable()).split()
    return " ".join(words)[:_LONGEST_NAME] or "House rules"


def read_overlay(text: str) -> Overlay:
    require_size(text)
    problems = Problems()
    try:
        root = json_nodes("", json.loads(text), problems)
        overlay = plain_of(root)
        written_overlay(overlay).encode()
    except (ValueError, RecursionError):
        raise HouseRulesError("These house rules are damaged, and can't be read.") from None
    if problems:
        raise HouseRulesError(problems[0].message)
    if not isinstance(overlay, dict):
        raise HouseRulesError("These house rules are damaged: they hold no overlay.")
    if named := next(_procedures(root, ()), None):
        raise HouseRulesError(f"House rules can't name Python, and these do, at {named[:120]}.")
    return overlay


def written_overlay(overlay: object) -> str:
    return json.dumps(overlay, ensure_ascii=False, separators=(",", ":"))


def require_size(text: str) -> None:
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise HouseRulesError(f"The limit for a set of house rules is {MOST_BYTES // 10**6} MB.")


def named_overlay(name: str, overlay: Overlay) -> Overlay:
    """As an overlay's file has it, with its name at the top."""
    about = overlay.get("overlay")
    rest = {key: part for key, part in overlay.items() if key not in ("format", "overlay")}
    text = {"text": about["text"]} if isinstance(about, dict) and about.get("text") else {}
    return {"format": str(FORMAT), "overlay": {"name": name, **text}, **rest}


def _procedures(node: Node, path: tuple[str, ...]) -> Iterator[str]:
    """Each place that names one. An entry's own field, or a table's column, may have that name."""
    if isinstance(node, Scalar):
        return
    pairs = node.pairs if isinstance(node, Pairs) else []
    inner = [(field_name(key.text), value) for key, value in pairs]
    inner += [("", item) for item in getattr(node, "items", ())]
    for name, value in inner:
        here = (*path, name)
        declares = here[0] in ("kinds", TOOLS) or (
            here[0] == TABLES and here[2:3] == ("columns",) and len(here) > 4
        )
        if name == "procedure" and declares:
            is_copy = here[0] == TOOLS and len(here) == 3 and isinstance(value, Scalar)
            if not (is_copy and BORROWED.fullmatch(getattr(value, "text", ""))):
                yield " > ".join(filter(None, here))
        yield from _procedures(value, here)
