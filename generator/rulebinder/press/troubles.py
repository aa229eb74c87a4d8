"""The compiler's problems, each traced to its entry and to its part of a form."""

from __future__ import annotations

from collections.abc import Iterable

from ..compiler import Compiled, Problem
from ..compiler.house_rules import HouseRulesError
from ..compiler.nodes import Items, Node, Pairs
from ..core.base.model import CHAPTERS
from ..core.base.names import label_of, slugify
from .book import Book, Sets, nodes_of
from .documents import way_to
from .wire import Part, Trouble

Path = list[str | int]
_MOST = 50


def troubles_of(
    book: Book,
    sets: Sets,
    problems: Iterable[Problem],
    form: tuple[str, Part] | None = None,
) -> list[Trouble]:
    """`form` is an entry's target and the form that is open on it."""
    compiled = book.compiled(sets)
    troubles: list[Trouble] = []
    for problem in sorted(set(problems), key=lambda one: (one.severity, one))[:_MOST]:
        target, path = _place(book, sets, compiled, problem)
        _, kind, entry_id = [*target.split("/", 2), "", ""][:3]
        draft = compiled.drafts[book.id].entries.get(kind, {}).get(entry_id)
        trouble: Trouble = {
            "message": problem.message,
            "is_error": problem.severity == "error",
            "target": target,
            "name": draft.name if draft else label_of(entry_id),
        }
        is_gone = target and not (draft or path or (form and form[0] == target))
        if is_gone and problem.severity == "error":
            trouble["message"] = "The game has no such entry. It may have been renamed or removed."
        if form and target == form[0]:
            trouble["at"] = way_to(form[1], path)
        troubles.append(trouble)
    return troubles


def _place(book: Book, sets: Sets, compiled: Compiled, problem: Problem) -> tuple[str, Path]:
    for rules in sets:
        if rules.file == problem.file:
            try:
                path = _path_in(nodes_of(rules), problem) or []
            except HouseRulesError:
                return "", []
            kind, entry_id = (str(segment) for segment in [*path, "", ""][:2])
            kind = slugify(kind)
            if not entry_id or kind in ("kinds", "overlay"):
                return "", []
            entry_id = entry_id if kind == CHAPTERS else slugify(entry_id)
            return f"{book.id}/{kind}/{entry_id}", path[2:]
    target = book.unpacker.target_at(problem.line)
    game, kind, entry_id = [*target.split("/", 2), "", ""][:3]
    draft = target and compiled.drafts[game].entries.get(kind, {}).get(entry_id)
    return target, (draft and _path_in(draft.node, problem)) or []


def _path_in(node: Node, problem: Problem) -> Path | None:
    def is_it(one: Node) -> bool:
        return (one.source.file, one.line) == problem[:2]

    inner: list[tuple[str | int, Node, Node]] = []
    if isinstance(node, Pairs):
        inner = [(key.text, key, value) for key, value in node]
    elif isinstance(node, Items):
        inner = [(at, item, item) for at, item in enumerate(node.items)]
    for segment, key, value in inner:
        rest = _path_in(value, problem)
        if rest is not None or is_it(key):
            return [segment, *(rest or [])]
    return [] if is_it(node) else None
