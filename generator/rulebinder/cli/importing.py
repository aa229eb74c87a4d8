"""The command that brings other people's files in."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

import typer

from ..exchange import schema as schemas
from ..loader import load_project


def import_file(
    files: list[Path],
    game: Annotated[str | None, typer.Option(help="The game's id. A new one is made.")] = None,
    kind: Annotated[str | None, typer.Option(help="Import entries of this kind.")] = None,
    table: Annotated[str | None, typer.Option(help="Import one table, with this id.")] = None,
    worksheet: Annotated[
        str | None,
        typer.Option("--sheet", help="Which worksheet of a workbook, or heading of Markdown."),
    ] = None,
    roll: Annotated[str | None, typer.Option(help="The table's dice, if not inferred.")] = None,
    header: Annotated[
        bool | None, typer.Option("--header/--no-header", help="Whether the first row is a header.")
    ] = None,
    decimal: Annotated[
        Literal["point", "comma"] | None, typer.Option(help="The file's decimal mark.")
    ] = None,
    records: Annotated[
        str | None, typer.Option(metavar="PATH", help="Where the records are in the JSON.")
    ] = None,
    field: Annotated[
        list[str] | None, typer.Option(metavar="NAME=PATH", help="Make a field from this path.")
    ] = None,
    drop: Annotated[list[str] | None, typer.Option(metavar="PATH", help="Leave this out.")] = None,
    keep: Annotated[
        list[str] | None, typer.Option(metavar="PATH", help="Keep what would be left out.")
    ] = None,
    only: Annotated[
        bool, typer.Option("--only", help="Import only the name and the fields given.")
    ] = False,
    mapping: Annotated[
        Path | None, typer.Option("--map", help="A YAML file that holds those five options.")
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", "--force", help="Change entries that exist.")
    ] = False,
) -> None:
    """Import CSV, TSV, xlsx, JSON, a pasted table, Datasworn, Foundry's tables or house rules."""
    from ..exchange.house_rules import save_overlay, shared_set_in
    from ..exchange.importing import as_id, read_import
    from ..exchange.reshaping import Shape, read_shape
    from ..exchange.saving import save

    file, *more = files
    if not more and (shared := shared_set_in(file)):
        if kind or table:
            raise typer.BadParameter("This file holds house rules. Leave out --kind and --table.")
        overlay = save_overlay(Path.cwd(), shared, game, overwrite=overwrite)
        typer.echo(f'Imported the house rules "{shared.name}" into {overlay}')
        return
    if game is None:
        raise typer.BadParameter("Say which game this is for: --game GAME.")
    if kind and table:
        raise typer.BadParameter("Give --kind or --table, not both.")
    project, game = load_project(Path.cwd(), run=False), as_id(game, "--game")
    if game in project.games:
        load_project(Path.cwd(), only=[game], run=False).checked()
    shape = read_shape(mapping) if mapping else Shape()
    shape.records, shape.only = records or shape.records, only or shape.only
    shape.drop += drop or []
    shape.keep += keep or []
    for option in field or ():
        shape.add_field(option)
    incoming = read_import(
        project,
        file,
        game,
        more=more,
        kind=kind,
        table=table,
        worksheet=worksheet,
        roll=roll,
        header=header,
        decimal=decimal,
        shape=shape,
    )
    written, saved = save(project, game, incoming, overwrite=overwrite)
    schemas.write_schemas(project.root, [saved])
    counts = ", ".join(f"{len(shelf)} {name}" for name, shelf in incoming.entries.items())
    typer.echo("\n".join([*incoming.notes, f"Imported {counts} into {', '.join(written)}"]))
