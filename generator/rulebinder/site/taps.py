"""What a tap on a stat block's number hands to its tool besides the number."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..core.base.model import Entry, Field
from ..core.base.values import Gap
from ..core.data.display import show
from ..core.data.text import LINK, plain
from ..core.tools.forms import inputs_of


def passed(tool: Entry, field: Field, target: str, beside: Mapping[str, Any]) -> dict[str, str]:
    """The inputs that `field` passes from the entry at `target`, as a player would type them."""
    inputs = {one.name: one.each for one in inputs_of(tool)}
    values = {"entry": f"[[{target}|]]", **beside}
    return {
        name: _typed(inputs[name], show(values[source]))
        for name, source in field.passes
        if name in inputs and not isinstance(values.get(source), Gap | None)
    }


def _typed(wanted: Field, text: str) -> str:
    if wanted.type != "link":
        return plain(text) if wanted.type == "text" else text
    linked = (match[2].partition("#")[0].split("/", 2)[1:] for match in LINK.finditer(text))
    return ", ".join(path[1] for path in linked if path[1:] and path[0] in (wanted.kinds or path))
