"""What a field or a cell can hold.

A `str` is Markdown with its links resolved (see `text`), dice notation, or a formula.
"""

from __future__ import annotations

from fractions import Fraction
from typing import TypeAlias

from .names import slugify


class Choice(str):
    """One of a closed set of words. It equals its slug, and is shown as its `label`."""

    label: str

    def __new__(cls, label: str) -> Choice:
        # A sign is all that tells +1 from -1, and DX+1 from DX-1.
        slug = slugify(label[:1] + label[1:].replace("+", " plus "))
        signed = label[:1] in ("-", "−", "–") and slug[:1].isdigit()
        choice = super().__new__(cls, f"-{slug}" if signed else slug or label)
        choice.label = label
        return choice

    def __getnewargs__(self) -> tuple[str]:
        return (self.label,)

    def __repr__(self) -> str:
        return f"Choice({self.label!r})"


class Ref:
    """A link. `target` is `game/kind/id`, `game/kind/id#anchor` or a list page's `game/kind`."""

    __slots__ = ("detail", "name", "target")

    def __init__(self, target: str, name: str, detail: str = "") -> None:
        self.target = target
        self.name = name
        self.detail = detail

    @property
    def label(self) -> str:
        return f"{self.name} ({self.detail})" if self.detail else self.name

    @property
    def url(self) -> str:
        return url_of(self.target)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ref) and (self.target, self.label) == (other.target, other.label)

    def __hash__(self) -> int:
        return hash((self.target, self.label))

    def __repr__(self) -> str:
        return f"Ref({self.target!r}, {self.name!r}, {self.detail!r})"


class Gap:
    """A value that the source doesn't give. `path` is `kind/id/field`, or deeper."""

    __slots__ = ("label", "path")

    def __init__(self, path: str, label: str) -> None:
        self.path = path
        self.label = label

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Gap) and self.path == other.path

    def __hash__(self) -> int:
        return hash(self.path)

    def __repr__(self) -> str:
        return f"Gap({self.path!r}, {self.label!r})"


Number: TypeAlias = int | Fraction
# A list is a tuple. A record and a map are dicts; a map whose field has `keys` is keyed by Refs.
Value: TypeAlias = (
    "bool | int | Fraction | str | Ref | Gap | tuple[Value, ...] | dict[str | Ref, Value] | None"
)


def url_of(target: str) -> str:
    """A target's address from the site's root."""
    path, mark, anchor = target.partition("#")
    return f"{path}/{mark}{anchor}"


def simplest(number: Number) -> Number:
    return number.numerator if number.denominator == 1 else number
