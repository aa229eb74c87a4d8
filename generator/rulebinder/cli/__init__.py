"""The `rulebinder` command. It exits 0, 1 for a problem in the input, or 2 for wrong usage."""

from __future__ import annotations

import gc
import io
import sys

import typer

from .. import terminal
from ..core import RulesError
from ..errors import UserError
from ..loader import ProjectError
from . import authoring, exporting, importing, playing, searching, sheets

app = typer.Typer(
    help="Compile a tabletop game's rules into a site that plays. Run it in a project's folder.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
# `-2d6` is dice, not an option.
DICE_COMMAND = {"ignore_unknown_options": True}

app.command()(authoring.new)
app.command()(authoring.check)
app.command()(authoring.build)
app.command()(authoring.serve)
app.command(context_settings=DICE_COMMAND)(playing.roll)
app.command(context_settings=DICE_COMMAND)(playing.odds)
app.command()(playing.run)
app.add_typer(sheets.app, name="sheet")
app.command()(searching.search)
app.command("import")(importing.import_file)
app.command()(exporting.export)
app.command()(exporting.overlay)
app.command()(authoring.schema)
app.command()(authoring.words)


def main() -> None:
    gc.set_threshold(200_000)  # or the collector walks the whole project again and again
    # Windows would write a pipe or a file in its code page, which lacks much of a game's text.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except ProjectError as error:
        terminal.print_problems(error.problems)
        terminal.print_error(UserError(terminal.tally(error.problems)), "--json" in sys.argv)
        sys.exit(1)
    except (RulesError, UserError, OSError) as error:
        terminal.print_error(error, "--json" in sys.argv)
        sys.exit(1)
