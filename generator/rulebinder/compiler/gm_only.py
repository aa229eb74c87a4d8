"""A game's `gm_only`: the kinds, and the single things, that are for the GM alone."""

from __future__ import annotations

from collections.abc import Iterator

from ..core.base.model import BUILT_IN_KINDS, CHAPTERS
from ..core.base.names import slugify, suggestion
from .drafts import Draft, GameDraft
from .node_reader import NodeReader
from .nodes import Items, Node, Pairs, Scalar
from .slips import REMOVE

GM_ONLY = "gm_only"


def read_gm_only(reader: NodeReader, game: GameDraft) -> tuple[str, ...]:
    """Each as `kind` or `kind/id`. A slip would publish a secret, so it is an error."""
    nodes = _listed(reader, game.keys.get(GM_ONLY))
    return tuple(dict.fromkeys(name for node in nodes for name in _named(reader, game, node)))


def lay_gm_only(reader: NodeReader, game: GameDraft, change: Node) -> None:
    """An overlay's list adds to the game's. Only `NAME: (remove)` gives something to players."""
    listed = _listed(reader, game.keys.get(GM_ONLY))
    if not isinstance(change, Pairs):
        listed += _listed(reader, change)
    for key, value in change if isinstance(change, Pairs) else ():
        names = _named(reader, game, key)
        kept = [node for node in listed if _named(reader, game, node) != names]
        if reader.text(value).lower() != REMOVE:
            reader.error(value, f'List what is for the GM, or write "{key.text}: {REMOVE}".')
        elif names and len(kept) == len(listed):
            reader.error(key, f"\"{key.text}\" isn't listed in {GM_ONLY}, so it can't be removed.")
        else:
            listed = kept
    game.keys = {**game.keys, GM_ONLY: Items(change, listed)}


def _listed(reader: NodeReader, node: Node | None) -> list[Node]:
    if isinstance(node, Scalar) and not node.is_nothing:
        return [node.beside(name) for name in node.text.split(",") if name.strip()]
    return list(reader.items(node))


def _named(reader: NodeReader, game: GameDraft, node: Node) -> list[str]:
    """Several, for a folder of chapters."""
    if not (written := reader.text(node).strip(" /[]")):
        return []
    first, _, rest = written.partition("/")
    kind, kinds = slugify(first), [*game.kinds, *BUILT_IN_KINDS]
    if "#" in written:
        reader.error(node, "Only a whole page can be for the GM. Give that part its own chapter.")
    elif kind not in kinds:
        meant = [f"{d.kind}/{d.id}" for d in _ever_written(game) if _is_called(d, written)]
        fix = f' Write "{meant[0]}".' if meant else suggestion(kind, kinds)
        reader.error(node, f'"{first}" is no kind, and a single thing is written as kind/id.{fix}')
    elif not rest:
        return [kind]
    else:
        shelf = [draft for draft in _ever_written(game, kind) if draft.kind == kind]
        path = "/".join(map(slugify, rest.removesuffix(".md").split("/")))
        found = [d.id for d in shelf if f"{d.id}/".startswith(f"{path}/")]
        found = found or [draft.id for draft in shelf if _is_called(draft, rest)]
        made = [*_made_from(game, [path, *found])] if kind == CHAPTERS else []
        if not (found or made):
            fix = suggestion(rest, [draft.id for draft in shelf])
            reader.error(node, f'There is no "{rest[:80]}" among the {kind}.{fix}')
        return [f"{kind}/{entry_id}" for entry_id in found] + made
    return []


def _made_from(game: GameDraft, chapters: list[str]) -> Iterator[str]:
    """The entries that these chapters, or the pages under them, were turned into."""
    paths = tuple(f"{CHAPTERS}/{chapter}/" for chapter in chapters)
    for draft in _ever_written(game):
        if isinstance(draft.was, Items) and draft.kind != CHAPTERS:
            olds = (old.text for old in draft.was.items if isinstance(old, Scalar))
            if any(f"{old}/".startswith(paths) for old in olds):
                yield f"{draft.kind}/{draft.id}"


def _is_called(draft: Draft, name: str) -> bool:
    own_id = draft.id.rpartition("/")[2] if draft.kind == CHAPTERS else draft.id
    return slugify(name) in (own_id, slugify(draft.name))


def _ever_written(game: GameDraft, kind: str = "") -> Iterator[Draft]:
    """A `kind` spares the other kinds' shelves."""
    for shelf in [game.entries.get(kind, {})] if kind else game.entries.values():
        yield from shelf.values()
    for *_, removed in game.overlays:
        yield from removed
    yield from game.unpublished
