"""What is wrong with a project, gathered so that one run reports it all."""

from __future__ import annotations

from typing import Final, Literal, NamedTuple

from ..core.base.model import Location

LEFT_OUT: Final = "left out"
NOTE: Final = "note"
_MOST_NAMED = 12


class Problem(NamedTuple):
    file: str
    line: int
    column: int
    severity: Literal["error", "warning", "left out", "note"]  # the last two are no faults
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}"


class Problems(list[Problem]):
    def error(self, at: Location, message: str) -> None:
        self.append(Problem(*at, "error", message))

    def warn(self, at: Location, message: str) -> None:
        self.append(Problem(*at, "warning", message))

    def note(self, at: Location, message: str) -> None:
        """What is probably as its author meant it, so only `check` tells of it."""
        self.append(Problem(*at, NOTE, message))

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
