"""The runtime's files for one site, and each game's bundle of data and Python."""

from __future__ import annotations

import ast
import gzip
import os
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import ZIP_STORED, BadZipFile

from ..core.base.model import Game
from ..core.data.pack import pack_game
from ..loader import Project
from ..loader.memo import Memo
from .archives import Files, fingerprint, unzipped, zipped
from .boot import PACK
from .bytecode import compiler, to_bytecode
from .prepare import CORE, LIBRARY, PREPARED, PYODIDE_FILES, WHOLE_LIBRARY, light_library, prepared
from .press import LIBRARIES, OWN, prepared_press


class Bundles:
    """`quick` ships a game's Python as source, and hardly compresses. A preview can't wait."""

    def __init__(self, cache: Path, memo: Memo, *, quick: bool = False) -> None:
        self._cache = cache
        self._quick = quick
        self._runtime = prepared()
        self._press = prepared_press(self._runtime)
        self._memo = memo

    def files(self, project: Project) -> tuple[dict[str, bytes | Path], dict[str, Any]]:
        """The files by address, and what the worker needs to know of them."""
        runtime = self._runtime
        sources = {game: _sources(project, game) for game in project.games}
        whole = any(self._imports_more(*one) for one in sources.items())
        folder = f"assets/runtime/{runtime['version']}{'w' * whole}/"
        # Many hosts know no type for .mjs, and browsers refuse a module without one.
        files: dict[str, bytes | Path] = {
            folder + name.replace(".mjs", ".js"): PREPARED / name for name in PYODIDE_FILES
        }
        library = files[folder + LIBRARY] = PREPARED / (WHOLE_LIBRARY if whole else LIBRARY)
        files[f"assets/{CORE}"] = PREPARED / CORE
        press = [f"{folder}press-{self._press['libraries']}.zip", "assets/press.zip"]
        files |= {press[0]: PREPARED / LIBRARIES, press[1]: PREPARED / OWN}
        games = {}
        for game in project.games.values():
            bundle, others = self._bundle(game, sources[game.id], project)
            files[f"{game.id}/game.bin"] = bundle
            games[game.id] = {"bundle": f"{game.id}/game.bin", "needs": others}
        size = sum(
            file.stat().st_size for file in (PREPARED / "first.wasm", library, PREPARED / CORE)
        )
        core = {"core": f"assets/{CORE}", "version": runtime["core"], "bytes": size}
        core |= {"press": press[0], "data": runtime["data"]}
        return files, core | {"folder": folder, "lock": runtime["lock"], "games": games}

    def _bundle(self, game: Game, sources: Files, project: Project) -> tuple[bytes, list[str]]:
        def make() -> Files:
            pack = pack_game(game)
            linked = [key for key in project.games if key != game.id and f"{key}/".encode() in pack]
            files = zipped(self._compiled(sources) | {PACK: pack}, ZIP_STORED)
            # The highest level would save one byte in a hundred, in three times as long.
            bundle = gzip.compress(files, 1 if self._quick else 7, mtime=0)
            return {"bundle": bundle, "needs": " ".join(linked).encode()}

        tools = (self._runtime["version"], self._quick or not sources or compiler())
        inputs = (project.print_of(game.id), sources, list(project.games), tools)
        made = self._memo.files(f"bundle {game.id}", inputs, make)
        return made["bundle"], made["needs"].decode().split()

    def _imports_more(self, game: str, sources: Files) -> bool:
        """Whether it needs more of the standard library than start-up does."""

        def make() -> bytes:
            names = {name for code in sources.values() for name in _imports(code)}
            return " ".join(sorted(names)).encode()

        names = self._memo.file(f"imports {game}", sources, make).decode().split()
        return not set(names).isdisjoint(self._runtime["left_out"])

    def _compiled(self, sources: Files) -> Files:
        if not sources or self._quick or not compiler():
            return sources
        cached = (
            self._cache / f"{fingerprint(self._runtime['version'].encode(), zipped(sources))}.zip"
        )
        with suppress(OSError, EOFError, BadZipFile, zlib.error):
            if files := unzipped(cached.read_bytes()):
                return files
        compiled = zipped(to_bytecode(sources, library=light_library()))
        self._cache.mkdir(parents=True, exist_ok=True)
        unfinished = cached.with_suffix(f".{os.getpid()}")  # two builds may run at once
        unfinished.write_bytes(compiled)
        unfinished.replace(cached)
        return unzipped(compiled)


def _sources(project: Project, game: str) -> Files:
    package, folder = project.games[game].package, project.python_folder(game)
    files = {
        f"{package}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in project.python[game]
    }
    # In a zip, only a folder with this file is a package. The loader never runs the game's own.
    folders = {parent for name in files for parent in PurePosixPath(name).parents[:-1]}
    markers = {f"{folder}/__init__.py": b"" for folder in folders}
    return markers | files | {f"{package}/__init__.py": b""} if files else {}


@lru_cache(maxsize=512)
def _imports(source: bytes) -> set[str]:
    names: set[str] = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return names
