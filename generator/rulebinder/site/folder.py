"""The folder that a site is published from, which may hold the author's own files too.

Each build leaves a record there of what it wrote. The next replaces or removes only that.
The record lists a file before it is moved in, so a build that is killed leaves no strangers.
"""

from __future__ import annotations

import gzip
import hashlib
import json
import shutil
import stat
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from ..errors import UserError
from ..loader import Project
from ..loader.sources import HOST_FILES
from .stage import WORK, files_in

RECORD = ".rulebinder-files.json"
FORMAT = 1
_ARRIVING = ".rulebinder-arriving"
# Besides a host's files, what a new repository starts with.
_EXPECTED = ("README", "LICENSE", "LICENCE", *HOST_FILES)
_MOST_NAMED = 5
# By address, the digest of the file there.
Digests = dict[str, str]


class SiteFolder:
    """A site is built in `fresh`, then put in place by `install`. Close it either way."""

    def __init__(self, project: Project, site: Path) -> None:
        self.site = site.resolve()
        self._written = _written_in(self.site)
        self._refuse_wrong_folder(project)
        (project.root / WORK).mkdir(exist_ok=True)
        self._scratch = tempfile.TemporaryDirectory(prefix="build-", dir=project.root / WORK)
        self.scratch = Path(self._scratch.name).resolve()
        self.fresh = self.scratch / "new"

    def close(self) -> None:
        self._scratch.cleanup()

    def install(self) -> None:
        """Every file or none. Raises `UserError` if somebody's own file is in the way."""
        new = _digests(self.fresh, files_in(self.fresh))
        if not self.site.exists() and self._moved_in_whole(new):
            return
        now = _digests(self.site, {*dict(self._written), *new})
        ours = {address for address, digest in now.items() if (address, digest) in self._written}
        incoming = [address for address, digest in new.items() if now.get(address) != digest]
        outgoing = [address for address in ours if now[address] != new.get(address)]
        edited = {a for a in now.keys() - ours if now[a] != new.get(a)}
        blocking = {other for address in incoming for other in self._blocking(address)}
        self._refuse_to_lose(edited | (blocking - ours))

        written = {address: new[address] for address in sorted({*incoming, *ours & new.keys()})}
        self._record(files={address: now[address] for address in ours}, incoming=written)
        with ExitStack() as undo:
            for addresses, source, target in (
                (outgoing, self.site, self.scratch / "old"),
                (incoming, self.fresh, self.site),
            ):
                for address in addresses:
                    _move(address, source, target)
                    undo.callback(_move, address, target, source)
            self._record(files=written)
            undo.pop_all()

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
        _move(RECORD, self.fresh, self.site)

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
    written = {}
    for game, pack in offline["packs"].items():
        unpacked += [f"api/{game}.{end}" for end in ("json", "foundry.json", "foundry.zip")]
        index, _, data = gzip.decompress((site / pack["url"]).read_bytes()).partition(b"\n")
        for address, (start, length) in json.loads(index).items():
            written[address] = _digest(data[start : start + length])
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
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16]


def _move(address: str, source: Path, target: Path) -> None:
    """Folders that the move empties go too."""
    (target / address).parent.mkdir(parents=True, exist_ok=True)
    if (target / address).is_dir():
        (target / address).rmdir()
    # Between disks a move is a copy, and half a file must never stand at its address.
    shutil.move(source / address, target / _ARRIVING)
    (target / _ARRIVING).replace(target / address)
    with suppress(OSError):
        for folder in Path(address).parents[:-1]:
            (source / folder).rmdir()
