"""Packs for offline use, made from any built site: one for each game, and one for the rest.

A pack is gzip over a line of JSON, `{path: [start, length]}`, and then the files' bytes.
Its pages have a blank for the site's stamp, which the service worker fills in, so an edit to one
game leaves every other pack as it was.
"""

from __future__ import annotations

import gzip
import hashlib
import json
from collections import defaultdict
from collections.abc import Collection
from functools import partial
from typing import Any

from ..loader.memo import Files, Memo
from ..runtime.prepare import described
from .assets import SiteFiles
from .versions import BLANK, STAMP_FILE, Stamps, bytes_of

FOLDER = "offline"
FORMAT = 1
SHELL = "assets"  # no game can have this id
_RUNTIME = "assets/runtime/"
# The first roll leaves one beside the runtime. A browser test holds this figure to the real one.
_SNAPSHOT_BYTES = 7_600_000
_NOT_NEEDED = ("api/", f"{FOLDER}/", "assets/javascripts/", "sitemap.xml", "sw.js", "search", ".")


def pack_files(site: SiteFiles, games: Collection[str], stamps: Stamps, memo: Memo) -> Files:
    groups: dict[str, Files] = defaultdict(dict)
    runtime: list[dict[str, Any]] = []
    for address in sorted(site):
        top = address.partition("/")[0]
        if address.startswith(_RUNTIME):
            runtime.append({"url": address, **_measured(bytes_of(site[address]))})
            if address.endswith(".wasm"):
                runtime[-1]["kept"] = described()["gzipped_wasm"] + _SNAPSHOT_BYTES
        elif top in games or not (address.startswith(_NOT_NEEDED) or address.endswith(".map")):
            data = bytes_of(site[address])
            if address.endswith(".html") or address == STAMP_FILE:
                data = data.replace(stamps.site, BLANK.site, 1)
            groups[top if top in games else SHELL][address] = data
    files: Files = {}
    packs: dict[str, dict[str, Any]] = {}
    for name in list(groups):
        joined = _joined(groups.pop(name))
        unpacked = _measured(joined)
        pack = memo.file(f"pack {name}", unpacked, partial(gzip.compress, joined, 6, mtime=0))
        url = f"{FOLDER}/{name}.{hashlib.sha256(pack).hexdigest()[:12]}.pack"
        files[url] = pack
        packs[name] = {"url": url, **_measured(pack), "unpacked": unpacked}
    # They go with the pack, since that is all that a page from version 0.1 copies as it updates.
    packs[SHELL] |= {"stamp": stamps.site.decode(), "scripts": stamps.scripts.decode()}
    manifest = {"format": FORMAT, "packs": packs, "runtime": runtime}
    return files | {f"{FOLDER}/manifest.json": json.dumps(manifest).encode()}


def _measured(data: bytes) -> dict[str, str | int]:
    return {"bytes": len(data), "sha256": hashlib.sha256(data).hexdigest()}


def _joined(files: Files) -> bytes:
    index, at = {}, 0
    for address, data in files.items():
        index[address] = (at, len(data))
        at += len(data)
    return b"".join([json.dumps(index).encode(), b"\n", *files.values()])
