"""Counting and naming whatever the import didn't read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ..incoming import Incoming

_HELD_BY_ID = {"controls", "options", "choices", "contents"}
_HELD_BY_ID |= {"stats", "condition_meters", "impacts", "special_tracks"}


class Watched(dict[str, Any]):
    """An object that notes which of its keys were read. `items` and `in` only look."""

    def __init__(self, pairs: dict[str, Any]) -> None:
        super().__init__(pairs)
        self.read: set[str] = set()

    def __getitem__(self, key: str) -> Any:
        self.read.add(key)
        return super().__getitem__(key)

    def get(self, key: str, default: Any = None) -> Any:
        self.read.add(key)
        return super().get(key, default)

    def peek(self, key: str) -> Any:
        return super().get(key)


def watched(node: Any) -> Any:
    if isinstance(node, dict):
        return Watched({key: watched(value) for key, value in node.items()})
    return list(map(watched, node)) if isinstance(node, list) else node


def members(holder: Watched, key: str) -> list[Any]:
    """What stands under `key`, in a list or by id."""
    held = holder.get(key) or []
    return [held[name] for name in held] if isinstance(held, dict) else list(held)


def name_omissions(package: Watched, incoming: Incoming) -> None:
    keys: Counter[str] = Counter()
    things: dict[str, list[str]] = {}
    for section, path, value in _unread(package, "", ""):
        if isinstance(value, Watched) and "_id" in value and "name" in value:
            things.setdefault(section, []).append(value["name"])
        else:
            keys[path] += 1
    for section, names in things.items():
        incoming.leave_out("thing", names, f" under {section}")
    counts = (f"{key} ({count})" for key, count in sorted(keys.items()))
    incoming.leave_out("key", counts, f" of {package.get('title')}, each as often as shown")


def _unread(node: Any, section: str, holder: str) -> Iterator[tuple[str, str, Any]]:
    if isinstance(node, list):
        for item in node:
            yield from _unread(item, section, holder)
    if not isinstance(node, Watched):
        return
    for key, value in node.items():
        if key.startswith("_") or not value:
            continue
        is_thing = isinstance(value, Watched) and "name" in value
        if key in node.read or _was_read(value):
            is_id = holder in _HELD_BY_ID and all(isinstance(v, dict) for v in node.values())
            inner = holder[:-1] if is_id else key
            yield from _unread(value, section or key, "" if is_thing else inner)
        elif isinstance(value, Watched) and not is_thing and "name" in _first(value):
            yield from _unread(value, section or key, key)
        else:
            yield section or key, f"{holder}.{key}".lstrip("."), value


def _first(node: Watched) -> Any:
    first = next(iter(node.values()))
    return first if isinstance(first, dict) else {}


def _was_read(node: Any) -> bool:
    if isinstance(node, Watched):
        return bool(node.read) or any(map(_was_read, node.values()))
    return isinstance(node, list) and any(map(_was_read, node))
