"""The commands that write a game out."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

import typer

from ..errors import UserError
from ..exchange.export import dumps, foundry_tables, game_json, is_export
from ..loader.sources import OVERLAYS
from .common import checked_project


def export(
    game: str,
    form: Annotated[Literal["json", "foundry"], typer.Option("--format")] = "json",
    output: Annotated[Path | None, typer.Option(help="A file, in place of printing.")] = None,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = False,
) -> None:
    """Print a game as JSON, or its rollable tables as Foundry VTT RollTables."""
    project = checked_project(game)
    exported = dumps((game_json if form == "json" else foundry_tables)(project.game(game)))
    if output:
        if any(output.resolve().is_relative_to(one.resolve()) for one in project.watched):
            raise UserError(f"{output} is among the project's own files. Give another --output.")
        if output.is_file() and output.stat().st_size and not is_export(output.read_bytes()):
            raise UserError(f"{output} exists and is no earlier export. Give another --output.")
        output.write_bytes(exported)
    else:
        typer.echo(exported)


def overlay(game: str, name: Annotated[str, typer.Option(help="The file's.")] = "gaps") -> None:
    """Write an overlay that lists the game's every gap, ready to fill in."""
    from ..exchange.gaps import gaps_overlay
    from ..exchange.importing import as_id

    project = checked_project(game)
    game = project.game(game).id
    path = Path(OVERLAYS, game, f"{as_id(name, '--name')}.yaml")
    if path.exists() or path.is_symlink():
        raise UserError(f"{path} exists already. Give another --name.")
    text, count = gaps_overlay(project.games[game], project.drafts[game])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    typer.echo(f"Wrote {path}, with {count} entries to fill in.")
