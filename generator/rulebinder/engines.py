"""Driving MkDocs or Zensical over a staged tree."""

from __future__ import annotations

import gzip
import io
import json
import logging
import shutil
import sys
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
from mkdocs.utils import get_build_date, get_theme_dir

from .errors import UserError
from .loader import Project
from .loader.settings import CONFIG
from .plugin import RulebinderPlugin, is_extended
from .runtime.bytecode import run
from .site.frames import Frames, sitemap
from .site.jinja import InstalledTemplates
from .site.stage import Stage, files_in


class MkDocs:
    """Make it before the stage is written, since it decides which pages MkDocs must be given."""

    def __init__(self, project: Project, stage: Stage, site: Path) -> None:
        stage.docs.folder.mkdir(parents=True, exist_ok=True)
        self._stage = stage
        self._site = site
        own = project.root / CONFIG
        given = {"site_name": project.settings.site_name, "site_url": project.settings.site_url}
        if project.settings.theme != "material":
            given["theme"] = "material"
        logging.getLogger("mkdocs").setLevel(logging.WARNING)
        try:
            self._config = load_config(
                str(own) if own.exists() else io.StringIO("plugins: []"),
                config_file_path=None if own.exists() else str(own),
                docs_dir=str(stage.docs.folder),
                site_dir=str(site),
                **{key: value for key, value in given.items() if value},
            )
        except MkDocsException as error:
            raise UserError(f"{CONFIG}: {error}") from error
        plugins = self._config.plugins
        if "rulebinder" not in plugins:
            plugins["rulebinder"] = RulebinderPlugin()
        plugin = plugins["rulebinder"]
        assert isinstance(plugin, RulebinderPlugin)
        plugin.project, plugin.stage, plugin.handed_over = project, stage, True
        stage.holds_pages = not is_extended(self._config)
        if stage.holds_pages:
            _quicken(self._config.theme)

    def build(self) -> None:
        try:
            build(self._config)
        except MkDocsException as error:
            raise UserError(f"MkDocs failed: {error}") from error
        self._template = self._config.theme.get_env().get_template("main.html")
        self._frames = Frames(self._rendered)
        self.refresh(list(self._stage.pages))
        if self._stage.pages and self._config.site_url:
            addresses = ["", *(page.removesuffix("index.md") for page in self._stage.pages)]
            listed = sitemap(self._config.site_url, addresses, get_build_date())
            (self._site / "sitemap.xml").write_bytes(listed)
            (self._site / "sitemap.xml.gz").write_bytes(gzip.compress(listed, mtime=0))

    def refresh(self, addresses: list[str]) -> None:
        """After a build, bring only these staged files up to date."""
        for address in addresses:
            is_page = address.endswith(".md")
            built = self._site / (address.removesuffix("md") + "html" if is_page else address)
            if held := self._stage.pages.get(address):
                content = self._frames.around(held)
            elif (staged := self._stage.docs.folder / address).exists():
                content = staged.read_bytes()
                content = self._rendered(address, content).encode() if is_page else content
            else:
                built.unlink(missing_ok=True)
                continue
            built.parent.mkdir(parents=True, exist_ok=True)
            built.write_bytes(content)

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


def build_with_zensical(project: Project, stage: Stage, site: Path) -> None:
    """Zensical runs no plugins, so it gets a config of its own that names the staged tree."""
    program = shutil.which("zensical", path=str(Path(sys.executable).parent))
    if not (program := program or shutil.which("zensical")):
        raise UserError('Zensical isn\'t installed. Install it with "pip install zensical".')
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
    shutil.copytree(stage.work / "zensical", site, dirs_exist_ok=True)
