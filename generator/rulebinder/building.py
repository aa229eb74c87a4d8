"""Building a project's site, so that a failure leaves the last good one as it was."""

from __future__ import annotations

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from .framing import Framer
from .loader import LoadCache, Project, load_project
from .loader.memo import WORK, Memo
from .site.contents import Contents
from .site.finish import last_files, with_not_found_page
from .site.folder import SiteFolder
from .site.stage import Stage


def last_build(root: Path, *, players: bool = False) -> Memo:
    return Memo(root.resolve() / WORK / ("last-build-for-players" if players else "last-build"))


def load_again(root: Path, memo: Memo) -> Project:
    """A game's worked examples don't run if they passed, and nothing of it has changed since."""
    known = memo.get("proven", "")
    cache = LoadCache(proven=json.loads(known[""]) if known else {})
    project = load_project(root, cache)
    memo.put("proven", "", {"": json.dumps(cache.proven).encode()})
    return project


def build_site(
    project: Project, site: Path, engine: str = "mkdocs", memo: Memo | None = None
) -> None:
    """Raises `UserError` if the project has errors, or if a file in `site` would be lost."""
    memo = memo or Memo()
    with closing(SiteFolder(project.checked(), site)) as folder, ThreadPoolExecutor(1) as beside:
        contents = Contents(project, memo)
        contents.gather(project)
        work = folder.scratch / "stage"
        if engine == "zensical":
            from .engines import build_with_zensical

            files = build_with_zensical(project, contents, Stage(work))
        else:
            files = Framer(project, memo, work, folder.fresh).files(contents)
        files = with_not_found_page(files, project, contents)
        last = beside.submit(last_files, files, project, contents, memo)
        folder.add(files, contents.stamps.site)
        folder.add(last.result())
        folder.install()
        memo.save(folder.scratch)
