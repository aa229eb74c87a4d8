"""Taking what is hidden out of a game's drafts, with each setting that names it.

Links stay for the compiler to cut, as it cuts those to a draft chapter.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from ..compiler.drafts import Draft, GameDraft, is_sheet_kind
from ..compiler.gm_only import GM_ONLY
from ..compiler.nodes import Items, Node, Pairs, Scalar
from ..core.base.model import (
    BUILT_IN_KINDS,
    REMEMBERED,
    TABLES,
    TOOLS,
    Entry,
    Field,
    Game,
    Location,
)
from ..core.base.names import field_name, slugify
from ..core.data.catalog import Catalog
from ..core.reading.lists import split_items
from .needs import FIGHTS, Hidden, Needs, is_in_need

# Gives the node to keep under a key, if any.
Rewrite = Callable[[str, Node], Node | None]


class Cutter:
    def __init__(
        self, game: Game, needs: Needs, hidden: Hidden, examples: Collection[Location]
    ) -> None:
        """`examples` are those that don't come out without what is hidden."""
        self._game = game
        self._catalog = Catalog(game)
        self._needs = needs
        self._hidden = hidden
        self._examples = examples

    def cut(self, whole: GameDraft) -> GameDraft:
        entries = {
            kind: {key: self._entry(one) for key, one in shelf.items() if self._keeps(kind, key)}
            for kind, shelf in whole.entries.items()
        }
        # The compiler writes the kind that remembers again, from the tools that are left.
        written = REMEMBERED if any(t.node.get("remembers") for t in _tools(whole)) else ""
        game = replace(
            whole,
            keys={k: kept for k, one in whole.keys.items() if (kept := self._game_key(k, one))},
            kinds={
                kind: self._kind(kind, node)
                for kind, node in whole.kinds.items()
                if self._keeps(kind) and kind != written
            },
            entries={kind: shelf for kind, shelf in entries.items() if shelf},
            overlays=list(self._overlays(whole)),
            whole=whole,
        )
        words = " ".join(scalar.text for node in nodes_of(game) for scalar in scalars_in(node))
        game.withheld_kinds = tuple(
            kind
            for kind, node in whole.kinds.items()
            if not (self._keeps(kind) or is_sheet_kind(node))
            and re.search(rf"\b{kind.replace('-', '[-_ ]')}\b", words, re.I)
        )
        return game

    def _keeps(self, *path: str) -> bool:
        return "/".join([self._game.id, *path]) not in self._hidden

    def _names_hidden(self, kind: str, node: Node | None) -> bool:
        written = node.text.removeprefix(f"{kind}/") if isinstance(node, Scalar) else ""
        entry = self._catalog.find(kind, written) if written else None
        return bool(entry and entry.target in self._hidden)

    def _game_key(self, key: str, node: Node) -> Node | None:
        if key in (GM_ONLY, "kinds") or (key == "main_check" and self._names_hidden(TOOLS, node)):
            return None
        if key == "moved_numbers":
            return _rewritten(node, self._move)
        return _rewritten(node, self._fight) if key == "fights" else node

    def _move(self, old: str, new: Node) -> Node | None:
        places = (old, new.text if isinstance(new, Scalar) else "")
        return new if all(self._keeps(TOOLS, slugify(p.split("/")[0])) for p in places) else None

    def _fight(self, name: str, node: Node) -> Node | None:
        if not self._keeps(FIGHTS, slugify(name)):
            return None
        return _under(node, "sheets", self._sheet_kinds)

    def _sheet_kinds(self, node: Node) -> Node:
        def is_kept(item: Node) -> bool:
            return not isinstance(item, Scalar) or self._keeps(slugify(item.text))

        return Items(node, [*filter(is_kept, node.items)]) if isinstance(node, Items) else node

    def _overlays(self, whole: GameDraft) -> Iterator[tuple[str, Node | None, list[Draft]]]:
        """One that touches only hidden things goes too, since its words are about them."""
        drafts = [draft for shelf in whole.entries.values() for draft in shelf.values()]
        for name, text, removed in whole.overlays:
            touched = [*removed, *(draft for draft in drafts if name in draft.overlays)]
            if not touched or any(self._keeps(draft.kind, draft.id) for draft in touched):
                entries = {(e.kind, e.id): e for o in self._game.overlays for e in o.removed}
                shown = [d for d in removed if self._can_show(entries[d.kind, d.id])]
                yield name, text, [self._entry(d, entries[d.kind, d.id]) for d in shown]

    def _can_show(self, entry: Entry) -> bool:
        is_hidden = entry.target in self._hidden
        return not (is_hidden or is_in_need(self._needs.of_entry(entry), self._hidden))

    def _kind(self, kind: str, node: Node) -> Node:
        def source(name: str, recipe: Node) -> Node | None:
            wants = self._needs.of_recipe(self._game.sheets[kind].sources[slugify(name)])
            is_kept = self._keeps(slugify(name)) and not is_in_need(wants, self._hidden)
            return recipe if is_kept else None

        def head(sheet: Node) -> Node:
            return _under(sheet, "from", lambda sources: _rewritten(sources, source))

        if kind in self._game.sheets:
            fields = [field.declared for field in self._game.sheets[kind].fields.values()]
            node = _under(node, "sheet", head)
        else:
            fields = list(self._game.kinds[kind].fields)
        return _under(node, "fields", lambda declared: self._fields(declared, fields))

    def _entry(self, draft: Draft, entry: Entry | None = None) -> Draft:
        entry = entry or self._game.entries[draft.kind][draft.id]
        original = None
        if draft.original and entry.original and self._can_show(entry.original):
            original = self._entry(draft.original, entry.original)
        node: Node = draft.node
        if draft.kind in (TABLES, TOOLS):
            fields = entry.tool.inputs if entry.tool else entry.table.columns if entry.table else ()
            node = _rewritten(node, lambda key, value: self._rule_key(key, value, fields))
        assert isinstance(node, Pairs)
        return replace(draft, node=node, original=original)

    def _rule_key(self, key: str, node: Node, fields: Collection[Field]) -> Node | None:
        match field_name(key):
            case "inputs" | "columns" | "values" | "remembers":
                return self._fields(node, fields)
            case "next":
                return _rewritten(node, self._offer)
            case "roles":
                return _rewritten(node, lambda _, kinds: self._sheet_kinds(kinds))
            case "examples":
                examples = node.items if isinstance(node, Items) else [node]
                kept = [example for example in examples if example.at not in self._examples]
                return Items(node, kept) if kept else None
            case "agrees":
                return None if self._needs_hidden(node) else node
            case _:
                return node

    def _needs_hidden(self, node: Node) -> bool:
        wants = (self._needs.of_formula(scalar.text) for scalar in scalars_in(node))
        return any(is_in_need(one, self._hidden) for one in wants)

    def _offer(self, _: str, node: Node) -> Node | None:
        assert isinstance(node, Pairs)
        runs = ((TOOLS, node.get("tool")), (TABLES, node.get("table")))
        is_hidden = any(self._names_hidden(*one) for one in runs) or self._needs_hidden(node)
        return None if is_hidden else node

    def _fields(self, node: Node, fields: Collection[Field]) -> Node:
        declared = {field.name: field for field in fields}
        return _rewritten(node, lambda name, one: self._field(one, declared.get(field_name(name))))

    def _field(self, node: Node, field: Field | None) -> Node:
        """A field keeps its value, but not a tap, a default or a formula that needs the hidden."""
        is_tap_hidden = isinstance(node, Pairs) and self._names_hidden(TOOLS, node.get("rolls"))

        def setting(key: str, value: Node) -> Node | None:
            match field_name(key):
                case "rolls" | "passes" | "inputs" if is_tap_hidden:
                    return None
                case "default" if field and self._holds_hidden(field, value):
                    return None
                case "formula" if self._needs_hidden(value):
                    return None
                case "fields" | "each" | "values":
                    return self._fields(value, field.each.fields if field else ())
                case "line":
                    return self._field(value, None)
                case _:
                    return value

        return _rewritten(node, setting)

    def _holds_hidden(self, field: Field, default: Node) -> bool:
        kinds = field.keys or (field.each.type == "link" and (field.each.kinds or self._game.kinds))
        names = [name for scalar in scalars_in(default) for name in split_items(scalar.text)]
        known = [kind for kind in kinds or () if kind in (*self._game.kinds, *BUILT_IN_KINDS)]
        return any(self._names_hidden(k, default.beside(name)) for k in known for name in names)


def nodes_of(game: GameDraft) -> Iterator[Node]:
    yield from (*game.keys.values(), *game.kinds.values())
    for shelf in game.entries.values():
        yield from (draft.node for draft in shelf.values())


def scalars_in(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Items):
        for item in node.items:
            yield from scalars_in(item)
    elif isinstance(node, Pairs):
        for key, value in node:
            yield key
            yield from scalars_in(value)


def _tools(game: GameDraft) -> Collection[Draft]:
    return game.entries.get(TOOLS, {}).values()


def _rewritten(node: Node, rewrite: Rewrite) -> Node:
    if not isinstance(node, Pairs):
        return node
    return Pairs(node, [(key, kept) for key, value in node if (kept := rewrite(key.text, value))])


def _under(node: Node, name: str, rewrite: Callable[[Node], Node]) -> Node:
    return _rewritten(node, lambda key, value: rewrite(value) if field_name(key) == name else value)
