"""All that the compiler asks of the world outside: a few questions about the project's files."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, Protocol


class Address(NamedTuple):
    """Where a Markdown link or image points, as its author wrote it."""

    written: str
    is_image: bool


class Files(Protocol):
    """Each path counts from the project's root."""

    def addresses_in(self, markdown: str) -> Iterable[Address]:
        """The text's links and images, other than `[[these]]`."""

    def exists(self, path: str) -> bool:
        """Whether there is such a file, published or not."""

    def is_media(self, path: str, suffixes: tuple[str, ...]) -> bool:
        """Whether it is such a file inside the project. Data must never publish any other."""

    def named(self, name: str, folder: str) -> list[str]:
        """The files of this name anywhere under the folder."""

    def is_left_out(self, path: str) -> bool:
        """Whether a file of this name must not be published."""


class UncheckedFiles:
    """For where there are no files, as in the page. No address is followed, and none is a fault."""

    def addresses_in(self, markdown: str) -> Iterable[Address]:
        return ()

    def exists(self, path: str) -> bool:
        return True

    def is_media(self, path: str, suffixes: tuple[str, ...]) -> bool:
        return True

    def named(self, name: str, folder: str) -> list[str]:
        return []

    def is_left_out(self, path: str) -> bool:
        return False
