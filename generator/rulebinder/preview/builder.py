"""Keeping a built site up to date with the least work."""

from __future__ import annotations

import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..errors import UserError
from ..exchange.schema import FOLDER, write_schemas
from ..framing import Framer
from ..loader import LoadCache, Problem, Project, load_project
from ..loader.memo import Memo
from ..loader.settings import CONFIG
from ..loader.stamps import stamps
from ..site.assets import SiteFiles
from ..site.contents import Contents
from ..site.finish import last_files, with_not_found_page
from ..site.press_files import media_of
from ..site.stage import Tree

# It gets the problems, or None before the worked examples have run, and whether the site changed.
Show = Callable[[list[Problem] | None, bool], None]


class _Overtaken(BaseException):
    """It is no fault, so nothing that catches those may catch it."""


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
        self.project = load_project(root, self._cache, run=False)
        self.packed = False

    @property
    def watched(self) -> list[Path]:
        """The project's sources, and any image or download that is kept elsewhere in it."""
        project, sources = self.project, self.project.watched
        used = [project.settings.logo, *(f for g in project.games.values() for f in media_of(g))]
        files = (project.root / name for name in used if name)
        return sources + [file for file in files if not any(map(file.is_relative_to, sources))]

    def rebuild(self, show: Show, is_overtaken: Callable[[], bool] = lambda: False) -> None:
        """Changed pages come first. The rest is given up as soon as a later save overtakes it."""

        def pause() -> None:
            if is_overtaken():
                raise _Overtaken

        self._cache.pause = self._memo.pause = pause
        try:
            with suppress(_Overtaken):
                self._rebuild(show)
        except (UserError, OSError, SyntaxError) as error:
            # A file may go while it is being read, as when git switches branches.
            self._frame = None
            show([Problem(CONFIG, 1, 1, "error", str(error))], False)
        finally:
            self._memo.pause = lambda: None

    def _rebuild(self, show: Show) -> None:
        def show_pages(project: Project) -> None:
            project = project.at(self._origin)
            if self._makers and self._frame_of(project) == self._frame:
                # A game's rules are untried yet. Whatever is wrong with them is reported below.
                with suppress(Exception):
                    self._makers[0].gather_in_haste(project)
                    show(None, self._write(project, *self._makers))

        project = load_project(self.root, self._cache, before_running=show_pages)
        project = self.project = project.at(self._origin)
        if project.errors:
            show(project.problems, False)
            return
        frame = self._frame_of(project)
        if self._makers and frame == self._frame:
            self._makers[0].gather(project)
            show(project.problems, self._write(project, *self._makers))
        else:
            self._frame = None  # until it is whole
            self._build_whole()
            self._frame = frame
            show(project.problems, True)
        if (self.root / FOLDER).is_dir():
            write_schemas(self.root, project.games.values())

    def pack(self) -> None:
        """Offline packs are slow to make and seldom wanted here, so they wait to be asked for."""
        if self._makers and not self.packed:
            self._packs = last_files(self._files, self.project, self._makers[0], self._memo)
            self._tree.update(self._files | self._packs)
            self.packed = True

    def _frame_of(self, project: Project) -> object:
        """All that every page depends on."""
        named = [self.root / name for name in (CONFIG, project.settings.templates) if name]
        return (project.settings, project.words, stamps(named))

    def _write(self, project: Project, contents: Contents, framer: Framer) -> bool:
        """Whether anything changed that an open page may be showing."""
        self._files = with_not_found_page(framer.files(contents), project, contents)
        self._packs = {at: pack for at, pack in self._packs.items() if isinstance(pack, bytes)}
        self.packed = False
        changed = self._tree.update(self._files | self._packs)
        return bool(set(changed) - contents.data.keys() - project.host_files.keys())

    def _build_whole(self) -> None:
        work = self._work / "stage"
        shutil.rmtree(work, ignore_errors=True)
        contents = Contents(self.project, self._memo, quick=True)
        contents.gather(self.project)
        framer = Framer(self.project, self._memo, work, work / "built")
        self._write(self.project, contents, framer)
        self._makers = (contents, framer)
