"""What is done to a built site, whichever engine built it."""

from pathlib import Path

from ..loader import Project
from .offline import pack_site
from .stage import Stage


def finish_site(site: Path, project: Project, stage: Stage) -> None:
    (site / "404.html").write_bytes(stage.not_found_page(project))
    pack_site(site, project.games)
