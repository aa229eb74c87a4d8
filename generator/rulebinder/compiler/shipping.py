"""A game's drafts as JSON and back, so that the page can lay house rules over them.

Only what is published goes: no file's own lines or comments, and no link to what is left out.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping
from typing import Any, TypeAlias

from ..core.base.model import Heading
from ..core.reading.lists import split_items
from .drafts import Draft, GameDraft
from .index import Cuts
from .nodes import Items, Node, Pairs, Scalar, Source
from .prose import unwrapped

SOURCE = "source.json"  # in a game's source.zip
Plain: TypeAlias = "str | list[Plain] | dict[str, Plain]"


def plain_of(node: Node, cuts: Cuts | None = None) -> Plain:
    """The node's text, lists and maps, without the links that `cuts` names."""
    if isinstance(node, Scalar):
        return _uncut(node.text, cuts[node.at]) if cuts and node.at in cuts else node.text

    def remains(part: Node) -> bool:
        return not (cuts and isinstance(part, Scalar) and part.text and not plain_of(part, cuts))

    if isinstance(node, Items):
        return [plain_of(item, cuts) for item in node.items if remains(item)]
    assert isinstance(node, Pairs)
    return {str(plain_of(key, cuts)): plain_of(one, cuts) for key, one in node if remains(key)}


def _uncut(text: str, cuts: Mapping[str, str | None]) -> str:
    if links := {written: words for written, words in cuts.items() if words is not None}:
        text = unwrapped(text)
        for written, words in links.items():
            text = text.replace(written, words)
        return text

    def is_cut(item: str) -> bool:
        return item in cuts or item.strip("![]").partition("|")[0].strip() in cuts

    items = [text] if is_cut(text) else split_items(text)
    return ", ".join(one for one in items if not is_cut(one)) if any(map(is_cut, items)) else text


def shipped(game: GameDraft, cuts: Cuts) -> dict[str, Any]:
    def node(one: Node | None) -> list[Any] | None:
        return None if one is None else [one.source.file, plain_of(one, cuts)]

    def entry(draft: Draft) -> dict[str, Any]:
        parts = {
            "kind": draft.kind,
            "id": draft.id,
            "node": [draft.key.source.file, plain_of(draft.node, cuts)],
            "defaults": node(draft.defaults),
            "overlays": draft.overlays,
            "original": draft.original and entry(draft.original),
            "headings": draft.headings,
            "addresses": draft.addresses,
            "block": draft.block,
            "is_inferred": draft.is_inferred,
        }
        return {name: part for name, part in parts.items() if part}

    return {
        "id": game.id,
        "file": game.place.source.file,
        "keys": {name: node(one) for name, one in game.keys.items() if name != "kinds"},
        "kinds": {name: node(one) for name, one in game.kinds.items()},
        "entries": [entry(draft) for shelf in game.entries.values() for draft in shelf.values()],
        "withheld_kinds": game.withheld_kinds,
        "overlays": [
            [name, node(text), [*map(entry, removed)]] for name, text, removed in game.overlays
        ],
    }


class Unpacker:
    """JSON has no lines, so every node takes the next number, by which its entry can be found."""

    def __init__(self) -> None:
        self._line = 0
        self._starts: list[int] = []
        self._targets: list[str] = []

    def game(self, packed: Mapping[str, Any]) -> GameDraft:
        self._begin("")
        game = GameDraft(
            packed["id"],
            self._node(packed["file"], ""),
            {name: self._node(*one) for name, one in packed["keys"].items()},
            {name: self._node(*one) for name, one in packed["kinds"].items()},
            overlays=[
                (name, text and self._node(*text), [*map(self._draft, removed)])
                for name, text, removed in packed["overlays"]
            ],
        )
        if (withheld := packed["withheld_kinds"]) is not None:
            game.withheld_kinds = tuple(withheld)
        for entry in packed["entries"]:
            self._begin(f"{game.id}/{entry['kind']}/{entry['id']}")
            game.entries.setdefault(entry["kind"], {})[entry["id"]] = self._draft(entry)
        return game

    def target_at(self, line: int) -> str:
        """The entry that holds a line, or "" for a line of a game's own."""
        return self._targets[bisect_right(self._starts, line) - 1]

    def _begin(self, target: str) -> None:
        self._starts.append(self._line + 1)
        self._targets.append(target)

    def _draft(self, packed: Mapping[str, Any]) -> Draft:
        node = self._node(*packed["node"])
        assert isinstance(node, Pairs)
        return Draft(
            packed["kind"],
            packed["id"],
            node.beside(packed["id"]),
            node,
            self._node(*packed["defaults"]) if "defaults" in packed else None,
            tuple(packed.get("overlays", ())),
            self._draft(packed["original"]) if "original" in packed else None,
            tuple(Heading(*heading) for heading in packed.get("headings", ())),
            tuple(packed.get("addresses", ())),
            packed.get("block", ""),
            packed.get("is_inferred", False),
        )

    def _node(self, file: str, value: Plain) -> Node:
        source = Source(file)

        def scalar(text: str) -> Scalar:
            self._line += 1
            return Scalar(source, self._line, 1, text)

        def node(value: Plain) -> Node:
            if isinstance(value, str):
                return scalar(value)
            if isinstance(value, list):
                return Items(scalar(""), [node(item) for item in value])
            return Pairs(scalar(""), [(scalar(key), node(one)) for key, one in value.items()])

        return node(value)
