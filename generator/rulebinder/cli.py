"""The `rulebinder` command. It exits 0, 1 for a problem in the input, or 2 for wrong usage."""

from __future__ import annotations

import gc
import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import parse_qsl, unquote, urlsplit

import typer

from . import terminal
from .core import RulesError, answers
from .core import roll as roll_dice
from .core.chance import new_seed, parse_faces
from .core.tools.request import Request
from .errors import UserError
from .exchange import schema as schemas
from .exchange.export import dumps, foundry_tables, game_json
from .loader import Project, load_project, published
from .loader.problems import ProjectError
from .loader.procedures import crash
from .loader.sources import OVERLAYS

app = typer.Typer(
    help="Compile a tabletop game's rules into a site that plays. Run it in a project's folder.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
# `-2d6` is dice, not an option.
DICE_COMMAND = {"ignore_unknown_options": True}
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Notation = Annotated[list[str], typer.Argument(metavar="EXPR", help="Dice, such as 4d6kh3.")]
Seed = Annotated[str | None, typer.Option(help="The same seed always gives the same result.")]
Faces = Annotated[str | None, typer.Option("--dice", help="Faces thrown, in order: 18,9.")]


def _notation(words: list[str]) -> str:
    for word in words:
        if word.startswith("--") and word[2:3].isalpha():
            raise typer.BadParameter(f"No such option: {word}")
    return " ".join(words)


def _project(*only: str) -> Project:
    project = load_project(Path.cwd(), only=only).checked()
    terminal.print_problems(project.problems)
    return project


@app.command()
def new(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Start a project, with a small game to change."""
    from .scaffold import new_project

    notes = new_project(folder)
    typer.echo("\n".join([*notes, f"Made {folder}. Go there, and run: rulebinder serve"]))


@app.command()
def check(
    as_json: Json = False,
    game: Annotated[list[str] | None, typer.Option(help="Report on this game only.")] = None,
) -> None:
    """Report every problem in the project, and run its worked examples."""
    project = load_project(Path.cwd(), only=game or ())
    terminal.print_check(project, as_json)
    raise typer.Exit(1 if project.errors else 0)


@app.command()
def build(
    site_dir: Annotated[Path, typer.Option(help="Where the site goes.")] = Path("site"),
    site_url: Annotated[str | None, typer.Option(help="Where it will be published.")] = None,
    engine: Annotated[Literal["mkdocs", "zensical"], typer.Option()] = "mkdocs",
) -> None:
    """Build the site. If that fails, the last good one stays as it was."""
    from .building import build_site

    if site_url and not urlsplit(site_url).netloc:
        raise typer.BadParameter("Give --site-url in full, such as https://example.com/game/")
    project = _project().at(site_url)
    gc.freeze()  # or the collector walks the whole project again and again
    build_site(project, site_dir, engine)
    published.record(project.root, project.games.values())
    if (project.root / schemas.FOLDER).is_dir():
        schemas.write_schemas(project.root, project.games.values())
    typer.echo(f"Built {site_dir}")


@app.command()
def serve(port: Annotated[int, typer.Option(min=0, max=65535)] = 8000) -> None:
    """Preview the site, rebuilding it on each change."""
    from .preview.server import serve as serve_project

    with suppress(KeyboardInterrupt):
        serve_project(Path.cwd(), port, terminal.print_preview)


@app.command(context_settings=DICE_COMMAND)
def roll(words: Notation, seed: Seed = None, dice: Faces = None, as_json: Json = False) -> None:
    """Roll dice."""
    seed = new_seed() if seed is None and dice is None else seed
    faces = None if dice is None else parse_faces(dice)
    rolled = roll_dice(_notation(words), seed=seed, dice=faces).to_json() | {"seed": seed}
    terminal.print_answer(rolled, str(rolled["text"]), as_json)


@app.command(context_settings=DICE_COMMAND)
def odds(words: Notation, as_json: Json = False) -> None:
    """Give the exact odds of each total."""
    terminal.print_odds(answers.dice_odds(_notation(words)), as_json)


@app.command()
def run(
    target: Annotated[str, typer.Argument(help="GAME/ID of a tool or table, or a result's link.")],
    settings: Annotated[list[str] | None, typer.Argument(metavar="[NAME=VALUE]...")] = None,
    seed: Seed = None,
    dice: Faces = None,
    reroll: Annotated[list[str] | None, typer.Option(help="Reroll a generator's field.")] = None,
    want_odds: Annotated[bool, typer.Option("--odds", help="Give the odds instead.")] = False,
    of: Annotated[str, typer.Option(help="The value that --odds is over.")] = "outcome",
    force: Annotated[bool, typer.Option(help="Run though the project has errors.")] = False,
    as_json: Json = False,
) -> None:
    """Run a tool or roll on a table."""
    for setting in settings or ():
        if "=" not in setting:
            raise typer.BadParameter(f'Write an input as name=value, not "{setting}".')
    link = urlsplit(target)
    path = [unquote(part) for part in link.path.split("/") if part]
    if len(path) < 2:
        raise typer.BadParameter(f'Name a tool or table as GAME/ID, not "{target}".')
    path = path[-3:] if path[-2] in ("tools", "tables") else path[-2:]
    request = Request.from_query(dict(parse_qsl(link.query, keep_blank_values=True)))
    rerolls = dict(request.rerolls)
    for name in reroll or ():
        rerolls[name] = rerolls.get(name, 0) + 1
    request = request._replace(
        inputs={**request.inputs, **dict(pair.split("=", 1) for pair in settings or ())},
        seed=request.seed if seed is None else seed,
        dice=request.dice if dice is None else parse_faces(dice),
        rerolls=rerolls,
    )
    project = load_project(Path.cwd(), only=path[:1], run=False)
    rules = (project if force else project.checked()).rules(path[0])
    entry = rules.find("/".join(path[1:]))
    try:
        if want_odds:
            terminal.print_odds(answers.odds_json(*rules.odds(entry, request, of)), as_json)
        else:
            terminal.print_result(rules.run(entry, request, lenient=bool(link.query)), as_json)
    except RulesError:
        raise
    except Exception as error:
        if not rules.game.package:
            raise
        (file, line, _), what = crash(error, project.root, entry.location)
        raise UserError(f"{file}:{line}: the Python of {entry.name} fails. {what}") from error


@app.command("import")
def import_file(
    file: Path,
    game: Annotated[str, typer.Option(help="The game's id. A new one is made.")],
    kind: Annotated[str | None, typer.Option(help="Import entries of this kind.")] = None,
    table: Annotated[str | None, typer.Option(help="Import one table, with this id.")] = None,
    sheet: Annotated[str | None, typer.Option(help="Which sheet of a workbook.")] = None,
    roll: Annotated[str | None, typer.Option(help="The table's dice, if not inferred.")] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", "--force", help="Replace entries.")
    ] = False,
) -> None:
    """Import CSV, TSV, xlsx, JSON, a pasted table or a Datasworn file."""
    from .exchange.importing import as_id, read_import
    from .exchange.saving import save

    if kind and table:
        raise typer.BadParameter("Give --kind or --table, not both.")
    project, game = load_project(Path.cwd(), run=False), as_id(game, "--game")
    if game in project.games:
        load_project(Path.cwd(), only=[game], run=False).checked()
    incoming = read_import(project, file, game, kind=kind, table=table, sheet=sheet, roll=roll)
    written = save(project, game, incoming, overwrite=overwrite)
    schemas.write_schemas(
        project.root, [load_project(Path.cwd(), only=[game], run=False).games[game]]
    )
    counts = ", ".join(f"{len(shelf)} {name}" for name, shelf in incoming.entries.items())
    typer.echo("\n".join([*incoming.notes, f"Imported {counts} into {', '.join(written)}"]))


@app.command()
def export(
    game: str,
    form: Annotated[Literal["json", "foundry"], typer.Option("--format")] = "json",
    output: Annotated[Path | None, typer.Option(help="A file, in place of printing.")] = None,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = False,
) -> None:
    """Print a game as JSON, or its rollable tables as Foundry VTT RollTables."""
    exported = dumps((game_json if form == "json" else foundry_tables)(_project(game).game(game)))
    if output:
        output.write_bytes(exported)
    else:
        typer.echo(exported)


@app.command()
def overlay(game: str, name: Annotated[str, typer.Option(help="The file's.")] = "gaps") -> None:
    """Write an overlay that lists the game's every gap, ready to fill in."""
    from .exchange.gaps import gaps_overlay
    from .exchange.importing import as_id

    project = _project(game)
    game = project.game(game).id
    path = Path(OVERLAYS, game, f"{as_id(name, '--name')}.yaml")
    if path.exists():
        raise UserError(f"{path} exists already. Give another --name.")
    text, count = gaps_overlay(project.games[game], project.drafts[game])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    typer.echo(f"Wrote {path}, with {count} entries to fill in.")


@app.command()
def schema() -> None:
    """Write each game's JSON Schema, for completion in editors."""
    project = load_project(Path.cwd(), run=False)
    for path in schemas.write_schemas(project.root, project.games.values()):
        typer.echo(f"Wrote {path.relative_to(project.root)}")


@app.command()
def words() -> None:
    """Print the interface's words as YAML, ready to translate."""
    from .site.templates import interface_words

    quoted = (json.dumps(english, ensure_ascii=False) for english in interface_words())
    typer.echo("".join(f"{english}: {english}\n" for english in quoted), nl=False)


def main() -> None:
    try:
        app()
    except ProjectError as error:
        terminal.print_problems(error.problems)
        terminal.print_error(UserError(terminal.tally(error.problems)), "--json" in sys.argv)
        sys.exit(1)
    except (RulesError, UserError, OSError) as error:
        terminal.print_error(error, "--json" in sys.argv)
        sys.exit(1)
