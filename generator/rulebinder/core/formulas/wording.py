"""The functions with which a formula makes words."""

from __future__ import annotations

from collections.abc import Callable

from ..base.errors import ToolError
from ..data import english
from ..data.display import show
from ..data.row_text import RowText
from .operands import described, number


def _worded(value: object) -> str:
    return value.wording if isinstance(value, RowText) else show(value)


def _each(style: Callable[[str], str]) -> Callable[[object], object]:
    def styled(value: object) -> object:
        if isinstance(value, list):
            return [styled(item) for item in value]
        return None if value is None else style(_worded(value))

    return styled


def _plural(value: object, count: object = 2) -> object:
    return _each(str if number(count) == 1 else english.plural)(value)


def _join(items: object, between: object = None) -> str:
    if items is not None and not isinstance(items, list):
        raise ToolError(f"Expected a list, but found {described(items)}.")
    texts = [_worded(item) for item in items or () if item is not None]
    return english.in_a_sentence(texts) if between is None else show(between).join(texts)


WORDING: dict[str, Callable[..., object]] = {
    **{name: _each(style) for name, style in english.STYLES.items()},
    "plural": _plural,
    "join": _join,
}
