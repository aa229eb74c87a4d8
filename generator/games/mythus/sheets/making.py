"""A creature's entry as a sheet."""

from typing import Any

from rulebinder.core import Record, Run


def from_creature(run: Run, entry: Record) -> dict[str, Any]:
    facts: dict[str, Any] = run.tool("creature-generator", creature=entry)["facts"]
    return facts
