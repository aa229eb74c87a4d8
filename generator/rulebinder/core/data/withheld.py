"""An entry as it plays on a device that hides spoilers, without the text taken from them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TypeVar, cast

from ..base.model import Entry

Part = TypeVar("Part")
OPEN, CLOSE = "\ufdd0", "\ufdd1"  # Unicode keeps these out of all text
WITHHELD = "…"
_MARKED = re.compile(f"{OPEN}[^{CLOSE}]*{CLOSE}")


def without_spoilers(entry: Entry) -> Entry:
    """A field's number stays, since a rule that lacked it would give another result."""
    if not (entry.veiled or entry.veiled_fields):
        return entry
    texts = {text: _MARKED.sub(WITHHELD, marked) for text, marked in entry.veiled.items()}
    fields = dict(_replaced(entry.fields, texts))
    fields |= {name: WITHHELD for name in entry.veiled_fields if type(fields.get(name)) is str}
    return entry._replace(
        text=_replaced(entry.text, texts), fields=fields, body=_replaced(entry.body, texts)
    )


def _replaced(value: Part, texts: Mapping[str, str]) -> Part:
    """The same structure, with each of these texts replaced wherever it stands."""
    new: object = value
    if type(value) is str:
        new = texts.get(str(value), value)
    elif isinstance(value, dict):
        new = {key: _replaced(item, texts) for key, item in value.items()}
    elif isinstance(value, tuple | list):
        made = getattr(value, "_make", type(value))
        new = made(_replaced(item, texts) for item in value)
    return cast(Part, new)
