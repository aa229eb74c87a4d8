"""Quoted words that a formula can never meet, so that its test always comes out the same way."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from ..compiler.drafts import GameDraft
from ..compiler.nodes import Items, Node, Pairs, Scalar
from ..compiler.problems import Problems
from ..core.base.model import TOOLS, Game, Tool
from ..core.base.names import field_name, slugify, suggestion

_HELD = re.compile(r'"(?P<word>[^"{]+)"\s+(?:not\s+)?in\s+(?:\w+\.)?(?P<name>\w+)(?![\w.\[(])')
_EQUAL = re.compile(r'(?<![\w.])(?P<name>\w+)\s*[!=]=\s*"(?P<word>[^"{]+)"(?!\s*\+)')
# The words that each name can be, or can hold.
Words = Mapping[str, Sequence[str]]


def warn_of_misspellings(game: Game, draft: GameDraft, problems: Problems) -> None:
    held = _held_by_sheets(game)
    for node in filter(None, (draft.keys.get("fights"), *map(draft.kinds.get, game.sheets))):
        _warn(node, _HELD, held, problems)
    for entry in game.entries.get(TOOLS, {}).values():
        if entry.tool and not entry.tool.procedure:
            node, tool = draft.entries[TOOLS][entry.id].node, entry.tool
            own = {one.name for one in tool.inputs} | {one.name for one in tool.values}
            lists = {name: words for name, words in held.items() if name not in own}
            _warn(node, _HELD, lists if tool.roles else {}, problems)
            _warn(node, _EQUAL, _choices(tool), problems)


def _held_by_sheets(game: Game) -> Words:
    held: dict[str, list[str]] = {}
    for field in (field for kind in game.sheets.values() for field in kind.fields.values()):
        each = field.declared.each if field.declared.type == "list" else None
        for kind in each.kinds if each and each.type == "link" else ():
            for entry in game.entries.get(kind, {}).values():
                held.setdefault(field.name, []).extend((entry.id, entry.name, *entry.aliases))
    return held


def _choices(tool: Tool) -> Words:
    """A part of a value may have another's name, so a tool that has parts is left alone."""
    if any(one.values for one in tool.values):
        return {}
    inputs = {one.name: list(map(str, one.options)) for one in tool.inputs if not one.also}
    values = {one.name: [str(case) for case, _ in one.cases] for one in tool.values}
    return {name: words for name, words in inputs.items() if name not in values} | {
        name: words for name, words in values.items() if name not in inputs
    }


def _warn(node: Node, test: re.Pattern[str], known: Words, problems: Problems) -> None:
    for scalar in _scalars(node) if known else ():
        for found in test.finditer(scalar.text):
            word, name = found["word"], found["name"]
            words = known.get(field_name(name))
            if words and slugify(word) not in map(slugify, words):
                message = f'The game has no "{word}" for "{name}".{suggestion(word, words)}'
                problems.warn(scalar.find(word), message)


def _scalars(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Items | Pairs):
        for child in node.items if isinstance(node, Items) else (value for _, value in node):
            yield from _scalars(child)
