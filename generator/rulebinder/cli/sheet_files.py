"""Reading and writing sheets' files. A write is whole or it doesn't happen."""

from __future__ import annotations

import json
import os
import shutil
from collections.abc import Mapping
from contextlib import ExitStack, suppress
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
        _finish_change(path.resolve())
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
    with ExitStack() as if_failed:
        for path, data in [(path, _as_bytes(file)) for path, file in files.items()]:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as stream:
                if_failed.callback(path.unlink)
                stream.write(data)
        if_failed.pop_all()


def replace_sheets(files: Mapping[Path, SheetFile]) -> None:
    """All change or none does. Each new file, and a copy of each old one, is on the disk first.

    Replacing the first file decides it. A note beside each of the others names that file, so if
    the program is killed halfway, reading one of them finishes its change.
    """
    new = {path.resolve(): _as_bytes(file) for path, file in files.items()}
    drafts: dict[Path, Path] = {}
    copies: dict[Path, Path] = {}
    notes = {path: _note_beside(path) for path in list(new)[1:]}
    process = os.getpid()
    try:
        for path, data in new.items():
            for beside, sort, content in (drafts, "new", data), (copies, "old", path.read_bytes()):
                beside[path] = _spare(path, process, sort)
                _write(beside[path], content, like=path)
        for path, note in notes.items():
            _write(note, json.dumps([str(next(iter(new))), process]).encode(), like=path)
        _exchange(drafts, copies)
    except OSError as error:
        raise UserError(f"No sheet was changed, because one can't be written. {error}") from None
    finally:
        for spare in (*notes.values(), *drafts.values(), *copies.values()):
            spare.unlink(missing_ok=True)


def _finish_change(path: Path) -> None:
    """A sheet that has been edited since the interrupted change is left as it is."""
    note = _note_beside(path)
    with suppress(FileNotFoundError, ValueError, TypeError):  # no note, or only part of one
        first, process = json.loads(note.read_bytes())
        draft, copy = _spare(path, process, "new"), _spare(path, process, "old")
        first_draft, first_copy = (_spare(Path(first), process, sort) for sort in ("new", "old"))
        was_decided = first_copy.exists() and not first_draft.exists()
        if was_decided and copy.read_bytes() == path.read_bytes():
            draft.replace(path)
            note.unlink()
            copy.unlink()


def _spare(path: Path, process: int, sort: str) -> Path:
    return path.with_name(f".{path.name}.{process}.{sort}")


def _note_beside(path: Path) -> Path:
    return path.with_name(f".{path.name}.unfinished")


def _exchange(drafts: Mapping[Path, Path], copies: dict[Path, Path]) -> None:
    """A copy that couldn't be put back is taken out of `copies`, so that it stays."""
    try:
        for path, draft in drafts.items():
            draft.replace(path)
    except BaseException:
        stranded = []
        for path in (path for path, draft in drafts.items() if not draft.exists()):
            try:
                copies[path].replace(path)
            except OSError:
                stranded.append(f"{path} was changed, and {copies.pop(path)} has it as it was.")
        if stranded:
            raise UserError(f"Not every sheet can be written. {' '.join(stranded)}") from None
        raise


def _write(path: Path, data: bytes, like: Path) -> None:
    with path.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    shutil.copymode(like, path)


def _as_bytes(file: SheetFile) -> bytes:
    require_small(file)
    text = json.dumps(file, ensure_ascii=False, indent=1) + "\n"
    return text.encode(errors="backslashreplace")
