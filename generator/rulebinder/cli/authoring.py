"""The commands that start, check, build and preview a project."""

from __future__ import annotations

import gc
import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

import typer

from .. import terminal
from ..errors import UserError
from ..exchange import schema as schemas
from ..loader import load_project, published
from .common import Json, reported


def new(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Start a project, with a small game to change."""
    from ..scaffold import new_project

    notes = new_project(folder)
    typer.echo("\n".join([*notes, f"Made {folder}. Go there, and run: rulebinder serve"]))


def check(
    as_json: Json = False,
    game: Annotated[list[str] | None, typer.Option(help="Report on this game only.")] = None,
) -> None:
    """Report every problem in the project, and run its worked examples."""
    project = load_project(Path.cwd(), only=game or ())
    terminal.print_check(project, as_json)
    raise typer.Exit(1 if project.errors else 0)


def build(
    site_dir: Annotated[Path, typer.Option(help="Where the site goes.")] = Path("site"),
    site_url: Annotated[str | None, typer.Option(help="Where it will be published.")] = None,
    engine: Annotated[Literal["mkdocs", "zensical"], typer.Option()] = "mkdocs",
    players: Annotated[
        bool, typer.Option("--players", help="Leave out all that gm_only lists.")
    ] = False,
) -> None:
    """Build the site. If that fails, the last good one stays as it was."""
    from ..building import build_site, last_build, load_again
    from ..players import for_players

    if site_url and not urlsplit(site_url).netloc:
        raise typer.BadParameter("Give --site-url in full, such as https://example.com/game/")
    memo = last_build(Path.cwd(), players=players)
    project = reported(load_again(Path.cwd(), memo)).at(site_url)
    edition = for_players(project) if players else project
    terminal.print_left_out(edition.left_out if players else [])
    gc.freeze()
    build_site(edition, site_dir, engine, memo)
    published.record(project.root, edition.games.values())
    if (project.root / schemas.FOLDER).is_dir():
        schemas.write_schemas(project.root, project.games.values())
    typer.echo(f"Built {site_dir}")


def serve(port: Annotated[int, typer.Option(min=0, max=65535)] = 8000) -> None:
    """Preview the site, rebuilding it on each change."""
    from ..preview.server import serve as serve_project

    with suppress(KeyboardInterrupt):
        serve_project(Path.cwd(), port, terminal.print_preview)


def schema() -> None:
    """Write each game's JSON Schema, for completion in editors."""
    project = load_project(Path.cwd(), run=False)
    for game in project.games.values():
        name = schemas.schema_path(project.root, game).relative_to(project.root)
        if not schemas.write_schemas(project.root, [game]):
            raise UserError(f"{name} isn't Rulebinder's, so it stays. Move it away first.")
        typer.echo(f"Wrote {name}")


def words(
    output: Annotated[Path | None, typer.Option(help="A new file, in place of printing.")] = None,
) -> None:
    """Print the interface's words as YAML, ready to translate."""
    from ..site.templates import interface_words

    quoted = (json.dumps(english, ensure_ascii=False) for english in interface_words())
    text = "".join(f"{english}: {english}\n" for english in quoted)
    if output is None:
        typer.echo(text, nl=False)
    elif output.exists():
        raise UserError(f"{output} exists already. Give another --output.")
    else:
        output.write_text(text, encoding="utf-8")
