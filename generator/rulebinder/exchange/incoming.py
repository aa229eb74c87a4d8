"""What an importer has read, in the shape of our YAML, before anything is written."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ..compiler.node_reader import ID_LENGTH
from ..core.base.names import label_of, slugify

Plain = dict[str, Any]
_MOST_NAMED = 40
_INITIALS = re.compile(r"(?i)\b(?:ac|cr|dc|hd|hp|xp)\b")
_TIMES = re.compile(r"(?<=[A-Za-z0-9)%])\*(?=[A-Za-z0-9(])|(?<=[0-9])\*\*(?=[0-9])")
_STARTS_A_BLOCK = re.compile(r"(?=>|#+ |[-+*] |[-*_]{3,}$)|[0-9]+(?=[.)](?: |$))")


class Default(str):
    """A value that the file didn't give. It never replaces one that the game has."""


class Cleared(str):
    """A dash, which means none. It is written only to replace a value that the game has."""


class Written(str):
    """Markdown that an importer wrote, whose links are meant."""


class Reference(str):
    """The name of an entry that the game has, or that the import brings."""

    kind = ""

    @classmethod
    def to(cls, kind: str, name: str) -> Reference:
        reference = cls(name)
        reference.kind = kind
        return reference


@dataclass
class Incoming:
    entries: dict[str, dict[str, Plain]] = field(default_factory=dict)  # by kind, then id
    kinds: dict[str, Plain] = field(default_factory=dict)
    game: Plain = field(default_factory=dict)  # keys for game.yaml, where it lacks them
    notes: list[str] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)  # to stand beside game.yaml, by name

    def leave_out(self, what: str, names: Iterable[object], where: str = "") -> None:
        """Count and name what the import doesn't bring. `what` is a singular noun."""
        if listed := list(names):
            self.notes.append(f"Left out {counted(len(listed), what)}{where}: {named(listed)}.")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def named(names: list[object] | list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(map(str, names[:_MOST_NAMED])) + more


class Ids:
    """Hands out ids, each once: `axe`, then `axe-2`."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._copies = dict.fromkeys(taken, 1)

    def new(self, name: str) -> str:
        found = wanted = id_for(name)
        while found in self._copies:
            self._copies[wanted] += 1
            found = f"{wanted}-{self._copies[wanted]}"
        self._copies[found] = 1
        return found


def id_for(name: str) -> str:
    return slugify(name).encode()[: ID_LENGTH - 8].decode(errors="ignore").strip("-") or "entry"


def as_prose(cell: str) -> str:
    """A cell as Markdown that shows what was typed: `2*STR`, `> 5 feet` and `- 2 to hit`."""
    if isinstance(cell, Written):
        return cell
    if isinstance(cell, Reference):
        return link_to(f"{cell.kind}/{slugify(cell)}", cell)
    text = without_links(cell)
    if "`" not in text and text.count("*") > 1:
        text = _TIMES.sub(lambda stars: r"\*" * len(stars[0]), text)
    start = _STARTS_A_BLOCK.match(text) if "\n" not in text else None
    return f"{start[0]}\\{text[start.end() :]}" if start else text


def label_for(key: str) -> str:
    """A program's key as words: `hitPoints` is "Hit points", and `save_dc` is "Save DC"."""
    words = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda start: f" {start[0].lower()}", key)
    return _INITIALS.sub(lambda initials: initials[0].upper(), label_of(words))


def link_to(target: str, words: str) -> str:
    words = " ".join(re.sub(r"[][|]", " ", words).split())
    return f"[[{target}|{words}]]" if words else f"[[{target}]]"


def without_links(text: str) -> str:
    """Other people's Markdown, with whatever would be a broken link here made plain."""
    if "[" not in text:
        return text
    text = re.sub(r"(?<!\\)\[\[", r"\\[[", text)
    return re.sub(r"(?<!\\)\](\((?!https?://|mailto:)|:)", r"\\]\1", text)
