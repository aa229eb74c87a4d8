"""Building a project's site, so that a failure leaves the last good one as it was."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path

from .engines import MkDocs, build_with_zensical
from .loader import Project
from .site.finish import finish_site
from .site.folder import SiteFolder
from .site.stage import Stage


def build_site(project: Project, site: Path, engine: str = "mkdocs") -> None:
    """Raises `UserError` if the project has errors, or if a file in `site` would be lost."""
    with closing(SiteFolder(project.checked(), site)) as folder:
        stage = Stage(project, folder.scratch / "stage")
        if engine == "zensical":
            stage.write(project)
            build_with_zensical(project, stage, folder.fresh)
        else:
            mkdocs = MkDocs(project, stage, folder.fresh)
            stage.write(project)
            mkdocs.build()
        finish_site(folder.fresh, project, stage)
        folder.install()
