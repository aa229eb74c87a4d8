"""What one build made, kept for the next, which reuses whatever has the same inputs.

The file holds only bytes and JSON, so reading it runs nothing. Its checksum also covers all that
could make the same inputs give something else, so a file that is damaged, or that another version
or another folder wrote, counts as none.
"""

from __future__ import annotations

import hashlib
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from .prints import print_of

WORK = ".rulebinder"
Files = dict[str, bytes]
_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel has the templates inside the package, and a checkout has them at the top.
_OWN_FOLDERS = (_PACKAGE, _PACKAGE.parents[1] / "site_templates")
_NOT_SOURCE = ("__pycache__", "prepared")


class Memo:
    """Named slots, each with some files and a print of their inputs. With no `file`, in memory."""

    def __init__(self, file: Path | None = None) -> None:
        # Called often. It may raise, to stop a build.
        self.pause: Callable[[], None] = lambda: None
        self._file = file
        self._maker = _maker(file) if file else b""
        self._earlier: dict[str, tuple[str, Files]] = {}
        self._used: dict[str, tuple[str, Files]] = {}
        with suppress(OSError):
            self._earlier = self._unpacked(file.read_bytes()) if file and file.is_file() else {}

    def get(self, slot: str, inputs: str) -> Files | None:
        self.pause()
        held = self._used.get(slot) or self._earlier.get(slot)
        if not held or held[0] != inputs:
            return None
        self._used[slot] = held
        return held[1]

    def put(self, slot: str, inputs: str, files: Files) -> Files:
        self._used[slot] = (inputs, files)
        return files

    def files(self, slot: str, inputs: object, make: Callable[[], Files]) -> Files:
        """`inputs` are all that `make` depends on."""
        mark = print_of(inputs)
        held = self.get(slot, mark)
        return self.put(slot, mark, make()) if held is None else held

    def file(self, slot: str, inputs: object, make: Callable[[], bytes]) -> bytes:
        return self.files(slot, inputs, lambda: {"": make()})[""]

    def save(self, scratch: Path) -> None:
        """Only the slots that were used. A build is no worse for a failure here."""
        if not self._file:
            return
        index = {
            slot: (inputs, {name: len(data) for name, data in files.items()})
            for slot, (inputs, files) in self._used.items()
        }
        contents = (data for _, files in self._used.values() for data in files.values())
        body = [json.dumps(index).encode(), b"\n", *contents]
        with suppress(OSError):
            with (scratch / self._file.name).open("wb") as unfinished:
                unfinished.writelines([self._checksum(body), *body])
            (scratch / self._file.name).replace(self._file)

    def _checksum(self, body: Iterable[bytes | memoryview]) -> bytes:
        digest = hashlib.sha256(self._maker)
        for piece in body:
            digest.update(piece)
        return digest.digest()

    def _unpacked(self, data: bytes) -> dict[str, tuple[str, Files]]:
        start = hashlib.sha256().digest_size
        if data[:start] != self._checksum([memoryview(data)[start:]]):
            return {}
        at = data.index(b"\n", start) + 1
        slots: dict[str, tuple[str, Files]] = json.loads(data[start:at])
        for _, files in slots.values():
            for name, length in files.items():
                assert isinstance(length, int)
                files[name] = data[at : at + length]
                at += length
        return slots


def _maker(file: Path) -> bytes:
    """Rulebinder's own files, Python, the version of each library, and the place of the memo."""
    libraries = []
    for folder in sys.path:
        with suppress(OSError):
            libraries += [path.name for path in Path(folder).glob("*-info")]
    own = [source for folder in _OWN_FOLDERS for source in _sources(folder)]
    return print_of(own, sys.version, sorted(set(libraries)), str(file.resolve())).encode()


def _sources(folder: Path) -> Iterator[tuple[str, bytes]]:
    for above, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name not in _NOT_SOURCE)
        yield from ((f"{above}/{name}", Path(above, name).read_bytes()) for name in sorted(names))
