"""Stamps: when files last changed, which tells of an edit without reading them."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

Stamps = dict[Path, tuple[int, ...]]


def stamps(paths: Iterable[Path]) -> Stamps:
    """Of each file at or under the paths, and of each link to a folder."""
    found: Stamps = {}
    for path in at_or_under(paths):
        with suppress(OSError):  # an editor's swap file, gone already
            status = path.stat()
            if stat.S_ISREG(status.st_mode):
                # Not the time of writing alone, which a copy or a restore may keep as it was.
                found[path] = (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
            elif path.is_symlink():
                found[path] = (status.st_ino,)
    return found


def at_or_under(paths: Iterable[Path]) -> Iterator[Path]:
    for top in paths:
        yield top
        yield from under(top, skip=("__pycache__",))  # a hidden folder may hold a page's images


def under(top: Path, skip: tuple[str, ...] = (".", "__pycache__")) -> Iterator[Path]:
    """Without hidden names. It enters no link, nor a folder whose name starts as one in `skip`."""
    for above, folders, files in os.walk(top):
        folders[:] = [name for name in folders if not name.startswith(skip)]
        folder = Path(above)
        yield from (folder / name for name in folders + files if name[0] != ".")
