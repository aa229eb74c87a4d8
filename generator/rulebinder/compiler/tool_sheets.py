"""What a tool declares about sheets: its `roles`, its `changes`, and what it `makes`."""

from __future__ import annotations

import ast
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import get_args

from ..core.base.model import ChangeRule, Recipe
from ..core.base.names import field_name, suggestion
from ..core.formulas import parse_formula
from ..core.tools.request import RESERVED_NAMES
from ..core.wire.sheets import Verb
from .declarations import Declarations
from .node_reader import NodeReader
from .nodes import Items, Node, Pairs, Scalar

VERBS: tuple[Verb, ...] = get_args(Verb)
_VALUE_KEYS = {"set": "to", "lose": "by", "gain": "by", "add": "item", "remove": "item"}
CHANGE_KEYS = (*VERBS, "to", "by", "item", "with", "when")


def read_roles(
    reader: NodeReader, declarations: Declarations, node: Node | None, taken: Collection[str]
) -> dict[str, tuple[str, ...]]:
    roles = {}
    for key, kinds in reader.pairs(node, "each role and the kinds of sheet that can take it"):
        name, listed = field_name(key.text), reader.items(kinds)
        if name in (*taken, *RESERVED_NAMES):
            reader.error(key, f'The name "{key.text}" is taken. Choose another.')
        elif not listed:
            reader.error(key, "Name the kinds of sheet that can take this role.")
        roles[name] = tuple(filter(None, map(declarations.sheet_kind_id, listed)))
    return roles


def read_changes(
    reader: NodeReader, node: Node | None, roles: Collection[str], formula: Callable[[Node], str]
) -> tuple[ChangeRule, ...]:
    return tuple(filter(None, (_change(reader, one, roles, formula) for one in reader.items(node))))


def _change(
    reader: NodeReader, node: Node, roles: Collection[str], formula: Callable[[Node], str]
) -> ChangeRule | None:
    keys = reader.keys(node, CHANGE_KEYS, "a change")
    verbs = [verb for verb in VERBS if verb in keys]
    if len(verbs) != 1:
        reader.error(node, f"A change takes exactly one of: {', '.join(VERBS)}.")
        return None
    verb, wanted = verbs[0], _VALUE_KEYS[verbs[0]]
    for key in keys.keys() - {verb, wanted, "when", *(["with"] if verb == "add" else [])}:
        reader.error(keys[key], f'"{verb}" takes "{wanted}", and not "{key}".')
    if wanted not in keys and verb != "remove":
        reader.error(node, f'"{verb}" needs "{wanted}".')
        return None
    if not reader.parsed(keys[verb], parse_formula):
        return None
    role, *path = _path(formula(keys[verb]))
    if role not in roles or not path:
        hint = suggestion(role, roles) if role not in roles else ""
        reader.error(keys[verb], f"A path is a role and a field, as in actor.health.{hint}")
        return None
    return ChangeRule(
        verb,
        role,
        tuple(path),
        formula(keys[wanted]) if wanted in keys else "",
        {
            field_name(name.text): formula(value)
            for name, value in reader.pairs(keys.get("with"), "each fact and its formula")
        },
        formula(keys["when"]) if "when" in keys else "",
    )


def _path(source: str) -> list[str]:
    """`actor.skills[which]` as its role, and then a formula for each further part."""
    formula, parts = parse_formula(source), list[str]()
    node = formula.tree
    while isinstance(node, ast.Attribute | ast.Subscript):
        if isinstance(node, ast.Attribute):
            parts.append(f'"{formula.field_of(node)}"')
        else:
            parts.append(source[node.slice.col_offset - 1 : (node.slice.end_col_offset or 0) - 1])
        node = node.value
    role = field_name(formula.token(node)[0]) if isinstance(node, ast.Name) else ""
    return [role, *reversed(parts)]


def read_makes(
    reader: NodeReader,
    declarations: Declarations,
    node: Node | None,
    formula: Callable[[Node, Iterable[str] | None], str],
) -> Recipe | None:
    if node is None:
        return None
    keys = {"kind": node} if isinstance(node, Scalar) else named_nodes(reader, node)
    if "kind" not in keys:
        reader.error(node, '"makes" needs the "kind" of sheet.')
        return None
    kind = declarations.sheet_kind_id(keys.pop("kind"))
    each = formula(keys.pop("each"), ()) if "each" in keys else ""
    fields = {name: formula(value, None if each else ()) for name, value in keys.items()}
    return Recipe(kind, fields, each) if kind else None


def named_nodes(reader: NodeReader, node: Node | None) -> dict[str, Node]:
    pairs = reader.pairs(node, "each field and its formula")
    return {field_name(key.text): value for key, value in pairs}


def read_example_sheets(reader: NodeReader, node: Node | None) -> dict[str, Mapping[str, object]]:
    return {
        role: {name: _as_json(value) for name, value in named_nodes(reader, sheet).items()}
        for role, sheet in named_nodes(reader, node).items()
    }


def _as_json(node: Node) -> object:
    if isinstance(node, Pairs):
        return {key.text: _as_json(value) for key, value in node}
    if isinstance(node, Items):
        return list(map(_as_json, node.items))
    return node.text if isinstance(node, Scalar) and not node.is_nothing else ""
