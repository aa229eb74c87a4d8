"""Prints `core/wire/` as TypeScript declarations. `make types` saves them for the page."""

from __future__ import annotations

import json
from importlib import import_module
from inspect import cleandoc, get_annotations
from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

from ..core import wire

_SIMPLE = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}
_MODULES = [import_module(f"{wire.__name__}.{name}") for name in ("common", *wire.TOPICS)]
_ALIASES = {name: getattr(one, name) for one in _MODULES for name in get_annotations(one)}
_SHAPES = dict.fromkeys(s for one in _MODULES for s in vars(one).values() if is_typeddict(s))


def declarations() -> str:
    lines = [
        "// Written from core/wire/ by `make types`. Change those files, and not this one.",
        "",
    ]
    lines += [f"export type {name} = {_spelt(shape)};" for name, shape in _ALIASES.items()]
    for shape in _SHAPES:
        if shape.__doc__:
            lines.append(
                f"/** {cleandoc(shape.__doc__)} */".replace("\n", "\n * ").replace(" \n", "\n")
            )
        lines.append(f"export interface {shape.__name__} {{")
        for name, part in get_type_hints(shape).items():
            lines.append(f"  {name}{'?' * (name in shape.__optional_keys__)}: {_named(part)};")
        lines.append("}")
    lines.append("export interface Ops {")
    for name, op in wire.OPS.items():
        lines.append(f"  {name}: {{ message: {_named(op.message)}; answer: {_named(op.answer)} }};")
    return "\n".join([*lines, "}"])


def _named(shape: Any) -> str:
    is_plain = shape == list[str]  # an alias of it would rename every list of words
    alias = next((name for name, one in _ALIASES.items() if one == shape and not is_plain), None)
    return alias or _spelt(shape)


def _spelt(shape: Any) -> str:
    origin, inner = get_origin(shape), get_args(shape)
    if origin is None:
        return str(shape.__name__) if is_typeddict(shape) else _SIMPLE[shape]
    if origin is Literal:
        return " | ".join(map(json.dumps, inner))
    parts = [_named(one) for one in inner]
    if origin is list:
        return f"({parts[0]})[]" if " | " in parts[0] else f"{parts[0]}[]"
    if origin is dict:
        return f"Record<{', '.join(parts)}>"
    return f"[{', '.join(parts)}]" if origin is tuple else " | ".join(parts)


if __name__ == "__main__":
    print(declarations())
