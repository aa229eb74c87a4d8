"""Checking a message against its declaration, since a stored screen or a link can hold anything."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import (
    Literal,
    Protocol,
    TypeGuard,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from .base.errors import ToolError
from .wire import OPS

_parts_of: Callable[[object], dict[str, object]] = cache(get_type_hints)


class _WithParts(Protocol):
    """A `TypedDict`."""

    __required_keys__: frozenset[str]


def read_message(text: str) -> tuple[str, dict[str, object]]:
    """The op, and a message that fits it. A part that is null counts as left out."""
    try:
        asked = json.loads(text)
    except (ValueError, RecursionError):
        raise ToolError("This request is not JSON.") from None
    op = asked.pop("op", None) if isinstance(asked, dict) else None
    if not isinstance(op, str) or op not in OPS:
        raise ToolError(f'A request needs an "op": one of {", ".join(OPS)}.')
    message = {name: part for name, part in asked.items() if part is not None}
    shape = OPS[op].message
    if _has_parts(shape) and (name := _faulty_part(message, shape)):
        raise ToolError(f'This request is damaged: its "{name}" is missing or malformed.')
    return op, message


def fits(value: object, shape: object) -> bool:
    """Whether some JSON is of a type that `wire` declares. Parts not declared are let by."""
    if shape is str:
        return isinstance(value, str)
    origin, inner = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType):
        return any(fits(value, one) for one in inner)
    if origin is Literal:
        return value in inner
    if _has_parts(shape):
        return isinstance(value, dict) and not _faulty_part(value, shape)
    if origin is dict:
        return isinstance(value, dict) and all(fits(item, inner[1]) for item in value.values())
    if origin is list:
        return isinstance(value, list) and all(fits(item, inner[0]) for item in value)
    if origin is tuple:
        return isinstance(value, list) and len(value) == len(inner) and all(map(fits, value, inner))
    return isinstance(shape, type) and isinstance(value, int | float if shape is float else shape)


def _has_parts(shape: object) -> TypeGuard[_WithParts]:
    return is_typeddict(shape)


def _faulty_part(value: dict[str, object], shape: _WithParts) -> str | None:
    for name, part in _parts_of(shape).items():
        if not fits(value[name], part) if name in value else name in shape.__required_keys__:
            return name
    return None
