"""Prints `core/wire/`, or a module, as TypeScript. `make types` saves them for the page."""

from __future__ import annotations

import json
import sys
from collections.abc import Mapping, Sequence
from functools import partial
from importlib import import_module
from inspect import cleandoc, get_annotations
from types import ModuleType, NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

from ..core import wire
from ..core.wire.common import Op

_SIMPLE = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}
_CORE = [import_module(f"{wire.__name__}.{name}") for name in ("common", *wire.TOPICS)]


def declarations(modules: Sequence[ModuleType] = _CORE, ops: Mapping[str, Op] = wire.OPS) -> str:
    origin = "core/wire/" if modules is _CORE else modules[0].__name__
    lines = [f"// Written from {origin} by `make types`. Change those files, and not this one.", ""]
    aliases = {name: getattr(one, name) for one in modules for name in get_annotations(one)}
    shapes = dict.fromkeys(s for one in modules for s in vars(one).values() if is_typeddict(s))
    named = partial(_named, aliases)
    lines += [f"export type {name} = {_spelt(aliases, shape)};" for name, shape in aliases.items()]
    for shape in shapes:
        if shape.__doc__:
            lines.append(
                f"/** {cleandoc(shape.__doc__)} */".replace("\n", "\n * ").replace(" \n", "\n")
            )
        lines.append(f"export interface {shape.__name__} {{")
        for name, part in get_type_hints(shape).items():
            lines.append(f"  {name}{'?' * (name in shape.__optional_keys__)}: {named(part)};")
        lines.append("}")
    lines.append("export interface Ops {")
    for name, op in ops.items():
        lines.append(f"  {name}: {{ message: {named(op.message)}; answer: {named(op.answer)} }};")
    return "\n".join([*lines, "}"])


def _named(aliases: Mapping[str, Any], shape: Any) -> str:
    is_plain = shape == list[str]  # an alias of it would rename every list of words
    alias = next((name for name, one in aliases.items() if one == shape and not is_plain), None)
    return alias or _spelt(aliases, shape)


def _spelt(aliases: Mapping[str, Any], shape: Any) -> str:
    origin, inner = get_origin(shape), get_args(shape)
    if origin is None:
        return str(shape.__name__) if is_typeddict(shape) else _SIMPLE[shape]
    if origin is Literal:
        return " | ".join(map(json.dumps, inner))
    parts = [_named(aliases, one) for one in inner]
    if origin is list:
        return f"({parts[0]})[]" if " | " in parts[0] else f"{parts[0]}[]"
    if origin is dict:
        return f"Record<{', '.join(parts)}>"
    return f"[{', '.join(parts)}]" if origin is tuple else " | ".join(parts)


if __name__ == "__main__":
    other = [import_module(name) for name in sys.argv[1:]]
    print(declarations(other, other[0].OPS) if other else declarations())
