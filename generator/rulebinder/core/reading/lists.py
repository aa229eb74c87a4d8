"""Lists and maps as people type them, split into the text of their parts."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TypeVar

from ..base.errors import ToolError
from ..base.model import Field
from ..base.names import slugify, suggestion

Item = TypeVar("Item")
_ITEM = re.compile(r"(?:\([^()]*\)|[^,;\n])+")
_PAIR = re.compile(r"(.+?)(?:\s*[:=]\s*|\s+)([^\s:=]+)")
# `Swim-40` and `Swim - 40`, but not `Swim -40`
_DASHED_PAIR = re.compile(r"(.*(?:[^\W0-9]|\)))(?:[-–—]\s*|\s+[-–—]\s+)([0-9]\S*)")
DETAIL = re.compile(r"(.+?)\s*\(([^()]+)\)")


def split_items(text: str) -> list[str]:
    return [item.strip() for item in _ITEM.findall(text) if item.strip()]


def split_pairs(text: str, holds: Field) -> list[tuple[str, str]]:
    is_signed = holds.unit.startswith("+") or (holds.min or 0) < 0
    pairs = []
    for item in split_items(text):
        if holds.holds == "a number" and (dashed := _DASHED_PAIR.fullmatch(item)):
            pairs.append((dashed[1], f"-{dashed[2]}" if is_signed else dashed[2]))
        elif pair := _PAIR.fullmatch(item):
            pairs.append((pair[1], pair[2]))
        else:
            raise ToolError(f'"{item[:40]}" needs a name and a value, such as "Swim 40".')
    return pairs


def respelt(pairs: Iterable[tuple[str, Item]], names: Iterable[str]) -> dict[str, Item]:
    """Each value under the one of `names` that was meant, in any letter case or punctuation."""
    known = {slugify(name): name for name in names}

    def meant(name: str) -> str:
        if slugify(name) not in known:
            raise ToolError(f'"{name[:80]}" is not open here.{suggestion(name, known.values())}')
        return known[slugify(name)]

    return each_once((meant(name), value) for name, value in pairs)


def each_once(pairs: Iterable[tuple[str, Item]]) -> dict[str, Item]:
    named: dict[str, Item] = {}
    for name, value in pairs:
        if name in named:
            raise ToolError(f'"{name[:80]}" is given twice. Give each name once.')
        named[name] = value
    return named
