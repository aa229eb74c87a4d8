"""Packs for offline use, made from any built site: one for each game, and one for the rest.

A pack is gzip over a line of JSON, `{path: [start, length]}`, and then the files' bytes.
Its pages have a blank for the site's stamp, which the service worker fills in, so an edit to one
game leaves every other pack as it was.
"""

from __future__ import annotations

import hashlib
import json
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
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
_FILES_IN_A_PIECE = 500
_GZIP = 16 + zlib.MAX_WBITS
_NOT_NEEDED = ("api/", f"{FOLDER}/", "assets/javascripts/", "sitemap.xml", "sw.js", "search", ".")


def pack_files(site: SiteFiles, games: Collection[str], stamps: Stamps, memo: Memo) -> Files:
    groups: dict[str, Files] = defaultdict(dict)
    runtime: list[dict[str, Any]] = []
    for address in sorted(site):
        top = address.partition("/")[0]
        if address.startswith(_RUNTIME):
            runtime.append({"url": address, **_measured([bytes_of(site[address])])})
            if address.endswith(".wasm"):
                runtime[-1]["kept"] = described()["gzipped_wasm"] + _SNAPSHOT_BYTES
        elif top in games or not (address.startswith(_NOT_NEEDED) or address.endswith(".map")):
            groups[top if top in games else SHELL][address] = bytes_of(site[address])
    files: Files = {}
    packs: dict[str, dict[str, Any]] = {}
    for name, group in groups.items():
        unpacked = _measured(_pieces(group, stamps))
        pack = memo.file(f"pack {name}", unpacked, partial(_gzipped, _pieces(group, stamps)))
        url = f"{FOLDER}/{name}.{hashlib.sha256(pack).hexdigest()[:12]}.pack"
        files[url] = pack
        packs[name] = {"url": url, **_measured([pack]), "unpacked": unpacked}
    # They go with the pack, since that is all that a page from version 0.1 copies as it updates.
    packs[SHELL] |= {"stamp": stamps.site.decode(), "scripts": stamps.scripts.decode()}
    manifest = {"format": FORMAT, "packs": packs, "runtime": runtime}
    return files | {f"{FOLDER}/manifest.json": json.dumps(manifest).encode()}


def _measured(pieces: Iterable[bytes]) -> dict[str, str | int]:
    size, digest = 0, hashlib.sha256()
    for piece in pieces:
        size += len(piece)
        digest.update(piece)
    return {"bytes": size, "sha256": digest.hexdigest()}


def _gzipped(pieces: Iterable[bytes]) -> bytes:
    packer = zlib.compressobj(6, wbits=_GZIP)
    return b"".join([*map(packer.compress, pieces), packer.flush()])


def _pieces(files: Files, stamps: Stamps) -> Iterator[bytes]:
    """A pack before it is gzipped. Whole, it would be another copy of the site in memory."""

    def blanked(address: str) -> bytes:
        is_stamped = address.endswith(".html") or address == STAMP_FILE
        return files[address].replace(stamps.site, BLANK.site, 1) if is_stamped else files[address]

    index, at = {}, 0
    for address, data in files.items():
        index[address] = (at, len(data))  # a blank is as long as a stamp
        at += len(data)
    yield json.dumps(index).encode() + b"\n"
    addresses = list(files)
    for first in range(0, len(addresses), _FILES_IN_A_PIECE):
        yield b"".join(map(blanked, addresses[first : first + _FILES_IN_A_PIECE]))
