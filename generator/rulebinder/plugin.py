"""The MkDocs plugin: it stages the project's games as the docs tree, and packs the built site."""

from __future__ import annotations

import logging
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mkdocs.config import config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from .errors import UserError
from .loader import LoadCache, Project, load_project, published
from .loader.memo import WORK, Memo
from .loader.settings import OPTIONS
from .site.contents import Contents
from .site.finish import last_files, with_not_found_page
from .site.folder import SiteFolder
from .site.stage import Stage, Tree, built_in
from .site.styles import prune_theme_styles

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

log = get_plugin_logger("rulebinder")


def is_extended(config: MkDocsConfig) -> bool:
    """Whether the author has other plugins, hooks or theme overrides, which must see each page."""
    return len(config.plugins) > 1 or bool(config.theme.custom_dir)


class RulebinderPlugin(BasePlugin):  # type: ignore[type-arg,no-untyped-call]
    # The loader reads and checks these itself, since `rulebinder check` needs them too.
    config_scheme = tuple((name, config_options.Type(str, default="")) for name in OPTIONS)

    def __init__(self) -> None:
        self.project: Project | None = None
        self.stage: Stage | None = None
        self.handed_over = False  # set by `engine`, which loads, stages and finishes by itself
        self._cache = LoadCache()
        self._contents: Contents | None = None
        self._folder: SiteFolder | None = None
        self._command = ""
        self._body = ""

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._command = command

    def on_config(self, config: MkDocsConfig) -> None:
        if not self.handed_over:
            self._load(config)
        assert self.project and self.stage
        config.docs_dir = str(self.stage.docs.folder)
        # The loader has applied these to the author's files. They don't speak of the staged ones.
        config.exclude_docs = config.draft_docs = None
        config.theme.dirs.insert(bool(config.theme.custom_dir), str(self.stage.theme.folder))
        config.theme.static_templates.discard("404.html")
        config.theme["font"] = False
        config.use_directory_urls = True
        # With every entry in the nav, each page would carry a link to every other.
        config.nav = ["index.md"]
        config.validation.nav.omitted_files = logging.DEBUG

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        unused = ("assets/javascripts/", "assets/images/favicon.png")
        return Files(
            file
            for file in files
            if not file.src_uri.startswith(unused) and not file.src_uri.endswith(".css.map")
        )

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        """A staged page is HTML already, and a second Markdown pass would only cost time."""
        self._body = markdown
        return ""

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        return self._body

    @event_priority(-100)  # after other plugins have written their files
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        assert self.project
        if not (is_extended(config) or self.project.settings.templates or config.extra_javascript):
            prune_theme_styles(Path(config.site_dir))
        if not self._contents:
            return
        built = Path(config.site_dir)
        files = with_not_found_page(built_in(built), self.project, self._contents)
        files |= last_files(files, self.project, self._contents, Memo())
        if not self._folder:
            Tree(built).update(files)
            return
        try:
            self._folder.add(files, self._contents.stamps.site)
            self._folder.install()
        except UserError as error:
            raise PluginError(str(error)) from error
        config.site_dir = str(self._folder.site)  # which gh-deploy goes on to push
        self._folder.close()
        published.record(self.project.root, self.project.games.values())

    def on_build_error(self, *, error: Exception) -> None:
        if self._folder:
            self._folder.close()

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> LiveReloadServer:
        assert self.project
        server.unwatch(config.docs_dir)
        for path in self.project.watched:
            if path.exists():
                server.watch(str(path))
        return server

    def _load(self, config: MkDocsConfig) -> None:
        root = Path(config.config_file_path).parent
        try:
            self.project = load_project(root, self._cache).checked().at(config.site_url)
            for problem in self.project.problems:
                log.warning(str(problem))
            for line in self.project.left_out:
                log.info(line)
            if self._command != "serve":
                # MkDocs empties the folder that it builds in, so it gets one of ours.
                self._folder = SiteFolder(self.project, Path(config.site_dir))
                config.site_dir = str(self._folder.fresh)
            self._contents = Contents(self.project, Memo(), quick=self._command == "serve")
            self._contents.gather(self.project)
            self.stage = Stage(self.project.root / WORK)
            self.stage.write(self._contents)
        except UserError as error:
            raise PluginError(str(error)) from error
