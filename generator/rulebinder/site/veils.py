"""The marks of `compiler.veils` as HTML, which shows as usual until a device hides spoilers."""

from __future__ import annotations

import re

from markupsafe import Markup

from ..compiler.veils import unmarked
from ..core.base.model import Entry
from ..core.data.withheld import CLOSE, OPEN

_PIECE = re.compile(rf"<[^<>]*>|[{OPEN}{CLOSE}]|[^<{OPEN}{CLOSE}]+")


def drawn(html: Markup) -> Markup:
    """A value may run across elements, so each run of its words is wrapped."""
    if OPEN not in html:
        return html
    pieces, is_inside = [], False
    for piece in _PIECE.findall(str(html)):
        if piece in (OPEN, CLOSE):
            is_inside = piece == OPEN
            pieces.append('<span class="rb-withheld"></span>' * is_inside)
        elif piece[0] == "<" or not is_inside or piece.isspace():
            pieces.append(unmarked(piece))
        else:
            pieces.append(f'<span class="rb-secret">{piece}</span>')
    return Markup("".join(pieces))


def marked(entry: Entry, text: str) -> str:
    return entry.veiled.get(text, text)


def of_field(entry: Entry, name: str, html: Markup) -> Markup:
    return drawn(Markup(f"{OPEN}{html}{CLOSE}")) if name in entry.veiled_fields else html
