"""A tool's `remembers`, written out as what it stands for: a sheet, a role, inputs and changes.

All that a game's tools remember is on one sheet for each campaign. So it is stored, shown, undone
and sent as any sheet is, and a result's link holds what was read from it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..core.base.model import REMEMBERED, TOOLS
from ..core.base.names import field_name
from .drafts import GameDraft
from .node_reader import NodeReader
from .nodes import Items, Node, Pairs, Scalar

_DECLARING = ("type", "label", "help", "unit", "of", "min", "max", "default")
REMEMBER_KEYS = (*_DECLARING, "becomes", "adds")
_LABEL = "Decks and clocks"


class _Written(Pairs):
    """The kind of sheet, which no author wrote."""

    __slots__ = ()


def with_remembered_kind(reader: NodeReader, draft: GameDraft) -> GameDraft:
    """Tools that remember the same name share it, so a later one need only say how it changes."""
    fields: dict[str, tuple[Scalar, Pairs]] = {}
    for key, declaration in _declarations(draft):
        own = _only(declaration, _DECLARING)
        _, first = fields.setdefault(field_name(key.text), (key, own))
        if _type(own) != _type(first):
            file, line, _ = first.at
            reader.error(key, f'"{key.text}" is shared with {file}:{line}, so give it that type.')
    if not fields:
        return draft
    place = next(iter(fields.values()))[0]
    if (taken := draft.kinds.get(REMEMBERED)) and not isinstance(taken, _Written):
        reader.error(taken, f'"remembers" needs the kind "{REMEMBERED}". Give this another id.')
        return draft
    head = _pairs(place, label=_LABEL)
    kind = _pairs(place, sheet=head, fields=Pairs(place, [*fields.values()]))
    return replace(draft, kinds={**draft.kinds, REMEMBERED: _Written(place, kind.pairs)})


def written_out(reader: NodeReader, keys: dict[str, Node]) -> tuple[dict[str, Node], list[str]]:
    """A tool's keys with what it remembers among them, and the names of that."""
    remembered = reader.pairs(keys.get("remembers"), "each name that it remembers, and its type")
    if not remembered:
        return keys, []
    place = keys["remembers"]
    inputs = list(reader.pairs(keys.get("inputs"), "each input's name and type"))
    changes = list(reader.items(keys.get("changes")))
    for key, node in remembered:
        if isinstance(node, Scalar) and node.text.isdecimal():
            reader.error(node, f"Write {{type: integer, default: {node.text}, becomes: ...}}.")
        declaration, name = _as_pairs(node), field_name(key.text)
        own = reader.keys(declaration, REMEMBER_KEYS, "what a tool remembers")
        path, is_list = f"{REMEMBERED}.{name}", _type(declaration).startswith("list")
        if not (is_list or "default" in own or _type(declaration) == "flag"):
            reader.error(key, f'Give "{key.text}" the "default" that it starts at.')
        if isinstance(values := keys.get("values"), Pairs) and (twin := values.get(name)):
            fix = f'Give this another name, and write that name under "becomes" of "{key.text}".'
            reader.error(twin, f"A value doesn't change what is remembered. {fix}")
        if "adds" in own and not is_list:
            reader.error(own["adds"], '"adds" is for a list. For anything else, write "becomes".')
        if own.keys() & {"becomes", "adds"} and reader.text(keys.get("type")) == "calculator":
            reader.error(key, "A calculator answers at each key, so it can't change anything.")
        source = _pairs(key, **{"from": path}).pairs
        inputs.append((key, Pairs(declaration, [*_only(declaration, _DECLARING), *source])))
        # Always from what the roll started with, so that a reroll takes the place of the first.
        if "becomes" in own or "adds" in own:
            formula = _stored(reader, own.get("becomes") or key.beside(name), own)
            changes.append(_pairs(key, set=path, to=formula))
        if "adds" in own:
            changes.append(_pairs(key, add=path, item=_stored(reader, own["adds"], own)))
    roles = reader.pairs(keys.get("roles"), "each role")
    more: dict[str, Node] = {
        "inputs": Pairs(place, inputs),
        "roles": Pairs(place, [*roles, *_pairs(place, **{REMEMBERED: REMEMBERED})]),
        "changes": Items(place, changes),
    }
    return keys | more, [field_name(key.text) for key, _ in remembered]


def _stored(reader: NodeReader, node: Node, own: dict[str, Node]) -> Node:
    """A row is stored by its id, and a number stops at its bounds."""
    formula = written = reader.text(node)
    if "row of" in reader.text(own.get("type")).lower():
        formula = f"({formula}).id"
    elif "min" in own or "max" in own:
        low, high = (reader.text(own.get(end)) or formula for end in ("min", "max"))
        formula = f"max({low}, {formula})" if "min" in own else formula
        formula = f"min({high}, {formula})" if "max" in own else formula
    return node if formula == written else node.beside(formula)


def _declarations(draft: GameDraft) -> Iterator[tuple[Scalar, Pairs]]:
    for tool in draft.entries.get(TOOLS, {}).values():
        if isinstance(remembered := tool.node.get("remembers"), Pairs):
            yield from ((key, _as_pairs(node)) for key, node in remembered)


def _as_pairs(node: Node) -> Pairs:
    return node if isinstance(node, Pairs) else _pairs(node, type=node)


def _type(declaration: Pairs) -> str:
    written = declaration.get("type")
    return " ".join(written.text.lower().split()) if isinstance(written, Scalar) else ""


def _only(declaration: Pairs, keys: tuple[str, ...]) -> Pairs:
    return Pairs(declaration, [pair for pair in declaration if field_name(pair[0].text) in keys])


def _pairs(place: Node, /, **values: Node | str) -> Pairs:
    nodes = (place.beside(value) if isinstance(value, str) else value for value in values.values())
    return Pairs(place, list(zip(map(place.beside, values), nodes, strict=True)))
