"""What an importer has read, in the shape of our YAML, before anything is written."""

from __future__ import annotations

import re
from collections.abc import Container
from dataclasses import dataclass, field
from typing import Any

from ..core.names import slugify
from ..loader.shapes import ID_LENGTH

Plain = dict[str, Any]


@dataclass
class Incoming:
    entries: dict[str, dict[str, Plain]] = field(default_factory=dict)  # by kind, then id
    kinds: dict[str, Plain] = field(default_factory=dict)
    game: Plain = field(default_factory=dict)  # keys for game.yaml, where it lacks them
    notes: list[str] = field(default_factory=list)


def new_id(name: str, taken: Container[str]) -> str:
    wanted = slugify(name).encode()[: ID_LENGTH - 8].decode(errors="ignore").strip("-") or "entry"
    found, copy = wanted, 1
    while found in taken:
        copy += 1
        found = f"{wanted}-{copy}"
    return found


def as_prose(text: str) -> str:
    """Other people's text, with whatever would be a broken link here made plain."""
    if "[" not in text:
        return text
    text = re.sub(r"(?<!\\)\[\[", r"\\[[", text)
    return re.sub(r"(?<!\\)\](\((?!https?://|mailto:)|:)", r"\\]\1", text)
