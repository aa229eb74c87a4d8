"""The docs tree and theme overrides that an engine builds from, rewritten only where changed."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from ..core.base.model import Game
from ..errors import UserError
from ..loader import Project
from ..runtime.bundles import Bundles
from .assets import SiteFiles, data_files, shell_files
from .forms import form_files
from .pages import Pages
from .press_files import source_file
from .templates import SITE_TEMPLATES
from .versions import BLANK, stamp_of, stamped_scripts

WORK = ".rulebinder"


def files_in(folder: Path | str, above: str = "", *, hidden: bool = True) -> Iterator[str]:
    """The address of all that isn't a folder. A link counts as a file, and isn't followed."""
    for found in list(os.scandir(folder)) if above or Path(folder).is_dir() else ():
        if not found.is_dir(follow_symlinks=False):
            yield above + found.name
        elif hidden or not found.name.startswith("."):
            yield from files_in(found.path, f"{above}{found.name}/", hidden=hidden)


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
        path = self.folder / _inside_site(address)
        data = content if isinstance(content, bytes) else content.read_bytes()
        if exists and path.read_bytes() == data:
            return False
        if path.is_dir():
            shutil.rmtree(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return True


class Stage:
    """`quick` is for a preview: see `Bundles`. It has no stamp, which would change every page.

    If `holds_pages` is set, all pages but the first stay in `pages`, and off the disk.
    """

    def __init__(self, project: Project, work: Path | None = None, *, quick: bool = False) -> None:
        self.work = work or project.root / WORK
        self.docs = Tree(self.work / "docs")
        self.theme = Tree(self.work / "theme")
        self.holds_pages = False
        self.pages: dict[str, bytes] = {}
        self._quick = quick
        self._stamp = BLANK
        self._frame: dict[str, bytes] = {}
        self._pages = Pages(project)
        self._bundles = Bundles(project.root / WORK / "bytecode", quick=quick)
        self._forms: dict[str, tuple[Game, dict[str, bytes]]] = {}
        self._data: dict[str, tuple[object, SiteFiles]] = {}
        self._rest: SiteFiles = {}

    def write(self, project: Project) -> list[str]:
        """The addresses that changed in the docs tree."""
        self._gather(project)
        return self.write_data(project)

    def write_pages(self, project: Project) -> list[str]:
        """All but search and downloads, which a preview can do without for a moment."""
        self._gather(project)
        return self._update(project)

    def write_data(self, project: Project) -> list[str]:
        for game in project.games.values():
            sources = (game, project.hints[game.id], project.settings.language)
            if self._data.get(game.id, (None,))[0] != sources:
                files = data_files(*sources)
                source = source_file(project, game, self._pages, self._rest | files)
                self._data[game.id] = (sources, files | {f"{game.id}/source.zip": source})
        return self._update(project)

    def not_found_page(self, project: Project) -> bytes:
        return self._pages.theme_page("404.html", project).replace(BLANK, self._stamp)

    def _gather(self, project: Project) -> None:
        runtime, python = self._bundles.files(project)
        self._rest = self._pages.files(project) | shell_files(project, python) | runtime
        for game in project.games.values():
            if self._forms.get(game.id, (None,))[0] != game:
                self._forms[game.id] = (game, form_files(game))
            self._rest |= self._forms[game.id][1]
        names = ("head.html", "top.html", "bar.html")
        parts = {f"partials/rb-{name}": self._pages.theme_page(name, project) for name in names}
        main = (SITE_TEMPLATES / "theme" / "main.html").read_bytes()
        # The real 404 page is written after the build, since it can't know its own depth.
        self._frame = {"404.html": b"", "main.html": main, **parts}

    def _update(self, project: Project) -> list[str]:
        data = [self._data[game][1] for game in project.games if game in self._data]
        files = self._rest | {k: v for game_files in data for k, v in game_files.items()}
        if not self._quick:
            self._stamp = stamp_of(files | self._frame)
        self.theme.update({k: v.replace(BLANK, self._stamp) for k, v in self._frame.items()})
        files |= stamped_scripts(files, self._stamp)
        earlier, self.pages = self.pages, {}
        for address, page in list(files.items()) if self.holds_pages else ():
            if address.endswith("/index.md") and isinstance(page, bytes):
                self.pages[_inside_site(address)] = page
                del files[address]
        changed = [a for a in earlier | self.pages if earlier.get(a) != self.pages.get(a)]
        return changed + self.docs.update(files)


def _inside_site(address: str) -> str:
    if any(part in ("", ".", "..") or "\\" in part for part in address.split("/")):
        raise UserError(f'The address "{address}" would lie outside the site.')
    return address
