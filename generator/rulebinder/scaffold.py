"""`rulebinder new`: a starter project, with a workflow that installs what its author installed."""

from __future__ import annotations

import json
import shlex
import shutil
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from .errors import UserError
from .exchange.schema import write_schemas
from .loader import load_project

STARTER = Path(__file__).with_name("starter")
_WORKFLOW = ".github/workflows/pages.yml"


def new_project(folder: Path) -> list[str]:
    """Returns anything that the author should know."""
    # Packaging tools skip dotfiles, so the starter spells them `dot-`.
    files = {
        path.relative_to(STARTER).as_posix().replace("dot-", "."): path
        for path in STARTER.rglob("*")
        if path.is_file()
    }
    visible = folder.exists() and (folder.is_file() or any(folder.glob("[!.]*")))
    if visible or any((folder / name).exists() for name in files):
        raise UserError(f"{folder} isn't empty. Choose a new folder.")
    for name, path in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)
    requirement, notes = _own_source(folder)
    workflow = (folder / _WORKFLOW).read_text(encoding="utf-8")
    workflow = workflow.replace("RULEBINDER_SOURCE", shlex.quote(requirement))
    (folder / _WORKFLOW).write_text(workflow, encoding="utf-8")
    write_schemas(folder, load_project(folder).games.values())
    return notes


def _own_source(folder: Path) -> tuple[str, list[str]]:
    """From pip's record (PEP 610). Never the bare name, which on PyPI would be a stranger's."""
    origin = json.loads(distribution("rulebinder").read_text("direct_url.json") or "{}")
    url = origin.get("url", "")
    local = Path(url2pathname(urlsplit(url).path)) if url.startswith("file:") else None
    if local and local.suffix == ".whl" and local.is_file():
        (folder / "vendor").mkdir()
        shutil.copyfile(local, folder / "vendor" / local.name)
        return f"./vendor/{local.name}", ["The wheel is copied to vendor/, for GitHub to install."]
    if vcs := origin.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    if url and not local:
        return url, []
    note = (
        f"GitHub can't reach where this Rulebinder came from. Before you publish, put a git URL "
        f"or a wheel that it can reach in {_WORKFLOW}."
    )
    return url or "./vendor/rulebinder.whl", [note]
