"""What is wrong with a project, gathered so that one run reports it all."""

from __future__ import annotations

from typing import NamedTuple

from ..core.base.model import Location
from ..errors import UserError

LEFT_OUT = "left out"
_MOST_NAMED = 12


class Problem(NamedTuple):
    file: str
    line: int
    column: int
    severity: str  # error, warning or, while loading, `LEFT_OUT`
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}"


class Problems(list[Problem]):
    def error(self, at: Location, message: str) -> None:
        self.append(Problem(*at, "error", message))

    def warn(self, at: Location, message: str) -> None:
        self.append(Problem(*at, "warning", message))

    def leave_out(self, at: Location, what: str) -> None:
        """No fault, but the author is told. `what` is plural, and the files' names follow it."""
        self.append(Problem(*at, LEFT_OUT, what))


def left_out_lines(problems: list[Problem]) -> list[str]:
    """A line for each sort of thing that was left out."""
    files: dict[str, dict[str, None]] = {}
    for problem in problems:
        if problem.severity == LEFT_OUT:
            files.setdefault(problem.message, {})[problem.file] = None
    return [
        f"Left out {what}: {', '.join([*names][:_MOST_NAMED])}"
        + (f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else "")
        for what, names in files.items()
    ]


class ProjectError(UserError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems
