"""Putting the theme's frame around many pages, with few renderings of the theme.

Pages at one depth differ only in a few words and their body, so the frame is rendered once with
markers in those places. A test holds the result equal to what MkDocs writes.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable
from urllib.parse import quote

from markupsafe import escape

_WORDS = ("title", "full_title", "description", "owner")
_MARKER = re.compile(r"RB-MARKER-([a-z_]+)(?:/RB-MARKER-address)*")


def staged_page(head: dict[str, object], body: str) -> bytes:
    """A page as an engine takes it. JSON is YAML, and needs no care over quotes."""
    return f"---\n{json.dumps(head, ensure_ascii=False)}\n---\n\n{body}\n".encode()


class Frames:
    """`render` turns a staged page, and the address of its file, into a whole one."""

    def __init__(self, render: Callable[[str, bytes], str]) -> None:
        self._render = render
        self._pieces: dict[tuple[int, bool], list[str]] = {}

    def around(self, staged: bytes) -> bytes:
        _, front, _, _, body = staged.decode().split("\n", 4)
        head = json.loads(front)
        sort = (head["address"].count("/"), head["plays"])
        if sort not in self._pieces:
            address = "RB-MARKER-address/" * sort[0]
            marked = head | {name: f"RB-MARKER-{name}" for name in _WORDS}
            frame = self._render(f"{address}index.md", staged_page(marked, "RB-MARKER-body"))
            self._pieces[sort] = _MARKER.split(frame.replace("RB-MARKER-body\n", "RB-MARKER-body"))
        filling = {name: escape(head[name]) for name in _WORDS}
        pieces = self._pieces[sort].copy()
        given = {**filling, "body": body, "address": quote(head["address"].rstrip("/"))}
        pieces[1::2] = [given[name] for name in pieces[1::2]]
        return "".join(pieces).encode()


def sitemap(site_url: str, addresses: Iterable[str], day: str) -> bytes:
    root = site_url.rstrip("/") + "/"
    urls = "".join(
        f"<url><loc>{escape(root + quote(address))}</loc><lastmod>{day}</lastmod></url>\n"
        for address in addresses
    )
    head = '<?xml version="1.0" encoding="UTF-8"?>\n'
    space = "http://www.sitemaps.org/schemas/sitemap/0.9"
    return f'{head}<urlset xmlns="{space}">\n{urls}</urlset>\n'.encode()
