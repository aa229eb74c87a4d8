"""Keeping a built site up to date with the least work."""

from __future__ import annotations

import shutil
from collections.abc import Callable
from pathlib import Path

from ..engines import MkDocs
from ..errors import UserError
from ..exchange.schema import FOLDER, write_schemas
from ..loader import LoadCache, Problem, load_project
from ..loader.settings import CONFIG
from ..site.finish import finish_site
from ..site.stage import Stage
from .watching import stamps


class Builder:
    def __init__(self, root: Path, work: Path, origin: str) -> None:
        self.root = root
        self.site = work / "site"
        self._work = work
        self._origin = origin
        self._cache = LoadCache()
        self._frame: object = None
        self._built: tuple[Stage, MkDocs] | None = None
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
            if self._built and frame == self._frame:
                stage, engine = self._built
                changed = stage.write_pages(project)
                engine.refresh(changed)
                show(project.problems, bool(changed))
                engine.refresh(stage.write_data(project))
                self.packed = False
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
        if self._built and not self.packed:
            finish_site(self.site, self.project, self._built[0])
            self.packed = True

    def _build_whole(self) -> None:
        shutil.rmtree(self._work / "stage", ignore_errors=True)
        stage = Stage(self.project, self._work / "stage", quick=True)
        engine = MkDocs(self.project, stage, self.site)
        stage.write(self.project)
        engine.build()
        (self.site / "404.html").write_bytes(stage.not_found_page(self.project))
        self._built, self.packed = (stage, engine), False
