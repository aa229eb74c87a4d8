"""Values as text to read."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from ..base.numerals import format_number
from ..base.values import Choice, Gap, Ref
from .text import GAP, link

NONE = "—"


class Displayable:
    """A value that is made of stored ones, and so knows best how to be shown."""

    __slots__ = ()

    def displayed(self, unit: str) -> str:
        raise NotImplementedError


def show(value: object, unit: str = "") -> str:
    """One line of Markdown, links and all."""
    if type(value) is str:
        return value
    if value is None:
        return NONE
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, int):
        return format_number(value, unit)
    if isinstance(value, Choice):
        return value.label
    if isinstance(value, Ref):
        return link(value)
    if isinstance(value, Gap):
        return GAP
    if isinstance(value, Displayable):
        return value.displayed(unit)
    if isinstance(value, Fraction):  # late, since an abstract class is slow to rule out
        return format_number(value, unit)
    if isinstance(value, (list, tuple)):
        return ", ".join(show(item, unit) for item in value) or NONE
    if isinstance(value, Mapping):
        pairs = (show(k) + ("" if v is None else f" {show(v, unit)}") for k, v in value.items())
        return ", ".join(pairs) or NONE
    return str(value)
