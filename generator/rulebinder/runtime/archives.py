"""Zip files that hold the same bytes on every build."""

from __future__ import annotations

import gzip
import hashlib
import io
import zipfile
from collections.abc import Mapping

Files = dict[str, bytes]


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED, level: int = 9) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], method, level)
    return out.getvalue()


def squeezed(data: bytes) -> bytes:
    """Gzip, which the worker unpacks itself, since few hosts compress a file of unknown type."""
    return gzip.compress(data, 9, mtime=0)


def solid(files: Mapping[str, bytes]) -> bytes:
    """A zip that is compressed as a whole, which is a fifth smaller and quicker to import from."""
    return squeezed(zipped(files, zipfile.ZIP_STORED))


def unzipped(data: bytes) -> Files:
    """The files of a plain zip or a solid one."""
    data = data if data.startswith(b"PK") else gzip.decompress(data)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def fingerprint(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]
