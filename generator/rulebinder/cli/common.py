"""What several commands share."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from .. import terminal
from ..core import Rules
from ..core.dice.dialect import adopt
from ..loader import Project, load_project

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def checked_project(*only: str) -> Project:
    return reported(load_project(Path.cwd(), only=only))


def reported(project: Project) -> Project:
    terminal.print_left_out(project.left_out)
    terminal.print_problems(project.checked().problems)
    return project


def rules_to_play(project: Project, game: str) -> Rules:
    """For the rest of the command, dice are read as this game writes them."""
    adopt(project.game(game).dice)
    return project.rules(game)
