"""The folder that a site is published from, which may hold the author's own files too.

Each build leaves a record there of what it wrote. The next replaces or removes only that.
The record lists a file before it is moved in, so a build that is killed leaves no strangers.
"""

# ruff: noqa: PTH103, PTH112, PTH123
from __future__ import annotations

import gzip
import hashlib
import json
import os
import shutil
import stat
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path

from ..errors import UserError
from ..loader import Project
from ..loader.memo import WORK
from ..loader.sources import HOST_FILES
from .assets import SiteFiles
from .stage import files_in
from .versions import BLANK, bytes_of

RECORD = ".rulebinder-files.json"
FORMAT = 1
_ARRIVING = ".rulebinder-arriving"
# Besides a host's files, what a new repository starts with.
_EXPECTED = ("README", "LICENSE", "LICENCE", *HOST_FILES)
_MOST_NAMED = 5
# By address, the digest of the file there.
Digests = dict[str, str]


class SiteFolder:
    """`add` a site's files, then `install` them. Close it either way. An engine may use `fresh`."""

    def __init__(self, project: Project, site: Path) -> None:
        self.site = site.resolve()
        self._written = _written_in(self.site)
        self._refuse_wrong_folder(project)
        (project.root / WORK).mkdir(exist_ok=True)
        self._scratch = tempfile.TemporaryDirectory(prefix="build-", dir=project.root / WORK)
        self.scratch = Path(self._scratch.name).resolve()
        self.fresh = self.scratch / "new"
        self._new: Digests = {}
        self._now: Digests = {}
        # By address, where a page differs only in its stamp: the place, the old one and the new.
        self._restamped: dict[str, tuple[int, bytes, bytes]] = {}

    def close(self) -> None:
        self._scratch.cleanup()

    @cached_property
    def _there(self) -> set[str]:
        return set(files_in(self.site))

    def add(self, files: SiteFiles, stamp: bytes = b"") -> None:
        """Only what the site doesn't hold already is written, and not yet in its place."""
        for address, content in files.items():
            data = bytes_of(content)
            self._new[address] = _digest(data)
            self._restamped.pop(address, None)
            old, is_alone = self._read(address)
            if old is not None:
                self._now[address] = self._new[address] if old == data else _digest(old)
                if self._now[address] == self._new[address]:
                    continue
            if old and is_alone and stamp and (at := data.find(stamp)) >= 0:
                old_stamp = old[at : at + len(stamp)]
                if old == data.replace(stamp, old_stamp, 1) and len(old) == len(data):
                    self._restamped[address] = (at, old_stamp, stamp)
                    continue
            if isinstance(content, bytes) or content != self.fresh / address:
                _write(f"{self.fresh}/{address}", data)

    def _read(self, address: str) -> tuple[bytes | None, bool]:
        """A real file's bytes, and whether they can be changed there and nowhere else."""
        path = f"{self.site}/{address}"
        if address not in self._there or not stat.S_ISREG((found := os.lstat(path)).st_mode):
            return None, False
        with open(path, "rb", buffering=0) as file:
            data = file.readall()
        return data, found.st_nlink == 1 and os.access(path, os.W_OK)

    def install(self) -> None:
        """Every file or none. Raises `UserError` if somebody's own file is in the way."""
        new, now = self._new, self._now
        self.fresh.mkdir(exist_ok=True)
        if not self.site.exists() and self._moved_in_whole(new):
            return
        for address in dict(self._written).keys() - new.keys():
            if (old := self._read(address)[0]) is not None:
                now[address] = _digest(old)
        ours = {address for address, digest in now.items() if (address, digest) in self._written}
        differing = {address for address in new | now if now.get(address) != new.get(address)}
        moving = sorted(differing - self._restamped.keys())
        blocking = {other for a in moving if a not in now for other in self._blocking(a)}
        self._refuse_to_lose(((differing & now.keys()) | blocking) - ours)

        # A file of the author's that happens to be the same as ours stays the author's.
        written = {a: new[a] for a in sorted(new) if a in ours or a in differing}
        self._record(files={address: now[address] for address in ours}, incoming=written)
        with ExitStack() as undo:
            for number, address in enumerate(address for address in moving if address in now):
                shutil.move(self.site / address, self.scratch / str(number))
                undo.callback(self._move_in, self.scratch / str(number), address)
                if address not in new:
                    self._prune(address)
            for address in (address for address in moving if address in new):
                self._move_in(self.fresh / address, address)
                undo.callback(self._remove, address)
            for address, (at, old_stamp, stamp) in self._restamped.items():
                _overwrite(f"{self.site}/{address}", at, stamp)
                undo.callback(_overwrite, f"{self.site}/{address}", at, old_stamp)
            self._record(files=written)
            undo.pop_all()

    def _move_in(self, file: Path, address: str) -> None:
        target = self.site / address
        if not target.parent.is_dir():
            target.parent.mkdir(parents=True)
        elif target.is_dir():
            target.rmdir()
        # Between disks a move is a copy, and half a file must never stand at its address.
        shutil.move(file, self.site / _ARRIVING)
        (self.site / _ARRIVING).replace(target)

    def _remove(self, address: str) -> None:
        shutil.move(self.site / address, self.scratch / "unwanted")
        self._prune(address)

    def _prune(self, address: str) -> None:
        """The folders above it that are now empty."""
        with suppress(OSError):
            for folder in Path(address).parents[:-1]:
                (self.site / folder).rmdir()

    def _moved_in_whole(self, files: Digests) -> bool:
        """A first build has nothing to spare, so one rename does, unless it crosses disks."""
        self._write_record(files=dict(sorted(files.items())))
        self.site.parent.mkdir(parents=True, exist_ok=True)
        try:
            self.fresh.rename(self.site)
        except OSError:
            return False
        return True

    def _write_record(self, **lists: Digests) -> None:
        record = json.dumps({"format": FORMAT, **lists}, indent=0)
        (self.fresh / RECORD).write_text(record, encoding="utf-8")

    def _record(self, **lists: Digests) -> None:
        self._write_record(**lists)
        self._move_in(self.fresh / RECORD, RECORD)

    def _blocking(self, address: str) -> Iterator[str]:
        """What stands where the file must go: a link, a folder's files, or a file for a folder."""
        path = self.site / address
        if path.is_dir():
            yield from (f"{address}/{name}" for name in files_in(path))
        for above in (Path(address), *Path(address).parents):
            if (self.site / above).is_symlink() or (self.site / above).is_file():
                yield above.as_posix()

    def _refuse_to_lose(self, addresses: set[str]) -> None:
        if addresses:
            more = len(addresses) - _MOST_NAMED
            names = ", ".join(sorted(addresses)[:_MOST_NAMED]) + f" and {more} more" * (more > 0)
            raise UserError(
                f"The build would replace what was made or edited by hand in {self.site}: {names}. "
                "Nothing was changed. Move that away or delete it, and build again."
            )

    def _refuse_wrong_folder(self, project: Project) -> None:
        site = self.site
        for source in (*project.watched, project.root / WORK):
            places = (source, source.resolve())
            if any(site.is_relative_to(one) or one.is_relative_to(site) for one in places):
                raise UserError(
                    f"{site} holds the project's own files, so the site can't go there."
                )
        is_site = self._written or site == (project.root / "site").resolve()
        others = any(not path.name.startswith(_EXPECTED) for path in site.glob("[!.]*"))
        if site.is_file() or (others and not is_site):
            raise UserError(
                f"{site} isn't empty and isn't a Rulebinder site. Choose another folder."
            )


