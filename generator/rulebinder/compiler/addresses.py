"""Which of a project's files an address in Markdown means, as any common site builder reads it."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..core.base.names import slugify
from .files import Files
from .index import Index

IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")
DOWNLOADS = (".pdf", ".txt", ".zip", ".csv", ".epub")


class Origin(NamedTuple):
    """Where a text stands. An address counts from its `file`, or from its entry's, `home`."""

    names: Index
    files: Files
    game: str
    file: str
    home: str

    def page(self, written: str) -> str | None:
        """The Markdown file that the address leads to."""
        files, pages = self.names.chapter_files, self.names.pages[self.game]
        if not written:
            return self.file if self.file in files else None
        meant = self._file_names(written)
        found = next((name for name in meant if name in files), pages.once_at(written))
        is_page = posixpath.splitext(written)[1].lower() not in IMAGES + DOWNLOADS
        if not found and pages.is_bare and is_page:
            return pages.named(written, self.file)
        return found

    def media(self, written: str, suffixes: tuple[str, ...]) -> str | None:
        """The published image or download that the address leads to."""
        for path in self._media_paths(written):
            if self.files.is_media(path, suffixes) and not self.files.is_left_out(path):
                return path
        return None

    def is_unpublished(self, written: str) -> bool:
        meant = self._file_names(written)
        return not any(name in self.names.chapter_files for name in meant) and any(
            self.names.is_unpublished_file(name)
            or (self.files.exists(name) and self.files.is_left_out(name))
            for name in meant
        )

    def _media_paths(self, written: str) -> Iterator[str]:
        """Obsidian finds a file by its name alone, if no other has it."""
        yield from self._paths(written)
        top, game = [*self.file.split("/"), ""][:2]
        folder = f"{top}/{game}" if slugify(game) == self.game else top
        named = self.files.named(posixpath.basename(written), folder)
        yield from named if len(named) == 1 else ()

    def _file_names(self, written: str) -> list[str]:
        names: list[str] = []
        for path in self._paths(written):
            stem = re.sub(r"\.(md|markdown|html?)$", "", path)
            names += path, f"{stem}.md", f"{stem}.markdown", f"{stem}/index.md", f"{stem}/README.md"
        return names

    def _paths(self, written: str) -> Iterator[str]:
        """Published sites give a page a folder of its own, so links may count from that too."""
        for file in dict.fromkeys(filter(None, (self.file, self.home))):
            bases = [posixpath.dirname(file), posixpath.splitext(file)[0]]
            if written.startswith("/"):
                bases = ["/".join(file.split("/")[:2]), "content"]
            yield from (posixpath.normpath(f"{base}/{written}") for base in bases)
