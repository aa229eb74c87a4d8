"""The command that searches a game."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from .. import terminal
from ..core.base.names import slugify, suggestion
from ..errors import UserError
from ..loader import load_project
from .common import Json


def search(
    game: Annotated[str, typer.Argument(help="The game's id.")],
    words: Annotated[list[str], typer.Argument(help="A name or a question.")],
    rule_set: Annotated[str, typer.Option(help="Put this rule set's pages first.")] = "",
    as_json: Json = False,
) -> None:
    """Search a game, with the ranking that its site gives."""
    from ..site.search.searcher import Searcher

    project = load_project(Path.cwd(), only=[game], run=False).checked()
    searched = project.game(game)
    known = {slugify(name): name for name in searched.rule_sets}
    if rule_set and slugify(rule_set) not in known:
        fix = suggestion(rule_set, searched.rule_sets)
        raise UserError(f'{searched.name} has no rule set "{rule_set}".{fix}')
    hits = Searcher(project, searched.id).search(" ".join(words), known.get(slugify(rule_set), ""))
    lines = [
        f"{' · '.join(filter(None, [hit.name, hit.where, *hit.rule_sets]))}  {hit.url}"
        for hit in hits
    ]
    answer = {"hits": [hit._asdict() for hit in hits]}
    terminal.print_answer(answer, "\n".join(lines) or "Nothing found.", as_json)
