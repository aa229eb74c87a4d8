"""Keeping a built site up to date with the least work."""

from __future__ import annotations

import shutil
from collections.abc import Callable
from pathlib import Path

from ..errors import UserError
from ..exchange.schema import FOLDER, write_schemas
from ..framing import Framer
from ..loader import LoadCache, Problem, load_project
from ..loader.memo import Memo
from ..loader.settings import CONFIG
from ..site.assets import SiteFiles
from ..site.contents import Contents
from ..site.finish import last_files, with_not_found_page
from ..site.stage import Tree
from .watching import stamps


class Builder:
    def __init__(self, root: Path, work: Path, origin: str) -> None:
        self.root = root
        self.site = work / "site"
        self._work = work
        self._origin = origin
        self._cache = LoadCache()
        self._frame: object = None
        self._memo = Memo()
        self._tree = Tree(self.site)
        self._files: SiteFiles = {}
        self._packs: SiteFiles = {}
        self._makers: tuple[Contents, Framer] | None = None
        self.project = load_project(root, self._cache)
        self.packed = False

    def rebuild(self, show: Callable[[list[Problem], bool], None]) -> None:
        """`show` gets the problems, and whether the site changed, as soon as pages are ready."""
        project = self.project = load_project(self.root, self._cache).at(self._origin)
        if project.errors:
            return show(project.problems, False)
        settings = project.settings
        named = [self.root / name for name in (CONFIG, settings.templates) if name]
        frame = (settings, project.words, stamps(named))
        try:
            if self._makers and frame == self._frame:
                contents, framer = self._makers
                contents.gather_pages(project)
                show(project.problems, self._write(contents, framer))
                contents.gather_data(project)
                self._write(contents, framer)
            else:
                self._build_whole()
                self._frame = frame
                show(project.problems, True)
        except (UserError, OSError, SyntaxError) as error:
            self._frame = None
            return show([Problem(CONFIG, 1, 1, "error", str(error))], False)
        if (self.root / FOLDER).is_dir():
            write_schemas(self.root, project.games.values())
        return None

    def pack(self) -> None:
        """Offline packs are slow to make and seldom wanted here, so they wait to be asked for."""
        if self._makers and not self.packed:
            self._packs = last_files(self._files, self.project, self._makers[0], self._memo)
            self._tree.update(self._files | self._packs)
            self.packed = True

    def _write(self, contents: Contents, framer: Framer) -> bool:
        """Whether anything changed."""
        self._files = with_not_found_page(framer.files(contents), self.project, contents)
        self._packs = {at: pack for at, pack in self._packs.items() if isinstance(pack, bytes)}
        self.packed = False
        return bool(self._tree.update(self._files | self._packs))

    def _build_whole(self) -> None:
        work = self._work / "stage"
        shutil.rmtree(work, ignore_errors=True)
        contents = Contents(self.project, self._memo, quick=True)
        contents.gather(self.project)
        framer = Framer(self.project, self._memo, work, work / "built")
        self._write(contents, framer)
        self._makers = (contents, framer)
