"""Reading `dice:` in game.yaml, where a game says how it writes dice."""

from __future__ import annotations

import re

from ..core.base.model import Dialect
from ..core.dice import parse, written_in
from .node_reader import NodeReader
from .nodes import Node

DIALECT_KEYS = ("sides", "letter", "keep", "pairs")
_FORMS = {
    "sides": (r"[1-9][0-9]{0,2}", "Write the sides of the dice in 3d, such as 6."),
    "letter": (r"[^\W0-9_xXdDfF]", "Write the one letter that stands for d, such as k."),
    "keep": (r"d[0-9]+[!p<>=0-9r]*", "Write the die that 5k3 rolls, such as d10!!."),
    "pairs": (r"(?i)highest|sum", 'Write "highest" or "sum", for what d8+d8 gives.'),
}


def read_dialect(reader: NodeReader, node: Node | None) -> Dialect | None:
    keys = reader.keys(node, DIALECT_KEYS, "a game's dice")
    given = dict.fromkeys(DIALECT_KEYS, "")
    for key, value in keys.items():
        pattern, help_text = _FORMS[key]
        if not re.fullmatch(pattern, reader.text(value)):
            reader.error(value, help_text)
            continue
        with written_in(None):
            if key != "keep" or reader.parsed(value, parse) is not None:
                given[key] = reader.text(value).lower()
    if given["letter"] == "k" and given["keep"]:
        reader.error(keys["keep"], "A k can be the die's letter or keep dice, but not both.")
    dialect = Dialect(
        int(given["sides"] or 0), given["letter"], given["keep"], given["pairs"] == "highest"
    )
    return dialect if any(dialect) else None
