"""A game's `front_page`: what its author wants at hand in the middle of play."""

from __future__ import annotations

from ..core.base.model import Shortcuts
from ..core.base.values import Ref
from .drafts import GameDraft
from .index import Index
from .node_reader import NodeReader
from .nodes import Node, Pairs


def read_front_page(reader: NodeReader, index: Index, game: GameDraft) -> tuple[Shortcuts, ...]:
    """A list of links, or several lists that each have a heading."""
    node = game.keys.get("front_page")
    groups = [(k.text, v) for k, v in node.pairs] if isinstance(node, Pairs) else [("", node)]
    return tuple(
        Shortcuts(heading, links)
        for heading, items in groups
        if (
            links := tuple(
                filter(None, (_link(reader, index, game, n) for n in reader.items(items)))
            )
        )
    )


def _link(reader: NodeReader, index: Index, game: GameDraft, node: Node) -> Ref | None:
    written = reader.words(node).removeprefix("[[").removesuffix("]]")
    name, _, words = (part.strip() for part in written.partition("|"))
    if not name:
        return None
    if index.is_unpublished(game.id, name):
        index.cuts.setdefault(node.at, {})[name] = None
        return None
    found = index.resolve(game.id, name)
    if isinstance(found, Ref):
        return Ref(found.target, words or found.name)
    if not _was_removed(game, name):
        reader.error(node, found.message)
    return None


def _was_removed(game: GameDraft, name: str) -> bool:
    """An overlay can't change the front page, so what it removes just drops out."""
    removed = GameDraft(game.id, game.place, kinds=game.kinds)
    for _, _, drafts in game.overlays:
        for draft in drafts:
            removed.entries.setdefault(draft.kind, {})[draft.id] = draft
    return isinstance(Index([removed]).resolve(game.id, name), Ref)
