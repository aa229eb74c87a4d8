"""Packs for offline use, made from any built site: one for each game, and one for the rest.

A pack is gzip over a line of JSON, `{path: [start, length]}`, and then the files' bytes.
"""

from __future__ import annotations

import gzip
import hashlib
import json
import shutil
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path
from typing import Any

from .stage import files_in
from .versions import STAMP_FILE

FOLDER = "offline"
FORMAT = 1
SHELL = "assets"  # no game can have this id
_RUNTIME = "assets/runtime/"
_NOT_NEEDED = ("api/", f"{FOLDER}/", "assets/javascripts/", "sitemap.xml", "sw.js", "search", ".")


def pack_site(site: Path, games: Collection[str]) -> None:
    shutil.rmtree(site / FOLDER, ignore_errors=True)
    groups: dict[str, dict[str, Path]] = defaultdict(dict)
    runtime = {}
    for address in sorted(files_in(site)):
        path = site / address
        top = address.partition("/")[0]
        if top in games:
            groups[top][address] = path
        elif address.startswith(_RUNTIME):
            runtime[address] = {"url": address, **_measured(path.read_bytes())}
        elif not address.startswith(_NOT_NEEDED) and not address.endswith(".map"):
            groups[SHELL][address] = path
    (site / FOLDER).mkdir()
    packs: dict[str, dict[str, Any]] = {}
    for name, files in groups.items():
        joined = _joined(files)
        pack = gzip.compress(joined, 6, mtime=0)
        url = f"{FOLDER}/{name}.{hashlib.sha256(pack).hexdigest()[:12]}.pack"
        (site / url).write_bytes(pack)
        packs[name] = {"url": url, **_measured(pack), "unpacked": _measured(joined)}
    # It goes with the pack, since that is all that a page from version 0.1 copies as it updates.
    packs[SHELL]["stamp"] = (site / STAMP_FILE).read_text(encoding="utf-8")
    manifest = {"format": FORMAT, "packs": packs, "runtime": list(runtime.values())}
    (site / FOLDER / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


def _measured(data: bytes) -> dict[str, str | int]:
    return {"bytes": len(data), "sha256": hashlib.sha256(data).hexdigest()}


def _joined(files: dict[str, Path]) -> bytes:
    index, contents, at = {}, [], 0
    for address, path in files.items():
        contents.append(path.read_bytes())
        index[address] = (at, len(contents[-1]))
        at += len(contents[-1])
    return b"".join([json.dumps(index).encode(), b"\n", *contents])
