"""All that Rulebinder puts in a site, before an engine frames its pages."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from ..errors import UserError
from ..loader import Project
from ..loader.memo import WORK, Files, Memo
from ..runtime.bundles import Bundles
from .assets import SiteFiles, download_files, shell_files
from .forms import form_files
from .indexing import indexing
from .press_files import source_file, source_of
from .printing import Pages
from .spoilers import SPOILER_STYLES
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
        self.data: SiteFiles = {}  # those that a page fetches only when asked
        self._rest: SiteFiles = {}

    def gather(self, project: Project) -> None:
        with indexing(project, self._memo) as search_files:
            self._gather_pages(project)
            self._gather_data(project, search_files)

    def gather_in_haste(self, project: Project) -> None:
        """All but search, downloads and what takes running rules, for a preview to show first."""
        self._gather_pages(project, hurried=True)
        self._join()

    def not_found_page(self, project: Project) -> bytes:
        return self.stamps.filled(self._pages.theme_page("404.html", project))

    def _gather_pages(self, project: Project, *, hurried: bool = False) -> None:
        # Bundles are mostly the work of zlib and of another program, which need no turn of Python.
        with ThreadPoolExecutor(1) as beside:
            bundles = beside.submit(self._bundles.files, project)
            pages = self._pages.files(project, hurried=hurried)
            runtime, python = bundles.result()
        spoilers = self._rest.get(SPOILER_STYLES) if hurried else None
        self._rest = pages | shell_files(project, python, self._memo, spoilers) | runtime
        for key, game in project.games.items():
            forms = partial(form_files, game)
            self._rest |= self._memo.files(f"forms {key}", project.print_of(key), forms)
        names = ("head.html", "top.html", "bar.html")
        parts = {f"partials/rb-{name}": self._pages.theme_page(name, project) for name in names}
        main = (SITE_TEMPLATES / "theme" / "main.html").read_bytes()
        # The real 404 page is written after the build, since it can't know its own depth.
        self.frame = {"404.html": b"", "main.html": main, **parts}

    def _gather_data(self, project: Project, search_files: Callable[[], Files]) -> None:
        data: SiteFiles = {}
        for key, game in project.games.items():
            downloads = partial(download_files, game)
            data |= self._memo.files(f"downloads {key}", project.print_of(key), downloads)
        sources = {
            key: source_of(project, game, self._pages, self._memo)
            for key, game in project.games.items()
        }
        data |= search_files()
        for key, source in sources.items():
            data[f"{key}/source.zip"] = source_file(key, source, self._rest | data, self._memo)
        self.data = data
        self._join()

    def _join(self) -> None:
        files = self._rest | self.data
        for address in files:
            if "\\" in address or not {"", ".", ".."}.isdisjoint(address.split("/")):
                raise UserError(f'The address "{address}" would lie outside the site.')
        if not self._quick:
            self.stamps = stamps_of(files, self.frame)
        self.files = files | stamped_scripts(files, self.stamps)
