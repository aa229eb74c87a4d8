"""The docs tree and theme overrides that an engine builds from, rewritten only where changed."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from .assets import SiteFiles
from .contents import Contents
from .versions import bytes_of


def files_in(folder: Path | str, above: str = "", *, hidden: bool = True) -> Iterator[str]:
    """The address of all that isn't a folder. A link counts as a file, and isn't followed."""
    for found in list(os.scandir(folder)) if above or Path(folder).is_dir() else ():
        if not found.is_dir(follow_symlinks=False):
            yield above + found.name
        elif hidden or not found.name.startswith("."):
            yield from files_in(found.path, f"{above}{found.name}/", hidden=hidden)


def built_in(folder: Path) -> SiteFiles:
    return {address: folder / address for address in files_in(folder)}


class Tree:
    """A folder kept equal to a set of files."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._held: dict[str, object] | None = None

    def update(self, files: Mapping[str, bytes | Path]) -> list[str]:
        """Returns the addresses that were written or removed."""
        if self._held is None:
            self._held = dict.fromkeys(files_in(self.folder))
        changed = [address for address in self._held if address not in files]
        for address in changed:
            (self.folder / address).unlink()
            del self._held[address]
        for address, content in files.items():
            mark = content if isinstance(content, bytes) else (content, content.stat().st_mtime_ns)
            held = self._held.get(address, False)
            if held is not mark and held != mark:
                self._held[address] = mark
                if self._write(address, content, exists=held is not False):
                    changed.append(address)
        return changed

    def _write(self, address: str, content: bytes | Path, exists: bool) -> bool:
        path = self.folder / address
        data = bytes_of(content)
        if exists and path.read_bytes() == data:
            return False
        if path.is_dir():
            shutil.rmtree(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return True


class Stage:
    def __init__(self, work: Path) -> None:
        self.work = work
        self.docs = Tree(work / "docs")
        self.theme = Tree(work / "theme")

    def write(self, contents: Contents) -> list[str]:
        """The addresses that changed in the docs tree."""
        self.theme.update({name: contents.stamps.filled(t) for name, t in contents.frame.items()})
        return self.docs.update(contents.files)
