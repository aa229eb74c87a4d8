"""Putting the theme's frame around many pages, with few renderings of the theme.

Pages at one depth differ only in a few words and their body, so the frame is rendered once with
markers in those places. A test holds the result equal to what MkDocs writes.
"""

from __future__ import annotations

import gzip
import json
import os
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from urllib.parse import quote

from markupsafe import escape

from .assets import SiteFiles
from .contents import Contents
from .printing import staged_page

# Among a theme's files, these two say how to frame pages, and aren't published.
FRAMES, SITE_URL = ".frames", ".site-url"
_WORDS = ("title", "full_title", "description", "owner")
_MARKER = re.compile(rb"RB-MARKER-([a-z_]+)(?:/RB-MARKER-address)*")


def depth_of(address: str) -> int:
    return address.count("/")


def marked_pages(deepest: int) -> Iterator[tuple[str, bytes]]:
    """For each depth, a page that doesn't roll and then one that does, each with its file."""
    for depth in range(deepest + 1):
        for plays in (False, True):
            address = "RB-MARKER-address/" * depth
            head: dict[str, object] = {name: f"RB-MARKER-{name}" for name in _WORDS}
            head |= {"plays": plays, "root": "../" * depth or "./", "address": address}
            yield f"{address}index.md", staged_page(head, "RB-MARKER-body")


class Frames:
    """Keep one, and a page that is as it was isn't framed again."""

    def __init__(self) -> None:
        self._frames: list[list[bytes]] = []
        self._framed: dict[bytes, bytes] = {}

    def around(self, contents: Contents, theme: dict[str, bytes]) -> SiteFiles:
        """`theme[FRAMES]` is a JSON list of the `marked_pages`, rendered."""
        rendered = (contents.stamps.filled(one.encode()) for one in json.loads(theme[FRAMES]))
        frames = [_MARKER.split(one.replace(b"MARKER-body\n", b"MARKER-body")) for one in rendered]
        earlier = self._framed if frames == self._frames else {}
        self._frames, self._framed = frames, {}
        files: SiteFiles = {name: data for name, data in theme.items() if name[0] != "."}
        addresses = []
        for address, content in contents.files.items():
            if address.endswith("index.md") and isinstance(content, bytes):
                addresses.append(address.removesuffix("index.md"))
                page = self._framed[content] = earlier.get(content) or self._whole(content)
                files[f"{addresses[-1]}index.html"] = page
            else:
                files[address] = content
        listed = _sitemap(theme[SITE_URL].decode(), addresses)
        return files | {"sitemap.xml": listed, "sitemap.xml.gz": gzip.compress(listed, mtime=0)}

    def _whole(self, staged: bytes) -> bytes:
        _, front, _, _, body = staged.split(b"\n", 4)
        head = json.loads(front.decode())
        given = {name.encode(): escape(head[name]).encode() for name in _WORDS}
        given |= {b"body": body, b"address": quote(head["address"].rstrip("/")).encode()}
        pieces = self._frames[2 * depth_of(head["address"]) + head["plays"]].copy()
        pieces[1::2] = [given[name] for name in pieces[1::2]]
        return b"".join(pieces)


def _sitemap(site_url: str, addresses: list[str]) -> bytes:
    """Dated as MkDocs would date it."""
    root, fixed = site_url.rstrip("/") + "/", os.environ.get("SOURCE_DATE_EPOCH")
    day = (datetime.fromtimestamp(int(fixed), UTC) if fixed else datetime.now(UTC)).date()
    urls = "".join(
        f"<url><loc>{escape(root + quote(address))}</loc><lastmod>{day}</lastmod></url>\n"
        for address in (addresses if site_url else ())
    )
    head = '<?xml version="1.0" encoding="UTF-8"?>\n'
    space = "http://www.sitemaps.org/schemas/sitemap/0.9"
    return f'{head}<urlset xmlns="{space}">\n{urls}</urlset>\n'.encode()
