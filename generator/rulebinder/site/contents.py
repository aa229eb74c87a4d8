"""All that Rulebinder puts in a site, before an engine frames its pages."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from ..errors import UserError
from ..loader import Project
from ..loader.memo import WORK, Memo
from ..runtime.bundles import Bundles
from .assets import SiteFiles, data_files, shell_files
from .forms import form_files
from .press_files import source_file
from .printing import Pages
from .templates import SITE_TEMPLATES
from .versions import Stamps, stamped_scripts, stamps_of


class Contents:
    """`quick` is for a preview: see `Bundles`. It has no stamps, which would change every page.

    In `files`, a page is `<address>index.md`. `frame` is what overrides the theme, with no stamps.
    """

    def __init__(self, project: Project, memo: Memo, *, quick: bool = False) -> None:
        self.files: SiteFiles = {}
        self.frame: dict[str, bytes] = {}
        self.stamps = Stamps()
        self._memo = memo
        self._quick = quick
        self._pages = Pages(project, memo)
        self._bundles = Bundles(project.root / WORK / "bytecode", memo, quick=quick)
        self._data: dict[str, SiteFiles] = {}
        self._rest: SiteFiles = {}

    def gather(self, project: Project) -> None:
        self._gather_pages(project)
        self.gather_data(project)

    def gather_pages(self, project: Project) -> None:
        """All but search and downloads, which a preview can do without for a moment."""
        self._gather_pages(project)
        self._join(project)

    def gather_data(self, project: Project) -> None:
        for game in project.games.values():
            rest = (project.hints[game.id], project.settings.language)
            inputs = (project.print_of(game.id), rest)
            files = self._memo.files(f"data {game.id}", inputs, partial(data_files, game, *rest))
            source = source_file(project, game, self._pages, self._rest | files, self._memo)
            self._data[game.id] = {**files, f"{game.id}/source.zip": source}
        self._join(project)

    def not_found_page(self, project: Project) -> bytes:
        return self.stamps.filled(self._pages.theme_page("404.html", project))

    def _gather_pages(self, project: Project) -> None:
        # Bundles are mostly the work of zlib and of another program, which need no turn of Python.
        with ThreadPoolExecutor(1) as beside:
            bundles = beside.submit(self._bundles.files, project)
            pages = self._pages.files(project)
            runtime, python = bundles.result()
        self._rest = pages | shell_files(project, python, self._memo) | runtime
        for key, game in project.games.items():
            forms = partial(form_files, game)
            self._rest |= self._memo.files(f"forms {key}", project.print_of(key), forms)
        names = ("head.html", "top.html", "bar.html")
        parts = {f"partials/rb-{name}": self._pages.theme_page(name, project) for name in names}
        main = (SITE_TEMPLATES / "theme" / "main.html").read_bytes()
        # The real 404 page is written after the build, since it can't know its own depth.
        self.frame = {"404.html": b"", "main.html": main, **parts}

    def _join(self, project: Project) -> None:
        data = [self._data[game] for game in project.games if game in self._data]
        files = self._rest | {k: v for game_files in data for k, v in game_files.items()}
        for address in files:
            if "\\" in address or not {"", ".", ".."}.isdisjoint(address.split("/")):
                raise UserError(f'The address "{address}" would lie outside the site.')
        if not self._quick:
            self.stamps = stamps_of(files, self.frame)
        self.files = files | stamped_scripts(files, self.stamps)
