"""The stamps, `?rb=<hash>`, on the address of every file that a page depends on.

Hosts let browsers keep files for minutes, so without them a new page would meet old scripts and
data. Scripts and styles have a hash of their own, so an edit to a game leaves them as they are.
Data has a hash of the whole site, which stands once in each page. Scripts and templates hold blank
stamps, which are filled in once every file is known.
"""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

# A host ignores a stamp, so this file is how an open page learns that it is out of date.
STAMP_FILE = "assets/rb/stamp.txt"
_SCRIPTS = "assets/rb/"


class Stamps(NamedTuple):
    """The defaults are the blanks. The service worker knows the second."""

    scripts: bytes = b"?rb=VERSION"
    site: bytes = b"?rb=THE-SITE"

    def filled(self, text: bytes) -> bytes:
        return text.replace(BLANK.scripts, self.scripts).replace(BLANK.site, self.site)


BLANK = Stamps()


def stamps_of(files: Mapping[str, bytes | Path], frame: Mapping[str, bytes]) -> Stamps:
    scripts = {address: one for address, one in files.items() if address.startswith(_SCRIPTS)}
    return Stamps(_stamp(scripts), _stamp({**files, **frame}))


def _stamp(files: Mapping[str, bytes | Path]) -> bytes:
    digest = hashlib.sha256()
    for address in sorted(files):
        digest.update(address.encode())
        digest.update(bytes_of(files[address]))
    return b"?rb=" + digest.hexdigest()[:8].encode()


def bytes_of(content: bytes | Path) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


def stamped_scripts(files: Mapping[str, bytes | Path], stamps: Stamps) -> dict[str, bytes]:
    return {STAMP_FILE: stamps.site} | {
        address: bytes_of(script).replace(BLANK.scripts, stamps.scripts)
        for address, script in files.items()
        if address.startswith(_SCRIPTS) and address.endswith(".js")
    }
