"""An entry as it plays on a device that hides spoilers, without the text taken from them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from ..base.model import Entry

OPEN, CLOSE = "\ufdd0", "\ufdd1"  # Unicode keeps these out of all text
WITHHELD = "…"
_MARKED = re.compile(f"{OPEN}[^{CLOSE}]*{CLOSE}")


def without_spoilers(entry: Entry) -> Entry:
    """A field's number stays, since a rule that lacked it would give another result."""
    if not (entry.veiled or entry.veiled_fields):
        return entry
    texts = {text: _MARKED.sub(WITHHELD, marked) for text, marked in entry.veiled.items()}
    fields = _replaced(entry.fields, texts)
    fields |= {name: WITHHELD for name in entry.veiled_fields if type(fields.get(name)) is str}
    return entry._replace(
        text=_replaced(entry.text, texts), fields=fields, body=_replaced(entry.body, texts)
    )


def _replaced(value: Any, texts: Mapping[str, str]) -> Any:
    if type(value) is str:
        return texts.get(value, value)
    if isinstance(value, dict):
        return {key: _replaced(item, texts) for key, item in value.items()}
    if isinstance(value, tuple | list):
        made = getattr(value, "_make", type(value))
        return made(_replaced(item, texts) for item in value)
    return value
