"""Reading and writing sheets' files. A write is whole or it doesn't happen."""

from __future__ import annotations

import json
import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from ..core import RulesError
from ..core.base import limits
from ..core.state.files import checked_file, require_small
from ..core.wire.sheets import SheetFile
from ..errors import UserError

# Indented, and with every letter escaped, a sheet at the limit is still smaller than this.
_MOST_BYTES = 20 * limits.SHEET_SIZE


def read_sheet(path: Path) -> SheetFile:
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise UserError(f"{path}: The limit for a sheet is {limits.SHEET_SIZE:,} characters.")
        return checked_file(json.loads(path.read_bytes()))
    except FileNotFoundError:
        raise UserError(f"There is no file {path}.") from None
    except RecursionError:
        raise UserError(f"{path}: The limit is {limits.NESTING} levels of nesting.") from None
    except ValueError as error:
        raise UserError(f"{path} is not JSON, or is damaged. {error}") from None
    except RulesError as error:
        raise UserError(f"{path}: {error}") from None


def create_sheets(files: Mapping[Path, SheetFile]) -> None:
    for path in files:
        if path.exists():
            raise UserError(f"{path} is there already. Choose another name, or delete it first.")
    for path, data in [(path, _as_bytes(file)) for path, file in files.items()]:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as stream:
            stream.write(data)


def replace_sheets(files: Mapping[Path, SheetFile]) -> None:
    """Every new file is on the disk before any takes an old one's place."""
    drafts = {}
    try:
        for path, file in files.items():
            real = path.resolve()
            draft = drafts[real] = real.with_name(f".{real.name}.{os.getpid()}")
            with draft.open("wb") as stream:
                stream.write(_as_bytes(file))
                stream.flush()
                os.fsync(stream.fileno())
            shutil.copymode(real, draft)
        for real, draft in drafts.items():
            draft.replace(real)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _as_bytes(file: SheetFile) -> bytes:
    require_small(file)
    text = json.dumps(file, ensure_ascii=False, indent=1) + "\n"
    return text.encode(errors="backslashreplace")
