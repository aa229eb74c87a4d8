"""A game as collected from its files: every entry has its id and its nodes, and no more."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

from ..core.base.model import BUILT_IN_KINDS, TABLES, TOOLS, Heading
from ..core.base.names import label_of, slugify, suggestion
from .node_reader import NodeReader
from .nodes import Items, Node, Pairs, Scalar

GAME_KEYS = (
    *("format", "name", "summary", "text", "accent", "logo", "main_check", "book", "legal"),
    *("left_out", "rule_sets", "front_page", "kinds", "moved_numbers", "dice", "fights"),
    "gm_only",
)
DEFAULT_KEYS = ("page", "source", "rule_set")
# Besides the built-in kinds: a data file's own keys, and the pages that the site adds to a game.
_TAKEN_KINDS = (*BUILT_IN_KINDS, "kinds", "defaults", "format", "overlay", "about", "media")


@dataclass(frozen=True)
class Draft:
    kind: str
    id: str
    key: Node
    node: Pairs
    defaults: Node | None = None
    overlays: tuple[str, ...] = ()
    original: Draft | None = None
    headings: tuple[Heading, ...] = ()
    addresses: tuple[str, ...] = ()  # that a Markdown page had on another site
    block: str = ""  # the id that Obsidian knows a table by
    is_inferred: bool = False  # a table of a chapter that isn't headed by its die

    @cached_property
    def name(self) -> str:
        name = self.node.get("name")
        written = name.text if isinstance(name, Scalar) else ""
        return " ".join(written.split()) or label_of(self.id.rpartition("/")[2])

    @cached_property
    def was(self) -> Node | None:
        return self.node.get("was")

    @cached_property
    def aliases(self) -> tuple[str, ...]:
        node = self.node.get("aliases")
        items = node.items if isinstance(node, Items) else [node]
        return tuple(item.text for item in items if isinstance(item, Scalar) and item.text)

    @cached_property
    def rollable(self) -> bool:
        return self.kind == TABLES and (
            self.node.get("roll") is not None or isinstance(self.node.get("rows"), Items)
        )


@dataclass
class GameDraft:
    id: str
    place: Node
    keys: dict[str, Node] = field(default_factory=dict)
    kinds: dict[str, Node] = field(default_factory=dict)
    entries: dict[str, dict[str, Draft]] = field(default_factory=dict)
    # Each overlay's name, its text, and what it removed.
    overlays: list[tuple[str, Node | None, list[Draft]]] = field(default_factory=list)
    # What is left out, known by name only so that a link to it is no error.
    unpublished: list[Draft] = field(default_factory=list)
    # Only in an edition for players: as in `Game`, and at the build the draft that it was cut from.
    withheld_kinds: tuple[str, ...] | None = None
    whole: GameDraft | None = None

    def add(self, reader: NodeReader, draft: Draft) -> None:
        shelf = self.entries.setdefault(draft.kind, {})
        if first := shelf.get(draft.id):
            file, line, _ = first.key.at
            reader.error(draft.key, f'The id "{draft.id}" is taken, at {file}:{line}.')
        else:
            shelf[draft.id] = draft


def is_sheet_kind(declaration: Node | None) -> bool:
    return isinstance(declaration, Pairs) and declaration.get("sheet") is not None


def game_keys(reader: NodeReader, head: Node | None) -> dict[str, Node]:
    """What game.yaml says. Entries that stand in it are told where they belong."""
    if not isinstance(head, Pairs):
        return reader.keys(head, GAME_KEYS, "a game")
    kinds = declared if isinstance(declared := head.get("kinds"), Pairs) else ()
    shelves = {"tools", "tables", *(k.text for k, _ in kinds)}
    strays = [key for key, _ in head if key.text in shelves.difference(GAME_KEYS)]
    for key in strays:
        reader.error(key, f'Move "{key.text}" to another YAML file in this folder.')
    rest = Pairs(head, [(key, value) for key, value in head if key not in strays])
    return reader.keys(rest, GAME_KEYS, "a game")


def collect(reader: NodeReader, game: GameDraft, files: list[Node]) -> None:
    """Kinds first, since any file may declare them, and then entries."""
    tops = [reader.pairs(root, "kinds, tables or tools") for root in files]
    declared = [game.keys.get("kinds")]
    declared += [value for top in tops for key, value in top if slugify(key.text) == "kinds"]
    for node in declared:
        for key, value in reader.pairs(node, "each kind's id and fields"):
            declare_kind(reader, game, key, value)
    for top in tops:
        defaults = next((value for key, value in top if slugify(key.text) == "defaults"), None)
        reader.keys(defaults, DEFAULT_KEYS, "defaults")
        for key, value in top:
            if slugify(key.text) not in ("kinds", "defaults"):
                for draft in drafts_under(reader, game, key, value):
                    game.add(reader, replace(draft, defaults=defaults) if defaults else draft)


def declare_kind(reader: NodeReader, game: GameDraft, key: Scalar, node: Node) -> None:
    kind = reader.id(key)
    if kind in _TAKEN_KINDS:
        reader.error(key, f'"{kind}" is built in, so a kind can\'t have that id.')
    elif kind in game.kinds:
        file, line, _ = game.kinds[kind].at
        reader.error(key, f'The kind "{kind}" is declared already, at {file}:{line}.')
    elif kind:
        game.kinds[kind] = node


def drafts_under(reader: NodeReader, game: GameDraft, key: Scalar, node: Node) -> list[Draft]:
    kind = slugify(key.text)
    if kind == "format":
        reader.check_format(node)
        return []
    if kind not in game.kinds and kind not in (TABLES, TOOLS):
        fix = suggestion(kind, [*game.kinds, TABLES, TOOLS])
        reader.error(key, f'"{key.text}" is no kind. Declare it under "kinds" in game.yaml.{fix}')
        return []
    if is_sheet_kind(game.kinds.get(kind)):
        reader.error(key, f'"{key.text}" is a kind of sheet, which only players make.')
        return []
    drafts = []
    for entry_key, value in reader.pairs(node, "each entry's id, then its keys"):
        if entry_id := reader.id(entry_key):
            if not isinstance(value, Pairs):
                value = Pairs(entry_key, reader.pairs(value, "the entry's keys"))
            drafts.append(Draft(kind, entry_id, entry_key, value))
    return drafts
