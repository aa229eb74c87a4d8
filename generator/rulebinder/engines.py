"""Driving MkDocs or Zensical over a staged tree."""

from __future__ import annotations

import io
import json
import logging
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import mkdocs
from jinja2 import Environment
from mkdocs.commands.build import build, get_context
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme
from mkdocs.utils import CountHandler, get_theme_dir

from .errors import UserError
from .loader import Project
from .loader.settings import CONFIG
from .plugin import RulebinderPlugin, is_extended
from .runtime.bytecode import run
from .site.assets import SiteFiles
from .site.contents import Contents
from .site.frames import FRAMES, SITE_URL, marked_pages
from .site.jinja import InstalledTemplates
from .site.stage import Stage, built_in, files_in


class MkDocs:
    """If it `is_extended`, it must be given the `whole_site`. Otherwise its `theme` is enough."""

    def __init__(self, project: Project, stage: Stage, site: Path) -> None:
        stage.docs.folder.mkdir(parents=True, exist_ok=True)
        self._stage = stage
        self._site = site
        own = project.root / CONFIG
        given = {"site_name": project.settings.site_name, "site_url": project.settings.site_url}
        if project.settings.theme != "material":
            given["theme"] = "material"
        logging.getLogger("mkdocs").setLevel(logging.WARNING)
        self._has_built = self.has_warned = False
        with self._watched(f"{CONFIG}:"):
            self._config = load_config(
                str(own) if own.exists() else io.StringIO("plugins: []"),
                config_file_path=None if own.exists() else str(own),
                docs_dir=str(stage.docs.folder),
                site_dir=str(site),
                **{key: value for key, value in given.items() if value},
            )
        plugins = self._config.plugins
        if "rulebinder" not in plugins:
            plugins["rulebinder"] = RulebinderPlugin()
        plugin = plugins["rulebinder"]
        assert isinstance(plugin, RulebinderPlugin)
        plugin.project, plugin.stage, plugin.handed_over = project, stage, True
        self.is_extended = is_extended(self._config)
        if not self.is_extended:
            _quicken(self._config.theme)

    def theme(self, contents: Contents, deepest: int) -> dict[str, bytes]:
        """The theme's own files, and its frames as `Frames` takes them."""
        pages = list(marked_pages(deepest))
        self._stage.theme.update(contents.frame)
        self._stage.docs.update(dict(pages[:1]))
        self._build()
        files = {address: (self._site / address).read_bytes() for address in files_in(self._site)}
        shutil.rmtree(self._site)
        frames = json.dumps([self._rendered(*page) for page in pages])
        return files | {FRAMES: frames.encode(), SITE_URL: (self._config.site_url or "").encode()}

    def whole_site(self, contents: Contents) -> SiteFiles:
        """After the first time, only what has changed is brought up to date."""
        changed = self._stage.write(contents)
        if self._has_built:
            self._refresh(changed)
        else:
            self._build()
        return built_in(self._site)

    @contextmanager
    def _watched(self, failure: str) -> Iterator[None]:
        """What MkDocs warns of must be said on every build, so none may then go without it."""
        log, counter = logging.getLogger("mkdocs"), CountHandler(level=logging.WARNING)
        # With any handler of ours, Python would no longer print the warnings.
        handlers = [counter] if log.hasHandlers() else [counter, logging.StreamHandler()]
        log.handlers += handlers
        try:
            yield
        except MkDocsException as error:
            raise UserError(f"{failure} {error}") from error
        finally:
            log.handlers = [handler for handler in log.handlers if handler not in handlers]
            self.has_warned |= bool(counter.get_counts())

    def _build(self) -> None:
        with self._watched("MkDocs failed:"):
            build(self._config)
        self._template = self._config.theme.get_env().get_template("main.html")
        self._has_built = True

    def _refresh(self, addresses: list[str]) -> None:
        for address in addresses:
            is_page = address.endswith(".md")
            built = self._site / (address.removesuffix("md") + "html" if is_page else address)
            if (staged := self._stage.docs.folder / address).exists():
                content = staged.read_bytes()
                built.parent.mkdir(parents=True, exist_ok=True)
                built.write_bytes(self._rendered(address, content).encode() if is_page else content)
            else:
                built.unlink(missing_ok=True)

    def _rendered(self, address: str, staged: bytes) -> str:
        file = File(address, None, str(self._site), use_directory_urls=True)
        file.content_bytes = staged
        page = Page(None, file, self._config)
        page.read_source(self._config)
        page.content = page.markdown
        return self._template.render(
            get_context(Navigation([], []), Files([file]), self._config, page)
        )


def _quicken(theme: Theme) -> None:
    """MkDocs would compile Material's templates twice on each build, and list its 14,000 icons."""
    make, material = theme.get_env, Path(get_theme_dir("material"))

    @cache
    def environment() -> Environment:
        templates = make()
        templates.bytecode_cache = InstalledTemplates(material, mkdocs.__file__)
        names = [name for folder in theme.dirs for name in files_in(folder, hidden=False)]
        templates.loader.list_templates = lambda: sorted(set(names))  # type: ignore[union-attr,method-assign]
        return templates

    theme.get_env = environment  # type: ignore[method-assign]


def build_with_zensical(project: Project, contents: Contents, stage: Stage) -> SiteFiles:
    """Zensical runs no plugins, so it gets a config of its own that names the staged tree."""
    program = shutil.which("zensical", path=str(Path(sys.executable).parent))
    if not (program := program or shutil.which("zensical")):
        raise UserError('Zensical isn\'t installed. Install it with "pip install zensical".')
    stage.write(contents)
    settings = project.settings
    config = {
        "site_name": settings.site_name,
        "docs_dir": stage.docs.folder.name,
        "site_dir": "zensical",
        "nav": ["index.md"],
        "plugins": [],
        "theme": {
            "variant": "classic",
            "custom_dir": stage.theme.folder.name,
            "font": False,
            "language": settings.language,
        },
    } | ({"site_url": settings.site_url} if settings.site_url else {})
    (stage.work / CONFIG).write_text(json.dumps(config, ensure_ascii=False), encoding="utf-8")
    run([program, "build", "--clean"], stage.work)
    return built_in(stage.work / "zensical")
