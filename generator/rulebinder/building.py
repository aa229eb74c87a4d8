"""Building a project's site, so that a failure leaves the last good one as it was."""

from __future__ import annotations

import tempfile
from pathlib import Path

from .engines import MkDocs, build_with_zensical
from .errors import UserError
from .loader import Project
from .site.finish import finish_site
from .site.stage import WORK, Stage


def build_site(project: Project, site: Path, engine: str = "mkdocs") -> None:
    """Raises `UserError` if the project has errors, or if `site` holds something else."""
    site = site.resolve()
    _refuse_to_replace(project.checked(), site)
    site.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".site-", dir=site.parent) as folder:
        stage, fresh = Stage(project, Path(folder, "stage")), Path(folder, "new")
        stage.write(project)
        if engine == "zensical":
            build_with_zensical(project, stage, fresh)
        else:
            MkDocs(project, stage, fresh).build()
        finish_site(fresh, project, stage)
        if site.exists():
            site.rename(Path(folder, "old"))
        fresh.rename(site)


def _refuse_to_replace(project: Project, site: Path) -> None:
    for source in (*project.watched, project.root / WORK):
        if site.is_relative_to(source) or source.is_relative_to(site):
            raise UserError(f"{site} holds the project's own files, so the site can't go there.")
    is_site = (site / "assets" / "rb").is_dir() or site == project.root / "site"
    if site.is_file() or (site.exists() and any(site.iterdir()) and not is_site):
        raise UserError(f"{site} isn't empty and isn't a Rulebinder site. Choose another folder.")
