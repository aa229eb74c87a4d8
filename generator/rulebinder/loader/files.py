"""Reading a source file, within limits set far above real use."""

from __future__ import annotations

from pathlib import Path

from ..compiler.problems import Problems
from ..core.base.model import Location

FILE_BYTES = 20_000_000


def read_text(path: Path, name: str, problems: Problems) -> str | None:
    try:
        if path.stat().st_size > FILE_BYTES:
            limit = f"The limit is {FILE_BYTES // 10**6} MB a file. Split this one."
            problems.error(Location(name), limit)
            return None
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        problems.error(Location(name, line), "This file isn't UTF-8. Save it as UTF-8.")
    except OSError as error:
        problems.error(Location(name), f"This file can't be read: {error.strerror}.")
    return None
