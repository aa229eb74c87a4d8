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

FOLDER = "offline"
FORMAT = 1
SHELL = "assets"  # no game can have this id
_RUNTIME = "assets/runtime/"
_NOT_NEEDED = ("api/", f"{FOLDER}/", "assets/javascripts/", "sitemap.xml", "sw.js", "search", ".")


def pack_site(site: Path, games: Collection[str]) -> None:
    shutil.rmtree(site / FOLDER, ignore_errors=True)
    groups: dict[str, dict[str, Path]] = defaultdict(dict)
    runtime = {}
    for path in sorted(path for path in site.rglob("*") if path.is_file()):
        address = path.relative_to(site).as_posix()
        top = address.partition("/")[0]
        if top in games:
            groups[top][address] = path
        elif address.startswith(_RUNTIME):
            runtime[address] = _described(address, path.read_bytes())
        elif not address.startswith(_NOT_NEEDED) and not address.endswith(".map"):
            groups[SHELL][address] = path
    (site / FOLDER).mkdir()
    packs = {}
    for name, files in groups.items():
        pack = _packed(files)
        packs[name] = _described(
            f"{FOLDER}/{name}.{hashlib.sha256(pack).hexdigest()[:12]}.pack", pack
        )
        (site / str(packs[name]["url"])).write_bytes(pack)
    manifest = {"format": FORMAT, "packs": packs, "runtime": list(runtime.values())}
    (site / FOLDER / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


def _described(url: str, data: bytes) -> dict[str, str | int]:
    return {"url": url, "bytes": len(data), "sha256": hashlib.sha256(data).hexdigest()}


def _packed(files: dict[str, Path]) -> bytes:
    index, contents, at = {}, [], 0
    for address, path in files.items():
        contents.append(path.read_bytes())
        index[address] = (at, len(contents[-1]))
        at += len(contents[-1])
    return gzip.compress(b"".join([json.dumps(index).encode(), b"\n", *contents]), 6, mtime=0)
