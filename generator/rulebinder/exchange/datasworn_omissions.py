"""Counting and naming whatever a Datasworn import leaves out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from .incoming import Incoming, Plain

# What becomes a labelled paragraph of an entry's text.
LABELLED_KEYS = (
    "rank",
    "nature",
    "features",
    "drives",
    "tactics",
    "quest_starter",
    "your_truth",
    "your_character",
    "xp_cost",
)
_PACKAGE_KEYS = {"datasworn_version", "type", "title", "authors", "date", "url", "license", "rules"}
_RULE_KEYS = {"label", "description", "min", "max", "contents"}
# The keys that the importer reads, by the key that holds them.
_READ = {
    "": {
        *("type", "name", "canonical_name", "summary", "description", "text", "category"),
        *("oracle_type", "dice", "column_labels", "rows", "match", "suggestions", "roll_type"),
        *("trigger", "oracles", "abilities", "requirement", "options", "controls", *LABELLED_KEYS),
    },
    "collection": {"type", "name", "oracle_type", "column_labels", "contents", "collections"},
    "rows": {"min", "max", "roll", "text", "text2", "text3", "oracle_rolls"},
    "oracle_rolls": {"oracle", "number_of_rolls"},
    "abilities": {"name", "text", "enabled", "moves", "oracles"},
    "options": {"description"},
}


def name_omissions(package: Plain, imported: list[Plain], incoming: Incoming) -> None:
    ids = {thing["_id"] for thing in imported}
    keys: Counter[str] = Counter()
    for section, content in package.items():
        if section in _PACKAGE_KEYS or section.startswith("_") or not content:
            continue
        things = list(_outermost(content, ids, keys))
        incoming.leave_out("thing", things, f" under {section}")
        if not things and not _holds(content, ids):
            keys[section] += 1
    for thing in imported:
        keys.update(_unread(thing, ""))
    for group, members in (package.get("rules") or {}).items():
        listed = members.items() if isinstance(members, dict) else ()
        unread = (name for name, one in listed if not (one.get("label") and one.get("description")))
        incoming.leave_out("rule", unread, f" under {group}")
        for _, member in listed:
            keys.update(key for key in member.keys() - _RULE_KEYS if member[key])
    counts = (f"{key} ({count})" for key, count in sorted(keys.items()))
    incoming.leave_out("key", counts, ", each as often as shown")


def _outermost(node: Any, ids: set[str], keys: Counter[str]) -> Iterator[str]:
    """The names of the things that aren't imported, without those inside them."""
    if isinstance(node, dict) and "_id" in node and "name" in node:
        if node["_id"] in ids:
            return
        if not _holds(node, ids):
            yield node["name"]
            return
        keys.update(f"a collection's {key}" for key in _unread(node, "collection"))
    for child in _children(node):
        yield from _outermost(child, ids, keys)


def _unread(node: Plain, holder: str) -> Iterator[str]:
    for key, value in node.items():
        if key.startswith("_") or not value:
            continue
        if key not in _READ[holder]:
            yield f"{holder}.{key}" if holder not in ("", "collection") else key
        elif key in _READ and isinstance(value, list):
            for item in value:
                yield from _unread(item, key) if isinstance(item, dict) else ()


def _holds(node: Any, ids: set[str]) -> bool:
    is_imported = isinstance(node, dict) and node.get("_id") in ids
    return is_imported or any(_holds(child, ids) for child in _children(node))


def _children(node: Any) -> list[Any]:
    return list(node.values()) if isinstance(node, dict) else node if isinstance(node, list) else []
