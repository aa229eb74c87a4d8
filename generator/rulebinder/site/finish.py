"""What is done to a built site, whichever engine built it."""

import shutil
from pathlib import Path

from ..loader import Project
from .offline import pack_site
from .stage import Stage


def finish_site(site: Path, project: Project, stage: Stage) -> None:
    (site / "404.html").write_bytes(stage.not_found_page(project))
    pack_site(site, project.games)
    # After packing, since they are for the host alone, and past the engines, which skip some.
    for address, file in project.host_files.items():
        (site / address).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, site / address)
