"""The stamp, `?rb=<hash of the site>`, on the address of every file that a page depends on.

Hosts let browsers keep files for minutes, so without it a new page would meet old scripts and
data. Scripts and templates hold a blank stamp, which is filled in once every file is known.
"""

from __future__ import annotations

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

BLANK = b"?rb=VERSION"
# A host ignores the stamp, so this file is how an open page learns that it is out of date.
STAMP_FILE = "assets/rb/stamp.txt"
_OWN_FILE = re.compile(rb'((?:\bfrom |\bimport[ (]|\bnew URL\()"\.\.?/[^"]+\.(?:js|css))"')


def with_blank_stamps(script: bytes) -> bytes:
    """On each relative address that the script imports, or gives to `new URL`."""
    return _OWN_FILE.sub(rb"\1" + BLANK + b'"', script)


def stamp_of(files: Mapping[str, bytes | Path]) -> bytes:
    digest = hashlib.sha256()
    for address, content in sorted(files.items()):
        digest.update(address.encode())
        digest.update(content if isinstance(content, bytes) else content.read_bytes())
    return BLANK.replace(b"VERSION", digest.hexdigest()[:8].encode())


def stamped_scripts(files: Mapping[str, bytes | Path], stamp: bytes) -> dict[str, bytes]:
    scripts = {
        address: content if isinstance(content, bytes) else with_blank_stamps(content.read_bytes())
        for address, content in files.items()
        if address.startswith("assets/rb/") and address.endswith(".js")
    }
    stamped = {address: script.replace(BLANK, stamp) for address, script in scripts.items()}
    return {STAMP_FILE: stamp} | stamped
