"""What several commands share."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from .. import terminal
from ..loader import Project, load_project

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def checked_project(*only: str) -> Project:
    project = load_project(Path.cwd(), only=only)
    terminal.print_left_out(project.left_out)
    terminal.print_problems(project.checked().problems)
    return project