def _written_in(site: Path) -> set[tuple[str, str]]:
    """Each address with its digest, or with two if a build was stopped while replacing it."""
    try:
        if not (site / RECORD).exists():
            return set(_written_without_record(site).items())
        record = json.loads((site / RECORD).read_bytes())
        if record["format"] != FORMAT:
            raise UserError(f"A newer Rulebinder built {site}. Update, or choose another folder.")
        return {*dict(record["files"]).items(), *dict(record.get("incoming", {})).items()}
    except (ValueError, LookupError, TypeError, EOFError, gzip.BadGzipFile) as error:
        raise UserError(
            f"The list of what the last build wrote in {site} is damaged. "
            "Move your own files out of that folder, delete it, and build again."
        ) from error


def _written_without_record(site: Path) -> Digests:
    """Version 0.1 kept no record, but its offline packs hold a copy of nearly every file."""
    if not (site / "offline/manifest.json").is_file() or not (site / "assets/rb").is_dir():
        return {}
    offline = json.loads((site / "offline/manifest.json").read_bytes())
    unpacked = ["offline/manifest.json", "sitemap.xml", "sitemap.xml.gz", "sw.js", "search.json"]
    unpacked += ["search/search_index.json", "assets/javascripts/LICENSE"]
    unpacked += [file["url"] for file in (*offline["packs"].values(), *offline["runtime"])]
    for pattern in ("assets/javascripts/**/*.*.min.js", "assets/stylesheets/**/*.min.css.map"):
        unpacked += [path.relative_to(site).as_posix() for path in site.glob(pattern)]
    written, stamp = {}, offline["packs"]["assets"].get("stamp", "").encode()
    for game, pack in offline["packs"].items():
        unpacked += [f"api/{game}.{end}" for end in ("json", "foundry.json", "foundry.zip")]
        index, _, data = gzip.decompress((site / pack["url"]).read_bytes()).partition(b"\n")
        for address, (start, length) in json.loads(index).items():
            written[address] = _digest(data[start : start + length].replace(BLANK.site, stamp, 1))
    return written | _digests(site, unpacked)


def _digests(folder: Path, addresses: Iterable[str]) -> Digests:
    """Only of real files in the folder. A link, or what lies beyond one, is never ours."""
    wanted = set(addresses)
    paths = {address: folder / address for address in files_in(folder) if address in wanted}
    return {
        address: _digest(path.read_bytes())
        for address, path in paths.items()
        if stat.S_ISREG(path.lstat().st_mode)
    }


def _digest(data: bytes) -> str:
    """Git on Windows changes the ends of lines, and that is no edit."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n") if b"\r" in data else data).hexdigest()[:16]


# These take a path as text, since a Path for each of many small files costs as much as the file.
def _write(path: str, data: bytes) -> None:
    folder = path.rpartition("/")[0]
    if not os.path.isdir(folder):
        os.makedirs(folder)
    with open(path, "wb") as file:
        file.write(data)


def _overwrite(path: str, at: int, data: bytes) -> None:
    with open(path, "r+b", buffering=0) as file:
        file.seek(at)
        file.write(data)
