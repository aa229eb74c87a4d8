"""Waiting for a project's files to change."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer

from ..errors import UserError
from ..loader.stamps import Stamps, at_or_under, stamps

# Not opening or reading, which a build does itself.
_CHANGES: list[type[events.FileSystemEvent]] = [
    *(events.FileCreatedEvent, events.FileModifiedEvent, events.FileMovedEvent),
    *(events.FileDeletedEvent, events.DirCreatedEvent, events.DirMovedEvent),
    events.DirDeletedEvent,
]
# An editor saves in several writes, and between two of them the file may be empty or gone.
_SETTLE_SECONDS = 0.02


class Watcher(events.FileSystemEventHandler):
    """An event only says when to look. The files' stamps say whether anything changed."""

    def __init__(self) -> None:
        self._stirred = threading.Event()
        self._folders_changed = threading.Event()
        self._folders: set[tuple[Path, bool]] = set()
        self._observer = Observer()
        self._observer.start()

    def close(self) -> None:
        self._observer.stop()

    def changed(self, paths: list[Path], seen: Stamps) -> Stamps:
        """Waits until the stamps of `paths` differ from those `seen`, and gives the new ones."""
        while True:
            self._stirred.clear()
            self._watch(paths)  # before looking, so that no change falls between the two
            if (now := stamps(paths)) != seen:
                return now
            while not self._stirred.wait(1):
                pass  # on Windows, Ctrl+C can't end a wait that has no limit
            time.sleep(_SETTLE_SECONDS)

    def has_changed(self, paths: list[Path], seen: Stamps) -> bool:
        """As `changed`, but it doesn't wait, and costs nothing while there is no event."""
        if not self._stirred.is_set():
            return False
        time.sleep(_SETTLE_SECONDS)
        self._stirred.clear()
        return stamps(paths) != seen

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        if event.is_directory:
            self._folders_changed.set()  # a watch ends with its folder, even if that comes back
        self._stirred.set()

    def _watch(self, paths: list[Path]) -> None:
        folders = set(_folders_of(paths))
        if folders == self._folders and not self._folders_changed.is_set():
            return
        self._folders_changed.clear()
        self._folders = folders
        self._observer.unschedule_all()
        for folder, whole in folders:
            try:
                with suppress(FileNotFoundError):  # gone already, which its parent will tell
                    self._observer.schedule(
                        self, str(folder), recursive=whole, event_filter=_CHANGES
                    )
            except OSError as error:
                raise UserError(f"{folder} can't be watched for changes: {error}.") from error


def _folders_of(paths: list[Path]) -> Iterator[tuple[Path, bool]]:
    """Each folder to watch, and whether with all that is under it.

    A file is watched through its folder, since a save may put another file in its place.
    """
    yield from ((path.resolve(), True) for path in paths if path.is_dir())
    linked = (path.resolve() for path in at_or_under(paths) if path.is_symlink() and path.exists())
    for path in (*paths, *linked):
        yield next(filter(Path.is_dir, path.absolute().parents)).resolve(), False
