"""A value that is made of named parts, such as one goblin with its Hit Points and its weapon."""

from __future__ import annotations

from .display import Displayable


class Parted(dict[str, object], Displayable):
    """A formula reads its parts by name, and a page shows its `text`."""

    text = ""

    def displayed(self, unit: str) -> str:
        return self.text


class Called(dict[str, object]):
    """Another tool's values. It lacks those of `declared` that a `when` skipped."""

    declared: tuple[str, ...] = ()


class Earlier(list[object]):
    """A list's items so far. The first item has none before it, which is no mistake."""
