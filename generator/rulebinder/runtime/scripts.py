"""The page's scripts, bundled and minified, once for a checkout or a wheel.

A phone spends more time on asking for each module than on running it. `bundling.mjs` says which
modules share a file.
"""

from __future__ import annotations

import re
import tempfile
from pathlib import Path

from .archives import Files, fingerprint, unzipped, zipped
from .bytecode import CHECKOUT, run_rolldown
from .prepare import PREPARED, install_packages, is_checkout, pinned_packages, publish

_ARCHIVE, _MADE_FROM = "scripts.zip", "made-from"
_RECIPE = Path(__file__).with_name("bundling.mjs")
_TEMPLATES = CHECKOUT / "site_templates"
_NOT_BUNDLED = ("pyodide", "rolldown")
_OWN_FILE = re.compile(rb"""(?<=["`])\.\.?/[\w/.-]+\.(?:js|css)(?=["`])""")


def prepared_scripts() -> Files:
    """By their paths under `assets/rb/`. Each address in them ends in a blank stamp."""
    archive = PREPARED / _ARCHIVE
    files = unzipped(archive.read_bytes()) if archive.exists() else {}
    if is_checkout():
        recipe = [CHECKOUT / "package.json", _RECIPE, Path(__file__)]
        sources = [*recipe, *sorted(_TEMPLATES.rglob("*.js"))]
        wanted = fingerprint(*map(Path.read_bytes, sources)).encode()
        if files.get(_MADE_FROM) != wanted:
            files = _bundled() | {_MADE_FROM: wanted}
            publish({_ARCHIVE: zipped(files)})
    return {name: data for name, data in sorted(files.items()) if name != _MADE_FROM}


def _bundled() -> Files:
    install_packages()
    with tempfile.TemporaryDirectory() as folder:
        run_rolldown(["--config", str(_RECIPE)], _TEMPLATES / "js", BUNDLES=folder)
        return {"licences.txt": _licences()} | {
            path.relative_to(folder).as_posix(): _OWN_FILE.sub(
                rb"\g<0>?rb=VERSION", path.read_bytes()
            )
            for path in Path(folder).rglob("*.js")
        }


def _licences() -> bytes:
    return b"\n".join(
        f"{name}\n\n".encode() + (CHECKOUT / "node_modules" / name / "LICENSE").read_bytes()
        for name in pinned_packages()
        if name not in _NOT_BUNDLED
    )
