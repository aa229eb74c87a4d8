"""What is wrong with a project, gathered so that one run reports it all."""

from __future__ import annotations

from typing import NamedTuple

from ..core.model import Location
from ..errors import UserError


class Problem(NamedTuple):
    file: str
    line: int
    column: int
    severity: str  # error or warning
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}"


class Problems(list[Problem]):
    def error(self, at: Location, message: str) -> None:
        self.append(Problem(*at, "error", message))

    def warn(self, at: Location, message: str) -> None:
        self.append(Problem(*at, "warning", message))


class ProjectError(UserError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems
