"""The answers to the compiler's questions about files, from the project on disk."""

from __future__ import annotations

from collections.abc import Iterator

from ..compiler.files import Address
from .markdown import MARKDOWN
from .unpublished import Unpublished


def addresses_in(markdown: str) -> Iterator[Address]:
    for token in MARKDOWN.parse(markdown):
        for child in token.children or ():
            if address := child.attrs.get("href") or child.attrs.get("src"):
                yield Address(str(address), child.type == "image")


class ProjectFiles:
    def __init__(self, unpublished: Unpublished) -> None:
        self._root = unpublished.root
        self._unpublished = unpublished
        self._by_name: dict[str, list[str]] | None = None

    def addresses_in(self, markdown: str) -> Iterator[Address]:
        return addresses_in(markdown)

    def exists(self, path: str) -> bool:
        return "\0" not in path and len(path) <= 250 and (self._root / path).is_file()

    def is_media(self, path: str, suffixes: tuple[str, ...]) -> bool:
        if not path.lower().endswith(suffixes) or not self.exists(path):
            return False
        file = (self._root / path).resolve()
        return file.is_relative_to(self._root.resolve()) and file.suffix.lower() in suffixes

    def named(self, name: str, folder: str) -> list[str]:
        if self._by_name is None:
            self._by_name = {}
            for path in sorted((self._root / "content").rglob("*.*")):
                file = self._unpublished.name(path)
                if "/." not in file:
                    self._by_name.setdefault(path.name, []).append(file)
        return [file for file in self._by_name.get(name, ()) if file.startswith(f"{folder}/")]

    def is_left_out(self, path: str) -> bool:
        return self._unpublished.holds(path)
