"""Work that goes on in a copy of this process, on another core."""

from __future__ import annotations

import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

from ..loader.memo import Files


@contextmanager
def aside(make: Callable[[], Files], *, is_long: bool) -> Iterator[Callable[[], Files]]:
    """Gives a function that waits for what `make` makes, which must have no other effect.

    Only Linux copies a process safely, and only one with a single thread. Anywhere else, or if the
    copy fails, that function does the work itself.
    """
    if sys.platform != "linux" or not is_long or threading.active_count() > 1:
        yield make
        return
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as answer:
        with os.fdopen(writing, "wb") as out:
            child = _started(make, out, answer)
        try:
            yield lambda: _received(answer) or make()
        finally:
            if child:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)


def _started(make: Callable[[], Files], out: BinaryIO, answer: BinaryIO) -> int | None:
    assert sys.platform == "linux"
    try:
        if child := os.fork():
            return child
    except OSError:
        return None
    try:
        answer.close()  # so that writing fails, and doesn't wait, if the build has been killed
        files = make()
        sizes = json.dumps({name: len(data) for name, data in files.items()})
        out.writelines([sizes.encode(), b"\n", *files.values()])
        out.flush()
    finally:
        os._exit(0)


def _received(answer: BinaryIO) -> Files | None:
    line = answer.readline()
    sizes: dict[str, int] = json.loads(line) if line.endswith(b"\n") else {}
    files = {name: answer.read(size) for name, size in sizes.items()}
    return files if all(len(files[name]) == size for name, size in sizes.items()) else None
