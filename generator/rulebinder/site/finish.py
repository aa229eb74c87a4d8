"""What is added to a site, whichever engine framed its pages."""

from ..loader import Project
from ..loader.memo import Memo
from .assets import SiteFiles
from .contents import Contents
from .offline import pack_files


def with_not_found_page(files: SiteFiles, project: Project, contents: Contents) -> SiteFiles:
    return files | {"404.html": contents.not_found_page(project)}


def last_files(files: SiteFiles, project: Project, contents: Contents, memo: Memo) -> SiteFiles:
    """The offline packs, and what is for the host alone, some of which an engine would skip."""
    return {**pack_files(files, project.games, contents.stamps, memo), **project.host_files}
