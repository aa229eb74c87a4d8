"""The commands that roll dice and run tools."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated
from urllib.parse import parse_qsl, unquote, urlsplit

import typer

from .. import terminal
from ..core import RulesError
from ..core import roll as roll_dice
from ..core.base.model import Dialect
from ..core.dice import written_in
from ..core.dice.sources import new_seed, parse_faces
from ..core.results.odds import dice_odds, odds_json
from ..core.tools.request import Request
from ..errors import UserError
from ..loader import load_project
from ..loader.procedures import crash
from .common import Json, rules_to_play
from .sheets import Players, pairs_of

Notation = Annotated[list[str], typer.Argument(metavar="EXPR", help="Dice, such as 4d6kh3.")]
Seed = Annotated[str | None, typer.Option(help="The same seed always gives the same result.")]
Faces = Annotated[str | None, typer.Option("--dice", help="Faces thrown, in order: 18,9.")]
OwnDice = Annotated[str | None, typer.Option("--game", help="Read dice as this game writes them.")]


def _dialect(game: str | None) -> Dialect | None:
    return load_project(Path.cwd(), only=[game], run=False).game(game).dice if game else None


def _notation(words: list[str]) -> str:
    for word in words:
        if word.startswith("--") and word[2:3].isalpha():
            raise typer.BadParameter(f"No such option: {word}")
    return " ".join(words)


def roll(
    words: Notation,
    seed: Seed = None,
    dice: Faces = None,
    game: OwnDice = None,
    as_json: Json = False,
) -> None:
    """Roll dice."""
    seed = new_seed() if seed is None and dice is None else seed
    faces = None if dice is None else parse_faces(dice)
    with written_in(_dialect(game)):
        rolled = roll_dice(_notation(words), seed=seed, dice=faces).to_json()
    lines = [one["text"] for one in rolled.get("rolls", [rolled])]
    heading = [f"{rolled['label']}:"] if "rolls" in rolled and "label" in rolled else []
    terminal.print_answer({**rolled, "seed": seed}, "\n".join(heading + lines), as_json)


def odds(words: Notation, game: OwnDice = None, as_json: Json = False) -> None:
    """Give the exact odds of each total."""
    with written_in(_dialect(game)):
        terminal.print_odds(dice_odds(_notation(words)), as_json)


def run(
    target: Annotated[str, typer.Argument(help="GAME/ID of a tool or table, or a result's link.")],
    settings: Annotated[list[str] | None, typer.Argument(metavar="[NAME=VALUE]...")] = None,
    seed: Seed = None,
    dice: Faces = None,
    reroll: Annotated[list[str] | None, typer.Option(help="Reroll a generator's field.")] = None,
    want_odds: Annotated[bool, typer.Option("--odds", help="Give the odds instead.")] = False,
    of: Annotated[str, typer.Option(help="The value that --odds is over.")] = "outcome",
    apply: Annotated[
        bool, typer.Option("--apply", help="Write the changes to the sheets.")
    ] = False,
    force: Annotated[bool, typer.Option(help="Run though the project has errors.")] = False,
    as_json: Json = False,
) -> None:
    """Run a tool or roll on a table."""
    given = dict(pairs_of(settings or ()))
    if apply and want_odds:
        raise typer.BadParameter("Odds change no sheet, so leave out --apply.")
    try:
        link = urlsplit(target)
    except ValueError as error:
        raise UserError(f'"{target[:80]}" can\'t be read as a link: {error}.') from None
    path = [unquote(part) for part in link.path.split("/") if part]
    if len(path) < 2:
        raise typer.BadParameter(f'Name a tool or table as GAME/ID, not "{target}".')
    path = path[-3:] if path[-2] in ("tools", "tables") else path[-2:]
    request = Request.from_query(dict(parse_qsl(link.query, keep_blank_values=True)))
    rerolls = dict(request.rerolls)
    for name in reroll or ():
        rerolls[name] = rerolls.get(name, 0) + 1
    request = request._replace(
        seed=request.seed if seed is None else seed,
        dice=request.dice if dice is None else parse_faces(dice),
        rerolls=rerolls,
    )
    project = load_project(Path.cwd(), only=path[:1], run=False)
    rules = rules_to_play(project if force else project.checked(), path[0])
    entry = rules.find("/".join(path[1:]))
    players = Players(rules, entry, given)
    request = request._replace(inputs={**request.inputs, **players.inputs}, roles=players.roles)
    if apply and not players.roles:
        raise typer.BadParameter("--apply needs a sheet in one of the tool's roles: ROLE=FILE.")
    try:
        if want_odds:
            terminal.print_odds(odds_json(*rules.odds(entry, request, of)), as_json)
        else:
            result = rules.result(entry, request, lenient=bool(link.query))
            if apply:
                players.apply(result.proposed, result.request.answers)
            files = {sheet.id: players.files[role] for role, sheet in players.roles.items()}
            terminal.print_result(result, as_json, files, applied=apply)
    except (RulesError, OSError):
        raise
    except Exception as error:
        if not rules.game.package:
            raise
        (file, line, _), what = crash(error, project.root, entry.location)
        raise UserError(f"{file}:{line}: the Python of {entry.name} fails. {what}") from error
